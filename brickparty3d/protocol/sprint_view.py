"""What a sprinter sees."""

from msgspec import Struct

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Structure
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.views import BUILDING, Phase, Sandtimer, TableView, Wait


class CardFinish(Struct, frozen=True):
    """How one sprinter did in a round."""

    card: Card
    structure: Structure
    done_at: float | None  # seconds into the build
    gave_up: bool
    first: bool  # called done first, or beat the clock
    card_points: int  # 0 unless the structure is right
    bonus_points: int

    @property
    def points(self) -> int:
        return self.card_points + self.bonus_points

    @property
    def time(self) -> float | None:
        """Only a right structure sets a time."""
        return self.done_at if self.card_points else None


class Leg(Struct, frozen=True):
    """A round that has been run."""

    bonus: int
    par: float
    seconds: float  # from turning up the card to the end of the building
    finishes: tuple[CardFinish, ...]  # by seat
    runs: tuple[Run, ...] = ()  # by seat, when built in turns

    @property
    def card(self) -> Card:
        """Seat 0's, which is everyone's unless they build in turns."""
        return self.finishes[0].card


class SprintView(Struct, frozen=True):
    """Everyone sees the same, but for the seams. Only the cards to come are secret."""

    seat: int
    setup: SprintSetup
    phase: Phase  # RULE is the moment before the first card, and ROLES the one before a run
    round: int  # from 0
    card: Card | None
    bonus: int | None
    par: float | None
    started_at: float | None
    sand: Sandtimer | None  # against the clock it is there from the start, to be turned at par
    tables: tuple[TableView, ...]  # by seat
    done_at: tuple[float | None, ...]
    legs: tuple[Leg, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    up: int | None = None  # in turns: who runs now, or next
    time_to_beat: float | None = None  # in turns: the earliest done so far
    waits_for: Wait | None = None  # the match adds this

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.setup.seats)

    @property
    def building(self) -> bool:
        return self.phase in BUILDING

    def seconds(self, seat: int) -> float:
        """A seat's time so far. A round with no right structure counts as par and all the sand."""
        return sum(self.leg_seconds(leg, seat) for leg in self.legs)

    def leg_seconds(self, leg: Leg, seat: int) -> float:
        time = leg.finishes[seat].time
        return max(leg.seconds, leg.par + self.setup.sand_seconds) if time is None else time
