"""An architect's hand of cards, to choose one from."""

from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.desktop.sound import Speaker
from brickparty3d.play.widgets.shape_card import shape_card, small_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, spot

_ACROSS = 4
_STEPS = {
    Control.LEFT: -1,
    Control.RIGHT: 1,
    Control.CARD_LEFT: -1,
    Control.CARD_RIGHT: 1,
    Control.UP: -_ACROSS,
    Control.DOWN: _ACROSS,
}


class CardChoice:
    def __init__(self, speaker: Speaker, play: Callable[[int], object]) -> None:
        self._speaker, self._play = speaker, play
        self.chosen = 0
        self._dealt_at: float | None = None

    def handle(self, event: Event, hand: tuple[Card, ...]) -> bool:
        if (control := control_of(event)) in _STEPS:
            self.step(hand, _STEPS[control])
            return True
        return False

    def step(self, hand: tuple[Card, ...], by: int) -> None:
        self._choose((self.chosen + by) % len(hand))

    def draw(self, page: Page, hand: tuple[Card, ...], room: Rect) -> None:
        if self._dealt_at is None:
            self._dealt_at = page.now
            self._speaker.play(Sound.DEAL)
        shape_card(page, hand[self.chosen], room.band(0, room.h - 290).inset(10, 0))
        rows = room.band(room.h - 276, 196).rows(2, 10)
        cells = [cell for row in rows for cell in row.columns(_ACROSS, 10)]
        for index, (card, cell) in enumerate(zip(hand, cells, strict=False)):
            spot(page, f"card-{index + 1}", cell, partial(self._choose, index))
            if index == self.chosen:
                page.add(Box(cell.inset(-5), theme.GOLD, 14))
            to_go = 1 - ease_out(page.progress(self._dealt_at + 0.04 * index, 0.25))
            x, y = cell.centre
            with page.placed(Placing((x, y), (x, y + 320 * to_go), 20 * to_go)):
                small_card(page, card, cell)
        play = partial(self._play, self.chosen)
        button(
            page,
            "play-this-card",
            "Play this card",
            room.band(room.h - 62, 62),
            play,
            Control.DONE,
            primary=True,
        )

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._speaker.play(Sound.TURN)
