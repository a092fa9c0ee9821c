from brickparty3d.bricks.card import Grade
from brickparty3d.cards.check import checked
from brickparty3d.cards.learning_path import first_lap, next_card, starters


def walk(count):
    solved, cards = set(), []
    for _ in range(count):
        cards.append(next_card(solved, cards[-1].cubes if cards else ()))
        solved.add(cards[-1].cubes)
    return cards


def test_the_starters_are_walls_of_three_and_four_bricks():
    assert [e.value for e in checked(starters(), "starters").entries] == [3] * 6 + [4] * 6


def test_the_path_climbs_from_walls_of_three_bricks_to_the_hardest_solids():
    cards = walk(len(first_lap()))
    steps = [(card.value, not card.is_wall, list(Grade).index(card.grade)) for card in cards]
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == ((3, False, 0), (8, True, 2))
    assert {card.cubes for card in cards} == set(first_lap())


def test_further_laps_reach_every_built_in_card_and_then_go_round_again():
    *cards, again = walk(301)
    assert len({card.cubes for card in cards}) == 300
    assert again == cards[0]


def test_a_skipped_card_comes_up_again_from_the_start():
    first, second, third = walk(3)
    assert next_card({second.cubes}, after=first.cubes) == third
    assert next_card({second.cubes}) == first
