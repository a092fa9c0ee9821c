"""Defines the `doctor` command, which checks this machine and says how to fix what it lacks."""

import platform
import sys
import tempfile
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import click

from brickparty3d.cli.console import say
from brickparty3d.cli.options import data_dir_option
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase

_SOUND_FIXES = {
    "win32": Phrase(
        "Connect speakers or headphones, and choose them in Settings > System > Sound."
    ),
    "darwin": Phrase("Choose an output in System Settings > Sound."),
    "linux": Phrase(
        "Connect speakers or headphones. The game needs PulseAudio, PipeWire or OpenAL: "
        "on Debian or Ubuntu run `sudo apt-get install libpulse0 libopenal1`."
    ),
}


class Status(Enum):
    """Names the result of one check. The game can be played in spite of a note."""

    OK = Phrase("ok")
    NOTE = Phrase("note")
    PROBLEM = Phrase("problem")


class Finding(NamedTuple):
    """Describes one line of the report."""

    topic: str
    status: Status
    text: str


@click.command()
@data_dir_option
def doctor(data_dir: Path | None) -> None:
    """Report Python, OpenGL, sound and the data folder. Each problem comes with its fix."""
    problems = []
    for finding in _examine(data_dir):
        say(f"{finding.topic:<12} {tr(finding.status.value):<8} {finding.text}")
        if finding.status is Status.PROBLEM:
            problems.append(finding.topic)
    if problems:
        raise PlainError(tr("To be fixed: {topics}.", topics=", ".join(problems)))


def _examine(data_dir: Path | None) -> Iterator[Finding]:
    # Each check imports what it needs, so that other commands start without it.
    from brickparty3d.storage.folder import data_folder

    python = tr(
        "{version} on {platform}", version=platform.python_version(), platform=platform.platform()
    )
    yield Finding("Python", Status.OK, python)
    yield from _graphics()
    yield _sound()
    folder = data_folder(data_dir)
    yield _speaking(folder)
    yield _folder(folder)
    yield from _settings(folder)
    yield _database(folder)


def _graphics() -> Iterator[Finding]:
    from brickparty3d.desktop.opengl import WindowError, describe_opengl, display_trouble

    trouble = display_trouble()
    if trouble:
        yield Finding(tr("Display"), Status.NOTE, trouble)
    try:
        yield Finding("OpenGL", Status.OK, describe_opengl(offscreen=trouble is not None))
    except WindowError as error:
        yield Finding(tr("Display"), Status.PROBLEM, str(error))
    except PlainError as error:
        yield Finding("OpenGL", Status.PROBLEM, str(error))


def _sound() -> Finding:
    from brickparty3d.desktop.sound import sound_driver

    if driver := sound_driver():
        return Finding(tr("Sound"), Status.OK, driver)
    fix = tr(_SOUND_FIXES.get(sys.platform, _SOUND_FIXES["linux"]))
    return Finding(
        tr("Sound"), Status.NOTE, tr("No device answers, so the game is silent. {fix}", fix=fix)
    )


def _speaking(folder: Path) -> Finding:
    from brickparty3d.dictation.engine import examine
    from brickparty3d.dictation.microphone import no_microphone
    from brickparty3d.dictation.model_store import ModelStore

    store, (missing, has_microphone) = ModelStore(folder), examine(lambda: False)
    lacks = [missing] if missing else [] if has_microphone else [no_microphone()]
    if not (missing or store.has_model):
        lacks.append(tr("There is no speech model yet. The Speak button offers it."))
    if lacks:
        return Finding(tr("Speaking"), Status.NOTE, " ".join([*lacks, tr("Typing works.")]))
    return Finding(tr("Speaking"), Status.OK, str(store.model))


def _folder(folder: Path) -> Finding:
    from brickparty3d.storage.file_errors import cause_of, fix_for

    try:
        # A folder that is not there yet can be made if its nearest parent can be written.
        nearest = next((path for path in (folder, *folder.parents) if path.exists()), folder)
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"brick")
    except OSError as error:
        return Finding(
            tr("Data folder"),
            Status.PROBLEM,
            tr(
                "Nothing can be saved in {folder} ({cause}). "
                "{fix} You can choose another folder with --data-dir.",
                folder=folder,
                cause=cause_of(error),
                fix=fix_for(error),
            ),
        )
    return Finding(tr("Data folder"), Status.OK, str(folder))


def _settings(folder: Path) -> list[Finding]:
    from brickparty3d.desktop.typed_keys import ENTRY_READERS
    from brickparty3d.storage import settings

    topic, path = tr("Settings"), folder / settings.FILE_NAME
    try:
        faults = settings.read_settings(path, ENTRY_READERS).faults
    except settings.DamagedSettings as damage:
        fix = tr("Mend it, or the next start sets it aside.")
        return [_damaged(topic, path, damage, fix)]
    except settings.NewerSettings as error:
        return [Finding(topic, Status.PROBLEM, str(error))]
    except OSError as error:
        return [_unreadable(topic, path, error.strerror)]
    notes = [tr("{source}: {cause}", source=path, cause=fault.message) for fault in faults]
    return [Finding(topic, Status.NOTE, note) for note in notes] or [
        Finding(topic, Status.OK, str(path) if path.exists() else tr("None saved yet"))
    ]


def _database(folder: Path) -> Finding:
    import sqlite3

    from brickparty3d.storage import database

    topic, path = tr("Database"), folder / database.FILE_NAME
    try:
        games = database.examine(path)
    except database.NewerDatabase as error:
        return Finding(topic, Status.PROBLEM, str(error))
    except (sqlite3.Error, OSError) as error:
        if database.is_damage(error):
            fix = tr(
                "The game sets it aside when it meets the damage. Or move it away, or restore it."
            )
            return _damaged(topic, path, error, fix)
        return _unreadable(topic, path, error)
    count = trn("{n:,} game in {path}", "{n:,} games in {path}", games, path=path)
    return Finding(topic, Status.OK, count if games else tr("No games saved yet"))


def _damaged(topic: str, path: Path, cause: object, fix: str) -> Finding:
    text = tr("{path} is damaged ({cause}). {fix}", path=path, cause=cause, fix=fix)
    return Finding(topic, Status.PROBLEM, text)


def _unreadable(topic: str, path: Path, cause: object) -> Finding:
    text = tr(
        "{path} cannot be read ({cause}). Allow reading it, or move it away.",
        path=path,
        cause=cause,
    )
    return Finding(topic, Status.PROBLEM, text)
