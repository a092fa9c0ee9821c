"""People who turn the sand and are wrong do not shut the computers out."""

from random import Random

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.actions import Done, Lay, Proceed, Take
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.views import BUILDING, Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.replay import replay
from brickparty3d.referee.sprint import deal_sprint, start_sprint
from tests.support.players import RED_DOT, Party, against


def duo(false_alarm=True, rule=None, seed=1, rivals=Strength.EASY):
    return Party(against(rivals), rule, seed, duo=True, false_alarm=false_alarm)


def test_the_rivals_finish_and_score_their_card_but_no_bonus():
    party = duo(rule=Rule.OFF_HAND, seed=2).to_build().botch(0).done(0).wait(30)
    view = party.view(0)
    assert view.false_alarm == (1,) and view.sand is None and not view.verdicts
    assert party.act(2, Take(Brick(Shape.TWO, Colour.RED)))
    ours, theirs = party.play_out().view(0).verdicts
    assert ours.fastest and not ours.after_false_alarm and theirs.after_false_alarm
    assert (ours.points, theirs.points) == (0, theirs.card.value)
    assert replay(party.referee.record()).view(0) == party.view(0)


def test_a_broken_colour_rule_is_wrong_too():
    party = duo(rule=Rule.ALL_COLOURS).to_build().build(0).done(0).wait(30)
    assert party.view(0).false_alarm == (1,)


@pytest.mark.parametrize(("false_alarm", "right"), [(True, True), (False, False)])
def test_the_sand_stops_the_rivals_if_the_pair_is_right_or_plays_by_the_book(false_alarm, right):
    party = duo(false_alarm).to_build()
    (party.build if right else party.botch)(0).done(0).wait(30)
    assert party.phase is Phase.CHECK and party.points()[1] == 0


def test_people_who_are_cut_off_stay_cut_off():
    seats = *map(Seat, "ABCD"), Seat("E", Strength.EASY), Seat("F", Strength.EASY)
    party = Party(seats, false_alarm=True).to_build().botch(0).done(0).wait(30)
    assert party.view(0).false_alarm == (2,) and not party.team(1).table.open
    assert Party(false_alarm=True).to_build().botch(0).done(0).wait(30).phase is Phase.CHECK


def test_nothing_tells_the_pair_before_the_sand_ends():
    """By the book a right and a wrong call are treated alike, so that game is the yardstick."""
    games = [duo(false_alarm).to_build().botch(0).done(0) for false_alarm in (True, False)]
    for seconds in (0, 10, 19.999):
        ours, book = (game.wait(seconds).view(0) for game in games)
        fields = set(ours.__struct_fields__) - {"setup"}
        assert all(getattr(ours, name) == getattr(book, name) for name in fields)


@pytest.mark.parametrize("false_alarm", [True, False])
def test_a_sprinters_computer_rivals_finish_too(false_alarm):
    setup = SprintSetup((Seat("A"), Seat("B", Strength.HARD)), false_alarm=false_alarm)
    clock = HandClock()
    referee = start_sprint(deal_sprint(setup, "walls", 2), 1, clock)
    for action in (Proceed(), Take(RED_DOT), Lay(((0, 0, 0),)), Done()):
        assert referee.act(0, action) is None
    play_out(referee, clock)
    [leg] = referee.view(0).legs
    assert leg.seconds == 30 and leg.finishes[1].after_false_alarm == false_alarm
    assert leg.finishes[1].points == (leg.card.value if false_alarm else 0)


def wins(seed, false_alarm, stalls):
    """The pair needs 6 to 14 seconds a brick, and gets one card in five wrong."""
    party, luck = duo(false_alarm, seed=seed, rivals=Strength.NORMAL), Random(seed)
    while party.phase is not Phase.OVER:
        ours, theirs = map(sum, party.view(0).open_scores[:2])
        party.to_build(pick=4)
        seconds, slips = luck.uniform(6, 14) * party.card(0).value, luck.random() < 0.2
        stalling = stalls and ours > theirs
        if party.wait(0 if stalling else seconds).phase in BUILDING:
            if stalling:
                party.botch(0).done(0)
            else:
                build_from_the_pool(party, party.card(0).value - slips)
        party.play_out().do(0, Proceed(), Proceed())
    return party.view(0).winners == (0, 2)


def build_from_the_pool(party, bricks):
    for step in party.card(0).plan[:bricks]:
        brick = next(each for each in party.team(0).table.pool if each.shape is step.brick)
        party.do(party.team(0).builder, Take(brick), Lay(step.cubes))
    party.done(0)


def test_a_pair_that_calls_done_on_one_cube_whenever_it_leads_wins_fewer_games():
    builds, stalls, stalls_by_the_book = (
        sum(wins(seed, false_alarm, stalling) for seed in range(10))
        for false_alarm, stalling in ((True, False), (True, True), (False, True))
    )
    assert stalls < builds <= stalls_by_the_book
