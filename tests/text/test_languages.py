import ctypes
import plistlib
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.cards.par_words import par_description
from brickparty3d.cli.main import program
from brickparty3d.desktop import speech
from brickparty3d.errors import PlainError
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.listener.listener import Listener
from brickparty3d.protocol.actions import Say
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.speech import BrickName, TakeBrick
from brickparty3d.text import formats
from brickparty3d.text.catalogue import ENGLISH, current_language, language, set_language, tr
from brickparty3d.text.languages import language_for, languages, usual_language
from brickparty3d.text.system_language import OVERRIDE
from brickparty3d.text.translation import Translation
from tests.support.couch import Couch, ids
from tests.support.languages import (
    GERMAN,
    SPANISH,
    language_of_a_task,
    only_languages,
    write_language,
)
from tests.support.pseudo_language import PseudoLanguage


@pytest.fixture
def locales(tmp_path):
    with only_languages(tmp_path, es=SPANISH, de=GERMAN, pt_BR={}) as folder:
        yield folder


@pytest.fixture
def spanish(locales):
    set_language(language_for(["es"]))


@pytest.fixture
def bare_system(locales, monkeypatch):
    for name in (OVERRIDE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


@pytest.mark.parametrize(
    ("wishes", "code"),
    [("es-MX", "es"), ("de_DE.UTF-8", "de"), ("DE@euro", "de"), ("pt", "pt-BR"),
     ("fr en-US es", "en"), ("fr ../es", None)],
)  # fmt: skip
def test_a_wish_finds_its_language(locales, wishes, code):
    assert getattr(language_for(wishes.split()), "code", None) == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_MESSAGES": "de_DE", "LC_ALL": ""}, "de"),
        ({"LANG": "es_MX.UTF-8", "LANGUAGE": "sv:de"}, "de"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "es", OVERRIDE: "de"}, "de"),
    ],
)
def test_linux_names_its_language_as_gettext_reads_it(bare_system, variables, code):
    bare_system.setattr(sys, "platform", "linux")
    for name, value in variables.items():
        bare_system.setenv(name, value)
    assert usual_language().code == code


