"""Finds threats, blunders and wins thrown away, for the Brix coach."""

from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bots.brix.bits import each
from brickparty3d.bots.brix.budget import Budget, SpentError, never
from brickparty3d.bots.brix.packing import board_of, cube_of, move_of
from brickparty3d.bots.brix.prover import Prover, horizon
from brickparty3d.bots.brix.search import SearchResult, search
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import Illegal
from brickparty3d.bricks.cubes import Cube
from brickparty3d.jobs.job import Stop

HINT_NODES = 40_000


class Threat(Struct, frozen=True):
    """Describes a cell where the player could complete a line, if it were their move."""

    player: Player
    cube: Cube


class Danger(Struct, frozen=True):
    """Warns that a move loses at once."""

    reply: Move | None  # The opponent wins with this move. It is None if the move itself loses.


class ThrownWin(Struct, frozen=True):
    """Describes a win that a move let slip."""

    move: Move  # This move would have won.
    within: int  # It would have taken this many own moves.


def threats(position: Position) -> tuple[Threat, ...]:
    if position.outcome:
        return ()
    board = board_of(position)
    # By the opponent's turn another brick is placed, or another is the protected one.
    passed = replace(
        board, first_moves=not board.first_moves, spare=max(board.spare - 1, 0), protected=0
    )
    return tuple(
        Threat(player, cube_of(board, cell))
        for player, seen in ((position.mover, board), (position.mover.other, passed))
        for cell in each(seen.winning_cells())
    )


def danger(position: Position, move: Move) -> Danger | None:
    """Return how a move loses at once, or None if it does not or is illegal."""
    after = position.after(move)
    if isinstance(after, Illegal):
        return None
    if after.outcome:
        return Danger(None) if after.outcome.winner is position.mover.other else None
    board = board_of(after)
    if not board.wins_at_once():
        return None
    return Danger(next(move_of(board, s) for s in board.steps() if board.after(s).mover_has_lost()))


def hint(position: Position, stop: Stop = never) -> SearchResult:
    """Search for a good move, and the same one each time. Run it in the background."""
    return search(position, Budget(nodes=HINT_NODES, stop=stop), Random(0))


def thrown_win(position: Position, move: Move, most: int, budget: Budget) -> ThrownWin | None:
    """Return the shortest win, of at most `most` own moves, that this move lets slip.

    A win in one must be taken. A longer one is kept by any move that is proved to win too.
    """
    prover, win = Prover(position, budget), None
    board = prover.root
    with suppress(SpentError):
        within = prover.shortest_win(board, most)
        if within is None or prover.move_wins(move, within):
            return None
        step = next(step for step in board.steps() if prover.step_wins(board, step, within))
        win = ThrownWin(move_of(board, step), within)
        if within > 1 and prover.move_wins(move, horizon(position)):
            return None
    return win
