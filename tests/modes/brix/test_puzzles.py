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


def solve(couch):
    play(couch, str(solutions(couch.ask(position_of), 2)[0]))
    until(couch, lambda: couch.sees("Win with this move"))
    play(couch, str(solutions(couch.ask(position_of), 1)[0]))


def test_a_solved_puzzle_keeps_its_mark_for_that_player(tmp_path):
    couch = gallery(tmp_path, player="Ada")
    couch.click("puzzle-1")
    solve(couch)
    assert couch.sees("Solved!")
    couch.click("next-puzzle")
    assert couch.sees("Win in two") and couch.ask(position_of) != FIRST.position
    couch.services.nav.go_home()
    couch.services.library.close()
    assert gallery(tmp_path).sees("Ada has solved 1 of 72")
    assert gallery(tmp_path, player="Ben").sees("Ben has solved 0 of 72")


def test_each_length_and_variant_has_one_full_page_of_numbered_puzzles(tmp_path):
    couch, puzzles = gallery(tmp_path), load_puzzles()
    for within, variant in product((2, 3), Variant):
        couch.click(f"win-in:{within}")
        couch.click(f"variant:{variant}")
        names = [each.name for each in puzzles if (each.within, each.variant) == (within, variant)]
        assert [text for text in couch.ask(words) if text.startswith("Puzzle ")] == names


def test_a_hint_is_remembered_through_a_restart_of_the_puzzle(tmp_path):
    couch = gallery(tmp_path)
    couch.key("Enter", "C")
    until(couch, lambda: couch.sees("leads to a win"))
    couch.key("R")
    solve(couch)
    assert couch.sees("Solved, with a hint")
    couch.services.nav.go_home()


def test_a_puzzle_ends_unsolved_when_its_moves_are_used_up(tmp_path):
    couch = gallery(tmp_path)
    couch.click("puzzle-1")
    while not couch.sees("Not yet"):
        position = couch.ask(position_of)
        winning = solutions(position, 2)
        quiet = (m for m in position.legal_moves() if m not in winning)
        play(couch, str(next(m for m in quiet if not position.after(m).outcome)))
        until(couch, lambda: not couch.sees("is thinking"))
    assert len(couch.ask(position_of).moves) <= len(FIRST.opening) + 3
    couch.click("all-puzzles")
    assert couch.sees("has solved 0 of")
