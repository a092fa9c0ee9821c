"""Creates or repairs .venv so that it can run the game, and does nothing if it already can."""

import contextlib
import errno
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
from collections.abc import Iterator
from pathlib import Path

import set_up_failures
import system_packages
from system_packages import say, succeeds

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PINS = ROOT / "scripts" / "pins.txt"
# The receipt lists what was asked for and what was installed. It is written last, so it exists only
# after a whole install.
RECEIPT = FOLDER / "receipt.json"
_BYTES_FOR_PIP = 20_000_000

# This script prints an environment's location, its Python version and its packages.
_SURVEY = """
import json, os, sys, sysconfig
assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix
names = [name for name in os.listdir(sysconfig.get_path("purelib")) if name != "__pycache__"]
packages = [name for name in names if not name.endswith(".dist-info")]
print(json.dumps([sys.prefix, str(sys.version_info[:2]), *packages]))
"""


class SetUpError(Exception):
    """Set-up failed. The message names the cause and the fix."""


def prepare(for_checks: bool, with_voice: bool = False) -> None:
    """Make .venv ready. For checks, also install the tools, at pinned versions."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"]
    if with_voice:
        requirements += project["optional-dependencies"]["voice"]
    pins = []
    if for_checks:
        requirements += project["optional-dependencies"]["dev"]
        pins = PINS.read_text("utf-8").splitlines()
    try:
        with _one_at_a_time():
            asked, made = _read_receipt()
            found = _survey()
            intact = found and made <= found
            if intact and made and asked >= {*requirements, *pins}:
                return
            if not intact:
                _create()
            RECEIPT.unlink(missing_ok=True)
            _install([*requirements, "--constraint", PINS.name] if pins else requirements)
            receipt = {"asked": [*requirements, *pins], "made": sorted(_survey())}
            RECEIPT.write_text(json.dumps(receipt), "utf-8")
    except (OSError, ValueError) as error:
        raise SetUpError(set_up_failures.explain(error, FOLDER)) from error


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Make a second start wait for the first one's install. Windows has no such lock."""
    with Path(__file__).open() as lock:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):  # Some network disks have no such lock either.
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _read_receipt() -> tuple[set[str], set[str]]:
    try:
        receipt = json.loads(RECEIPT.read_bytes())
        return set(receipt["asked"]), set(receipt["made"])
    except (OSError, ValueError, KeyError, TypeError):
        return set(), set()


def _survey() -> set[str]:
    """Return the environment's location, version and packages, or nothing if it does not run."""
    try:
        answer = subprocess.run([PYTHON, "-I", "-c", _SURVEY], capture_output=True, check=True)
        return set(json.loads(answer.stdout))
    except (OSError, ValueError, subprocess.CalledProcessError):
        return set()


def _create() -> None:
    say(f"Making a private environment in {FOLDER}")
    if FOLDER.is_symlink() or FOLDER.is_file():
        FOLDER.unlink()
    elif FOLDER.exists():
        shutil.rmtree(FOLDER)
    venv.create(FOLDER, symlinks=sys.platform != "win32")
    # This lets the other scripts import the game. The path is relative, so it is always ASCII.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(FOLDER)}))
    (packages / "checkout.pth").write_text(os.path.relpath(ROOT, packages))


def _provide_pip() -> None:
    """Get pip in one of three ways, because Debian's Python comes without ensurepip."""
    ensurepip = [str(PYTHON), "-I", "-m", "ensurepip"]
    borrowed_pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "pip"]
    if not (
        succeeds([str(PYTHON), "-I", "-m", "pip", "--version"])
        or succeeds(ensurepip)
        or succeeds(borrowed_pip)
        or (system_packages.provide([system_packages.ENSUREPIP]) and succeeds(ensurepip))
    ):
        if shutil.disk_usage(FOLDER).free < _BYTES_FOR_PIP:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        raise SetUpError("This Python has neither pip nor ensurepip. Install one, and try again.")


def _install(arguments: list[str]) -> None:
    say("Installing Python packages. This is needed once, and may take a minute.")
    _provide_pip()
    # Without -I, packages on the caller's PYTHONPATH would count as installed.
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--no-user", "--disable-pip-version-check"]
    complaint = _complaint_of([*pip, "--only-binary=:all:", *arguments])
    if complaint and set_up_failures.lacks_a_wheel(complaint) and _has_compiler():
        say("A package has no ready-made build for this system, so it is being compiled.")
        if not _complaint_of([*pip, "--prefer-binary", *arguments]):
            return
    if complaint:
        raise SetUpError(set_up_failures.explain_pip(complaint, FOLDER))


def _complaint_of(pip: list[str]) -> str:
    """Run pip, and return nothing if it succeeds. Otherwise return its errors and its log."""
    with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
        # Only the log tells an index that cannot be reached from one that lacks a package.
        log = Path(scratch, "pip.log")
        run = subprocess.run(
            [*pip, "--quiet", "--log", log],
            cwd=PINS.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        if run.returncode == 0:
            return ""
        say(run.stdout.rstrip())
        lines = log.read_text("utf-8", "replace").splitlines() if log.exists() else []
    return "\n".join([*(line for line in lines if "Could not fetch URL" in line), run.stdout])


def _has_compiler() -> bool:
    # Every Mac has a `c++`, which may only offer to install the real one.
    if sys.platform == "darwin":
        return succeeds(["xcode-select", "--print-path"])
    return sys.platform != "win32" and shutil.which("c++") is not None
