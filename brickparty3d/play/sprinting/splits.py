"""Draws the table of each round's stars, and its time against par and the best on that card."""

from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.sprinting.history import SprintHistory
from brickparty3d.play.sprinting.times import against_ghost, against_par, fate
from brickparty3d.play.widgets.stars import draw_stars, star_count
from brickparty3d.protocol.sprint_view import Leg, SprintView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.surfaces import ink_on, panel

_ROW_HEIGHT, _TOTALS_HEIGHT, _CHIP_HEIGHT = 68, 150, 24
_LEAST_FIGURE, _TALLEST_FIGURE = 90, 170


def draw_splits(
    page: Page, rect: Rect, view: SprintView, history: SprintHistory, mood: Mood | None
) -> None:
    """Draw the table and the totals, on which the player's character stands if there is room."""
    table, totals = vbox(rect, FILL, _TOTALS_HEIGHT, gap=theme.SPACE)
    rounds = view.setup.rounds
    head, body = vbox(table, theme.SMALL_CONTROL, Fill(most=_ROW_HEIGHT * rounds), gap=0, align=0)
    _write(page, _cells(head)[1:], tr("Time"), tr("Par"), tr("Best"))
    rows = body.rows(rounds, theme.TIGHT)
    for number, (row, best) in enumerate(zip(rows, history.bests, strict=True)):
        current = number == view.round
        page.add(Box(row, faded(theme.NIGHT, 0.9 if current else 0.45), 10))
        if current:
            page.add(Box(row, theme.GOLD, 10, outline=2))
        _write(page, _cells(row), str(number + 1), ink=theme.GOLD if current else theme.MIST)
        if number < len(view.legs):
            _draw_leg(page, row, view.legs[number], best)
        elif current and view.par:
            to_beat = formats.round_tenths(view.par), formats.tenths(best) if best else "–"
            _write(page, _cells(row)[2:], *to_beat, ink=theme.CREAM)
    _draw_totals(page, totals, view, history.ghost)
    spare = min(_TALLEST_FIGURE, totals.y - body.bottom)
    if mood and spare >= _LEAST_FIGURE:
        draw_character(page, totals.band(theme.GAP - spare, spare), view.setup.characters[0], mood)


def split_chip(page: Page, cell: Rect, behind: float, ahead: Tint = theme.GOOD) -> None:
    """Draw a difference in time, in red if it is behind."""
    rect = aligned(cell.inset(2, 0), height=_CHIP_HEIGHT)
    tint = ahead if behind < 0 else theme.BAD
    page.add(Box(rect, tint, 8))
    page.text(formats.signed_time(behind), rect.inset(3, 1), theme.TINY, ink_on(tint), bold=True)


def _cells(row: Rect) -> list[Rect]:
    """Return the places of a row's number, time, par and best."""
    return hbox(row.inset(theme.TIGHT, 0), theme.WIDE, FILL, FILL, FILL, gap=0)


def _write(page: Page, cells: list[Rect], *texts: str, ink: Tint = theme.MIST) -> None:
    for text, cell in zip(texts, cells, strict=False):
        page.text(text, cell, theme.TINY, ink, bold=True)


def _draw_leg(page: Page, row: Rect, leg: Leg, best: float | None) -> None:
    finish = leg.finishes[0]
    _, first, par, record = _cells(row)
    stars, time = first.inset(0, 2).rows(2)
    draw_stars(page, stars, finish.stars)
    _write(page, [time], formats.tenths(finish.seconds), ink=theme.CREAM)
    if not finish.card_points:
        _write(page, [par._replace(w=par.w + record.w)], fate(finish))
        return
    split_chip(page, par, finish.seconds - leg.par)
    if best is None:
        _write(page, [record], tr("New"))
    else:
        split_chip(page, record, finish.seconds - best, theme.GOLD)


def _draw_totals(page: Page, rect: Rect, view: SprintView, ghost: Ghost | None) -> None:
    panel(page, rect)
    facts = [(tr("Points"), str(view.totals[0]))]
    if view.legs:
        facts.append((tr("Against par"), against_par(view)))
    if ghost and view.legs:
        facts.append((tr("Against ghost"), against_ghost(view, ghost)))
    top, *rows = vbox(rect.inset(theme.SPACE), FILL, *[theme.WIDE] * len(facts), gap=0)
    name, count = hbox(top, FILL, Fill(2))
    page.text(tr("Stars"), name, tint=theme.SOFT_INK, bold=True, align=0)
    star_count(page, count, str(view.stars(0)), theme.TITLE + 6, theme.INK)
    for (words, figure), row in zip(facts, rows, strict=True):
        label_row(page, row, Label(words, theme.TINY, theme.SOFT_INK), Label(figure, theme.TINY))
