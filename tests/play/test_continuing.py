import sqlite3
from contextlib import closing

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.actions import GiveUp, PickCard, PickPartner, Proceed, Ready
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.referee import play_out
from brickparty3d.storage import database
from brickparty3d.storage.progress import wrong_cards
from tests.support.couch import Couch, display_of, shapes_in_sight, standing, table_of, view_of
from tests.support.players import Pile
from tests.support.real_couch import RealCouch
from tests.support.saved import RECORD, listed, open_library, other_copy, save

SQUARE = Brick(Shape.SQUARE, Colour.RED)
SETTINGS = {"warmed_up": True, "secret": "divider"}


def start(couch, names=("Ada", "Ben"), pair=None):
    rival = Seat("Rival", Strength.HARD)
    seats = (Seat(names[0], pair), rival, Seat(names[1], pair), rival)
    couch.services.nav.show(
        game := DuoScreen.start(couch.services, PartySetup(seats, duo=True, rules=()), Pile())
    )
    couch.wait(0)
    return game


def begin_building(couch):
    game = couch.services.nav.screen
    game.match._referee.act(0, Proceed())
    team = game.view.teams[0]
    game.match._referee.act(team.architect, PickCard(0))
    game.match._referee.act(team.architect, Ready())
    while game.view.phase is Phase.ROLES:
        couch.wait(1)


def after_a_crash(couch):
    """Nothing more is saved, but the writer has caught up."""
    couch.services.library.close()
    return Couch(couch.services.folder)


def sand_left(services):
    return services.nav.screen.view.sand.left(services.nav.screen.match._referee.now)


def names_of_spots(couch):
    return [spot.id for spot in couch.services.nav.lay_out().spots]


@pytest.fixture
def couch(tmp_path):
    return Couch(tmp_path, **SETTINGS)


def test_continue_opens_paused_and_covered_with_the_sand_where_it_was(couch):
    game = start(couch)
    begin_building(couch)
    couch.lay(SQUARE, standing(Shape.SQUARE, 3))
    while not game.view.sand:
        couch.wait(1)
    couch.wait(11.5)
    couch.services.nav.heartbeat()
    left, table = couch.ask(sand_left), couch.ask(table_of)
    couch = after_a_crash(couch)
    assert couch.sees("Ada & Ben · Round 1 of 4")
    couch.click("continue")
    couch.wait(100)
    assert couch.sees("Paused")
    assert not couch.ask(shapes_in_sight)
    couch.click("go-on")
    assert couch.ask(sand_left) == pytest.approx(left) and 17 < left < 19
    assert couch.ask(table_of) == table


def test_a_brick_that_was_in_the_hand_goes_back_where_it_came_from(couch):
    start(couch)
    begin_building(couch)
    couch.lay(SQUARE, standing(Shape.SQUARE, 3))
    built = couch.ask(table_of).structure
    couch.point_at((3, 6))
    couch.press()
    assert couch.ask(table_of).held == SQUARE
    couch = after_a_crash(couch)
    couch.click("continue")
    couch.click("go-on")
    assert (couch.ask(table_of).held, couch.ask(table_of).structure) == (None, built)


def test_a_new_game_does_not_lose_an_unfinished_one(couch):
    for names in (("Ада", "Мария"), ("Cleo", "Dev")):
        start(couch, names)
        begin_building(couch)
        couch.key("Esc")
        couch.click("leave-the-game")
    assert couch.sees("Cleo & Dev")
    couch = after_a_crash(couch)
    couch.click("past-games")
    couch.click("continue-2")
    couch.click("go-on")
    assert couch.sees("Ада describes")
    assert len(listed(after_a_crash(couch).services.library)) == 2


def test_a_finished_game_takes_the_place_of_older_ones_on_the_title_screen(couch):
    start(couch)
    begin_building(couch)
    play_out(start(couch, pair=Strength.HARD).match._referee, couch.clock)
    couch.services.nav.go_home()
    assert "continue" not in names_of_spots(couch)


def test_the_warm_up_is_not_saved(couch):
    couch.services.nav.show(WarmUp(couch.services, None))
    couch.wait(0)
    couch.lay(SQUARE, standing(Shape.SQUARE, 3))
    couch.services.library.close()
    assert not (couch.services.folder / database.FILE_NAME).exists()


def test_a_round_counts_once_however_often_its_game_is_continued(couch):
    game = start(couch)
    begin_building(couch)
    game.match._referee.act(0, GiveUp())
    play_out(game.match._referee, couch.clock)
    card = game.view.verdicts[0].card
    couch = after_a_crash(couch)
    couch.click("continue")
    couch.click("go-on")
    couch.key("Space", "Space")
    assert couch.ask(view_of, 0).round == 1
    library = after_a_crash(couch).services.library
    assert [mark.card for mark in wrong_cards(library.marks(("Ben", "Ada")))] == [card]
    with closing(sqlite3.connect(couch.services.folder / database.FILE_NAME)) as connection:
        assert connection.execute("SELECT count(*) FROM attempts").fetchone() == (1,)


