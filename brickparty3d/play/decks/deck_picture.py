"""Shows a deck by a few of its shapes."""

from collections.abc import Sequence
from functools import lru_cache

from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.scene.alive import painted_pieces
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_FAN_DEGREES = 11


def deck_picture(page: Page, rect: Rect, samples: Sequence[DeckEntry]) -> None:
    """Draw sample shapes in a row, each in its paint."""
    shown = [entry for entry in samples if len(entry.cubes) <= MOST_CUBES]
    if not shown:
        high = min(rect.h * 0.8, 76)
        page.add(Box(Rect.around(rect.centre, high * 0.75, high), theme.RULED, 6, outline=2))
        return
    for entry, cell in zip(shown, rect.columns(len(shown), 6), strict=True):
        page.add(Model(_shot(entry, cell.w, cell.h), cell.centre))


def deck_fan(page: Page, rect: Rect, samples: Sequence[DeckEntry]) -> None:
    """Draw samples on cards that are spread like a fan, with the middle one on top."""
    x, y = rect.centre
    high = min(rect.h * 0.88, rect.w * 0.7)
    card, middle = Rect.around((x, y), high * 0.74, high), (len(samples) - 1) / 2
    step = min(card.w, (rect.w - card.w * 1.2) / max(1, 2 * middle))
    for n in sorted(range(max(1, len(samples))), key=lambda n: -abs(n - middle)):
        out = n - max(0, middle)
        tilt = _FAN_DEGREES * out / max(1, middle)
        with page.placed(Transform2D((x, y), (x + out * step, y + abs(tilt) * 0.7), tilt)):
            deck_picture(page, blank_card(page, card).inset(theme.GAP), samples[n : n + 1])


@lru_cache(maxsize=64)
def _shot(entry: DeckEntry, w: float, h: float) -> Shot:
    camera = Camera((0, 0, 0), 20, 22).framing(entry.cubes, w, h, most=26)
    return Shot(camera, painted_pieces(entry.cubes, entry.look), entry.cubes)
