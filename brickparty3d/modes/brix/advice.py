"""Gives the reason for a suggested move, in words and as marks on the wall."""

from brickparty3d.bots.brix.hints import MoveHint, Purpose
from brickparty3d.bricks.brix.moves import column_letter
from brickparty3d.bricks.brix.wall import Wall
from brickparty3d.modes.brix.wall_view import WallMarks
from brickparty3d.scene.brix.orientation import placement_of
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme

# A brick is laid at {column}, and a threat is at {cell}. Both are the letters of columns.
_REASONS = {
    Purpose.MAKES_LINE: Phrase("A brick at {column} makes four in a row."),
    Purpose.LEAVES_NO_MOVE: Phrase("A brick at {column} leaves {rival} no brick to move."),
    Purpose.FORKS: Phrase("A brick at {column} makes two threats at once, which leads to a win."),
    Purpose.FORCES: Phrase(
        "A brick at {column} threatens a line at {cell}. Even a block leads to a win."
    ),
    Purpose.PREPARES: Phrase("A brick at {column} sets a trap: every reply leads to a win."),
    Purpose.BLOCKS: Phrase("A brick at {column} stops {rival} making a line at {cell}."),
    Purpose.THREATENS: Phrase("A brick at {column} threatens a line at {cell}."),
    Purpose.BUILDS: Phrase("A brick at {column} adds to a row that can still become four."),
    Purpose.KEEPS_SAFE: Phrase("A brick at {column} gives {rival} no line to finish."),
    Purpose.HOLDS_OUT: Phrase("Every move can be beaten. Try {column}, and {rival} may miss it."),
}


def reason_for(hint: MoveHint, rival: str) -> str:
    laid = placement_of(hint.move)
    assert laid, "a fatal pull is never suggested"
    cell = hint.cells[0][0] if hint.cells else laid.column
    letters = {"column": column_letter(laid.column), "cell": column_letter(cell)}
    return tr(_REASONS[hint.purpose], rival=rival, **letters)


def mark_hint(marks: WallMarks, wall: Wall, hint: MoveHint) -> None:
    """Show the move, with a band round each row that it is made for or against."""
    marks.move(wall, hint.move, theme.GOLD)
    for row in hint.rows:
        marks.band(row, theme.SILVER if hint.purpose is Purpose.BLOCKS else theme.GOLD)
