"""Modes, copies of what was there, and files that another program has open."""

import errno
import os
import sqlite3
import sys
import time
from pathlib import Path

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.storage.decks import DeckFolder
from brickparty3d.storage.error_log import log_error
from brickparty3d.storage.export_paths import new_picture_file
from brickparty3d.storage.file_errors import fix_for, is_in_use
from brickparty3d.storage.folder import CannotSave
from brickparty3d.storage.library import Library
from brickparty3d.storage.output import write_output
from brickparty3d.storage.settings import SettingsFile
from tests.support.saved import save


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.rglob("*") if file.is_file()}


def windows_error(code, *files):
    """An error as Python on Windows raises it. Elsewhere, OSError drops the fourth argument."""
    error = PermissionError(errno.EACCES, "Access is denied", files[0], code, *files[1:])
    error.winerror = code
    return error


@pytest.fixture
def held_open(monkeypatch):
    """Make so many renames fail as they do on Windows while their target is open."""
    replace, left = Path.replace, [0]

    def refusing(draft, target):
        left[0] -= 1
        if left[0] >= 0:
            raise windows_error(5, str(draft), str(target))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return lambda times: left.__setitem__(0, times)


@pytest.mark.linux
@pytest.mark.parametrize("umask", [0o002, 0o077])
def test_every_new_file_follows_the_umask(tmp_path, umask):
    before = os.umask(umask)
    try:
        SettingsFile(tmp_path, pytest.fail).change(muted=True)
        decks = DeckFolder(tmp_path)
        decks.move(decks.add("Ours", b"x"), 1)
        log_error(tmp_path, ValueError())
        new_picture_file(tmp_path)
        write_output(tmp_path / "game.json", b"x")
        library = Library(tmp_path, pytest.fail, pytest.fail)
        save(library, 1)
        library.close()
    finally:
        os.umask(before)
    found = modes(tmp_path)
    assert "games.sqlite3" in found and found == dict.fromkeys(found, 0o666 & ~umask)


@pytest.mark.linux
def test_a_file_keeps_its_mode_and_so_does_its_copy(tmp_path):
    for name in ("settings.toml", "out"):
        (tmp_path / name).write_text("# mine")
        (tmp_path / name).chmod(0o640)
    SettingsFile(tmp_path, pytest.fail).change(muted=True)
    write_output(tmp_path / "out", b"new")
    assert modes(tmp_path) == dict.fromkeys(("settings.toml", "out", "out.1.bak"), 0o640)


def test_each_content_that_is_replaced_gets_its_own_copy(tmp_path):
    for content in (b"first", b"second", b"second", b"third"):
        write_output(tmp_path / "out", content)
    found = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert found == {"out.1.bak": b"first", "out.2.bak": b"second", "out": b"third"}


def test_a_write_that_fails_leaves_all_as_it_was(tmp_path, held_open):
    (tmp_path / "cards.pdf").write_text("old")
    held_open(100)
    with pytest.raises(PlainError, match=r"another program has cards\.pdf open"):
        write_output(tmp_path / "cards.pdf", b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_file_that_is_open_for_a_moment_is_saved_with_no_warning(tmp_path, held_open):
    held_open(3)
    SettingsFile(tmp_path, pytest.fail).change(muted=True)
    assert SettingsFile(tmp_path, pytest.fail).settings.muted


def test_a_file_that_stays_open_is_named_and_saved_later(tmp_path, held_open):
    warnings = []
    file = SettingsFile(tmp_path, warnings.append)
    held_open(100)
    file.change(muted=True)
    held_open(0)
    file.flush()
    [warning] = warnings
    assert "another program has settings.toml open" in warning and "space" not in warning
    assert SettingsFile(tmp_path, pytest.fail).settings.muted


def test_a_file_that_is_locked_against_reading_is_told_from_a_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(sys, "platform", "win32")
    assert is_in_use(PermissionError(errno.EACCES, "Permission denied", str(tmp_path / "file")))
    assert not is_in_use(PermissionError(errno.EACCES, "Permission denied", str(tmp_path / "new")))


def test_each_cause_has_its_own_fix():
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL
    fixes = {
        "Close": [windows_error(5, "draft", "file"), windows_error(32, "file")],
        "Allow": [windows_error(5, "folder"), OSError(errno.EACCES, "")],
        "space": [OSError(errno.ENOSPC, ""), full],
        "read-only": [OSError(errno.EROFS, "")],
    }
    for word, errors in fixes.items():
        assert [[each for each in fixes if each in fix_for(e)] for e in errors] == [[word]] * len(
            errors
        )


def test_a_file_in_use_does_not_hide_a_full_disk(tmp_path):
    warnings = []
    cannot_save = CannotSave(tmp_path, warnings.append)
    for error in [windows_error(32, "settings.toml"), OSError(errno.ENOSPC, "Full")] * 2:
        cannot_save(error)
    assert ["space" in warning for warning in warnings] == [False, True]
