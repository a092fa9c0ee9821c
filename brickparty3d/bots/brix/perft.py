"""Counts move sequences, which is the standard check of a move generator."""

from collections import Counter
from collections.abc import Callable, Iterable

from brickparty3d.bots.brix.board import Board, Step
from brickparty3d.bots.brix.packing import board_of, times_seen
from brickparty3d.bricks.brix.position import DRAWN_AT, Position


def perft(
    position: Position, depth: int, progress: Callable[[list[Step]], Iterable[Step]] = iter
) -> int:
    """Count the sequences of exactly `depth` legal moves. `progress` wraps the first moves."""
    if depth == 0:
        return 1
    if position.outcome:
        return 0
    board, seen = board_of(position), times_seen(position)
    return sum(_count(board.after(step), depth - 1, seen) for step in progress(list(board.steps())))


def _count(board: Board, depth: int, seen: Counter[Board]) -> int:
    if depth == 0:
        return 1
    if board.is_over() or seen[board] + 1 >= DRAWN_AT:
        return 0
    if depth == 1:
        return board.count_steps()
    seen[board] += 1
    total = sum(_count(board.after(step), depth - 1, seen) for step in board.steps())
    seen[board] -= 1
    if not seen[board]:
        del seen[board]
    return total
