import pytest

from brickparty3d.bots.brix.puzzles import load_puzzles, solutions, toughest_defence
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.errors import PlainError
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.protocol.actions import Done, PlayMove, TakeBack
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.referee.brix import LEAST_SECONDS, Opponent, resume_brix, start_brix
from brickparty3d.referee.clock import HandClock
from tests.support import brix_jobs as jobs
from tests.support.brix_games import moves_of
from tests.support.players import Party

PEOPLE = BrixSeat("Ada"), BrixSeat("Ben")
AGAINST_COMPUTER = BrixSeat("Ada"), BrixSeat("Computer", 3)


@pytest.fixture(scope="module")
def thinker():
    thinker = ProcessWorker()
    yield thinker
    thinker.close()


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

    def let_think(self, opponent):
        def frame():
            self.clock.seconds += 0.25
            opponent.poll()

        jobs.wait_for(lambda: not opponent.thinking, frame)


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


def test_the_computers_move_comes_from_the_thinker_and_is_logged_like_any_other(thinker):
    game = Game(AGAINST_COMPUTER).play("0hoX")
    game.referee.advance()
    assert game.referee.next_due() is None
    game.let_think(Opponent(game.referee, thinker, seed=1))
    entry = game.referee.record().actions[-1]
    assert entry.seat == 1
    assert entry.at >= LEAST_SECONDS


def test_a_take_back_drops_the_move_that_the_computer_had_ready(thinker):
    game = Game(AGAINST_COMPUTER).play("0voX 1vbX 2hoX")
    opponent = Opponent(game.referee, thinker, seed=1)
    opponent.poll()
    jobs.answer(thinker.start(jobs.process_id))
    game.act(0, TakeBack())
    game.play("2voX").let_think(opponent)
    # Only the new position has this win in one.
    assert game.referee.result().winner == "second"


def test_the_computer_does_not_move_during_a_pause(thinker):
    game = Game(AGAINST_COMPUTER, starter=1)
    opponent = Opponent(game.referee, thinker, seed=1)
    opponent.poll()
    game.clock.seconds += 10
    game.referee.pause("menu")
    jobs.answer(thinker.start(jobs.process_id))
    opponent.poll()
    assert game.moves == ""
    game.referee.resume("menu")
    opponent.poll()
    assert game.moves


def test_a_puzzle_is_played_against_the_toughest_defence(thinker):
    puzzle = load_puzzles()[-1]
    starter = len(puzzle.opening) % 2
    game = Game(AGAINST_COMPUTER, variant=puzzle.variant, starter=starter, opening=puzzle.opening)
    opponent = Opponent(game.referee, thinker, seed=1, strategy=toughest_defence)
    for left in (3, 2, 1):
        game.play(str(solutions(game.referee.view(0).position, left)[0])).let_think(opponent)
    view = game.referee.view(0)
    assert view.setup.seat_of(view.position.outcome.winner) == 0
