"""Sorts the gallery's cards onto shelves by what they show, and draws a tile for each shelf."""

from collections.abc import Callable, Container, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.scene.alive import painted_pieces
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shot, Tint
from brickparty3d.scene.paints import blend, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import panel

_ACROSS, _DOWN, _CAPTION = 4, 2, 64
_APART_SECONDS = 0.03  # The pictures appear one by one, so that no frame renders them all.


class Shelf(NamedTuple):
    """Holds the cards of some families. The one named as its `cover` is pictured on it."""

    id: str
    title: Phrase
    families: str
    cover: str
    tint: Tint

    def holds(self, card: DeckCard) -> bool:
        return card.look.family in self.families.split()


SHELVES = (
    Shelf("animals", Phrase("Animals"), "animals", "Giraffe", tint(0x9FD98A)),
    Shelf("creatures", Phrase("Creatures"), "creatures people", "Robot", tint(0x8ED3E8)),
    Shelf("vehicles", Phrase("Vehicles"), "vehicles", "Locomotive", tint(0xFFD978)),
    Shelf("buildings", Phrase("Buildings"), "buildings", "Cottage", tint(0xA9C8FF)),
    Shelf("castles", Phrase("Castles"), "towers battlements courtyards arenas", "Lighthouse",
          tint(0xCDB6F2)),
    Shelf("things", Phrase("Things"), "things furniture seats plants", "Cake", tint(0x8FDCC6)),
    Shelf("letters", Phrase("Letters"), "letters numbers", "Letter R", tint(0xFFB9C6)),
    Shelf("patterns", Phrase("Patterns"), "steps peaks pyramids valleys combs corners crosses",
          "Stairs", tint(0xFFC59B)),
)  # fmt: skip


def draw_shelves(
    page: Page,
    room: Rect,
    cards: Sequence[DeckCard],
    solved: Container[Cubes],
    choose: Callable[[Shelf], object],
    since: float,
) -> None:
    cells = grid(room, _ACROSS, _DOWN, theme.SPACE)
    for n, (shelf, cell) in enumerate(zip(SHELVES, cells, strict=True)):
        own = list(filter(shelf.holds, cards))
        lit = spot(page, f"shelf:{shelf.id}", cell, partial(choose, shelf))
        panel(page, cell, theme.GOLD if lit else theme.CREAM)
        picture, caption = vbox(cell.inset(theme.TIGHT), FILL, _CAPTION, gap=0)
        page.add(Box(picture, blend(shelf.tint, theme.WHITE, 0.5), 13, fade_to=shelf.tint))
        if own and page.progress(since + n * _APART_SECONDS, 0):
            cover = next((card for card in own if card.name == shelf.cover), own[0])
            page.add(Model(_cover(cover, picture.w, picture.h), picture.centre))
        done = sum(card.cubes in solved for card in own)
        count = tr("{done} of {total}", done=done, total=len(own))
        title = Label(tr(shelf.title), theme.LEAD)
        labels(page, caption, title, Label(count, theme.SMALL, theme.SOFT_INK), gap=0)


@lru_cache(maxsize=len(SHELVES))
def _cover(card: DeckCard, width: float, height: float) -> Shot:
    camera = Camera((0, 0, 0), 24, 18).framing(card.cubes, width * 0.8, height * 0.8, most=44)
    return Shot(camera, painted_pieces(card.cubes, card.look), card.cubes)
