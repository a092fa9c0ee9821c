"""Defines all that was told of one part: its names, its sizes, and a bag of clues to its place."""

from dataclasses import dataclass, field, replace

from brickparty3d.listener.parts.wording import hints
from brickparty3d.listener.phrases import LETTERS, Noun
from brickparty3d.listener.vocabulary import Tag, vocabulary
from brickparty3d.listener.ways import AROUND, LEFT, RIGHT, UP, WAYS, Way

WAY_NAMES = {way: name for name, way in WAYS.items()}
IT = Noun("it")
POSES = frozenset(["flat", "lying", "upright", "piled", "line", "stack"])
# Of the breaks between two parts, the strongest is where one ends and the other begins.
STRENGTHS = {
    "message": 5, "stop": 4, "then": 3, "and": 2, "with": 2, "comma": 1, "colon": 0.5, "none": 0,
}  # fmt: skip
_OFFSETS = ("out", "shift", "inset", "flush", "centred", "level", "inward", "outward")
CONTACTS = ("top", "over", "under", "left", "right", "front", "back", "beside", "between", "after")


@dataclass(frozen=True)
class Clue:
    """A relation, as the vocabulary names it, an offset, or "ground"."""

    says: str
    target: Noun | None = None
    ways: tuple[Way, ...] = ()
    count: int = 0
    is_listed: bool = False  # It may be the place of another copy than the clue before it.
    weight: float = 1

    @property
    def names_a_part(self) -> bool:
        noun = self.target
        while noun and noun.of:
            noun = noun.of
        return bool(noun and (noun.colours or (noun.names and not noun.selects)))

    @property
    def is_an_offset(self) -> bool:
        return self.says in _OFFSETS


