"""Proves forced wins. Threats only order the moves and none is left out, so it is exact."""

from collections.abc import Iterator
from itertools import chain

from brickparty3d.bots.brix.board import Board, Step
from brickparty3d.bots.brix.budget import Budget
from brickparty3d.bots.brix.packing import board_of, step_of, times_seen
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import DRAWN_AT, Position

_REMEMBERED_MOVES = 4


def horizon(position: Position) -> int:
    """Return the longest win, in own moves, that is quick to prove or rule out."""
    return 3 if position.spare else 2


class Prover:
    """Proves wins from one unfinished position and those after it. `within` counts own moves."""

    def __init__(self, position: Position, budget: Budget | None = None) -> None:
        self.root = board_of(position)
        # A shortest win never passes a position twice, so only the game so far can make a draw.
        self.drawn = {board for board, n in times_seen(position).items() if n >= DRAWN_AT - 1}
        # Faces that the variant ignores still tell positions apart, but that matters only for a
        # draw.
        self.every_face = bool(self.drawn)
        self._budget = budget or Budget()
        self._known: dict[tuple[Board, int], bool] = {}
        # These are the moves that last won or defended at each depth. They often do so again.
        self._attacks: dict[int, list[Step]] = {}
        self._defences: dict[int, list[Step]] = {}

    def shortest_win(self, board: Board, most: int) -> int | None:
        """Return the fewest own moves in which the mover forces a win, or None if over `most`."""
        return next((n for n in range(1, most + 1) if self.mover_wins(board, n)), None)

    def mover_wins(self, board: Board, within: int) -> bool:
        """Return whether the mover can force a win in time.

        The last move must not have won, though it may have made the mover's line or a draw.
        """
        self._budget.spend()
        # Returning to the root position may be a draw, but starting from it is not.
        if self.drawn and board in self.drawn and board is not self.root:
            return False
        if board.wins_at_once():
            return True
        if within == 1:
            return False
        known = self._known.get((board, within))
        if known is None:
            known = self._known[board, within] = self._attack(board, within)
        return known

    def step_wins(self, board: Board, step: Step, within: int) -> bool:
        """Return whether this move, counted as one, wins in time against every defence."""
        after = board.after(step)
        return after.mover_has_lost() or (within > 1 and self._cannot_hold(after, within - 1))

    def move_wins(self, move: Move, within: int) -> bool:
        """Return whether a move from the root wins in time. An illegal move does not."""
        step = step_of(self.root, move)
        return step is not None and self.step_wins(self.root, step, within)

    def _attack(self, board: Board, within: int) -> bool:
        recent = self._attacks.setdefault(within, [])
        for step in self._likely_first(board, recent):
            if self._cannot_hold(board.after(step), within - 1):
                _remember(recent, step)
                return True
        return False

    def _cannot_hold(self, board: Board, within: int) -> bool:
        self._budget.spend()
        if (self.drawn and board in self.drawn) or board.wins_at_once():
            return False
        recent = self._defences.setdefault(within, [])
        for step in self._likely_first(board, recent):
            if not self.mover_wins(board.after(step), within):
                _remember(recent, step)
                return False
        return True

    def _likely_first(self, board: Board, recent: list[Step]) -> Iterator[Step]:
        """Yield every move, the likeliest first, since one or two usually settle the matter."""
        tried = [step for step in recent if board.allows(step)]
        yield from tried
        threats = board.threats(not board.first_moves) & ~board.filled
        blocks = board.steps(self.every_face, threats) if threats else ()
        others = (step for step in board.steps(self.every_face) if not step[1] & threats)
        for step in chain(blocks, others):
            if step not in tried:
                yield step


def _remember(recent: list[Step], step: Step) -> None:
    if step in recent:
        recent.remove(step)
    recent.insert(0, step)
    del recent[_REMEMBERED_MOVES:]
