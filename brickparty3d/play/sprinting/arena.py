"""Says what the arena shows of a sprint among friends who build in their browsers."""

from brickparty3d.play.replay.arena import ArenaContent, Contestant
from brickparty3d.play.rivals.watch import Rival
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.sprinting.friends import tint_of
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of


def sprint_arena(view: SprintView, display: CardDisplay) -> ArenaContent:
    seats = range(len(view.names)) if view.up is None else [view.up]
    line = tr("The sand is running!") if view.sand else tr("First done turns the sand")
    away = next(filter(None, map(display.news, seats)), "")
    return ArenaContent(
        round_of(view.round + 1, view.setup.rounds),
        away or (line if view.building else tr("Get ready")),
        [_contestant(view, seat, display) for seat in seats],
        view.sand,
    )


def _contestant(view: SprintView, seat: int, display: CardDisplay) -> Contestant:
    table, time = view.tables[seat], view.done_at[seat]
    done = time is not None
    gave_up = view.building and not (done or table.open)
    news = tr("Gave up") if gave_up else ""
    if time is not None:
        news = tr("Done: {time}", time=formats.tenths(time))
    first = done and time == min(each for each in view.done_at if each is not None)
    rival = Rival(view.names[seat], "", (view.setup.characters[seat],), table, None, done, gave_up)
    return Contestant(rival, tint_of(seat), False, display.ghost(seat, table), news, first)
