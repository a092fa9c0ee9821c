"""Draws buttons, rows of choices, text fields and key hints."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from brickparty3d.scene.items import Box, Text, Tint
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.typeset.shaping import shaped
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import KEY_SEPARATOR, Control
from brickparty3d.ui.layout import Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page, Spot, cached_drawing
from brickparty3d.ui.widgets.sketch import Drawing, sketched

T = TypeVar("T")
_KEY_HEIGHT, _CAP_GAP, _HINT_GAP = 24, 3, 14
_BACK_WIDTH = 130
_COLUMN_BUTTON = theme.CONTROL + theme.TIGHT


class Choice(NamedTuple):
    """Describes a button as data, for a row, a column or a pause menu."""

    id: str
    label: str
    act: Act | None
    control: Control | None = None
    primary: bool = False
    key: str = ""  # shown instead of the control's key


def main_button(id: str, label: str, act: Act | None) -> Choice:
    """Return the gold button, which the Done key also presses."""
    return Choice(id, label, act, Control.DONE, primary=True)


def spot(
    page: Page,
    id: str,
    rect: Rect,
    act: Act,
    control: Control | None = None,
    default: bool = False,
    radius: float = theme.RADIUS,
) -> bool:
    """Make a place clickable, ring it if it has the focus, and say whether it is singled out."""
    page.spots.append(Spot(id, rect, act, control, default))
    if focused := page.attention.focus == id:
        # Two rings, so that one of them shows on any background.
        page.add(Box(rect.inset(-6), theme.WHITE, radius + 6, outline=3))
        page.add(Box(rect.inset(-3.5), theme.INK, radius + 3.5, outline=2))
    return focused or rect.has(page.attention.pointer)


def _plastic_key(page: Page, id: str, rect: Rect, tint: Tint, radius: float, lit: bool) -> Rect:
    """Draw a button as a chunk of plastic that sinks when pressed, and return its top face."""
    return _key_boxes(page, rect, tint, radius, lit, page.attention.pressed == id)


@cached_drawing
def _key_boxes(page: Page, rect: Rect, tint: Tint, radius: float, lit: bool, pressed: bool) -> Rect:
    depth = 4 if rect.h > 40 else 2
    top = rect.band(depth if pressed else 0, rect.h - depth)
    tint = blend(tint, theme.WHITE, 0.3 if lit else 0)
    page.add(
        Box(rect.moved(0, 2), faded(theme.SHADE, 0.22), radius, blur=4),
        Box(top.moved(0, rect.bottom - top.bottom), blend(tint, theme.SHADE, 0.24), radius),
        Box(top, blend(tint, theme.WHITE, 0.16), radius, fade_to=tint),
    )
    return top


def button(
    page: Page,
    id: str,
    label: str,
    rect: Rect,
    act: Act | None,
    control: Control | None = None,
    primary: bool = False,
    key: str = "",
) -> None:
    """Draw a button. With no `act` it is greyed out. It shows `key`, or else its control's key."""
    radius = min(theme.RADIUS, rect.h / 3.2)
    if act is None:
        _greyed_button(page, label, rect, radius)
        return
    lit = spot(page, id, rect, act, control, primary, radius)
    key = "" if page.mouse_only else key or (control.key if control else "")
    _button_face(page, label, key, rect, radius, primary, lit, page.attention.pressed == id)


@cached_drawing
def _greyed_button(page: Page, label: str, rect: Rect, radius: float) -> None:
    size = _label_size(rect.h)
    page.add(Box(rect, faded(theme.SAND, 0.55), radius))
    page.text(label, _label_room(rect, size), size, faded(theme.INK, 0.55), bold=True)


@cached_drawing
def _button_face(
    page: Page,
    label: str,
    key: str,
    rect: Rect,
    radius: float,
    primary: bool,
    lit: bool,
    pressed: bool,
) -> None:
    size = _label_size(rect.h)
    top = _key_boxes(page, rect, theme.GOLD if primary else theme.SAND, radius, lit, pressed)
    words = _label_room(top, size)
    if key:
        width = key_width(page, key)
        keycap(page, key, (words.right - width, words.centre[1]), theme.INK)
        words = words._replace(w=words.w - width - theme.GAP)
    page.text(label, words, size, bold=True)


def button_width(page: Page, choice: Choice, height: float) -> float:
    """Measure how wide a button of this height must be for its label and its key."""
    key = choice.control.key if choice.control and not page.mouse_only else ""
    cap = key_width(page, key) + theme.GAP if key else 0
    return page.measure(choice.label, _label_size(height), True) + cap + min(36, height / 2) + 2


