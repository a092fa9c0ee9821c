"""The quirks of Windows, on a stand-in for its libraries and with the values that it sends."""

import runpy
import sys
import threading
from pathlib import Path
from types import SimpleNamespace as Fake
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key

from brickparty3d.desktop import quirks
from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.key_names import key_name
from brickparty3d.ui.bindings import rebind

CTRL_C, CONSOLE_CLOSED, WM_ENDSESSION = 0, 2, 22


@pytest.fixture
def windows(monkeypatch):
    win32 = MagicMock(constants=Fake(WM_ENDSESSION=WM_ENDSESSION))
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", win32)
    monkeypatch.setattr(pyglet.libs, "win32", win32, raising=False)
    module = runpy.run_path(str(Path(quirks.__file__).with_name("windows.py")))
    return module["WindowsQuirks"](), win32


def test_closing_the_console_waits_for_the_main_thread_to_save(windows):
    system, win32 = windows
    ending = Ending(lambda: None)
    system.guard(Fake(_event_handlers={}), ending)
    on_console = win32._kernel32.SetConsoleCtrlHandler.call_args.args[0]
    assert not on_console(CTRL_C) and not ending.asked
    saved_by_then = []
    console = threading.Thread(
        target=lambda: on_console(CONSOLE_CLOSED) and saved_by_then.append(ending.saved.is_set())
    )
    console.start()
    while not ending.asked:
        console.join(0.01)
    ending.save()
    console.join()
    assert saved_by_then == [True]


def test_logging_out_saves_once_unless_it_is_called_off(windows):
    ending, window = Ending(save := MagicMock()), Fake(_event_handlers={})
    windows[0].guard(window, ending)
    window._event_handlers[WM_ENDSESSION](WM_ENDSESSION, 0, 0)
    assert not (save.called or ending.asked)
    window._event_handlers[WM_ENDSESSION](WM_ENDSESSION, 1, 0)
    assert save.call_count == 1
    ending.save()
    assert save.call_count == 1


def test_a_character_that_arrives_in_halves_is_typed_whole(windows):
    typed = []
    window = Fake(dispatch_event=lambda _, text: typed.append(text))
    windows[0].adopt(window)
    for unit in (0x61, 0xD83E, 0xDD8A, 0xDD8A, 0xD83E, 0xE9):
        window.dispatch_event("on_text", chr(unit))
    assert typed == ["a", "🦊", "é"]


def test_a_letter_typed_with_altgr_is_not_a_shortcut():
    assert key_name(key.Z, key.MOD_CTRL | key.MOD_ALT) is None  # a Polish ż
    assert key_name(key.Z, key.MOD_CTRL | key.MOD_NUMLOCK) == "Ctrl+Z"


def test_a_key_of_the_number_pad_keeps_the_control_that_settings_gave_it():
    rebind({"roll": "Num_Left"})
    try:
        assert (key_name(key.NUM_LEFT, 0), key_name(key.NUM_UP, 0)) == ("Num_Left", "Up")
    finally:
        rebind({})
