from brickparty3d.bots.brix.coach import Danger, Threat, danger, hint, threats, turning_point
from brickparty3d.bots.brix.puzzles import solutions, toughest_defence
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import read_move
from tests.support.brix_games import TO_A_DRAW, at

# O O .
# X X X O, with the second player to move
THREE_CROSSES = at("symbols", 0, "0voX 1vbX 2hoX")


def test_threats_are_the_cells_where_either_player_could_make_a_line():
    assert threats(at("symbols", 1)) == ()
    assert threats(THREE_CROSSES) == (Threat(Player.FIRST, (-1, 0, 0)),)
    assert Threat(Player.FIRST, (4, 3, 0)) in threats(at("symbols", 12))
    assert threats(at("symbols", 12, "3hoO")) == ()


def test_a_move_that_leaves_a_threat_is_warned_of_with_the_reply():
    reply = danger(THREE_CROSSES, read_move("0voO")).reply
    assert THREE_CROSSES.after("0voO").after(reply).outcome.winner is Player.FIRST


def test_making_the_opponents_line_and_a_fatal_pull_are_warned_of():
    assert danger(at("symbols", 11), read_move("3hoO")) == Danger(None)
    assert danger(at("symbols", 22), read_move("0,0:fall")) == Danger(None)


def test_a_block_a_win_and_an_illegal_move_get_no_warning():
    assert danger(THREE_CROSSES, read_move("-1voO")) is None
    assert danger(at("symbols", 12), read_move("3hoO")) is None
    assert danger(THREE_CROSSES, read_move("9voO")) is None


def test_a_hint_wins_when_there_is_a_win():
    found = hint(at("versus", 3))
    assert found.wins
    assert found.move in solutions(at("versus", 3), 2)


def test_the_game_turned_at_the_losers_last_chance_and_not_at_their_last_move():
    position = at("symbols", 4, "0voX")
    position = position.after(toughest_defence(position))
    finished = position.after(solutions(position, 1)[0])
    turn = turning_point(finished)
    assert (turn.index, turn.player, str(turn.played)) == (3, Player.SECOND, "2vbX")
    assert solutions(at("symbols", 3).after(turn.better), 3) == ()


def test_a_fatal_pull_with_a_win_in_hand_is_a_missed_win():
    turn = turning_point(at("symbols", 22, "0,0:fall"))
    assert (turn.index, turn.missed_win) == (22, True)
    assert turn.better in solutions(at("symbols", 22), 1)


def test_a_draw_turned_at_the_last_missed_win():
    drawn = at("symbols", 24, TO_A_DRAW)
    turn = turning_point(drawn)
    before = at("symbols", 0, " ".join(map(str, drawn.moves[: turn.index])))
    assert turn.missed_win
    assert turn.better in solutions(before, 2)
    assert turn.played not in solutions(before, 2)


def test_a_game_that_goes_on_has_not_turned():
    assert turning_point(at("symbols", 12)) is None
