import random
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.structure import Laid
from brickparty3d.bricks.support import Support, overhangs
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.hints import advise, in_the_middle
from brickparty3d.cards.likeness import ShapeSignature
from brickparty3d.cards.printed_numbers import numbered, printed_card
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.cards.supply import load_supply
from tests.cards import reference

FIGURES = read_deck("figures")


def test_there_are_21_figures_of_each_value_and_each_can_be_built_with_that_many_bricks():
    assert FIGURES.support is Support.STUDS
    assert Counter(entry.value for entry in FIGURES.entries) == {5: 21, 6: 21, 7: 21, 8: 21}
    for entry in FIGURES.entries:
        plan = fewest_bricks(CoverProblem(entry.cubes, Support.STUDS))
        assert len(plan) == entry.value, entry.name
        assert reference.builds(plan, entry.cubes, Support.STUDS), entry.name
    assert sum(overhangs(entry.cubes) for entry in FIGURES.entries) > 72


def test_any_two_figures_differ_in_name_and_by_three_cubes():
    outlines = {entry.name: ShapeSignature(entry.cubes) for entry in FIGURES.entries}
    assert len(outlines) == len(FIGURES.entries)
    assert [
        (a, b) for a, b in combinations(outlines, 2) if outlines[a].resembles(outlines[b])
    ] == []


def test_figures_make_up_the_shortfall_of_a_deck_with_studs(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('support = "studs"\n[[card]]\nfront = "#"')
    drawn = load_supply(str(path)).draw(8, 18, random.Random(1))
    assert {card.cubes for card in drawn} <= {entry.cubes for entry in FIGURES.entries}


def advice_for(card, structure):
    steps = advise(card, Support.STUDS, structure, in_the_middle(card))
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    return end.value.value


def test_following_the_first_hint_again_and_again_builds_every_figure():
    for entry in FIGURES.entries:
        structure = ()
        while (advice := advice_for(entry.cubes, structure)).steps:
            step, filled = advice.steps[0], {cube for laid in structure for cube in laid.cubes}
            assert not advice.take_back, entry.name
            assert reference.rests(step.cubes, filled, Support.STUDS), entry.name
            structure += (Laid(Brick(step.brick, Colour.RED), step.cubes),)
        assert sum(len(laid.cubes) for laid in structure) == len(entry.cubes)


def test_the_numbers_on_printed_cards_never_change():
    decks = "walls", "solids", "figures"
    numbers = " ".join(number for name in decks for number in numbered(read_deck(name).entries))
    assert sha256(numbers.encode()).hexdigest()[:12] == "1ab17438926f"


def test_in_a_mixed_game_a_number_means_one_card():
    walls, solids = (numbered(read_deck(name).entries) for name in ("walls", "solids"))
    assert not walls.keys() & solids.keys()
    number, entry = list(solids.items())[6]
    assert printed_card("mixed", "00" + number.replace("-", "")).cubes == entry.cubes
    assert printed_card("walls", number.replace("-", "")) is None
