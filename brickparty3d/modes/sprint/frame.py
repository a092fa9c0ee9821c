"""The frame that stays put through a sprint: card on the left, table in the middle, splits."""

from typing import NamedTuple

from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import badge, dusk

_SPLITS, _BAR = 232, 84


class Board(NamedTuple):
    head: Rect
    card: Rect
    others: Rect
    buttons: Rect
    bar: Rect
    table: Rect
    splits: Rect


def board(page: Page, view: SprintView) -> Board:
    """Draws the backdrop and the round, and says where the rest goes."""
    whole = page.rect
    side = round(min(360, max(308, whole.w * 0.265)))
    left = Rect(0, 0, side, whole.h).inset(16)
    middle = Rect(side, 0, whole.w - side - _SPLITS, whole.h)
    card = left.band(56, min(left.w * 1.45, left.h - 280))
    others = Rect(left.x, card.bottom + 16, left.w, 142)
    places = Board(
        head=Rect(left.x + 48, left.y, left.w - 48, 40),
        card=card,
        others=others,
        buttons=left.band(left.h - 54, 54),
        bar=middle.band(0, _BAR),
        table=middle.band(_BAR, whole.h - _BAR),
        splits=Rect(middle.right, 0, _SPLITS, whole.h).inset(10, 16),
    )
    dusk(page, whole)
    title = f"Round {view.round + 1} of {ROUNDS}"
    page.text(title, places.head.inset(4, 0), theme.BODY, theme.CREAM, True, 0)
    if view.bonus:
        centre = places.head.right - 21, places.head.centre[1]
        badge(page, f"+{view.bonus}", centre, 42, theme.GOLD, theme.INK)
    return places


def others(page: Page, rect: Rect, view: SprintView, ghost: Ghost | None, seconds: float) -> None:
    """Whoever is raced: the rivals, the ghost, or only the clock. `seconds` is into the build."""
    if not view.setup.solo:
        for seat, cell in enumerate(rect.columns(len(view.tables) - 1, 6), start=1):
            _rival(page, cell, view, seat)
    elif ghost:
        time = ghost.view.legs[view.round].finishes[0].time
        done = time is not None and seconds >= time
        title = f"Your ghost: done in {formats.tenths(time)}" if time and done else "Your ghost"
        table = TableView(ghost.structure(view.round, seconds))
        small_table(page, rect, title, table, urgent=done, pale=True)
    else:
        _stakes(page, rect, view)


def _rival(page: Page, cell: Rect, view: SprintView, seat: int) -> None:
    done = view.done_at[seat] is not None
    seams = view.setup.shows_seams or not view.tables[0].open
    name, table = view.setup.seats[seat].name, view.tables[seat]
    small_table(page, cell.band(0, cell.h - 24), name, table, urgent=done, seams=seams)
    words, ink = f"{view.totals[seat]} points", theme.MIST
    if len(view.legs) > view.round:
        won = view.legs[-1].finishes[seat].points
        words = f"{view.totals[seat]} (+{won})"
    elif done:
        words, ink = "Done!", theme.GOLD
    page.text(words, cell.band(cell.h - 22, 22), theme.SMALL, ink, bold=True)


def _stakes(page: Page, rect: Rect, view: SprintView) -> None:
    page.add(Box(rect, faded(theme.WHITE, 0.11), 14))
    value, bonus = (view.card.value, view.bonus) if view.card else (None, None)
    stakes = (
        ("Before par", f"{value} + {bonus}" if value else "Card + bonus", theme.GOLD),
        (f"Within {view.setup.sand_seconds} s more", str(value or "Card"), theme.CREAM),
        ("Any later", "0", theme.MIST),
    )
    for (when, points, ink), row in zip(stakes, rect.inset(18, 12).rows(3), strict=True):
        worth = min(page.measure(points, theme.BODY, True) + 1, row.w * 0.54)
        page.text(when, row._replace(w=row.w - worth - theme.GAP), theme.SMALL, ink, True, 0)
        page.text(points, Rect(row.right - worth, row.y, worth, row.h), theme.BODY, ink, True, 1)
