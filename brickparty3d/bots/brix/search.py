"""Finds the best move within a budget: a proved win, or else by iterative alpha-beta."""

from collections import Counter
from contextlib import suppress
from random import Random

from msgspec import Struct

from brickparty3d.bots.brix.bits import GROUND, UP, columns, promising
from brickparty3d.bots.brix.board import Board, Step
from brickparty3d.bots.brix.budget import Budget, SpentError
from brickparty3d.bots.brix.packing import move_of, step_of
from brickparty3d.bots.brix.prover import Prover, horizon
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position

DEEPEST = 40
# A win scores this, less the plies it takes, so a shorter one is better.
_WIN = 10_000
_DECIDED = _WIN - 100
_THREAT_WORTH = 4  # A threat is worth this many promising rows.
_MOST_EXTRA_PLIES = 2
_TABLE_ENTRIES = 400_000


class SearchResult(Struct, frozen=True):
    move: Move
    depth: int  # This many plies were searched in full or proved.
    nodes: int
    wins: bool  # The move wins by force.
    loses: bool  # Every move loses against the best play.


class _Entry(Struct, frozen=True, gc=False):
    depth: int
    least: int
    most: int
    best: Step


def search(
    position: Position,
    budget: Budget,
    chance: Random,
    deepest: int = DEEPEST,
    barred: Move | None = None,
) -> SearchResult:
    """Find the best move in an unfinished position. Chance picks among equal moves.

    `barred` is left out, and so is any move that the variant cannot tell from it. However small the
    budget, the search takes a win in one and allows none that it could avoid.
    """
    prover = Prover(position, budget)
    board = prover.root
    steps = list(board.steps())
    if barred and (left_out := step_of(board, barred)):
        steps = [
            s for s in steps if _canonical(board.variant, s) != _canonical(board.variant, left_out)
        ]
    chance.shuffle(steps)
    if not prover.every_face:
        steps = list({_canonical(board.variant, step): step for step in steps}.values())

    def found(step: Step, depth: int, score: int) -> SearchResult:
        nodes = len(steps) + budget.nodes
        return SearchResult(move_of(board, step), depth, nodes, score > _DECIDED, score < -_DECIDED)

    reached = {step: board.after(step) for step in steps}
    if won := next((step for step in steps if reached[step].mover_has_lost()), None):
        return found(won, 1, _WIN)
    safe = [s for s in steps if reached[s] in prover.drawn or not reached[s].wins_at_once()]
    if not safe:
        # Leave the opponent to find the line, rather than make it for them.
        return found(min(steps, key=lambda step: reached[step].is_over()), 2, -_WIN)

    deepening = _AlphaBeta(prover, budget, safe)
    finished = score = 0
    with suppress(SpentError):
        for depth in range(1, deepest + 1):
            if 1 < depth <= horizon(position):
                for step in safe:
                    if prover.step_wins(board, step, depth):
                        return found(step, 2 * depth - 1, _WIN)
            score = deepening.deepen(depth)
            finished = depth
            if abs(score) > _DECIDED and depth >= horizon(position):
                break
    return found(safe[0], max(finished, 1), score)


def _canonical(variant: Variant, step: Step) -> Step:
    """Return the move with the colour or symbol that the variant ignores cleared."""
    taken, laid, orange, cross = step
    return (
        taken,
        laid,
        0 if variant is Variant.SYMBOLS else orange,
        0 if variant is Variant.COLORS else cross,
    )


class _AlphaBeta:
    def __init__(self, prover: Prover, budget: Budget, steps: list[Step]) -> None:
        self._prover = prover
        self._budget = budget
        self._steps = steps
        self._table: dict[Board, _Entry] = {}
        self._cutoffs: Counter[tuple[bool, Step]] = Counter()

    def deepen(self, depth: int) -> int:
        """Score the root. The best move so far is kept first in the list, even if cut short."""
        best = -_WIN
        for step in list(self._steps):
            board = self._prover.root.after(step)
            score = -self._score(board, depth - 1, -_WIN, -_one_ply_sooner(best))
            score = _one_ply_later(score)
            if score > best:
                best = score
                self._steps.remove(step)
                self._steps.insert(0, step)
        return best

    def _score(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        """Score a board for the mover. Wins count from this board, so the table can keep them."""
        self._budget.spend()
        if self._prover.drawn and board in self._prover.drawn:
            return 0
        if board.wins_at_once():
            return _WIN - 1
        if depth <= 0 and (depth <= -_MOST_EXTRA_PLIES or not _must_block(board)):
            return _evaluate(board)
        entry = self._table.get(board)
        if entry and entry.depth >= depth:
            if entry.least >= beta or entry.least == entry.most:
                return entry.least
            if entry.most <= alpha:
                return entry.most

        steps = self._ordered(board, entry)
        best, best_step = -_WIN, steps[0]
        low, high = _one_ply_sooner(alpha), _one_ply_sooner(beta)
        for step in steps:
            score = -self._score(board.after(step), depth - 1, -high, -max(low, best))
            if score > best:
                best, best_step = score, step
                if best >= high:
                    self._cutoffs[board.first_moves, step] += 1 << max(depth, 0)
                    break
        best = _one_ply_later(best)
        if len(self._table) >= _TABLE_ENTRIES:
            self._table.clear()
        least, most = best if best > alpha else -_WIN, best if best < beta else _WIN
        self._table[board] = _Entry(depth, least, most, best_step)
        return best

    def _ordered(self, board: Board, entry: _Entry | None) -> list[Step]:
        first, cutoffs = board.first_moves, self._cutoffs.get
        threats = board.threats(not first) & ~board.filled
        steps = sorted(
            board.steps(self._prover.every_face),
            key=lambda step: (not step[1] & threats, -cutoffs((first, step), 0)),
        )
        if entry:
            steps.remove(entry.best)
            steps.insert(0, entry.best)
        return steps


def _one_ply_later(score: int) -> int:
    return score - (score > _DECIDED) + (score < -_DECIDED)


def _one_ply_sooner(score: int) -> int:
    return score + (score > _DECIDED) - (score < -_DECIDED)


def _must_block(board: Board) -> bool:
    """Return whether the mover must block a line, which is worth searching beyond the depth."""
    tops = (board.filled << UP | GROUND) ^ board.filled
    return board.spare > 1 and bool(board.threats(not board.first_moves) & (tops | tops << UP))


def _evaluate(board: Board) -> int:
    """Estimate the mover's prospects minus the opponent's."""
    filled = board.filled
    near = filled << UP | GROUND
    near |= near << UP
    free = (near | near << 2 * UP) & columns(filled & GROUND)[2] & ~filled
    score = 0
    for first, sign in ((board.first_moves, 1), (not board.first_moves, -1)):
        score += sign * _THREAT_WORTH * (board.threats(first) & free).bit_count()
        for cubes in board.marked(first):
            score += sign * promising(cubes, free)
    return score
