"""Lets a player give a control another key."""

from collections.abc import Mapping
from functools import partial
from itertools import chain

from brickparty3d.play.settings.remapping import Groups, Remapping
from brickparty3d.scene.rect import Rect
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control, key_label
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.layout import Fill, hbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import key_width

_C = Control
_COLUMNS: tuple[Groups, ...] = (
    {Phrase("Architect"): (_C.DONE, _C.PEEK, _C.SEAMS, _C.CARD_LEFT, _C.CARD_RIGHT,
                           _C.POINT_LEFT, _C.POINT_RIGHT, _C.TALK),
     Phrase("Help"): (_C.HINT, _C.GUIDE, _C.SHOW_ME, _C.RESTART)},
    {Phrase("Builder"): (_C.LEFT, _C.RIGHT, _C.UP, _C.DOWN, _C.GRAB, _C.NEXT_LAID, _C.TO_TRAY,
                         _C.UNDO, _C.REDO, _C.CLEAR),
     Phrase("Workshop"): (_C.SAVE, _C.PASTE)},
    {Phrase("Turning a brick"): (_C.ROLL, _C.ROLL_BACK, _C.SPIN, _C.SPIN_BACK, _C.TIP,
                                 _C.TIP_BACK, _C.FLAT, _C.FIT),
     Phrase("The whole structure"): (_C.SLIDE_LEFT, _C.SLIDE_RIGHT, _C.SLIDE_AWAY, _C.SLIDE_NEAR)},
    {Phrase("View"): (_C.ORBIT_LEFT, _C.ORBIT_RIGHT, _C.ORBIT_UP, _C.ORBIT_DOWN, _C.ZOOM_IN,
                      _C.ZOOM_OUT, _C.VIEW, _C.TOP_VIEW, _C.RESET_VIEW),
     Phrase("Other"): (_C.FULL_SCREEN, _C.MUTE)},
)  # fmt: skip
_ROWS = max(len(column) + sum(map(len, column.values())) for column in _COLUMNS)


class KeySettings(Remapping):
    """Provides the Keys tab."""

    kind = "key"
    advice = Phrase("Choose a line, then press its new key.")
    request = Phrase("Press a key for “{control}”")
    usual = Phrase("Usual keys")

    def pressed(self, event: Event) -> str | None:
        return event.name if isinstance(event, Key) else None

    def bound(self, control: Control) -> str:
        return control.bound_key

    def owner(self, name: str) -> Control | None:
        return CONTROLS.get(name)

    def give(self, changes: Mapping[Control, str]) -> None:
        named = {control.name.lower(): key for control, key in changes.items()}
        self.services.remember(keys=self.services.settings.keys | named)

    def reset(self) -> Act | None:
        return partial(self.services.remember, keys={}) if self.services.settings.keys else None

    def draw_lines(self, page: Page, room: Rect) -> None:
        def least(control: Control) -> float:
            # A title can shrink and wrap, but a key cap cannot.
            title = page.measure(control.title, theme.SMALL, True) / 4
            return title + key_width(page, key_label(control.bound_key)) + theme.AIRY

        widths = (Fill(least=max(map(least, chain(*groups.values())))) for groups in _COLUMNS)
        for groups, column in zip(_COLUMNS, hbox(room, *widths, gap=theme.MARGIN), strict=True):
            self.draw_column(page, column.rows(_ROWS, 2), groups)
