"""Draws the labels and markers that lie over the builder's table."""

import math
from collections.abc import Callable
from itertools import product

from brickparty3d.bricks.cubes import GRID, Cubes, bounds, heights
from brickparty3d.bricks.structure import Laid
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.items import Box, Polyline
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr, trc, trn
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import sketched
from brickparty3d.ui.widgets.surfaces import badge, pill

_AIM_DOT = 12
_ARM = 0.45  # cells
_FRAME = (0, 0), (1, 0), (1, 1), (0, 1), (0, 0)
_OFFER_SIZE = 330, 48
_SIDE_LABEL_SIZE = 84, 26
# Where the names of the front, back, left and right side lie on the table.
_SIDES = (GRID / 2, GRID + 0.8), (GRID / 2, -0.8), (-1.2, GRID / 2), (GRID + 1.2, GRID / 2)
_FINGER_JUTS = 6  # A hand that points at a slot reaches this far above it.
_LOSS_SECONDS, _ABOVE_THE_LABELS, _OVER_THE_LABELS = 2, 64, 24


def aim_dot(page: Page, at: Point) -> None:
    """Mark the place under the cube that the pointer holds."""
    dot = Rect.around(at, _AIM_DOT, _AIM_DOT)
    page.add(Box(dot, theme.INK, dot.w), Box(dot.inset(2), theme.WHITE, dot.w))


def building_site(page: Page, sight: Sight, card: Cubes) -> None:
    """Mark the corners of the ground that the camera has framed for a card."""
    (x0, _, z0), (x1, _, z1) = bounds(card)
    for (x, dx), (z, dz) in product(((x0, _ARM), (x1 + 1, -_ARM)), ((z0, _ARM), (z1 + 1, -_ARM))):
        corner = sight.camera.project([(x + dx, 0, z), (x, 0, z), (x, 0, z + dz)], sight.at)
        page.add(Polyline(tuple(corner), 4, theme.ARCHITECT))


def footprint(page: Page, sight: Sight, clip: Rect, guide: Cubes) -> None:
    """Frame each cell of the mat that a guide stands on."""
    for x, z in ((x, z) for x, y, z in guide if not y):
        corners = sight.camera.project([(x + dx, 0, z + dz) for dx, dz in _FRAME], sight.at)
        if all(map(clip.has, corners)):
            page.add(Polyline(tuple(corners), 5, theme.BUILDER))


def column_heights(page: Page, sight: Sight, clip: Rect, built: Cubes) -> None:
    """Number each column with its height, as a card's plan does."""
    size = min(theme.SMALL_CONTROL, sight.camera.zoom * 0.8)
    for column, top in heights(built).items():
        at = sight.top_of(column, built)
        if clip.inset(size).has(at):
            badge(page, str(top), at, size, theme.CREAM, theme.INK)


def side_names(page: Page, sight: Sight, room: Rect, all_four: bool) -> None:
    """Name the front of the mat, or all of its sides."""
    names = [trc("side", "Front")]
    if all_four:
        names += trc("side", "Back"), trc("side", "Left"), trc("side", "Right")
    for name, (x, z) in zip(names, _SIDES, strict=False):
        [centre] = sight.camera.project([(x, 0, z)], sight.at)
        place = Rect.around(centre, *_SIDE_LABEL_SIZE)
        place = _kept_in(place._replace(y=min(place.y, room.bottom - place.h)), room)
        pill(page, name, place, theme.ARCHITECT, theme.CREAM, align=0.5, size=theme.SMALL)


def finger(page: Page, tip: Point, size: int) -> None:
    """Draw the architect's hand, bobbing over what it points at."""
    x, y = tip
    if not page.calm:
        page.wake_in(1 / 30)
        y += 4 * math.sin(page.now * 6)
    centre = round(x + size * 0.09), round(y - size * 0.54)
    page.add(*sketched(icons.pointing_hand, centre, size, theme.ARCHITECT))


def finger_in_slot(page: Page, slot: Rect, size: int) -> None:
    """Point at a slot from within the tray, where the hand covers no label."""
    page.add(Box(slot.inset(-3), theme.ARCHITECT, 11, outline=2.5))
    finger(page, (slot.right - 0.35 * size, slot.y + size - _FINGER_JUTS), size)


def lost_brick(page: Page, slot: Rect, at: float, pane: Rect, compact: bool) -> None:
    """Say for a moment why the brick in a slot has changed its colour."""
    if (left := at + _LOSS_SECONDS - page.now) > 0:
        page.wake_in(left)
        page.add(Box(slot.inset(-3), theme.INK, 11, outline=2.5))
        above = slot.centre[0], slot.y - (_OVER_THE_LABELS if compact else _ABOVE_THE_LABELS)
        reason(page, tr("Rivals took that colour"), above, pane)


def reason(page: Page, words: str, centre: Point, pane: Rect) -> None:
    """Say why a brick is refused."""
    width = page.measure(words, theme.SMALL, True) + 40
    place = Rect.around(centre, min(width, pane.w - theme.MARGIN), theme.SMALL_CONTROL)
    pill(page, words, _kept_in(place, pane), theme.INK, theme.CREAM, align=0.5, size=theme.SMALL)


def take_off_button(
    page: Page, sight: Sight, pane: Rect, load: tuple[Laid, ...], act: Callable[[], None], key: str
) -> None:
    """Offer to take off the bricks that keep another from being lifted."""
    label = trn("Take off the brick on top", "Take off the {n} on top", len(load))
    x, y = over(sight, *load)
    place = _kept_in(Rect.around((x, y - theme.SMALL_CONTROL), *_OFFER_SIZE), pane)
    button(page, "take-off", label, place, act, primary=True, key=key)


def over(sight: Sight, *bricks: Laid) -> Point:
    """Return the point on the page just above the highest cube of some laid bricks."""
    x, y, z = max((cube for laid in bricks for cube in laid.cubes), key=lambda cube: cube[1])
    return sight.camera.project([(x + 0.5, y + 1.2, z + 0.5)], sight.at)[0]


def _kept_in(rect: Rect, pane: Rect) -> Rect:
    """Move a label so that it does not stick out at the sides or the top of a pane."""
    x = min(max(rect.x, pane.x + theme.GAP), pane.right - theme.GAP - rect.w)
    return Rect(x, max(rect.y, pane.y + theme.GAP), rect.w, rect.h)
