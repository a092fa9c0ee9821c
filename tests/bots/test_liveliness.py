"""A computer is seen to work all the time, in its own way, and keeps to its time."""

from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.bots.matched import Timing
from brickparty3d.protocol.actions import Done, Lay, Lift, Proceed, Return, Take
from brickparty3d.protocol.record import Slip
from brickparty3d.protocol.rivals import RIVAL_TEAMS, Occasion, Style, remark, rival_seats
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import TIMER_SCALES, Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import resume_party
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.sprint import deal_sprint, resume_sprint, start_sprint
from tests.support.players import Party, facing

TEAMS, STRENGTHS = st.sampled_from(RIVAL_TEAMS), st.sampled_from(Strength)
SCALES, SEEDS = st.sampled_from(TIMER_SCALES), st.integers(0, 10**6)
FORMS = st.sampled_from([(), (Timing(1.5, 5),), (Timing(40, 8),)])


def moves_in(referee, start):
    return [e for e in referee.record().actions if e.at > start and e.seat in (1, 3)]


def assert_lively(referee, start):
    moves = moves_in(referee, start)
    assert next(e.at for e in moves if isinstance(e.action, Lay)) - start <= 10
    assert max(b - a for a, b in pairwise([start, *(e.at for e in moves)])) <= 10
    assert moves[-1].action == Done()


def continued(resume, referee, start, share, form):
    """Cut the record in the middle of the building, and play it out with another seed."""
    record, clock = referee.record(), HandClock()
    cut = start + share * (moves_in(referee, start)[-1].at - start)
    kept = tuple(entry for entry in record.actions if entry.at <= cut)
    resumed = resume(replace(record, actions=kept), 99, clock, form)
    play_out(resumed, clock)
    return resumed


@settings(max_examples=15)
@given(TEAMS, STRENGTHS, st.sampled_from(Rule), SCALES, SEEDS, FORMS, st.floats(0, 0.99))
def test_a_team_lays_within_ten_seconds_and_is_never_still_even_after_continue(
    team, strength, rule, scale, seed, form, share
):
    options = {"duo": True, "on_screen": True, "timer_scale": scale, "form": form}
    rule = None if rule is Rule.YOUR_RULE else rule
    party = Party(facing(team, strength), rule, seed, **options).to_build()
    start, card = party.view(0).build_started, party.card(1)
    whole = party.play_out().referee
    resumed = continued(resume_party, whole, start, share, form)
    for referee in (whole, resumed):
        assert_lively(referee, start)
        assert not any(isinstance(entry.action, Slip) for entry in referee.record().actions)
        taken = {e.action.brick.shape for e in moves_in(referee, start) if type(e.action) is Take}
        assert taken == {step.brick for step in card.plan}
    before, after = (referee.view(0).verdicts[1] for referee in (whole, resumed))
    assert after.matches == before.matches
    assert after.done_at == pytest.approx(before.done_at, abs=6)


@settings(max_examples=10)
@given(TEAMS, STRENGTHS, SCALES, st.integers(0, 2), FORMS, st.floats(0, 0.99))
def test_so_does_a_sprinter(team, strength, scale, seed, form, share):
    setup = SprintSetup((Seat("Ada"), rival_seats(team, strength)[0]), timer_scale=scale)
    clock = HandClock()
    whole = start_sprint(deal_sprint(setup, "mixed", seed), seed, clock, form)
    whole.act(0, Proceed())
    play_out(whole, clock)
    assert_lively(whole, 0)
    assert_lively(continued(resume_sprint, whole, 0, share, form), 0)


@cache
def played(style):
    """For some first rounds: the verdict, the moves, and the meter at each tenth of the time."""
    [team] = (team for team in RIVAL_TEAMS if team.style is style)
    found = []
    for seed in range(10):
        seats, form = facing(team, Strength.MATCHED), (Timing(11, 6),)
        party, meter = Party(seats, None, seed, duo=True, form=form).to_build(), []
        while headway := party.referee.headway(party.team(1).architect):
            meter.append(headway.at(party.referee.now))
            assert headway.start or not meter[-1], "under way before the first brick"
            party.wait(1)
        verdict = party.play_out().view(0).verdicts[1]
        found.append((verdict, moves_in(party.referee, 0), meter))
    return found


def test_the_greedy_play_the_highest_cards_and_the_hasty_the_lowest():
    values = {style: mean(v.card.value for v, _, _ in played(style)) for style in Style}
    assert values[Style.GREEDY] == max(values.values()) > 7.5
    assert values[Style.HASTY] == min(values.values()) < 5.5


def test_the_clumsy_drop_most_bricks():
    def drops(style):
        return sum(e.action == Return() for _, moves, _ in played(style) for e in moves)

    assert drops(Style.CLUMSY) > 1.5 * max(drops(s) for s in Style if s is not Style.CLUMSY)


def test_the_careful_look_again_before_they_call_and_the_hasty_do_not():
    def looks(style):
        return mean(sum(share > 0.95 for share in meter) for _, _, meter in played(style))

    assert looks(Style.CAREFUL) > 2 * looks(Style.HASTY)
    assert all(any(type(e.action) is Lift for e in m[-6:]) for _, m, _ in played(Style.CAREFUL))
    careful, hasty = (sum(v.matches for v, _, _ in played(s)) for s in (Style.CAREFUL, Style.HASTY))
    assert careful >= 9 and hasty < careful


def test_the_show_offs_shoot_ahead_and_the_sleepy_come_from_behind():
    showy, greedy, sleepy = (
        mean(meter[len(meter) // 3] for _, _, meter in played(style))
        for style in (Style.SHOWY, Style.GREEDY, Style.SLEEPY)
    )
    assert showy - 0.1 > greedy > sleepy + 0.1


@pytest.mark.parametrize("style", Style)
def test_the_meter_never_falls_back_and_is_full_when_they_call(style):
    for _, _, meter in played(style):
        assert meter == sorted(meter) and meter[0] < 0.05 and meter[-1] > 0.85


def test_every_team_has_its_own_remarks_for_every_occasion_and_goes_through_them_all():
    said = []
    for team in RIVAL_TEAMS:
        for occasion in Occasion:
            count = len(team.remarks[occasion])
            assert count >= 3
            said += [remark(team.id, occasion, 7 + n) for n in range(count)]
    assert len(set(said)) == len(said)
    assert max(map(len, said)) <= 32
