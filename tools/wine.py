"""Run Windows Python under Wine, with the game's packages at their pinned versions.

python -m tools.wine [arguments for python.exe]

The first run sets it up in the user's cache folder. Deleting that folder starts afresh.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
CACHE = platformdirs.user_cache_path("brickparty3d-checks")
PYTHON_VERSION = "3.12"

_PYTHON = CACHE / "windows-python"
_PREFIX = CACHE / "wine"
_PINS = ROOT / "scripts/pins.txt"
# The tests use a few more packages than the game does. The linters and the browser stay on Linux.
_FOR_TESTS = "babel hypothesis pyinstaller pypdf pytest pytest-xdist websocket-client".split()  # noqa: SIM905
_NO_MICROMAMBA = (
    "Windows Python comes from conda-forge, and micromamba is missing. Put it on the PATH: see "
    "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
)


def windows_path(path: Path) -> str:
    """Return the name that Wine has for a file of this machine."""
    return "Z:" + str(path.resolve()).replace("/", "\\")


def environment() -> dict[str, str]:
    """Return the variables for any program under Wine. They lead to no Python."""
    kept = ("PATH", "HOME", "DISPLAY", "XAUTHORITY", "OPENBLAS_NUM_THREADS")
    return {name: os.environ[name] for name in kept if name in os.environ} | {
        # Wine needs this for file names that are not ASCII. Windows' code page stays 1252.
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(_PREFIX),
        "WINEDEBUG": "-all",
        "ALSA_CONFIG_PATH": str(Path(__file__).with_name("silent_alsa.conf")),
        # Use Microsoft's C runtime, and never offer to download Mono, make menus or debug.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
    }


def python_environment() -> dict[str, str]:
    return environment() | {"WINEPATH": windows_path(_PYTHON / "Library/bin")}


@cache
def python() -> tuple[str, str]:
    """Set up what is missing, and return the command that starts Windows Python."""
    if not shutil.which("wine"):
        sys.exit("Wine is missing. On Linux, `python3 scripts/check.py --long` installs it.")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = [*project["dependencies"], *_FOR_TESTS]
    # Each receipt is written last, so a set-up that was cut short is done again.
    recipes = (path.read_text("utf-8") for path in (_PINS, Path(__file__)))
    wanted = "\n".join([*requirements, *recipes])
    receipt = _PYTHON / "receipt.txt"
    if not receipt.exists() or receipt.read_text("utf-8") != wanted:
        _install_python()
        _install_packages(requirements)
        receipt.write_text(wanted, "utf-8")
    if not (_PREFIX / "receipt.txt").exists():
        _run("make its drive", ["wine", "wineboot", "--init"], environment())
        _run("pose as Windows 10", ["wine", "winecfg", "-v", "win10"], environment())
        stop()
        # Windows 10 has Microsoft's C runtime. Wine's own lacks functions that NumPy calls.
        shutil.copy(_PYTHON / "ucrtbase.dll", _PREFIX / "drive_c/windows/system32")
        (_PREFIX / "receipt.txt").touch()
    return "wine", str(_PYTHON / "python.exe")


def run_python(*arguments: str, **variables: str) -> int:
    """Run Windows Python in the checkout, pass its output on, and return its exit status."""
    # Python cannot start under Wine if its standard streams are files, so they are pipes.
    with subprocess.Popen(
        [*python(), *arguments],
        cwd=ROOT,
        env=python_environment() | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="cp1252",
        errors="replace",
    ) as program:
        assert program.stdin and program.stdout
        program.stdin.close()
        for line in program.stdout:
            print(line, end="", flush=True)
    return program.returncode


def stop() -> None:
    """End whatever runs on our drive. Wine keeps to the first display that it is given."""
    if _PREFIX.exists() and shutil.which("wineserver"):
        for option in ("--kill", "--wait"):
            subprocess.call(["wineserver", option], env=environment())


def _install_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit(_NO_MICROMAMBA)
    print(f"Installing Windows Python in {_PYTHON}", file=sys.stderr, flush=True)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
    places = ["--root-prefix", str(CACHE / "conda"), "--prefix", str(_PYTHON)]
    source = ["--override-channels", "--channel", "conda-forge"]
    _run("get Windows Python", [*create, *places, *source, f"python={PYTHON_VERSION}"])
    # micromamba puts pip where Linux would have it. Wine ignores case, and takes that for Lib.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    # Wine 8 lacks a function that this module needs. Python goes on without the module.
    (_PYTHON / "DLLs/_wmi.pyd").unlink()
    # Nor has it CopyFile2, without which shutil copies in its own way.
    (_PYTHON / "Lib/site-packages/wine.pth").write_text("import _winapi; del _winapi.CopyFile2\n")


def _install_packages(requirements: list[str]) -> None:
    # Unlike pip, uv evaluates the requirements' markers for the target.
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary=:all:"]
    target = ["--python-platform=windows", f"--python-version={PYTHON_VERSION}"]
    places = [f"--target={_PYTHON / 'Lib/site-packages'}", "--link-mode=copy"]
    pins = ["--constraint", str(_PINS.relative_to(ROOT))]
    _run("get the packages for Windows", [*install, *target, *places, *pins, *requirements])


def _run(aim: str, command: list[str], variables: dict[str, str] | None = None) -> None:
    status = subprocess.call(command, cwd=ROOT, env=variables, stdin=subprocess.DEVNULL)
    if status != 0:
        sys.exit(f"The set-up for Wine could not {aim}. The reason is above.")


if __name__ == "__main__":
    sys.exit(run_python(*sys.argv[1:]))
