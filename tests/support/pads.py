"""Gamepads for the couch: pyglet's own Controller, on a device whose controls the test sets."""

import gc
import sys
from importlib.util import find_spec, module_from_spec

import pyglet
from pyglet.clock import Clock

from brickparty3d.bricks.brick import Shape
from brickparty3d.desktop.gamepads import Gamepads
from brickparty3d.scene.turning import Twist
from tests.support.twists import twists_between

_BUTTONS = {
    "A": "a", "B": "b", "X": "x", "Y": "y", "Select": "back", "Start": "start",
    "LB": "leftshoulder", "RB": "rightshoulder", "L3": "leftstick", "R3": "rightstick",
    "Left": "dpleft", "Right": "dpright", "Up": "dpup", "Down": "dpdown",
}  # fmt: skip
_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_FLICKS = {"R-Left": (-1, 0), "R-Right": (1, 0), "R-Up": (0, 1), "R-Down": (0, -1)}


def pyglet_input():
    """pyglet.input needs a display, and an XInput that Wine lacks. Its portable half does not."""
    is_partial = pyglet.options.headless or sys.platform == "win32"
    if is_partial and "pyglet.input" not in sys.modules:
        sys.modules["pyglet.input"] = module_from_spec(find_spec("pyglet.input"))
    from pyglet.input import base, controller

    sys.modules["pyglet.input"].DeviceException = base.DeviceException
    return base, controller


class Pad:
    def __init__(self, gamepads):
        base, mappings = pyglet_input()
        self._gamepads = gamepads
        self._buttons = {name: base.Button(name) for name in _BUTTONS}
        self._axes = {
            name: base.AbsoluteAxis(name, 0 if "trigger" in name else -1000, 1000) for name in _AXES
        }
        device = base.Device(None, "Test pad")
        device.get_controls = lambda: [*self._buttons.values(), *self._axes.values()]
        mapping = {
            "name": "Test pad",
            **{name: mappings.Relation("button", n) for n, name in enumerate(_BUTTONS.values())},
            **{name: mappings.Relation("axis", n) for n, name in enumerate(_AXES)},
        }
        self.controller = base.Controller(device, mapping)

    def plug_in(self):
        self._gamepads.on_connect(self.controller)
        return self

    def unplug(self):
        self._gamepads.on_disconnect(self.controller)

    def lean(self, right, up, stick="left"):
        self._axes[f"{stick}x"].value = round(1000 * right)
        self._axes[f"{stick}y"].value = round(-1000 * up)

    def squeeze(self, trigger, share):
        self._axes[f"{trigger}trigger"].value = round(1000 * share)

    def press(self, *names):
        for name in names:
            if name.startswith("LT+"):
                self.squeeze("left", 1)
                self.press(name[3:])
                self.squeeze("left", 0)
            elif name == "RT":
                self.squeeze("right", 1)
                self.squeeze("right", 0)
            elif name in _FLICKS:
                self.lean(*_FLICKS[name], "right")
                self.lean(0, 0, "right")
            else:
                self._buttons[name].value = True
                self._buttons[name].value = False


def sockets(couch):
    """Where pads are plugged in, and the clock that repeats a held stick."""
    if not hasattr(couch, "gamepads"):
        couch.repeats = Clock(couch.clock)
        couch.gamepads = Gamepads(couch.send, couch.services.nav.warn, couch.repeats)
    return couch.gamepads


def plug_in(couch):
    return Pad(sockets(couch)).plug_in()


def plug_into_window(services):
    """For `RealCouch.ask`, in the game's own process."""
    gc.unfreeze()  # Frozen objects are not listed, and the title freezes all when it is idle.
    [gamepads] = (each for each in gc.get_objects() if type(each) is Gamepads)
    services.test_pad = Pad(gamepads).plug_in()


def work(services, what, *arguments):
    getattr(services.test_pad, what)(*arguments)


class Thumbs:
    """Builds in one pane with a pad's buttons, or with keys."""

    def __init__(self, pane, press, take="A", roll="RB", spin="R-Left"):
        self._pane, self._press, self._take = pane, press, take
        self._twists = {Twist.ROLL: roll, Twist.SPIN: spin}

    @classmethod
    def on_keys(cls, pane, couch):
        return cls(pane, couch.key, "Enter", "O", "J")

    def choose(self, shape):
        shapes = list(Shape)
        self._press(*["Right"] * ((shapes.index(shape) - shapes.index(self._pane.keys.shape)) % 9))

    def take(self, shape):
        self.choose(shape)
        self._press(self._take)

    def lay(self, shape, cubes):
        hand = self._pane.controller.hand
        self.take(shape)
        twists = twists_between(hand.grip.cubes, cubes, hand.row)
        self._press(*(self._twists[twist] for twist in twists))
        for axis, (less, more) in ((0, ("Left", "Right")), (2, ("Up", "Down"))):
            far = cubes[0][axis] - hand.grip.cubes[0][axis] - hand.column[axis // 2]
            self._press(*[more if far > 0 else less] * abs(far))
        self._press(self._take)

    def build(self, card):
        for step in card.plan:
            self.lay(step.brick, tuple((x + 2, y, z + 6) for x, y, z in step.cubes))
