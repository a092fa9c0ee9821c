"""`brickparty3d doctor`: what this machine has, and the fix for what it lacks."""

import platform
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import click

from brickparty3d.cli.console import say
from brickparty3d.cli.options import data_dir_option
from brickparty3d.errors import PlainError

_SOUND_FIXES = {
    "win32": "Connect speakers or headphones, and choose them in Settings > System > Sound.",
    "darwin": "Choose an output in System Settings > Sound.",
    "linux": "Connect speakers or headphones. The game needs PulseAudio, PipeWire or OpenAL: "
    "on Debian or Ubuntu run `sudo apt-get install libpulse0 libopenal1`.",
}


class Finding(NamedTuple):
    topic: str
    verdict: Literal["ok", "note", "problem"]  # the game can be played in spite of a note
    text: str


@click.command()
@data_dir_option
def doctor(data_dir: Path | None) -> None:
    """Report Python, OpenGL, sound and the data folder. Each problem comes with its fix."""
    problems = []
    for finding in _examine(data_dir):
        say(f"{finding.topic:<12} {finding.verdict:<8} {finding.text}")
        if finding.verdict == "problem":
            problems.append(finding.topic)
    if problems:
        raise PlainError(f"To be fixed: {', '.join(problems)}.")


def _examine(data_dir: Path | None) -> Iterator[Finding]:
    # Each check imports what it needs, so that other commands start without it.
    from brickparty3d.storage.folder import data_folder

    yield Finding("Python", "ok", f"{platform.python_version()} on {platform.platform()}")
    yield from _graphics()
    yield _sound()
    folder = data_folder(data_dir)
    yield _folder(folder)
    yield _settings(folder)
    yield _database(folder)


def _graphics() -> Iterator[Finding]:
    from brickparty3d.desktop.opengl import describe_opengl, display_trouble

    trouble = display_trouble()
    if trouble:
        yield Finding("Display", "note", trouble)
    try:
        yield Finding("OpenGL", "ok", describe_opengl(offscreen=trouble is not None))
    except PlainError as error:
        yield Finding("OpenGL", "problem", str(error))


def _sound() -> Finding:
    from brickparty3d.desktop.sound import sound_driver

    if driver := sound_driver():
        return Finding("Sound", "ok", driver)
    fix = _SOUND_FIXES.get(sys.platform, _SOUND_FIXES["linux"])
    return Finding("Sound", "note", f"No device answers, so the game is silent. {fix}")


def _folder(folder: Path) -> Finding:
    try:
        # A folder that is not there yet can be made if its nearest parent can be written.
        nearest = next((path for path in (folder, *folder.parents) if path.exists()), folder)
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"brick")
    except OSError as error:
        return Finding(
            "Data folder",
            "problem",
            f"Nothing can be saved in {folder} ({error.strerror}). "
            "Free some space, allow writing there, or choose another folder with --data-dir.",
        )
    return Finding("Data folder", "ok", str(folder))


def _settings(folder: Path) -> Finding:
    from brickparty3d.storage import settings

    path = folder / settings.FILE_NAME
    try:
        settings.read_settings(path)
    except settings.DamagedSettings as damage:
        fix = "Mend it, or the next start sets it aside."
        return Finding("Settings", "problem", f"{path} is damaged ({damage}). {fix}")
    except settings.NewerSettings as error:
        return Finding("Settings", "problem", str(error))
    except OSError as error:
        fix = "Allow reading it, or move it away."
        return Finding("Settings", "problem", f"{path} cannot be read ({error.strerror}). {fix}")
    return Finding("Settings", "ok", str(path) if path.exists() else "None saved yet")


def _database(folder: Path) -> Finding:
    import sqlite3

    from brickparty3d.storage import database

    path = folder / database.FILE_NAME
    try:
        games = database.examine(path)
    except database.NewerDatabase as error:
        return Finding("Database", "problem", str(error))
    except (sqlite3.Error, OSError) as error:
        if database.is_damage(error):
            fix = "The game sets it aside when it meets the damage. Or move it away, or restore it."
            return Finding("Database", "problem", f"{path} is damaged ({error}). {fix}")
        fix = "Allow reading it, or move it away."
        return Finding("Database", "problem", f"{path} cannot be read ({error}). {fix}")
    count = f"{games:,} {'game' if games == 1 else 'games'} in {path}"
    return Finding("Database", "ok", count if games else "No games saved yet")
