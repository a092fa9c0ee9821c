"""Defines what a player in a sprint may see."""

from msgspec import Struct

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Structure
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.views import BUILDING, Phase, Sandtimer, TableView, Wait


class CardFinish(Struct, frozen=True):
    """Says how one sprinter did in a round."""

    card: Card
    structure: Structure
    done_at: float | None  # This is in seconds from the start of the building.
    gave_up: bool
    first: bool  # The sprinter called done first or, when alone, beat the par time.
    card_points: int  # This is 0 unless the structure is right.
    bonus_points: int
    seconds: float  # The sprinter built for this long, however it ended.
    stars: int  # A right structure has 1 to 3, for its speed, and any other has none.
    after_false_alarm: bool = False  # This computer was cut off, and then let finish.

    @property
    def points(self) -> int:
        return self.card_points + self.bonus_points

    @property
    def time(self) -> float | None:
        """Return the time at which done was called, or None unless the structure is right."""
        return self.done_at if self.card_points else None


class Leg(Struct, frozen=True):
    """Describes a finished round of a sprint."""

    bonus: int
    par: float
    seconds: float  # This runs from turning up the card to the end of the building.
    finishes: tuple[CardFinish, ...]  # There is one for each seat.
    runs: tuple[Run, ...] = ()  # There is one for each seat, if they built in turns.

    @property
    def card(self) -> Card:
        """Return the card of seat 0, which is everyone's card unless they build in turns."""
        return self.finishes[0].card


class SprintView(Struct, frozen=True):
    """Holds one seat's view of a sprint.

    Seats differ only in the seams, and later cards are secret.
    """

    seat: int
    setup: SprintSetup
    phase: Phase  # RULE is the wait before the first card, and ROLES is the wait before a run.
    round: int  # This counts from 0.
    card: Card | None
    bonus: int | None
    par: float | None
    started_at: float | None
    # In a solo sprint this is set from the start, and begins to run at the par time.
    sand: Sandtimer | None
    tables: tuple[TableView, ...]  # There is one for each seat.
    done_at: tuple[float | None, ...]
    legs: tuple[Leg, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    up: int | None = None  # In turns, this seat runs now or next.
    time_to_beat: float | None = None  # In turns, this is the best time so far.
    graces: tuple[Sandtimer | None, ...] = ()  # While a seat's runs, it can take back its done.
    false_alarm: tuple[int, ...] = ()  # These seats were cut off, and are now let finish.
    waits_for: Wait | None = None  # The match fills this in, and the rest.
    headways: tuple[Headway | None, ...] = ()  # Each computer that is building has one.
    own_screens: tuple[int, ...] = ()  # These seats have a browser.
    browser_builders: tuple[int, ...] = ()  # These build in it.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.setup.seats)

    @property
    def building(self) -> bool:
        return self.phase in BUILDING

    def seconds(self, seat: int) -> float:
        """Return the time for which a seat has really built so far."""
        return sum(leg.finishes[seat].seconds for leg in self.legs)

    def stars(self, seat: int) -> int:
        return sum(leg.finishes[seat].stars for leg in self.legs)

    def missed(self, seat: int) -> list[Leg]:
        """Return the rounds that a seat gave up, got wrong or did not finish."""
        return [leg for leg in self.legs if not leg.finishes[seat].card_points]

    def penalty(self, leg: Leg, seat: int) -> float:
        """Return the seconds that bring a missed card up to par plus the whole sand."""
        finish = leg.finishes[seat]
        if finish.card_points:
            return 0
        return max(0, leg.par + self.setup.sand_seconds - finish.seconds)

    def ranked_seconds(self, seat: int) -> float:
        """Return the time with its penalties, so that giving up never makes a run the best."""
        return self.seconds(seat) + sum(self.penalty(leg, seat) for leg in self.legs)
