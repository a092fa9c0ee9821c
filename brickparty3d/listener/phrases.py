"""Defines the phrases that the grammar finds, and the clause that gathers them.

Kinds, spots, stances and the like are the keys of the vocabulary file.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.ways import Way

LETTERS = ("L", "T", "U", "H", "E", "arch", "plus", "ring", "stairs", "pyramid")


@dataclass
class Noun:
    """A noun phrase. It may bring in something new, or pick out cubes that are there."""

    det: str = ""
    kind: str = ""
    plural: bool = False
    number: int | None = None  # This is the two of "two stacks of five".
    amount: int | None = None  # This is the five.
    brick: Shape | None = None
    limb: str = ""
    names: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    adjectives: tuple[str, ...] = ()
    sides: tuple[Way, ...] = ()
    spots: tuple[str, ...] = ()
    ordinals: tuple[int, ...] = ()
    counted_from: Way | None = None
    sizes: dict[str, int] = field(default_factory=dict)
    dims: tuple[int, ...] = ()  # These are sizes with no axis, as in "3 by 4".
    stances: tuple[str, ...] = ()
    more: bool = False
    of: "Noun | None" = None
    also: tuple["Noun", ...] = ()

    @property
    def is_pronoun(self) -> bool:
        return self.det in ("it", "them")

    @property
    def selects(self) -> bool:
        """Return whether it picks cubes by where they are."""
        return bool(self.sides or self.spots or self.ordinals)

    @property
    def is_definite(self) -> bool:
        if self.det in ("a", "another"):
            return False
        return bool(self.det) or (self.selects and self.number is None) or bool(self.ordinals)

    @property
    def is_sized(self) -> bool:
        counted = self.number is not None and self.kind in ("", "cube", "one")
        is_cubes = self.kind == "cube" or not self.names or "single" in self.adjectives
        counted = (counted and is_cubes) or len(self.colours) > 2
        return bool(counted or self.amount is not None or self.sizes or self.dims or self.brick)


class Relation(StrEnum):
    ON = auto()
    OVER = auto()
    UNDER = auto()
    SIDE = auto()  # It is beyond the target, in a given direction.
    BESIDE = auto()
    AFTER = auto()
    BETWEEN = auto()
    AROUND = auto()
    NOOK = auto()
    AT = auto()
    FROM = auto()


@dataclass
class Place:
    relation: Relation
    target: Noun | None = None
    ways: tuple[Way, ...] = ()
    gap: int | None = None
    loose: bool = False  # "On the left" may be beyond the left side, or on top at the left.
    facing: int = 0  # It is 1 for the outer side of each target, and -1 for the inner side.
    listed: bool = False  # It follows "and", so it may be the place of a second copy.


@dataclass
class Alignment:
    """How edges lie to each other: "flush", "centred", "out", "in" or "shift"."""

    kind: str
    ways: tuple[Way, ...] = ()
    cells: int | None = None
    target: Noun | None = None


class Series(NamedTuple):
    """A list of numbers and gaps, read as the heights of columns and as runs of cubes."""

    heights: tuple[int, ...]
    runs: tuple[int, ...]
    counts_cubes: bool = False


class Cell(NamedTuple):
    """A place by number. On a map the numbers are the speaker's own, and else count from 1."""

    column: int
    row: int | None
    level: int | None
    on_a_map: bool = False
    is_fixed: bool = False  # It counts from where the shape began, however that has grown.


@dataclass
class Clause:
    """One instruction, with everything that was said about it."""

    tokens: list[Token] = field(default_factory=list)
    verbs: tuple[str, ...] = ()
    subject: Noun | None = None
    thing: Noun | None = None
    series: Series | None = None
    cells: tuple[Cell, ...] = ()
    sizes: dict[str, int] = field(default_factory=dict)
    dims: tuple[int, ...] = ()
    stances: tuple[str, ...] = ()
    run: Way | None = None
    places: tuple[Place, ...] = ()
    alignments: tuple[Alignment, ...] = ()
    pointings: tuple[Way, ...] = ()
    marks: frozenset[str] = frozenset()
    gap: int | None = None
    gaps: dict[int, int] = field(default_factory=dict)  # These are gaps on given axes.
    change: int | None = None  # This is the one of "one taller".
    until: int | None = None
    times: int | None = None
    model: Noun | None = None  # This is what it is the same as, or taller than.
    picks: tuple[Noun, ...] = ()  # A layer has cubes over these parts of the one below.
    spared: tuple[Noun, ...] = ()
    likeness: Noun | None = None  # This is what the result is said to look like.
    edges: tuple[Way, ...] = ()  # These are the edges of the mat that it is put against.
    unread: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        text = " ".join(token.text for token in self.tokens if token.text)
        for sign in (",", ".", ":", "'s", "!", "?", ";"):
            text = text.replace(" " + sign, sign)
        return text.strip(",.:;!?() ")

    @property
    def said(self) -> set[str]:
        """Return each of its words."""
        return {word for token in self.tokens for word in token.text.split()}

    def does(self, *verbs: str) -> bool:
        return any(verb in self.verbs for verb in verbs)

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)


class Sizes(NamedTuple):
    named: dict[str, int]
    dims: tuple[int, ...] = ()


class Cells(NamedTuple):
    cells: tuple[Cell, ...]


class Count(NamedTuple):
    """A number with a role: "gap", "change", "until", "times" or "distance"."""

    role: str
    number: int


class Heading(NamedTuple):
    way: Way


class Role(NamedTuple):
    """A noun that is the "model" to copy, is "spared", gives the "form", or is only "mentioned"."""

    role: str
    noun: Noun
