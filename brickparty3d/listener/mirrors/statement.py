"""Sorts a run of clues into what is built, where it goes, and how unlike one statement it is."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.mirrors.clues import Clue, Kind

ROWS = frozenset(("back", "front"))
_RUNS = ("leftwards", "rightwards", "frontwards", "backwards", "outwards", "inwards")
_CONTENT = (Kind.STACKS, Kind.CUBES)
_CROSSING = {"": 0, ":": 0, "with": 0.05, ",": 0.08, "and": 0.3, "but": 0.3, "then": 0.35, ".": 0.5}
# These words tell of something that a half cannot hold, and each costs this much.
_BEYOND = {
    "remove": 1.5, "fix": 1.5, "foreign": 1.5, "except": 1.0, "missing": 1.0, "ring": 1.0,
    "shift": 1.0, "stairs": 0.3, "hole": 0.5, "flush": 0.5, "overhang": 0.4, "layer": 0.5,
    "layers": 0.5, "box": 0.5, "square": 0.5, "corner": 0.5, "corners": 0.5, "gradually": 0.3,
}  # fmt: skip


def _is_built(thing: Clue) -> bool:
    words = thing.words
    is_picked = "item" in words and not words.isdisjoint(("back", "front", "last"))
    return (
        is_picked
        or "them" in words
        or (any(word.isdigit() for word in words) and "the" in words and len(words) == 2)
    )


class Statement:
    def __init__(self, clues: tuple[Clue, ...]) -> None:
        self.clues = clues
        self.content = self.of(*_CONTENT)
        self.ways = self.of(Kind.WAY)
        self.words = {clue.word for clue in clues if clue.kind in (Kind.WORD, Kind.WAY)}
        self.about = frozenset(word for clue in self.of(Kind.THING) for word in clue.words)
        self.sizes = {clue.word: clue.numbers[0] for clue in self.of(Kind.SIZE)}
        self.levels = frozenset(n for clue in self.of(Kind.LEVELS) for n in clue.numbers)
        self.count = next((clue.numbers[0] for clue in self.of(Kind.COUNT)), 0)
        self.beside = next((way for way in self.ways if way.word not in _RUNS), None)
        self.target = next((way.words for way in self.ways if way.words - {"it"}), frozenset())
        # In "the back one has a fin going left", it is the subject that is built on.
        self.is_hosted = (
            bool(self.ways) and not self.target and any(map(_is_built, self.of(Kind.THING)))
        )
        if self.is_hosted:
            self.target = next(filter(_is_built, self.of(Kind.THING))).words
            self.about -= self.target

    def of(self, *kinds: Kind) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind in kinds]

    def says(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)

    def is_about(self, *words: str) -> bool:
        return not self.about.isdisjoint(words)

    @cached_property
    def of_the_whole(self) -> set[str]:
        """Return what it says of how the whole is made."""
        words = (self.words | self.about) & {"mirror", "doubled", "once", "half", "allround"}
        return words | ({"mirror", "announced"} if self.says("hinge", "allround") else set())

    @cached_property
    def sides(self) -> set[str]:
        return {s for s in ("left", "right") if self.is_about(s) or self.says(s, s + "wards")}

    @cached_property
    def is_on_both_sides(self) -> bool:
        return any(way.word == "each" for way in self.ways)

    @cached_property
    def fits_the_mat(self) -> bool:
        """Return whether all its numbers are ones that could be built."""
        sizes = [self.count, *self.sizes.values(), *(n for c in self.content for n in c.numbers)]
        counts = [len(c.numbers) if c.kind is Kind.STACKS else c.numbers[0] for c in self.content]
        counts += [n for size, n in self.sizes.items() if size in ("wide", "deep")]
        return all(0 <= n <= GRID for n in sizes) and all(0 < n <= GRID for n in counts)

    @cached_property
    def is_an_aside(self) -> bool:
        """Return whether it only says what the last statement comes to."""
        first = self.clues[0]
        return first.word in ("so", "result") and first.link != "."

    @cached_property
    def names(self) -> frozenset[str]:
        return self.about.union(*(clue.words for clue in self.content))

    @cached_property
    def muddle(self) -> float:
        """Return the cost of taking all its clues as one statement."""
        cost = sum(_BEYOND.get(word, 0) for word in self.words)
        for one, other in pairwise(self.clues):
            is_a_list = one.kind in _CONTENT and other.kind in _CONTENT and other.link != "."
            cost += 0 if is_a_list else _CROSSING[other.link]
        at = [n for n, clue in enumerate(self.clues) if clue.kind in _CONTENT]
        for clue in self.clues[at[0] : at[-1]] if at else ():
            cost += 0.6 if clue.kind in (Kind.WAY, Kind.THING, Kind.LEVELS) else 0
        if at:
            ways = [way for way in self.ways if way.word not in (*_RUNS, "from", "each")]
            if (
                len(at) > 1
                and len(ways) > 1
                and ways[-1].word == "ahead"
                and ways[-1].words <= {"it"}
            ):
                ways.pop()  # In "on the left, a 3 with a 1 in front", it only says how they run.
            cost += 0.35 * max(0, len([way for way in ways if way.word != "beside"]) - 1)
            cost += 0.35 * ({"beside", "ahead"} <= {way.word for way in ways})
            cost += 0.3 * self.says("same")
            cost += 0.6 * max(0, sum(bool(way.words - {"it"}) for way in self.ways) - 1)
            cost += 0.6 * ({"front", "back"} <= self.about) + 0.6 * self.says("mirror")
        return cost

    def heights(self) -> Iterator[tuple[float, tuple[int, ...]]]:
        """Yield the heights that it lists. Loose cubes may lie in a line or make a stack."""
        is_loose = any(c.kind is Kind.CUBES and c.numbers != (1,) for c in self.content)
        standing = tuple(n for clue in self.content for n in clue.numbers)
        lying = tuple(
            n
            for c in self.content
            for n in (c.numbers if c.kind is Kind.STACKS else (1,) * c.numbers[0])
        )
        if not is_loose:
            is_shared = len(standing) == 1 and self.count
            yield (
                0.4 * (self.count not in (0, len(standing)) and not is_shared),
                standing * (self.count if is_shared else 1),
            )
            return
        is_a_line = self.says("line", "inline") or any(c.word == "long" for c in self.content)
        if is_a_line and len(standing) == 2 and self.content[1].kind is Kind.STACKS:
            yield 0, standing[1:] * standing[0]  # It is "4 long and 2 high".
        is_a_stack = self.is_about("stack", "middle", "outer", "inner", "next")
        is_a_stack = (is_a_stack or self.says("upright") or "lift" in self.sizes) and not is_a_line
        yield 0.3 * is_a_stack, lying
        yield 0 if is_a_stack else 0.3 + 0.6 * is_a_line, standing
