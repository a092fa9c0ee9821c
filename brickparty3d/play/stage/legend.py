"""Draws the sheet of controls that the pause shows."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.play.builder.hints import legend_hints
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, KeyHint, hints_for
from brickparty3d.ui.devices import KEYBOARD, MOUSE, Device
from brickparty3d.ui.layout import grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import hint_line
from brickparty3d.ui.widgets.device_pictures import gamepad
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_LINE = 30
_DONE = KeyHint((Control.DONE,), Phrase("Call done"))
_SEAMS = KeyHint((Control.SEAMS,), Phrase("Show the seams"))
_TURN = KeyHint((Control.CARD_LEFT, Control.CARD_RIGHT), Phrase("Turn a solid card"))
_POINT = KeyHint((Control.POINT_LEFT, Control.POINT_RIGHT), Phrase("Point at a brick"))
_PEEK = KeyHint((Control.PEEK,), Phrase("Peek at a covered card"))
_PAD_POINT = _POINT._replace(keys=(Phrase("Stick"),))
_PAD_PAUSE = KeyHint((Phrase("Start"),), Phrase("Pause"))


class KeyGroup(NamedTuple):
    """Lists some keys and their meanings under a title."""

    title: str
    keys: Sequence[tuple[str, str] | KeyHint]
    for_builder: bool = False  # if so, a gamepad's player sees the chart of its buttons instead


def architect_keys() -> KeyGroup:
    return KeyGroup(tr("Architect"), [_DONE, _SEAMS, _TURN, _POINT, _PEEK])


def builder_keys() -> list[KeyGroup]:
    return [
        KeyGroup(tr("Builder, with the mouse"), legend_hints(MOUSE), for_builder=True),
        KeyGroup(tr("Builder, with keys"), legend_hints(KEYBOARD), for_builder=True),
    ]


def draw_legend(page: Page, rect: Rect, groups: Sequence[KeyGroup], pad: Device | None) -> None:
    """Draw the last group on the right, and the others one under another on the left."""
    panel(page, rect)
    left, right = grid(rect.inset(theme.WIDE, theme.EDGE), 2, 1, theme.SPACE)
    if pad and any(group.for_builder for group in groups):
        _draw_pad_chart(page, left, right, pad)
        return
    rooms = [*grid(left, 1, max(1, len(groups) - 1), theme.WIDE), right]
    for n, (group, room) in enumerate(zip(groups, rooms, strict=False)):
        _draw_group(page, room, group, theme.BUILDER if n else theme.ARCHITECT)


@hints_for(pad=True)
def _draw_pad_chart(page: Page, left: Rect, right: Rect, pad: Device) -> None:
    picture, below = grid(left, 1, 2, gap=0)
    gamepad(Sketch(page, picture.at(0.45, 0.45), picture.h * 0.96, theme.INK))
    architect = KeyGroup(tr("Architect"), [_DONE, _TURN, _PAD_POINT, _SEAMS, _PEEK, _PAD_PAUSE])
    _draw_group(page, below, architect, theme.ARCHITECT)
    _draw_group(page, right, KeyGroup(tr("Builder"), legend_hints(pad)), theme.BUILDER)


def _draw_group(page: Page, room: Rect, group: KeyGroup, ink: Tint) -> None:
    title, *lines = vbox(room, theme.SMALL_CONTROL, *[_LINE] * len(group.keys), gap=theme.TIGHT)
    page.text(group.title, title, theme.BODY, ink, bold=True, align=0)
    for hint, line in zip(group.keys, lines, strict=True):
        hint_line(page, line, *(hint.shown() if isinstance(hint, KeyHint) else hint), theme.INK)