def test_the_standings_show_the_pairs_best(couch):
    def play(strength):
        play_out(start(couch, pair=strength).match._referee, couch.clock)
        couch.wait(0)
        couch.wait(10)
        return couch.services.nav.screen.view.totals[0]

    first = play(Strength.EASY)
    assert couch.sees("Your first score against hard rivals")
    couch = after_a_crash(couch)
    best = play(Strength.HARD)
    assert couch.sees(f"A new best in 4 rounds against hard rivals! It was {first}")
    assert play(Strength.EASY) < best and couch.sees(f"rivals is {best}")


def test_a_continued_game_can_be_finished_and_played_again(couch):
    start(couch, pair=Strength.HARD)
    couch.wait(100)
    couch = after_a_crash(couch)
    couch.click("continue")
    couch.click("go-on")
    play_out(couch.services.nav.screen.match._referee, couch.clock)
    couch.wait(0)
    couch.wait(10)
    couch.click("play-again")
    assert [game.finished for game in couch.services.library.games.latest(["duo"], 9)] == [
        False,
        True,
    ]


def test_a_game_in_another_window_is_not_offered_and_cannot_be_continued(couch):
    start(couch)
    begin_building(couch)
    couch.services.library.close()
    with other_copy(couch.services.folder, "print(library.games.claim(*listed(library)))") as copy:
        assert copy.stdout.readline() == "True\n"
        couch.services.nav.go_home()
        assert "continue" not in names_of_spots(couch)
        couch.click("past-games")
        couch.click("continue-1")
        assert couch.sees("open in another window") and couch.sees("Past games")


def test_a_game_that_cannot_have_been_played_is_refused_in_plain_words(couch):
    start(couch)
    begin_building(couch)
    couch.services.library.close()
    with closing(sqlite3.connect(couch.services.folder / database.FILE_NAME)) as file, file:
        file.execute("DELETE FROM actions WHERE number = 0")
    couch = Couch(couch.services.folder)
    couch.click("continue")
    assert couch.sees("This game cannot be opened: action 1")


def test_where_nothing_can_be_saved_there_is_one_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    couch = Couch(tmp_path / "file" / "data", **SETTINGS)
    couch.click("ok")
    start(couch)
    begin_building(couch)
    couch.lay(SQUARE, standing(Shape.SQUARE, 3))
    couch.services.library.close()
    couch.services.nav.go_home()
    couch.click("continue")
    couch.click("go-on")
    assert "ok" not in names_of_spots(couch) and len(couch.ask(table_of).structure) == 1


def test_the_title_screen_does_no_more_work_for_10000_games_than_for_100(tmp_path, monkeypatch):
    steps, open_to_read = [], database.open_to_read

    def counting(path):
        connection = open_to_read(path)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def work(count):
        folder = tmp_path / str(count)
        library = open_library(folder)
        save(library, 0, len(RECORD.actions))
        library.close()
        with closing(sqlite3.connect(folder / database.FILE_NAME)) as file, file:
            file.executemany(
                "INSERT INTO games SELECT ?1, mode, ?1, 1, clock, players, outcome, notes, picture "
                "FROM games WHERE id = 0",
                [(number,) for number in range(1, count)],
            )
        steps.clear()
        assert "continue" in names_of_spots(Couch(folder))
        return len(steps)

    monkeypatch.setattr(database, "open_to_read", counting)
    assert work(10_000) == work(100) > 0


def test_the_real_window_saves_its_clock_while_nothing_moves(display, tmp_path):
    couch = Couch(tmp_path, **SETTINGS)
    start(couch)
    begin_building(couch)
    library = couch.services.library
    library.close()
    [left] = library.games.latest(["duo"], 1)

    def idle_seconds():
        game, record = library.games.load(left.id)
        return game.clock - max(left.clock, record.actions[-1].at)

    with RealCouch(display, tmp_path, mode=None) as couch:
        couch.click("continue")
        couch.click("go-on")
        for _ in range(600):
            if idle_seconds() > 1:
                break
            couch.wait(0.05)
    assert idle_seconds() > 1


def test_a_party_with_phones_keeps_them_after_another_was_started_with_the_divider(tmp_path):
    couch = Couch(tmp_path, secret="phone")
    for secret in ("phone", "divider"):
        couch.services.remember(secret=secret)
        couch.click("party")
        couch.click("start")
        if secret == "phone":
            game = display_of(couch.services)._game
            game.match.resume("menu")
            game.proceed()
            game.seats[0].act(PickPartner(1))
        else:
            couch.key("Space")
        couch.nav.go_home()
    couch.click("past-games")
    couch.click("continue-2")
    assert couch.sees("Secret: Phone")
    couch.click("go-on")
    assert couch.sees("Take out your phones")
    assert all(not seat.view.hand for seat in display_of(couch.services)._game.seats.values())
    couch.nav.go_home()


def test_playing_again_after_continuing_keeps_the_deck_and_the_secret(couch):
    couch.services.remember(secret="peek")
    start(couch, pair=Strength.HARD)
    couch.wait(10)
    couch.nav.go_home()
    couch.services.remember(secret="divider", deck="solids")
    couch.click("continue")
    couch.click("go-on")
    couch.nav.screen.play_again()
    game = couch.nav.screen
    assert game.view.secrecy == "peek"
    assert all(card.is_wall for hand in game.match.record().setup.hands for card in hand)
