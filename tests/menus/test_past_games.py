import shutil

import pytest

from brickparty3d.bricks.brix.lines import Player
from brickparty3d.menus.saved_games import game_to_continue
from brickparty3d.menus.tally import count_honours
from brickparty3d.modes.registry import MODES
from brickparty3d.protocol.record import people_of
from brickparty3d.protocol.summary import Summary
from brickparty3d.referee.replay import replay
from brickparty3d.storage.database import FILE_NAME
from brickparty3d.storage.games import SUMMARY_NOTE, SavedGame, as_json
from brickparty3d.storage.records import read_record
from tests.support.couch import Couch, ids, until
from tests.support.party_table import NAMES
from tests.support.saved import RECORD, SAMPLES, open_library, save


def listing(folder, count):
    couch = Couch(folder)
    for number in range(1, count + 1):
        save(couch.services.library, number, finished=number > 1, players=f"Pair {number}.")
    couch.click("past-games")
    return couch


@pytest.mark.parametrize("count", [6, 12, 13, 25])
def test_turning_pages_reaches_every_game_once(tmp_path, count):
    couch, seen = listing(tmp_path, count), []
    while True:
        seen += [number for number in range(count, 0, -1) if couch.sees(f"Pair {number}.")]
        if not couch.offers("games-later-by-1"):
            break
        couch.click("games-later-by-1")
    assert seen == list(range(count, 0, -1))
    couch.services.library.close()


def test_a_filter_starts_again_from_the_first_page(tmp_path):
    couch = listing(tmp_path, 8)
    couch.key("PageDown")
    couch.click("show:unfinished")
    assert couch.sees("Pair 1.") and "watch-2" not in couch.ask(ids)
    couch.click("show:brix")
    assert couch.sees("Nothing here yet")
    couch.click("show:duo")
    assert couch.sees("Pair 8.")
    couch.services.library.close()


def released(folder):
    couch = Couch(shutil.copytree(SAMPLES / "data-folder-1", folder / "data"))
    couch.click("past-games")
    return couch


def honours(couch):
    *_, people = count_honours(couch.services, {})
    return [(each.name, each.won.total(), each.played.total()) for each in people]


def finish(library, number, mode, names, people, winners):
    summary = Summary(names, people, True, totals=(1,) * len(names), winners=winners)
    notes = {SUMMARY_NOTE: as_json(summary)}
    game = SavedGame(number, mode, library.games.time(), True, 0, "", "", notes, ())
    library.games.save(game, RECORD)


def test_a_party_is_listed_by_its_peoples_names(tmp_path):
    couch = Couch(tmp_path)
    finish(couch.services.library, 1, "party", NAMES, tuple(range(9)), (2,))
    couch.click("past-games")
    assert couch.sees(", ".join(NAMES)) and not couch.sees("players")


def test_a_deleted_game_leaves_the_lists_and_comes_back_whole_in_a_later_run(tmp_path):
    couch = released(tmp_path)
    library, won = couch.services.library, honours(couch)
    games, marks = library.games.latest(MODES, 99), dict(library.marks("Player 1"))
    latest, record = game_to_continue(couch.services), library.games.load(games[0].id)[1]
    couch.click("delete-1")
    couch.click("bring-back-1")
    assert library.games.latest(MODES, 99) == games
    for game in games:
        library.games.set_deleted(game.id, True)
    library.close()
    couch = Couch(tmp_path / "data")
    library = couch.services.library
    assert latest and not couch.offers("continue") and library.games.every() == []
    assert honours(couch) == won != [] and library.marks("Player 1") == marks
    couch.click("past-games")
    assert couch.sees("Nothing here yet")
    couch.click("show:deleted")
    couch.click("bring-back-1")
    library.close()
    again = open_library(tmp_path / "data").games
    assert again.latest(MODES, 99) == games[:1] and again.load(games[0].id)[1] == record


def test_the_first_releases_games_are_replayed_for_their_winners(tmp_path):
    couch = Couch(tmp_path)
    record = read_record(SAMPLES / "record-1-brix.json")
    couch.services.library.games.save(SavedGame(1, "brix", 1, True, 0, "", "", {}, ()), record)
    winner = record.setup.name_of(Player(replay(record).result().winner))
    assert honours(couch) == [(name, int(name == winner), 1) for name in people_of(record)] != []


def test_the_samples_deleted_game_is_still_there(tmp_path):
    shutil.copy(SAMPLES / "games-3.sqlite3", tmp_path / FILE_NAME)
    games = open_library(tmp_path).games
    [deleted] = games.latest(MODES, 9, deleted=True)
    assert games.load(deleted.id)[1].actions and deleted not in games.latest(MODES, 9)


def test_trophies_count_wins_against_somebody_and_no_draws(tmp_path):
    couch = Couch(tmp_path)
    games = [
        ("duo", ("Ada", "Owl", "Ben", "Cat"), (0, 2), (0, 2)),
        ("duo", ("Ada", "Owl", "Ben", "Cat"), (0, 2), (0, 1, 2, 3)),
        ("party", ("BEN", "Ada", "Cleo"), (0, 1, 2), (0,)),
        ("brix", ("Ben", "Owl"), (0,), (1,)),
        ("sprint", ("Dev",), (0,), (0,)),
    ]
    for number, game in enumerate(games, 1):
        finish(couch.services.library, number, *game)
    assert honours(couch) == [("Ben", 2, 4), ("Ada", 1, 3), ("Cleo", 0, 1)]
    couch.click("past-games")
    couch.click("trophies")
    until(couch, lambda: couch.sees("Won 2 of 4 games"))
