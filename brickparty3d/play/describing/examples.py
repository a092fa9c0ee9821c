"""Lists what a person might say to the computer builder, which understands only English."""

from typing import NamedTuple

from brickparty3d.bricks.card import Card


class Examples(NamedTuple):
    openings: tuple[str, ...]
    follow_ups: tuple[str, ...]


FOR_WALLS = Examples(
    ("A row of four", "An L, three high", "A tower three high", "A pyramid five wide"),
    ("Two more on top", "Other side", "Take that off", "Start again"),
)
FOR_SOLIDS = Examples(
    ("A base three by three", "A hollow square, four by four", "A block 2 by 2 by 2"),
    ("One on each corner", "One on the back left corner", "Take that off", "Start again"),
)
# The first card has four steps, so this exercise has a slip to put right.
EXERCISE = Examples(("Stairs, three steps",), ("No, four steps", "Start again"))


def examples_for(card: Card | None) -> Examples:
    return FOR_SOLIDS if card and not card.is_wall else FOR_WALLS
