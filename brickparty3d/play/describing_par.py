"""Sets the par for describing a card, and the medals that a description wins against it."""

from functools import cache

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import overhangs
from brickparty3d.cards.par_words import par_description
from brickparty3d.protocol.chat import count_words

_OPENING_WORDS = 4  # A list of heights is understood without its "Columns from the left".


@cache
def par_for(cubes: Cubes) -> int:
    """Return what a bare recital of the shape costs, so that only better words beat it."""
    words = count_words(par_description(cubes))
    return words if overhangs(set(cubes)) else words - _OPENING_WORDS


def describing_medals_won(cubes: Cubes, words: int | None) -> tuple[bool, bool, bool]:
    """Say for each of `DESCRIBING_MEDALS` whether a description of this length wins it."""
    if words is None:
        return False, False, False
    return True, words < par_for(cubes), 2 * words <= par_for(cubes)
