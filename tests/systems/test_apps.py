"""Builds the app for Linux, and for Windows under Wine, and plays each where it was unpacked."""

import re
import shutil
import socket
import struct
import subprocess
import sys
import time
import tomllib
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pypdf import PdfReader

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import at_origin, shifted
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.protocol.views import BUILDING
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import write_record
from brickparty3d.ui import events
from tests.support import brix_hands
from tests.support.app import SIZE, App, WindowsApp, files_loaded_by
from tests.support.couch import Couch, column_of, grip_of, view_of
from tools import wine

pytestmark = pytest.mark.long

ROOT = Path(__file__).parents[2]
SETTINGS = f"""
warmed_up = true
secret = "divider"
names = ["Zoë", "Łucja"]
deck = "walls"
timer_scale = 2.0
calm = true
brix_level = 2
left_out = {[str(rule) for rule in BOX_RULES if rule is not Rule.NO_THUMBS]}
"""


def unpacked(out):
    [archive] = out.glob("brickparty3d-*")
    shutil.unpack_archive(archive, out / "Jeux d'été de Łucja")
    return out / "Jeux d'été de Łucja/Brick Party 3D"


def keys_that_build(twin, card):
    """Build a wall on the twin, and yield the keys for each brick."""
    shapes, chosen = list(Shape), 0
    for step in card.plan:
        keys = [*["Right"] * ((shapes.index(step.brick) - chosen) % len(shapes)), "Enter"]
        chosen = shapes.index(step.brick)
        twin.key(*keys)
        for turn in "OOOOJJOOOO":
            if at_origin(twin.ask(grip_of).cubes) != at_origin(step.cubes):
                twin.key(turn)
                keys.append(turn.lower())
        goal, held = shifted(step.cubes, (2, 0, 0))[0][0], twin.ask(grip_of).cubes[0][0]
        way = goal - held - twin.ask(column_of)[0]
        last = [*["Right" if way > 0 else "Left"] * abs(way), "Enter"]
        twin.key(*last)
        yield [key.replace("Enter", "Return") for key in keys + last]


def drag_that_plays(twin, move, window):
    """Hover a move on the twin, and return the words that make xdotool play it."""
    scale, words, send = twin.nav.resize(*SIZE), [], twin.send

    def note(event):
        if isinstance(event, events.Move):
            words.extend(["mousemove", "--window", window, *(round(n * scale) for n in event.at)])
        else:
            words.extend(["mousedown", 1])
        words.extend(["sleep", 0.2])
        send(event)

    twin.send = note
    brix_hands.hover(twin, str(move))
    return [*words, "mouseup", 1]


def view(record):
    return replay(record).view(0)


def count(record, action):
    ours = (entry for entry in record.actions if entry.seat in (0, 2))
    return sum(type(entry.action).__name__ == action for entry in ours)


def replayed_by(app, record):
    write_record(record, file := app.data / "partie jouée.json")
    return app.json("replay", app.path(file))


