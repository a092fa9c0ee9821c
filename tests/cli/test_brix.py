import json
import sys
from pathlib import Path

import pytest

from brickparty3d.cli.main import main
from tests.support.brix_games import TO_A_DRAW, moves_of

SAMPLE = Path(__file__).parents[1] / "samples" / "record-1-brix.json"


@pytest.fixture
def call(monkeypatch, capsys):
    """The exit status, standard output and standard error."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["brickparty3d", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def as_json(call):
    return lambda *arguments: json.loads(call(*arguments, "--json")[1])


def test_the_empty_table_has_eight_moves_and_no_winner(as_json):
    report = as_json("brix", "analyse")
    assert list(report) == ["winner", "legal"]
    assert report["winner"] is None
    assert set(report["legal"]) == {f"0{a}{b}{c}" for a in "hv" for b in "ob" for c in "XO"}


def test_perft_and_the_search_add_their_keys(as_json):
    options = "--variant", "versus", "--moves=0voX 1hoX 1vbO", "--perft", 1, "--seconds", 600
    report = as_json("brix", "analyse", *options)
    assert list(report) == ["winner", "legal", "perft", "best", "depth", "nodes"]
    assert report["perft"] == len(report["legal"])
    assert report["best"] in ("-1vbX", "2voO", "3vbX")


def test_a_finished_game_has_no_moves_and_no_best(as_json):
    moves = " ".join(moves_of("symbols", 24, TO_A_DRAW))
    report = as_json("brix", "analyse", "--moves", moves, "--perft", 1, "--seconds", 1)
    assert report == {
        "winner": "draw",
        "legal": [],
        "perft": 0,
        "best": None,
        "depth": 0,
        "nodes": 0,
    }


def test_without_json_the_result_is_explained(call):
    _, out, _ = call("brix", "analyse", "--moves", " ".join(moves_of("symbols", 11, "3hoO")))
    assert out == "First wins: Second made their line of X for them.\n"


def test_a_wrong_move_exits_1_with_its_number_and_the_reason(call):
    error = "Move 2 ('3vbO') is refused: The brick must touch the wall.\n"
    assert call("brix", "analyse", "--moves", "0hbO 3vbO", "--json") == (1, "", error)


@pytest.mark.parametrize(
    "option", ["--variant=chess", "--perft=-1", "--seconds=-1", "--seconds=nan", "--seconds=inf"]
)
def test_a_wrong_call_exits_2(call, option):
    assert call("brix", "analyse", option)[0] == 2


@pytest.mark.parametrize("variant", ["symbols", "colors", "versus"])
def test_a_simulated_game_repeats_replays_and_is_judged_the_same(as_json, tmp_path, variant):
    command = "simulate", "brix", "--variant", variant, "--seed", 3
    result = as_json(*command, "--out", tmp_path / "game.json")
    assert result["finished"]
    assert result == as_json(*command) == as_json("replay", tmp_path / "game.json")
    judged = as_json("brix", "analyse", "--variant", variant, "--moves", " ".join(result["moves"]))
    assert judged["winner"] == result["winner"]


def test_brix_is_simulated_for_two_only(call):
    assert call("simulate", "brix", "--players", 2, "--seed", 1)[0] == 0
    assert call("simulate", "brix", "--players", 4)[0] == 2


def test_a_brix_record_of_format_1_still_opens(as_json):
    assert as_json("replay", SAMPLE) == {
        "mode": "brix",
        "finished": True,
        "variant": "symbols",
        "moves": ["0voX", "1voX", "2voX", "3voX"],
        "winner": "second",
    }


def test_a_record_with_an_illegal_move_is_refused(call, tmp_path):
    (path := tmp_path / "game.json").write_text(SAMPLE.read_text().replace("3voX", "7voX"))
    status, _, error = call("replay", path)
    assert status == 1
    assert "action 5 (play-move" in error
