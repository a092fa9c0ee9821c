"""The commands that draw."""

import json
import subprocess
import sys

import pytest
from PIL import Image

from tests.support.blind import blind
from tests.support.sizes import short_and_long


def run(*arguments, **env):
    command = [sys.executable, "-m", "brickparty3d", *map(str, arguments)]
    return subprocess.run(command, env=blind() | env, capture_output=True, text=True, timeout=300)


def test_the_demo_plays_a_game_into_pictures_with_no_display(tmp_path):
    done = run("demo", "--out", tmp_path / "new", "--size", "512x320", "--seed", 2, "--json")
    result, names = json.loads(done.stdout), [path.name for path in (tmp_path / "new").iterdir()]
    assert result["finished"] and len(result["rounds"]) == 4
    for phase in ("title", "rule", "roles", "build", "last-seconds", "check", "score", "standings"):
        with Image.open(tmp_path / "new" / next(n for n in names if f"{phase}.png" in n)) as image:
            assert image.size == (512, 320) and len(image.getcolors(10**6)) > 500


def test_the_brix_demo_plays_the_game_that_its_seed_simulates(tmp_path):
    same = "--seed", 2, "--json"
    (tmp_path / "01-set-up.png").write_text("ours")
    done = run("demo", "--mode", "brix", "--out", tmp_path, "--size", "320x200", *same)
    assert json.loads(done.stdout) == json.loads(run("simulate", "brix", *same).stdout)
    names = {path.stem.split("-", 1)[1] for path in tmp_path.glob("*.png")}
    assert {"set-up", "move-1", "result", "review"} <= names
    assert (tmp_path / "01-set-up.png.1.bak").read_text() == "ours" and ".bak" in done.stderr


def test_the_party_demo_shows_every_phase(tmp_path):
    done = run(
        "demo", "--mode", "party", "--out", tmp_path, "--size", "256x160", "--seed", 3, "--json"
    )
    result, names = json.loads(done.stdout), " ".join(path.name for path in tmp_path.iterdir())
    assert result["mode"] == "party" and result["finished"] and min(result["totals"]) > 0
    phases = "set-up rule teams hand-over roles build last-seconds race check score standings"
    assert [phase for phase in phases.split() if f"-{phase}.png" not in names] == []
    assert names.count("round-1-build.png") == 2  # for a person's and a computer's builder


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        pytest.param(["duo"], 1, "no display", marks=pytest.mark.linux),
        pytest.param(["brix"], 1, "no display", marks=pytest.mark.linux),
        (["duo", "--deck", "nowhere.toml"], 1, "nowhere.toml"),
        (["duo", "--size", "big"], 2, "1280x720"),
        (["--seed", "1", "duo"], 2, "after the command"),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments, status, said):
    done = run(*arguments)
    assert done.returncode == status and said in done.stderr and "Traceback" not in done.stderr


@short_and_long("flags", ["--brief"], [])
def test_bench_prints_every_figure(display, flags):
    figures = json.loads(
        run("bench", "--json", *flags, "--size", "512x320", DISPLAY=display).stdout
    )
    assert figures["size"] == [512, 320] and figures["renderer"]
    assert all(
        0 < figures[f"{k}_ms"]["median"] <= figures[f"{k}_ms"]["p99"]
        for k in (
            "drag",
            "orbit",
            "round",
            "phone",
            "four_panes",
            "open",
            "browser",
            "arena",
            "diorama",
            "diorama_turn",
        )
    )
    assert min(figures["aim"][deck] for deck in ("walls", "solids", "figures")) > 0.9
    assert figures["title_s"] > 0 and figures["still_cpu"] >= 0 and figures["peak_mb"] > 0
