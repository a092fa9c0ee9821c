"""Holds every language that ships to the template, and tests the tool that does so."""

import pytest
from click.testing import CliRunner

from brickparty3d.text.languages import LOCALES
from brickparty3d.text.translation import Translation
from tests.support.languages import only_languages, write_language
from tools.update_languages import faults, main, read_catalogue, write_catalogue

CARDS = "{n} card", "{n} cards"


def test_every_catalogue_has_the_templates_messages_and_placeholders_and_no_gap():
    found = [fault for path in LOCALES.glob("*.po") for fault in faults(path)]
    assert found == [], "run python -m tools.update_languages"


@pytest.fixture
def locales(tmp_path):
    with only_languages(tmp_path) as folder:
        yield folder


def write_template(folder, *messages):
    write_language(folder, "en", {each: ("", "") if each == CARDS else "" for each in messages})
    (folder / "en.po").replace(folder / "messages.pot")


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({"Take the {brick}": ""}, "missing"),
        ({CARDS: ("una carta", "")}, "missing"),
        ({"Take the {brick}": "Toma"}, "wrong placeholders"),
        ({"Take the {brick}": "Toma {brick} {pieza}"}, "wrong placeholders"),
        ({"Take the {brick}": "Toma {brick:la}"}, "no translation has the form la"),
        ({"Gone": "Ido"}, "not in the template"),
    ],
)
def test_a_planted_fault_is_found(locales, texts, fault):
    write_template(locales, "Take the {brick}", "bar", CARDS)
    whole = {"Take the {brick}": "Toma {brick:El}", "bar": "barra|el=la barra"}
    write_language(locales, "gl", whole | {CARDS: ("una carta", "{n} cartas")} | texts)
    assert [each.split(": ")[1] for each in faults(locales / "gl.po")] == [fault]


def test_a_language_is_started_and_a_changed_message_keeps_a_hint_that_is_not_shown(locales):
    def run(*codes):
        return CliRunner().invoke(main, [*codes, "--folder", str(locales)]).output

    write_template(locales, "Lay the brick here")
    assert "missing: Lay the brick here" in run("pl")
    catalogue = read_catalogue(path := locales / "pl.po")
    catalogue["Lay the brick here"].string = "Połóż tu"
    write_catalogue(path, catalogue)
    assert run() == "pl.po: 0 left to do\n"
    write_template(locales, "Lay the brick there")
    assert "fuzzy: Lay the brick there" in run()
    assert "Połóż tu" in path.read_text("utf-8") and "nplurals=3" in path.read_text("utf-8")
    assert Translation(path).text("Lay the brick there") == "Lay the brick there"
    assert "unknown locale" in run("zz") and not (locales / "zz.po").exists()
