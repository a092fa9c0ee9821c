"""The compact board against the plain position, which asks the shared support code."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bots.brix.bits import each
from brickparty3d.bots.brix.packing import board_of, cube_of, move_of
from brickparty3d.bots.brix.perft import perft
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.outcome import Ending
from brickparty3d.bricks.brix.position import played
from tests.support.brix_games import TO_A_DRAW, TOWER, at, long_game
from tests.support.sizes import short_and_long


def check_every_move(position):
    board = board_of(position)
    steps = {move_of(board, step): step for step in board.steps()}
    assert set(steps) == set(position.legal_moves())
    assert board.count_steps() == len(steps) == len(list(board.steps()))
    can_win, winning_cubes = False, set()
    for move, step in steps.items():
        plain, fast = position.after(move), board.after(step)
        assert fast == board_of(plain)
        winner = plain.outcome.winner if plain.outcome else None
        assert fast.is_over() == (winner is not None)
        assert fast.mover_has_lost() == (winner is position.mover)
        if winner is position.mover:
            can_win = True
            in_lines = {cube for line in plain.outcome.winning_lines for cube in line.cubes}
            winning_cubes |= in_lines & set(plain.wall[-1].cubes)
    assert board.wins_at_once() == can_win
    assert {cube_of(board, cell) for cell in each(board.winning_cells())} == winning_cubes


@short_and_long("games", 15, 100)
def test_both_agree_on_every_move_and_its_outcome(games):
    @settings(max_examples=games)
    @given(st.sampled_from(Variant), st.integers(0, 10**6), st.booleans())
    def check(variant, seed, narrow):
        game = [position for position in long_game(variant, seed, narrow) if not position.outcome]
        for position in game[seed % 5 :: 5]:
            check_every_move(position)

    check()


@settings(max_examples=10)
@given(st.sampled_from(Variant), st.integers(0, 10**6))
def test_a_move_from_another_board_is_allowed_only_if_it_is_legal(variant, seed):
    boards = [board_of(position) for position in long_game(variant, seed)]
    anywhere = {step for board in boards for step in board.steps()}
    for board in boards[::3]:
        assert set(filter(board.allows, anywhere)) == set(board.steps())


def test_both_see_a_win_by_leaving_no_move():
    placing = played(Variant.SYMBOLS, TOWER[:-1])
    relocating = played(Variant.SYMBOLS, [*TOWER[:-2], "2voO", "0hoX"])
    for position in placing, relocating:
        endings = [position.after(move).outcome for move in position.legal_moves()]
        assert Ending.NO_MOVE in {outcome.ending for outcome in endings if outcome}
        check_every_move(position)


@pytest.mark.parametrize(
    ("variant", "length", "depth", "count"),
    [
        ("symbols", 0, 0, 1),
        ("symbols", 0, 4, 212480),
        ("symbols", 7, 3, 77216),
        ("symbols", 14, 3, 45392),
        ("symbols", 21, 2, 4840),
        ("symbols", 25, 2, 23120),
        ("colors", 7, 3, 115600),
        ("colors", 14, 3, 40496),
        ("colors", 21, 2, 5688),
        ("colors", 25, 2, 33392),
        ("versus", 7, 3, 93236),
        ("versus", 14, 3, 85840),
        ("versus", 21, 2, 6928),
        ("versus", 25, 2, 11104),
    ],
)
def test_move_sequences_are_counted_exactly(variant, length, depth, count):
    assert perft(at(variant, length), depth) == count


def test_no_sequence_goes_on_past_a_draw():
    position = at("symbols", 24, TO_A_DRAW.rpartition(" ")[0])
    replies = (position.after(move).legal_moves() for move in position.legal_moves())
    assert perft(position, 2) == sum(map(len, replies))
