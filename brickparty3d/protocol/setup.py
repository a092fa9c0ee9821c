"""What the players choose before a game."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.support import Support
from brickparty3d.protocol.rule_cards import Rule

SAND_SECONDS = 30
TIMER_SCALES = (1.0, 1.5, 2.0)
FEWEST_SEATS, MOST_SEATS = 2, 9
DUO_TEAMS = ((0, 2), (1, 3))
HAND_VALUES = (5, 5, 6, 6, 7, 7, 8, 8)


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Seat(Struct, frozen=True):
    name: str
    computer: Strength | None = None  # None for a person


class PartySetup(Struct, frozen=True, tag="party", tag_field="kind"):
    seats: tuple[Seat, ...]
    # Fixed teams: seats 0 and 2 against 1 and 3, with roles offered alternately.
    duo: bool = False
    laps: int = 1  # how often each seat leads; 2 is the long game
    first_leader: int = 0
    rules: tuple[Rule, ...] = tuple(Rule)
    support: Support = Support.BRIX
    any_bricks: bool = False
    seams: bool = True  # whether an architect's card comes with its plan
    timer_scale: float = 1.0
    # Both see the whole screen, so eyes closed and backs turned cannot hide the table.
    shared_screen: bool = False

    @property
    def rounds(self) -> int:
        return len(self.seats) * self.laps

    @property
    def sand_seconds(self) -> int:
        return round(SAND_SECONDS * self.timer_scale)
