"""Defines the paces, the set-up and the deal of a sprint."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card, Grade
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.setup import SAND_SECONDS, Seat, characters_of

MOST_SPRINTERS = 4
ROUNDS = 10
SCORE_CARDS = (1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
CARD_VALUES = (5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8)
SEAT_COLOURS = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)


class SprintPace(StrEnum):
    JUNIOR = "junior"  # This is the relaxed pace with the seams shown.
    RELAXED = "relaxed"
    STANDARD = "standard"
    EXPERT = "expert"


# These are estimates, not measurements. They may be tuned, as a record keeps its own par times.
SECONDS_A_POINT = {
    SprintPace.JUNIOR: 20,
    SprintPace.RELAXED: 20,
    SprintPace.STANDARD: 12,
    SprintPace.EXPERT: 7,
}
GRADE_FACTORS = {Grade.EASY: 1.0, Grade.MEDIUM: 1.25, Grade.HARD: 1.5}


def difficulty(card: Card) -> float:
    return card.value * GRADE_FACTORS[card.grade]


class SprintSetup(Struct, frozen=True):
    seats: tuple[Seat, ...]
    pace: SprintPace = SprintPace.STANDARD
    seams: bool = False
    timer_scale: float = 1.0
    support: Support = Support.BRIX
    in_turns: bool = False
    # If set, computers that a person's wrong done cut off may finish before the check.
    false_alarm: bool = False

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

    def par(self, card: Card) -> float:
        return round(difficulty(card) * SECONDS_A_POINT[self.pace] * self.timer_scale, 3)


class SprintDeal(Struct, frozen=True, tag="sprint", tag_field="game"):
    options: SprintSetup
    cards: tuple[Card, ...]  # These are in playing order. The last two are never shown.
    score_cards: tuple[int, ...]
    pars: tuple[float, ...]  # Each round has a par time, but only a solo sprint is scored by it.
    # This code deals the same cards again. A deal from a deck file has none.
    code: str | None = None
    # When seats build in turns, each of `cards` has one twin for each seat from 1 up. A twin is
    # another card of the same value and grade.
    twins: tuple[tuple[Card, ...], ...] = ()

    def card(self, number: int, seat: int) -> Card:
        return self.twins[number][seat - 1] if self.twins and seat else self.cards[number]
