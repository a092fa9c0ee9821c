"""Defines the deal of a practice game, which has one person, at most one card and no timer."""

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support


class PracticeDeal(Struct, frozen=True, tag="practice", tag_field="game"):
    name: str
    card: Card | None  # This is None for free building.
    support: Support = Support.BRIX
    # The player has this colour's nine bricks, or all 36 if None.
    colour: Colour | None = Colour.RED
    # If set, the player describes the card, and a computer builds it with one brick of each shape.
    described: bool = False
