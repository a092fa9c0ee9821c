"""pyglet's own Cocoa view and loop run here on a stand-in for AppKit, and send what they would."""

import runpy
import signal
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace as Fake
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import mouse

from brickparty3d.desktop import quirks
from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.key_names import key_name
from brickparty3d.ui import bindings
from brickparty3d.ui.wheel import Wheel

PYGLET = Path(pyglet.__file__).parent
FLAGS = {
    "AlphaShift": 16, "Shift": 17, "Control": 18, "Alternate": 19, "Command": 20, "Function": 23,
}  # fmt: skip
CONTROL, COMMAND, FN = (1 << FLAGS[name] for name in ("Control", "Command", "Function"))


def load(path, name):
    return Fake(**runpy.run_path(str(path), run_name=name))


class Mac:
    def __init__(self, monkeypatch):
        self.classes, self.methods, self.heard = {}, {}, []
        self.objc = objc = MagicMock(NSRectEncoding=b"", NSSizeEncoding=b"", PyObjectEncoding=b"")
        objc.cocoapy, objc.AutoReleasePool, objc.NSPoint = objc, nullcontext, lambda *at: at
        objc.get_selector = objc.get_NSString = objc.cfstring_to_string = str
        objc.ObjCClass = lambda name: self.classes.setdefault(name, MagicMock())
        objc.ObjCSubclass().method = lambda _: self._add_method
        objc.ObjCClass("NSDate").dateWithTimeIntervalSinceNow_ = float
        objc.quartz.CGDisplayBounds().size.height = 900
        for name, bit in FLAGS.items():
            setattr(objc, f"NS{name}KeyMask", 1 << bit)
        objc.quartzkey = load(PYGLET / "libs/darwin/quartzkey.py", "quartzkey")
        for name, module in {
            "libs.darwin": objc,
            "libs.darwin.quartzkey": objc.quartzkey,
            "window.cocoa": MagicMock(),
            "window.cocoa.pyglet_textview": MagicMock(),
        }.items():
            monkeypatch.setitem(sys.modules, f"pyglet.{name}", module)
        self.signals = {}
        monkeypatch.setattr(signal, "signal", self.signals.__setitem__)
        load(PYGLET / "window/cocoa/pyglet_view.py", "pyglet.window.cocoa.view")
        cocoa = load(PYGLET / "app/cocoa.py", "pyglet.app.cocoa_loop")
        self.loop = cocoa.CocoaPlatformEventLoop()
        self.loop.appdelegate = MagicMock()
        monkeypatch.setattr(pyglet.app, "platform_event_loop", self.loop)
        monkeypatch.setattr(pyglet.app, "event_loop", cocoa.CocoaAlternateEventLoop())
        self.quirks = load(Path(quirks.__file__).with_name("macos.py"), "macos").MacQuirks()
        self.window = MagicMock(dispatch_event=lambda *event: self.heard.append(event))
        self.quirks.prepare()
        self.quirks.adopt(self.window)

    def _add_method(self, method):
        self.methods[method.__name__] = method
        return method

    def send(self, method, **values):
        """Hand an NSEvent to pyglet's view, and return what the game then hears."""
        values = {"modifierFlags": 0, "isARepeat": False, "deltaX": 0.0} | values
        event = MagicMock(**{f"{name}.return_value": value for name, value in values.items()})
        self.classes["NSApplication"].sharedApplication().currentEvent.return_value = event
        self.heard.clear()
        self.methods[method](MagicMock(_window=self.window), event)
        return self.heard


@pytest.fixture
def mac(monkeypatch):
    return Mac(monkeypatch)


def test_keys_of_any_layout_have_names_and_cmd_is_ctrl(mac):
    for place, character, flags, name in [
        (0x1F, "щ", 0, "O"),
        (0x0C, ";", 0, "Q"),  # Greek
        (0x0C, "a", 0, "A"),  # French
        (0x29, "ö", 0, "Key 41"),
        (0x21, "", 0, "Key 33"),  # a dead key
        (0x06, "я", COMMAND, "Ctrl+Z"),
        (0x03, "f", COMMAND | CONTROL, "Ctrl+F"),
        (0x7B, "\uf702", FN, "Left"),
        (0x4C, "\x03", 0, "Enter"),
    ]:
        [(_, *pressed)] = mac.send(
            "keyDown_", keyCode=place, charactersIgnoringModifiers=character, modifierFlags=flags
        )
        assert key_name(*pressed) == name
    assert mac.send("flagsChanged_", keyCode=0x3F, modifierFlags=FN) == []


