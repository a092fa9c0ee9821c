"""Checking that a deck's cards can be built and have their stated values."""

from msgspec.structs import replace

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support, hovering
from brickparty3d.cards.cover_problem import MOST_CUBES, CoverProblem
from brickparty3d.cards.deck import Deck, Entry, card_label
from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.errors import PlainError


def value_of(cubes: Cubes, support: Support) -> int | None:
    plan = fewest_bricks(CoverProblem(cubes, support)) if len(cubes) <= MOST_CUBES else None
    return len(plan) if plan else None


def checked(deck: Deck, source: str) -> Deck:
    """The deck with every value filled in. The error has a line for each bad card."""
    entries, faults = [], []
    for number, entry in enumerate(with_progress(deck.entries, "Checking"), 1):
        value = value_of(entry.cubes, deck.support)
        if fault := _fault(entry, value, deck.support):
            faults.append(f"{source}, {card_label(number, entry.name)}: {fault}")
        entries.append(replace(entry, value=value))
    if faults:
        raise PlainError("\n".join(faults))
    return replace(deck, entries=tuple(entries))


def _fault(entry: Entry, value: int | None, support: Support) -> str | None:
    if value is None:
        return f"it cannot be built, because {_obstacle(entry.cubes, support)}"
    if entry.value not in (None, value):
        return (
            f"its value is given as {entry.value}, but the fewest bricks that build it are "
            f"{value}. Write value = {value}, or leave the value out."
        )
    return None


def _obstacle(cubes: Cubes, support: Support) -> str:
    if len(cubes) > MOST_CUBES:
        return f"it has {len(cubes)} cubes and the nine bricks have {MOST_CUBES}. Make it smaller."
    if all(y > 0 for _, y, _ in cubes):
        return "it floats above the table. Remove the empty row or layer at the bottom."
    if loose := hovering(cubes, (), support):
        return (
            f"it has an overhang: nothing is under the cube at {list(loose[0])}. "
            'Fill the gap, or give the deck support = "studs".'
        )
    return "no set of one colour's nine bricks can be lowered into it. Add or remove a cube."
