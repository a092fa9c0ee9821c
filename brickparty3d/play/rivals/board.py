"""Draws the rivals' little tables, and the rivals on a track that ends where they call done."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.rivals import parts
from brickparty3d.play.rivals.remarks import next_remark
from brickparty3d.play.rivals.watch import IMMINENT, NEARLY, REMARK_SECONDS, Rival, Watch
from brickparty3d.play.services import Services
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.scene.characters import character
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import speech_bubble

View = TypeVar("View")

_TABLE_WIDTH, _TRACK_HEIGHT, _FLAG_WIDTH = 108, 20, 26
_WIDE = 420  # A narrower or a tall board has its tables above the track, not beside it.
_NARROW = 230  # A narrower board names nobody on its track.
_RUNNER_HEIGHT, _RUNNERS_SHARE = 76, 0.39  # of a board's height, if the tables are above them
_ABREAST = 0.62  # Partners stand this far apart, in heights.
_LOWEST_WITH_TABLES, _SHORTEST_BUBBLE = 80, 150
_SHRUNK = 0.85  # A name may be written this much smaller than it should be.
_CALM_STEPS = 10
_PULSES_A_SECOND = 2


class _Layout(NamedTuple):
    tables: tuple[Rect, ...]
    lane: Rect  # The runners stand in this.
    track: Rect


class RivalsBoard(Generic[View]):
    """The same rivals can be drawn in several panes, and are followed once for all of them."""

    def __init__(
        self, services: Services, seat: SeatHandle[View], read: Callable[[View], Sequence[Rival]]
    ) -> None:
        self._seat, self._read = seat, read
        self._known: tuple[View | None, Sequence[Rival]] = None, ()
        self._dragging = self._chased = False
        self._watch = Watch(partial(next_remark, services))

    @property
    def rivals(self) -> Sequence[Rival]:
        if (view := self._seat.view) is not self._known[0]:
            self._known = view, self._read(view)
        return self._known[1]

    def update(self, moment: Moment, chased: bool, dragging: bool) -> None:
        """While a person is `dragging` a brick, each mood has one picture, to spare the frames."""
        self._dragging, self._chased = dragging, chased
        self._watch.update(self.rivals, chased, moment.now, self._seat.now)

    def draw(self, page: Page, rect: Rect, tables: bool = True, seams: bool = True) -> None:
        """Draw the board. A rule card may forbid the `tables`, and a puzzle the `seams`."""
        rivals, now = self.rivals, self._seat.now
        shown = len(rivals) if tables and rivals[0].table else 0
        layout, shares = _layout(rect, shown), [rival.share(now) for rival in rivals]
        first = max(range(len(rivals)), key=shares.__getitem__)
        heat = sum(shares[first] >= share for share in (NEARLY, IMMINENT))
        if page.calm:  # The runners then step now and again, and do not creep.
            shares = [int(share * _CALM_STEPS) / _CALM_STEPS for share in shares]
        self._draw_alarm(page, rect, heat, rivals[first])
        for rival, cell in zip(rivals, layout.tables, strict=False):
            name = _name_within(page, rival, cell.w) if len(rivals) > 1 or rival.score else ""
            parts.little_table(page, cell, rival, name, seams)
        name = _name_within(page, rivals[first], layout.track.w / 2)
        caption = _caption(
            rivals[first], name, heat, rect.w > _NARROW, len(rivals) > 1, self._chased
        )
        parts.track(page, layout.track, round(layout.track.w * shares[first]), heat, caption)
        parts.flag(page, aligned(layout.lane, _FLAG_WIDTH, across=1))
        order, lane = sorted(range(len(rivals)), key=shares.__getitem__), layout.lane
        # Each runner has a head start on the one behind, so that none hides another.
        step = min(0.6 * lane.h, 0.45 * lane.w / len(rivals))
        own = lane._replace(w=lane.w - step * (len(rivals) - 1))
        places = {
            number: self._draw_runners(page, own.moved(rank * step, 0), number, shares[number])
            for rank, number in enumerate(order)
        }
        said = self._watch.said
        if said and (left := said.at + REMARK_SECONDS - page.now) > 0:
            page.wake_in(left)
            speaker = places[said.rival]
            room = _bubble_room(rect, layout.lane, speaker)
            size = theme.TINY if room.x < speaker.centre[0] < room.right else theme.SMALL
            speech_bubble(page, said.words, room, speaker, size)
        if not self._seat.paused and any(rival.headway for rival in rivals):
            page.wake_in(0.5)

    def _draw_alarm(self, page: Page, rect: Rect, heat: int, leader: Rival) -> None:
        racing = heat and leader.headway and not leader.done
        if racing:
            page.cue(("rivals-near", heat), Sound.TICK, step=2 * heat)
        throbs = racing and heat > 1 and not page.calm and not self._seat.paused
        beat, part = divmod(page.now * 2 * _PULSES_A_SECOND, 1)
        if throbs:
            page.wake_in((1 - part) / 2 / _PULSES_A_SECOND)
        parts.backdrop(page, rect, heat, bright=bool(throbs and beat % 2))

    def _draw_runners(self, page: Page, lane: Rect, number: int, share: float) -> Rect:
        """Draw a rival on the track, and return where. Among several, a team sends only one."""
        rival, size = self.rivals[number], lane.h
        moods = self._watch.moods(number, rival, page.now, self._seat.now)
        characters = rival.characters if len(self.rivals) == 1 else rival.characters[:1]
        width = size * _ABREAST * len(characters)
        x = lane.x + round((lane.w - _FLAG_WIDTH - width) * share)
        place = Rect(x, lane.y, width, size)
        since = None if self._seat.paused or self._dragging else 0.0
        cells = place.columns(len(characters))
        for id, mood, cell in zip(characters, moods[-len(characters) :], cells, strict=True):
            draw_character(page, Rect.around(cell.centre, size, size), id, mood, since)
        return place


@lru_cache(maxsize=16)
def _layout(rect: Rect, count: int) -> _Layout:
    inner, row = rect.inset(theme.GAP, theme.TIGHT), None
    runners = min(_RUNNER_HEIGHT, inner.h - _TRACK_HEIGHT + theme.GAP + 2)
    if count and rect.w >= max(_WIDE, 3 * rect.h):
        row, inner = hbox(inner, _TABLE_WIDTH * count, FILL, gap=theme.SPACE)
    elif count and inner.h >= _LOWEST_WITH_TABLES:
        runners = min(runners, inner.h * _RUNNERS_SHARE)
        row = vbox(inner, FILL, runners + theme.SPACE, gap=0)[0]
    track = aligned(inner, height=_TRACK_HEIGHT, down=1)
    # A character's feet are a little above the bottom of its box.
    lane = Rect(track.x, track.y - runners * 0.98, track.w, runners)
    return _Layout(tuple(row.columns(count, theme.TIGHT)) if row else (), lane, track)


def _bubble_room(rect: Rect, lane: Rect, speaker: Rect) -> Rect:
    """Return the larger side of the lane beside a speaker, or else the top of the board."""
    behind = lane._replace(w=speaker.x - lane.x - theme.SPACE)
    ahead = Rect(speaker.right + theme.SPACE, lane.y, 0, lane.h)
    ahead = ahead._replace(w=lane.right - _FLAG_WIDTH - ahead.x)
    side = max(behind, ahead, key=lambda room: room.w)
    if side.w >= _SHORTEST_BUBBLE:
        return side.inset(0, theme.TIGHT)
    inner = rect.inset(theme.TIGHT)
    return inner._replace(h=max(theme.SMALL_CONTROL + theme.TIGHT, lane.y - inner.y - theme.TIGHT))


def _name_within(page: Page, rival: Rival, width: float) -> str:
    """Return a rival's name, or that of its runner's character if even small letters won't fit."""
    fits = page.measure(rival.name, theme.TINY, True) * _SHRUNK <= width
    return rival.name if fits else tr(character(rival.characters[0]).name)


def _caption(leader: Rival, name: str, heat: int, roomy: bool, several: bool, chased: bool) -> str:
    if leader.done:
        state = tr("Done!")
    elif leader.gave_up:
        state = tr("Gave up")
    elif heat:
        state = tr("Any second now!") if heat > 1 else tr("Nearly done!")
    elif several:
        leads = leader.headway and leader.headway.start and not chased
        return tr("{name} in front", name=name) if leads and roomy else tr("Rivals")
    else:
        return name if roomy else tr("Rivals")
    return tr("{name}: {state}", name=name, state=state) if roomy else state
