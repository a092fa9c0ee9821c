"""The meaning of an architect's speech: its words, and how records keep it."""

import json
import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import Say
from brickparty3d.protocol.speech import Meaning, WaitForBrick
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import read_record
from brickparty3d.text.catalogue import language
from tests.support.pseudo_language import PseudoLanguage

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = SAMPLES / "record-1-speech.json"


def values_of(kind):
    """Return a strategy for every value of this type that a record can hold."""
    match kind:
        case inspect.UnionType():
            return st.one_of(*map(values_of, kind.types))
        case inspect.StructType():
            return st.builds(kind.cls, **{f.name: values_of(f.type) for f in kind.fields})
        case inspect.VarTupleType():
            return st.lists(values_of(kind.item_type), max_size=kind.max_length).map(tuple)
        case inspect.EnumType():
            return st.sampled_from(kind.cls)
        case inspect.IntType():
            return st.integers(kind.ge, kind.le)
        case inspect.StrType():
            return st.sampled_from(["", "Taxi", "{é}"])
        case inspect.BoolType():
            return st.booleans()
    assert isinstance(kind, inspect.NoneType)
    return st.none()


def keeps(new, old):
    """Whether all of the old JSON is in the new, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def sayings(path):
    return [entry.action for entry in read_record(path).actions if isinstance(entry.action, Say)]


@settings(max_examples=500)
@given(values_of(inspect.type_info(Meaning)))
def test_any_meaning_is_kept_with_english_text_and_is_shown_in_the_current_language(meaning):
    with language(PseudoLanguage()):
        said = Say.of(meaning)
        assert not re.search("[A-Za-z]", said.in_words)
    assert said.in_words == said.text
    assert msgspec.json.decode(msgspec.json.encode(said), type=Say) == said


def test_a_record_without_meanings_shows_its_text_and_is_written_as_it_was():
    said = sayings(SAMPLES / "record-1-teammates.json")[0]
    with language(PseudoLanguage()):
        assert said.meaning is None and said.in_words == said.text
    assert msgspec.to_builtins(said) == {"do": "say", "text": said.text}


def test_a_record_with_meanings_replays_and_loses_nothing():
    said = []
    for sample in (SAMPLE, SAMPLES / "record-2-parts.json"):
        record = read_record(sample)
        assert msgspec.json.encode(record.actions) in sample.read_bytes()
        assert keeps(json.loads(msgspec.json.encode(record)), json.loads(sample.read_bytes()))
        assert replay(record).result().finished
        said += sayings(sample)
    # Waiting needs a second team that hoards bricks, and this game has none.
    assert {type(say.meaning) for say in said} == set(get_args(Meaning)) - {WaitForBrick}
    # A meaning is shown in today's words, and these samples hold an older wording of a gap.
    reworded = [say.text.replace("leaving a gap", "leaving a full-height gap") for say in said]
    assert [say.in_words for say in said] == reworded


def test_a_record_with_a_number_that_has_no_word_is_refused(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(re.sub(rb'"width":\d+', b'"width":13', SAMPLE.read_bytes()))
    with pytest.raises(PlainError, match=r"meaning\.width"):
        read_record(path)
