"""Every command takes a deck by any of its names, and none destroys a file."""

import json

import pytest
from click.testing import CliRunner

from brickparty3d.cli.main import program
from brickparty3d.errors import PlainError

DECK = 'name = "Zoë’s garden"\n[[card]]\nname = "Kerb"\nfront = "**"\n'


def run(*arguments):
    return CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(autouse=True)
def decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "data" / "decks"
    folder.mkdir(parents=True)
    (folder / "My cards.toml").write_text(DECK, "utf-8")
    (folder / "Broken.toml").write_text("name = ")
    return folder


@pytest.mark.parametrize(
    "name",
    ["My cards", "my  CARDS ", "My cards.toml", "zoe\u0308’s Garden", "data/decks/My cards"],
)
def test_a_deck_is_found_by_its_file_or_its_title(name):
    listed = json.loads(run("cards", "list", name, "--json", "--data-dir", "data").stdout)
    assert listed["name"] == "Zoë’s garden"


@pytest.mark.parametrize("place", range(4))
def test_the_data_folder_may_stand_anywhere(place):
    words = ["cards", "check", "My cards"]
    words[place:place] = "--data-dir", "data"
    assert "1 card checked" in run(*words).stdout


@pytest.mark.parametrize(
    "words",
    [("cards", "solve"), ("cards", "print", "--out", "a.pdf"), ("simulate", "duo", "--deck")],
)
def test_every_command_looks_in_the_data_folder(words):
    assert run(*words, "My cards", "--data-dir", "data").exit_code == 0


def test_mixed_is_a_deck_like_any_other():
    assert len(json.loads(run("cards", "list", "Mixed", "--json").stdout)["cards"]) == 288


def test_a_name_that_fits_no_deck_or_two_lists_the_choices(decks):
    with pytest.raises(PlainError, match="figures, journey, Broken, My cards"):
        run("cards", "list", "Mine", "--data-dir", "data")
    (decks / "Copy.toml").write_text(DECK, "utf-8")
    with pytest.raises(PlainError, match=r"Copy\.toml and My cards\.toml"):
        run("cards", "list", "Zoë’s garden", "--data-dir", "data")


def test_an_option_is_not_sent_to_a_place_where_it_would_be_refused():
    assert "no use for --size" in run("--size", "9x9", "cards", "list", "walls").stderr


@pytest.mark.parametrize("words", [("simulate", "sprint", "--json", "--deck"), ("cards", "print")])
def test_a_deck_that_is_named_as_the_output_too_is_kept(decks, words):
    deck = decks / "My cards.toml"
    done = run(*words, deck, "--out", deck)
    assert "My cards.toml.1.bak" in done.output
    assert (decks / "My cards.toml.1.bak").read_text("utf-8") == DECK
    if "--json" in words:
        assert json.loads(done.stdout)["finished"]
