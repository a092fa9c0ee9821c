"""A deck, shown by a few of its shapes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.paints import plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_COLOURS = (Colour.RED, Colour.BLUE, Colour.GREEN)


def deck_picture(page: Page, rect: Rect, samples: Sequence[DeckEntry], turn: int = 0) -> None:
    """Draw sample shapes in a row. `turn` picks the first colour, so that neighbours differ."""
    shapes = [entry.cubes for entry in samples if len(entry.cubes) <= MOST_CUBES]
    if not shapes:
        high = min(rect.h * 0.8, 76)
        page.add(Box(Rect.around(rect.centre, high * 0.75, high), theme.RULED, 6, outline=2))
        return
    turn %= len(_COLOURS)
    colours = cycle(_COLOURS[turn:] + _COLOURS[:turn])
    for cubes, cell, colour in zip(shapes, rect.columns(len(shapes), 6), colours, strict=False):
        page.add(Model(_shot(cubes, colour, cell.w, cell.h), cell.centre))


@lru_cache(maxsize=64)
def _shot(cubes: Cubes, colour: Colour, w: float, h: float) -> Shot:
    camera = Camera((0, 0, 0), 20, 22).framing(cubes, w, h, most=22)
    return Shot(camera, (plastic(colour, cubes),), cubes)
