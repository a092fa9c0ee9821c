"""Loads the puzzles of a win in one, two or three, judges moves in them and defends."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from brickparty3d.bots.brix.board import Step
from brickparty3d.bots.brix.budget import Budget, never
from brickparty3d.bots.brix.packing import move_of
from brickparty3d.bots.brix.prover import Prover
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.resources import ASSETS
from brickparty3d.text.catalogue import tr

FORMAT = 1
PUZZLES = ASSETS / "brix" / "puzzles.json"
LONGEST = 3


class Puzzle(Struct, frozen=True):
    name: str
    variant: Variant
    within: int  # The win takes this many of the solver's own moves, and no fewer will do.
    moves: str  # These moves, in notation, lead to the puzzle's position.

    @property
    def opening(self) -> tuple[str, ...]:
        return tuple(self.moves.split())

    @property
    def position(self) -> Position:
        return played(self.variant, self.opening)

    def moves_left(self, position: Position) -> int:
        """Return how many moves the solver still has, in a position reached from the puzzle's."""
        return self.within - (len(position.moves) - len(self.opening) + 1) // 2


class PuzzleFile(Struct, frozen=True):
    format: int
    puzzles: tuple[Puzzle, ...]


def load_puzzles(path: Path = PUZZLES) -> tuple[Puzzle, ...]:
    """Load the built-in puzzles."""
    fix = tr("Install Brick Party 3D again.")
    try:
        content = msgspec.json.decode(path.read_bytes(), type=PuzzleFile)
    except (OSError, msgspec.DecodeError) as error:
        raise PlainError(
            tr("Cannot read the puzzles in {path}: {cause}. {fix}", path=path, cause=error, fix=fix)
        ) from None
    if content.format != FORMAT:
        raise PlainError(
            tr(
                "The puzzles in {path} have format {found}, not {known}. {fix}",
                path=path,
                found=content.format,
                known=FORMAT,
                fix=fix,
            )
        )
    return content.puzzles


@cache
def shelf(within: int, variant: Variant) -> tuple[Puzzle, ...]:
    """Return the built-in puzzles of one kind. Players know each by its place here."""
    return tuple(p for p in load_puzzles() if (p.within, p.variant) == (within, variant))


def solutions(position: Position, within: int, stop: Stop = never) -> tuple[Move, ...]:
    """Return every move that forces a win `within` that many own moves, itself included."""
    if position.outcome or within < 1:
        return ()
    prover = Prover(position, Budget(stop=stop))
    board = prover.root
    return tuple(move_of(board, s) for s in board.steps() if prover.step_wins(board, s, within))


def can_win(position: Position, within: int) -> bool:
    """Return whether there are any `solutions`. It is quick for up to two moves."""
    if position.outcome or within < 1:
        return False
    prover = Prover(position)
    return prover.mover_wins(prover.root, within)


def toughest_defence(position: Position, stop: Stop = never) -> Move:
    """Return the reply that holds out longest and, of those, leaves the fewest ways to win."""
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