def test_a_mac_names_its_languages_in_its_defaults(bare_system, tmp_path):
    bare_system.setattr(sys, "platform", "darwin")
    bare_system.setattr(Path, "home", lambda: tmp_path)
    assert usual_language() is ENGLISH
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    defaults = plistlib.dumps({"AppleLanguages": ["ca-ES", "es-ES"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(defaults)
    assert usual_language().code == "es"


def test_windows_names_its_display_languages(bare_system):
    def answer(flags, count, names, size):
        names[:13], size.contents.value = "fr-CH\0de-CH\0\0", 13
        return True

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserPreferredUILanguages=answer))
    bare_system.setattr(sys, "platform", "win32")
    bare_system.setattr(ctypes, "windll", windll, raising=False)
    assert usual_language().code == "de"


def test_a_sentence_picks_the_form_of_a_brick_whose_colour_agrees(spanish):
    def take(*brick):
        return Say.of(TakeBrick(BrickName(*brick)))

    assert take(Shape.FOUR).in_words == "Toma la barra."
    assert take(Shape.FOUR, Colour.RED).in_words == "Toma la barra roja."
    assert take(Shape.SQUARE, Colour.RED).in_words == "Toma el cuadrado rojo."
    assert take(Shape.FOUR, Colour.RED).text == "Take the red long bar."
    assert Brick(Shape.FOUR, Colour.RED).in_words == "barra roja"


def test_a_form_may_have_a_capital_and_a_name_without_forms_stays_plain(spanish):
    assert tr("{a:El}, {b:del}", a=Shape.FOUR.in_words, b="Ada") == "La barra, Ada"


def test_numbers_have_the_languages_separators(spanish):
    assert tr("{a:,} {b:.1f} {c}", a=12000, b=2.5, c="v1.5") == "12.000 2,5 v1.5"
    assert (formats.tenths(65.3), formats.round_tenths(60)) == ("1:05,3", "1:00")


@pytest.mark.parametrize("text", ["", "Hola, {nombre}", "Hola, {name", "Hola, {name.upper}"])
def test_an_unusable_translation_falls_back_to_english(locales, text):
    write_language(locales, "es", {"Hello, {name}": text})
    with language(Translation(locales / "es.po")):
        assert tr("Hello, {name}", name="Ada") == "Hello, Ada"


def test_the_cache_spares_the_parser_and_never_outlives_an_edit(locales, tmp_path, monkeypatch):
    def settings():
        return Translation(locales / "es.po").text("Settings")

    assert settings() == "Ajustes"
    with monkeypatch.context() as without_parser:
        without_parser.setattr("babel.messages.pofile.read_po", None)
        assert settings() == "Ajustes"
    write_language(locales, "es", {"Settings": "Opciones"})
    assert settings() == "Opciones"
    (tmp_path / "cache/es.messages").write_bytes(b"damaged")
    assert settings() == "Opciones"


def test_a_damaged_catalogue_is_named(locales):
    (locales / "es.po").write_text("nonsense")
    with pytest.raises(PlainError, match=r"es\.po cannot be read"):
        Translation(locales / "es.po").text("Settings")


@pytest.mark.parametrize("call", ["--language es-MX games", "games --language es_ES.UTF-8"])
def test_the_option_may_stand_anywhere(locales, tmp_path, call):
    result = CliRunner().invoke(program, [*call.split(), "--data-dir", str(tmp_path)])
    assert result.stdout == "No hay partidas.\n"


def test_an_unknown_code_is_answered_with_the_known_ones(locales):
    result = CliRunner().invoke(program, ["games", "--language", "tlh"])
    assert result.exit_code == 2
    assert "no language “tlh”. It has en (English), de (Deutsch), es (Español)" in result.stderr


@pytest.mark.parametrize("call", ["simulate party --seed 1 --json", "cards list walls --json"])
def test_json_is_the_same_in_every_language(call):
    english = CliRunner().invoke(program, call.split(), catch_exceptions=False).stdout
    with language(PseudoLanguage()):
        assert CliRunner().invoke(program, call.split()).stdout == english != ""


def test_settings_change_the_language_at_once_and_for_the_next_start(locales, tmp_path):
    couch = Couch(tmp_path / "data")
    couch.click("settings")
    couch.click("language:de")
    couch.click("language:es")
    assert couch.sees("Ajustes")
    set_language(ENGLISH)
    Couch(tmp_path / "data")
    assert current_language().code == "es"


def test_a_paused_game_follows_the_new_language(locales, tmp_path):
    couch = Couch(tmp_path / "data")
    for id in ("duo", "pause", "settings", "language:de", "back"):
        couch.click(id)
    assert couch.sees("Die Steine bleiben")
    couch.click("go-on")
    assert couch.sees("Überspringen")


def test_a_worker_process_is_given_the_language():
    """The process finds only the languages that ship, so this tries each of those."""
    worker = ProcessWorker()
    try:
        for each in languages():
            set_language(each)
            assert worker.start(language_of_a_task).future.result(60) == each.code
    finally:
        set_language(ENGLISH)
        worker.close()


def test_one_language_is_no_choice(tmp_path):
    with only_languages(tmp_path):
        couch = Couch(tmp_path / "data")
        couch.click("settings")
        assert not [id for id in couch.ask(ids) if id.startswith("language")]


def test_the_builder_keeps_to_english_and_says_so():
    cubes = ((0, 0, 0), (1, 0, 0))
    english = Listener().hear("a row of four"), par_description(cubes)
    with language(PseudoLanguage()):
        assert (Listener().hear("a row of four"), par_description(cubes)) == english
        assert Chat().saying == tr(
            "I can't see your card, and I speak only English. Tell me what to build!"
        )


MAC_VOICES = """Albert              en_US    # Hello
Eddy (Spanish (Mexico)) es_MX    # Hola
Mónica              es_ES    # Hola
Paulina             es_MX    # Hola
"""


@pytest.mark.parametrize(
    ("program", "code", "voice"),
    [("espeak-ng", "es", "es"), ("say", "es", "Paulina"), ("say", "de", None)],
)
def test_the_voice_is_one_of_the_language_or_none(locales, monkeypatch, program, code, voice):
    asked = threading.Event()

    def run(*_, **__):
        asked.set()
        return MagicMock(stdout=MAC_VOICES.encode())

    monkeypatch.setattr("subprocess.Popen", start := MagicMock(side_effect=run))
    monkeypatch.setattr("subprocess.run", run)
    speaker = speech.Voice([program])
    with language(language_for([code])):
        speaker.say("Hola.")
    assert asked.wait(30)
    speaker.close()
    assert [call.args[0][1:3] for call in start.call_args_list] == [["-v", voice]] * bool(voice)
