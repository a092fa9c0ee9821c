"""A data folder that the first release wrote opens whole."""

import shutil

import pytest

from brickparty3d.menus.saved_games import continue_game, players_and_standing, watch_game
from brickparty3d.modes.registry import MODES
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.play.stage.game_screen import GameScreen
from tests.support.couch import Couch
from tests.support.saved import SAMPLES

# Newest first, with the way in which each game with secrets was started.
UNFINISHED = [
    ("duo", "peek"), ("party", "phone"), ("party", None), ("party", "divider"), ("brix", None),
    ("practice", None), ("sprint", None), ("sprint", None),
]  # fmt: skip


@pytest.fixture
def couch(tmp_path):
    couch = Couch(shutil.copytree(SAMPLES / "data-folder-1", tmp_path / "data"))
    yield couch
    assert not couch.offers("notice")
    couch.nav.go_home()


@pytest.mark.parametrize("number", range(len(UNFINISHED)))
def test_every_unfinished_game_goes_on_from_its_last_action(couch, number):
    games = couch.services.library.games
    saved = games.latest(MODES, 99, unfinished=True)[number]
    before = games.load(saved.id)[1]
    continue_game(couch.services, saved.id)
    couch.click("go-on")
    mode, secrecy = UNFINISHED[number]
    game, after = games.load(saved.id)
    assert game.mode == mode and game.clock >= saved.clock
    assert after.actions[: len(before.actions)] == before.actions
    assert secrecy is None or game.notes["secret"] == secrecy
    assert players_and_standing(game) == (saved.players, saved.outcome)
    assert isinstance(couch.nav.screen, Lobby if secrecy == "phone" else GameScreen)


def test_every_game_can_be_watched(couch):
    for saved in couch.services.library.games.latest(MODES, 99):
        watch_game(couch.services, saved, couch.nav.go_home)
        playhead = couch.nav.screen.playhead
        playhead.seek(playhead.length)
        assert couch.sees(saved.players)


def test_marks_bests_and_settings_are_kept(couch):
    library, settings = couch.services.library, couch.services.settings
    assert len(library.marks("Player 1")) == 11
    assert sorted(mark.solved for mark in library.progress(settings).values()) == [
        False,
        False,
        True,
        True,
    ]
    assert library.best(("Bob", "Ann"), "duo 4 easy").points == 14
    assert library.best("Player 1", "sprint XW3K-8DX6 relaxed 1x").points == 89
    assert (settings.secret, settings.names, settings.rules) == (
        "peek",
        ("Ann", "Bob"),
        ("no-talking",),
    )
