"""Finds threats, blunders, hints and turning points for the Brix coach.

`hint` and `turning_point` are slow, so run them in the background.
"""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bots.brix.bits import each
from brickparty3d.bots.brix.budget import Budget, Stop, never
from brickparty3d.bots.brix.packing import board_of, cube_of, move_of
from brickparty3d.bots.brix.prover import Prover, horizon
from brickparty3d.bots.brix.search import SearchResult, search
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position, positions
from brickparty3d.bricks.brix.wall import Illegal
from brickparty3d.bricks.cubes import Cube

HINT_NODES = 40_000


class Threat(Struct, frozen=True):
    """A cell where the player could complete a line, if it were their move."""

    player: Player
    cube: Cube


class Danger(Struct, frozen=True):
    """A warning that a move loses at once."""

    reply: Move | None  # The opponent wins with this move. It is None if the move itself loses.


class TurningPoint(Struct, frozen=True):
    index: int  # This is an index into the moves. Those before it are the opening of a retry.
    player: Player
    played: Move
    better: Move
    # If set, `better` wins by force. Otherwise it only holds as far as the coach sees.
    missed_win: bool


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
    """Search an unfinished position for a good move. Asking again gives the same hint."""
    return search(position, Budget(nodes=HINT_NODES, stop=stop), Random(0))


def turning_point(finished: Position, stop: Stop = never) -> TurningPoint | None:
    """Return the loser's last chance or, in a draw, the last missed win, if there was one."""
    if finished.outcome is None:
        return None
    winner = finished.outcome.winner
    before = list(positions(finished.variant, finished.moves[:-1]))
    for index, position in reversed(list(enumerate(before))):
        if stop():
            break
        if position.mover is winner:
            continue
        played = finished.moves[index]
        if winner is None and not _missed_win(position, played, stop):
            continue
        found = search(position, Budget(nodes=HINT_NODES, stop=stop), Random(0), barred=played)
        if not found.loses:
            return TurningPoint(index, position.mover, played, found.move, found.wins)
    return None


def _missed_win(position: Position, played: Move, stop: Stop) -> bool:
    prover = Prover(position, Budget(stop=stop))
    within = horizon(position)
    return prover.mover_wins(prover.root, within) and not prover.move_wins(played, within)
