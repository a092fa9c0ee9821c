"""The two players, each with the line that is theirs, and the move list."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import FatalPull, Move, Relocation
from brickparty3d.bricks.brix.position import Position
from brickparty3d.modes.brix.tokens import (
    line_in_words,
    move_in_words,
    own_lines,
    small_brick,
)
from brickparty3d.protocol.brix import BrixSetup
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button, spot
from brickparty3d.ui.widgets.surfaces import panel

WIDTH = 320
PLAYERS_HEIGHT = 204
_ROW = 30


def players(page: Page, rect: Rect, setup: BrixSetup, position: Position) -> None:
    outcome = position.outcome
    for player, card in zip(Player, rect.rows(2, 10), strict=True):
        lit = player is (outcome.winner if outcome else position.mover)
        panel(page, card, theme.GOLD if lit else theme.CREAM)
        if lit:
            page.add(Box(card.inset(5), theme.CREAM, 12))
        inner = card.inset(16, 8)
        page.text(setup.name_of(player), inner.band(0, 28), theme.BODY + 1, bold=True, align=0)
        words = f"Four {line_in_words(setup.variant, player)}"
        line = inner.band(26, 20)
        page.text(words, line._replace(w=line.w - 78), theme.TINY, theme.SOFT_INK, True, 0)
        if lit:
            state = Rect(line.right - 74, line.y, 74, line.h)
            page.text("Wins!" if outcome else "To move", state, theme.TINY, theme.BUILDER, True, 1)
        own_lines(page, inner.band(49, 28), setup.variant, player)


def move_list(
    page: Page,
    rect: Rect,
    moves: Sequence[Move],
    shown: int,
    look: Callable[[int], object] | None = None,
) -> None:
    """`shown` of the moves are on the table. With `look`, any other number can be asked for."""
    page.add(Box(rect, faded(theme.WHITE, 0.11), 14))
    head = rect.inset(12, 0).band(6, 30)
    page.text("Moves", head._replace(w=120), theme.SMALL, theme.MIST, True, 0)
    if look:
        for name, way, x in (("Earlier", -1, head.right - 78), ("Later", 1, head.right - 36)):
            act = partial(look, shown + way) if 0 <= shown + way <= len(moves) else None
            icon = icons.turned(icons.chevron, flip=way)
            icon_button(page, slug(name), icon, Rect(x, head.y, 36, head.h), act)
    rows, room = -(-len(moves) // 2), int((rect.h - 46) // _ROW)
    first = max(0, min(rows - room, (shown - 1) // 2 - room // 2))
    for index in range(2 * first, min(len(moves), 2 * (first + room))):
        cell = rect.inset(6, 0).band(42 + (index // 2 - first) * _ROW, _ROW).columns(2)[index % 2]
        lit = look and spot(page, f"move-{index + 1}", cell, partial(look, index + 1), radius=8)
        if index + 1 == shown or lit:
            page.add(Box(cell, faded(theme.DARK, 0.5 if index + 1 == shown else 0.2), 8))
        _draw_move(page, cell, index + 1, moves[index])


def _draw_move(page: Page, cell: Rect, number: int, move: Move) -> None:
    page.text(str(number), Rect(cell.x, cell.y + 6, 23, 18), 11, theme.MIST, align=1)
    if not isinstance(move, FatalPull):
        placement = move.placement if isinstance(move, Relocation) else move
        small_brick(page, (cell.x + 40, cell.centre[1]), 12, placement)
    words = Rect(cell.x + 59, cell.y + 6, cell.w - 60, 18)
    page.text(move_in_words(move), words, theme.TINY, theme.CREAM, True, 0)
