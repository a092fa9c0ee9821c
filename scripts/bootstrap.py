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
# `--long` runs these after the tests, and `--long=NAME` only that one. They do not fit into the ten
# minutes of CI.
_SYSTEMS: list[str | Path] = [PYTHON, "-m", "pytest", "-m", "long", "--capture=no"]
LONG_CHECKS: Checks = {
    "slow-tests": [*PYTEST, "-m", "long", "--ignore=tests/systems"],
    "firefox": [*_SYSTEMS, "tests/systems/test_firefox.py"],
    "wheels": [PYTHON, "-m", "tools.resolve_wheels"],
    "voice": [PYTHON, "-m", "tools.score_voice"],
    "wine-tests": [*_SYSTEMS, "tests/systems/test_suite_under_wine.py"],
    "wine-window": [*_SYSTEMS, "tests/systems/test_window_under_wine.py"],
    "linux-app": [*_SYSTEMS, "tests/systems/test_apps.py::TestLinux"],
    "windows-app": [*_SYSTEMS, "tests/systems/test_apps.py::TestWindows"],
}
LONG_NEEDS = {
    "voice": system_packages.FOR_VOICE,
    "firefox": system_packages.FOR_FIREFOX,
    "wine-tests": system_packages.FOR_WINE,
    "wine-window": system_packages.FOR_WINE,
    "linux-app": system_packages.FOR_APP,
    "windows-app": system_packages.FOR_WINE,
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
    private_environment.prepare(for_checks=False, with_voice="--voice" in arguments)
    arguments = [argument for argument in arguments if argument != "--voice"]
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
    for_pytest = [argument for argument in arguments if argument.partition("=")[0] != "--long"]
    linters, checks = _chosen(arguments)
    more_needs = {need: None for name in checks for need in LONG_NEEDS.get(name, [])}
    system_packages.provide([*system_packages.FOR_CHECKS, *more_needs])
    private_environment.prepare(for_checks=True)
    failed = []
    with ThreadPoolExecutor(1) as aside:
        linted = {name: aside.submit(_quietly, command) for name, command in linters.items()}
        for name, command in checks.items():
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


def _chosen(arguments: list[str]) -> tuple[Checks, Checks]:
    """Return the linters and the other checks that the arguments ask for."""
    names = [word.removeprefix("--long=") for word in arguments if word.startswith("--long=")]
    if unknown := [name for name in names if name not in LONG_CHECKS]:
        raise SetUpError(f"No long check is called {unknown[0]!r}. Try {', '.join(LONG_CHECKS)}.")
    if "--long" in arguments:
        return LINTERS, TESTS | LONG_CHECKS
    return ({}, {name: LONG_CHECKS[name] for name in names}) if names else (LINTERS, TESTS)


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
