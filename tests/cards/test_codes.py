import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.cubes import bounds, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError

SAMPLES = Path(__file__).parents[1] / "samples"
CARD = CardCode(read_deck("solids").entries[0].cubes, Support.BRIX)
CODE = str(CARD)


def test_the_codes_of_format_1_give_their_cards():
    codes = tomllib.loads((SAMPLES / "card-codes-1.toml").read_text())
    for entry in read_deck(str(SAMPLES / "deck-1.toml")).entries:
        assert CardCode.read(codes[entry.name]) == (entry.cubes, Support.STUDS)


@given(st.sets(st.tuples(*[st.integers(0, 11)] * 3), min_size=1), st.sampled_from(Support))
def test_any_shape_comes_back_wherever_it_stood(cubes, support):
    (x, _, z), _ = bounds(cubes)
    code = str(CardCode(tuple(cubes), support))
    assert CardCode.read(code) == (shifted(cubes, (-x, 0, -z)), support)


def test_every_wall_and_solid_has_a_short_code():
    for entry in read_deck("walls").entries + read_deck("solids").entries:
        code = str(CardCode(entry.cubes, Support.BRIX))
        assert len(code) <= 26 and CardCode.read(code).cubes == entry.cubes


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        CODE.replace("-", " "),
        CODE.replace("-", ""),
        CODE.replace("-", "\u2013"),
        CODE.replace("1", "l").replace("0", "O"),
        f"[19:02] Ada: try this one! `{CODE}`. It took me ages\n",
    ],
)
def test_a_code_survives_a_chat(pasted):
    assert CardCode.read(pasted) == CARD


def test_any_one_slip_of_the_fingers_is_noticed():
    marks = CODE.replace("-", "")
    slips = set()
    for at in range(len(marks)):
        before, after = marks[:at], marks[at + 1 :]
        slips |= {before + after, before, before + after[:1] + marks[at] + after[1:]}
        for mark in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ":
            slips |= {before + mark + after, before + mark + marks[at:]}
    for slip in slips - {marks}:
        with pytest.raises(PlainError):
            CardCode.read(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "starts with BP1"), (CODE.replace("BP1", "BP2"), "newer"), (CODE * 999, "over 2,000")],
    ids=["empty", "newer", "long"],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(PlainError, match=cause):
        CardCode.read(text)
