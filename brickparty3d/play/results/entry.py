"""Says what the reveal shows of one team or sprinter, and puts the outcome into words."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.ui.widgets.buttons import Choice

NEAR_MISS = 2  # A structure that is off by this many cubes or fewer was close.


class RevealEntry(NamedTuple):
    """Holds one structure with its card, its builders and what it earned."""

    who: str
    characters: Sequence[str]  # the architect's comes first
    card: Card
    structure: Structure
    verdict: str  # the sum of the points, or why there are none
    note: str = ""  # a second line, about the time
    happy: bool = False
    starring: bool = True  # people get a close-up, and computers do not
    remark: str = ""
    stars: int | None = None
    buttons: Sequence[Choice] = ()
    colourful: bool = False  # It was built from a set with a colour for each shape.
    miscoloured: bool = False  # Its colours broke the rule card.


def cubes_off(card: Card, structure: Structure) -> int:
    """Count the cubes by which a structure differs from its card. A misplaced one counts once."""
    fit = best_fit(occupied(structure), card.cubes)
    return max(len(fit.missing), len(fit.extra))


def is_mirror_image(card: Card, structure: Structure) -> bool:
    mirrored = [(-x, y, z) for x, y, z in occupied(structure)]
    return bool(cubes_off(card, structure)) and best_fit(mirrored, card.cubes).exact


def difference(card: Card, structure: Structure) -> str:
    """Say whether a structure has its card's shape, or how it differs."""
    fit = best_fit(occupied(structure), card.cubes)
    if fit.exact:
        return tr("Exactly the shape on the card")
    if not structure:
        return tr("Nothing was built")
    if is_mirror_image(card, structure):
        return tr("A mirror image of the card")
    if len(fit.missing) == len(fit.extra):
        return trn("{n} cube in the wrong place", "{n} cubes in the wrong place", len(fit.extra))
    missing = trn("{n} cube missing", "{n} cubes missing", len(fit.missing))
    extra = trn("{n} cube too many", "{n} cubes too many", len(fit.extra))
    if fit.missing and fit.extra:
        return tr("{missing}, {extra}", missing=missing, extra=extra)
    return missing if fit.missing else extra


def points_sum(card_points: int, bonus: int, against_par: bool = False) -> str:
    if not bonus:
        return trn("{n} point", "{n} points", card_points)
    terms = {"card": card_points, "bonus": bonus, "total": card_points + bonus}
    if against_par:
        return tr("{card} + {bonus} for beating par = {total}", **terms)
    return tr("{card} + {bonus} for first = {total}", **terms)


def exclamation(entry: RevealEntry) -> str:
    """Return what the room cries when a structure lands."""
    card, structure = entry.card, entry.structure
    name, off = tr_name(card.name), cubes_off(card, structure)
    if not off and entry.miscoloured:
        return tr("Right shape, wrong colours!")
    if not off:
        return tr("It's the {card}!", card=name)
    if not structure:
        return tr("The invisible {card}!", card=name)
    if is_mirror_image(card, structure):
        return tr("The {card}, in a mirror!", card=name)
    if off <= NEAR_MISS:
        return tr("So nearly the {card}!", card=name)
    return tr("Is that meant to be the {card}?", card=name)
