import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card, Grade, Step
from brickparty3d.protocol.actions import Done, Lay, Proceed, Take
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import resume_party, start_warm_up
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.replay import replay
from tests.support.players import RED_DOT, Party, seats


def computers(seed=1):
    return Party(seats(4, Strength.HARD), duo=True, rules=tuple(Rule), seed=seed)


def test_paused_time_never_counts_until_every_reason_is_gone():
    party = Party().to_roles().wait(10)
    referee = party.referee
    referee.pause("peek")
    referee.pause("focus")
    referee.pause("focus")
    party.wait(100)
    referee.resume("focus")
    referee.resume("never given")
    assert (party.wait(100).phase, referee.paused, referee.now) == (Phase.ROLES, True, 10)
    party.clock.seconds += 100
    referee.resume("peek")
    assert party.wait(5).view(0).sand.left(referee.now) == 15


def test_the_time_before_a_pause_counts_though_nobody_looked_at_the_clock():
    party = Party()
    party.clock.seconds += 3
    party.referee.pause("menu")
    assert party.wait(50).referee.now == 3


def test_the_architect_may_call_done_in_a_pause():
    party = Party().to_build().botch(0).wait(12)
    party.referee.pause("peek")
    assert party.wait(60).done(0).wait(60).team(0).done_at == 12
    assert party.phase is Phase.LAST_SECONDS


def test_game_time_goes_on_from_where_it_was_when_the_clock_jumps_back():
    party = Party().wait(20).wait(-500)
    assert party.referee.now == 20
    assert party.wait(1).referee.now == 21


def test_a_view_is_the_same_object_until_the_game_changes():
    party = Party().to_roles()
    view = party.view(0)
    assert party.act(0, Done())
    assert party.wait(29).view(0) is view
    assert party.wait(1).view(0) is not view


def test_subscribers_hear_each_accepted_entry_and_no_refused_one():
    party, heard = Party(2), []
    party.referee.subscribe(heard.append)
    assert party.act(0, Done())
    party.wait(2).do(1, Proceed()).wait(45)
    assert [(e.at, e.seat, type(e.action)) for e in heard] == [(2, 1, Proceed), (32, None, SandOut)]
    assert party.referee.record().actions == tuple(heard)


def test_no_seat_can_make_the_sand_run_out_and_no_stranger_can_act():
    party = Party(2).to_roles()
    assert party.act(0, SandOut((0,)))
    assert party.act(2, Proceed()).reason == party.act(-1, Done()).reason == "There is no such seat"


def test_a_game_is_the_same_at_10_and_144_frames_a_second_and_with_no_frames():
    expected = computers().play_out().referee.record()
    for rate in (10, 144):
        party = computers()
        while party.phase is not Phase.OVER:
            party.wait(1 / rate)
        assert party.referee.record() == expected
    assert computers().wait(10_000).referee.record() == expected
    assert computers(seed=2).play_out().referee.record() != expected


def test_a_game_resumes_from_its_record_with_the_sand_where_it_was():
    party = Party().to_build().botch(1).wait(50).done(1).wait(12).do(1, Take(RED_DOT))
    resumed = resume_party(party.referee.record(), 1, lambda: 987.0)
    assert (resumed.view(1), resumed.now, resumed.next_due()) == (party.view(1), 62, 80)


@pytest.mark.parametrize("seconds", [0, 5, 30, 45, 200])
def test_computers_finish_a_game_that_is_resumed_at_any_moment(seconds, caplog):
    record, clock = computers().wait(seconds).referee.record(), HandClock()
    resumed = resume_party(record, 7, clock)
    play_out(resumed, clock)
    assert resumed.record().actions[: len(record.actions)] == record.actions
    assert replay(resumed.record()).result().finished
    assert not any(team.gave_up for played in resumed.result().rounds for team in played.teams)
    assert not caplog.records


def test_the_warm_up_starts_in_the_build_and_ends_with_a_verdict():
    cubes = ((0, 0, 0), (1, 0, 0))
    card = Card("Bar", 1, cubes, Grade.EASY, (Step(Shape.TWO, cubes),))
    referee = start_warm_up(card, HandClock())
    assert (referee.view(0).phase, referee.view(0).rule) == (Phase.BUILD, None)
    assert (referee.view(0).card, referee.view(1).card) == (card, None)
    referee.act(1, Take(Brick(Shape.TWO, Colour.GREEN)))
    referee.act(1, Lay(cubes))
    referee.act(0, Done())
    assert (referee.view(1).phase, referee.view(1).verdicts[0].matches) == (Phase.CHECK, True)
    referee.act(0, Proceed())
    referee.act(0, Proceed())
    assert replay(referee.record()).result().finished
