"""Draws the podium. Its steps rise as the points are counted, and then move into their order."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from brickparty3d.bricks.cubes import ordered
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.actors import Actor
from brickparty3d.scene.booth import ACT_SECONDS
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Beam, Model, Piece, Shot, Theatre, Tint
from brickparty3d.scene.motion import ease, mix, share_of
from brickparty3d.scene.paints import blend, faded, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import badge, speech_bubble

# A count: the seconds before it, for one point, and for all points at most.
_WAIT, _POINT, _LONGEST_COUNT = 0.6, 0.12, 2.4
_SLOW_POINTS, _SLOW_POINT_SECONDS = 3, 0.4  # A secret count slows down near the runner-up's total,
_REST_SECONDS = 0.5  # and rests wherever somebody drops out.
_SORTING = 0.6
_HIGHEST_STEP, _STEP_DEPTH, _PLACE, _FIGURE = 4, 3, 4, 4.2  # cubes
_NAMES, _REMARK = 46, 64
_LAMP, _PLAIN_STEP = tint(0xFFDF8A), tint(0xF3ECDD)
_MEDALS = {1: theme.GOLD, 2: theme.SILVER, 3: theme.BRONZE}


class Standing(NamedTuple):
    """Holds one team's or one seat's result."""

    name: str
    characters: Sequence[str]
    points: int
    remark: str = ""


def seat_standings(view: PublicView | SprintView) -> list[Standing]:
    """Return the result of a game in which everyone scores for themselves."""
    seats = zip(view.names, view.setup.characters, view.totals, strict=True)
    return [Standing(name, [who], total) for name, who, total in seats]


class Podium:
    """Counts from the time `start`. With `suspense` it takes its time over secret totals."""

    def __init__(self, standings: Sequence[Standing], start: float, suspense: bool) -> None:
        self._standings, self.start = standings, start
        self._totals = [each.points for each in standings]
        self._times = _count_times(self._totals, suspense)
        ranked = sorted(range(len(standings)), key=lambda n: -self._totals[n])
        # The winner stands in the middle, with the others to the left and the right in turn.
        self._order = ranked[1::2][::-1] + ranked[::2] if len(ranked) > 2 else sorted(ranked)

    @property
    def counted(self) -> float:
        """Return the seconds after which the count is over."""
        return self._times[-1]

    def seconds(self, page: Page) -> float:
        length = self.counted + ACT_SECONDS
        return length * page.progress(self.start, length)

    def still_running(self, seconds: float) -> int:
        count = bisect_right(self._times, seconds)
        return sum(total >= count for total in self._totals)

    def draw(self, page: Page, backdrop: Rect, room: Rect, celebrate: bool = True) -> None:
        seconds, best = self.seconds(page), max(self._totals)
        count, since = bisect_right(self._times, seconds), seconds - self.counted
        if 0 < count <= best:
            page.cue(count, Sound.POINT, step=count * 12 // best)
        stage, names = vbox(room, FILL, _NAMES, gap=theme.TIGHT)
        # A remark of two lines would otherwise reach up into the heading.
        headroom = _REMARK / 2 if any(each.remark for each in self._standings) else 0
        across = _PLACE * max(len(each.characters) for each in self._standings)
        zoom = min(stage.w / (len(self._totals) * (across + 0.3)), (stage.h - headroom) / 10)
        camera = Camera((across / 2, 0, _STEP_DEPTH), 0, 13, zoom, distance=50)
        pitch, sorting = (across + 0.3) * zoom, ease(share_of(since, 0, _SORTING))
        middles = [
            stage.centre[0] + pitch * (mix(n, self._order.index(n), sorting) - len(self._order) / 2)
            + pitch / 2
            for n in range(len(self._order))
        ]  # fmt: skip
        lit = [x for x, total in zip(middles, self._totals, strict=True) if total == best]
        pools = (Rect.around((x, stage.bottom - 0.4 * zoom), 1.5 * pitch, 1.5 * zoom) for x in lit)
        beams = tuple(Beam(pool, faded(_LAMP, 1.2)) for pool in pools) if sorting == 1 else ()
        page.add(Theatre(backdrop, (stage.bottom - 2 * zoom - backdrop.y) / backdrop.h, beams))
        for n in sorted(range(len(middles)), key=self._totals.__getitem__):
            standing, at = self._standings[n], (middles[n], stage.bottom)
            place = 1 + sum(total > standing.points for total in self._totals)
            running = count <= standing.points
            height = self._height(self.still_running(seconds) if running else place)
            paint = _PLAIN_STEP if running else _MEDALS.get(place, _PLAIN_STEP)
            page.add(Model(_step(camera, across, height, paint), at))
            mood = Mood.THINK if running else self._mood(place)
            for k, who in enumerate(standing.characters):
                x = across / 2 + _PLACE * (k + 0.5 - len(standing.characters) / 2)
                actor = Actor(who, (x, height + 0.15, _STEP_DEPTH / 2), _FIGURE)
                page.add(*actor.items(camera, at, mood, seconds + (n + k) / 4))
            if standing.remark and since > _SORTING:
                heads = at[1] - zoom * (height + _FIGURE + 1.3)
                above = Rect(at[0] - pitch / 2, heads - _REMARK, pitch, _REMARK)
                speech_bubble(page, standing.remark, above, Rect.around(at, 0, 0), theme.BODY)
            points = str(min(count, standing.points))
            size = min(56, zoom * (1.9 if height > 1 else 1.3))
            badge(page, points, (at[0], at[1] - zoom * height / 2), size, theme.NIGHT, theme.CREAM)
            label = Rect.around((at[0], names.centre[1]), pitch - theme.GAP, names.h)
            size = theme.LEAD if across > _PLACE else theme.BODY
            page.text(standing.name, label, size, theme.CREAM, bold=True)
        if celebrate:
            for burst in range(3):
                at = stage.at((0.5, 0.25, 0.75)[burst], 0.2)
                confetti(page, self.start + self.counted + 0.7 * burst, at, 0.4 * stage.w)

    def _mood(self, place: int) -> Mood:
        if place == 1:
            return Mood.CHEER
        return Mood.GROAN if place == len(self._totals) or place > 3 else Mood.IDLE

    def _height(self, place: int) -> int:
        drop = 2 if len(self._totals) == 2 else 1
        return max(1, _HIGHEST_STEP - drop * (place - 1))


@lru_cache(maxsize=16)
def _step(camera: Camera, across: int, height: int, paint: Tint) -> Shot:
    """Return a step of bricks whose joints are staggered, as a bricklayer would have them."""
    pieces = []
    for y in range(height):
        joint = across // 2 + (-1) ** y
        for n, part in enumerate((range(joint), range(joint, across))):
            cubes = ordered((x, y, z) for x in part for z in range(_STEP_DEPTH))
            pieces.append(Piece(cubes, blend(paint, theme.WHITE, 0.14 * ((n + y) % 2))))
    return Shot(camera, tuple(pieces))


def _count_times(totals: Sequence[int], suspense: bool) -> list[float]:
    """Return when each point is counted, and last when the count is over."""
    best = max(totals)
    second = max((total for total in totals if total < best), default=best)
    usual = min(_POINT, _LONGEST_COUNT / max(best, 1))

    def wait_before(point: int) -> float:
        if not suspense:
            return usual / 2
        step = _SLOW_POINT_SECONDS if second - _SLOW_POINTS < point <= second + 1 else usual
        return step + _REST_SECONDS if point - 1 in totals else step

    return [_WAIT + time for time in accumulate(map(wait_before, range(1, best + 2)))]
