"""The tray offers the eight orientations of a brick, and the buttons that turn the held one."""

from functools import cache, partial

from brickparty3d.bricks.brix.moves import Placement
from brickparty3d.scene.brix.hand import BrixHand
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.brix.orientation import ORIENTATIONS, Orientation
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button
from brickparty3d.ui.widgets.surfaces import panel, pill

_TOOLS_WIDTH, _CUBE, _TAG_HEIGHT = 104, 37, 24
_FLAT, _UPRIGHT = Fill(57), Fill(43)


def slots(tray: Rect) -> dict[Orientation, Rect]:
    room, _ = hbox(tray, FILL, _TOOLS_WIDTH - theme.TIGHT, gap=0)
    widths = (_UPRIGHT if each.upright else _FLAT for each in ORIENTATIONS)
    return dict(zip(ORIENTATIONS, hbox(room.inset(theme.GAP), *widths, gap=0), strict=True))


def tools(tray: Rect) -> Rect:
    return aligned(tray, _TOOLS_WIDTH, across=1)


def orientation_at(tray: Rect, point: Point) -> Orientation | None:
    """Return the orientation in the slot at this point, held by the cube that is pointed at."""
    for each, slot in slots(tray).items():
        if slot.has(point):
            x, y = slot.centre
            return each._replace(by=int(point[1] < y if each.upright else point[0] > x + 4))
    return None


def draw_tray(page: Page, tray: Rect, hand: BrixHand, active: bool, hint: Placement | None) -> None:
    panel(page, tray)
    holding = active and hand.holding
    usable = holding or (active and hand.position.spare > 0)
    for each, slot in slots(tray).items():
        if holding and each.number == hand.orientation.number:
            page.add(Box(slot, theme.SAND, 12), Box(slot, theme.ARCHITECT, 12, outline=3))
        elif usable and slot.has(page.attention.pointer):
            page.add(Box(slot, theme.SAND, 12))
        page.add(Model(_picture(each), slot.centre, opacity=1 if usable else 0.35))
        if hint and each == Orientation(hint.upright, hint.face):
            page.add(Box(slot.inset(-3), theme.DEEP_GOLD, 14, outline=4))
            # Why a brick is refused is written in the same place.
            if not (hand.refusal or (hand.aim and hand.aim.fault)):
                tag = aligned(slot.inset(0, -theme.EDGE), height=_TAG_HEIGHT, down=0)
                pill(page, tr("Hint"), tag, theme.GOLD, theme.INK, align=0.5, size=theme.TINY)
    top, bottom = tools(tray).inset(10, theme.SPACE).rows(2, 6)
    left, right = top.columns(2, 6)
    roll_left = partial(hand.roll, clockwise=False)
    for id, icon, place, act in (
        ("roll-left", icons.turned(icons.roll, flip=-1), left, roll_left),
        ("roll-right", icons.roll, right, partial(hand.roll, clockwise=True)),
        ("turn-round", icons.spin, bottom, hand.spin),
    ):
        icon_button(page, id, icon, place, act if holding else None)


@cache
def _picture(orientation: Orientation) -> Shot:
    return portrait((orientation.brick,), 3 * _CUBE, 3 * _CUBE, _CUBE)
