"""`follow` builds from a file or from standard input, however the text was saved."""

import json

import pytest
from click.testing import CliRunner

from brickparty3d.cli.main import program
from brickparty3d.errors import PlainError
from brickparty3d.listener.laying.follower import BrickFollower
from brickparty3d.listener.listener import Listener

SAID = "Hello!\r\n\r\nA row of 3.\r\nPut one on the left end, that’s all.\r\n"


def follow(*arguments, said=None):
    return CliRunner().invoke(program, ["follow", *arguments], said, catch_exceptions=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_a_file_as_people_save_it(tmp_path, encoding):
    path = tmp_path / "said.txt"
    path.write_bytes(SAID.encode(encoding))
    report = json.loads(follow(str(path), "--json").output)
    assert report["cubes"] == [[0, 0, 0], [0, 1, 0], [1, 0, 0], [2, 0, 0]]
    assert report["bricks"] == [{"brick": "ell", "cubes": report["cubes"]}]
    assert [reply["kind"] for reply in report["replies"]] == ["chat", "ok", "ok"]


def test_it_draws_the_shape_from_standard_input():
    assert "#..\n###\n" in follow(said=SAID).output


def test_a_fault_in_a_reader_costs_one_message_and_leaves_no_trace(monkeypatch):
    usual = BrickFollower.followed

    def faulty(self, message, readings, otherwise):
        readings = usual(self, message, readings, otherwise)
        if "square" in message.said:
            raise IndexError
        return readings

    monkeypatch.setattr(BrickFollower, "followed", faulty)
    said = ["lay the long bar flat", "stand the domino on it", "at the right end"]
    plain, muddled = (
        json.loads(follow("--json", said="\n".join(each)).stdout)
        for each in (said, [*said[:2], "stand the square behind", said[2]])
    )
    assert muddled["replies"].pop(2)["kind"] == "lost"
    assert muddled == plain
    with pytest.raises(IndexError):
        Listener().hear("lay the square flat")


def test_an_overhang_needs_studs():
    said = "a tower of 2\na row of 3 centred on top of it"
    assert "nothing under it" in json.loads(follow("--json", said=said).output)["why"]
    assert json.loads(follow("--json", "--support", "studs", said=said).output)["bricks"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "cannot be read"), (b"\0\0\0\1" * 9, "not plain text"), (b"a" * 2**21, "too long")],
    ids=["missing", "binary", "huge"],
)
def test_a_file_that_is_no_description_is_refused(tmp_path, data, cause):
    path = tmp_path / "said.txt"
    if data:
        path.write_bytes(data)
    with pytest.raises(PlainError, match=cause):
        follow(str(path))
