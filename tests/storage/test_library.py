import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.errors import PlainError
from brickparty3d.storage.database import FILE_NAME
from brickparty3d.storage.progress import Attempt, Best, wrong_cards
from brickparty3d.storage.settings import Settings
from tests.support.saved import CARD, OTHER_CARD, RECORD, listed, open_library, save, start_of


def reopened(library, folder):
    library.close()
    assert library.warnings == []
    return open_library(folder)


def test_looking_makes_no_files(tmp_path):
    library = open_library(tmp_path / "data")
    assert (listed(library), library.marks("Ada"), library.players()) == ([], {}, [])
    library.close()
    assert list(tmp_path.iterdir()) == []


def test_a_game_saved_action_by_action_reads_back_whole(tmp_path):
    library = open_library(tmp_path)
    for actions in range(len(RECORD.actions) + 1):
        game = save(library, 7, actions)
    assert library.games.load(7) == (game, RECORD)
    assert reopened(library, tmp_path).games.load(7) == (game, RECORD)


def test_a_game_left_before_its_first_action_is_forgotten(tmp_path):
    library = open_library(tmp_path)
    save(library, 1)
    save(library, 2, actions=0)
    assert listed(library) == [2, 1]
    library.games.leave()
    assert listed(library) == listed(reopened(library, tmp_path)) == [1]


def test_pages_hold_every_game_once_whether_or_not_it_is_written_yet(tmp_path):
    library = open_library(tmp_path)
    for number in range(10):
        save(library, number, finished=number % 2 == 0)
    library = reopened(library, tmp_path)
    save(library, 3, 20)
    save(library, 10, mode="sprint")
    pages = [library.games.latest(["duo"], 4)]
    while pages[-1]:
        pages.append(library.games.latest(["duo"], 4, pages[-1][-1].played_at))
    assert [[game.id for game in page] for page in pages] == [
        [3, 9, 8, 7],
        [6, 5, 4, 2],
        [1, 0],
        [],
    ]
    unfinished = library.games.latest(["duo", "sprint"], 9, unfinished=True)
    assert [game.id for game in unfinished] == [10, 3, 9, 7, 5, 1]


def test_attempts_add_up_to_marks_and_best_times(tmp_path):
    library = open_library(tmp_path)

    def after(mode, seconds, solved, hinted=False, spare=1):
        library.add_attempt("Ada", Attempt(CARD, mode, seconds, solved, hinted, CARD.value + spare))
        mark = library.marks("Ada")[CARD.cubes]
        return mark.solved, mark.unaided, mark.fewest, mark.best_seconds

    assert after("practice", 5, False, spare=0) == (False, False, False, {})
    assert after("practice", 9, True, hinted=True) == (True, False, False, {})
    assert after("practice", 40, True) == (True, True, False, {"practice": 40})
    assert after("practice", 50, True, spare=0) == (True, True, True, {"practice": 40})
    assert after("sprint", 60, True) == (True, True, True, {"practice": 40, "sprint": 60})
    assert after("sprint", 1, False) == (True, True, True, {"practice": 40, "sprint": 60})
    assert reopened(library, tmp_path).marks("Ada") == library.marks("Ada")
    assert library.marks("Ben") == library.marks(("Ada", "Ben")) == {}


def test_a_card_is_on_the_wrong_list_until_it_is_solved(tmp_path):
    library = open_library(tmp_path)
    for card in (CARD, OTHER_CARD):
        library.add_attempt("Ada", Attempt(card, "sprint", 30, False))
    assert [mark.card for mark in wrong_cards(library.marks("Ada"))] == [OTHER_CARD, CARD]
    library.add_attempt("Ada", Attempt(OTHER_CARD, "practice", 30, True))
    assert [mark.card for mark in wrong_cards(reopened(library, tmp_path).marks("Ada"))] == [CARD]


def shown(library, **chosen):
    marks = library.progress(Settings(**chosen)).values()
    return {mark.card: (mark.solved, mark.wrong) for mark in marks}


def test_a_player_is_shown_their_own_marks_and_those_of_every_pair_of_theirs(tmp_path):
    library = open_library(tmp_path)
    assert shown(library, player="Ada") == {}
    library.add_attempt(("ADA", "Ben"), Attempt(CARD, "duo", 30, True))
    library.add_attempt(("Cleo", "Ada"), Attempt(OTHER_CARD, "duo", 30, False))
    for each in (library, reopened(library, tmp_path)):
        assert shown(each, player="Ada") == {CARD: (True, False), OTHER_CARD: (False, True)}
        assert shown(each, player="Ben") == {CARD: (True, False)}
        assert shown(each, player="Ad", names=("Ada", "Ben")) == each.marks("Ada") == {}


