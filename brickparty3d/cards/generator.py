"""Generates a seeded deck of 144 cards, chosen from the motifs for variety.

A deck has 36 cards of each value from 5 to 8, each in one piece, with at least 25 ways and a name
of its own. It has at least eight families, none above 24 cards, and any two cards differ by three
cubes however they are shifted, turned or mirrored. Decks of different seeds share many cards.

The built-in decks are seed 1, and a test holds them to it. Their paint is edited directly: a
generated card takes the paint of the built-in card with its name and shape. After changing a motif,
read sprint_code.py, write the deck again, and delete the .bak file:

    python -m brickparty3d cards generate --kind solids --seed 1 --out assets/decks/solids.toml
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.card import Grade
from brickparty3d.bricks.cubes import Cube, Cubes, at_origin, extent
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.likeness import ShapeSignature
from brickparty3d.cards.motifs import Kind, Motif, motifs
from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import count_ways, fewest_bricks, grade
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

VALUES = (5, 6, 7, 8)
OF_EACH_VALUE = 36
FEWEST_WAYS = 25
MOST_OF_A_FAMILY = 24
_ATTEMPTS = 100


class Candidate(Struct, frozen=True, eq=False):
    motif: Motif
    cubes: Cubes
    value: int
    grade: Grade
    signature: ShapeSignature


def candidates(kind: Kind) -> list[Candidate]:
    """Solve every shape of every motif and keep the fair ones. This is slow, and uses no chance."""
    shapes = [(motif, cubes) for motif in motifs(kind) for cubes in motif.shapes]
    found = []
    for motif, cubes in with_progress(shapes, tr("Solving")):
        problem = CoverProblem(cubes, Support.BRIX)
        value = len(fewest_bricks(problem) or ())
        if value in VALUES and count_ways(problem, FEWEST_WAYS) == FEWEST_WAYS:
            found.append(Candidate(motif, cubes, value, grade(problem), ShapeSignature(cubes)))
    return found


def generate(name: str, pool: list[Candidate], seed: int) -> Deck:
    rng = random.Random(seed)
    # A choice can use up the shapes that a later one needed; then it starts afresh.
    chosen = next(filter(None, (_choose(pool, rng) for _ in range(_ATTEMPTS))), None)
    if chosen is None:
        raise PlainError(tr("The motifs give too few different cards for a deck. Add more motifs."))
    entries = sorted(_named(chosen, rng), key=lambda entry: (entry.value, entry.family, entry.name))
    built_in = {entry.name: entry for kind in Kind for entry in read_deck(kind).entries}
    return Deck(name, Support.BRIX, tuple(_painted(e, built_in.get(e.name)) for e in entries))


def _painted(entry: DeckEntry, namesake: DeckEntry | None) -> DeckEntry:
    """Give a card the paint of the built-in one of its name, if it is that shape or its mirror."""
    right = extent(entry.cubes)[0] - 1
    ways: list[Callable[[Cube], Cube]] = [lambda c: c, lambda c: (right - c[0], c[1], c[2])]
    for onto in ways:
        if namesake and set(map(onto, namesake.cubes)) == set(entry.cubes):
            return replace(entry.looking_like(namesake, onto), family=entry.family)
    return entry


def _choose(pool: list[Candidate], rng: random.Random) -> list[Candidate] | None:
    """Pick one card at a time, always for the value with the fewest shapes to spare."""
    luck = {candidate: rng.random() for candidate in pool}
    wanted = dict.fromkeys(VALUES, OF_EACH_VALUE)
    chosen: list[Candidate] = []
    used: Counter[object] = Counter()

    def staleness(card: Candidate) -> float:
        """Score how much a card repeats those chosen: most by motif, then by family and grade."""
        names = card.motif.names
        return (
            4 * used[names, card.value]
            + 2 * used[names]
            + used[card.motif.family, card.value] / 4
            + used[card.grade, card.value] / 8
            + luck[card]
        )

    while wanted:
        offered = Counter(card.value for card in pool)
        value = min(wanted, key=lambda value: offered[value] / wanted[value])
        if offered[value] < wanted[value]:
            return None
        card = min((card for card in pool if card.value == value), key=staleness)
        chosen.append(card)
        for trait in (card.motif.names, card.motif.family, card.grade):
            used.update([trait, (trait, value)])
        wanted[value] -= 1
        if not wanted[value]:
            del wanted[value]
        pool = [
            other
            for other in pool
            if other.value in wanted
            and used[other.motif.names] < len(other.motif.names)
            and used[other.motif.family] < MOST_OF_A_FAMILY
            and not card.signature.resembles(other.signature)
        ]
    return chosen


def _named(chosen: list[Candidate], rng: random.Random) -> Iterator[DeckEntry]:
    """Name each motif's cards from the smallest up, and mirror half of the walls."""
    used: Counter[tuple[str, ...]] = Counter()
    for card in sorted(chosen, key=lambda card: len(card.cubes)):
        names = card.motif.names
        # A solid is drawn with its high side at the left, where it hides nothing.
        side = -1 if extent(card.cubes)[2] == 1 and rng.random() < 0.5 else 1
        cubes = at_origin((side * x, y, z) for x, y, z in card.cubes)
        yield DeckEntry(names[used[names]], cubes, card.value, card.motif.family)
        used[names] += 1
