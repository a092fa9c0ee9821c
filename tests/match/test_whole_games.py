"""Every mode is played to its end with no screen. See tests/support/remote.py."""

import json
import subprocess
import sys

import pytest

from tests.support.saved import ROOT


@pytest.fixture(scope="module")
def played():
    command = [sys.executable, "-m", "tests.support.remote"]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def test_no_graphics_and_no_screen_is_imported(played):
    packages = "ui", "desktop", "render", "scene", "play", "modes", "menus"
    barred = "pyglet", "moderngl", *(f"brickparty3d.{name}" for name in packages)
    assert "brickparty3d.match.party" in played["imported"]
    assert [name for name in played["imported"] if name.startswith(barred)] == []


@pytest.mark.parametrize(
    ("game", "rounds", "attempts", "scores"),
    [
        ("duo", 4, 4, 1),
        ("party", 5, 10, 0),
        ("party in turns", 4, 8, 0),
        ("sprint", 10, 10, 1),
        ("sprint with rivals", 10, 10, 0),
        ("sprint in turns", 10, 20, 0),
        ("practice", 1, 1, 0),
    ],
)
def test_every_card_that_people_build_scores_and_is_announced(
    played, game, rounds, attempts, scores
):
    outcome = played["games"][game]
    result = outcome["result"]
    assert result["finished"] and len(result["rounds"]) == rounds
    teams = [team for each in result["rounds"] for team in each["teams"]]
    people = [team for team in teams if result["seats"][team["builder"]] != "Rival"]
    assert len(people) == attempts and all(team["points"] >= team["value"] for team in people)
    assert (outcome["attempts"], outcome["scores"]) == (attempts, scores)


def test_brix_is_played_against_the_computer(played):
    result = played["games"]["brix"]["result"]
    assert result["winner"] in ("first", "second", "draw") and len(result["moves"]) >= 4
