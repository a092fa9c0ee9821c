"""Defines the set-up, the view and the result of a game of Brix."""

from msgspec import Struct

from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.bricks.brix.position import Position

LEVELS = (1, 2, 3, 4)


class BrixSeat(Struct, frozen=True):
    name: str
    level: int | None = None  # This is the computer's level, or None for a person.


class BrixSetup(Struct, frozen=True, tag="brix", tag_field="game"):
    """Holds the choices for a game of Brix.

    Nothing is dealt, so a record stores this as its deal.
    """

    seats: tuple[BrixSeat, BrixSeat]
    variant: Variant = Variant.SYMBOLS
    starter: int = 0  # This seat moves first, and has X, orange or the colours.
    # These moves were made beforehand, for a puzzle or a retry. They cannot be taken back.
    opening: tuple[str, ...] = ()

    def seat_of(self, player: Player) -> int:
        return self.starter if player is Player.FIRST else 1 - self.starter

    def name_of(self, player: Player) -> str:
        return self.seats[self.seat_of(player)].name


class BrixView(Struct, frozen=True):
    """Says what a seat sees of a game of Brix, which is everything."""

    seat: int
    setup: BrixSetup
    position: Position
    to_move: int | None  # This is a seat, or None once the game is over.
    can_take_back: bool

    @property
    def moved_last(self) -> bool:
        """Return whether there is a move to take back, and this seat made it."""
        return self.can_take_back and self.setup.seat_of(self.position.mover) != self.seat


class BrixResult(Struct, frozen=True):
    """Holds the result of a game of Brix. The field names are the public keys of `--json`."""

    mode: str
    finished: bool
    variant: Variant
    moves: tuple[str, ...]  # These include the opening, but no move that was taken back.
    winner: str | None  # This is "first", "second" or "draw", or None during play.
