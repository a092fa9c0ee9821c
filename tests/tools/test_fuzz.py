from random import Random

import pytest

from tools.fuzz import READERS, Reader, outcome


@pytest.mark.parametrize("kind", READERS)
def test_a_short_fuzz_meets_only_acceptance_and_clean_refusal(kind, tmp_path):
    reader = READERS[kind]
    inputs = (reader.damaged(Random(number)) for number in range(30 if kind == "messages" else 150))
    assert {outcome(reader, data, tmp_path / "input") for data in inputs} == {"accepted", "refused"}


def test_a_crash_is_a_finding(tmp_path):
    crashing = Reader(Random.random, lambda path: int(path.read_text()))
    assert outcome(crashing, b"x", tmp_path / "input").startswith("ValueError at test_fuzz.py")
