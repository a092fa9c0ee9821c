import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.storage.output import write_output

ROOT = Path(__file__).parents[2]
DECK = """name = "Наша"
[[card]]
name = "塔 🧱"
heights = "2 1"
[[card]]
name = "Cube"
heights = "3 3 3\\n3 3 3\\n3 3 3"
[[card]]
name = "Boast"
value = 9
front = "#"
[[card]]
name = "Ledge"
front = "##\\n#."
[[card]]
name = "Cloud"
front = "##\\n.."
[[card]]
name = "Slab"
heights = "10 10 10"
"""


def cards(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "brickparty3d", "cards", *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(DECK, encoding="utf-8")
    return path


def test_list_gives_names_values_and_cubes_even_on_an_ascii_console(deck):
    listed = json.loads(cards("list", deck, "--json", PYTHONIOENCODING="ascii").stdout)
    assert (listed["name"], listed["support"]) == ("Наша", "brix")
    assert listed["cards"][0] == {
        "name": "塔 🧱",
        "value": 1,
        "cubes": [[0, 0, 0], [0, 1, 0], [1, 0, 0]],
    }
    assert "1. ? ?: value 1, 3 cubes" in cards("list", deck, PYTHONIOENCODING="ascii").stdout


def test_solve_ignores_stated_values_and_succeeds_with_cards_that_cannot_be_built(deck):
    run = cards("solve", deck, "--count", "--json")
    tower, cube, boast, *_ = json.loads(run.stdout)["cards"]
    assert run.returncode == 0
    assert (tower["bricks"], tower["ways"]) == ([{"brick": "corner", "cubes": tower["cubes"]}], 3)
    assert (cube["value"], cube["bricks"], cube["ways"]) == (None, [], 0)
    assert boast["value"] == 1


def test_solve_counts_only_when_asked(deck):
    assert "ways" not in json.loads(cards("solve", deck, "--json").stdout)["cards"][0]
    assert "3 ways\n     small corner [0, 0, 0] [0, 1, 0]" in cards("solve", deck, "--count").stdout


def test_check_names_every_bad_card_and_its_cause(deck):
    run = cards("check", deck)
    causes = ["nine bricks", "value = 1", "overhang", "floats", "30 cubes"]
    names = ["Cube", "Boast", "Ledge", "Cloud", "Slab"]
    assert (run.returncode, run.stdout) == (1, "")
    for line, name, cause in zip(run.stderr.splitlines(), names, causes, strict=True):
        assert [word for word in (str(deck), name, cause) if word not in line] == []


@pytest.mark.parametrize("name", ["walls", "solids"])
def test_the_built_in_decks_pass_the_check(name):
    run = cards("check", name)
    assert (run.returncode, run.stderr) == (0, "")
    assert "144 cards" in run.stdout


def test_a_missing_deck_is_wrong_input_and_a_missing_option_is_a_wrong_call():
    missing = cards("list", "nowhere.toml")
    assert (missing.returncode, len(missing.stderr.splitlines())) == (1, 1)
    assert cards("generate", "--kind", "walls").returncode == 2


def test_generate_writes_the_shipped_deck_and_keeps_the_file_that_was_there(deck):
    run = cards("generate", "--kind", "solids", "--seed", 1, "--out", deck)
    assert (run.returncode, run.stderr) == (0, "")
    assert deck.read_bytes() == (ROOT / "assets" / "decks" / "solids.toml").read_bytes()
    assert deck.with_name("ours.toml.1.bak").read_text(encoding="utf-8") == DECK
    assert "ours.toml.1.bak" in run.stdout


def test_a_place_that_cannot_be_written_is_refused_and_left_alone(deck):
    for place in (deck.parent, deck / "inside.toml"):
        with pytest.raises(PlainError, match=place.name):
            write_output(place, b"text")
    assert list(deck.parent.iterdir()) == [deck]
