"""Draws sample cards of a built-in deck, spread like a fan."""

from collections import Counter
from functools import cache
from random import Random

from brickparty3d.bricks.card import Card
from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_CARD_SIZE, _FAN_DEGREES, _FAN_DROP = (92, 108), 16, 22


def draw_fan(
    page: Page,
    rect: Rect,
    deck: str,
    values: tuple[int, ...],
    seams: bool = False,
    size: tuple[float, float] = _CARD_SIZE,
) -> None:
    """Draw a card for each of these values."""
    x, y = rect.centre
    reach = (rect.w - size[0]) / 2 - theme.SPACE
    for n, card in enumerate(_samples(deck, values)):
        side = 2 * n / (len(values) - 1) - 1
        to = x + reach * side, y + _FAN_DROP * (side**2 - 0.5)
        with page.placed(Transform2D((x, y), to, _FAN_DEGREES * side)):
            small_card(page, card, Rect.around((x, y), *size), seams=seams)


@cache
def _samples(deck: str, values: tuple[int, ...]) -> list[Card]:
    if deck == MIXED:  # Both kinds must show, and the card on top is a solid.
        kinds = _samples("solids", values), _samples("walls", values)
        return [kinds[(len(values) - 1 - n) % 2][n] for n in range(len(values))]
    supply, chance = load_supply(deck), Random(2)
    return [card for each in Counter(values).items() for card in supply.draw(*each, chance)]
