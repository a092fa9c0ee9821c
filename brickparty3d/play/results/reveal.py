"""After a round of any mode, the reveal lays each structure against its card in turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.play.results.buttons import skip_ahead
from brickparty3d.play.results.verdict_pane import PANE_SECONDS, RevealEntry, VerdictPane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button_row, button_width, choice_button
from brickparty3d.ui.widgets.frame import foot_buttons
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.surfaces import bare_table, dusk, heading, ink_on, panel

_TITLE_ALONE, _TITLE_AND_LINE, _WIDEST_ROW = 76, 108, 1240
_BUTTON_HEIGHT, _BUTTON_WIDTH = 38, 220
_MOST_SQUEEZE = 1.2  # buttons that need more than this share of their row go one under another


class RevealContent(NamedTuple):
    """Says what a reveal shows at one moment."""

    title: str
    entries: Sequence[RevealEntry]
    buttons: Sequence[Choice]
    line: str = ""
    sound: Sound | None = None  # it is played as the screen opens


class RevealStyle(NamedTuple):
    """Says how large a mode's entries are at most, and how quickly they follow each other."""

    width: float
    height: float
    first: float = 0  # seconds before the first structure moves
    apart: float = 0  # seconds between two entries
    skippable: bool = False  # Skip ahead stands in for the buttons until all is shown
    at_dusk: bool = False  # the backdrop is the evening sky, not the table


class RevealRow:
    """Draws the entries side by side. A replay uses this without the screen around it."""

    def __init__(self, entries: Sequence[RevealEntry], start: float, apart: float = 0) -> None:
        self._panes = [VerdictPane(entry, start + n * apart) for n, entry in enumerate(entries)]

    @property
    def end(self) -> float:
        return self._panes[-1].start + PANE_SECONDS

    def finish_at(self, now: float) -> None:
        left = self.end - now + FRAME  # the extra frame keeps rounding from leaving a wait
        for pane in self._panes:
            pane.start -= left

    def draw(self, page: Page, room: Rect, entries: Sequence[RevealEntry]) -> None:
        cells = room.columns(len(entries), theme.WIDE if len(entries) < 3 else theme.SPACE)
        widths = [sum(button_width(page, b, _BUTTON_HEIGHT) for b in e.buttons) for e in entries]
        stacked = max(widths) / page.text_scale > cells[0].w * _MOST_SQUEEZE
        for pane, entry, cell in zip(self._panes, entries, cells, strict=True):
            if total := entry.total:
                cell, plate = vbox(cell, FILL, theme.LARGE_CONTROL, gap=theme.SPACE)
                panel(page, plate, total.tint)
                name = Label(total.name, ink=ink_on(total.tint))
                points = Label(str(total.points), theme.TITLE, name.ink)
                label_row(page, plate.inset(theme.SPACE, theme.TIGHT), name, points)
            elif stacked:
                cell, *rows = vbox(cell, FILL, *[theme.SMALL_CONTROL] * len(entry.buttons))
                for choice, row in zip(entry.buttons, rows, strict=True):
                    choice_button(page, choice, row)
            elif any(widths):
                cell, row = vbox(cell, FILL, _BUTTON_HEIGHT, gap=theme.SPACE)
                button_row(page, row, *entry.buttons, widest=_BUTTON_WIDTH)
            pane.draw(page, cell, entry)


class RevealScreen(AppScreen):
    """Shows a reveal. It asks for its content in every frame, so that it follows a foul call."""

    def __init__(
        self, services: Services, style: RevealStyle, content: Callable[[], RevealContent]
    ) -> None:
        super().__init__(services)
        self._style, self._content = style, content
        self._row = RevealRow(content().entries, self.opened + style.first, style.apart)

    def draw(self, page: Page) -> None:
        content = self._content()
        backdrop, ink = (dusk, theme.CREAM) if self._style.at_dusk else (bare_table, theme.INK)
        backdrop(page, page.rect)
        heading(page, content.title, content.line, ink)
        _, room = vbox(page.rect, _TITLE_AND_LINE if content.line else _TITLE_ALONE, FILL, gap=0)
        self.draw_inside(page, room.inset(theme.EDGE, theme.GAP), content)

    def draw_inside(self, page: Page, room: Rect, content: RevealContent) -> None:
        """Draw the entries and the buttons. A mode with a frame of its own calls only this."""
        style, row, buttons = self._style, self._row, content.buttons
        room = aligned(room, min(_WIDEST_ROW, style.width * len(content.entries)))
        heights = Fill(most=style.height), theme.LARGE_CONTROL
        body, foot = vbox(room, *heights, gap=theme.MARGIN, align=0.5)
        row.draw(page, body, content.entries)
        if style.skippable and not page.progress(row.end, 0):
            buttons = [skip_ahead(lambda: row.finish_at(self.nav.now))]
        foot_buttons(page, foot, *buttons)
        if content.sound:
            page.cue("opening", content.sound)
