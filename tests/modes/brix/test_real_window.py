from tests.support.brix_hands import moves_of, play
from tests.support.real_couch import RealCouch


def test_two_people_play_brix_to_a_win_with_the_mouse(display, tmp_path):
    moves = "0voX 1vbX 0hoO 2voX 0hbX 2vbO 3hbX"
    with RealCouch(display, tmp_path, "brix") as couch:
        couch.click("brix-level:0")
        couch.click("start")
        play(couch, moves)
        assert couch.ask(moves_of) == moves.split()
        assert couch.sees("Player 1 wins with a line of X.")