def test_each_notch_is_a_step_away_from_the_player_and_a_swipe_is_one(mac):
    def steps(deltas, apart, precise):
        wheel, taken = Wheel(), 0
        for i, delta in enumerate(deltas):
            [(*_, amount)] = mac.send(
                "scrollWheel_", deltaY=delta, hasPreciseScrollingDeltas=precise
            )
            taken += wheel.step(i * apart, amount)
        return taken

    assert steps([0.100006, 0.100006, 0.86, 3.2], 0.1, precise=False) == 4
    assert steps([-0.100006], 0.1, precise=False) == -1
    assert steps([0.0, 0.3, 1.4, 2.5, 1.1, 0.4, 0.1, 0.0], 0.016, precise=True) == 1


def test_ctrl_click_is_a_right_click_even_if_ctrl_comes_up_first(mac):
    clicks = [("mouseDown_", CONTROL), ("mouseUp_", 0), ("mouseDown_", 0), ("mouseUp_", CONTROL)]
    buttons = [mac.send(method, modifierFlags=flags)[0][3] for method, flags in clicks]
    assert buttons == [mouse.RIGHT, mouse.RIGHT, mouse.LEFT, mouse.LEFT]


def test_a_retina_window_is_measured_in_points_from_the_top_of_the_main_monitor(mac):
    content = Fake(origin=Fake(x=1500.0, y=-100.0), size=Fake(width=1280.0, height=720.0))
    mac.window._nswindow.contentRectForFrameRect_.return_value = content
    mac.window.get_size.return_value = 2560, 1440
    assert mac.quirks.size_of(mac.window) == (1280, 720)
    assert mac.window.get_location() == (1500, 280)
    mac.window.set_location(1500, 280)
    mac.window._nswindow.setFrameOrigin_.assert_called_with((1500, -100))


def test_an_m1_sleeps_until_something_is_due_or_happens(mac, monkeypatch):
    monkeypatch.setattr(pyglet.clock, "get_sleep_time", lambda _: 0.5)
    mac.loop.nsapp_start(0)
    rings_in = mac.loop._timer.setFireDate_
    mac.methods["updatePyglet_"](Fake(_pyglet_loop=mac.loop))
    rings_in.assert_called_with(0.5)
    mac.send("mouseDown_")
    rings_in.assert_called_with(0)
    mac.loop.post_event(mac.window, "on_expose")
    step_soon = mac.loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_
    step_soon.assert_called_with("updatePyglet:", None, False)
    mac.loop.nsapp_step()
    assert mac.heard[-1] == ("on_expose",)
    mac.loop.nsapp_stop()
    mac.loop.nsapp_step()  # one that was asked for may still come


@pytest.mark.linux
def test_cmd_q_saves_and_a_signal_asks_the_game_to_close(mac):
    ending = Ending(save := MagicMock())
    mac.quirks.guard(mac.window, ending)
    mac.signals[signal.SIGTERM](signal.SIGTERM, None)
    assert ending.asked and not save.called and not mac.loop.NSApp.terminate_.called
    centre = mac.classes["NSNotificationCenter"].defaultCenter()
    observer, selector, name, _ = centre.addObserver_selector_name_object_.call_args.args
    assert name == "NSApplicationWillTerminateNotification"
    mac.methods[selector.replace(":", "_")](observer, None)
    save.assert_called_once()


def test_hints_say_cmd_and_the_full_screen_has_a_key_that_the_system_leaves_free(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    names = {}
    exec(Path(bindings.__file__).read_text(encoding="utf-8"), names)
    assert (names["Control"].FULL_SCREEN.key, names["Control"].SAVE.key) == ("Cmd+F", "Cmd+S")
