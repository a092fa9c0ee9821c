import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import Turn, shifted, turned
from brickparty3d.protocol.actions import CallFoul, GiveUp, Lay, Lift, Proceed, Take
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.protocol.views import Phase
from tests.support.players import Party

# The cards picked are worth 5 and the rule card, off hand, is worth 2, unless a test says so.


def spare_brick(party):
    used = {step.brick for step in party.card(0).plan}
    return Brick(next(shape for shape in Shape if shape not in used), Colour.BLUE)


def test_a_correct_team_gets_the_cards_value_and_the_fastest_the_rule_cards_too():
    party = Party().to_build(pick=7).build(0).build(1).done(1, 0)
    assert party.points() == [8, 10]
    assert [party.do(0, Proceed()).view(0).won, party.view(1).won] == [(8,), (8,)]
    assert party.view(2).won == party.view(3).won == (10,)


def test_if_the_fastest_team_is_wrong_nobody_gets_the_rule_card():
    assert Party().to_build().botch(0).build(1).done(0, 1).points() == [0, 5]


def test_a_correct_structure_counts_whether_or_not_its_team_called_done():
    assert Party().to_build().build(0).build(1).done(0).wait(30).points() == [7, 5]


def test_giving_up_scores_nothing_even_with_the_right_structure():
    party = Party().to_build().build(0).do(0, GiveUp()).to_check()
    assert (party.points(), party.view(0).fastest) == ([0, 0], None)


@pytest.mark.parametrize(
    ("quarters", "corner"), [(0, (1, 0, 2)), (1, (0, 0, 11)), (2, (11, 0, 11)), (3, (11, 0, 0))]
)
def test_a_structure_may_stand_anywhere_and_face_any_of_the_four_directions(quarters, corner):
    party = Party(2).to_build()
    party.build(0, move=lambda cubes: shifted(turned(cubes, Turn(1, quarters)), corner))
    assert party.done(0).points() == [7]


def test_a_stray_brick_on_the_grid_is_wrong_but_one_in_the_hand_does_not_count():
    for lifted, points in [(False, 0), (True, 7)]:
        party = Party(2).to_build().build(0)
        stray = spare_brick(party)
        party.do(1, Take(stray), Lay(shifted(upright(stray.shape), (8, 0, 11))))
        if lifted:
            party.do(1, Lift(stray))
        assert party.done(0).points() == [points]


@pytest.mark.parametrize(
    ("rule", "colours", "points"),
    [
        (Rule.ALL_COLOURS, 4, 6),
        (Rule.ALL_COLOURS, 3, 0),
        (Rule.NOT_ALL_COLOURS, 4, 0),
        (Rule.NOT_ALL_COLOURS, 3, 6),
        (Rule.NO_THUMBS, 1, 8),
        (None, 4, 5),
    ],
)
def test_the_game_checks_the_colour_rules(rule, colours, points):
    party = Party(2, rule).to_build().build(0, list(Colour)[:colours]).done(0)
    (verdict,) = party.view(1).verdicts
    assert (verdict.matches, verdict.colours_kept, verdict.points) == (True, points > 0, points)


def test_anyone_may_call_a_foul_in_the_check_and_take_it_back():
    party = Party(5).to_build().build(0).build(1)
    assert party.act(0, CallFoul(0))
    assert party.done(0, 1).do(0, CallFoul(0)).points() == [0, 5]
    assert party.do(4, CallFoul(0, foul=False), CallFoul(1)).points() == [7, 0]
    assert party.act(0, CallFoul(2)) and party.act(0, CallFoul(-1))
    assert party.do(0, Proceed()).act(0, CallFoul(1, foul=False))
    assert party.points() == [7, 0]


@pytest.mark.parametrize("rule", [*BOX_RULES, None])
def test_a_foul_needs_a_rule_card_that_the_game_does_not_check_itself(rule):
    refusal = Party(2, rule).to_build().to_check().act(0, CallFoul(0))
    assert bool(refusal) == (rule in (Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS, None))


def test_the_card_played_leaves_the_hand_right_or_wrong_and_nobody_draws():
    party = Party(duo=True).to_build(pick=2)
    hands = [party.view(seat).hand for seat in (0, 1)]
    party.build(0).done(0).to_next_round().to_build().to_next_round().to_roles()
    assert [party.view(seat).hand for seat in (0, 1)] == [hand[:2] + hand[3:] for hand in hands]


@pytest.mark.parametrize("count", range(2, 10))
def test_the_lead_passes_clockwise_until_every_seat_has_led_once(count):
    party, leaders = Party(count, first_leader=1), []
    while party.phase is not Phase.OVER:
        leaders.append(party.view(0).leader)
        party.to_build().to_next_round()
    assert leaders == [*range(1, count), 0]
    assert party.act(0, Proceed())


def test_only_the_top_card_of_a_pile_is_public_and_the_rule_card_lies_on_top():
    party = Party(duo=True).to_build().build(0).build(1).done(0, 1)
    assert party.view(0).top_cards == (None,) * 4
    party.to_next_round()
    assert (party.view(0).top_cards, party.view(0).totals) == ((2, 5, 2, 5), ())
    party.to_build(pick=7).build(0).botch(1).done(1, 0).to_next_round()
    assert party.view(0).top_cards == (8, 5, 8, 5)


def test_the_highest_total_wins():
    party = Party(3)
    for pick in (0, 2, 4):
        party.to_build(pick).build(0).done(0).to_next_round()
    view = party.view(0)
    assert (view.won, view.totals, view.winners) == ((0, 8, 9), (17, 16, 15), (0,))


def test_equal_totals_share_the_win():
    party = Party(duo=True)
    for team in (0, 1, 0, 1):
        party.to_build().build(team).done(team).to_next_round()
    assert (party.view(0).totals, party.view(0).winners) == ((14,) * 4, (0, 1, 2, 3))
