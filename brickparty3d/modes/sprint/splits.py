"""Each round's time against par and against the best on that card."""

from brickparty3d.modes.sprint.history import History
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import Leg, SprintView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import panel

_FOOT = 150


def splits(page: Page, rect: Rect, view: SprintView, history: History) -> None:
    for title, cell in zip(("Time", "Par", "Best"), _cells(rect.band(8, 24)), strict=True):
        page.text(title, cell, theme.TINY, theme.MIST, bold=True)
    rows = rect.band(38, min(520, rect.h - _FOOT - 50)).rows(ROUNDS, 4)
    for number, (row, best) in enumerate(zip(rows, history.bests, strict=True)):
        now = number == view.round
        page.add(Box(row, faded(theme.NIGHT, 0.9 if now else 0.45), 10))
        if now:
            page.add(Box(row, theme.GOLD, 10, outline=2))
        ink = theme.GOLD if now else theme.MIST
        page.text(str(number + 1), Rect(row.x + 4, row.y, 24, row.h), theme.TINY, ink, bold=True)
        if number < len(view.legs):
            _run(page, row, view.legs[number], best)
        elif now and view.par:
            _, par, own = _cells(row)
            page.text(formats.round_tenths(view.par), par, theme.TINY, theme.CREAM, bold=True)
            page.text(
                formats.tenths(best) if best else "–", own, theme.TINY, theme.CREAM, bold=True
            )
    _totals(page, rect.band(rect.h - _FOOT, _FOOT), view, history.ghost)


def behind_par(view: SprintView) -> float:
    return view.seconds(0) - sum(leg.par for leg in view.legs)


def behind_ghost(view: SprintView, ghost: Ghost) -> float:
    legs = ghost.view.legs[: len(view.legs)]
    return view.seconds(0) - sum(ghost.view.leg_seconds(leg, 0) for leg in legs)


def chip(page: Page, cell: Rect, behind: float, ahead: Tint = theme.GOOD) -> None:
    rect, tint = Rect.around(cell.centre, cell.w - 4, 26), ahead if behind < 0 else theme.BAD
    page.add(Box(rect, tint, 8))
    ink = theme.INK if tint == theme.GOLD else theme.CREAM
    page.text(formats.signed_time(behind), rect.inset(3), theme.TINY, ink, bold=True)


def _cells(row: Rect) -> list[Rect]:
    return Rect(row.x + 28, row.y, row.w - 32, row.h).columns(3)


def _run(page: Page, row: Rect, leg: Leg, best: float | None) -> None:
    finish, (own, par, record) = leg.finishes[0], _cells(row)
    if finish.time is None:
        words = "No time" if finish.card_points else "Gave up" if finish.gave_up else "Missed"
        page.text(words, row.inset(36, 0), theme.TINY, theme.MIST, True, 0)
        return
    page.text(formats.tenths(finish.time), own, theme.TINY, theme.CREAM, bold=True)
    chip(page, par, finish.time - leg.par)
    if best is None:
        page.text("New", record, theme.TINY, theme.MIST, bold=True)
    else:
        chip(page, record, finish.time - best, theme.GOLD)


def _totals(page: Page, rect: Rect, view: SprintView, ghost: Ghost | None) -> None:
    panel(page, rect)
    room = rect.inset(14, 10)
    gaps = [("Against par", behind_par(view))] if view.legs else []
    if ghost and view.legs:
        gaps.append(("Against ghost", behind_ghost(view, ghost)))
    top = room.band(0, room.h - 32 * len(gaps))
    page.text("Points", top, theme.BODY, theme.SOFT_INK, True, 0)
    page.text(str(view.totals[0]), top, theme.HUGE, theme.INK, True, 1)
    for n, (words, behind) in enumerate(gaps):
        line = room.band(top.h + 32 * n, 32)
        page.text(words, line, theme.TINY, theme.SOFT_INK, True, 0)
        chip(page, Rect(line.right - 68, line.y, 70, line.h), behind)
