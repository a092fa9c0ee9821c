from brickparty3d.bots.brix.budget import Budget
from brickparty3d.bots.brix.coach import Danger, Threat, danger, hint, threats, thrown_win
from brickparty3d.bots.brix.puzzles import solutions, toughest_defence
from brickparty3d.bots.brix.review import turning_points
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
    turn = turning_points(finished, people=())[0]
    assert (turn.index_of_move, turn.player, str(turn.played)) == (3, Player.SECOND, "2vbX")
    assert solutions(at("symbols", 3).after(turn.better.move), 3) == ()


def test_a_fatal_pull_with_a_win_in_hand_is_a_missed_win():
    turn = turning_points(at("symbols", 22, "0,0:fall"), [Player.FIRST])[0]
    assert (turn.index_of_move, turn.wins_in) == (22, 1)
    assert turn.better.move in solutions(at("symbols", 22), 1)


def test_a_draw_turned_at_the_last_missed_win():
    drawn = at("symbols", 24, TO_A_DRAW)
    turn = turning_points(drawn)[0]
    before = at("symbols", 0, " ".join(map(str, drawn.moves[: turn.index_of_move])))
    assert turn.wins_in
    assert turn.better.move in solutions(before, 2)
    assert turn.played not in solutions(before, 2)


def test_a_game_that_goes_on_has_not_turned():
    assert turning_points(at("symbols", 12)) == ()


def test_a_win_in_two_is_thrown_away_by_exactly_the_moves_that_no_longer_win():
    position = at("versus", 3)
    winning = solutions(position, 3)
    for move in position.legal_moves():
        win = thrown_win(position, move, 2, Budget())
        assert (win is None) == (move in winning)
        assert not win or (win.within == 2 and win.move in winning)


def test_the_review_has_every_win_thrown_away_even_by_the_winner():
    finished = at("symbols", 0, "0voX 1vbX 2hoX 0voO 0voX 0voO -1voX")
    assert finished.outcome.winner is Player.FIRST
    missed = [p for p in turning_points(finished) if p.player is Player.FIRST and p.wins_in == 1]
    assert [point.index_of_move for point in missed] == [4]
    assert turning_points(finished, [Player.FIRST])[0].player is Player.FIRST
