"""Sorts a run of clues into what is built, where it goes, and how unlike one statement it is."""

from functools import cached_property

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.mirrors.clues import Clue, Clues, Kind, Mention

SIDES = frozenset(("left", "right"))
CONTENT = (Kind.STACKS, Kind.CUBES)
DIRECTED = (Kind.BESIDE, Kind.GOING, Kind.FROM)
_PAIRS = ("side", "sides", "outer", "next", "half", "end", "from=outer")


class Statement:
    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.content = self.of(*CONTENT)
        self.ways = self.of(*DIRECTED)
        self.things = [clue.mention for clue in self.of(Kind.THING)]
        self.words = {clue.word for clue in self.of(Kind.WORD)}
        self.about = frozenset(word for thing in self.things for word in thing.words)
        self.sizes = {clue.word: clue.numbers[0] for clue in self.of(Kind.SIZE)}
        if box := next((clue for clue in self.of(Kind.SIZE) if len(clue.numbers) > 1), None):
            self.sizes["by"] = box.numbers[1]
        levels = [(clue.word, n) for clue in self.of(Kind.LEVELS) for n in clue.numbers]
        self.levels = frozenset(n for _, n in levels if ("not", n) not in levels)
        self.count = next((clue.numbers[0] for clue in self.of(Kind.COUNT)), 0)
        self.directions = {way.word for way in self.ways if way.kind is not Kind.FROM}
        self.besides = {way.word for way in self.ways if way.kind is Kind.BESIDE}
        self.orders = {way.word for way in self.ways if way.kind is not Kind.BESIDE}
        self.starts = {way.word for way in self.ways if way.kind is Kind.FROM}

    def of(self, *kinds: Kind) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind in kinds]

    def says(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)

    def is_about(self, *words: str) -> bool:
        return not self.about.isdisjoint(words)

    def goes(self, *directions: str) -> bool:
        return not self.directions.isdisjoint(directions)

    @cached_property
    def targets(self) -> list[Mention]:
        """Return what it is put by. The most telling mention comes first."""
        mentions = [way.mention for way in self.ways if way.mention != Mention()]
        return sorted(mentions, key=lambda mention: mention.is_bare)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [*self.things, *self.targets]

    @cached_property
    def mentioned(self) -> frozenset[str]:
        return frozenset(word for mention in self.mentions for word in mention.words)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        return tuple(n for clue in self.content for n in clue.numbers)

    @cached_property
    def sides(self) -> frozenset[str]:
        """Return which of left and right it names."""
        return SIDES & (self.about | self.directions)

    @cached_property
    def is_on_both_sides(self) -> bool:
        is_each = any("each" in m.words and not m.words.isdisjoint(_PAIRS) for m in self.mentions)
        is_each |= any(way.word == "beside" and way.mention.words == {"each"} for way in self.ways)
        is_each |= any(
            m.is_plural and m.number < 3 and m.words & {"outer", "next"} for m in self.things
        )
        is_each |= self.says("paired") or self.goes("each")
        return is_each or (self.sides == SIDES and not self.content)

    @cached_property
    def names(self) -> frozenset[str]:
        mentions = [*self.things, *(clue.mention for clue in self.of(*CONTENT, Kind.COUNT))]
        return frozenset(name for mention in mentions for name in mention.names)

    @cached_property
    def fits_the_mat(self) -> bool:
        """Return whether all its numbers are ones that could be built."""
        sizes = [self.count, *self.sizes.values(), *self.numbers, len(self.numbers)]
        spans = [n for size, n in self.sizes.items() if size not in ("lift", "higher")]
        spans += [c.numbers[0] if c.kind is Kind.CUBES else len(c.numbers) for c in self.content]
        return all(0 <= n <= GRID for n in sizes) and all(spans)

    @cached_property
    def is_an_aside(self) -> bool:
        return all(clue.is_aside for clue in self.content or self.clues)
