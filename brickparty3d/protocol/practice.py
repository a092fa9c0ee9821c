"""Defines the deal of a practice game, which has one person, at most one card and no timer."""

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.plot import PlotDeal, Twist


class PracticeDeal(Struct, frozen=True, tag="practice", tag_field="game"):
    name: str
    card: Card | None  # This is None for free building.
    support: Support = Support.BRIX
    # The player has this colour's nine bricks, or all 36 if None.
    colour: Colour | None = Colour.RED
    # If set, the player describes the card, and a computer builds it with one brick of each shape.
    described: bool = False


def as_practice(deal: PracticeDeal | PlotDeal) -> PracticeDeal:
    """Return the practice that a lone traveller's plot would be without its twist and its stars."""
    if isinstance(deal, PracticeDeal):
        return deal
    described = deal.twist is Twist.DESCRIBING
    colour = None if described else deal.colour
    return PracticeDeal(deal.names[0], deal.planned, deal.support, colour, described)
