"""Building from one pool, and the last 30 seconds."""

import pytest

from brickparty3d.bricks.brick import ALL_BRICKS, Shape
from brickparty3d.protocol.actions import (
    Clear,
    Done,
    GiveUp,
    Lay,
    Lift,
    Point,
    Proceed,
    Redo,
    Take,
    Undo,
)
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase, Sandtimer
from tests.support.players import RED_DOT, Party

# The teams are seats 0 and 1, 2 and 3, and so on. The even seat is the architect.


def test_the_build_has_no_timer():
    party = Party().to_build().wait(100_000)
    assert (party.phase, party.referee.next_due()) == (Phase.BUILD, None)
    assert party.act(0, Proceed())


def test_two_hands_reaching_for_one_brick_never_both_get_it():
    party = Party().to_build().do(1, Take(RED_DOT))
    assert party.act(3, Take(RED_DOT)).reason == "Another team has the red single cube"
    assert RED_DOT not in party.team(1).table.pool


def test_the_architect_never_moves_a_brick_and_the_builder_never_calls_done():
    party = Party().to_build().botch(0)
    assert "builder" in party.act(0, Lift(RED_DOT)).reason
    assert "architect" in party.act(1, Done()).reason
    assert "architect" in party.act(1, Point(Shape.TEE)).reason


def test_the_architect_points_at_bricks_until_done():
    party = Party().to_build().do(0, Point(Shape.TEE))
    assert party.team(0).pointer is Shape.TEE
    assert party.botch(0).done(0).team(0).pointer is None
    assert party.act(0, Point(Shape.TEE))


def test_there_is_no_pointing_under_yes_or_no():
    assert "No pointing" in Party(rule=Rule.YES_OR_NO).to_build().act(0, Point(Shape.TEE)).reason


def test_a_leader_who_sits_out_cannot_build():
    assert "sit this round out" in Party(3).to_build().act(0, Take(RED_DOT)).reason


def test_an_undo_that_needs_a_brick_which_another_team_has_is_refused_whole():
    party = Party().to_build().build(0).do(1, Clear())
    party.do(3, Take(next(b for b in ALL_BRICKS if b.shape is party.card(0).plan[2].brick)))
    before = party.view(1)
    refusal = party.act(1, Undo())
    assert "Another team has" in refusal.reason
    assert refusal.cubes == party.card(0).plan[2].cubes
    assert party.view(1) == before
    assert len(party.do(3, Undo()).do(1, Undo()).team(0).table.structure) == 5


def test_so_is_a_redo():
    party = Party().to_build().botch(0).do(1, Undo()).do(3, Take(RED_DOT))
    assert "Another team has" in party.act(1, Redo()).reason


def test_the_any_bricks_option_lets_a_team_repeat_a_shape():
    for any_bricks in (True, False):
        party = Party(any_bricks=any_bricks).to_build().botch(0)
        assert (party.act(1, Take(ALL_BRICKS[1])) is None) == any_bricks


def test_giving_up_returns_a_teams_bricks_and_does_not_turn_the_timer():
    party = Party().to_build().build(0).do(1, GiveUp())
    view = party.view(3)
    assert (view.phase, view.sand, view.fastest) == (Phase.BUILD, None, None)
    assert view.teams[1].table.pool == ALL_BRICKS
    assert party.act(1, Undo())


def test_done_keeps_the_laid_bricks_and_returns_the_held_one():
    party = Party().to_build().botch(0).do(1, Take(ALL_BRICKS[-1])).done(0)
    assert set(ALL_BRICKS) - set(party.team(1).table.pool) == {RED_DOT}


def test_done_is_refused_on_an_empty_table_even_with_a_brick_in_hand():
    party = Party().to_build()
    assert party.act(0, Done())
    assert party.botch(0).do(1, Lift(RED_DOT)).act(0, Done())
    assert party.team(0).table.held == RED_DOT


def test_the_first_done_turns_the_timer_and_is_the_fastest_right_or_wrong():
    party = Party(6).wait(7).to_build().botch(2).build(0).wait(41.2).done(2).wait(5).done(0)
    view = party.view(0)
    assert (view.phase, view.fastest, view.sand) == (Phase.LAST_SECONDS, 2, Sandtimer(48.2, 30))
    assert [team.done_at for team in view.teams] == [46.2, None, 41.2]


def test_equal_times_go_to_the_action_logged_first():
    assert Party().to_build().botch(0).botch(1).done(1, 0).view(0).fastest == 1


def test_a_team_that_has_called_done_can_no_longer_touch_its_structure():
    party = Party().to_build().botch(0).done(0)
    for seat, action in [(1, Lift(RED_DOT)), (1, Undo()), (0, GiveUp()), (0, Done())]:
        assert party.act(seat, action).reason == "You have called done"


def test_when_all_have_called_done_or_given_up_the_phase_ends_at_once():
    party = Party(6).to_build().botch(0).botch(1).done(0).do(4, GiveUp())
    assert party.phase is Phase.LAST_SECONDS
    assert (party.done(1).phase, party.referee.next_due()) == (Phase.CHECK, None)


@pytest.mark.parametrize("turned_at", [0, 0.1, 2.002, 17.017, 98.004, 4000.7])
@pytest.mark.parametrize(("scale", "seconds"), [(1, 30), (1.5, 45), (2, 60)])
def test_an_action_at_exactly_the_end_of_the_sand_is_too_late(turned_at, scale, seconds):
    party = Party(timer_scale=scale).to_build().botch(1).wait(turned_at).done(1)
    party.wait(seconds - 0.001).do(1, Take(RED_DOT))
    party.clock.seconds += 0.001
    assert party.act(1, Lay(((0, 0, 0),)))
    assert (party.phase, party.view(0).verdicts[0].structure) == (Phase.CHECK, ())


def test_at_the_end_of_the_sand_a_lifted_brick_goes_to_the_pool():
    party = Party().to_build().botch(0).botch(1).do(1, Lift(RED_DOT)).done(1).wait(30)
    table = party.team(0).table
    assert (table.held, table.structure, table.open) == (None, (), False)
    assert RED_DOT in table.pool
