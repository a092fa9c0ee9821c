from itertools import product

from brickparty3d.bots.brix.puzzles import load_puzzles, solutions
from brickparty3d.bricks.brix.lines import Variant
from tests.support.brix_hands import play, position_of
from tests.support.couch import Couch, until, words

FIRST = load_puzzles()[0]


def gallery(folder, **settings):
    couch = Couch(folder, **settings)
    couch.click("brix")
    couch.click("puzzles")
    return couch


def open_first_win_in_two(couch):
    couch.click("win-in:2")
    couch.click("puzzle-1")


def solve(couch):
    play(couch, str(solutions(couch.ask(position_of), 2)[0]))
    until(couch, lambda: couch.sees("Win with this move"))
    play(couch, str(solutions(couch.ask(position_of), 1)[0]))


def test_a_solved_puzzle_keeps_its_mark_for_that_player(tmp_path):
    couch = gallery(tmp_path, player="Ada")
    open_first_win_in_two(couch)
    solve(couch)
    assert couch.sees("Solved!")
    couch.click("next-puzzle")
    assert couch.sees("Win in two") and couch.ask(position_of) != FIRST.position
    couch.services.nav.go_home()
    couch.services.library.close()
    couch = gallery(tmp_path)
    assert couch.sees("Ada has solved 1 of 108") and couch.sees("Play puzzle 2")
    assert gallery(tmp_path, player="Ben").sees("Ben has solved 0 of 108")


def test_each_length_and_variant_has_one_full_page_of_numbered_puzzles(tmp_path):
    couch = gallery(tmp_path)
    for within, variant in product((1, 2, 3), Variant):
        couch.click(f"win-in:{within}")
        couch.click(f"variant:{variant}")
        names = [f"Puzzle {n}" for n in range(1, 13)]
        assert [text for text in couch.ask(words) if text.startswith("Puzzle ")] == names


def test_a_hint_is_remembered_through_a_restart_of_the_puzzle(tmp_path):
    couch = gallery(tmp_path)
    open_first_win_in_two(couch)
    couch.key("C")
    until(couch, lambda: couch.sees("leads to a win"))
    couch.key("R")
    solve(couch)
    assert couch.sees("Solved, with a hint")
    couch.services.nav.go_home()


def test_a_wrong_first_move_is_told_as_soon_as_it_is_answered_and_can_be_taken_back(tmp_path):
    couch = gallery(tmp_path)
    open_first_win_in_two(couch)
    play(couch, "4voX")
    until(couch, lambda: not couch.sees("is thinking"))
    assert couch.sees("no win comes in time") and not couch.sees("Win with this move")
    couch.click("take-back")
    solve(couch)
    assert couch.sees("Solved!")
    couch.nav.go_home()


def test_a_newcomer_starts_with_a_win_in_one_and_may_try_it_again(tmp_path):
    couch = gallery(tmp_path)
    couch.key("Enter")
    assert couch.sees("Win with this move")
    position = couch.ask(position_of)
    play(couch, str(next(m for m in position.legal_moves() if not position.after(m).outcome)))
    assert couch.sees("Not yet")
    couch.click("try-again")
    play(couch, str(solutions(position, 1)[0]))
    assert couch.sees("Solved!")
    couch.nav.go_home()
