from pathlib import Path

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.storage.decks import ChangedOutside, DeckFolder

SAMPLE = Path(__file__).parents[1] / "samples" / "deck-order-1.json"


@pytest.fixture
def folder(tmp_path):
    return DeckFolder(tmp_path)


def stems(folder):
    return [file.stem for file in folder.files()]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("<b>", "b"),
        ("../x", "x"),
        ("C:\\x", "C x"),
        ("CON", "CON deck"),
        ("com¹.", "com1 deck"),
        ('"it\'s"', "it s"),
        ("🧱", "Deck"),
        (".hidden", "hidden"),
        ("積み木" * 30, ("積み木" * 30)[:40]),
    ],
)
def test_any_name_gives_a_plain_file_in_the_folder(folder, name, stem):
    assert folder.add(name, b"x") == folder.path / f"{stem}.toml"


def test_neither_adding_nor_deleting_nor_restoring_overwrites(folder):
    first = folder.delete(folder.add("Ours", b"1"))
    second = folder.delete(folder.add("Ours", b"2"))
    folder.add("Ours", b"3")
    folder.restore(first)
    folder.restore(second)
    assert sorted(file.read_bytes() for file in folder.files()) == [b"1", b"2", b"3"]
    assert folder.deleted() == []


def test_a_file_that_changed_since_it_was_read_is_not_replaced(folder):
    path = folder.add("Ours", b"read")
    path.write_bytes(b"edit")
    with pytest.raises(ChangedOutside):
        folder.replace(path, b"read", b"mine")
    assert path.read_bytes() == b"edit"


def test_the_order_of_format_1_opens_and_can_be_changed(folder):
    paths = [folder.add(name, b"x") for name in "abc"]
    (folder.path / ".order.json").write_bytes(SAMPLE.read_bytes())
    assert stems(folder) == ["c", "a", "b"]
    folder.move(paths[1], -1)
    assert stems(folder) == ["c", "b", "a"]


def test_a_newer_order_is_left_alone_and_a_damaged_one_set_aside(folder):
    path, order = [folder.add(name, b"x") for name in "ab"][1], folder.path / ".order.json"
    order.write_text('{"format": 2, "files": {}}')
    with pytest.raises(PlainError, match="newer"):
        folder.move(path, -1)
    order.write_text("{")
    folder.move(path, -1)
    assert stems(folder) == ["b", "a"]
    assert (folder.path / ".order.json.damaged-1").read_text() == "{"


def test_a_folder_that_cannot_be_written_gets_a_message(folder):
    folder.path.write_text("a file is in the way")
    with pytest.raises(PlainError, match="cannot be changed"):
        folder.add("Ours", b"x")