def test_the_latest_attempt_alone_or_in_a_pair_decides_whether_a_card_is_wrong(tmp_path):
    library, pair = open_library(tmp_path), ("Ada", "Ben")
    for players, solved in (
        (pair, True),
        ("Ada", False),
        (pair, True),
        (pair, False),
        ("Ada", True),
    ):
        library.add_attempt(players, Attempt(CARD, "duo", 30, solved))
        assert shown(library, player="Ada") == {CARD: (True, not solved)}


def test_medals_and_best_times_add_up_across_pairs(tmp_path):
    library = open_library(tmp_path)
    library.add_attempt(("Ada", "Ben"), Attempt(CARD, "duo", 20, True, bricks=CARD.value))
    library.add_attempt(("Ada", "Cleo"), Attempt(CARD, "duo", 30, True))
    library.add_attempt("Ada", Attempt(CARD, "practice", 9, True, hinted=True))
    mark = library.progress(Settings(player="Ada"))[CARD.cubes]
    assert (mark.unaided, mark.fewest, mark.best_seconds) == (True, True, {"duo": 20})


def test_the_last_pair_counts_until_someone_chooses_a_name(tmp_path):
    library = open_library(tmp_path)
    library.add_attempt(("Ada", "Player 2"), Attempt(CARD, "duo", 30, True))
    assert shown(library, names=("Ada", "")) == {CARD: (True, False)}
    assert shown(library, names=("Ada", ""), player="Cleo") == {}
    assert shown(library, names=("Cleo", "Dev")) == {}


def test_a_best_needs_more_points_or_as_many_in_less_time(tmp_path):
    library = open_library(tmp_path)
    offers = [(20, 300), (19, 10), (20, 300), (20, 299), (21, 900)]
    kept = [library.offer_best("Ada", "x", Best(*offer, start_of(5))) for offer in offers]
    assert kept == [True, False, False, True, True]
    library = reopened(library, tmp_path)
    assert library.best("Ada", "x") == Best(21, 900, start_of(5))
    assert library.best("Ada", "y") is library.best("Ben", "x") is None


def test_a_pair_is_the_same_in_either_order_and_any_letter_case(tmp_path):
    library = open_library(tmp_path)
    library.add_attempt(("Zoë", "Ben"), Attempt(CARD, "duo", 30, True))
    library.meet("ben")
    library = reopened(library, tmp_path)
    assert CARD.cubes in library.marks(("BEN", "zoe\u0308"))
    assert library.players() == ["ben", "Zoë"]


@settings(max_examples=15)
@given(st.text(min_size=1, max_size=20) | st.just("'); DROP TABLE games"))
def test_any_name_is_kept_as_typed(name):
    with tempfile.TemporaryDirectory() as scratch:
        library = open_library(Path(scratch))
        library.add_attempt(name, Attempt(CARD, "sprint", 30, True))
        game = save(library, 1, players=name)
        library = reopened(library, Path(scratch))
        assert library.players() == [name]
        assert library.marks(name)[CARD.cubes].solved
        assert library.games.load(1)[0] == game


@pytest.mark.parametrize(
    "home",
    ["Дом/家 🧱/بيت", "#1 100%20 &mode=memory", pytest.param("what?a=b", marks=pytest.mark.linux)],
)
def test_a_home_folder_can_have_any_name(tmp_path, home):
    library = open_library(tmp_path / home)
    save(library, 1)
    assert listed(reopened(library, tmp_path / home)) == [1]
    assert list(tmp_path.rglob("*.sqlite3")) == [tmp_path / home / FILE_NAME]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("UPDATE actions SET entry = '{' WHERE game = 1 AND number = 3", "damaged"),
        ("UPDATE deals SET setup = x'ff00' WHERE game = 1", "damaged"),
        ("UPDATE deals SET format = 99 WHERE game = 1", "newer version"),
        ("UPDATE games SET notes = CAST(x'ff' AS TEXT) WHERE id = 1", "no longer"),
    ],
)
def test_one_bad_game_is_refused_and_hides_no_other(tmp_path, harm, cause):
    library = open_library(tmp_path)
    save(library, 1)
    save(library, 2)
    library = reopened(library, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute(harm)
    with pytest.raises(PlainError, match=cause):
        library.games.load(1)
    assert listed(library)[0] == 2
    assert library.games.load(2)[1] == start_of(10)
