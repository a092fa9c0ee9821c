"""Giving a control another key. A key does one thing, so a clash is shown and settled at once."""

from functools import partial

from brickparty3d.play.services import Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, FIXED, Control, hints_for
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import button, key_width, keycap, spot

_C = Control
_COLUMNS: tuple[dict[str, tuple[Control, ...]], ...] = (
    {
        "Architect": (_C.DONE, _C.PEEK, _C.SEAMS, _C.CARD_LEFT, _C.CARD_RIGHT, _C.POINT_LEFT,
                      _C.POINT_RIGHT),
        "Help": (_C.HINT, _C.GUIDE, _C.SHOW_ME, _C.RESTART),
    },
    {
        "Builder": (_C.LEFT, _C.RIGHT, _C.UP, _C.DOWN, _C.GRAB, _C.NEXT_LAID, _C.TO_TRAY, _C.UNDO,
                    _C.REDO, _C.CLEAR),
    },
    {
        "Turning a brick": (_C.ROLL, _C.ROLL_BACK, _C.SPIN, _C.SPIN_BACK, _C.TIP, _C.TIP_BACK,
                            _C.FIT),
        "The whole structure": (_C.SLIDE_LEFT, _C.SLIDE_RIGHT, _C.SLIDE_AWAY, _C.SLIDE_NEAR),
    },
    {
        "View": (_C.ORBIT_LEFT, _C.ORBIT_RIGHT, _C.ORBIT_UP, _C.ORBIT_DOWN, _C.ZOOM_IN, _C.ZOOM_OUT,
                 _C.RESET_VIEW),
        "Other": (_C.FULL_SCREEN, _C.MUTE, _C.SAVE, _C.PASTE),
    },
)  # fmt: skip
_ROWS = 13


class KeySettings:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.asking: Control | None = None
        self._clash: str | None = None  # the key that was pressed, and is taken

    @property
    def listening(self) -> bool:
        return self.asking is not None and self._clash is None

    def handle(self, event: Event) -> bool:
        if not (self.asking and self.listening and isinstance(event, Key)):
            return False
        owner = CONTROLS.get(event.name)
        if owner is Control.BACK:
            self._ask(None)
        elif owner in (None, self.asking):
            self._give({self.asking: event.name})
        else:
            self._clash = event.name
        return True

    @hints_for(pad=False)
    def draw(self, page: Page, room: Rect) -> None:
        columns = room.band(0, room.h - 52).columns(len(_COLUMNS), 14)
        for groups, column in zip(_COLUMNS, columns, strict=True):
            cells = iter(column.rows(_ROWS, 2))
            for title, controls in groups.items():
                page.add(Box(cell := next(cells).inset(0, 2), theme.ARCHITECT, 8))
                page.text(title, cell.inset(8, 0), theme.SMALL, theme.CREAM, True, 0)
                for control in controls:
                    self._draw_line(page, next(cells), control)
        foot = room.band(room.h - 42, 42)
        page.text(
            "Choose a line, then press its new key.",
            foot.inset(8, 0),
            theme.SMALL,
            theme.SOFT_INK,
            align=0,
        )
        reset = partial(self._services.remember, keys={}) if self._services.settings.keys else None
        button(page, "usual-keys", "Usual keys", Rect(foot.right - 200, foot.y, 200, foot.h), reset)

    def _draw_line(self, page: Page, cell: Rect, control: Control) -> None:
        if spot(page, slug(control.title), cell, partial(self._ask, control), radius=8):
            page.add(Box(cell, theme.SAND, 8))
        width = key_width(page, control.key)
        keycap(page, control.key, (cell.right - 6 - width, cell.centre[1]), theme.INK)
        words = Rect(cell.x + 8, cell.y, cell.w - width - 20, cell.h)
        page.text(control.title, words, theme.SMALL, bold=True, align=0)

    @hints_for(pad=False)
    def draw_question(self, page: Page, sheet: Rect) -> None:
        assert self.asking
        room = Rect.around(sheet.centre, 760, 240)
        swap, cancel = room.band(170, 58).inset(90, 0).columns(2, 16)
        if self._clash is None:
            title, line = f"Press a key for “{self.asking.title}”", f"Now it is {self.asking.key}."
            cancel = Rect.around(room.band(170, 58).centre, cancel.w, cancel.h)
        else:
            owner = CONTROLS[self._clash]
            title, line = f"{self._clash} already does “{owner.title}”", "That key cannot change."
            if owner not in FIXED:
                line = f"Swap them, and {self.asking.key} will do “{owner.title}”."
                both = {self.asking: self._clash, owner: self.asking.bound_key}
                button(
                    page, "swap-them", "Swap them", swap, partial(self._give, both), primary=True
                )
        page.text(title, room.band(0, 60), theme.TITLE, bold=True)
        page.text(line, room.band(72, 34), theme.BODY, theme.SOFT_INK)
        button(page, "cancel", "Cancel", cancel, partial(self._ask, None), Control.BACK)

    def _ask(self, control: Control | None) -> None:
        self._services.nav.focus(
            slug(self.asking.title) if self.asking and self._services.nav.focused else None
        )
        self.asking, self._clash = control, None

    def _give(self, keys: dict[Control, str]) -> None:
        named = {control.name.lower(): key for control, key in keys.items()}
        self._services.remember(keys=self._services.settings.keys | named)
        self._ask(None)
