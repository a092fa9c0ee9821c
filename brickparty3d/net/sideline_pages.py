"""Makes the pages of those who look on: watchers, the judge, and everyone at the results."""

from collections.abc import Sequence

from msgspec.structs import replace

from brickparty3d.net.page_parts import Person, PhoneButton, SeatPage, WatchedTeam, translated
from brickparty3d.net.roster import Guest
from brickparty3d.protocol.actions import CallFoul
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import BUILDING, PartyView, Phase, PublicView
from brickparty3d.text.catalogue import tr, trn


def watcher_page(view: PublicView, guest: Guest, paused: bool) -> SeatPage:
    """Return what someone without a seat sees, which is no more than the big screen shows."""
    page = SeatPage(guest.name, view.round, view.rounds, None, character=guest.character)
    if paused:
        return replace(page, title=tr("Paused"), line=tr("Waiting for a player to go on"))
    page = replace(page, title=tr("You are watching"), sand=view.sand)
    if view.phase in BUILDING:
        return replace(page, rule=view.rule_face, teams=watched_teams(view))
    if view.picker is not None:
        return replace(page, line=tr("{name} picks a teammate", name=view.names[view.picker]))
    if view.phase is Phase.ROLES:
        return replace(page, line=tr("The architects choose their cards"))
    return page


def watched_teams(view: PublicView) -> tuple[WatchedTeam, ...]:
    """Return the teams that are building. Only a judge's view has their cards."""
    cards = view.judged if isinstance(view, PartyView) else ()
    return tuple(
        WatchedTeam(
            view.team_name(team),
            tuple(view.setup.characters[seat] for seat in team.members),
            team.table,
            translated(card) if cards and (card := cards[n]) else None,
        )
        for n, team in enumerate(view.teams)
        if team.playing
    )


def with_results(page: SeatPage, view: PublicView, teams: Sequence[Person]) -> SeatPage:
    """Add how each team did, with the fouls that this phone may call."""
    seat = view.seat if isinstance(view, PartyView) else None
    if seat is not None and view.takes_fouls and view.judge in (None, seat):
        teams = [
            replace(row, button=_foul_button(view, n)) if view.has_people(view.teams[n]) else row
            for n, row in enumerate(teams)
        ]
    page = replace(page, title=tr("Cards on the table"), line="", people=tuple(teams), rule=None)
    if not isinstance(view, PartyView):
        return page
    if view.team is None:
        return replace(page, title=tr("Any fouls, judge?")) if view.takes_fouls else page
    won = view.verdicts[view.team].points
    total = sum(view.won[: view.round]) + won  # The round is scored only when it is left.
    page = replace(page, total=total, total_unit=trn("point", "points", total))
    title = tr("+{points} this round", points=won) if won else tr("No points this round")
    return replace(page, title=title, mood="cheer" if won else "groan")


def _foul_button(view: PublicView, team: int) -> PhoneButton:
    foul = view.verdicts[team].foul
    id, label = ("no-foul", tr("No foul")) if foul else ("foul", tr("Foul!"))
    return PhoneButton(f"{id}-{team}", label, (CallFoul(team, not foul),), "chip")


def with_podium(
    page: SeatPage, view: PublicView | SprintView, standings: Sequence[Person], seat: int | None
) -> SeatPage:
    page = replace(page, title=tr("The final count"), line="", people=tuple(standings))
    page = replace(page, layout="podium")
    if seat is None:
        return page
    won = seat in view.winners
    title = tr("You win!") if won else tr("Well played")
    return replace(page, title=title, mood="cheer" if won else "idle")
