"""The set-up, the view and the result of a game of Brix."""

from msgspec import Struct

from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.bricks.brix.position import Position

LEVELS = (1, 2, 3, 4)


class BrixSeat(Struct, frozen=True):
    name: str
    level: int | None = None  # the computer's; None for a person


class BrixSetup(Struct, frozen=True, tag="brix", tag_field="game"):
    """Nothing is dealt, so a record keeps this as it is."""

    seats: tuple[BrixSeat, BrixSeat]
    variant: Variant = Variant.SYMBOLS
    starter: int = 0  # the seat of the first player, who has X, orange or the colours
    # Moves already made, for a puzzle or a retry. They cannot be taken back.
    opening: tuple[str, ...] = ()

    def seat_of(self, player: Player) -> int:
        return self.starter if player is Player.FIRST else 1 - self.starter

    def name_of(self, player: Player) -> str:
        return self.seats[self.seat_of(player)].name


class BrixView(Struct, frozen=True):
    """Brix has no secrets."""

    seat: int
    setup: BrixSetup
    position: Position
    to_move: int | None  # a seat; None once the game is over
    can_take_back: bool


class BrixResult(Struct, frozen=True):
    """The field names are the public keys of `--json`."""

    mode: str
    finished: bool
    variant: Variant
    moves: tuple[str, ...]  # the opening included, and none that was taken back
    winner: str | None  # first, second or draw
