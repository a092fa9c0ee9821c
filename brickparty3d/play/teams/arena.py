"""Says what the arena shows of a party or a two-player game."""

from functools import partial

from brickparty3d.play.replay.arena import ArenaContent, Contestant
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.teams.rivals import team_as_rival
from brickparty3d.play.teams.surround import chance_news
from brickparty3d.protocol.requests import SkipWait
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import BUILDING, Phase, PublicView
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.widgets.buttons import main_button


def team_arena(public: SeatHandle[PublicView], display: CardDisplay) -> ArenaContent:
    view = public.view
    up = [n for n, team in enumerate(view.teams) if team.playing or not view.teams_up]
    finished = all(team.is_finished and not team.grace for team in view.teams_up)
    skip = main_button("skip-wait", tr("Skip the wait"), partial(public.act, SkipWait()))
    return ArenaContent(
        round_of(view.round + 1, view.rounds),
        _line(view, display),
        [_contestant(view, n, display) for n in up],
        view.sand,
        view.rule_face,
        skip if finished else None,
    )


def _contestant(view: PublicView, index: int, display: CardDisplay) -> Contestant:
    team, news = view.teams[index], ""
    if team.done_at is not None:
        news = tr("Done in {time}", time=minutes(team.done_at))
    elif team.gave_up:
        news = tr("Gave up")
    elif team.ready and view.phase is Phase.ROLES:
        news = tr("Ready!")
    is_computer, rival = not view.has_people(team), team_as_rival(view, team)
    if not is_computer:
        rival = rival._replace(name=view.team_name(team))
    ghost = display.ghost(team.builder, team.table)
    return Contestant(rival, theme.TEAMS[index], is_computer, ghost, news, index == view.fastest)


def _line(view: PublicView, display: CardDisplay) -> str:
    at_work = (seat for team in view.teams_up if not team.is_finished for seat in team.members)
    if news := next(filter(None, map(display.news, at_work)), "") or chance_news(view):
        return news
    if view.phase not in BUILDING:
        return tr("The architects choose their cards")
    if not view.teams_up:
        return tr("The computers build")
    if view.sand:
        return tr("The sand is running!")
    if view.time_to_beat is not None:
        return tr("To beat: {time}", time=minutes(view.time_to_beat))
    return tr("First done turns the sand")
