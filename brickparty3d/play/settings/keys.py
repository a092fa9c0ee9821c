"""Lets a player give a control another key. A clash with another control is settled at once."""

from functools import partial
from itertools import chain

from brickparty3d.play.forms.cells import Column, Custom, Note, Row, Sheet
from brickparty3d.play.services import Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, FIXED, Control, hints_for, key_label
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.layout import FILL, Fill, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, key_width, keycap, spot

_Groups = dict[Phrase, tuple[Control, ...]]
_C = Control
_COLUMNS: tuple[_Groups, ...] = (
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
_RESET_WIDTH, _ANSWER_WIDTH = 200, 282


class KeySettings:
    """Provides the sheets of the Keys tab, and takes the key that it has asked for."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.asking: Control | None = None  # the control whose key is being changed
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

    def sheet(self) -> Sheet:
        advice = Note(tr("Choose a line, then press its new key."), bold=False, align=0)
        reset = partial(self._services.remember, keys={}) if self._services.settings.keys else None
        usual = Choice("usual-keys", tr("Usual keys"), reset)
        foot = Row(advice, usual, widths=(FILL, _RESET_WIDTH))
        return Sheet(Custom(self._draw_columns), foot, gap=theme.GAP, padding=theme.WIDE)

    @hints_for(pad=False)
    def question(self) -> Sheet | None:
        """Return the sheet that asks for a key or about a clash, if a control is being changed."""
        if not self.asking:
            return None
        old = self.asking.key
        answers = [Choice("cancel", tr("Cancel"), partial(self._ask, None), Control.BACK)]
        if self._clash is None:
            title = tr("Press a key for “{control}”", control=self.asking.title)
            line = tr("Now it is {key}.", key=old)
        else:
            owner = CONTROLS[self._clash]
            taken = key_label(self._clash)
            title = tr("{key} already does “{control}”", key=taken, control=owner.title)
            line = tr("That key cannot change.")
            if owner not in FIXED:
                line = tr("Swap them, and {key} will do “{control}”.", key=old, control=owner.title)
                swap = partial(self._give, {self.asking: self._clash, owner: self.asking.bound_key})
                answers.insert(0, Choice("swap-them", tr("Swap them"), swap, primary=True))
        buttons = Row(*answers, widths=[_ANSWER_WIDTH] * len(answers), gap=theme.MARGIN)
        words = Note(title, theme.TITLE, theme.INK), Note(line, theme.BODY, bold=False, lines=2)
        return Sheet(Column(), *words, buttons, Column(), gap=theme.WIDE)

    @hints_for(pad=False)
    def _draw_columns(self, page: Page, room: Rect) -> None:
        def least(control: Control) -> float:
            # A title can shrink and wrap, but a key cap cannot.
            title = page.measure(control.title, theme.SMALL, True) / 4
            return title + key_width(page, control.key) + theme.AIRY

        widths = (Fill(least=max(map(least, chain(*groups.values())))) for groups in _COLUMNS)
        for groups, column in zip(_COLUMNS, hbox(room, *widths, gap=theme.MARGIN), strict=True):
            self._draw_column(page, column, groups)

    def _draw_column(self, page: Page, room: Rect, groups: _Groups) -> None:
        cells = iter(room.rows(_ROWS, 2))
        for title, controls in groups.items():
            head = next(cells).inset(0, 2)
            page.add(Box(head, theme.ARCHITECT, 8))
            words = head.inset(theme.GAP, 0)
            page.text(tr(title), words, theme.SMALL, theme.CREAM, bold=True, align=0)
            for control, cell in zip(controls, cells, strict=False):
                if spot(page, f"key:{control.id}", cell, partial(self._ask, control), radius=8):
                    page.add(Box(cell, theme.SAND, 8))
                words, cap = hbox(cell.inset(theme.GAP, 0), FILL, key_width(page, control.key))
                keycap(page, control.key, cap.at(0, 0.5), theme.INK)
                page.text(control.title, words, theme.SMALL, bold=True, align=0)

    def _ask(self, control: Control | None) -> None:
        nav = self._services.nav
        nav.focus(f"key:{self.asking.id}" if self.asking and nav.focused else None)
        self.asking, self._clash = control, None

    def _give(self, keys: dict[Control, str]) -> None:
        named = {control.name.lower(): key for control, key in keys.items()}
        self._services.remember(keys=self._services.settings.keys | named)
        self._ask(None)