def button_row(
    page: Page, room: Rect, *choices: Choice, widest: float = math.inf, align: float = 0.5
) -> None:
    """Draw buttons side by side. They share the room evenly unless a label needs more."""
    widths = (Fill(least=button_width(page, each, room.h), most=widest) for each in choices)
    for choice, cell in zip(choices, hbox(room, *widths, align=align), strict=True):
        choice_button(page, choice, cell)


def button_column(page: Page, room: Rect, *choices: Choice, align: float = 0) -> None:
    """Draw buttons one under another. A primary one is taller, and all shrink to fit."""
    heights = (theme.LARGE_CONTROL if each.primary else _COLUMN_BUTTON for each in choices)
    cells = vbox(room, *heights, gap=theme.SPACE, align=align)
    for choice, cell in zip(choices, cells, strict=True):
        choice_button(page, choice, cell)


def choice_button(page: Page, choice: Choice, rect: Rect) -> None:
    id, label, act, control, primary, key = choice
    button(page, id, label, rect, act, control, primary, key)


def _label_size(height: float) -> float:
    return theme.LEAD if height > 58 else theme.BODY if height > 40 else theme.SMALL


def _label_room(top: Rect, size: float) -> Rect:
    """Return the place of a button's label: one line, with room for larger text."""
    return Rect.around(top.centre, top.w - min(36, top.h / 2), min(size * 1.5, top.h - 4))


def back_button(page: Page, act: Act, label: str = "") -> None:
    """Draw the button that leaves a screen, in the top left corner."""
    back = Choice("back", label or tr("Back"), act, Control.BACK)
    width = max(_BACK_WIDTH, button_width(page, back, theme.CONTROL))
    place = aligned(page.rect.inset(theme.EDGE), width, theme.CONTROL, across=0, down=0)
    choice_button(page, back, place)


def plastic_tile(page: Page, id: str, rect: Rect, act: Act, primary: bool = False) -> Rect:
    """Draw a large button with nothing on it, and return its top face."""
    lit = spot(page, id, rect, act, default=primary)
    return _plastic_key(page, id, rect, theme.GOLD if primary else theme.SAND, theme.RADIUS, lit)


def tile(
    page: Page, id: str, title: str, line: str, rect: Rect, act: Act, primary: bool = False
) -> Rect:
    """Draw a large button with a line of explanation, and return the place for its picture."""
    top = plastic_tile(page, id, rect, act, primary)
    picture = Rect(top.x + 14, top.y + 9, min(rect.h * 1.1, 88), top.h - 18)
    words = Rect(picture.right + 14, top.centre[1] - 27, top.right - picture.right - 26, 54)
    size = theme.LEAD + 5 if primary else theme.LEAD if rect.h > 70 else theme.BODY
    page.text(title, words.band(-4 if primary else 0, 32), size, bold=True, align=0)
    page.text(line, words.band(32 if primary else 29, 24), theme.SMALL, theme.INK, align=0)
    return picture


def icon_button(page: Page, id: str, icon: Drawing, rect: Rect, act: Act | None) -> None:
    """Draw a button that shows an icon. With no `act` it is greyed out."""
    lit = act is not None and spot(page, id, rect, act, radius=9)
    _icon_face(page, icon, rect, act is not None, lit, page.attention.pressed == id)


@cached_drawing
def _icon_face(
    page: Page, icon: Drawing, rect: Rect, usable: bool, lit: bool, pressed: bool
) -> None:
    if usable:
        rect = _key_boxes(page, rect, theme.SAND, 9, lit, pressed)
    else:
        page.add(Box(rect, faded(theme.SAND, 0.5), 9))
    ink = theme.INK if usable else blend(theme.SAND, theme.INK, 0.3)
    page.add(*sketched(icon, rect.centre, min(rect.w, rect.h) * 0.8, ink))


