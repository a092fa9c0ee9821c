from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.bricks.support import Support
from brickparty3d.cards import sprint_code
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.sprint_code import CODED_DECKS, SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.sprint import TEN_CARDS, SprintSetup
from brickparty3d.referee.sprint import deal_code

seeded = st.builds(SprintCode.seeded, st.sampled_from(CODED_DECKS), st.integers(), st.booleans())
codes = seeded | st.builds(SprintCode.daily, st.dates(), st.booleans())

# Players hold these codes. If one of the next two tests fails, mend the game, not the figures.
RELEASED = [
    (SprintCode.daily(date(2027, 1, 1)), "02TA-HVV1", "2123212333",
     "Mesa, Arrow Slit, Bathtub, Courtyard, Watchtower, High Dive, Lido, Cosy Corner, "
     "Stovepipe Hat, Fishbone"),
    (SprintCode.seeded("walls", 1), "9FQH-VSQH", "2211323332",
     "Garden Steps, Big Top, Fireplace, Pan Pipes, Flagpole, Sphinx, Humpback, Four-poster, "
     "Bookends, Corner Tower"),
    (SprintCode.seeded("solids", 1), "9FQH-VTQE", "3232121233",
     "Cloister, Folding Screen, Pram, Skittles, Park Bench, Jungle Temple, Clover, Four Posts, "
     "Grappling Hook, Derrick"),
    (SprintCode.seeded("mixed", 1), "9FQH-VRQM", "2232313312",
     "Love Seat, Mesa, Staircase, Chapel, Red Carpet, Hammer, Bungalow, Weir, Lookout, "
     "Castle Gate"),
    (SprintCode.daily(date(2027, 1, 1), quick=True), "Q02T-AHV0Q", "32123",
     "Turkey, Courtyard, Basilica, Foothills, Android"),
    (SprintCode.seeded("mixed", 1, quick=True), "Q9FQ-HVRX7", "23213",
     "Watchtower, Fjord, Goal Mouth, Red Carpet, Hill Castle"),
]  # fmt: skip


@pytest.mark.parametrize(("code", "text", "score_cards", "names"), RELEASED)
def test_a_released_code_deals_the_cards_it_always_has(code, text, score_cards, names):
    deal = deal_code(SprintSetup((Seat("Ada"),)), SprintCode.read(text))
    assert str(code) == deal.code == text
    assert ", ".join(card.name for card in deal.cards[:10]) == names
    assert "".join(map(str, deal.score_cards)) == score_cards


@pytest.mark.parametrize(
    ("deck", "digest"), [("walls", "2eccf3fe629785f5"), ("solids", "487fcd8877b49be3")]
)
def test_the_shapes_and_grades_that_codes_draw_from_are_as_released(deck, digest):
    cards = (solved_card(e.name, e.cubes, Support.BRIX) for e in read_deck(deck).entries)
    lines = sorted(f"{card.value} {card.grade} {sorted(card.cubes)}" for card in cards)
    assert sha256("\n".join(lines).encode()).hexdigest()[:16] == digest


def test_the_order_of_a_deck_does_not_change_a_deal(monkeypatch):
    code = SprintCode.seeded("mixed", 7)
    before = code.cards(TEN_CARDS.card_values)

    def backwards(name):
        return replace(read_deck(name), entries=read_deck(name).entries[::-1])

    monkeypatch.setattr(sprint_code, "read_deck", backwards)
    assert code.cards(TEN_CARDS.card_values) == before


def test_each_day_has_its_own_cards():
    days = [date(2027, 2, 26) + timedelta(n) for n in range(4)]
    assert len({tuple(SprintCode.daily(day).cards(TEN_CARDS.card_values)) for day in days}) == 4
    assert [SprintCode.read(str(SprintCode.daily(day))).day for day in days] == days


@given(codes)
def test_a_code_reads_back_however_it_is_typed(code):
    sloppy = f" {code}\n".lower().replace("-", " – ").replace("0", "o").replace("1", "l")
    assert SprintCode.read(str(code)) == SprintCode.read(sloppy) == code


@settings(max_examples=40)
@given(codes)
def test_one_wrong_character_or_two_swapped_is_always_noticed(code):
    marks = str(code).replace("-", "")
    slips = {
        marks[:n] + wrong + marks[n + 1 :]
        for n in range(len(marks))
        for wrong in "0123456789ABCDEFGHJKMNPQRSTUVWXYZé"
    } | {
        marks[:a] + marks[b] + marks[a + 1 : b] + marks[a] + marks[b + 1 :]
        for a, b in combinations(range(len(marks)), 2)
    }
    for slip in slips - {marks}:
        with pytest.raises(PlainError, match="typing mistake"):
            SprintCode.read(slip)


@given(codes)
def test_a_code_with_its_q_left_out_or_added_is_noticed(code):
    with pytest.raises(PlainError, match="typing mistake"):
        SprintCode.read(str(code)[1:] if code.quick else f"Q{code}")


def test_a_code_of_the_wrong_length_or_for_no_date_is_refused():
    with pytest.raises(PlainError, match="8 or 9 letters and digits, and this has 7"):
        SprintCode.read("9FQH-VRQ")
    for number in (0, 2**27):
        with pytest.raises(PlainError, match="typing mistake"):
            SprintCode.read(str(SprintCode("daily", number)))
