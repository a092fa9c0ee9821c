from collections import Counter
from functools import cache
from itertools import combinations

from brickparty3d.cards.check import checked
from brickparty3d.cards.deck import Deck
from brickparty3d.cards.likeness import ShapeSignature
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.workshop.surprise import CARDS, empty_deck, more_cards


@cache
def surprise(seed, cards=CARDS):
    deck = empty_deck(seed)
    while len(deck.passages) < cards:
        deck = more_cards(seed, deck, stop=bool)
    return Deck(deck.name, deck.support, deck.entries)


def test_a_surprise_is_a_full_deck_of_different_cards_with_true_values():
    deck = surprise(1)
    assert checked(deck, "surprise") == deck
    assert Counter(entry.value for entry in deck.entries) == dict.fromkeys((5, 6, 7, 8), 36)
    assert len({entry.name for entry in deck.entries}) == CARDS
    outlines = [ShapeSignature(entry.cubes) for entry in deck.entries]
    assert not any(a.resembles(b) for a, b in combinations(outlines, 2))


def test_no_card_is_like_a_built_in_one():
    shipped = [
        ShapeSignature(entry.cubes) for name in BUILT_IN for entry in read_deck(name).entries
    ]
    for entry in surprise(1).entries:
        assert not any(map(ShapeSignature(entry.cubes).resembles, shipped))


def test_another_seed_gives_other_cards_and_the_same_seed_the_same():
    first = {entry.cubes for entry in surprise(1).entries}
    assert sum(entry.cubes in first for entry in surprise(2, 40).entries) <= 2
    assert surprise(1, 8).entries == surprise(1).entries[:8]
