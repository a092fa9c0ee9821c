import json
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.record import DoneStands, SandOut, SandTurned, Slip
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import read_record, write_record

SAMPLE = Path(__file__).parent.parent / "samples" / "record-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "game.json"


def edited(path, value):
    data = json.loads(TEXT)
    *parents, last = path
    at = data
    for key in parents:
        at = at[key]
    at[last] = value
    return json.dumps(data).encode()


def test_the_samples_hold_every_action_and_format_1_still_opens():
    record = read_record(SAMPLE)
    samples = map(read_record, SAMPLE.parent.glob("record-*.json"))
    seen = {type(entry.action) for sample in samples for entry in sample.actions}
    assert seen == {*get_args(Action), SandOut, SandTurned, Slip, DoneStands}
    result = replay(record).result()
    assert (result.seats, result.finished) == (("Ada", "Zoë", "Cleo", "Dev"), True)
    assert (result.totals, result.winners) == ((15, 21, 20, 14), (1,))


def test_a_record_of_format_2_replays_its_false_alarm_and_its_call_taken_back():
    game = replay(read_record(SAMPLE.with_name("record-2.json")))
    first = game.result().rounds[0]
    assert (first.fastest, first.teams[0].done_at, first.teams[0].points) == (0, 3.499, 0)
    assert first.teams[1].done_at > 33 and first.teams[1].points == first.teams[1].value
    assert game.result().finished


def test_a_typed_description_replays_to_the_bricks_that_the_computer_laid():
    team = replay(read_record(SAMPLE.with_name("record-2-typed.json"))).view(0).own_team
    assert sum(len(laid.cubes) for laid in team.table.structure) == 1 + 3 + 2


def test_a_record_reads_back_as_it_was_written(tmp_path):
    path = tmp_path / "игры" / "game.json"
    write_record(read_record(SAMPLE), path)
    assert read_record(path) == read_record(SAMPLE)


def test_a_record_that_cannot_be_written_says_why(tmp_path):
    with pytest.raises(PlainError, match="cannot be written"):
        write_record(read_record(SAMPLE), tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_that_an_editor_has_saved_reads_like_a_clean_one(file, encoding):
    tidied = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    file.write_bytes(tidied.encode(encoding))
    assert read_record(file) == read_record(SAMPLE)


def test_a_key_that_a_later_version_added_is_passed_over(file):
    file.write_bytes(edited(["played_on"], "a Sunday"))
    assert read_record(file) == read_record(SAMPLE)


CARD = ("setup", "hands", 1, 0)
BAD = {
    "it is empty": b" \n",
    "it is not JSON": b"name = 'a deck'",
    "cut short. Use a copy": TEXT.encode()[:-40],
    "not a text file": b"\x89PNG\x81\x8d",
    "over the limit of 5 MB": b" " * (5 * 2**20 + 1),
    "nested far too deeply": b"[" * 100_000,
    "Expected `object`, got `array`": b"[]",
    "missing required field `format`": b'{"mode": "party"}',
    "newer format 3, and this version reads 2. Update": b'{"format": 3, "all": "different"}',
    "below 1": edited(["format"], 0),
    "got `str` - at `$.actions[1].at`": edited(["actions", 1, "at"], "soon"),
    "not JSON (JSON is malformed": edited(["actions", 1, "at"], float("nan")),
    ">= 0.0": edited(["actions", 0, "at"], -1),
    "<= 1000000000.0": edited(["actions", -1, "at"], 1e300),
    "Time runs backwards": edited(["actions", -1, "at"], 1),
    "at `$.actions[1].action.do`": edited(["actions", 1, "action", "do"], "cheat" * 9999),
    "action 2 (pick-partner, at 3.000 s) is refused": edited(["actions", 1, "seat"], 3),
    "no such seat": edited(["actions", 0, "seat"], None),
    "The sand has run out": edited(["actions", 2, "at"], 33),
    "The sand does not run out then": edited(
        ["actions", 2], {"at": 32, "seat": None, "action": {"do": "sand-out", "picks": [0, 0]}}
    ),
    "one card for each": edited(
        ["actions", 2], {"at": 33, "seat": None, "action": {"do": "sand-out"}}
    ),
    "no such card": edited(
        ["actions", 2], {"at": 33, "seat": None, "action": {"do": "sand-out", "picks": [0, 8]}}
    ),
    "at `$.setup.game`": edited(["setup", "game"], "chess"),
    "2 to 9 seats": edited(["setup", "options", "seats"], []),
    "one hand of cards": edited(["setup", "hands"], []),
    "one rule card": edited(["setup", "rule_pile"], []),
    "round 1 was not in the pile": edited(["setup", "rule_pile", 0], "yes-or-no"),
    "round 2 was not in the pile": edited(["setup", "rule_pile"], ["off-hand"] * 4),
    "two cards of each value": edited([*CARD, "value"], 500),
    "card 1 of seat 1, the shape has no cubes": edited([*CARD, "cubes"], []),
    "does not build the shape": edited([*CARD, "cubes", 0], [0, 99, 0]),
    "number of bricks": edited([*CARD, "plan"], []),
    "cannot be laid": edited([*CARD, "plan", 0, "cubes"], []),
    "would not rest": edited([*CARD, "plan", 0], {"brick": "dot", "cubes": [[0, 5, 0]]}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_gets_one_short_message_with_the_cause(file, cause):
    file.write_bytes(BAD[cause])
    with pytest.raises(PlainError) as refused:
        replay(read_record(file))
    assert cause in str(refused.value)
    assert len(str(refused.value).replace(str(file), "")) < 300
    assert file.read_bytes() == BAD[cause]


def test_a_record_that_is_cut_anywhere_is_said_to_be_cut_short(file):
    whole = TEXT.strip().encode()
    for length in [*range(1, 200), *range(len(whole) - 200, len(whole))]:
        file.write_bytes(whole[:length])
        with pytest.raises(PlainError, match="cut short"):
            read_record(file)


def places(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


# One seat's cards stand for all, so that most edits fall among the actions.
PLACES = [p for p in places(json.loads(TEXT)) if p[:2] != CARD[:2] or p[2:4] == CARD[2:]]


@settings(max_examples=150)
@given(
    st.sampled_from(PLACES),
    st.sampled_from([None, True, -1, 0, 1, 3, 12, 0.5, 10**30, "", "done", [], [[]], {}]),
)
def test_any_edit_gives_a_plain_refusal_or_a_game_whose_points_add_up(file, place, value):
    file.write_bytes(edited(place, value))
    try:
        result = replay(read_record(file)).result()
    except PlainError:
        return
    assert sum(result.totals) == 2 * sum(t.points for r in result.rounds for t in r.teams)


def test_a_refusal_quotes_nothing_that_a_terminal_would_obey(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(TEXT.replace('"party"', r'"\u001b[2J\n"'), encoding="utf-8")
    with pytest.raises(PlainError, match=r"\[2J") as refusal:
        read_record(path)
    assert str(refusal.value).isprintable()


def test_a_record_with_too_many_actions_is_refused_before_any_is_judged(tmp_path):
    path, record = tmp_path / "game.json", json.loads(TEXT)
    path.write_text(json.dumps(record | {"actions": record["actions"][:1] * 15_000}))
    assert len(read_record(path).actions) == 15_000
    path.write_text(json.dumps(record | {"actions": record["actions"][:1] * 15_001}))
    with pytest.raises(PlainError, match="limit of 15,000"):
        read_record(path)
