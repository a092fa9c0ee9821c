import pytest

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import Done, PlayMove, TakeBack
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.referee.brix import resume_brix, start_brix
from brickparty3d.referee.clock import HandClock
from tests.support.brix_games import moves_of
from tests.support.players import Party

PEOPLE = BrixSeat("Ada"), BrixSeat("Ben")
AGAINST_COMPUTER = BrixSeat("Ada"), BrixSeat("Computer", 3)


class Game:
    def __init__(self, seats, **options):
        self.clock = HandClock()
        self.referee = start_brix(BrixSetup(seats, **options), self.clock)
        self.act = self.referee.act

    @property
    def moves(self):
        return " ".join(self.referee.result().moves)

    def play(self, moves):
        for move in moves.split():
            assert self.act(self.referee.view(0).to_move, PlayMove(move)) is None
        return self


def test_only_the_seat_whose_turn_it_is_may_move():
    game = Game(PEOPLE, starter=1)
    assert "other player" in game.act(0, PlayMove("0hoX")).reason
    assert game.act(1, PlayMove("0hoX")) is None
    assert game.referee.view(1).to_move == 0


def test_a_refused_move_has_its_cubes_and_is_not_logged():
    game = Game(PEOPLE).play("0hoX")
    assert game.act(1, PlayMove("1hoX")).cubes == ((2, 1, 0),)
    assert len(game.referee.record().actions) == 1


def test_each_game_refuses_the_actions_of_the_other():
    assert Game(PEOPLE).act(0, Done())
    for party in Party(), Party().to_roles(), Party().to_build():
        assert all(
            party.act(n, action) for n in range(4) for action in (PlayMove("0hoX"), TakeBack())
        )


def test_people_take_back_one_move_even_one_that_ended_the_game():
    game = Game(PEOPLE).play("0voX 1voX 2voX 3voX")
    assert (game.referee.result().winner, game.referee.view(0).to_move) == ("second", None)
    assert game.act(0, TakeBack()) is None
    assert (game.moves, game.referee.result().finished) == ("0voX 1voX 2voX", False)


@pytest.mark.parametrize("since", ["0hoX", "0hoX 0hbO"])
def test_against_the_computer_a_take_back_returns_to_the_players_own_turn(since):
    game = Game(AGAINST_COMPUTER, starter=1).play(f"0hbO {since}")
    assert game.act(1, TakeBack())
    assert game.act(0, TakeBack()) is None
    assert game.moves == "0hbO"
    assert not game.referee.view(0).can_take_back
    assert game.act(0, TakeBack())


def test_an_opening_cannot_be_taken_back():
    game = Game(PEOPLE, opening=("0hoX", "0hbO")).play("0hoX")
    assert game.act(0, TakeBack()) is None
    assert game.act(0, TakeBack())
    assert game.moves == "0hoX 0hbO"


def test_a_game_resumes_where_it_was_with_its_take_backs():
    game = Game(PEOPLE, variant=Variant.COLORS, opening=tuple(moves_of("colors", 22)))
    game.play("0,0:fall").act(0, TakeBack())
    game.play("4,3:1voO")
    assert resume_brix(game.referee.record(), HandClock()).view(0) == game.referee.view(0)


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        (PEOPLE, {"starter": 2}, "starter"),
        (PEOPLE, {"opening": ("0hoX", "5hoX")}, "Move 2"),
        ((BrixSeat("A"), BrixSeat("B", 0)), {}, "levels are 1 to 4"),
        ((BrixSeat("A" * 81), BrixSeat("B")), {}, "80 characters"),
    ],
)
def test_an_impossible_set_up_is_refused_in_words(seats, options, cause):
    with pytest.raises(PlainError, match=cause):
        Game(seats, **options)
