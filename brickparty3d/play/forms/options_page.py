"""Shows a set-up's options in groups, under a picture of the game that they make."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from brickparty3d.play.forms.cells import Cell, Options, Row, Sheet
from brickparty3d.play.forms.form import draw_form, explained
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, back_button, choice_button, spot
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.playroom import playroom
from brickparty3d.ui.widgets.surfaces import heading, panel

_PICTURES, _PLATES, _SHEET = 236, 72, 272  # heights
_SET_BACK = 56  # The pictures stand this far in front of the wall.
_START_WIDTH = 160


class OptionGroup(NamedTuple):
    """Holds the options for one part of a game, and the picture that shows what they make."""

    id: str
    title: str
    picture: Callable[[Page, Rect], object]
    lines: Sequence[Sequence[Options | Choice]]  # There is room for two.
    share: float = 1  # of the table's width

    @property
    def summary(self) -> str:
        """Return what is chosen in the first line."""
        rows = (cell for cell in self.lines[0] if isinstance(cell, Options))
        return " · ".join(row.chosen_label for row in rows)


class OptionsPage(FormScreen):
    """Stands every group's picture on the table. The chosen group's options are on a sheet."""

    title = Phrase("All options")
    width = 1104

    def __init__(self, setup: SetupScreen, start: Act) -> None:
        super().__init__(setup.services, partial(setup.nav.show, setup))
        self._read_deck, self._start, self.wall = setup.read_deck, start, setup.wall
        self._chosen = 0

    @abstractmethod
    def groups(self) -> Sequence[OptionGroup]:
        """Describe the options as they are now."""

    def update(self, moment: Moment) -> None:
        self._read_deck(moment)

    def form(self) -> Cell:
        lines = (
            Row(*(explained(cell) if isinstance(cell, Options) else cell for cell in line))
            for line in self.groups()[self._chosen].lines
        )
        return Sheet(*lines, gap=theme.TIGHT, padding=theme.SPACE)

    def draw(self, page: Page) -> None:
        groups, form = self.groups(), self.form()
        body = frame(page, self.width, foot=False).body
        tabs, sheet = vbox(body, _PICTURES + _PLATES, _SHEET, gap=theme.GAP, align=0.4)
        playroom(page, tabs.y + _PICTURES - _SET_BACK, self.wall)
        heading(page, tr(self.title), self.subtitle(page, form))
        places = hbox(tabs, *(Fill(group.share) for group in groups), gap=theme.SPACE)
        for number, (group, place) in enumerate(zip(groups, places, strict=True)):
            self._draw_group(page, place, group, number)
        draw_form(page, sheet, form)
        # A bridge makes one shape of the chosen plate and the sheet.
        bridge = places[self._chosen].band(tabs.h - theme.SPACE, theme.SPACE + theme.WIDE)
        page.add(Box(bridge._replace(h=bridge.h - theme.TIGHT), theme.CREAM))
        corner = aligned(page.rect.inset(theme.EDGE), _START_WIDTH, theme.CONTROL, 1, 0)
        choice_button(page, Choice("start", tr("Start"), self._start, primary=True), corner)
        back_button(page, self.back)

    def _draw_group(self, page: Page, rect: Rect, group: OptionGroup, number: int) -> None:
        picture, plate = vbox(rect, FILL, _PLATES, gap=0)
        is_chosen = number == self._chosen
        lit = spot(page, f"group:{group.id}", rect, partial(setattr, self, "_chosen", number))
        if is_chosen or lit:
            glow = picture.inset(theme.WIDE, theme.WIDE + theme.GAP)
            light = faded(theme.MIST, 0.3 if is_chosen else 0.15)
            page.add(Box(glow, light, glow.h / 2, blur=theme.AIRY))
        group.picture(page, picture.inset(0, theme.GAP))
        if is_chosen:
            tint, ink, soft = theme.CREAM, theme.INK, theme.ARCHITECT
        else:
            tint, ink, soft = blend(theme.NIGHT, theme.DUSK, lit), theme.CREAM, theme.MIST
        panel(page, plate, tint, lift=2)
        words = Label(group.title, theme.BODY + 2, ink), Label(group.summary, theme.TINY, soft)
        labels(page, plate.inset(theme.SPACE, theme.TIGHT).band(0, plate.h - 16), *words, gap=0)
