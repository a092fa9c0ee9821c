"""Invents new cards at random, column by column and with no motif.

Their names are written into the deck file, so they are the same in every language.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from random import Random

from brickparty3d.bricks.cubes import Cubes, at_origin, extent, heights
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.generator import FEWEST_WAYS, OF_EACH_VALUE, VALUES
from brickparty3d.cards.likeness import ShapeSignature
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.cards.solver import count_ways, fewest_bricks
from brickparty3d.workshop.document import Document, new_document

CARDS = OF_EACH_VALUE * len(VALUES)

# Most shapes with these numbers of cubes have this value.
_VOLUMES = {5: range(17, 21), 6: range(21, 24), 7: range(24, 27), 8: range(27, 29)}
_MOODS = (
    "Sleepy Windy Secret Wobbly Frosty Sunny Misty Jolly Dusty Rusty Mossy Lonely Lucky Royal "
    "Haunted Golden Silver Hidden Stormy Crooked Ancient Moonlit Snowy Mighty Quiet Wild Proud "
    "Distant Grumpy Merry"
)
_NOUNS = {
    "slope": "Stairs Slope Ramp Cliff Bluff Falls Climb Hillside",
    "one peak": "Peak Tower Spire Summit Crag Steeple Mountain Hill",
    "two peaks": "Valley Canyon Gorge Pass Gate Ravine Gully Harbour",
    "many peaks": "Skyline Crown Town Range Comb Forest Chimneys Rooftops",
    "solid": "Fort Quarry Temple Palace Terraces Island Ruins Village Rocks Manor",
}

_Rows = list[list[int]]  # These are rows of heights, with the far row first.


def empty_deck(seed: int) -> Document:
    return new_document(Deck(f"{Random(seed).choice(_MOODS.split())} Surprise", Support.BRIX, ()))


def more_cards(seed: int, deck: Document, stop: Callable[[], bool]) -> Document:
    """Return the deck with one more card of each value. Walls and solids alternate."""
    rng = Random(f"{seed} {len(deck.passages)}")
    for turn, value in enumerate(VALUES, len(deck.passages) // len(VALUES)):
        cards = deck.entries
        invent = _solid if turn % 2 else _wall
        taken = [_signature(entry.cubes) for entry in (*_shipped(), *cards)]
        while not stop():
            rows = invent(rng)
            if sum(map(sum, rows)) in _VOLUMES[value] and _is_good(
                cubes := _cubes_of(rows), value, taken
            ):
                name = _name(cubes, rng, {card.name for card in cards})
                deck = deck.with_card(DeckEntry(name, cubes, value))
                break
    return deck


_signature = lru_cache(maxsize=1024)(ShapeSignature)


@cache
def _shipped() -> tuple[DeckEntry, ...]:
    return tuple(entry for name in BUILT_IN for entry in read_deck(name).entries)


def _wall(rng: Random) -> _Rows:
    """Invent a wall from runs of equal height, which read as steps and towers rather than noise."""
    highest = rng.randint(4, 8)
    runs = ([rng.randint(1, highest)] * rng.choice((1, 1, 2, 2, 3)) for _ in range(7))
    return _cut(rng, [[height for run in runs for height in run]], rng.randint(5, 9))


def _solid(rng: Random) -> _Rows:
    """Invent a solid in which no row is higher than the one behind it, so every column shows."""
    rows = [[rng.randint(1, 5) for _ in range(5)]]
    for _ in range(rng.randint(1, 3)):
        rows.append([max(0, height - rng.choice((0, 0, 1, 1, 2, 3))) for height in rows[-1]])
    return _cut(rng, rows, rng.randint(3, 5)) if any(rows[1][:2]) else []


def _cut(rng: Random, rows: _Rows, width: int) -> _Rows:
    """Cut the rows to a width, and make half of all shapes symmetrical."""
    if rng.random() < 0.5:
        return [row[:width] for row in rows]
    return [row[: (width + 1) // 2] + row[: width // 2][::-1] for row in rows]


def _cubes_of(rows: _Rows) -> Cubes:
    return at_origin(
        (x, y, z) for z, row in enumerate(rows) for x, top in enumerate(row) for y in range(top)
    )


def _is_good(cubes: Cubes, value: int, taken: list[ShapeSignature]) -> bool:
    signature = ShapeSignature(cubes)
    if len(set(heights(cubes).values())) < 3 or any(map(signature.resembles, taken)):
        return False
    problem = CoverProblem(cubes, Support.BRIX)
    fair = len(fewest_bricks(problem) or ()) == value
    return fair and count_ways(problem, FEWEST_WAYS) == FEWEST_WAYS


def _name(cubes: Cubes, rng: Random, taken: set[str]) -> str:
    names = (
        f"{mood} {noun}" for mood in _MOODS.split() for noun in _NOUNS[_silhouette(cubes)].split()
    )
    return rng.choice([name for name in names if name not in taken])


def _silhouette(cubes: Cubes) -> str:
    if extent(cubes)[2] > 1:
        return "solid"
    levels = [0, *(top for top, _ in groupby(heights(cubes).values())), 0]
    peaks = [i for i in range(1, len(levels) - 1) if levels[i - 1] < levels[i] > levels[i + 1]]
    if len(peaks) > 1:
        return "two peaks" if len(peaks) == 2 else "many peaks"
    return "slope" if peaks[0] in (1, len(levels) - 2) else "one peak"
