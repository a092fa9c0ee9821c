"""Draws the card in the making, with its value or the reason why it cannot be built."""

from msgspec.structs import replace

from brickparty3d.bricks.card import dealt_as
from brickparty3d.modes.workshop.card_checker import CardChecker
from brickparty3d.play.widgets.shape_card import blank_card, shape_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import grouped
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc

_FACTS_HEIGHT = _CROSS_SIZE = 56
_NOTE_HEIGHT = 22


def verdict_card(page: Page, rect: Rect, checker: CardChecker, name: str, mend: Act | None) -> None:
    """Draw the card and its value, grade and ways to build it, or else why it cannot be built."""
    face, foot = vbox(rect, FILL, _FACTS_HEIGHT)
    if card := checker.card:
        if (place := dealt_as(card.value)) != card.value:
            face, note = vbox(face, FILL, _NOTE_HEIGHT, gap=theme.TIGHT)
            words = tr(
                "Dealt in place of a {place}, and scores {value}", place=place, value=card.value
            )
            page.text(words, note, theme.TINY, theme.MIST, bold=True)
        shape_card(page, replace(card, name=name), face)
        _draw_facts(page, foot, str(card.value), card.grade.in_words, _ways(checker))
        return
    room = blank_card(page, face).inset(theme.EDGE, theme.SPACE)
    if not checker.obstacle:
        words = tr("Thinking…") if checker.cubes else tr("Build any shape, and it becomes a card")
        page.text(words, room, theme.LEAD, theme.SOFT_INK, bold=True)
        _draw_facts(page, foot, "–", "–", "–")
        return
    sign, title, reason = vbox(room, Fill(3), page.line_height(theme.LEAD), Fill(4))
    disc(page, sign.centre, _CROSS_SIZE, theme.BAD)
    icons.cross(Sketch(page, sign.centre, _CROSS_SIZE - theme.GAP, theme.CREAM))
    page.text(tr("Cannot be built"), title, theme.LEAD, theme.BAD, bold=True)
    page.text(checker.obstacle, reason)
    label = tr("Looking for a mend…")
    if checker.repair:
        label = tr("Mend it: {change}", change=checker.repair.in_words)
    button(page, "mend-it", label, foot, mend, primary=True)


def _ways(checker: CardChecker) -> str:
    if (ways := checker.ways) is None:
        return tr("Counting…")
    return grouped(ways.number) if ways.exact else tr("at least {count:,}", count=ways.number)


def _draw_facts(page: Page, rect: Rect, *facts: str) -> None:
    titles = tr("Value"), tr("Grade"), tr("Ways to build it")
    for title, fact, cell in zip(titles, facts, hbox(rect, FILL, FILL, Fill(2)), strict=True):
        page.add(Box(cell, faded(theme.WHITE, 0.11), 10))
        above, below = vbox(cell.inset(theme.TIGHT), Fill(5), Fill(6), gap=0)
        page.text(title, above, theme.TINY, theme.MIST, bold=True)
        page.text(fact, below, theme.BODY, theme.CREAM, bold=True)
