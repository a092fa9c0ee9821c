"""After a round of any mode, the reveal shows each structure on its card, and scores the round."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from brickparty3d.play.results.buttons import skip_ahead
from brickparty3d.play.results.entry import RevealEntry
from brickparty3d.play.results.scoreboard import SCORE_ROW, Pile, Score, draw_piles, draw_scores
from brickparty3d.play.results.show import Show
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button_row, choice_button

_TITLE, _TITLE_SIZE, _FOOT, _TALL_FOOT = 60, 44, 80, 108
_ONE_ROW = 860  # In a narrower reveal the score is above the buttons, not beside them.
_MAIN_BUTTON, _SIDE_BUTTON = 250, 220
_CORNER = 56  # The title leaves this much room for the pause button.


class RevealContent(NamedTuple):
    """Says what a reveal shows at one moment."""

    opening: str  # the title until a structure has landed
    closing: str  # the title at the end, or nothing to keep the cry that greeted the structure
    entries: Sequence[RevealEntry]
    go_on: Choice
    others: Sequence[Choice] = ()
    scores: Sequence[Score] = ()
    piles: Sequence[Pile] = ()
    line: str = ""
    sound: Sound | None = None  # it is played as the screen opens


class RevealScreen(AppScreen):
    """Shows a reveal. It asks for its content in every frame, so that it follows a foul."""

    def __init__(
        self, services: Services, content: Callable[[], RevealContent], brisk: bool = False
    ) -> None:
        super().__init__(services)
        self._content, self._brisk = content, brisk
        self._show = Show(content().entries, self.opened, brisk)

    def draw(self, page: Page) -> None:
        self.draw_inside(page, page.rect)

    def draw_inside(self, page: Page, rect: Rect) -> None:
        """Draw the whole reveal in a part of the page."""
        content, show = self._content(), self._show
        seconds, order = show.seconds(page), show.order
        own_buttons = any(entry.buttons for entry in content.entries)
        heights = _TITLE, theme.WIDE if content.line else 0, FILL, own_buttons * theme.CONTROL
        inside = rect.inset(theme.EDGE, theme.SPACE)
        narrow = inside.w < _ONE_ROW
        foot_height = _TALL_FOOT + SCORE_ROW * (len(content.scores) > 1) if narrow else _FOOT
        title, line, room, buttons, foot = vbox(inside, *heights, foot_height, gap=theme.TIGHT)
        show.draw(page, rect, room, content.entries)
        over = seconds >= order.all_landed
        settled = over and not order.closeness(seconds)
        words = (settled and content.closing) or show.cry(seconds) or content.opening
        page.text(words, title.inset(_CORNER, 0), _TITLE_SIZE, theme.CREAM, bold=True)
        if over:
            page.text(content.line, line, theme.BODY, theme.MIST)
        widths = _SIDE_BUTTON * bool(content.others), _MAIN_BUTTON
        if narrow:
            board, foot = vbox(foot, FILL, theme.LARGE_CONTROL)
            others, main = hbox(foot, *widths)
        else:
            board, others, main = hbox(foot, FILL, *widths)
        go_on = content.go_on if over or self._brisk else skip_ahead(self._skip)
        choice_button(page, go_on, aligned(main, height=theme.LARGE_CONTROL))
        if not order.closeness(seconds):
            source = partial(show.verdict_place, room)
            if content.scores:
                draw_scores(page, board, content.scores, seconds - order.scoring, source)
            if content.piles:
                draw_piles(page, board, content.piles, seconds - order.scoring, source)
        if self._brisk or settled:
            _draw_others(page, others, content.others)
            for entry, column in zip(content.entries, show.columns(buttons), strict=True):
                button_row(page, column.inset(0, theme.TIGHT), *entry.buttons, widest=_SIDE_BUTTON)
        if content.sound:
            page.cue("opening", content.sound)

    def _skip(self) -> None:
        self._show.start = self.nav.now - self._show.order.scoring - FRAME


def _draw_others(page: Page, room: Rect, buttons: Sequence[Choice]) -> None:
    height = theme.CONTROL if len(buttons) == 1 else theme.SMALL_CONTROL + theme.TIGHT
    for choice, row in zip(buttons, vbox(room, *[height] * len(buttons), align=0.5), strict=True):
        choice_button(page, choice, row)
