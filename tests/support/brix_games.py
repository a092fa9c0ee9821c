"""Games of Brix for tests, and a minimax with no tricks to hold the prover to."""

from random import Random

from msgspec.structs import replace

from brickparty3d.bots.brix.packing import board_of, move_of
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.position import Position, played

# Each goes past the 22nd brick with no line.
GAMES = {
    "symbols": "0hbO 1vbX 2voO 2vbX 3hbO 2vbX -1vbX 4voO -1vbO 2vbO 3vbO -2voO 2voO 0vbX 0vbO "
    "-3vbX 0vbX 2voX -1voO 0vbO -3vbO 3voO 1,1:-2voX 4,1:3voX -3,2:3voX",
    "colors": "0hbX 0hbO 0voO 1vbO 2hbX 2vbO 4hbX 2voO 4vbX 4vbO 1voX -2hbO -2vbX -1vbO -1vbX "
    "5voO -2vbX -2vbX 1vbX 1voX 3vbO 2vbX 4,3:1voO 0,2:1voX -1,3:2voO",
    "versus": "0voX 1hoX 1vbO -2hbX 2voX -3voO -3vbO 2voX 1voO -4vbO 0vbX -5voX -4voO -5vbX 2vbX "
    "0vbX -5hoX 2vbO -3vbX -4voX -5voX -3vbX 0,4:-4voO 0,2:-4voX -5,5:-4vbX",
}
# After 24 moves of the symbols game, the last of these brings a position up for the third time.
TO_A_DRAW = "-3,2:-2voX" + " -1,4:0voX -2,4:-3vbO 0,9:-1voO -3,2:-2voX" * 2
# Flat bricks in one pile: only the top one is free, and the 22nd is protected.
TOWER = ["0hoX", "0hbO"] * 11


def moves_of(variant, length, then=""):
    return [*GAMES[variant].split()[:length], *then.split()]


def at(variant, length, then=""):
    """The position after some moves of that variant's game, and then some others."""
    return played(Variant(variant), moves_of(variant, length, then))


def long_game(variant, seed, narrow=False, length=32):
    """The positions of a random game that avoids ending. A narrow one keeps few bricks free."""
    chance, position = Random(seed), Position(variant)
    while not position.outcome and len(position.moves) < length:
        yield position
        board = board_of(position)
        steps = list(board.steps())
        chance.shuffle(steps)
        if narrow and chance.random() < 0.9:
            steps.sort(key=lambda step: len(replace(board.after(step), spare=0).lifts()))
        step = next((step for step in steps if not board.after(step).is_over()), steps[0])
        position = position.after(move_of(board, step))
    yield position


def wins_plainly(board, step, within):
    after = board.after(step)
    if after.is_over() or within == 1 or after.wins_at_once():
        return after.mover_has_lost()
    return all(can_win_plainly(after.after(reply), within - 1) for reply in after.steps())


def can_win_plainly(board, within):
    if board.wins_at_once():
        return True
    return within > 1 and any(wins_plainly(board, step, within) for step in board.steps())
