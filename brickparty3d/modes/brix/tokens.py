"""Flat little cubes: whose line is whose, and the bricks in the move list."""

from functools import cache

from brickparty3d.bricks.brix.lines import IN_A_ROW, MARKS, Mark, Player, Variant, marks_on
from brickparty3d.bricks.brix.moves import FatalPull, Move, Placement, Relocation
from brickparty3d.scene.brix.looks import BLUE, O_INK, ORANGE, X_INK
from brickparty3d.scene.paints import blend, tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Drawing, Sketch, sketched

VARIANT_NAMES = {Variant.SYMBOLS: "Symbols", Variant.COLORS: "Colours", Variant.VERSUS: "Versus"}
_ANY_COLOUR = tint(0x9A90A6)


def line_in_words(variant: Variant, player: Player) -> str:
    return " or ".join(MARKS[variant][player])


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


def own_lines(page: Page, rect: Rect, variant: Variant, player: Player) -> None:
    """Four in a row of each thing that wins for a player, from the left of a strip."""
    marks = MARKS[variant][player]
    size = min(rect.h, rect.w / (IN_A_ROW * len(marks) + 1.3 * (len(marks) - 1)))
    x, y = rect.x, rect.centre[1]
    for i, mark in enumerate(marks):
        if i:
            page.text("or", Rect(x, y - 10, 1.3 * size, 20), theme.TINY, theme.INK, True)
            x += 1.3 * size
        for _ in range(IN_A_ROW):
            page.add(*sketched(_cube(mark), (x + size / 2, y), size, theme.INK))
            x += size


def small_brick(page: Page, centre: Point, size: float, placement: Placement) -> None:
    dx, dy = (0, -size / 2) if placement.upright else (size / 2, 0)
    for side, face in ((-1, placement.face), (1, placement.face.opposite)):
        at = centre[0] + side * dx, centre[1] + side * dy
        page.add(*sketched(_cube(*marks_on(face)), at, size, theme.INK))


def move_in_words(move: Move) -> str:
    """By the numbers under the wall. A picture of the brick tells the rest."""
    if isinstance(move, FatalPull):
        return "Wall fell"
    if isinstance(move, Relocation):
        return f"{move.taken[0]} to {move.placement.column}"
    return f"At {move.column}"
