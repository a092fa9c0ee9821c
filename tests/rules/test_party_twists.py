"""Mixed teams, Your Rule, and what the engine enforces of each rule card."""

from pathlib import Path

import pytest
from msgspec.structs import astuple, replace

from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import (
    Answer,
    Ask,
    CallFoul,
    GiveUp,
    Lay,
    Lift,
    Mime,
    NameArchitect,
    PickValue,
    Proceed,
    Question,
    Ready,
    Say,
    Sign,
    Take,
)
from brickparty3d.protocol.record import SandOut, Slip
from brickparty3d.protocol.rule_cards import BOX_RULES, OwnRule, Rule
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import read_record
from tests.support.players import RED_DOT, Party, seats

MIXED = (Seat("Me"), Seat("Mate", Strength.NORMAL))
SING = OwnRule("Sing every word", Rule.NO_THUMBS)


def test_the_computer_describes_and_the_person_picks_the_value():
    party = Party(MIXED).to_roles().wait(20)
    assert party.view(0).own_team.architect == 1
    assert party.act(0, Ready()) and party.act(0, PickValue(9)) and party.act(1, PickValue(7))
    assert party.view(0).values == (5, 6, 7, 8)
    party.do(0, PickValue(7), Ready())
    assert (party.card(0).value, party.view(0).value, party.view(0).card) == (7, 7, None)


def test_a_value_that_chance_picks_stays_secret():
    party = Party(MIXED).to_roles().wait(30)
    assert party.card(0) and party.view(0).value is None


def test_a_value_is_gone_once_both_its_cards_are_played():
    party = Party(MIXED, laps=2)
    for _ in range(2):
        party.to_roles().do(0, PickValue(8), Ready()).to_next_round()
    assert party.to_roles().view(0).values == (5, 6, 7)
    assert party.act(0, PickValue(8)).reason == "No card of that value is left"


def test_two_people_pick_a_card_and_not_a_value():
    assert Party(2).to_roles().do(0, NameArchitect(0)).act(1, PickValue(5))


def test_eyes_closed_is_not_dealt_where_a_computer_could_have_to_guide_a_hand():
    assert Party(MIXED, Rule.EYES_CLOSED).view(0).rule is None
    assert Party(2, Rule.EYES_CLOSED).view(0).rule is Rule.EYES_CLOSED


def test_your_rule_replaces_a_card_and_is_worth_as_much():
    dealt = Party(rules=BOX_RULES, own_rule=SING).setup.dealt_rules
    assert set(dealt) == set(Rule) - {Rule.NO_THUMBS}
    party = Party(4, Rule.NO_THUMBS, own_rule=SING).to_build().build(0).build(1).done(0, 1)
    assert astuple(party.view(1).rule_face)[:3] == ("Your Rule", 3, "Sing every word")
    assert party.do(0, CallFoul(1), Proceed()).points() == [8, 0]
    (played,) = replay(party.referee.record()).result().rounds
    assert (played.rule, played.bonus) == ("your-rule", 3)


@pytest.mark.parametrize(
    "options",
    [
        {"own_rule": replace(SING, text=" ")},
        {"own_rule": replace(SING, text="a" * 121)},
        {"own_rule": replace(SING, replaces=Rule.YOUR_RULE)},
        {"devices": 0},
    ],
)
def test_a_bad_rule_of_ones_own_or_no_device_is_refused_plainly(options):
    with pytest.raises(PlainError, match=r"Your Rule|device"):
        Party(**options)


@pytest.mark.parametrize(("on_screen", "held"), [(True, None), (False, RED_DOT)])
def test_under_no_thumbs_on_screen_a_brick_slips_after_five_seconds(on_screen, held):
    party = Party(4, Rule.NO_THUMBS, on_screen=on_screen).to_build().do(1, Take(RED_DOT))
    assert party.wait(4.999).team(0).table.held == RED_DOT
    assert party.wait(0.001).team(0).table.held == held
    assert (party.referee.record().actions[-1].action == Slip(team=0)) is on_screen
    assert replay(party.referee.record()).view(1) == party.view(1)


def test_each_grip_is_timed_alone_and_a_lifted_brick_slips_to_the_pool():
    party = Party(4, Rule.NO_THUMBS, on_screen=True, timer_scale=2.0).to_build()
    party.do(1, Take(RED_DOT)).wait(9).do(1, Lay(((0, 0, 0),)), Lift(RED_DOT)).wait(9).botch(1)
    assert party.team(0).table.held == RED_DOT
    assert RED_DOT in party.wait(1).team(0).table.pool


def test_a_record_that_logs_the_wrong_timer_is_refused():
    party = Party(4, Rule.NO_THUMBS, on_screen=True).to_build().do(1, Take(RED_DOT)).wait(5)
    *before, slip = (record := party.referee.record()).actions
    for wrong in (SandOut(), Slip(team=1)):
        with pytest.raises(PlainError, match="Another timer"):
            replay(replace(record, actions=(*before, replace(slip, action=wrong))))


def test_a_computer_team_lays_its_bricks_before_they_slip():
    party = Party(seats(4, Strength.EASY), Rule.NO_THUMBS, on_screen=True).play_out()
    assert not any(isinstance(entry.action, Slip) for entry in party.referee.record().actions)
    assert sum(party.referee.result().totals) > 0


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        (Rule.OFF_HAND, [True, True, True, False, False]),
        (Rule.NO_TALKING, [False, True, False, False, False]),
        (Rule.YES_OR_NO, [False, False, True, True, False]),
        (Rule.BACKS_TURNED, [True, True, True, False, True]),
    ],
)
def test_the_rule_card_decides_what_may_be_said(rule, allowed):
    party = Party(4, rule).to_build()
    talk = [(0, Say("Hi")), (0, Mime(Sign.WAIT)), (0, Answer(True))]
    talk += [(1, Ask(Question.SO_FAR)), (1, Ask(Question.NEXT))]
    assert all(party.act(1 - seat, said) for seat, said in talk)
    assert [party.act(seat, said) is None for seat, said in talk] == allowed
    assert len(party.view(1).teams[0].talk) == sum(allowed)
    assert party.view(3).teams[0].talk == ()


def test_talk_that_makes_no_sense_or_comes_too_late_is_refused():
    party = Party(4, Rule.YES_OR_NO).to_build()
    assert party.act(1, Ask(Question.THIS_BRICK)) and party.act(1, Ask(Question.HERE))
    assert party.do(1, Take(RED_DOT)).act(1, Ask(Question.HERE, cubes=((0, 0, 0), (1, 0, 0))))
    assert party.do(0, GiveUp()).act(0, Answer(True))
    party = Party().to_build()
    assert party.act(0, Say("a" * 301)) and party.act(0, Mime(Sign.LIKE_THIS, ((3, 0, 3),)))


def test_a_record_with_teammates_turns_and_your_rule_still_opens():
    record = read_record(Path(__file__).parent.parent / "samples" / "record-1-teammates.json")
    kinds = {entry.action.__struct_config__.tag for entry in record.actions}
    assert kinds >= {"pick-value", "say", "mime", "ask", "answer", "slip", "sand-turned"}
    result = replay(record).result()
    assert result.finished and all(played.in_turns for played in result.rounds)
    assert result.totals == (17, 12, 17, 12)
