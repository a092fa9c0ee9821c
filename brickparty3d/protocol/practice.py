"""Practice: one person, any card or none, and no timer."""

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support


class PracticeDeal(Struct, frozen=True, tag="practice", tag_field="game"):
    name: str
    card: Card | None  # None for free building
    support: Support = Support.BRIX
    colour: Colour | None = Colour.RED  # of the nine bricks; None for all 36
