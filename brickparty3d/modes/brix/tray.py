"""The tray: the eight ways to lay a brick, each one click away, and the buttons that turn it."""

from functools import cache, partial

from brickparty3d.modes.brix.hand import Hand
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.brix.way import WAYS, Way
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button
from brickparty3d.ui.widgets.surfaces import panel, pill

_TOOLS = 104
_CUBE = 37


def slot(tray: Rect, way: Way) -> Rect:
    room = Rect(tray.x + 8, tray.y + 8, tray.w - _TOOLS - 12, tray.h - 16)
    flat = room._replace(w=room.w * 0.57)
    upright = Rect(flat.right, room.y, room.w - flat.w, room.h)
    return [*flat.columns(4), *upright.columns(4)][way.number]


def tools(tray: Rect) -> Rect:
    return Rect(tray.right - _TOOLS, tray.y, _TOOLS, tray.h)


def way_at(tray: Rect, point: Point) -> Way | None:
    """Held by the cube that is pointed at."""
    for way in WAYS:
        if (place := slot(tray, way)).has(point):
            x, y = place.centre
            return way._replace(by=int(point[1] < y if way.upright else point[0] > x + 4))
    return None


def draw_tray(page: Page, tray: Rect, hand: Hand, active: bool, advised: Way | None) -> None:
    panel(page, tray)
    usable = active and (hand.holding or hand.position.spare > 0)
    for way in WAYS:
        place = slot(tray, way)
        if usable and hand.holding and way.number == hand.way.number:
            page.add(Box(place, theme.SAND, 12), Box(place, theme.ARCHITECT, 12, outline=3))
        elif usable and place.has(page.attention.pointer):
            page.add(Box(place, theme.SAND, 12))
        page.add(Model(_picture(way), place.centre, opacity=1 if usable else 0.35))
        if way == advised:
            page.add(Box(place.inset(-3), theme.DEEP_GOLD, 14, outline=4))
            # Why a brick is refused is written in the same place.
            if not (hand.refusal or (hand.aim and hand.aim.fault)):
                pill(page, "Hint", place.band(-20, 24), theme.GOLD, theme.INK, 0.5, theme.TINY)
    top, bottom = tools(tray).inset(10, 12).rows(2, 6)
    left, right = top.columns(2, 6)
    for name, icon, place, act in (
        ("Roll left", icons.turned(icons.roll, flip=-1), left, partial(hand.roll, False)),
        ("Roll right", icons.roll, right, partial(hand.roll, True)),
        ("Turn round", icons.spin, bottom, hand.spin),
    ):
        icon_button(page, slug(name), icon, place, act if active and hand.holding else None)


@cache
def _picture(way: Way) -> Shot:
    return portrait((way.brick,), 3 * _CUBE, 3 * _CUBE, _CUBE)
