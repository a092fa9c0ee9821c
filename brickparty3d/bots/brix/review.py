"""Goes through a finished game of Brix. It is slow, so run it in the background."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from brickparty3d.bots.brix.budget import Budget, never
from brickparty3d.bots.brix.coach import HINT_NODES, thrown_win
from brickparty3d.bots.brix.hints import MoveHint, explained
from brickparty3d.bots.brix.prover import horizon
from brickparty3d.bots.brix.search import search
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position, positions
from brickparty3d.jobs.job import Stop

_NODES_A_MOVE = 15_000


class TurningPoint(NamedTuple):
    """Describes a move that threw a win away, or the loser's last chance."""

    index_of_move: int  # The moves before it are the opening of a retry.
    player: Player
    played: Move
    better: MoveHint
    # The better move wins in this many own moves. At 0 it only holds as far as the coach sees.
    wins_in: int


def turning_points(
    finished: Position, people: Collection[Player] = tuple(Player), stop: Stop = never
) -> tuple[TurningPoint, ...]:
    """Return each win that `people` threw away, and the loser's last chance.

    People come before a computer, the loser before the winner, a win before a defence, and a late
    move before an early one.
    """
    if finished.outcome is None:
        return ()
    winner = finished.outcome.winner
    turns = list(zip(positions(finished.variant, finished.moves), finished.moves, strict=False))
    points = {point.index_of_move: point for point in _thrown_wins(turns, people, stop)}
    if winner and (last := _last_chance(turns, winner.other, stop)):
        points.setdefault(last.index_of_move, last)

    def rank(p: TurningPoint) -> tuple[int, ...]:
        return p.player not in people, p.player is winner, not p.wins_in, -p.index_of_move

    return tuple(sorted(points.values(), key=rank))


def _thrown_wins(
    turns: list[tuple[Position, Move]], people: Collection[Player], stop: Stop
) -> Iterator[TurningPoint]:
    for index, (position, played) in enumerate(turns):
        budget = Budget(nodes=_NODES_A_MOVE, stop=stop)
        if position.mover in people and (
            win := thrown_win(position, played, horizon(position), budget)
        ):
            better = explained(position, win.move, True, stop)
            yield TurningPoint(index, position.mover, played, better, win.within)


def _last_chance(
    turns: list[tuple[Position, Move]], loser: Player, stop: Stop
) -> TurningPoint | None:
    for index, (position, played) in reversed(list(enumerate(turns))):
        if position.mover is loser and not stop():
            found = search(position, Budget(nodes=HINT_NODES, stop=stop), Random(0), barred=played)
            if not found.loses:
                better = explained(position, found.move, found.wins, stop)
                wins_in = (found.depth + 1) // 2 if found.wins else 0
                return TurningPoint(index, loser, played, better, wins_in)
    return None
