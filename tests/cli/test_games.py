import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.saved import ROOT, SAMPLES

PAIR, FOUR = ["Ann", "Bob"], ["Ann", "Bob", "Cy", "Di"]
RELEASED = [
    ("duo", False, PAIR, 7),
    ("party", False, FOUR, 8),
    ("party", False, ["Ann"], 11),
    ("party", False, FOUR, 16),
    ("brix", False, PAIR, 1),
    ("practice", False, ["Player 1"], 2),
    ("practice", True, ["Player 1"], 6),
    ("sprint", False, PAIR, 1),
    ("sprint", False, ["Player 1"], 2),
    ("sprint", True, ["Player 1"], 145),
    ("duo", True, PAIR, 61),
]
KEYS = "mode", "finished", "players", "actions"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES / "data-folder-1", tmp_path / "data")


def games(folder, *options):
    """Run the real program with no display, and fail if it imports graphics."""
    code = (
        "import sys; sys.modules.update(pyglet=None, moderngl=None);"
        "from brickparty3d.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, "games", "--data-dir", folder, *options]
    variables = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


def change(folder, statement):
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database, database:
        database.execute(statement)


def test_a_released_folder_is_listed_newest_first_and_left_as_it_is(folder):
    listed = json.loads(games(folder, "--json").stdout)
    assert listed == {"games": [dict(zip(KEYS, game, strict=True)) for game in RELEASED]}
    assert (folder / "games.sqlite3").read_bytes() == (
        SAMPLES / "data-folder-1/games.sqlite3"
    ).read_bytes()
    lines = games(folder).stdout.splitlines()
    assert len(lines) == len(RELEASED) and lines[-1].split() == [
        "duo",
        "finished",
        "61",
        "actions",
        "Ann,",
        "Bob",
    ]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET entry = 'x' WHERE game = {brix}",
        "UPDATE actions SET entry = replace(entry, '0hoX', '5hoX') WHERE game = {brix}",
        "UPDATE games SET notes = '[' WHERE id = {brix}",
        "DELETE FROM deals WHERE game = {brix}",
    ],
)
def test_a_game_that_cannot_be_replayed_is_marked_and_hides_no_other(folder, damage):
    change(folder, damage.format(brix="(SELECT id FROM games WHERE mode = 'brix')"))
    done = games(folder, "--json")
    listed = json.loads(done.stdout)["games"]
    assert done.returncode == 0 and len(listed) == len(RELEASED)
    assert [game["mode"] for game in listed if game.get("damaged")] == ["brix"]


def test_no_folder_is_no_games_and_makes_none(tmp_path):
    assert json.loads(games(tmp_path / "new", "--json").stdout) == {"games": []}
    assert games(tmp_path / "new").stdout == "There are no saved games.\n"
    assert not (tmp_path / "new").exists()


def test_a_newer_database_is_refused_by_name(folder):
    change(folder, "PRAGMA user_version = 99")
    done = games(folder, "--json")
    assert (done.returncode, done.stdout) == (1, "") and "games.sqlite3" in done.stderr
