import math
import multiprocessing
from contextlib import ExitStack

import pytest

from brickparty3d.bots.brix.puzzles import load_puzzles, shelf, solutions
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.match.brix import (
    LEAST_SECONDS,
    POLL_SECONDS,
    BrixMatch,
    PuzzleMatch,
    Solved,
)
from brickparty3d.match.events import Scored
from brickparty3d.protocol.actions import PlayMove, TakeBack
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.referee.clock import HandClock
from tests.support import brix_jobs as jobs

AGAINST_COMPUTER = BrixSeat("Ada"), BrixSeat("Computer", 3)


class Game:
    def __init__(self, source):
        self.clock, self.events = HandClock(), []
        if isinstance(source, BrixSetup):
            self.match = BrixMatch(self.clock, source, seed=1)
        else:
            self.match = PuzzleMatch(self.clock, source, "Ada")
        self.match.subscribe(self.events.append)

    @property
    def position(self):
        return self.match.public.view.position

    @property
    def scores(self):
        scored = (event for event in self.events if isinstance(event, Scored))
        return [(event.players, event.contest, event.best.points) for event in scored]

    def play(self, moves):
        for move in str(moves).split():
            assert self.match.seat(self.match.public.view.to_move).act(PlayMove(move)) is None
        return self

    def let_think(self):
        def frame():
            self.clock.seconds += 0.25

        jobs.wait_for(lambda: self.match.tick() == math.inf, frame)

    def let_the_search_end(self):
        jobs.answer(self.match._worker.start(jobs.process_id))


@pytest.fixture
def start():
    def start(puzzle=None, **options):
        game = Game(puzzle or BrixSetup(AGAINST_COMPUTER, **options))
        stack.callback(game.match.close)
        return game

    with ExitStack() as stack:
        yield start


def test_the_computers_move_comes_from_the_worker_and_is_logged_like_any_other(start):
    game = start().play("0hoX")
    assert game.match.tick() == POLL_SECONDS
    assert game.match._referee.next_due() is None
    game.let_think()
    entry = game.match.record().actions[-1]
    assert entry.seat == 1
    assert entry.at >= LEAST_SECONDS


def test_a_take_back_drops_the_move_that_the_computer_had_ready(start):
    game = start().play("0voX 1vbX 2hoX")
    game.match.tick()
    game.let_the_search_end()
    game.match.seat(0).act(TakeBack())
    game.play("2voX").let_think()
    # Only the new position has this win in one.
    assert game.match.result().winner == "second"


def test_the_computer_does_not_move_during_a_pause(start):
    game = start(starter=1)
    game.match.tick()
    game.clock.seconds += 10
    game.match.pause("menu")
    game.let_the_search_end()
    assert game.match.tick() == math.inf
    assert not game.position.moves
    game.match.resume("menu")
    game.match.tick()
    assert game.position.moves


def test_closing_the_match_ends_its_process(start):
    others = set(multiprocessing.active_children())
    game = start(starter=1)
    game.let_think()
    [process] = set(multiprocessing.active_children()) - others
    game.match.close()
    jobs.wait_for(lambda: process not in multiprocessing.active_children(), lambda: None)


def test_a_puzzle_is_played_against_the_toughest_defence_and_announces_its_mark(start):
    puzzle = shelf(3, Variant.VERSUS)[-1]
    game = start(puzzle)
    for left in (3, 2, 1):
        game.play(solutions(game.position, left)[0]).let_think()
    assert game.match.summary().winners == (0,)
    assert game.scores == [("Ada", f"brix puzzle {puzzle.variant} {puzzle.moves}", Solved.UNAIDED)]


def test_a_puzzle_that_is_solved_by_its_hints_earns_the_lesser_mark(start):
    game = start(load_puzzles()[0])
    for _ in range(2):
        game.match.ask_for_hint()
        game.play(game.match.hint.result().move).let_think()
        assert game.match.hint is None
    assert [points for _, _, points in game.scores] == [Solved.WITH_A_HINT]


def test_a_puzzle_whose_moves_are_used_up_refuses_more_but_can_be_taken_back(start):
    game = start(load_puzzles()[0])

    def quiet_move():
        return next(m for m in game.position.legal_moves() if not game.position.after(m).outcome)

    game.play(solutions(game.position, 2)[0]).let_think()
    game.play(quiet_move())
    assert game.match.is_over and game.match.tick() == math.inf
    assert game.match.seat(1).act(PlayMove(str(quiet_move())))
    assert not game.scores
    assert game.match.seat(0).act(TakeBack()) is None
    assert not game.match.is_over
