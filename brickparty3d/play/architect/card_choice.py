"""An architect chooses one card from their hand."""

from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.play.widgets.shape_card import dealt_in, shape_card, small_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.buttons import spot

_ACROSS, _HAND_HEIGHT = 4, 196
_STEPS = {
    Control.LEFT: -1,
    Control.RIGHT: 1,
    Control.CARD_LEFT: -1,
    Control.CARD_RIGHT: 1,
    Control.UP: -_ACROSS,
    Control.DOWN: _ACROSS,
}


def choosing_layout(room: Rect) -> list[Rect]:
    """Cut an architect's pane into its body, its main button and its line of hints."""
    return vbox(room, FILL, theme.LARGE_CONTROL, theme.WIDE, gap=theme.SPACE)


class CardChoice:
    """Shows a hand as thumbnails under the chosen card, and moves the choice by key or click."""

    def __init__(self, speaker: SoundPlayer) -> None:
        self._speaker = speaker
        self.chosen = 0
        self._dealt_at: float | None = None

    def handle(self, event: Event, hand: tuple[Card, ...]) -> bool:
        if hand and (control := control_of(event)) in _STEPS:
            self.step(hand, _STEPS[control])
            return True
        return False

    def step(self, hand: tuple[Card, ...], by: int) -> None:
        self._choose((self.chosen + by) % len(hand))

    def draw(self, page: Page, hand: tuple[Card, ...], room: Rect) -> None:
        if self._dealt_at is None:
            self._dealt_at = page.now
        page.cue("hand", Sound.DEAL)
        large, small, _ = vbox(room, FILL, _HAND_HEIGHT, 0, gap=theme.SPACE)
        shape_card(page, hand[self.chosen], large.inset(theme.GAP, 0))
        cells = grid(small, _ACROSS, 2, theme.SPACE)
        for index, (card, cell) in enumerate(zip(hand, cells, strict=False)):
            spot(page, f"card-{index + 1}", cell, partial(self._choose, index))
            if index == self.chosen:
                page.add(Box(cell.inset(-5), theme.GOLD, 14))
            with dealt_in(page, cell, self._dealt_at + 0.04 * index, 0.25, below=320, tilt=20):
                small_card(page, card, cell)

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._speaker.play(Sound.TURN)
