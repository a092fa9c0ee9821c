"""Chooses a move at each of the four strengths of the Brix computer."""

from random import Random

from brickparty3d.bots.brix.budget import Budget, never
from brickparty3d.bots.brix.packing import board_of, move_of
from brickparty3d.bots.brix.search import DEEPEST, search
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.jobs.job import Stop

THINKING_SECONDS = 1.0
# This limit replaces the time limit where a game must be repeatable.
THINKING_NODES = 40_000
# Levels that do not search have these chances of noticing their own win and the opponent's.
_ALERTNESS = {1: (0.5, 0.0), 2: (1.0, 0.8)}
_SEARCH_DEPTHS = {3: 2, 4: DEEPEST}
# Level 3 searches on this share of its moves. If it always did, it would be too close to level 4.
_SEARCH_SHARE = 0.5


def choose(position: Position, level: int, budget: Budget, chance: Random) -> Move:
    if level in _ALERTNESS:
        return _one_ply_move(position, *_ALERTNESS[level], chance)
    # At depth 0 the search takes a win in one, or else any move that allows none.
    idle = level == 3 and chance.random() > _SEARCH_SHARE
    return search(position, budget, chance, 0 if idle else _SEARCH_DEPTHS[level]).move


def repeatable_move(position: Position, level: int, seed: int) -> Move:
    """Choose a move on a budget of nodes, so that it is the same on every machine."""
    return choose(position, level, Budget(nodes=THINKING_NODES), _chance(position, seed))


def timed_move(position: Position, level: int, seed: int, stop: Stop = never) -> Move:
    """Choose a move on a budget of time. It takes up to a second, so run it in the background."""
    budget = Budget(seconds=THINKING_SECONDS, stop=stop)
    return choose(position, level, budget, _chance(position, seed))


def _chance(position: Position, seed: int) -> Random:
    return Random(f"{seed} move {len(position.moves)}")


def _one_ply_move(position: Position, sees_win: float, sees_danger: float, chance: Random) -> Move:
    board = board_of(position)
    reached = {step: board.after(step) for step in board.steps()}
    liked = []
    if chance.random() < sees_win:
        liked = [step for step, after in reached.items() if after.mover_has_lost()]
    if not liked and chance.random() < sees_danger:
        liked = [step for step, after in reached.items() if not after.wins_at_once()]
    # Even a beginner avoids completing the opponent's line, which would rob them of making it.
    liked = liked or [step for step, after in reached.items() if not after.is_over()]
    return move_of(board, chance.choice(liked or list(reached)))
