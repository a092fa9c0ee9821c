"""The "win in two" and "win in three" puzzles, and the judge and the defender of one."""

from pathlib import Path

import msgspec
from msgspec import Struct

from brickparty3d.bots.brix.board import Step
from brickparty3d.bots.brix.budget import Budget, Stop, never
from brickparty3d.bots.brix.packing import move_of
from brickparty3d.bots.brix.prover import Prover
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.errors import PlainError
from brickparty3d.resources import ASSETS

FORMAT = 1
PUZZLES = ASSETS / "brix" / "puzzles.json"
LONGEST = 3


class Puzzle(Struct, frozen=True):
    name: str
    variant: Variant
    within: int  # own moves, and no fewer will do
    moves: str  # those that lead to it, in notation

    @property
    def opening(self) -> tuple[str, ...]:
        return tuple(self.moves.split())

    @property
    def position(self) -> Position:
        return played(self.variant, self.opening)

    def moves_left(self, position: Position) -> int:
        """How many the solver still has, in a position reached from the puzzle's."""
        return self.within - (len(position.moves) - len(self.opening) + 1) // 2


class PuzzleFile(Struct, frozen=True):
    format: int
    puzzles: tuple[Puzzle, ...]


def load_puzzles(path: Path = PUZZLES) -> tuple[Puzzle, ...]:
    """Wins in two come first."""
    fix = "Install Brick Party 3D again."
    try:
        content = msgspec.json.decode(path.read_bytes(), type=PuzzleFile)
    except (OSError, msgspec.DecodeError) as error:
        raise PlainError(f"Cannot read the puzzles in {path}: {error}. {fix}") from None
    if content.format != FORMAT:
        raise PlainError(f"The puzzles in {path} have format {content.format}, not {FORMAT}. {fix}")
    return content.puzzles


def solutions(position: Position, within: int, stop: Stop = never) -> tuple[Move, ...]:
    """Every move that wins by force in that many own moves, itself included."""
    if position.outcome or within < 1:
        return ()
    prover = Prover(position, Budget(stop=stop))
    board = prover.root
    return tuple(move_of(board, s) for s in board.steps() if prover.step_wins(board, s, within))


def still_wins(position: Position, move: Move, within: int, stop: Stop = never) -> bool:
    """Whether the move is one of the `solutions`."""
    if position.outcome or within < 1:
        return False
    return Prover(position, Budget(stop=stop)).move_wins(move, within)


def toughest_defence(position: Position, stop: Stop = never) -> Move:
    """The reply that holds out longest, and of those the one that leaves fewest ways to win."""
    prover = Prover(position, Budget(stop=stop))

    def holds_for(step: Step) -> int:
        after = prover.root.after(step)
        if after.is_over():
            return LONGEST + 1 if after.mover_has_lost() else 0
        return prover.shortest_win(after, LONGEST - 1) or LONGEST

    lasts = {step: holds_for(step) for step in prover.root.steps(prover.every_face)}
    longest = max(lasts.values())

    def ways_to_win(step: Step) -> int:
        after = prover.root.after(step)
        return sum(prover.step_wins(after, s, longest) for s in after.steps(prover.every_face))

    best = [step for step, moves in lasts.items() if moves == longest]
    return move_of(prover.root, min(best, key=ways_to_win) if 0 < longest < LONGEST else best[0])