def choices(
    page: Page,
    id: str,
    title: str,
    rect: Rect,
    options: Sequence[tuple[str, T]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Draw a caption with a row of options under it, of which one is chosen."""
    tabs(page, id, captioned(page, title, rect), options, chosen, choose)


def tabs(
    page: Page,
    id: str,
    rect: Rect,
    options: Sequence[tuple[str, T]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Draw a row of labels for values. Each has the id `id:value`, in lower case."""
    page.add(Box(rect, theme.SAND, 12))
    cells = _tab_cells(page, rect, tuple([label for label, _ in options]))
    for (label, value), cell in zip(options, cells, strict=True):
        lit = spot(page, f"{id}:{value}".lower(), cell, partial(choose, value), radius=10)
        _tab_face(page, label, cell, value == chosen, lit)


@cached_drawing
def _tab_cells(page: Page, rect: Rect, labels: tuple[str, ...]) -> Sequence[Rect]:
    widths = (Fill(least=page.measure(label, theme.SMALL, True) + theme.SPACE) for label in labels)
    return hbox(rect.inset(3), *widths, gap=0)


@cached_drawing
def _tab_face(page: Page, label: str, cell: Rect, chosen: bool, lit: bool) -> None:
    if chosen or lit:
        page.add(Box(cell, theme.ARCHITECT if chosen else theme.CREAM, 10))
    ink = theme.CREAM if chosen else theme.INK
    page.text(label, cell.inset(theme.TIGHT, theme.GAP), theme.SMALL, ink, bold=True)


def field(page: Page, id: str, title: str, rect: Rect, text: str, blank: str, focus: Act) -> None:
    """Draw a text field, with a caret while it has the focus. The screen does the typing."""
    box = captioned(page, title, rect)
    spot(page, id, box, focus, radius=12)
    page.add(Box(box, theme.WHITE, 12), Box(box, theme.RULED, 12, outline=2))
    words = box.inset(14, 10)
    ink = theme.INK if text else theme.SOFT_INK
    page.text(text or blank, words, theme.BODY, ink, bold=bool(text), align=0)
    if page.attention.focus != id:
        return
    line, x = words, words.x - 4
    last = page.items[-1]  # The text may have been wrapped or made smaller.
    assert isinstance(last, Text)
    if words.h > 2 * theme.LEAD:
        line = Rect.around(last.at, 0, theme.WIDE)
    if text:
        width = page.measure(last.text, last.size / page.text_scale, True)
        share, leftward = shaped(last.text, True).end
        x = words.x + width * share + (-4 if leftward else 2)
    page.add(Box(Rect(x, line.y, 2, line.h), theme.BUILDER))


def captioned(page: Page, title: str, rect: Rect) -> Rect:
    """Write a caption at the top of a place, and return the rest of it."""
    page.text(title, rect.band(0, 20).inset(4, 0), theme.SMALL, theme.SOFT_INK, bold=True, align=0)
    return rect.band(26, rect.h - 26)


def key_width(page: Page, key: str) -> float:
    return max(_KEY_HEIGHT, page.measure(key, theme.TINY, True) + 16)


@cached_drawing
def keycap(page: Page, key: str, left: Point, ink: Tint, scale: float = 1) -> Rect:
    """Draw a key with its name, from the middle of its left edge, and return its place."""
    rect = Rect(left[0], left[1] - _KEY_HEIGHT / 2, key_width(page, key) * scale, _KEY_HEIGHT)
    # The cap is lighter than its ground under dark ink, and darker under light ink.
    fill = faded(theme.WHITE, 0.3) if sum(ink[:3]) < 1.5 else faded(theme.SHADE, 0.2)
    page.add(Box(rect, fill, 7), Box(rect, faded(ink, 0.45), 7, outline=1))
    page.text(key, rect, theme.TINY, ink, bold=True)
    return rect


def hints(page: Page, room: Rect, pairs: Sequence[tuple[str, str]], ink: Tint) -> None:
    """Draw keys and what they do from left to right, as many as there is room for."""
    _hint_row(page, room, tuple(pairs), ink)


@cached_drawing
def _hint_row(page: Page, room: Rect, pairs: tuple[tuple[str, str], ...], ink: Tint) -> None:
    for keys, meaning in pairs:
        caps = sum(key_width(page, cap) + _CAP_GAP for cap in keys.split(KEY_SEPARATOR))
        width = caps + theme.TIGHT + page.measure(meaning, theme.TINY, True) + 1
        if width > room.w:
            return
        hint_line(page, room._replace(w=width), keys, meaning, ink)
        room = room.indented(width + _HINT_GAP)


@cached_drawing
def hint_line(page: Page, room: Rect, keys: str, meaning: str, ink: Tint) -> None:
    """Draw one hint. It is never left out: its words shrink instead, and then its caps."""
    x, caps = room.x, keys.split(KEY_SEPARATOR)
    for_words = min(page.measure(meaning, theme.TINY, True), room.w / 5)
    for_caps = room.w - for_words - theme.TIGHT - _CAP_GAP * len(caps)
    scale = min(1, for_caps / sum(key_width(page, cap) for cap in caps))
    for cap in caps:
        x = keycap(page, cap, (x, room.centre[1]), ink, scale).right + _CAP_GAP
    page.text(meaning, room.indented(x + theme.TIGHT - room.x), theme.TINY, ink, bold=True, align=0)
