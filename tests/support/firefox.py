"""Works the system's own Firefox through WebDriver BiDi, since Playwright needs a patched one."""

import base64
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import websocket

from scripts.system_packages import firefox
from tests.support.browser_table import Hands
from tests.support.phones import HOST, connect, until

_PREFERENCES = {
    "webgl.force-enabled": True,  # It refuses to draw on the processor otherwise.
    "ui.prefersReducedMotion": 1,
    # These keep it off the network.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}


class FirefoxPage:
    """Has as much of Playwright's page as `Hands` needs for the mouse."""

    def __init__(self, port):
        self.errors, self.mouse = [], SimpleNamespace(click=self._click, move=self._move)
        url = f"ws://{HOST}:{port}/session"
        self._socket = websocket.create_connection(url, socket=connect(port), suppress_origin=True)
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        target = {"context": self._tab}
        done = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        return json.loads(done["result"]["value"])

    def wait_for_selector(self, selector, state=None):
        until(lambda: self._of(selector, "tagName"))

    def get_attribute(self, selector, name):
        return self._of(selector, f"getAttribute('{name}')")

    def inner_text(self, selector):
        return self._of(selector, "innerText")

    def locator(self, selector):
        until(lambda: self._of(selector, "getAnimations().length") == 0)
        box = self._of(selector, "getBoundingClientRect()")
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return SimpleNamespace(bounding_box=lambda: box, click=lambda: self._click(*middle))

    def screenshot(self, path):
        picture = self._call("browsingContext.captureScreenshot", context=self._tab)
        Path(path).write_bytes(base64.b64decode(picture["data"]))

    def _of(self, selector, member):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.{member}")

    def _move(self, x, y, *more):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}, *more]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("input.performActions", context=self._tab, actions=[mouse])

    def _click(self, x, y, button="left"):
        number = 2 if button == "right" else 0
        self._move(
            x, y, *({"type": kind, "button": number} for kind in ("pointerDown", "pointerUp"))
        )

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class MouseHands(Hands):
    def __init__(self, page):
        self.page = page


@contextmanager
def firefox_page(display, profile):
    """Any error on the page fails the test."""
    if not (path := firefox()):
        pytest.fail("Firefox is missing. `python3 scripts/check.py --long=firefox` installs it.")
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [path, "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    process = subprocess.Popen(command, env=os.environ | {"DISPLAY": display, "HOME": str(profile)})
    try:
        note = profile / "WebDriverBiDiServer.json"
        page = FirefoxPage(json.loads(until(lambda: note.exists() and note.read_text()))["ws_port"])
        yield page
        assert not page.errors
    finally:
        process.terminate()
        process.wait()