class EveryApp:
    def test_it_plays_a_round_with_the_keyboard(self, app, tmp_path):
        (tmp_path / "settings.toml").write_text(SETTINGS, "utf-8")
        twin = Couch(tmp_path, SIZE)
        twin.click("duo")
        twin.click("start")
        twin.key("Space", "Space")
        card = twin.ask(view_of, 0).card
        with app.open("duo", settings=SETTINGS):
            record = app.insist(["key", "space"], lambda record: view(record).card)
            assert view(record).card.cubes == card.cubes
            time.sleep(1)
            for laid, keys in enumerate(keys_that_build(twin, card), start=1):
                app.xdotool("key", "--delay", 60, *keys)
                assert app.comes_to(lambda record, n=laid: count(record, "Lay") == n, 60)
            app.xdotool("key", "space")
            assert app.comes_to(is_done, 60)
            record = app.insist(["key", "space"], lambda record: replay(record).result().rounds)
        [listed] = app.games()
        assert (listed["mode"], listed["players"]) == ("duo", ["Zoë", "Łucja"])
        ours = replayed_by(app, record)["rounds"][0]["teams"][0]
        built = [tuple(cube) for brick in ours["bricks"] for cube in brick["cubes"]]
        assert sorted(at_origin(built)) == sorted(card.cubes) and ours["done_at"] is not None

    def test_it_plays_brix_against_the_computer_with_the_mouse(self, app, tmp_path):
        def is_our_turn_after(moves):
            def condition(record):
                now = view(record).position
                return len(now.moves) > moves and (len(now.moves) % 2 == 0 or not now.legal_moves())

            return condition

        with app.open("brix", settings=SETTINGS):
            record = app.insist(["key", "Return"], lambda record: record.actions)
            record = app.outwaits(is_our_turn_after(0))
            self.check_that_no_python_is_borrowed(app)
            while (position := view(record).position).legal_moves():
                # Where the wall stands on screen depends on the moves that the view has seen.
                twin = brix_hands.game(tmp_path, size=SIZE, calm=True)
                brix_hands.play(twin, " ".join(map(str, position.moves)))
                played = len(position.moves)
                app.insist(
                    drag_that_plays(twin, position.legal_moves()[0], app.window),
                    lambda record, n=played: len(record.actions) > n,
                )
                record = app.outwaits(is_our_turn_after(played))
        [listed] = app.games()
        assert (listed["mode"], listed["finished"]) == ("brix", True)
        assert replayed_by(app, record)["winner"] in ("first", "second")

    def check_that_no_python_is_borrowed(self, app):
        processes = app.processes()
        assert len(processes) >= 2, "the computer thinks in a process of its own"
        pythons = sys.prefix, Path(sys.base_prefix, "lib/python3"), ROOT, wine.CACHE / "windows-py"
        files = {str(file) for process in processes for file in files_loaded_by(process)}
        assert [file for file in files if file.startswith(tuple(map(str, pythons)))] == []

    def test_it_serves_the_phones_page(self, app, monkeypatch):
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = "{}:{}".format(*free.getsockname())
        monkeypatch.setitem(app.environment, "BRICKPARTY3D_PHONE_ADDRESS", address)
        page, direct = b"", build_opener(ProxyHandler({}))
        with app.open("duo", settings=SETTINGS.replace("divider", "phone")):
            for _ in range(20):
                app.xdotool("key", "space", "sleep", 2)
                with suppress(URLError):
                    page = direct.open(f"http://{address}/", timeout=60).read()
                    break
        assert b"main.js" in page

    def test_it_prints_cards(self, app):
        app.run("cards", "print", "figures", "--out", "cartes à jouer.pdf")
        assert PdfReader(app.folder.parent / "cartes à jouer.pdf").pages

    def test_its_benchmark_starts_a_second_copy(self, app):
        assert app.json("bench", "--brief", "--size=1024x640")["title_s"] > 0

    def test_it_has_the_licences_and_the_lgpl_libraries_can_be_replaced(self, app):
        folders = [path for path in (app.folder / "licences").iterdir() if path.is_dir()]
        named = {canonicalize_name(path.name.split()[0]) for path in folders if any(path.iterdir())}
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
        assert named >= {*wanted, "python", "comfortaa", "pyinstaller"}
        assert any("sqlite" in name for name in named)
        for file in ("licences/GPL-3.0.txt", "_internal/fpdf/fpdf.py", "_internal/bidi/wrapper.py"):
            assert (app.folder / file).is_file()

    def test_it_leaves_the_drivers_to_the_system(self, app):
        theirs = re.compile(r"lib(E?GL|gl[av]|X11|stdc\+\+|gcc_s|LLVM|z\.so|readline)|opengl32")
        assert [path for path in app.folder.rglob("*") if theirs.match(path.name)] == []


def is_done(record):
    now = view(record)
    return now.teams[0].done_at is not None or now.phase not in BUILDING


class TestLinux(EveryApp):
    @pytest.fixture(scope="class")
    @classmethod
    def app(cls, tmp_path_factory, display):
        out = tmp_path_factory.mktemp("linux")
        subprocess.run([sys.executable, ROOT / "tools/package.py", "--out", out], check=True)
        return App(unpacked(out), display)


class TestWindows(EveryApp):
    @pytest.fixture(scope="class")
    @classmethod
    def app(cls, tmp_path_factory, wine_display):
        out = tmp_path_factory.mktemp("windows")
        arguments = "tools/package.py", "--out", wine.windows_path(out)
        assert wine.run_python(*arguments, DISPLAY=wine_display) == 0
        return WindowsApp(unpacked(out), wine_display)

    @pytest.mark.parametrize(("name", "subsystem"), [("Brick Party 3D", 2), ("brickparty3d", 3)])
    def test_only_the_command_line_has_a_console(self, app, name, subsystem):
        program = (app.folder / f"{name}.exe").read_bytes()
        [header] = struct.unpack_from("<I", program, 0x3C)
        assert struct.unpack_from("<H", program, header + 92) == (subsystem,)

    def test_with_no_console_an_error_is_shown_in_a_box(self, app):
        with app.open("duo", "--deck=no such deck.toml"):
            size = app.xdotool("getwindowgeometry", "--shell", app.window)
            assert int(re.search(r"HEIGHT=(\d+)", size)[1]) < SIZE[1] / 2
