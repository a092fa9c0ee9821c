from statistics import fmean

import pytest

from brickparty3d.bots.matched import Timing
from brickparty3d.match.party import PartyMatch
from brickparty3d.match.recent_form import form_in, party_form, sprint_form
from brickparty3d.protocol.actions import GiveUp, PickPartner, Proceed
from brickparty3d.protocol.rivals import RIVAL_TEAMS, lone_rivals
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup, difficulty
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.replay import replay
from brickparty3d.referee.sprint import deal_sprint, start_sprint
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt
from brickparty3d.storage.settings import Settings
from tests.support.players import Party, Pile, facing
from tools.matched_rivals import later_rounds

SEATS = facing(RIVAL_TEAMS[2], Strength.MATCHED)


def duo(rule=None, depths=(1,)):
    return Party(SEATS, rule, supply=Pile(depths), duo=True, form=(Timing(10, 6),))


def rivals_time(party):
    return party.play_out().view(0).verdicts[1].done_at


def next_round(party):
    party.play_out()
    while party.phase is not Phase.RULE:
        party.do(0, Proceed())
    return party.to_build()


def test_it_is_the_default():
    assert Settings().strength is Strength.MATCHED


@pytest.mark.parametrize("brick_s", [5, 20])
def test_the_rivals_finish_first_in_some_of_the_rounds_for_a_quick_pair_and_a_slow(brick_s):
    outcomes = later_rounds(brick_s, RIVAL_TEAMS[3], games=6, seed=1)
    assert 0.2 < fmean(each.rivals_first for each in outcomes) < 0.6


def test_the_round_in_hand_and_the_peoples_card_change_nothing():
    idle = rivals_time(duo().to_build())
    assert rivals_time(duo().to_build(pick=7).wait(20).build(0, ["red"])) == pytest.approx(idle)
    assert 60 < idle < 70


def test_it_allows_for_the_rule_card_and_for_solids():
    plain = rivals_time(duo().to_build())
    blind, solid = (
        rivals_time(party.to_build()) for party in (duo(Rule.EYES_CLOSED), duo(depths=(3,)))
    )
    assert blind / plain == pytest.approx(1.9, rel=0.09)
    assert solid / plain == pytest.approx(1.15, rel=0.09)


def test_it_follows_earlier_rounds_but_not_one_that_was_thrown():
    quick = duo().to_build().wait(15).build(0).done(0)
    one_cube = duo().to_build().wait(1).botch(0).done(0)
    given_up = duo().to_build().wait(1).do(0, GiveUp())
    times = [rivals_time(next_round(party)) for party in (quick, one_cube, given_up)]
    assert times[0] < 40 and 60 < times[1] < 70 and 60 < times[2] < 70


def test_several_computer_teams_do_not_finish_in_a_heap():
    seats = (Seat("A"), Seat("B"), *list(lone_rivals(Strength.MATCHED))[:6])
    party = Party(seats, None, supply=Pile((1,)), form=(Timing(8, 6),)).do(0, Proceed())
    party.do(0, PickPartner(1)).play_out()
    first, second, third = sorted(verdict.done_at for verdict in party.view(0).verdicts[1:])
    assert 47 < first < 57 and second > first + 3 and third > second + 3


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path, pytest.fail, pytest.fail)
    yield library
    library.close()


def a_card():
    return duo().to_build().card(0)


def test_stored_attempts_set_the_first_round_and_a_continued_game_keeps_them(library):
    card, setup = a_card(), PartySetup(SEATS, duo=True, rules=())
    library.add_attempt(["c", "a"], Attempt(card, "duo", 38, True, rule=Rule.EYES_CLOSED))
    library.add_attempt(["A", "Other"], Attempt(card, "duo", 300, True))
    library.add_attempt(["A", "C"], Attempt(card, "duo", 2, False, bricks=1))
    match = PartyMatch.start(
        HandClock(), setup, Pile((1,)), 1, Secrecy.DIVIDER, party_form(library, setup)
    )
    assert form_in(match.notes) == (Timing(4, 5),)

    clock = HandClock()
    resumed = PartyMatch.resumed(clock, match.record(), match.notes, 2, None)
    resumed.public.act(Proceed())
    play_out(resumed._referee, clock)
    assert 20 < resumed.public.view.verdicts[1].done_at < 26
    assert replay(resumed.record()).result() == resumed.result()


@pytest.mark.parametrize("note", ["", "[3]", '[{"brick_s": 0, "value": 5}]'])
def test_a_damaged_note_is_passed_over(note):
    assert form_in({"form": note}) == ()


def test_a_sprinter_is_matched_to_the_players_stored_times(library):
    seats, card = (Seat("Ada"), next(lone_rivals(Strength.MATCHED))), a_card()
    library.add_attempt("Ada", Attempt(card, "sprint", 4 * difficulty(card), True))
    form, clock = form_in(sprint_form(library, seats, "sprint")), HandClock()
    referee = start_sprint(deal_sprint(SprintSetup(seats), "walls", 1), 1, clock, form)
    referee.act(0, Proceed())
    play_out(referee, clock)
    finish = referee.view(0).legs[0].finishes[1]
    assert finish.done_at / difficulty(finish.card) == pytest.approx(4.2, rel=0.05)