@dataclass
class Telling:
    opener: str = "stop"  # This is the break, or the "with", that its words came after.
    words: str = ""
    subject: Noun | None = None
    body: Noun | None = None  # This is the phrase that brought it in, as "a tower" does.
    names: tuple[str, ...] = ()
    kind: str = ""
    count: int = 0  # There are this many copies. It is 0 if nobody said.
    amount: int = 0  # This is the five of "a row of five" and of "five cubes".
    sizes: dict[str, int] = field(default_factory=dict)
    dims: tuple[int, ...] = ()
    series: tuple[int, ...] = ()
    gap: int | None = None
    runs: tuple[Way, ...] = ()
    clues: tuple[Clue, ...] = ()
    marks: frozenset[str] = frozenset()  # These are its stances, verbs and words such as "same".

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    def mark(self, *marks: str) -> None:
        self.marks = self.marks.union(filter(None, marks))

    def hints(self, hint: str) -> bool:
        return not hints()[hint].isdisjoint(self.names)

    def says(self, *relations: str) -> bool:
        return any(clue.says in relations for clue in self.clues)

    @property
    def headings(self) -> list[Way]:
        """Return the level ways that it was said to go, leaving out "from left to right"."""
        return [way for way in self.runs if way in AROUND and not self.has("counted")]

    @property
    def reach(self) -> int:
        """Return how far it sticks out in all, if that was said for both the left and the right."""
        outs = {way: c.count for c in self.clues if c.says == "out" and c.count for way in c.ways}
        return outs[LEFT] + outs[RIGHT] if LEFT in outs and RIGHT in outs else 0

    @property
    def is_a_crossbar(self) -> bool:
        """Return whether it passes through another part."""
        return self.reach > 0 and any(target.kind == "layer" for target in self.targets)

    @property
    def rises(self) -> bool:
        """Return whether it was said to go straight up."""
        is_sloped = bool(self.series or set(self.runs) & set(AROUND)) or self.kind in (
            "stairs",
            "step",
        )
        return (UP in self.runs or self.has("rising")) and not is_sloped

    @property
    def is_sized(self) -> bool:
        sizes = self.sizes.keys() - {"thick", "until", *["taller"] * self.has("same")}
        return bool(self.amount or sizes or self.dims or self.series)

    @property
    def is_talk(self) -> bool:
        """Return whether it may only tell what the whole will be like."""
        is_an_aside = self.has("like", "future") or (self.has("result") and not self.is_an_order)
        return is_an_aside and len(self.sizes) < 2 and self.opener != "with"

    @property
    def is_an_order(self) -> bool:
        return self.has("add", "make", "lay", "stack", "stand")

    @property
    def is_a_hole(self) -> bool:
        is_put = self.kind == "notch" and (
            self.has("has") > self.says("has", "in", "at")
            or self.says("top", "over", "front", "beside")
        )
        return self.kind in ("gap", "notch") and not self.has("fill") and not is_put

    @property
    def removes(self) -> bool:
        return self.has("remove") or (self.has("take") and not (self.body and self.body.names))

    @property
    def colours(self) -> list[str]:
        meanings = vocabulary().meanings
        return [name for name in self.names if meanings.get((name,)) == (Tag.COLOUR, name)]

    @property
    def targets(self) -> list[Noun]:
        return [clue.target for clue in self.clues if clue.target]

    @property
    def is_placed(self) -> bool:
        return bool(self.clues or self.runs)

    @property
    def is_bare(self) -> bool:
        """Return whether it is only so many cubes."""
        return self.kind == "cube" and not self.names

    @property
    def is_a_thing(self) -> bool:
        return bool(self.is_sized or self.body or self.has("same"))

    @property
    def is_a_copy(self) -> bool:
        return self.has("same") and not self.is_sized and self.kind != "layer"

    @property
    def is_only_a_place(self) -> bool:
        return not (
            self.is_sized or self.body or self.subject or self.has("same", "remove", "fill")
        )

    def about(self, owner: Noun) -> "Telling":
        """Return this with a part in the place of "it"."""

        def known(noun: Noun | None) -> Noun | None:
            return owner if noun == IT else noun and replace(noun, of=known(noun.of))

        return replace(self, clues=tuple(replace(c, target=known(c.target)) for c in self.clues))

    def clashes_with(self, other: "Telling") -> bool:
        """Return whether both give the same measure, so that they must tell of two parts."""
        is_twice = any(axis in self.sizes for axis in other.sizes if axis != "thick")
        is_twice |= bool(self.dims and other.dims) or bool(self.series and other.series)
        is_twice |= bool(other.series) and "y" in self.sizes and self.kind not in ("step", "stairs")
        is_a_stack = self.kind == "stack" and self.amount and "y" in other.sizes
        return is_twice or bool(self.amount and other.amount) or bool(is_a_stack)

    def joined(self, more: "Telling") -> "Telling":
        """Return this with more that was said of the same part. The later words win."""
        count, amount = self.count or more.count, more.amount or self.amount
        if self.kind in ("", "cube") and self.amount > 1 and more.has("each") and more.is_sized:
            # In "three blocks, each two wide", the blocks are no cubes.
            count, amount = self.amount, more.amount
        elif self.kind in ("cube", "") and amount == 1 and more.is_sized and not more.amount:
            amount = 0  # "A block two wide" is no single cube.
        is_vaguer = more.kind in ("", "cube", "one") or (
            self.kind in LETTERS and more.kind not in LETTERS
        )
        return replace(
            self,
            words=f"{self.words} {more.words}".strip(),
            subject=self.subject or more.subject,
            body=self.body or more.body,
            names=self.names + more.names,
            kind=self.kind if is_vaguer and self.kind else more.kind,
            count=count,
            amount=amount,
            sizes=self.sizes | more.sizes,
            dims=more.dims or self.dims,
            series=more.series or self.series,
            gap=self.gap if more.gap is None else more.gap,
            runs=self.runs + more.runs,
            clues=self.clues + more.clues,
            marks=self.marks | more.marks,
        )
