import sys

import pytest
from click.testing import CliRunner

from brickparty3d.cli import doctor
from brickparty3d.dictation.engine import Engine, examine
from brickparty3d.dictation.microphone import no_microphone
from brickparty3d.dictation.whisper import DamagedModel
from brickparty3d.errors import PlainError
from tests.support.couch import Couch, until
from tests.support.describing import chat_of
from tests.support.speaking import equip, quiet, start_speaking, voice


@pytest.fixture
def couch(tmp_path):
    couch = Couch(tmp_path, describes=True, describing_taught=True)
    couch.click("practice")
    couch.click("next-card")
    yield couch
    couch.nav.go_home()
    couch.services.remember(keys={})


@pytest.fixture
def no_extra(monkeypatch):
    for library in ("ctranslate2", "miniaudio"):
        monkeypatch.setitem(sys.modules, library, None)


def typed(couch):
    return couch.nav.screen.stage.conversation.field.typed


def test_a_tap_listens_until_a_pause_and_the_words_join_the_field(couch):
    couch.type("So:")
    engine = start_speaking(couch, "Two more on top of the left end.")
    assert engine.is_open and couch.music[1] and couch.sees("Listening…")
    assert couch.sees("top of the left end.") and typed(couch) == "So:"
    engine.words = "Columns of 1, 2."
    engine.play(voice(1), quiet(0.5))
    until(couch, lambda: len(engine.recognised) == 2)
    engine.play(quiet(1))
    until(couch, lambda: typed(couch) == "So: Columns of 1, 2.")
    assert not engine.is_open and not couch.music[1] and not chat_of(couch).messages
    assert len(engine.recognised) == 2 and engine.recognised[1] > 2.5


def test_a_second_tap_ends_it_and_enter_sends_it_too(couch):
    engine = start_speaking(couch)
    couch.click("speak")
    until(couch, lambda: typed(couch) == engine.words)
    start_speaking(couch)
    couch.key("Enter")
    until(couch, lambda: chat_of(couch).messages)
    assert chat_of(couch).messages == [f"{engine.words} {engine.words}"]


@pytest.mark.parametrize("leave", [Couch.look_away, lambda couch: couch.nav.go_home()])
def test_the_microphone_closes_when_the_field_goes(couch, leave):
    engine = start_speaking(couch)
    leave(couch)
    until(couch, lambda: not engine.is_open)


@pytest.mark.parametrize(
    ("sounds", "words", "runs"),
    [([quiet(7)], "No words", 0), ([quiet(7, 0)], "muted", 0),
     ([voice(1), quiet(2)], "No words", 1)],
)  # fmt: skip
def test_no_words_send_nothing(couch, sounds, words, runs):
    engine = equip(couch)
    engine.words = ""
    engine.play(*sounds)
    couch.key("F2")
    until(couch, lambda: couch.sees(words))
    assert not typed(couch) and not chat_of(couch).messages and len(engine.recognised) == runs


def test_the_key_can_be_changed_but_never_takes_a_letter_from_the_field(couch):
    equip(couch)
    couch.services.remember(keys={"talk": "Z"})
    couch.key("Z", "F2")
    assert not couch.sees("Listening…")
    couch.services.remember(keys={"talk": "Insert"})
    couch.key("Insert")
    assert couch.sees("Listening…")


def test_without_a_microphone_typing_works(couch):
    equip(couch).microphone_fault = PlainError(no_microphone())
    couch.key("F2")
    until(couch, lambda: couch.sees("No microphone answers"))
    couch.type("a row")
    assert typed(couch) == "a row" and not couch.sees("No microphone")


def test_without_the_extra_the_game_and_the_doctor_say_what_to_run(couch, no_extra, monkeypatch):
    engine = equip(couch)
    engine.findings = examine(lambda: False)
    engine.open_microphone = Engine(engine.store).open_microphone
    couch.key("F2")
    until(couch, lambda: couch.sees("not set up"))
    couch.key("F2")
    assert couch.sees("--voice") and not couch.offers("download")
    monkeypatch.setattr(doctor, "_graphics", lambda: iter(()))
    report = CliRunner().invoke(doctor.doctor, ["--data-dir", str(couch.services.folder)])
    assert report.exit_code == 0 and "play.py --voice" in report.stdout


def test_the_model_is_fetched_only_when_asked_and_the_game_waits(couch, hub):
    game, hub.breaks_at = couch.nav.screen, 2_000_000
    equip(couch, has_model=False, release=hub.release)
    couch.key("F2")
    assert couch.sees("Download 3 MB") and game.public.paused and not hub.asked
    couch.click("download")
    until(couch, lambda: couch.sees("broke off"))
    assert couch.sees("Download 1 MB")
    hub.breaks_at = None
    couch.click("download")
    until(couch, lambda: couch.sees("Ready to listen"))
    couch.click("go-on")
    couch.key("F2")
    assert couch.sees("Listening…") and not game.public.paused


def test_a_damaged_model_is_replaced_from_a_folder(couch, hub, tmp_path):
    engine = equip(couch, release=hub.release)
    engine.model_fault = DamagedModel("It is cut short.")
    couch.key("F2")
    until(couch, lambda: couch.sees("not set up"))
    couch.key("F2")
    assert couch.sees("It is cut short.")
    couch.click("folder")
    couch.services.desktop.clipboard.set_clipboard_text(f'"{tmp_path}"')
    couch.key("Ctrl+V", "Enter")
    until(couch, lambda: couch.sees("lacks config.json"))
    for name in hub.files:
        (tmp_path / name).write_text("mine")
    couch.click("use-folder")
    until(couch, lambda: couch.sees("Ready to listen"))
    assert (engine.store.model / "model.bin").read_text() == "mine" and not hub.asked
