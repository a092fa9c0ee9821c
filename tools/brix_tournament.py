"""Play the Brix levels against each other and print a table for docs/dev/figures.md.

    python -m tools.brix_tournament

Seconds are CPU seconds of this process, so a busy machine does not weaken the top level.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from brickparty3d.bots.brix.budget import Budget
from brickparty3d.bots.brix.levels import THINKING_SECONDS, choose
from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position

Contestant = Callable[[Position, Random], Move]
# A game that lasts this many moves is scored as a draw.
LONGEST_GAME = 100


class Level:
    def __init__(self, level: int) -> None:
        self.level = level
        self.nodes = 0
        self.seconds = 0.0

    def __call__(self, position: Position, chance: Random) -> Move:
        started = time.process_time()
        budget = Budget(seconds=THINKING_SECONDS, clock=time.process_time)
        move = choose(position, self.level, budget, chance)
        self.nodes += budget.nodes
        self.seconds += time.process_time() - started
        return move


def two_ply(position: Position, chance: Random) -> Move:
    """Choose a move by minimax over it and the reply, on the plain rules. Chance breaks ties."""
    me = position.mover
    moves = list(position.legal_moves())
    chance.shuffle(moves)
    reached = {move: _after(position, move) for move in moves}
    for move, after in reached.items():
        if _winner(after) is me:
            return move
    for move, after in reached.items():
        replies = (_after(after, reply) for reply in after.legal_moves())
        if _winner(after) is None and all(_winner(end) is not me.other for end in replies):
            return move
    return moves[0]


def match(one: Contestant, other: Contestant, games: int, seed: int) -> Counter[str]:
    """Play a match in which sides alternate, and the variant changes after every two games."""
    tally: Counter[str] = Counter()
    for number in range(games):
        chance = Random(f"{seed} {number}")
        side = Player.SECOND if number % 2 else Player.FIRST
        position = Position(list(Variant)[number // 2 % len(Variant)])
        while not position.outcome and len(position.moves) < LONGEST_GAME:
            mover = one if position.mover is side else other
            position = _after(position, mover(position, chance))
        winner = _winner(position)
        tally["drawn" if winner is None else "won" if winner is side else "lost"] += 1
    return tally


def _after(position: Position, move: Move) -> Position:
    after = position.after(move)
    assert isinstance(after, Position), after
    return after


def _winner(position: Position) -> Player | None:
    return position.outcome.winner if position.outcome else None


def main() -> None:
    top = Level(4)
    matches: dict[str, tuple[Contestant, Contestant]] = {
        "2-1": (Level(2), Level(1)),
        "3-2": (Level(3), Level(2)),
        "4-3": (top, Level(3)),
        "4-two-ply": (top, two_ply),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--matches", nargs="+", choices=matches, default=list(matches))
    options = parser.parse_args()
    print("| Level | Against | Won | Drawn | Lost |\n|---|---|---|---|---|")
    for name in options.matches:
        tally = match(*matches[name], options.games, options.seed)
        cells = [*name.split("-", 1), *(str(tally[key]) for key in ("won", "drawn", "lost"))]
        print(f"| {' | '.join(cells)} |", flush=True)
    if top.nodes:
        print(f"\nLevel 4 searched {top.nodes / top.seconds:,.0f} nodes a second.")


if __name__ == "__main__":
    main()
