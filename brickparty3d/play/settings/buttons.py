"""Lets a player give a control another gamepad button."""

from collections.abc import Mapping
from functools import partial

from brickparty3d.play.settings.remapping import Groups, Remapping
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import joined
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import FIXED_BUTTONS, PAD, PAD_JOBS, Control, moved_buttons
from brickparty3d.ui.events import Event, PadPress
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Act, Page

_C = Control
_COLUMNS: tuple[Groups, ...] = (
    {Phrase("Playing"): (_C.GRAB, _C.DONE, _C.FIT, _C.TO_TRAY, _C.REDO, _C.CLEAR, _C.PEEK)},
    {Phrase("Turning a brick"): (_C.ROLL, _C.ROLL_BACK, _C.SPIN, _C.SPIN_BACK, _C.TIP,
                                 _C.TIP_BACK, _C.FLAT)},
    {Phrase("View and help"): (_C.ZOOM_IN, _C.ZOOM_OUT, _C.TOP_VIEW, _C.RESET_VIEW, _C.GUIDE,
                               _C.SHOW_ME, _C.RESTART)},
)  # fmt: skip
_ROWS = max(len(controls) for column in _COLUMNS for controls in column.values())


class ButtonSettings(Remapping):
    """Provides the Gamepad tab. A line stands for all the controls that share a button."""

    kind = "button"
    advice = Phrase("Choose a line, then press its new button, alone or with LT held.")
    request = Phrase("Press a button for “{control}”")
    usual = Phrase("Usual buttons")
    fixed = FIXED_BUTTONS

    def pressed(self, event: Event) -> str | None:
        return event.button if isinstance(event, PadPress) else None

    def bound(self, control: Control) -> str:
        return control.bound_button

    def owner(self, name: str) -> Control | None:
        return PAD[name][0] if name in PAD else None

    def give(self, changes: Mapping[Control, str]) -> None:
        self.services.remember(buttons=moved_buttons(changes))

    def reset(self) -> Act | None:
        changed = self.services.settings.buttons
        return partial(self.services.remember, buttons={}) if changed else None

    def draw_lines(self, page: Page, room: Rect) -> None:
        for groups, column in zip(_COLUMNS, room.columns(len(_COLUMNS), theme.MARGIN), strict=True):
            self.draw_column(
                page, vbox(column, theme.SMALL_CONTROL, *[FILL] * _ROWS, gap=2), groups
            )

    def draw_title(self, page: Page, room: Rect, control: Control) -> None:
        if others := PAD_JOBS[control][1:]:
            room, below = room.inset(0, 2).rows(2)
            words = joined(" · ", (other.title for other in others))
            page.text(words, below, theme.TINY, theme.SOFT_INK, align=0)
        super().draw_title(page, room, control)
