"""An architect chooses one card from their hand."""

from collections.abc import Callable, Iterable
from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.play.widgets.shape_card import dealt_in, shape_card, small_card
from brickparty3d.protocol.setup import HAND_VALUES
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Typed
from brickparty3d.ui.layout import FILL, grid, vbox
from brickparty3d.ui.page import Page, Spot
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.buttons import key_width, keycap, spot

_ACROSS, _HAND_HEIGHT = 4, 216
_INDICES = {f"card-{index + 1}": index for index in range(len(HAND_VALUES))}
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
    """Shows a hand as thumbnails under a larger card. A click or a digit plays any of them."""

    def __init__(self, speaker: SoundPlayer, play: Callable[[], object]) -> None:
        """`play` is called to play the `chosen` card."""
        self._speaker, self._play = speaker, play
        self.chosen = 0
        self.was_picked = False  # A click or a digit played the card, and not the main button.
        self._dealt_at: float | None = None

    def handle(self, event: Event, hand: tuple[Card, ...]) -> bool:
        if hand and (control := control_of(event)) in _STEPS:
            self.step(hand, _STEPS[control])
            return True
        if isinstance(event, Typed) and event.text.isdecimal() and 0 < int(event.text) <= len(hand):
            self._pick(int(event.text) - 1)
            return True
        return False

    def hover(self, spots: Iterable[Spot], pointer: Point) -> None:
        """Show the card under the pointer large, so that it can be seen before it is played."""
        for each in spots:
            index = _INDICES.get(each.id, self.chosen)
            if index != self.chosen and each.rect.has(pointer):
                self._choose(index)

    def step(self, hand: tuple[Card, ...], by: int) -> None:
        self._choose((self.chosen + by) % len(hand))

    def draw(self, page: Page, hand: tuple[Card, ...], room: Rect) -> None:
        if self._dealt_at is None:
            self._dealt_at = page.now
        page.cue("hand", Sound.DEAL)
        large, small, _ = vbox(room, FILL, _HAND_HEIGHT, 0, gap=theme.SPACE)
        shape_card(page, hand[self.chosen], large.inset(theme.GAP, 0))
        cells = [
            vbox(cell, FILL, theme.GAP, gap=0)[0] for cell in grid(small, _ACROSS, 2, theme.SPACE)
        ]
        for index, (card, cell) in enumerate(zip(hand, cells, strict=False)):
            spot(page, f"card-{index + 1}", cell, partial(self._pick, index))
            if index == self.chosen:
                page.add(Box(cell.inset(-5), theme.GOLD, 14))
            with dealt_in(page, cell, self._dealt_at + 0.04 * index, 0.25, below=320, tilt=20):
                small_card(page, card, cell)
                if not page.device.is_pad:
                    _draw_key(page, cell, str(index + 1))

    def _pick(self, index: int) -> None:
        self.chosen, self.was_picked = index, True
        self._play()

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._speaker.play(Sound.TURN)


def _draw_key(page: Page, cell: Rect, key: str) -> None:
    """Hang a card's key on its lower edge, far from its value."""
    cap = Rect.around((cell.centre[0], cell.bottom + 2), key_width(page, key), theme.WIDE)
    page.add(Box(cap, theme.NIGHT, 7))
    keycap(page, key, cap.at(0, 0.5), theme.CREAM)
