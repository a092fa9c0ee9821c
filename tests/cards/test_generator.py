from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from brickparty3d.bricks.card import Grade
from brickparty3d.bricks.cubes import extent
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.generator import candidates, generate
from brickparty3d.cards.likeness import ShapeSignature
from brickparty3d.cards.motifs import Kind, motifs
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import count_ways, fewest_bricks, grade
from brickparty3d.errors import PlainError
from tests.cards import reference

pool = cache(candidates)


@pytest.fixture(scope="module", params=[(kind, seed) for kind in Kind for seed in (None, 2)])
def kind_and_deck(request):
    """The shipped decks, and decks from another seed."""
    kind, seed = request.param
    return kind, read_deck(kind) if seed is None else generate("Fresh", pool(kind), seed)


def test_a_deck_has_36_cards_of_each_value(kind_and_deck):
    _, deck = kind_and_deck
    assert Counter(entry.value for entry in deck.entries) == {5: 36, 6: 36, 7: 36, 8: 36}


def test_every_card_is_one_piece_of_its_value_with_25_ways(kind_and_deck):
    _, deck = kind_and_deck
    for entry in deck.entries:
        problem = CoverProblem(entry.cubes, deck.support)
        plan = fewest_bricks(problem)
        assert reference.is_one_piece(entry.cubes), entry.name
        assert reference.builds(plan, entry.cubes, deck.support), entry.name
        assert (len(plan), count_ways(problem, 25)) == (entry.value, 25), entry.name


def test_every_card_is_of_its_kind_and_small_enough_to_read(kind_and_deck):
    kind, deck = kind_and_deck
    for width, height, depth in (extent(entry.cubes) for entry in deck.entries):
        if kind == "walls":
            assert (width <= 9, height <= 8, depth) == (True, True, 1)
        else:
            assert {width, height, depth} <= {2, 3, 4, 5}


def test_a_deck_has_eight_families_or_more_and_none_above_24_cards(kind_and_deck):
    families = Counter(entry.family for entry in kind_and_deck[1].entries)
    assert len(families) >= 8
    assert max(families.values()) <= 24


def test_every_card_has_a_name_of_its_own(kind_and_deck):
    assert len({entry.name for entry in kind_and_deck[1].entries}) == 144


def test_no_two_cards_are_nearly_alike(kind_and_deck):
    outlines = {entry.name: ShapeSignature(entry.cubes) for entry in kind_and_deck[1].entries}
    assert [
        (a, b) for a, b in combinations(outlines, 2) if outlines[a].resembles(outlines[b])
    ] == []


def test_a_deck_has_cards_of_every_grade(kind_and_deck):
    _, deck = kind_and_deck
    grades = Counter(grade(CoverProblem(entry.cubes, deck.support)) for entry in deck.entries)
    assert min(grades[each] for each in Grade) >= 24


@pytest.mark.parametrize("kind", Kind)
def test_the_shipped_decks_come_from_seed_1_and_other_seeds_differ(kind):
    shipped = read_deck(kind)
    assert generate(kind.title(), pool(kind), 1) == shipped != generate(kind.title(), pool(kind), 3)


def test_no_shipped_wall_is_nearly_a_shipped_solid():
    walls, solids = (
        [ShapeSignature(entry.cubes) for entry in read_deck(kind).entries] for kind in Kind
    )
    assert not any(wall.resembles(solid) for wall in walls for solid in solids)


def test_every_motif_can_give_a_card():
    for kind in Kind:
        used = {candidate.motif.names for candidate in pool(kind)}
        assert [motif.names for motif in motifs(kind) if motif.names not in used] == []


def test_names_are_short_and_none_is_in_two_motifs():
    names = Counter(name for kind in Kind for motif in motifs(kind) for name in motif.names)
    assert [name for name, uses in names.items() if uses > 1 or len(name) > 18] == []


def test_too_few_motifs_are_refused_instead_of_searched_for_ever():
    with pytest.raises(PlainError, match="too few"):
        generate("Thin", pool(Kind.SOLIDS)[:50], 1)
