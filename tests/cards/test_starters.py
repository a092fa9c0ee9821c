from brickparty3d.cards.check import checked
from brickparty3d.cards.starters import next_card, starters


def walk(count):
    solved, cards = set(), []
    for _ in range(count):
        cards.append(next_card(solved.__contains__, cards[-1].cubes if cards else ()))
        solved.add(cards[-1].cubes)
    return cards


def test_the_starters_are_walls_of_three_and_four_bricks():
    assert [e.value for e in checked(starters(), "starters").entries] == [3] * 6 + [4] * 6


def test_suggestions_rise_from_three_bricks_through_every_card_and_then_go_round_again():
    *cards, again = walk(301)
    values = [card.value for card in cards]
    assert values == sorted(values) and (values[0], values[-1]) == (3, 8)
    assert len({card.cubes for card in cards}) == 300 and again == cards[0]


def test_a_skipped_card_comes_up_again_from_the_start():
    first, second, third = walk(3)
    assert next_card(second.cubes.__eq__, after=first.cubes) == third
    assert next_card(second.cubes.__eq__) == first
