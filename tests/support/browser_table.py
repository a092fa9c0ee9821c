"""The table in real Chromium: hands that build on it, and a page with nothing else."""

import json
import os
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Turn, at_origin, ordered
from brickparty3d.net.addresses import Address
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.secrecy.phone_files import loose_files
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.rules.table import Kit, Table, build
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.turning import sorted_orientations
from tests.support.phones import HOST

CLEAR_OF_THE_FINGER = {"upright": (0, 64), "sideways": (40, 44)}

_PAGE = b"""<!DOCTYPE html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="icon.png"><link rel="stylesheet" href="theme.css">
<link rel="stylesheet" href="phone.css"><link rel="stylesheet" href="cards.css">
<link rel="stylesheet" href="table/table.css">
<script type="module" src="bare.js"></script><div id="holder"></div>"""
_SCRIPT = b"""import * as tables from "./table/table.js";
holder.style.height = "100dvh";
Object.assign(window, { unanswered: 0, hovers: [] });
async function act(action) {
  unanswered++;
  const { scene, refusal } = await referee(action);
  if (!--unanswered) mounted.show(scene);
  if (refusal) mounted.refuse(refusal);
}
window.mount = (name) => {
  window.mounted?.close();
  window.mounted = tables[name](holder, { act, hover: (cubes) => hovers.push(cubes) });
};"""


class Hands:
    """Works the table on any page, by what is drawn there. It knows nothing of the game."""

    def __init__(self, page):
        self.page, self._screen = page, page.context.new_cdp_session(page)

    def settle(self):
        self.page.wait_for_selector('.brick-table[aria-busy="false"]', state="attached")

    def read(self, name):
        self.settle()
        return json.loads(self.page.get_attribute(".brick-table", f"data-{name}"))

    def middle_of(self, selector):
        self.settle()
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def seen_at(self, point):
        """Return where a point of the grid is on the page, by the desktop's own camera."""
        sight, box = self.read("sight"), self.page.locator(".brick-table").bounding_box()
        camera = Camera(tuple(sight["target"]), sight["yaw"], sight["pitch"], sight["zoom"])
        return camera.project([point], (sight["at"][0] + box["x"], sight["at"][1] + box["y"]))[0]

    def foot_for(self, cubes):
        """Return where to aim the held brick, so that it comes to rest on these cubes."""
        held = ordered(map(tuple, self.read("grip")))
        assert at_origin(held) == at_origin(cubes)
        x, _, z = (a - b for a, b in zip(cubes[0], held[0], strict=True))
        return self.seen_at((x + 0.5, min(y for a, y, c in cubes if (a, c) == (x, z)), z + 0.5))

    def fingers(self, kind, *points, at=None):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": at or time.time()}
        self._screen.send("Input.dispatchTouchEvent", event)

    def tap(self, where):
        self.fingers("touchStart", self.middle_of(where) if isinstance(where, str) else where)
        self.fingers("touchEnd")

    def drag(self, start, end, let_go=True):
        """The events carry their own times, so that this is a quick flick on any machine."""
        began = time.time()
        self.fingers("touchStart", start, at=began)
        self.fingers("touchMove", (start[0] + 20, start[1] - 20), at=began + 0.005)
        self.fingers("touchMove", end, at=began + 0.01)
        if let_go:
            self.fingers("touchEnd", at=began + 0.012)

    def finger_for(self, cubes):
        """Return where a finger that comes from the tray must be, to put its brick on these."""
        tray = self.page.locator(".tray").bounding_box()
        dx, dy = CLEAR_OF_THE_FINGER["upright" if tray["width"] > tray["height"] else "sideways"]
        x, y = self.foot_for(cubes)
        return x + dx, y + dy

    def lay_by_touch(self, shape, cubes):
        """Tap a brick, pick its turn from the ring if it needs one, and drag it into place."""
        self.tap(f"#slot-{shape}")
        if way := self._way_for(shape, cubes):
            self.tap("#tool-ring")
            self.page.wait_for_selector(way)
            self.tap(way)
            self.page.wait_for_selector(".ring", state="hidden")
        self.drag(self.middle_of(f"#slot-{shape}"), self.finger_for(cubes))

    def lay_by_mouse(self, shape, cubes):
        mouse = self.page.mouse
        mouse.click(*self.middle_of(f"#slot-{shape} canvas"))
        if way := self._way_for(shape, cubes):
            mouse.click(*self.middle_of(".room"), button="right")
            mouse.click(*self.middle_of(way))
            mouse.move(*self.middle_of(f"#slot-{shape}"))
        mouse.click(*self.foot_for(cubes))

    def photograph(self, name):
        if folder := os.environ.get("PHONE_PICTURES"):
            self.settle()
            self.page.screenshot(path=Path(folder, f"{name}.png"))

    def _way_for(self, shape, cubes):
        if at_origin(map(tuple, self.read("grip"))) == at_origin(cubes):
            return None
        return f"#way-{sorted_orientations(Shape(shape), Turn(1, 0)).index(at_origin(cubes))}"


class BareTable(Hands):
    """A page that holds only a table, with rules/table.py behind it."""

    def __init__(self, page, url):
        super().__init__(page)
        self._table, self._scene, self.refusals = Table(Kit()), {}, []
        page.expose_function("referee", self._referee)
        page.emulate_media(reduced_motion="reduce")
        page.goto(url)

    def start(self, table=None, mount="mountTable", **scene):
        self._table, self._scene = table or Table(Kit()), {}
        self.page.evaluate("(name) => { hovers.length = 0; mount(name); }", mount)
        self.show(**scene)

    def show(self, table=None, **scene):
        self._table, self._scene = table or self._table, self._scene | scene
        self.page.evaluate("(scene) => mounted.show?.(scene)", self._json())
        self.settle()

    @property
    def table(self):
        """The game's own table, once every action has reached it."""
        self.settle()
        while self.page.evaluate("unanswered"):
            pass
        return self._table

    @property
    def ghost(self):
        self.settle()
        return ordered(map(tuple, self.page.evaluate("hovers.at(-1)") or ()))

    def _json(self):
        view = self._table.view(self._table.bricks, is_open=True)
        return json.loads(msgspec.json.encode({"table": view, **self._scene}))

    def _referee(self, action):
        after = build(self._table, msgspec.convert(action, TableAction))
        if isinstance(after, Refusal):
            self.refusals.append(after)
            return {"scene": self._json(), "refusal": after.reason}
        self._table = after
        return {"scene": self._json()}


@contextmanager
def bare_table_url():
    server = PhoneServer(
        lambda: loose_files() | {"bare.html": _PAGE, "bare.js": _SCRIPT}, lambda: None
    )
    try:
        yield f"http://{server.listen(Address(HOST, 0))}/bare.html"
    finally:
        server.close()
