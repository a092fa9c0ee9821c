"""Checks that a deck's cards can be built and have their stated values."""

from collections.abc import Iterable

from msgspec.structs import replace

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support, hovering
from brickparty3d.cards.cover_problem import MOST_CUBES, CoverProblem
from brickparty3d.cards.deck import Deck, DeckEntry, card_label
from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr, trn


def value_of(cubes: Cubes, support: Support) -> int | None:
    """Return the fewest bricks that build a shape, or None if it cannot be built."""
    plan = fewest_bricks(CoverProblem(cubes, support)) if len(cubes) <= MOST_CUBES else None
    return len(plan) if plan else None


def values_of(entries: Iterable[DeckEntry], support: Support, stop: Stop) -> list[int | None]:
    """Value some cards as a worker's task."""
    return [value_of(entry.cubes, support) for entry in entries if not stop()]


def checked(deck: Deck, source: str) -> Deck:
    """Return the deck with every value filled in, or raise with one line for each bad card."""
    entries = with_progress(deck.entries, tr("Checking"))
    return with_values(deck, [value_of(entry.cubes, deck.support) for entry in entries], source)


def with_values(deck: Deck, values: Iterable[int | None], source: str) -> Deck:
    """Do as `checked` does, given each card's true value."""
    entries, faults = [], []
    for number, (entry, value) in enumerate(zip(deck.entries, values, strict=True), 1):
        if fault := _fault(entry, value, deck.support):
            faults.append(
                tr(
                    "{source}, {card}: {cause}",
                    source=source,
                    card=card_label(number, entry.name),
                    cause=fault,
                )
            )
        entries.append(replace(entry, value=value))
    if faults:
        raise PlainError("\n".join(faults))
    return replace(deck, entries=tuple(entries))


def first_fault(error: PlainError) -> str:
    """Cut a list of faults, one a line, down to what a notice can hold."""
    first, *others = str(error).splitlines()
    if not others:
        return first
    return trn(
        "{fault} {n:,} more card is wrong: `cards check` lists them all.",
        "{fault} {n:,} more cards are wrong: `cards check` lists them all.",
        len(others),
        fault=first,
    )


def _fault(entry: DeckEntry, value: int | None, support: Support) -> str | None:
    if value is None:
        return tr("it cannot be built, because {cause}", cause=_obstacle(entry.cubes, support))
    if entry.value not in (None, value):
        return tr(
            "its value is given as {stated}, but the fewest bricks that build it are "
            "{value}. Write value = {value}, or leave the value out.",
            stated=entry.value,
            value=value,
        )
    return None


def _obstacle(cubes: Cubes, support: Support) -> str:
    if len(cubes) > MOST_CUBES:
        return trn(
            "it has {n} cube and the nine bricks have {most}. Make it smaller.",
            "it has {n} cubes and the nine bricks have {most}. Make it smaller.",
            len(cubes),
            most=MOST_CUBES,
        )
    if all(y > 0 for _, y, _ in cubes):
        return tr("it floats above the table. Remove the empty row or layer at the bottom.")
    if loose := hovering(cubes, (), support):
        return tr(
            "it has an overhang: nothing is under the cube at {cube}. "
            'Fill the gap, or give the deck support = "studs".',
            cube=list(loose[0]),
        )
    return tr("no set of one colour's nine bricks can be lowered into it. Add or remove a cube.")
