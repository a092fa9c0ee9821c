"""Defines the lengths, the paces, the stars, the set-up and the deal of a sprint."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card, Grade
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.setup import SAND_SECONDS, Seat, characters_of

MOST_SPRINTERS = 4
SEAT_COLOURS = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)
MOST_STARS = 3
THREE_STAR_SHARE = 0.6  # A card that is built within this share of par earns every star.


class Course(NamedTuple):
    """Holds the cards of one length of sprint. There is a round for each score card."""

    card_values: tuple[int, ...]
    score_cards: tuple[int, ...]


QUICK = Course((5, 5, 6, 6, 7), (1, 2, 2, 3, 3))
TEN_CARDS = Course((5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8), (1, 1, 2, 2, 2, 2, 3, 3, 3, 3))


class SprintPace(StrEnum):
    MINE = "mine"  # This follows the player's own recent times.
    JUNIOR = "junior"  # This is the relaxed pace with the seams shown.
    RELAXED = "relaxed"
    STANDARD = "standard"
    EXPERT = "expert"


# These are estimates, not measurements. They may be tuned, as a record keeps its own par times.
SECONDS_A_POINT = {
    SprintPace.MINE: 10,  # This is where a newcomer starts.
    SprintPace.JUNIOR: 20,
    SprintPace.RELAXED: 20,
    SprintPace.STANDARD: 12,
    SprintPace.EXPERT: 7,
}
GRADE_FACTORS = {Grade.EASY: 1.0, Grade.MEDIUM: 1.25, Grade.HARD: 1.5}


def difficulty(card: Card) -> float:
    return card.value * GRADE_FACTORS[card.grade]


def star_deadlines(par: float) -> tuple[float, float]:
    """Return the times at which the third star and the second are lost."""
    return round(par * THREE_STAR_SHARE), par


class SprintSetup(Struct, frozen=True):
    seats: tuple[Seat, ...]
    pace: SprintPace = SprintPace.STANDARD
    seams: bool = False
    timer_scale: float = 1.0
    support: Support = Support.BRIX
    in_turns: bool = False
    # If set, computers that a person's wrong done cut off may finish before the check.
    false_alarm: bool = False
    quick: bool = False
    # With the pace "mine", these are the seconds a point that were set before the run.
    own_pace: float | None = None
    world: str = ""  # If set, this is the race of that world of the Journey, on its cards.
    own_course: Course | None = None  # Only such a race has one.

    @property
    def course(self) -> Course:
        return self.own_course or (QUICK if self.quick else TEN_CARDS)

    @property
    def rounds(self) -> int:
        return len(self.course.score_cards)

    @property
    def characters(self) -> tuple[str, ...]:
        return characters_of(self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if not seat.computer)

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def shows_seams(self) -> bool:
        return self.seams or self.pace is SprintPace.JUNIOR

    @property
    def sand_seconds(self) -> int:
        return round(SAND_SECONDS * self.timer_scale)

    @property
    def seconds_a_point(self) -> float:
        return (self.own_pace or SECONDS_A_POINT[self.pace]) * self.timer_scale

    def par(self, card: Card) -> float:
        par = difficulty(card) * self.seconds_a_point
        return float(round(par)) if self.pace is SprintPace.MINE else round(par, 3)


class SprintDeal(Struct, frozen=True, tag="sprint", tag_field="game"):
    options: SprintSetup
    cards: tuple[Card, ...]  # These are in playing order. Any spare ones are never shown.
    score_cards: tuple[int, ...]
    pars: tuple[float, ...]  # Each round has a par time, but only a solo sprint is scored by it.
    # This code deals the same cards again. A deal from a deck file has none.
    code: str | None = None
    # When seats build in turns, each of `cards` has one twin for each seat from 1 up. A twin is
    # another card of the same value and grade.
    twins: tuple[tuple[Card, ...], ...] = ()

    def card(self, number: int, seat: int) -> Card:
        return self.twins[number][seat - 1] if self.twins and seat else self.cards[number]
