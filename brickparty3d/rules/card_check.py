"""Validates a card that comes from a record by following its plan, so no solver is needed."""

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import ordered
from brickparty3d.bricks.structure import occupied
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.rules.table import Kit, Table, build
from brickparty3d.text.catalogue import tr


def card_fault(card: Card, support: Support) -> str | None:
    if not card.cubes:
        return tr("the shape has no cubes")
    if len(card.plan) != card.value:
        return tr("the value is not the number of bricks in the plan")
    table = Table(Kit(support=support))
    for step in card.plan:
        for action in (Take(Brick(step.brick, Colour.RED)), Lay(step.cubes)):
            built = build(table, action)
            if isinstance(built, Refusal):
                return tr("the plan's {brick} cannot be laid", brick=step.brick.in_words)
            table = built
        if table.structure[-1].cubes != ordered(step.cubes):
            return tr(
                "the plan's {brick} would not rest where it is drawn", brick=step.brick.in_words
            )
    if ordered(occupied(table.structure)) != ordered(card.cubes):
        return tr("the plan does not build the shape")
    return None
