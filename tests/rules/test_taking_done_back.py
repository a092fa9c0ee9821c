"""A call of done can be taken back for two seconds, as if it had never been made."""

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.actions import (
    Done,
    GiveUp,
    Lay,
    Lift,
    NameArchitect,
    NotDone,
    PickCard,
    Ready,
    Take,
)
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from tests.support.players import Party

CALL = Done(revocable=True)
RED_TWO = Brick(Shape.TWO, Colour.RED)


@pytest.fixture
def party():
    """Seats 0 and 2 describe, and each of their teams has laid one cube."""
    return Party().to_build().botch(0).botch(1).wait(10)


def test_it_leaves_every_view_as_it_was_and_replays(party):
    before = [party.view(seat) for seat in range(4)]
    party.do(0, CALL).wait(1.999)
    assert party.phase is Phase.LAST_SECONDS and party.act(1, NotDone())
    party.do(0, NotDone())
    assert [party.view(seat) for seat in range(4)] == before
    assert replay(party.referee.record()).view(0) == before[0]


def test_two_seconds_later_is_too_late(party):
    assert party.do(0, CALL).wait(2).act(0, NotDone()).code is Reason.DONE_STANDS


def test_it_works_once_a_round(party):
    party.do(0, CALL, NotDone()).do(1, Take(RED_TWO), Lay(((3, 0, 0), (4, 0, 0)))).do(0, CALL)
    assert party.act(0, NotDone()).code is Reason.DONE_STANDS
    party.to_next_round().to_build().botch(0).do(party.team(0).architect, CALL, NotDone())


def test_the_next_caller_becomes_the_fastest_and_the_sand_runs_from_their_call():
    party = Party(6).to_build().botch(0).botch(1).wait(10)
    party.do(0, CALL).wait(1).do(2, CALL).wait(0.5).do(0, NotDone())
    assert party.view(0).fastest == 1 and party.view(0).sand.turned_at == 11


def test_a_call_that_would_end_the_round_shows_no_card_until_it_stands(party):
    party.do(2, GiveUp()).do(0, CALL).wait(1.9)
    assert party.phase is Phase.LAST_SECONDS and not party.view(1).verdicts
    assert party.wait(0.1).phase is Phase.CHECK and party.view(0).verdicts[0].done_at == 10


def test_the_call_of_an_old_record_ends_the_round_at_once(party):
    assert party.done(0, 1).phase is Phase.CHECK


def test_the_sand_cuts_the_two_seconds_short(party):
    party.done(1).wait(29).do(0, CALL).wait(1)
    assert party.phase is Phase.CHECK and party.act(0, NotDone())


@pytest.mark.parametrize("snatched", [False, True])
def test_a_lifted_brick_goes_back_to_its_place_unless_another_team_took_it(party, snatched):
    party.do(1, Take(RED_TWO), Lay(((3, 0, 0), (4, 0, 0))), Lift(RED_TWO)).do(0, CALL)
    if snatched:
        party.do(3, Take(RED_TWO))
    party.do(0, NotDone())
    assert len(party.team(0).table.structure) == (1 if snatched else 2)


def test_in_turns_the_sand_has_run_since_a_time_to_beat_that_passed_meanwhile():
    party = Party(devices=2).to_roles().do(0, NameArchitect(0), PickCard(0), Ready())
    party.botch(0).wait(10).do(0, CALL).wait(2)
    party.do(2, NameArchitect(2), PickCard(0), Ready())
    party.botch(1).wait(9.5).do(2, CALL).wait(1).do(2, NotDone())
    assert party.view(0).sand.turned_at == 22 and party.view(0).fastest == 0
    assert [run.seconds for run in party.wait(30).view(0).runs] == [10, 40]
    assert replay(party.referee.record()).view(0) == party.view(0)
