from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bots.brix.budget import Budget
from brickparty3d.bots.brix.coach import danger
from brickparty3d.bots.brix.levels import choose, repeatable_move
from brickparty3d.bots.brix.packing import board_of, move_of, step_of
from brickparty3d.bots.brix.prover import Prover
from brickparty3d.bots.brix.puzzles import solutions
from brickparty3d.bots.brix.search import search
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import read_move
from brickparty3d.bricks.brix.position import Position
from tests.support.brix_games import TO_A_DRAW, at, long_game, wins_plainly
from tools.brix_tournament import Level, match, two_ply

WINS = [
    (at("symbols", 12), 1, "3hoO 3hbO 4voX 4vbX"),
    (at("colors", 18), 1, "0voX 0voO"),
    (at("symbols", 4), 2, "0voX 0vbX 3voO 3vbO"),
    (at("colors", 6), 2, "3voX 3voO"),
    (at("versus", 3), 2, "-1vbX 2voO 3vbX"),
    (at("symbols", 25), 2, "-2,2:-3hoX -2,2:-3hbX"),
    (at("versus", 23), 2, "0,2:-2hoO 0,2:-2voX 0,2:-2voO"),
    (at("colors", 0, "0voX 0voO 0voX -2hbX -3vbO 0vbO 1voX"), 3, "2hbX 2hbO"),
    (at("symbols", 0, "0hbX 2vbO 3hbO 3hbX 3vbX 5voX"), 3, "0voX 0vbX"),
    (at("versus", 0, "0hbO 2voX 1vbO -2hoO -2hoO"), 3, "0voX"),
]


@pytest.mark.parametrize(("position", "within", "best"), WINS)
def test_the_search_plays_the_shortest_forced_win(position, within, best):
    assert set(map(str, solutions(position, within))) == set(best.split())
    for seed in range(3):
        found = search(position, Budget(nodes=20_000), Random(seed))
        assert str(found.move) in best.split()
        assert (found.wins, found.depth) == (True, 2 * within - 1)


@settings(max_examples=60)
@given(st.sampled_from(Variant), st.integers(0, 10**6), st.booleans())
def test_the_prover_agrees_with_plain_minimax(variant, seed, narrow):
    game = long_game(variant, seed, narrow, length=25)
    quiet = [p for p in game if not p.outcome and not board_of(p).wins_at_once()]
    for position in quiet[-2:]:
        board, within = board_of(position), 3 if position.spare > 5 else 2
        plainly = [move_of(board, s) for s in board.steps() if wins_plainly(board, s, within)]
        assert list(solutions(position, within)) == plainly


@settings(max_examples=10)
@given(st.sampled_from(Variant), st.integers(0, 10**6))
def test_alpha_beta_calls_a_position_lost_only_if_every_move_loses(variant, seed):
    for position in long_game(variant, seed, length=12):
        if not position.outcome and not board_of(position).wins_at_once():
            # Three plies and two more for blocks reach the opponent's third move.
            found = search(position, Budget(), Random(0), deepest=3)
            prover = Prover(position)
            reached = list(map(prover.root.after, prover.root.steps()))
            assert not found.loses or all(prover.mover_wins(board, 3) for board in reached)
            assert found.loses or not all(prover.mover_wins(board, 2) for board in reached)


def test_a_move_that_draws_is_no_win_for_anyone():
    *before, last = TO_A_DRAW.split()
    prover = Prover(at("symbols", 24, " ".join(before)))
    drawn = prover.root.after(step_of(prover.root, read_move(last)))
    assert drawn in prover.drawn
    assert not prover.mover_wins(drawn, 3)
    assert Prover(at("symbols", 24, last)).mover_wins(drawn, 3)


def test_a_position_seen_twice_can_still_be_won():
    prover = Prover(at("symbols", 24, " ".join(TO_A_DRAW.split()[:5])))
    assert prover.root in prover.drawn
    assert prover.mover_wins(prover.root, 3)


@pytest.mark.parametrize("level", [3, 4])
@pytest.mark.parametrize("variant", Variant)
def test_from_level_3_no_win_in_one_is_missed_or_allowed_even_with_no_time(variant, level):
    for position in list(long_game(variant, level, length=26))[3:-1:2]:
        move = choose(position, level, Budget(nodes=0), Random(0))
        if wins := solutions(position, 1):
            assert move in wins
        elif danger(position, move):
            assert all(danger(position, other) for other in position.legal_moves())


def test_a_budget_in_nodes_repeats_and_is_kept():
    budgets = Budget(nodes=3000), Budget(nodes=3000)
    one, two = (search(Position(Variant.SYMBOLS), budget, Random(1)) for budget in budgets)
    assert one == two
    assert one.depth >= 2
    assert budgets[0].nodes == 3000


def test_a_search_ends_when_its_time_is_up_or_it_is_told_to():
    for budget in Budget(seconds=5, clock=count().__next__), Budget(stop=lambda: True):
        position = at("versus", 1)
        assert search(position, budget, Random(0)).move in position.legal_moves()
        assert budget.nodes < 1000


def test_level_1_misses_some_wins_and_takes_others():
    position = at("symbols", 12)
    won = sum(repeatable_move(position, 1, seed) in solutions(position, 1) for seed in range(40))
    assert 10 < won < 30


@pytest.mark.parametrize("level", [2, 3])
def test_a_level_beats_the_one_below(level):
    assert match(Level(level), Level(level - 1), games=18, seed=1)["won"] >= 12


def test_the_plain_searcher_of_the_tournament_wins_and_blocks():
    assert two_ply(at("symbols", 12), Random(0)) in solutions(at("symbols", 12), 1)
    threatened = at("symbols", 0, "0voX 1vbX 2hoX")
    assert all(not danger(threatened, two_ply(threatened, Random(n))) for n in range(3))
