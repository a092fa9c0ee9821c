"""Draws the two players, each with the lines that win for them, and the list of moves."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from brickparty3d.bricks.brix.lines import (
    IN_A_ROW,
    MARKS,
    Mark,
    Player,
    Variant,
    line_in_words,
    marks_on,
)
from brickparty3d.bricks.brix.moves import Move, Relocation, column_letter
from brickparty3d.bricks.brix.position import Position
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.protocol.brix import BrixView
from brickparty3d.scene.brix.looks import BLUE, O_INK, ORANGE, X_INK
from brickparty3d.scene.brix.orientation import placement_of
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import blend, faded, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button, spot
from brickparty3d.ui.widgets.sketch import Drawing, Sketch, sketched
from brickparty3d.ui.widgets.surfaces import faint_panel, panel, pill

WIDTH = 320
_PLAYERS_HEIGHT, _NAME_HEIGHT, _LINE_HEIGHT = 204, 28, 20
_ROW, _ARROW_WIDTH, _NUMBER_WIDTH, _BRICK_WIDTH = 30, 36, 23, 36
_FIGURE_WIDTH, _TAG_HEIGHT = 66, 22
_ANY_COLOUR = tint(0x9A90A6)

Look = Callable[[int], object] | None


def draw_sidebar(
    page: Page,
    room: Rect,
    view: BrixView,
    shown: Position,
    look: Look,
    named: int = 0,
    characters: Sequence[str] = (),
) -> None:
    """Draw a game as it was at `shown`. With `look`, the player can ask for another move.

    The move with the number `named` is highlighted, or else the last one that is shown.
    """
    players, moves = vbox(room, _PLAYERS_HEIGHT, FILL, gap=theme.SPACE)
    for player, card in zip(Player, players.rows(2, 10), strict=True):
        figure = characters[view.setup.seat_of(player)] if characters else ""
        _draw_player(page, card, view.setup.name_of(player), player, shown, figure)
    _draw_moves(page, moves, view.position.moves, named or len(shown.moves), look)


def own_lines(page: Page, rect: Rect, variant: Variant, player: Player, align: float = 0) -> None:
    """Draw four in a row of each mark that wins for a player, along a strip."""
    marks = MARKS[variant][player]
    between = page.measure(tr("or"), theme.TINY, True) + theme.EDGE
    row = Fill(most=IN_A_ROW * rect.h)
    strips = hbox(rect, *(row, between, row)[: 2 * len(marks) - 1], gap=0, align=align)
    if len(marks) > 1:
        page.text(tr("or"), strips[1], theme.TINY, bold=True)
    for mark, strip in zip(marks, strips[::2], strict=True):
        for cell in strip.columns(IN_A_ROW):
            page.add(*sketched(_cube(mark), cell.centre, cell.w, theme.INK))


def _draw_player(
    page: Page, card: Rect, name: str, player: Player, shown: Position, figure: str
) -> None:
    lit = player is (shown.outcome.winner if shown.outcome else shown.mover)
    panel(page, card, theme.GOLD if lit else theme.CREAM)
    if lit:
        page.add(Box(card.inset(5), theme.CREAM, 12))
    inside = card.inset(theme.MARGIN, theme.GAP)
    if figure:
        place, inside = hbox(card.inset(theme.GAP), _FIGURE_WIDTH, FILL, theme.TIGHT, gap=2)[:2]
        draw_character(page, place, figure, _mood(player, shown))
    top, middle, foot = vbox(inside, _NAME_HEIGHT, _LINE_HEIGHT, _NAME_HEIGHT, gap=0)
    page.text(name, top, theme.BODY + 1, bold=True, align=0)
    goal = tr("Four {marks}", marks=line_in_words(shown.variant, player))
    page.text(goal, middle, theme.TINY, theme.SOFT_INK, bold=True, align=0)
    if lit:
        state = tr("Wins!") if shown.outcome else tr("To move")
        tag = card.inset(theme.MARGIN, 0).band(-_TAG_HEIGHT / 2 - 1, _TAG_HEIGHT)
        pill(page, state, tag, theme.GOLD, theme.INK, align=1, size=theme.TINY)
    own_lines(page, foot, shown.variant, player)


def _mood(player: Player, shown: Position) -> Mood:
    if not shown.outcome:
        return Mood.THINK if player is shown.mover else Mood.IDLE
    return {player: Mood.CHEER, player.other: Mood.GROAN, None: Mood.IDLE}[shown.outcome.winner]


def _draw_moves(page: Page, rect: Rect, moves: Sequence[Move], at: int, look: Look) -> None:
    """List as many moves as fit, two to a row, round the one that is on the table."""
    faint_panel(page, rect, radius=14)
    head, body = vbox(rect.inset(6), _ROW, FILL, gap=6)
    title, *arrows = hbox(head.inset(6, 0), FILL, _ARROW_WIDTH, _ARROW_WIDTH, gap=6)
    page.text(tr("Moves"), title, theme.SMALL, theme.MIST, bold=True, align=0)
    if look:
        for id, step, place in zip(("earlier", "later"), (-1, 1), arrows, strict=True):
            act = partial(look, at + step) if 0 <= at + step <= len(moves) else None
            icon_button(page, id, icons.turned(icons.chevron, flip=step), place, act)
    rows = int(body.h // _ROW)
    all_rows, row_on_table = (len(moves) + 1) // 2, (at - 1) // 2
    first = 2 * max(0, min(row_on_table - rows // 2, all_rows - rows))
    cells = grid(aligned(body, height=rows * _ROW, down=0), 2, rows, gap=0)
    for number, (move, cell) in enumerate(zip(moves[first:], cells, strict=False), first + 1):
        lit = look and spot(page, f"move-{number}", cell, partial(look, number), radius=8)
        if number == at or lit:
            page.add(Box(cell, faded(theme.DARK, 0.5 if number == at else 0.2), 8))
        _draw_move(page, cell.inset(0, 6), number, move)


def _draw_move(page: Page, cell: Rect, number: int, move: Move) -> None:
    """Name a move by the letters under the wall, beside a picture of its brick."""
    left, picture, right = hbox(cell, _NUMBER_WIDTH, _BRICK_WIDTH, FILL, gap=0)
    page.text(str(number), left, 11, theme.MIST, align=1)
    words = tr("Wall fell")
    if laid := placement_of(move):
        x, y = picture.centre
        dx, dy = (0, -6) if laid.upright else (6, 0)
        for side, face in ((-1, laid.face), (1, laid.face.opposite)):
            at = x + side * dx, y + side * dy
            page.add(*sketched(_cube(*marks_on(face)), at, 12, theme.INK))
        column = column_letter(laid.column)
        words = tr("At {column}", column=column)
        if isinstance(move, Relocation):
            words = tr("{taken} to {column}", taken=column_letter(move.taken[0]), column=column)
    page.text(words, right, theme.TINY, theme.CREAM, bold=True, align=0)


@cache
def _cube(*marks: Mark) -> Drawing:
    def draw(pen: Sketch) -> None:
        paint = ORANGE if Mark.ORANGE in marks else BLUE if Mark.BLUE in marks else _ANY_COLOUR
        pen.with_ink(paint).box(0, 0, 96, 96, 14)
        if Mark.BLUE in marks:
            stripes = pen.with_ink(blend(BLUE, theme.WHITE, 0.45))
            for start, end in (((-38, -38), (38, 38)), ((4, -38), (38, -4)), ((-38, 4), (-4, 38))):
                stripes.line(start, end, width=9)
        if Mark.X in marks:
            for x in (-22, 22):
                pen.with_ink(X_INK).line((x, -22), (-x, 22), width=17)
        elif Mark.O in marks:
            pen.with_ink(O_INK).dot(0, 0, 62, outline=16)

    return draw
