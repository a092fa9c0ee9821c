"""Installs the Linux packages that pip cannot, or names them if it lacks permission."""

import ctypes.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple


class Need(NamedTuple):
    """Describes a system dependency, and the packages that provide it under each of MANAGERS."""

    name: str
    is_met: Callable[[], object]
    packages: tuple[str, str, str]


MANAGERS = (
    ["apt-get", "install", "-y", "--no-install-recommends"],
    ["dnf", "install", "-y"],
    ["pacman", "-S", "--needed", "--noconfirm"],
)


def say(message: str) -> None:
    """Print to standard error, which keeps the game's --json output clean."""
    print(message, file=sys.stderr, flush=True)


def succeeds(command: list[str]) -> bool:
    try:
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return run.returncode == 0


def chromium() -> str | None:
    """Find the browser that stands in for a phone in the tests."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _library(name: str, apt: str, dnf: str, pacman: str) -> Need:
    return Need(f"lib{name}", lambda: ctypes.util.find_library(name), (apt, dnf, pacman))


def _program(name: str, apt: str, dnf: str, pacman: str) -> Need:
    return Need(name, lambda: shutil.which(name), (apt, dnf, pacman))


def _font(name: str, apt: str, dnf: str, pacman: str) -> Need:
    return Need(name, lambda: succeeds(["fc-list", "-q", name]), (apt, dnf, pacman))


ENSUREPIP = Need(
    "ensurepip",
    lambda: succeeds([sys.executable, "-m", "ensurepip", "--version"]),
    (f"python3.{sys.version_info.minor}-venv", "python3-pip", "python-pip"),
)
FOR_PLAY = [
    _library("GL", "libgl1 libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"),
    _library("EGL", "libegl1 libgl1-mesa-dri", "mesa-libEGL mesa-dri-drivers", "mesa"),
    _library("X11", "libx11-6", "libX11", "libx11"),
]
FOR_CHECKS = [
    *FOR_PLAY,
    ENSUREPIP,  # The tests of these scripts make environments offline.
    _program("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    _program("xdotool", "xdotool", "xdotool", "xdotool"),
    _program("openbox", "openbox", "openbox", "openbox"),
    Need("Chromium", chromium, ("chromium", "chromium", "chromium")),
    _program("fc-list", "fontconfig", "fontconfig", "fontconfig"),
    _font("Noto Sans", "fonts-noto-core", "google-noto-sans-fonts", "noto-fonts"),
    _font("Noto Sans CJK JP", "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"),
]
FOR_WINE = [_program("wine", "wine wine64", "wine", "wine")]
FOR_VOICE = [_program("espeak-ng", "espeak-ng", "espeak-ng", "espeak-ng")]
FOR_FIREFOX = [Need("Firefox", firefox, ("firefox-esr", "firefox", "firefox"))]
FOR_APP = [_program("objdump", "binutils", "binutils", "binutils")]  # PyInstaller uses it.


def provide(needs: list[Need]) -> bool:
    """Install what is missing, or print the command that would. Return whether all is there."""
    if sys.platform != "linux":
        return True
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return True
    say(f"This machine lacks {', '.join(need.name for need in missing)}.")
    commands = _install_commands(missing)
    if not commands:
        say("Install that with your system's package manager.")
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not sudo or succeeds(["sudo", "-n", "true"]):
        # sudo drops the environment, so `env` sets the variable that turns off questions.
        prefix = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
        for command in commands:
            say(f"Running: {shlex.join(sudo + command)}")
            status = subprocess.call(prefix + command, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        # Only the last status counts: a dead source fails the update, but the install may work.
        if status == 0:
            return True
    say("To install, run:\n    " + " && ".join(shlex.join(sudo + line) for line in commands))
    return False


def _install_commands(needs: list[Need]) -> list[list[str]]:
    for index, manager in enumerate(MANAGERS):
        if shutil.which(manager[0]):
            packages = sorted({name for need in needs for name in need.packages[index].split()})
            # A new machine has no package lists yet.
            update = [["apt-get", "update"]] if manager[0] == "apt-get" else []
            return [*update, manager + packages]
    return []
