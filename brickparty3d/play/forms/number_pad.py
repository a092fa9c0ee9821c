"""Takes the number of a printed card from the keyboard, the mouse or a gamepad."""

from functools import partial

from brickparty3d.cards.printed_numbers import MOST_DIGITS
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, control_of
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.layout import grid, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import disc

_RUB_OUT = "\b"
_KEYS, _ACROSS = f"123456789 0{_RUB_OUT}", 3
_STEPS = {Control.LEFT: -1, Control.RIGHT: 1, Control.UP: -_ACROSS, Control.DOWN: _ACROSS}
_DOT = 12


class NumberPad:
    """Holds the digits. It has its own cursor, since several gamepads may each work one."""

    def __init__(self, secret: bool = False) -> None:
        self._secret = secret
        self.digits = ""
        self._cursor = _KEYS.index("5")

    def take(self) -> str:
        """Return the digits, and start again."""
        digits, self.digits = self.digits, ""
        return digits

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if isinstance(event, Typed):
            self._type(event.text)
        elif not (isinstance(event, Key) and event.device.is_pad):
            return False
        elif control in _STEPS:
            self._step(_STEPS[control])
        elif control in (Control.GRAB, Control.UNDO):
            self._type(_KEYS[self._cursor] if control is Control.GRAB else _RUB_OUT)
        else:
            return False
        return True

    def hints(self, page: Page) -> list[tuple[str, str]]:
        if page.device.is_pad:
            keys = Control.GRAB.key, Control.UNDO.key, arrows()
            return list(zip(keys, (tr("Type it"), tr("Rub out"), tr("Choose")), strict=True))
        # A text field rubs out with Backspace, whichever key undoes.
        keys_to_type = [("0-9", tr("The number")), (tr("Backspace"), tr("Rub out"))]
        return [] if page.mouse_only else keys_to_type

    def draw_window(self, page: Page, rect: Rect) -> None:
        """Draw the number so far, or a dot for each digit of a secret one."""
        page.add(Box(rect, theme.WHITE, 12), Box(rect, theme.RULED, 12, outline=2))
        if self._secret:
            for cell in hbox(rect, *[_DOT] * len(self.digits), gap=theme.GAP):
                disc(page, cell.centre, _DOT, theme.INK)
        elif self.digits:
            number = "-".join(filter(None, (self.digits[:-2], self.digits[-2:])))
            page.text(number, rect, theme.TITLE, bold=True)

    def draw_keys(self, page: Page, room: Rect) -> None:
        cells = grid(room, _ACROSS, len(_KEYS) // _ACROSS, min(theme.GAP, room.h / 30))
        for key, cell in zip(_KEYS, cells, strict=True):
            id, label = ("rub-out", tr("Del")) if key == _RUB_OUT else (key, key)
            if key != " ":
                button(page, id, label, cell, partial(self._type, key))
        if page.device.is_pad:
            page.add(Box(cells[self._cursor].inset(-2), theme.INK, 12, outline=3))

    def _step(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(_KEYS)
        if _KEYS[self._cursor] == " ":
            self._cursor += -1 if by == -1 else 1

    def _type(self, text: str) -> None:
        if text == _RUB_OUT:
            self.digits = self.digits[:-1]
        elif text.isdecimal():
            self.digits = (self.digits + "".join(str(int(digit)) for digit in text))[:MOST_DIGITS]
