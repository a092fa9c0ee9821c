"""The pictures on the three ways into a sprint."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from random import Random

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.card import Card
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.paints import PAPER, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page

_COLOURS = list(Colour)


def week_of_bricks(page: Page, rect: Rect, days: Sequence[tuple[date, bool]]) -> None:
    """Draw a brick for each day up to today, which is coloured if that day's sprint was run."""
    for n, ((day, ran), cell) in enumerate(zip(days, rect.columns(len(days)), strict=True)):
        today = n == len(days) - 1
        cubes = upright(Shape.DOT) if not (ran or today) else ((0, 0, 0), (0, 1, 0))
        piece = plastic(_COLOURS[day.toordinal() % 4], cubes)
        if not ran:
            piece = (
                Piece(cubes, piece.tint, Material.GHOST)
                if today
                else Piece(cubes, PAPER, Material.PAPER)
            )
        shot = Shot(Camera((0.5, 0, 0.5), 18, 22, 31, 60), (piece,))
        page.add(
            Model(shot, (cell.centre[0], cell.bottom - 40), opacity=1 if ran or today else 0.5)
        )
        label = aligned(cell, height=theme.WIDE, down=1)
        if today:
            page.add(Box(label.inset(2, 0), theme.ARCHITECT, 9))
        ink = theme.CREAM if today else theme.SOFT_INK
        page.text(formats.weekday(day, short=True), label, theme.TINY, ink, bold=True)


def fan(page: Page, rect: Rect, deck: str) -> None:
    """Draw three of a deck's cards, spread like a fan."""
    for card, side in zip(_samples(deck if deck in BUILT_IN else MIXED), (-1, 1, 0), strict=True):
        x, y = rect.centre
        with page.placed(Transform2D((x, y), (x + 92 * side, y + 8 * abs(side) - 6), 9 * side)):
            small_card(page, card, Rect.around((x, y), 96, 106))


@cache
def _samples(deck: str) -> list[Card]:
    supply, chance = load_supply(deck), Random(2)
    return [card for value in (5, 6, 7) for card in supply.draw(value, 1, chance)]
