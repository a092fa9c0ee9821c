import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from brickparty3d.cli.main import program
from brickparty3d.text.catalogue import language
from tests.support.pseudo_language import PseudoLanguage

ROOT = Path(__file__).parent.parent.parent
SAMPLE = ROOT / "tests" / "samples" / "record-1.json"


def call(*arguments):
    # With a display, `replay` would wait in its window.
    with patch("brickparty3d.desktop.opengl.display_trouble", return_value="There is none."):
        return CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False)


def as_json(*arguments):
    return json.loads(call(*arguments, "--json").stdout)


def run(*arguments, **variables):
    """The real program, with no display."""
    inherited = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-m", "brickparty3d", *arguments]
    return subprocess.run(command, env=inherited | variables, cwd=ROOT, capture_output=True)


def sample_with(tmp_path, change):
    record = json.loads(SAMPLE.read_bytes())
    change(record)
    path = tmp_path / "changed.json"
    path.write_text(json.dumps(record))
    return path


def test_the_result_has_exactly_the_public_keys():
    result = as_json("replay", SAMPLE)
    assert list(result) == ["mode", "finished", "seats", "totals", "winners", "rounds"]
    first = result["rounds"][0]
    team, _ = first.pop("teams")
    assert first == {
        "leader": 0,
        "bonus": 1,
        "rule": "not-all-colours",
        "support": "brix",
        "in_turns": False,
        "sand_s": 30,
        "par_s": None,
        "fastest": 0,
    }
    card, bricks = team.pop("card"), team.pop("bricks")
    assert team == {
        "architect": 0,
        "builder": 1,
        "value": 6,
        "done_at": 41.2,
        "foul": False,
        "gave_up": False,
        "points": 7,
    }
    assert [min(axis) for axis in zip(*card, strict=True)] == [0, 0, 0]
    assert [list(brick) for brick in bricks] == [["brick", "colour", "cubes"]] * 6
    assert sorted(cube for brick in bricks for cube in brick["cubes"]) == card


@pytest.mark.parametrize(
    ("call_as", "seats"),
    [(["duo"], 4), (["duo", "--players", 2], 4), (["party"], 4), (["party", "--players", 3], 3)],
)
def test_a_simulated_game_replays_to_the_same_result(tmp_path, call_as, seats):
    result = as_json("simulate", *call_as, "--seed", 5, "--out", tmp_path / "game.json")
    assert (result["mode"], result["finished"]) == (call_as[0], True)
    assert len(result["seats"]) == len(result["rounds"]) == seats
    assert as_json("replay", tmp_path / "game.json") == result


def test_a_duo_is_seats_0_and_2_against_1_and_3_and_deals_from_the_chosen_deck():
    rounds = as_json("simulate", "duo", "--deck", "walls", "--seed", 0)["rounds"]
    roles = [[(team["architect"], team["builder"]) for team in each["teams"]] for each in rounds]
    assert roles == [[(0, 2), (1, 3)], [(2, 0), (3, 1)]] * 2
    assert {z for each in rounds for team in each["teams"] for *_, z in team["card"]} == {0}


def test_a_seed_gives_the_same_game_in_any_process_and_no_seed_a_new_one():
    one, two = (run("simulate", "duo", "--seed", "9", PYTHONHASHSEED=n).stdout for n in "12")
    assert one == two
    assert b"Round 4" in one
    assert as_json("simulate", "duo") != as_json("simulate", "duo")


def test_an_unfinished_game_lists_its_completed_rounds_and_no_winners(tmp_path):
    whole = as_json("replay", SAMPLE)
    path = sample_with(tmp_path, lambda record: record.update(actions=record["actions"][:-2]))
    part = as_json("replay", path)
    assert (part["finished"], part["winners"], part["rounds"]) == (False, [], whole["rounds"][:3])
    assert sum(part["totals"]) == 2 * sum(t["points"] for r in part["rounds"] for t in r["teams"])
    assert "not finished" in call("replay", path).stdout


def test_without_json_the_result_is_in_words():
    lines = call("replay", SAMPLE).stdout.splitlines()
    assert lines[1] == "  Ada and Zoë: 7 points (card of 6, done at 41.2 s, fastest)"
    assert lines[-2:] == ["Totals: Zoë 21, Cleo 20, Ada 15, Dev 14", "Winner: Zoë"]


@pytest.mark.linux
def test_names_survive_a_console_that_is_not_utf_8_and_stay_text(tmp_path):
    name = "Жо 🧱\x1b[2J"
    path = sample_with(tmp_path, lambda r: r["setup"]["options"]["seats"][0].update(name=name))
    assert (
        json.loads(run("replay", path, "--json", PYTHONIOENCODING="cp437").stdout)["seats"][0]
        == name
    )
    assert b"?? ??[2J and Zo\x89" in run("replay", path, PYTHONIOENCODING="cp437").stdout


def test_an_impossible_or_missing_record_is_one_sentence_and_status_1(tmp_path):
    impossible = sample_with(tmp_path, lambda record: record["actions"].pop(0))
    for path in (impossible, tmp_path / "missing.json", tmp_path):
        refused = run("replay", path, "--json")
        assert (refused.returncode, refused.stdout) == (1, b"")
        (line,) = refused.stderr.decode().splitlines()
        assert line.startswith(f"Cannot open the record {path}: ")


@pytest.mark.parametrize(
    "call_as",
    [[], ["chess"], ["duo", "--players", 3], ["party", "--players", 10], ["party", "--players", 1]],
)
def test_a_wrong_call_has_status_2(call_as):
    assert call("simulate", *call_as).exit_code == 2


@pytest.mark.parametrize("mode", ["duo", "party", "sprint"])
def test_the_language_changes_nothing_in_a_game_or_its_record(tmp_path, mode):
    call("simulate", mode, "--seed", 5, "--out", tmp_path / "english.json")
    with language(PseudoLanguage()):
        call("simulate", mode, "--seed", 5, "--out", tmp_path / "other.json")
    assert (tmp_path / "other.json").read_bytes() == (tmp_path / "english.json").read_bytes()
