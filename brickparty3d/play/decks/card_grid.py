"""Shows cards with their pictures and medals, a page at a time, and frames their screens."""

from collections.abc import Callable, Mapping
from functools import partial

from brickparty3d.bricks.card import Grade
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.play.describing_par import describing_medals_won
from brickparty3d.play.widgets.medals import MEDALS, medals_won
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import blend, faded, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import CardProgress
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.playroom import CLAY, TEAL, brick_wall
from brickparty3d.ui.widgets.surfaces import bare_table, panel

_LARGEST_FRAME, _SIDE_WIDTH = (1400, 824), 250
_NAME_HEIGHT, _VALUE_BADGE, _SMALL_MEDAL = 32, 26, 20
_MAT, _MAT_SQUARE = tint(0x1D5C46), 40
_GRADES = {Grade.EASY: Phrase("easy"), Grade.MEDIUM: Phrase("medium"), Grade.HARD: Phrase("hard")}


def gallery_frame(page: Page, title: str, on_table: bool = False) -> tuple[Rect, Rect, Rect]:
    """Draw the backdrop and the title. Return the room beside the title, the side and the body.

    The side and the body hang on the wall, or lie `on_table`, the body on a cutting mat.
    """
    room = aligned(page.rect.inset(theme.EDGE), *_LARGEST_FRAME)
    top, below = vbox(room, theme.CONTROL, FILL, gap=theme.MARGIN)
    side, body = hbox(below, _SIDE_WIDTH, FILL, gap=theme.WIDE)
    if on_table:
        wall, table = vbox(page.rect, round(top.bottom + theme.GAP), FILL, gap=0)
        wood, mat = hbox(table, round(side.right + theme.SPACE), FILL, gap=0)
        brick_wall(page, wall, CLAY)
        bare_table(page, wood)
        _cutting_mat(page, mat)
    else:
        brick_wall(page, page.rect, TEAL)
    width = page.measure(title, theme.TITLE, True) + 1
    _, heading, corner = hbox(top, _SIDE_WIDTH, width, FILL, gap=theme.WIDE)
    page.text(title, heading, theme.TITLE, theme.CREAM, bold=True, align=0)
    return corner, side, body


@cached_drawing
def _cutting_mat(page: Page, rect: Rect) -> None:
    page.add(Box(rect, blend(_MAT, theme.SHADE, 0.2), fade_to=_MAT))
    ink = blend(_MAT, theme.WHITE, 0.1)
    for strip in rect.columns(round(rect.w / _MAT_SQUARE)):
        page.add(Box(strip._replace(w=1), ink))
    for strip in rect.rows(round(rect.h / _MAT_SQUARE)):
        page.add(Box(strip._replace(h=1), ink))


class CardGrid(PagedGrid[DeckCard]):
    """Pages through cards. Its screen sets `items`, and gives `reveal` a way to solve each."""

    def __init__(self, choose: Callable[[DeckCard], object], painted: bool = False) -> None:
        """Unless all are `painted`, only a card that has won a medal is."""
        super().__init__("cards", across=5, down=3)
        self._choose, self._painted = choose, painted
        self.chosen: DeckCard | None = None
        self.marks: Mapping[Cubes, CardProgress] = {}
        # If set, the tiles show each card's shortest description in place of its marks.
        self.fewest_words: Mapping[Cubes, int] | None = None

    def draw_cards(self, page: Page, rect: Rect, empty: str = "") -> None:
        room, bar = vbox(rect, FILL, PAGER_HEIGHT, gap=theme.SPACE)
        self.draw(page, room, self._draw_tile, empty)
        count = trn("{n:,} card", "{n:,} cards", len(self.items))
        page.text(count, bar, theme.SMALL, theme.MIST, bold=True, align=0)
        self.draw_pager(page, bar, even_for_one=True)

    def _draw_tile(self, page: Page, rect: Rect, card: DeckCard, number: int) -> None:
        lit = spot(page, f"card-{number}", rect, partial(self._choose, card), radius=12)
        if card is self.chosen:
            page.add(Box(rect.inset(-5), theme.GOLD, 17, outline=4))
        if card not in self.revealed:
            page.add(Box(rect, faded(theme.WHITE, 0.1), 12))
            return
        panel(page, rect, theme.GOLD if lit else theme.SAND, 12, lift=3)
        face, name = vbox(rect.inset(theme.TIGHT, 2), FILL, _NAME_HEIGHT, gap=0)
        page.text(tr_name(card.name), name.inset(theme.TIGHT, 0), theme.SMALL, bold=True)
        face = aligned(face, height=face.h - 2, down=1)
        if not card.card:
            page.text(tr("Cannot be built"), face.inset(theme.SPACE), theme.SMALL, theme.SOFT_INK)
            return
        won = medals_won(self.marks.get(card.cubes))
        if self.fewest_words is not None:
            words = self.fewest_words.get(card.cubes)
            won = describing_medals_won(card.cubes, words)
            if words is not None:
                face, foot = vbox(face, FILL, _SMALL_MEDAL, gap=0)
                page.text(
                    trn("{n} word", "{n} words", words), foot, theme.TINY, theme.ARCHITECT, True
                )
        small_card(page, card.card, face, painted=self._painted or any(won))
        head = aligned(face.inset(theme.GAP - 1), height=_SMALL_MEDAL, down=0)
        medals = [_SMALL_MEDAL] * len(MEDALS) if any(won) else []
        _, grade, *places = hbox(head, _VALUE_BADGE, FILL, *medals, gap=1)
        page.text(tr(_GRADES[card.card.grade]), grade, theme.TINY, theme.SOFT_INK, align=0)
        for medal, place, is_won in zip(MEDALS, places, won, strict=False):
            medal.draw(page, place.centre, _SMALL_MEDAL, is_won)
