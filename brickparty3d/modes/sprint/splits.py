"""Draws the table of each round's time against par and against the best on that card."""

from brickparty3d.modes.sprint.history import SprintHistory
from brickparty3d.protocol.sprint_view import Leg, SprintView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import ink_on, panel

_ROWS_HEIGHT, _TOTALS_HEIGHT, _CHIP_WIDTH, _CHIP_HEIGHT = 520, 150, 70, 26


def draw_splits(page: Page, rect: Rect, view: SprintView, history: SprintHistory) -> None:
    table, totals = vbox(rect, FILL, _TOTALS_HEIGHT, gap=theme.SPACE)
    head, body = vbox(table, theme.CONTROL - theme.TIGHT, Fill(most=_ROWS_HEIGHT), gap=0)
    _write(page, _cells(head)[1:], tr("Time"), tr("Par"), tr("Best"))
    rows = body.rows(view.setup.rounds, theme.TIGHT)
    for number, (row, best) in enumerate(zip(rows, history.bests, strict=True)):
        current = number == view.round
        cells = _cells(row)
        page.add(Box(row, faded(theme.NIGHT, 0.9 if current else 0.45), 10))
        if current:
            page.add(Box(row, theme.GOLD, 10, outline=2))
        _write(page, cells, str(number + 1), ink=theme.GOLD if current else theme.MIST)
        if number < len(view.legs):
            _draw_leg(page, row, view.legs[number], best)
        elif current and view.par:
            to_beat = formats.round_tenths(view.par), formats.tenths(best) if best else "–"
            _write(page, cells[2:], *to_beat, ink=theme.CREAM)
    _draw_totals(page, totals, view, history.ghost)


def behind_par(view: SprintView) -> float:
    """Return the seconds by which the rounds so far took longer than par."""
    return view.seconds(0) - sum(leg.par for leg in view.legs)


def behind_ghost(view: SprintView, ghost: Ghost) -> float:
    """Return the seconds by which the rounds so far took longer than the ghost's."""
    legs = ghost.view.legs[: len(view.legs)]
    return view.seconds(0) - sum(leg.finishes[0].seconds for leg in legs)


def split_chip(page: Page, cell: Rect, behind: float, ahead: Tint = theme.GOOD) -> None:
    """Draw a difference in time, in red if it is behind."""
    rect = aligned(cell.inset(2, 0), height=_CHIP_HEIGHT)
    tint = ahead if behind < 0 else theme.BAD
    page.add(Box(rect, tint, 8))
    page.text(formats.signed_time(behind), rect.inset(3), theme.TINY, ink_on(tint), bold=True)


def diamond(pen: Sketch) -> None:
    """Draw the mark of a personal best."""
    pen.with_ink(theme.INK).part(0, 0, angle=45).box(0, 0, 74, 74, 12)
    pen.part(0, 0, angle=45).box(0, 0, 54, 54, 6)


def _cells(row: Rect) -> list[Rect]:
    """Return the places of a row's number, time, par and best."""
    return hbox(row.inset(theme.TIGHT, 0), theme.WIDE, FILL, FILL, FILL, gap=0)


def _write(page: Page, cells: list[Rect], *texts: str, ink: Tint = theme.MIST) -> None:
    for text, cell in zip(texts, cells, strict=False):
        page.text(text, cell, theme.TINY, ink, bold=True)


def _draw_leg(page: Page, row: Rect, leg: Leg, best: float | None) -> None:
    finish = leg.finishes[0]
    _, time, par, record = _cells(row)
    if finish.time is None:
        words = tr("Gave up") if finish.gave_up else tr("Missed")
        words = tr("No time") if finish.card_points else words
        room = row.inset(theme.WIDE + theme.SPACE, 0)
        page.text(words, room, theme.TINY, theme.MIST, bold=True, align=0)
        return
    _write(page, [time], formats.tenths(finish.time), ink=theme.CREAM)
    split_chip(page, par, finish.time - leg.par)
    if best is None:
        _write(page, [record], tr("New"))
    else:
        split_chip(page, record, finish.time - best, theme.GOLD)


def _draw_totals(page: Page, rect: Rect, view: SprintView, ghost: Ghost | None) -> None:
    panel(page, rect)
    splits = [(tr("Against par"), behind_par(view))] if view.legs else []
    if ghost and view.legs:
        splits.append((tr("Against ghost"), behind_ghost(view, ghost)))
    top, *rows = vbox(rect.inset(theme.SPACE), FILL, *[theme.SMALL_CONTROL] * len(splits), gap=0)
    points = Label(str(view.totals[0]), theme.HUGE)
    label_row(page, top, Label(tr("Points"), ink=theme.SOFT_INK), points)
    for (words, behind), row in zip(splits, rows, strict=True):
        name, chip = hbox(row, FILL, _CHIP_WIDTH, gap=0)
        page.text(words, name, theme.TINY, theme.SOFT_INK, bold=True, align=0)
        split_chip(page, chip, behind)
