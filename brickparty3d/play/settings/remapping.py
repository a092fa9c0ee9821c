"""Asks for a control's new key or button. A clash with another control is settled at once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial

from brickparty3d.play.forms.cells import Column, Custom, Note, Row, Sheet
from brickparty3d.play.services import Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of, key_label
from brickparty3d.ui.events import Event, PadPress
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, key_width, keycap, spot

Groups = dict[Phrase, tuple[Control, ...]]
_RESET_WIDTH, _ANSWER_WIDTH = 220, 282


class Remapping(ABC):
    """Provides the sheets of one device's tab, and takes the press that it has asked for."""

    kind: str  # the word in the ids of its spots
    advice: Phrase
    request: Phrase
    usual: Phrase  # the label of the way back
    fixed: tuple[str, ...] = ()  # These cannot be given to a control.

    def __init__(self, services: Services) -> None:
        self.services = services
        self.asking: Control | None = None  # the control that is being changed
        self._clash: str | None = None  # what was pressed, and is taken

    @abstractmethod
    def pressed(self, event: Event) -> str | None:
        """Return the name of what was pressed, if it was on this device."""

    @abstractmethod
    def bound(self, control: Control) -> str:
        """Return the name of what triggers a control now."""

    @abstractmethod
    def owner(self, name: str) -> Control | None:
        """Return the control that a key or button triggers now."""

    @abstractmethod
    def give(self, changes: Mapping[Control, str]) -> None:
        """Change some controls' keys or buttons, and remember them."""

    @abstractmethod
    def reset(self) -> Act | None:
        """Return the way back to the usual ones, or None if nothing has been changed."""

    @abstractmethod
    def draw_lines(self, page: Page, room: Rect) -> None:
        """Draw a line for each control."""

    def draw_title(self, page: Page, room: Rect, control: Control) -> None:
        page.text(control.title, room, theme.SMALL, bold=True, align=0)

    @property
    def listening(self) -> bool:
        return self.asking is not None and self._clash is None

    def handle(self, event: Event) -> bool:
        if not (self.asking and self.listening):
            return False
        name = self.pressed(event)
        if name is None:
            # Whoever holds the other device must not be stuck here.
            if not (isinstance(event, PadPress) or control_of(event) is Control.BACK):
                return False
            self._ask(None)
        elif self.owner(name) is Control.BACK:
            self._ask(None)
        elif name not in self.fixed and self.owner(name) in (None, self.asking):
            self._settle({self.asking: name})
        else:
            self._clash = name
        return True

    def sheet(self) -> Sheet:
        advice = Note(tr(self.advice), bold=False, align=0)
        usual = Choice(f"usual-{self.kind}s", tr(self.usual), self.reset())
        foot = Row(advice, usual, widths=(FILL, _RESET_WIDTH))
        return Sheet(Custom(self.draw_lines), foot, gap=theme.GAP, padding=theme.WIDE)

    def question(self) -> Sheet | None:
        """Return the sheet that asks for a press or about a clash, if a control is changing."""
        if not self.asking:
            return None
        old = self.bound(self.asking)
        answers = [Choice("cancel", tr("Cancel"), partial(self._ask, None), Control.BACK)]
        title = tr(self.request, control=self.asking.title)
        line = tr("Now it is {key}.", key=key_label(old))
        if self._clash in self.fixed:
            title = tr("{key} cannot change", key=key_label(self._clash))
            line = tr("It always works the menus, so that nobody gets stuck.")
        elif self._clash and (owner := self.owner(self._clash)):
            taken, freed = key_label(self._clash), key_label(old)
            title = tr("{key} already does “{control}”", key=taken, control=owner.title)
            line = tr("Swap them, and {key} will do “{control}”.", key=freed, control=owner.title)
            swap = partial(self._settle, {self.asking: self._clash, owner: old})
            answers.insert(0, Choice("swap-them", tr("Swap them"), swap, primary=True))
        buttons = Row(*answers, widths=[_ANSWER_WIDTH] * len(answers), gap=theme.MARGIN)
        words = Note(title, theme.TITLE, theme.INK), Note(line, theme.BODY, bold=False, lines=2)
        return Sheet(Column(), *words, buttons, Column(), gap=theme.WIDE)

    def draw_column(self, page: Page, rows: Iterable[Rect], groups: Groups) -> None:
        cells = iter(rows)
        for title, controls in groups.items():
            head = next(cells).inset(0, 2)
            page.add(Box(head, theme.ARCHITECT, 8))
            words = head.inset(theme.GAP, 0)
            page.text(tr(title), words, theme.SMALL, theme.CREAM, bold=True, align=0)
            for control, cell in zip(controls, cells, strict=False):
                id, name = f"{self.kind}:{control.id}", key_label(self.bound(control))
                if spot(page, id, cell, partial(self._ask, control), radius=8):
                    page.add(Box(cell, theme.SAND, 8))
                words, cap = hbox(cell.inset(theme.GAP, 0), FILL, key_width(page, name))
                keycap(page, name, cap.at(0, 0.5), theme.INK)
                self.draw_title(page, words, control)

    def _ask(self, control: Control | None) -> None:
        nav = self.services.nav
        steered = nav.focused or nav.devices.last.is_pad
        nav.focus(f"{self.kind}:{self.asking.id}" if self.asking and steered else None)
        self.asking, self._clash = control, None

    def _settle(self, changes: Mapping[Control, str]) -> None:
        self.give(changes)
        self._ask(None)
