"""The card in the making, with what the game makes of it."""

from msgspec.structs import replace

from brickparty3d.modes.workshop.card_checker import Judge
from brickparty3d.play.widgets.shape_card import blank_card, shape_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc


def verdict_card(page: Page, rect: Rect, judge: Judge, name: str, mend: Act | None) -> None:
    face, facts = rect.band(0, rect.h - 66), rect.band(rect.h - 56, 56)
    if card := judge.card:
        shape_card(page, replace(card, name=name), face)
        _facts(page, facts, str(card.value), card.grade.title(), _ways(judge))
        return
    room = blank_card(page, face).inset(20, 14)
    if not judge.obstacle:
        words = "Thinking…" if judge.cubes else "Build any shape, and it becomes a card"
        page.text(words, room, theme.LEAD, theme.SOFT_INK, True)
        _facts(page, facts, "–", "–", "–")
        return
    disc(page, room.at(0.5, 0.2), 56, theme.BAD)
    icons.cross(Sketch(page, room.at(0.5, 0.2), 48, theme.CREAM))
    page.text("Cannot be built", room.band(room.h * 0.38, 34), theme.LEAD, theme.BAD, True)
    page.text(judge.obstacle, room.band(room.h * 0.38 + 38, room.h * 0.62 - 38), theme.BODY)
    label = f"Mend it: {judge.mend.in_words}" if judge.mend else "Looking for a mend…"
    button(page, "mend-it", label, facts, mend, primary=True)


def _ways(judge: Judge) -> str:
    if judge.ways is None:
        return "Counting…"
    return f"{'' if judge.ways.exact else 'at least '}{judge.ways.number:,}"


def _facts(page: Page, rect: Rect, value: str, grade: str, ways: str) -> None:
    narrow, wide = rect.columns(2, 6)
    cells = (*narrow.columns(2, 6), wide)
    facts = {"Value": value, "Grade": grade, "Ways to build it": ways}
    for (title, fact), cell in zip(facts.items(), cells, strict=True):
        page.add(Box(cell, faded(theme.WHITE, 0.11), 10))
        page.text(title, cell.band(5, 20), theme.TINY, theme.MIST, True)
        page.text(fact, cell.inset(5, 0).band(26, 24), theme.BODY, theme.CREAM, True)
