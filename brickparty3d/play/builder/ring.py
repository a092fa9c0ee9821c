"""Draws the ring round a held brick, from which the mouse picks any orientation."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.bricks.cubes import Cubes, at_origin
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.thumbnail import brick_thumbnail
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound

_DISC = 70  # the width of a choice
_RADIUS = 140  # of the inner ring, which leaves the ghost in view
_MOST_IN_A_RING = 12
_STIRRED = 7  # The pointer must move this far before it chooses anything.


class RingChoice(NamedTuple):
    cubes: Cubes
    fits: bool
    at: Point


class OrientationRing:
    """Pointing at a choice turns the brick, so that its ghost shows the result.

    Each orientation always has the same place. Those that fit neither here nor in one of the
    marked `places` are faint. One that fits a marked place goes there.
    """

    def __init__(
        self, controller: BuildController, pointer: Point, pane: Rect, places: Sequence[Cubes] = ()
    ) -> None:
        self._places = {at_origin(place): place for place in places}
        self._column = controller.hand.column
        self._controller, self._opened_at = controller, pointer
        assert controller.hand.grip
        self.brick, self._before, _ = controller.hand.grip
        ways = controller.hand.ways(controller.camera.facing).items()
        offsets = _offsets(len(ways))
        reach = math.hypot(*offsets[-1]) + _DISC / 2
        scale = min(1, min(pane.w, pane.h) / 2 / reach)
        self._disc, self._reach = _DISC * scale, reach * scale
        x, y, w, h = pane.inset(self._reach)
        self._centre = x, y = min(max(pointer[0], x), x + w), min(max(pointer[1], y), y + h)
        self.choices = [
            RingChoice(
                cubes, fits or at_origin(cubes) in self._places, (x + dx * scale, y + dy * scale)
            )
            for (cubes, fits), (dx, dy) in zip(ways, offsets, strict=True)
        ]
        self.lit: RingChoice | None = None
        self._stirred = False

    def point_at(self, pointer: Point) -> None:
        """Try out the nearest choice. The middle, and anywhere far outside, keep the old turn."""
        self._stirred |= math.dist(pointer, self._opened_at) > _STIRRED
        nearest = min(self.choices, key=lambda choice: math.dist(choice.at, pointer))
        inner = math.dist(self.choices[0].at, self._centre) / 2
        on_ring = inner < math.dist(pointer, self._centre) < self._reach + self._disc
        if (lit := nearest if on_ring and self._stirred else None) != self.lit:
            self.lit = lit
            self.cancel()
            if lit and (place := self._places.get(at_origin(lit.cubes))):
                self._controller.hand.hold_over(place)
            elif lit:
                self._controller.hand.hold_as(lit.cubes)
            self._controller.speaker.play(Sound.STEP)

    def cancel(self) -> None:
        self._controller.hand.hold_as(self._before)
        self._controller.hand.column = self._column

    def draw(self, page: Page) -> None:
        angles, colourful = self._controller.camera.angles, self._controller.colourful
        band = self._reach - math.dist(self.choices[0].at, self._centre) + self._disc / 2
        whole = Rect.around(self._centre, 2 * self._reach, 2 * self._reach).inset(-theme.TIGHT)
        # A dark band sets the choices apart from the bricks behind them.
        page.add(Box(whole, faded(theme.NIGHT, 0.86), whole.w, outline=band + theme.GAP))
        for choice in self.choices:
            is_lit, disc = choice is self.lit, Rect.around(choice.at, self._disc, self._disc)
            disc = disc.inset(0 if is_lit else 2 if choice.fits else self._disc / 10)
            opacity = 1 if choice.fits or is_lit else 0.7
            page.add(
                Box(disc, theme.GOLD if is_lit else faded(theme.CREAM, opacity), disc.w),
                brick_thumbnail(
                    self.brick, choice.cubes, colourful, angles, disc.inset(disc.w / 10), opacity
                ),
            )
            if at_origin(choice.cubes) == at_origin(self._before):
                page.add(Box(disc, theme.GOLD, disc.w, outline=3))


def _offsets(count: int) -> list[Point]:
    """Return places clockwise from the top. With two rings, the places alternate between them."""
    rings = math.ceil(count / _MOST_IN_A_RING)
    polar = ((_RADIUS + n % rings * _DISC * 0.85, math.tau * n / count) for n in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in polar]
