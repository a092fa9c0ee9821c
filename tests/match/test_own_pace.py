from functools import cache
from random import Random

import pytest

from brickparty3d.cards.supply import load_supply
from brickparty3d.match.own_pace import own_pace
from brickparty3d.protocol.sprint import difficulty
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt


@cache
def cards():
    return load_supply("walls").draw(5, 20, Random(1))


def tried(pace, start, stop, solved=True):
    return [Attempt(c, "sprint", pace * difficulty(c), solved) for c in cards()[start:stop]]


@pytest.mark.parametrize(("usual", "pace"), [(0.1, 2), (4, 5.2), (20, 26), (200, 30)])
def test_the_pace_follows_the_last_ten_cards_within_bounds(usual, pace):
    assert own_pace(tried(usual, 0, 6) + tried(9, 6, 20)) == pace


def test_a_newcomer_is_not_judged_by_two_lucky_cards():
    assert own_pace([]) == own_pace(tried(2, 0, 2)) == 10


def test_running_out_of_sand_slows_the_pace_and_a_quick_give_up_does_not_speed_it():
    assert own_pace(tried(15, 0, 5, solved=False)) == 19.5
    assert own_pace(tried(0.5, 0, 10, solved=False) + tried(10, 10, 15)) == 13


def test_cards_that_are_known_by_heart_do_not_count_again():
    assert own_pace(tried(2, 0, 5) * 3 + tried(10, 0, 5)) == 13


def test_recent_attempts_are_those_of_one_player_and_mode_also_after_a_restart(tmp_path):
    first, second, third = tried(5, 0, 3)
    library = Library(tmp_path, pytest.fail, pytest.fail)
    library.add_attempt("Ada", first)
    library.add_attempt("Ada", Attempt(first.card, "sprint with seams", 1, True))
    library.add_attempt("Ben", third)
    library.add_attempt("ada", second)
    library.close()
    for each in (library, Library(tmp_path, pytest.fail, pytest.fail)):
        assert each.recent_attempts("Ada", "sprint") == [second, first]
