"""Draws the page on which a deck's cards turn up one by one while they are being worked on."""

from collections.abc import Sequence

from brickparty3d.cards.deck import DeckEntry
from brickparty3d.play.decks.deck_picture import deck_picture
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import PLASTICS, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.playroom import CLAY
from brickparty3d.ui.widgets.surfaces import panel

_SHOWN = 4
_WIDTH, _CARD_HEIGHT = 900, 270
_BRICKS, _BRICK_HEIGHT = 36, 28  # of the progress bar


def draw_deck_progress(
    page: Page, title: str, line: str, samples: Sequence[DeckEntry], share: float, words: str
) -> None:
    """Draw the last few samples over a bar that is filled up to a share, with words under it."""
    body = menu(page, title, line, _WIDTH, wall=CLAY)
    heights = _CARD_HEIGHT, theme.EDGE, _BRICK_HEIGHT, _BRICK_HEIGHT
    cards, _, bar, count = vbox(body, *heights, gap=theme.MARGIN, align=0.4)
    cells = cards.columns(_SHOWN, theme.EDGE)
    for cell in cells[len(samples) :]:
        card_back(page, cell)
    for i, entry in list(enumerate(samples))[-_SHOWN:]:
        cell = cells[i % _SHOWN]
        panel(page, cell)
        picture, name = vbox(cell.inset(theme.MARGIN), FILL, theme.SMALL_CONTROL)
        deck_picture(page, picture, [entry])
        page.text(tr_name(entry.name), name, bold=True)
    _draw_bar(page, bar, int(share * _BRICKS))
    page.text(words, count, theme.LEAD, theme.CREAM, bold=True)


def _draw_bar(page: Page, bar: Rect, laid: int) -> None:
    """Draw a row of bricks, of which the first `laid` are coloured."""
    paints = list(PLASTICS.values())
    for i, brick in enumerate(bar.columns(_BRICKS, 3)):
        paint = paints[i % len(paints)] if i < laid else faded(theme.WHITE, 0.14)
        page.add(Box(brick, paint, 4))
        if i < laid:
            page.add(Box(brick.inset(5, 0).band(-5, 7), paint, 2))
