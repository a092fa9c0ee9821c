"""Adds to the page of a friend at another computer what the others read off the big screen."""

from msgspec.structs import replace

from brickparty3d.net.page_parts import Comparison, Racer, SeatPage, translated
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import BUILDING, PartyView, Phase, PublicView, TeamView
from brickparty3d.text.catalogue import tr, trn

MESSAGES_SHOWN = 12


def is_far_away(view: PublicView | SprintView) -> bool:
    return isinstance(view, PublicView) and view.secrecy is Secrecy.FRIEND


def friend_page(page: SeatPage, view: PartyView) -> SeatPage:
    if view.phase is Phase.OVER:
        return page
    team = view.own_team
    page = replace(page, race=tuple(_racer(view, each) for each in view.teams if each != team))
    if view.verdicts:
        verdict = view.verdicts[view.teams.index(team)]
        built = tuple(laid.cubes for laid in verdict.structure)
        return replace(page, comparison=Comparison(translated(verdict.card), built))
    return page


def typed_in(team: TeamView) -> tuple[str, ...]:
    return tuple(team.chat.messages[-MESSAGES_SHOWN:]) if team.chat else ()


def _racer(view: PartyView, team: TeamView) -> Racer:
    seat = team.members[0]
    rivals = rival_team(view.setup.seats[seat].rival)
    points = sum(view.open_scores[seat][: view.round])
    if view.verdicts:
        points += view.verdicts[view.teams.index(team)].points
    state, racing = trn("{n} point", "{n} points", points), view.phase in BUILDING
    if racing and team.is_finished:
        state = tr("Gave up") if team.gave_up else tr("Done!")
    name = tr(rivals.name) if rivals else tr("The rivals")
    return Racer(
        tr("{name}: {state}", name=name, state=state),
        tuple(view.setup.characters[member] for member in team.members),
        team.headway if racing and not team.is_finished else None,
        done=racing and team.done_at is not None,
    )
