"""Defines a shape card, and compares a structure with it."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cube, Cubes, Turn, ordered, shifted, turned
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def in_words(self) -> str:
        """Return the grade as a label, such as "Easy"."""
        return tr(_GRADE_NAMES[self])


_GRADE_NAMES = {
    Grade.EASY: Phrase("Easy"),
    Grade.MEDIUM: Phrase("Medium"),
    Grade.HARD: Phrase("Hard"),
}


class Step(Struct, frozen=True):
    """Describes one brick of a card's solution, in the card's own coordinates."""

    brick: Shape
    cubes: Cubes


class Look(Struct, frozen=True, omit_defaults=True):
    """Says how a card comes alive. Whatever is not given here comes from its family's scheme."""

    family: str = ""
    paint: str = ""  # This has a colour letter, or ".", for each of the card's cubes in turn.
    motion: str = ""
    part: tuple[int, ...] = ()  # These are the indices of the cubes that swing on a hinge.

    def letters(self, cubes: Cubes) -> dict[Cube, str]:
        """Return the letters of the cubes that have paint of their own."""
        return {cube: mark for cube, mark in zip(cubes, self.paint, strict=False) if mark != "."}

    def moving(self, cubes: Cubes) -> set[Cube]:
        return {cube for index, cube in enumerate(cubes) if index in self.part}


PLAIN = Look()


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Describes a card as it is dealt: everything a game needs, with no deck or solver at hand."""

    name: str
    value: int
    cubes: Cubes
    grade: Grade
    # This is one solution with the fewest bricks, in building order. The card can show its seams.
    plan: tuple[Step, ...]
    look: Look = PLAIN

    @property
    def is_wall(self) -> bool:
        return len({cube[2] for cube in self.cubes}) == 1


def dealt_as(value: int) -> int:
    """Return the value whose place a card takes in a deal. It still scores its own."""
    return min(max(value, 5), 8)


class Fit(Struct, frozen=True):
    """Describes a structure turned, then shifted, onto a card.

    Cubes are in the card's coordinates.
    """

    turn: Turn
    shift: Cube
    missing: Cubes
    extra: Cubes

    @property
    def exact(self) -> bool:
        return not self.missing and not self.extra

    def onto_card(self, cubes: Collection[Cube]) -> Cubes:
        return shifted(turned(cubes, self.turn), self.shift)


def best_fit(built: Collection[Cube], card: Collection[Cube]) -> Fit:
    """Find the turn and shift that cover most of the card. The smallest turn wins a tie."""
    return _best_fit(tuple(built), tuple(card))


@lru_cache(maxsize=32)  # A reveal asks again in every frame.
def _best_fit(built: Cubes, card: Cubes) -> Fit:
    most, best_turn, best_shift = 0, Turn(1, 0), (0, 0, 0)
    for quarters in (0, 1, -1, 2):
        turn = Turn(1, quarters)
        slides = Counter(
            (cx - x, 0, cz - z) for x, y, z in turned(built, turn) for cx, cy, cz in card if cy == y
        )
        for shift, shared in slides.most_common(1):
            if shared > most:
                most, best_turn, best_shift = shared, turn, shift
    moved = set(shifted(turned(built, best_turn), best_shift))
    return Fit(best_turn, best_shift, ordered(set(card) - moved), ordered(moved - set(card)))


def is_exactly(built: Collection[Cube], card: Collection[Cube]) -> bool:
    """Return whether a structure is the card's shape, wherever it stands and however it faces."""
    return len(built) == len(card) and best_fit(built, card).exact
