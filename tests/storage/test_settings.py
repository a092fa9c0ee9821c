import errno
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.protocol.setup import Strength
from brickparty3d.storage.settings import Settings, SettingsFile

SAMPLE = (Path(__file__).parent.parent / "samples" / "settings-1.toml").read_text("utf-8")
IN_SAMPLE = Settings(
    step_by_step=False,
    warmed_up=True,
    secret="peek",
    swap_sides=True,
    names=("Zoë", "Łucja"),
    strength=Strength.HARD,
    long_game=True,
    deck="walls",
    seams=False,
    timer_scale=1.5,
    muted=True,
)


def opened(folder):
    """The settings of a folder that must give no warning."""
    return SettingsFile(folder, pytest.fail)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_a_first_start_has_the_defaults_and_writes_nothing(tmp_path):
    assert opened(tmp_path / "new").settings == Settings()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_it_was_saved(path, encoding, line_end):
    path.write_bytes(SAMPLE.replace("\n", line_end).encode(encoding))
    assert opened(path.parent).settings == IN_SAMPLE
    opened(path.parent).change(muted=False)
    assert opened(path.parent).settings == msgspec.structs.replace(IN_SAMPLE, muted=False)


def test_a_file_typed_in_an_old_notepad_opens(path):
    path.write_bytes('names = ["Zoë", ""]\ntimer_scale = 2\nmuted = "true"'.encode("cp1252"))
    assert opened(path.parent).settings == Settings(names=("Zoë", ""), timer_scale=2, muted=True)


def test_every_setting_comes_back_from_a_new_folder_in_any_script(tmp_path):
    folder = tmp_path / "Дом" / "积木"
    opened(folder).change(**msgspec.structs.asdict(IN_SAMPLE))
    assert opened(folder).settings == IN_SAMPLE


@given(st.tuples(st.text(), st.text()))
def test_names_stay_text(names):
    with tempfile.TemporaryDirectory() as folder:
        opened(Path(folder)).change(names=names)
        assert opened(Path(folder)).settings == Settings(names=names)


def test_saving_keeps_comments_and_unknown_keys(path):
    path.write_text('# ours\nmuted = false # baby\nsecret = "peek"\n\n[later]\nkey = 1\n')
    opened(path.parent).change(muted=True, secret=None, long_game=True)
    text = path.read_text()
    for kept in ("# ours", "muted = true # baby", "[later]\nkey = 1", "format = 1"):
        assert kept in text
    assert opened(path.parent).settings == Settings(muted=True, long_game=True)


@pytest.mark.parametrize(
    "damage",
    [
        b'names = ["A',
        b"\0" * 64,
        b"\x81\xff",
        b'deck = "wal',
        pytest.param(b"deck = " + b"[" * 5000, id="deep"),
        pytest.param(b"#" * 200_000, id="huge"),
    ],
)
def test_a_damaged_file_is_set_aside_with_one_warning(path, damage):
    path.write_bytes(damage)
    warnings = []
    file = SettingsFile(path.parent, warnings.append)
    assert file.settings == Settings()
    file.change(muted=True)
    [warning] = warnings
    assert "settings.toml.damaged-1" in warning
    assert path.with_name("settings.toml.damaged-1").read_bytes() == damage
    assert opened(path.parent).settings.muted


def test_a_file_damaged_during_play_is_set_aside_and_the_choices_survive(path):
    path.write_text(SAMPLE, "utf-8")
    warnings = []
    file = SettingsFile(path.parent, warnings.append)
    path.write_text("oops")
    file.change(muted=True)
    assert len(warnings) == 1
    assert path.with_name("settings.toml.damaged-1").read_text() == "oops"
    assert opened(path.parent).settings == IN_SAMPLE


def test_a_newer_format_is_refused_by_name_and_left_untouched(path):
    newer = 'format = 2\nmuted = true\nstrength = "grandmaster"\n'
    path.write_text(newer)
    warnings = []
    file = SettingsFile(path.parent, warnings.append)
    file.change(long_game=True)
    assert file.settings == Settings(long_game=True)
    [warning] = warnings
    assert "format 2" in warning and str(path) in warning
    assert {each: each.read_text() for each in path.parent.iterdir()} == {path: newer}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_warns_once_and_catches_up_later(path, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    path.write_text("muted = true\n")
    warnings = []
    file = SettingsFile(path.parent, warnings.append)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        file.change(long_game=True)
        file.change(seams=False)
    [warning] = warnings
    assert os.strerror(code) in warning
    assert {each: each.read_text() for each in path.parent.iterdir()} == {path: "muted = true\n"}
    file.change(deck="walls")
    expected = Settings(muted=True, long_game=True, seams=False, deck="walls")
    assert opened(path.parent).settings == expected


def test_a_data_folder_that_is_a_file_warns_once(path):
    path.write_text("mine")
    warnings = []
    file = SettingsFile(path, warnings.append)
    file.change(muted=True)
    assert (len(warnings), file.settings.muted, path.read_text()) == (1, True, "mine")


def test_two_copies_keep_each_others_changes(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.change(muted=True)
    second.change(long_game=True)
    assert opened(tmp_path).settings == Settings(muted=True, long_game=True)


def test_copies_that_save_at_once_never_leave_half_a_file(path):
    def keep_saving(name):
        for length in range(1, 20):
            SettingsFile(path.parent, warnings.append).change(names=(name * length, name * length))

    warnings = []
    with ThreadPoolExecutor() as pool:
        list(pool.map(keep_saving, "abc"))
    # Windows cannot replace a file that is being read, so there a busy copy may have to wait.
    assert all(sys.platform == "win32" and "another program" in each for each in warnings)
    assert len(set(opened(path.parent).settings.names)) == 1
    assert list(path.parent.iterdir()) == [path]


def test_a_wrong_value_from_the_game_is_not_saved(path):
    with pytest.raises(msgspec.ValidationError):
        opened(path.parent).change(secret="blindfold")
    assert not path.exists()
