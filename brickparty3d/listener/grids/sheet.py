"""Defines what the grid reader has drawn so far, and the statement that it is applying."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.terms import Kind, Term, Terms
from brickparty3d.listener.ways import Group, X, Y, Z

Spot = tuple[int, int]  # This is a place on the table, as x and z.
_T = TypeVar("_T")
_HOPELESS = 9.0


class Method(Enum):
    NONE = auto()
    STACKS = auto()
    LAYERS = auto()
    CUTS = auto()


@dataclass(frozen=True, eq=False)
class Sheet:
    support: Support
    cubes: Group = frozenset()
    method: Method = Method.NONE
    width: int = 0  # These three sizes were announced, or are 0.
    depth: int = 0
    height: int = 0
    block: Group = frozenset()  # This is the box that is being carved.
    is_a_sketch: bool = False  # The cubes may be only the outline of what is to come.
    hints: frozenset[str] = frozenset()  # These are words about the whole, such as "upright".
    levels: tuple[int, ...] = ()  # These were spoken of last.
    rise: int = 1
    rows: tuple[int, ...] = ()  # So were these, by their z.
    step: int = 1  # Rows are told towards the front, or at -1 towards the back.
    run: int = 1  # Stacks are told towards the right, or at -1 towards the left.
    is_closed: bool = False  # The last stack or row has been named.
    told: frozenset[Spot] = frozenset()  # These places have been given a height, or cut.
    focus: Group = frozenset()  # This is what "those" means.
    phrase: frozenset[Spot] = frozenset()  # The latest sentence told these stacks.
    first: tuple[int, ...] = ()  # These columns were told first.
    hub: tuple[int, ...] = ()  # These columns were said to be the middle.
    align: Terms = ()  # Every row lies like this, unless it is told otherwise.
    usual: int = 0  # Every stack is this high, unless it is told otherwise.
    last: Terms = ()  # The next statement may leave out what this one said.
    signs: float = 0  # This grows with each sign that the shape is being told as a grid.

    @cached_property
    def xs(self) -> range:
        """Return the columns of the grid, which are those announced and those built."""
        return _span(
            [cube[X] for cube in self.cubes | self.block]
            + [x for x, _ in self.told]
            + [0] * ("spots" in self.hints and bool(self.cubes)),
            self.width,
        )

    @cached_property
    def zs(self) -> range:
        return _span(
            [cube[Z] for cube in self.cubes | self.block] + [z for _, z in self.told], self.depth
        )

    @cached_property
    def ys(self) -> range:
        return _span([cube[Y] for cube in self.cubes], 0)

    @cached_property
    def heights(self) -> Mapping[Spot, int]:
        return {(x, z): y + 1 - self.ys.start for x, y, z in sorted(self.cubes)}

    @property
    def gist(self) -> tuple[object, ...]:
        """Return what two sheets must share for either to stand for both."""
        told = self.method, self.levels, self.rows, self.align, self.usual, self.hub
        return self.cubes, self.width, self.depth, told

    @property
    def is_deep(self) -> bool:
        """Return whether its rows lie one behind another, and not one on another."""
        return len(self.zs) > 1 or "plan" in self.hints

    @cached_property
    def hovering(self) -> int:
        cubes, floor = self.cubes, self.ys.start
        return sum(y > floor and (x, y - 1, z) not in cubes for x, y, z in cubes)

    def layer(self, level: int) -> frozenset[Spot]:
        return frozenset((x, z) for x, y, z in self.cubes if y == level)

    def hinting(self, *hints: str) -> "Sheet":
        return (
            self if self.hints.issuperset(hints) else replace(self, hints=self.hints | set(hints))
        )

    def unsketched(self) -> "Sheet":
        """Drop a box that turns out to have been only the outline."""
        if not self.is_a_sketch:
            return self
        empty: Group = frozenset()
        return replace(self, cubes=empty, block=empty, is_a_sketch=False, levels=(), rows=())

    def with_heights(self, heights: Mapping[Spot, int]) -> "Sheet":
        floor = self.ys.start
        new = frozenset((x, floor + y, z) for (x, z), high in heights.items() for y in range(high))
        kept = frozenset(cube for cube in self.cubes if (cube[X], cube[Z]) not in heights)
        return replace(self, cubes=kept | new, told=self.told | heights.keys(), focus=new)


Result = tuple[float, Sheet]  # The cost is about 1 for a stretch of the words.


def _span(built: list[int], announced: int) -> range:
    built += [0, announced - 1] if announced else []
    return range(min(built), max(built) + 1) if built else range(0)


def flattened(spots: Iterable[Spot]) -> Group:
    return frozenset((x, 0, z) for x, z in spots)


def standing_on(spots: Collection[Spot], cubes: Group) -> Group:
    return frozenset(cube for cube in cubes if (cube[X], cube[Z]) in spots)


def dearer(extra: float, options: Iterable[tuple[float, _T]]) -> Iterator[tuple[float, _T]]:
    return ((cost + extra, option) for cost, option in options)


def cheapest(options: Iterable[tuple[float, _T]], otherwise: _T) -> tuple[float, _T]:
    return min(options, key=lambda option: option[0], default=(_HOPELESS, otherwise))


def spots_of(cubes: Group) -> frozenset[Spot]:
    return frozenset((x, z) for x, _, z in cubes)


@dataclass(frozen=True)
class Statement:
    """A run of terms that may be one instruction."""

    terms: Terms
    words: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        words = frozenset(term.noun for term in self.terms if term.kind is Kind.WORD)
        object.__setattr__(self, "words", words)

    def says(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)

    def of(self, *kinds: Kind) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]

    def first(self, kind: Kind) -> Term | None:
        return next((term for term in self.terms if term.kind is kind), None)

    def without(self, *terms: Term | None) -> "Statement":
        return Statement(tuple(t for t in self.terms if not any(t is other for other in terms)))

    def split(self, *words: str) -> tuple["Statement", "Statement"]:
        """Return what comes before the first of these words, and the rest."""
        at = next((n for n, term in enumerate(self.terms) if term.says(*words)), len(self.terms))
        return Statement(self.terms[:at]), Statement(self.terms[at:])

    @property
    def has_content(self) -> bool:
        return any(term.kind is not Kind.WORD for term in self.terms)

    def at(self, *spots: str) -> bool:
        """Return whether any of its picks has one of these words."""
        return any(term.at(*spots) for term in self.terms)

    def plus(self, *words: str) -> "Statement":
        return Statement((*self.terms, *(Term(Kind.WORD, word) for word in words)))

    def changed(self, change: Callable[[Term], Term]) -> "Statement":
        return Statement(tuple(map(change, self.terms)))

    def before(self, term: Term) -> "Statement":
        at = next((n for n, each in enumerate(self.terms) if each is term), 0)
        return Statement(self.terms[:at])
