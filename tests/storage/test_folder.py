from pathlib import Path

import pytest

from brickparty3d.storage.folder import data_folder, set_aside, write_atomically


@pytest.mark.linux
def test_the_usual_folder_is_the_platforms(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder(None) == tmp_path / "brickparty3d"


def test_a_chosen_folder_may_be_relative_or_start_at_home(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert data_folder(Path("games")) == tmp_path / "games"
    assert data_folder(Path("~/games")) == Path.home() / "games"
    assert data_folder(Path("~our games")) == tmp_path / "~our games"


def test_setting_aside_never_overwrites(tmp_path):
    path = tmp_path / "games.db"
    for content in ("first", "second"):
        path.write_text(content)
        assert set_aside(path).read_text() == content
    assert [each.read_text() for each in sorted(tmp_path.iterdir())] == ["first", "second"]


def test_setting_aside_a_file_that_has_gone_leaves_nothing(tmp_path):
    with pytest.raises(FileNotFoundError):
        set_aside(tmp_path / "games.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.linux
def test_a_linked_file_stays_linked(tmp_path):
    link = tmp_path / "link"
    link.symlink_to(tmp_path / "synced")
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (tmp_path / "synced").read_bytes() == b"new"
