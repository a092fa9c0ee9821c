from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from brickparty3d.bots.brix.packing import board_of, step_of
from brickparty3d.bots.brix.puzzles import can_win, load_puzzles, solutions, toughest_defence
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.errors import PlainError
from tests.support.brix_games import at, can_win_plainly, wins_plainly
from tools.make_brix_puzzles import SEED, make_puzzles

PUZZLES = load_puzzles()
SAMPLE = Path(__file__).parents[2] / "samples" / "brix-puzzles-1.json"


def test_there_are_twelve_of_each_length_in_every_variant():
    kinds = Counter((puzzle.variant, puzzle.within) for puzzle in PUZZLES)
    assert all(kinds[variant, within] == 12 for variant in Variant for within in (1, 2, 3))
    assert len({board_of(puzzle.position) for puzzle in PUZZLES}) == len(PUZZLES)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
def test_plain_minimax_proves_the_win_and_that_none_is_shorter(puzzle):
    board = board_of(puzzle.position)
    key = solutions(puzzle.position, puzzle.within)[0]
    assert wins_plainly(board, step_of(board, key), puzzle.within)
    assert puzzle.within == 1 or not can_win_plainly(board, puzzle.within - 1)


@pytest.mark.parametrize("puzzle", PUZZLES[::5], ids=lambda puzzle: puzzle.name)
def test_the_toughest_defence_makes_the_solver_use_every_move(puzzle):
    position = puzzle.position
    solver = position.mover
    while not position.outcome:
        if position.mover is solver:
            move = solutions(position, puzzle.moves_left(position))[-1]
            assert can_win(position, puzzle.moves_left(position))
        else:
            move = toughest_defence(position)
        position = position.after(move)
    assert position.outcome.winner is solver
    assert len(position.moves) == len(puzzle.opening) + 2 * puzzle.within - 1
    assert puzzle.moves_left(position) == 0


def test_any_other_move_is_not_winning_in_time_and_the_defence_shows_why():
    position = at("versus", 3)
    for move in set(position.legal_moves()) - set(solutions(position, 2)):
        after = position.after(move)
        assert after.outcome or not can_win(after.after(toughest_defence(after)), 1)


def test_the_script_makes_the_puzzles_that_are_shipped():
    assert tuple(islice(make_puzzles(SEED), 12)) == PUZZLES[:12]


def test_format_1_still_opens():
    (puzzle,) = load_puzzles(SAMPLE)
    assert (puzzle.position, puzzle.within) == (at("versus", 3), 2)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 2, "puzzles": []}', "format 2"), ("{", "Cannot read")]
)
def test_a_newer_or_damaged_file_is_refused_in_words(tmp_path, text, cause):
    (path := tmp_path / "puzzles.json").write_text(text)
    with pytest.raises(PlainError, match=cause):
        load_puzzles(path)
