"""Write assets/brix/puzzles.json. The same seed writes the same file.

python -m tools.make_brix_puzzles
"""

import argparse
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

import msgspec

from brickparty3d.bots.brix.coach import threats
from brickparty3d.bots.brix.packing import board_of, move_of
from brickparty3d.bots.brix.prover import Prover
from brickparty3d.bots.brix.puzzles import FORMAT, PUZZLES, Puzzle, PuzzleFile
from brickparty3d.bricks.brix.lines import Variant, fullest_row
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.bricks.brix.wall import filled

SEED = 1
# Each row gives the own moves needed to win, the moves played before, and the number of such
# puzzles for each variant.
KINDS = (
    (2, range(4, 9), 4),
    (2, range(9, 19), 4),
    (2, range(22, 30), 4),
    (3, range(5, 11), 6),
    (3, range(11, 18), 6),
    (1, range(4, 8), 6),
    (1, range(8, 16), 3),
    (1, range(22, 26), 3),
)
# Moves that differ only in what the variant ignores count as one solution.
MOST_SOLUTIONS = 2
TALLEST = 9  # A win in one is for beginners, so its cubes should be large on the screen.
# Wins in one take turns at a line across, up and diagonally: whether it goes across, and up.
SLOPES = (True, False), (False, True), (True, True)


def make_puzzles(seed: int) -> Iterator[Puzzle]:
    """Make the puzzles, a shelf of the gallery for each length and variant."""
    number = 0
    for within, variant in product((2, 3, 1), Variant):
        for lengths, count in (kind[1:] for kind in KINDS if kind[0] == within):
            for index in range(count):
                chance = Random(f"{seed} {within} {lengths} {index} {variant}")
                if within == 1:
                    position = _find_line(variant, lengths, SLOPES[index % len(SLOPES)], chance)
                else:
                    position = _find(variant, within, lengths, chance)
                moves = " ".join(map(str, position.moves))
                number += 1
                yield Puzzle(f"Puzzle {number}", variant, within, moves)


def _find(variant: Variant, within: int, lengths: range, chance: Random) -> Position:
    while True:
        position = _careful_play(variant, chance.choice(lengths), chance)
        if position and _is_puzzle(position, within):
            return position


def _find_line(
    variant: Variant, lengths: range, slope: tuple[bool, bool], chance: Random
) -> Position:
    """Find a wall on which one cell completes a line, and the opponent threatens nothing."""
    while True:
        before = _careful_play(variant, chance.choice(lengths) - 1, chance)
        if not before or before.outcome or max(y for _, y, _ in filled(before.wall)) >= TALLEST:
            continue
        position = before.after(chance.choice(before.legal_moves()))
        assert isinstance(position, Position)
        found = threats(position)
        if [threat.player for threat in found] == [position.mover]:
            row = fullest_row(position.wall, variant, position.mover, found[0].cube, laid=False)
            if (row[0][0] != row[1][0], row[0][1] != row[1][1]) == slope:
                return position


def _careful_play(variant: Variant, length: int, chance: Random) -> Position | None:
    """Play random moves that neither end the game nor allow a win in one, or return None."""
    board, moves = board_of(Position(variant)), []
    for _ in range(length):
        steps = list(board.steps())
        chance.shuffle(steps)
        step = next((step for step in steps if not board.after(step).wins_at_once()), None)
        if step is None:
            return None
        moves.append(move_of(board, step))
        board = board.after(step)
    return played(variant, moves)


def _is_puzzle(position: Position, within: int) -> bool:
    prover = Prover(position)
    board = prover.root
    if position.outcome or prover.shortest_win(board, within) != within:
        return False
    # With a line to block, the first move would be forced rather than found.
    if threats(position):
        return False
    winning = sum(prover.step_wins(board, step, within) for step in board.steps(every_face=False))
    return winning <= MOST_SOLUTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=PUZZLES)
    options = parser.parse_args()
    content = PuzzleFile(FORMAT, tuple(make_puzzles(options.seed)))
    options.out.parent.mkdir(parents=True, exist_ok=True)
    options.out.write_bytes(msgspec.json.format(msgspec.json.encode(content), indent=1) + b"\n")


if __name__ == "__main__":
    main()
