"""Holds a game of Brix for the referee, enforcing whose move it is and allowing take-backs."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brix.outcome import winner_name
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.bricks.brix.wall import Illegal
from brickparty3d.protocol.actions import Action, PlayMove, TakeBack
from brickparty3d.protocol.brix import LEVELS, BrixResult, BrixSetup, BrixView
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.rules.game import Chance
from brickparty3d.rules.party.checks import LONGEST_NAME
from brickparty3d.text.catalogue import tr


class BrixGame(Struct, frozen=True):
    setup: BrixSetup
    history: tuple[Position, ...]  # This runs from the end of the opening until now.

    @property
    def seats(self) -> int:
        return len(self.setup.seats)

    @property
    def sand(self) -> None:
        return None

    def after_action(self, seat: int, action: Action, at: float) -> "BrixGame | Refusal":
        match action:
            case PlayMove(move):
                return self._play(seat, move)
            case TakeBack():
                return self._take_back(seat)
        return Refusal(Reason.NOT_IN_BRIX)

    def sand_out(self, chance: Chance) -> SandOut:
        return SandOut()

    def after_sand(self, out: SandOut, at: float) -> Refusal:
        return Refusal(Reason.SAND_IN_BRIX)

    def view(self, seat: int) -> BrixView:
        position = self.history[-1]
        to_move = None if position.outcome else self.setup.seat_of(position.mover)
        can_take_back = isinstance(self._take_back(seat), BrixGame)
        return BrixView(seat, self.setup, position, to_move, can_take_back)

    def public_view(self) -> BrixView:
        """Return the first person's view, since Brix has no secrets."""
        return self.view(next((n for n, seat in enumerate(self.setup.seats) if not seat.level), 0))

    def crew(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def result(self) -> BrixResult:
        position = self.history[-1]
        winner, moves = winner_name(position.outcome), tuple(map(str, position.moves))
        return BrixResult("brix", winner is not None, position.variant, moves, winner)

    def _play(self, seat: int, move: str) -> "BrixGame | Refusal":
        position = self.history[-1]
        if not position.outcome and seat != self.setup.seat_of(position.mover):
            return Refusal(Reason.OTHER_PLAYERS_MOVE)
        after = position.after(move)
        if isinstance(after, Illegal):
            return Refusal(Reason.ILLEGAL_MOVE, after.cubes, illegal=after)
        return replace(self, history=(*self.history, after))

    def _take_back(self, seat: int) -> "BrixGame | Refusal":
        """Take back one move or, against the computer, as far as the player's own turn."""
        seats = self.setup.seats
        if seats[seat].level:
            return Refusal(Reason.COMPUTER_TAKES_BACK)
        history = self.history[:-1]
        if history and seats[self.setup.seat_of(history[-1].mover)].level:
            history = history[:-1]
        return replace(self, history=history) if history else Refusal(Reason.NOTHING_TO_TAKE_BACK)


def new_brix(setup: BrixSetup) -> BrixGame | str:
    """Return the game after its opening moves, or a message that says why the set-up is invalid."""
    if setup.starter not in (0, 1):
        return tr("the starter must be one of the two seats")
    if any(seat.level not in (None, *LEVELS) for seat in setup.seats):
        return tr("the computer's levels are {first} to {last}", first=LEVELS[0], last=LEVELS[-1])
    if any(len(seat.name) > LONGEST_NAME for seat in setup.seats):
        return tr("a name has at most {longest} characters", longest=LONGEST_NAME)
    try:
        return BrixGame(setup, (played(setup.variant, setup.opening),))
    except IllegalMoveError as error:
        return tr('its opening cannot be played ("{error}")', error=error)
