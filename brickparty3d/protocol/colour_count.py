"""Says how a table stands under a rule card that counts colours. It needs no shape card."""

from typing import NamedTuple

from brickparty3d.bricks.brick import Colour
from brickparty3d.protocol.rule_cards import Effects
from brickparty3d.protocol.views import TableView
from brickparty3d.text.catalogue import tr, trn


class ColourCount(NamedTuple):
    """Holds the colours that a builder has on the table and in the hand."""

    used: frozenset[Colour]
    needs_all: bool

    @property
    def is_kept(self) -> bool:
        return self.needs_all == (len(self.used) == len(Colour))

    @property
    def forbidden(self) -> Colour | None:
        """Return the colour that would break the rule, once only one is left out."""
        unused = set(Colour) - self.used
        return unused.pop() if len(unused) == 1 and not self.needs_all else None

    @property
    def in_words(self) -> str:
        unused = len(Colour) - len(self.used)
        if self.needs_all and unused:
            return trn("{n} colour to go", "{n} colours to go", unused)
        if self.needs_all:
            return tr("All four colours are in")
        if self.forbidden:
            return tr("No fourth colour!")
        return tr("Three colours at most") if unused else tr("One colour too many!")


def colour_count(effects: Effects, table: TableView) -> ColourCount | None:
    """Return how the colours stand, or None if the rule card does not count them."""
    if effects.all_colours is None:
        return None
    return ColourCount(frozenset(brick.colour for brick in table.own_bricks), effects.all_colours)
