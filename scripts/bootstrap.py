"""Implements play.py and check.py. It and its imports use only the standard library."""

import ctypes
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NoReturn

import private_environment
import system_packages
from private_environment import PYTHON, ROOT, SetUpError

DEMO_PICTURES = ROOT / "demo-pictures"

Checks = dict[str, list[str | Path]]

# Tests of real windows wait for much of their time, so three workers keep two cores busy.
PYTEST: list[str | Path] = [
    *(PYTHON, "-m", "pytest"),
    *("--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"),
]
# These run one after another, while the tests do.
LINTERS: Checks = {
    "ruff check": [PYTHON, "-m", "ruff", "check", "."],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "mypy": [PYTHON, "-m", "mypy"],
    "import-linter": [PYTHON.with_name("lint-imports")],
    "deno check": [PYTHON, "-m", "deno", "check", "assets/phone"],
    "deno lint": [PYTHON, "-m", "deno", "lint"],
    "deno fmt": [PYTHON, "-m", "deno", "fmt", "--check"],
}
TESTS: Checks = {"pytest": PYTEST}
# `--long` runs these after the tests. They do not fit into the ten minutes of CI.
LONG_CHECKS: Checks = {
    "pytest, long": [*PYTEST, "-m", "long"],
}


def main(command: Callable[[list[str]], int]) -> NoReturn:
    try:
        sys.exit(command(sys.argv[1:]))
    except SetUpError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def play(arguments: list[str]) -> int:
    # Go on even if some packages stay missing, since several commands need no graphics.
    system_packages.provide(system_packages.FOR_PLAY)
    private_environment.prepare(for_checks=False)
    # The game runs from the checkout. -P keeps the caller's folder from shadowing any module.
    game = [str(PYTHON), "-P", "-m", "brickparty3d"]
    os.environ["PYTHONPATH"] = str(ROOT)
    if arguments and arguments[0].partition("=")[0] == "--out":
        arguments = ["demo", *arguments]
    if not arguments and not has_display():
        print("There is no display, so computers will play a demo off screen.", flush=True)
        pictures = _folder_for_pictures()
        status = subprocess.call([*game, "demo", "--out", pictures])
        if status == 0:
            print(f"Open {pictures} to see the game, or start this on a desktop to play it.")
        return status
    if sys.platform != "win32":  # On Windows, exec loses the exit status.
        os.execv(PYTHON, [*game, *arguments])
    return subprocess.call([*game, *arguments])


def check(arguments: list[str]) -> int:
    """Run every check, also after one has failed, so that one run shows all that is wrong."""
    system_packages.provide(system_packages.FOR_CHECKS)
    private_environment.prepare(for_checks=True)
    for_pytest = [argument for argument in arguments if argument != "--long"]
    failed = []
    with ThreadPoolExecutor(1) as aside:
        linted = {name: aside.submit(_quietly, command) for name, command in LINTERS.items()}
        for name, command in (TESTS | LONG_CHECKS if "--long" in arguments else TESTS).items():
            print(f"\n== {name}", flush=True)
            more = for_pytest if "pytest" in command else []
            if subprocess.call([*command, *more], cwd=ROOT) != 0:
                failed.append(name)
        for name, future in linted.items():
            done = future.result()
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(done.stdout)
            if done.returncode != 0:
                failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0


def _folder_for_pictures() -> Path:
    """Return the usual folder for the demo's pictures, or a temporary one in a read-only clone."""
    try:
        DEMO_PICTURES.mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=DEMO_PICTURES).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="brickparty3d-")) / DEMO_PICTURES.name
    return DEMO_PICTURES


def _quietly(command: list[str | Path]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def has_display() -> bool:
    # On a Wayland desktop that has no X display, the game itself explains the fix.
    if sys.platform in ("win32", "darwin") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    # Containers and SSH sessions often set DISPLAY with nothing behind it, so try to connect.
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = x11.XOpenDisplay(None)
    if connection:
        x11.XCloseDisplay(ctypes.c_void_p(connection))
    return bool(connection)
