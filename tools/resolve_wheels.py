"""Check that set-up needs no compiler, by resolving wheels for each system and each Python.

python -m tools.resolve_wheels

It uses uv because pip would evaluate the requirements' markers for this machine.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = "3.11", "3.12", "3.13", "3.14", "3.15"


class System(NamedTuple):
    """Describes a system, in the oldest version that the manual promises."""

    name: str
    platform: str
    macos: str = ""
    without_wheels: tuple[str, ...] = ()  # For these Pythons, set-up says that there is no way.


SYSTEMS = (
    System("Windows x64", "x86_64-pc-windows-msvc"),
    System("Mac, Apple silicon", "aarch64-apple-darwin", "11.0"),
    System("Mac, Intel", "x86_64-apple-darwin", "10.13", without_wheels=("3.14", "3.15")),
    System("Linux x64", "x86_64-manylinux_2_28"),
)


def resolve(system: System, python: str, *options: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    target = [f"--python-platform={system.platform}", f"--python-version={python}"]
    return subprocess.run(
        [*command, *target, "--only-binary=:all:", "--no-python-downloads", *options],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos},
        capture_output=True,
        text=True,
    )


def fault_of(system: System, python: str) -> str | None:
    """Resolve as play.py does and, on Linux, also as check.py does."""
    played = resolve(system, python)
    if python in system.without_wheels:
        if played.returncode == 0:
            return "It has wheels after all. Change this list, set-up's message and the manual."
        return None if "no usable wheels" in played.stderr else played.stderr
    runs = [played]
    if "linux" in system.platform:
        runs.append(resolve(system, python, "--extra=dev", "--constraint=scripts/pins.txt"))
    return next((run.stderr for run in runs if run.returncode != 0), None)


def main() -> int:
    targets = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(2) as pool:
        faults = list(pool.map(lambda target: fault_of(*target), targets))
    for (system, python), fault in zip(targets, faults, strict=True):
        expected = "no wheels, as set-up says" if python in system.without_wheels else "ok"
        print(f"{system.name:<20} {python}  {expected if fault is None else 'FAILED'}")
        print(fault or "", end="\n" if fault else "")
    return 0 if all(fault is None for fault in faults) else 1


if __name__ == "__main__":
    sys.exit(main())
