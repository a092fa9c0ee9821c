"""Phones for tests: a bare WebSocket that keeps every byte, and the page in real Chromium."""

import json
import os
import socket
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pytest
import websocket

from scripts.system_packages import chromium
from tests.support.couch import display_of

HOST = "127.0.0.1"
PATIENCE = 60  # only a failing test waits this long
_OFF_THE_NETWORK = [
    "--disable-gpu",
    "--use-angle=swiftshader",  # The table needs WebGL, which this draws on the processor.
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return outcome


def port_of(services):
    services.nav.lay_out()
    assert display_of(services).address.host == HOST
    return display_of(services).address.port


def code_of(services):
    return display_of(services).server.roster.invite()[0]


def keep_picture(couch_or_page, name):
    if folder := os.environ.get("PHONE_PICTURES"):
        path = Path(folder, f"{name}.png")
        if hasattr(couch_or_page, "screenshot"):
            couch_or_page.screenshot(path=path)
        else:
            couch_or_page.photograph(path)


def connect(port):
    line = socket.create_connection((HOST, port), PATIENCE)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # as browsers do
    return line


class Goodbye(Exception):
    """The line was closed, with this code or with none."""


class BarePhone:
    def __init__(self, port, **headers):
        self.port, self.heard, self.token, self.page = port, [], "", None
        self.latest = {}  # by kind
        self.socket = websocket.create_connection(
            f"ws://{HOST}:{port}/line", socket=connect(port), **headers
        )

    @classmethod
    def seated(cls, port, code, seat):
        phone = cls(port)
        phone.say("hello", code=code)
        phone.hear("seats")
        phone.say("claim", seat=seat)
        phone.hear("seated")
        return phone

    def say(self, kind, **fields):
        self.socket.send(msgspec.json.encode({"is": kind, **fields}).decode())

    def play(self, do, round=0, **fields):
        self.say("play", round=round, action={"do": do, **fields})

    def hear(self, kind, **page):
        """The next message of a kind. For a page, the next with these values."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                opcode, data = self.socket.recv_data()
            except (websocket.WebSocketConnectionClosedException, ConnectionError):
                raise Goodbye(None) from None
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                raise Goodbye(int.from_bytes(data[:2]))
            message = self._note(data)
            its_page = message.get("page") or {}
            if kind in (None, message["is"]) and page.items() <= its_page.items():
                return message
        pytest.fail(f"no {kind} with {page} came. The last page was {self.page}")

    def _note(self, data):
        self.heard.append(data)
        message = json.loads(data)
        self.latest[message["is"]] = message
        self.token = message.get("token", self.token)
        self.page = self.latest.get("show", {}).get("page")
        return message

    def catch_up(self):
        """Read until the server has dealt with all that was sent, which its pong shows."""
        self.socket.ping("caught up")
        while (frame := self.socket.recv_data(control_frame=True))[0] != websocket.ABNF.OPCODE_PONG:
            if frame[0] == websocket.ABNF.OPCODE_TEXT:
                self._note(frame[1])

    def shows(self, page):
        self.catch_up()
        shown = [each for each in map(json.loads, self.heard) if each["is"] == "show"]
        return bool(shown) and shown[-1]["page"] == json.loads(msgspec.json.encode(page))

    def goodbye(self):
        with pytest.raises(Goodbye) as closed:
            self.hear("nothing")
        return closed.value.args[0]


@contextmanager
def browser():
    from playwright.sync_api import sync_playwright  # Windows Python under Wine goes without it

    if not (path := chromium()):
        pytest.fail("Chromium is missing. On Linux, `python3 scripts/check.py` installs it.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_OFF_THE_NETWORK)


@contextmanager
def real_phone(chrome, sharpness=2, desktop=False, locale="en-GB"):
    """A 360 px touch screen, or a desktop's window, with its own storage. Any error fails."""
    context = chrome.new_context(
        viewport={"width": 1100, "height": 680} if desktop else {"width": 360, "height": 640},
        device_scale_factor=1 if desktop else sharpness,
        is_mobile=not desktop,
        has_touch=not desktop,
        locale=locale,
    )
    page, errors = context.new_page(), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", errors.append)
    page.on("response", lambda response: response.status < 400 or errors.append(response.url))
    page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    yield page
    context.close()
    assert not errors, errors
