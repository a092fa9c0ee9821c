"""Brix as the referee sees it: whose move it is, and taking moves back."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brix.outcome import winner_name
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.bricks.brix.wall import Illegal
from brickparty3d.protocol.actions import Action, PlayMove, TakeBack
from brickparty3d.protocol.brix import LEVELS, BrixResult, BrixSetup, BrixView
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.rules.game import Chance
from brickparty3d.rules.party.checks import LONGEST_NAME


class BrixGame(Struct, frozen=True):
    setup: BrixSetup
    history: tuple[Position, ...]  # from the end of the opening until now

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
        return Refusal("That is not part of Brix")

    def sand_out(self, chance: Chance) -> SandOut:
        return SandOut()

    def after_sand(self, out: SandOut, at: float) -> Refusal:
        return Refusal("Brix has no sandtimer")

    def view(self, seat: int) -> BrixView:
        position = self.history[-1]
        to_move = None if position.outcome else self.setup.seat_of(position.mover)
        can_take_back = isinstance(self._take_back(seat), BrixGame)
        return BrixView(seat, self.setup, position, to_move, can_take_back)

    def crew(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def result(self) -> BrixResult:
        position = self.history[-1]
        winner, moves = winner_name(position.outcome), tuple(map(str, position.moves))
        return BrixResult("brix", winner is not None, position.variant, moves, winner)

    def _play(self, seat: int, move: str) -> "BrixGame | Refusal":
        position = self.history[-1]
        if not position.outcome and seat != self.setup.seat_of(position.mover):
            return Refusal("It is the other player's move")
        after = position.after(move)
        if isinstance(after, Illegal):
            return Refusal(after.reason, after.cubes)
        return replace(self, history=(*self.history, after))

    def _take_back(self, seat: int) -> "BrixGame | Refusal":
        """Between people, one move. Against the computer, back to the player's own turn."""
        seats = self.setup.seats
        if seats[seat].level:
            return Refusal("A computer takes nothing back")
        history = self.history[:-1]
        if history and seats[self.setup.seat_of(history[-1].mover)].level:
            history = history[:-1]
        return replace(self, history=history) if history else Refusal("Nothing to take back")


def new_brix(setup: BrixSetup) -> BrixGame | str:
    """The game after its opening, or the fault of the set-up in words."""
    if setup.starter not in (0, 1):
        return "the starter must be one of the two seats"
    if any(seat.level not in (None, *LEVELS) for seat in setup.seats):
        return f"the computer's levels are {LEVELS[0]} to {LEVELS[-1]}"
    if any(len(seat.name) > LONGEST_NAME for seat in setup.seats):
        return f"a name has at most {LONGEST_NAME} characters"
    try:
        return BrixGame(setup, (played(setup.variant, setup.opening),))
    except IllegalMoveError as error:
        return f'its opening cannot be played ("{error}")'
