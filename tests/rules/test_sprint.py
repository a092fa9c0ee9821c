import json
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import best_fit
from brickparty3d.cli.main import program
from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.protocol.actions import Done, GiveUp, Lay, Lift, Proceed, Take
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.sprint import SprintPace, SprintSetup
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.replay import replay
from brickparty3d.referee.sprint import Ghost, deal_sprint, resume_sprint, start_sprint
from brickparty3d.storage.records import read_record
from tests.support.players import seats
from tests.support.sprinters import build, card_of

SAMPLES = Path(__file__).parent.parent / "samples"


@cache
def dealt(count, **options):
    return deal_sprint(SprintSetup(seats(count), **options), "mixed", 1)


def started(count=1, **options):
    """At the first card, turned up at time 0. Alone it is a 5 with a par of 60 s, for +2."""
    clock = HandClock()
    referee = start_sprint(dealt(count, **options), 1, clock)
    referee.act(0, Proceed())
    return referee, clock


def points(referee):
    return [team.points for team in referee.result().rounds[-1].teams]


def test_a_deal_has_three_cards_of_each_value_and_the_ten_score_cards():
    deal = dealt(2)
    assert sorted(card.value for card in deal.cards) == sorted([5, 6, 7, 8] * 3)
    assert len({card.cubes for card in deal.cards}) == 12
    assert sorted(deal.score_cards) == [1, 1, 2, 2, 2, 2, 3, 3, 3, 3]


def test_alone_the_same_ten_cards_come_easiest_first():
    assert list(dealt(1).pars) == sorted(dealt(2).pars) != list(dealt(2).pars)
    assert set(dealt(1).cards[:10]) == set(dealt(2).cards[:10])


@pytest.mark.parametrize(
    ("pace", "seconds"), [("junior", 20), ("relaxed", 20), ("standard", 12), ("expert", 7)]
)
@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_par_is_value_times_grade_times_pace_times_the_timer_setting(pace, seconds, scale):
    referee, _ = started(pace=SprintPace(pace), timer_scale=scale)
    deal, grades = referee.record().setup, {"easy": 1, "medium": 1.25, "hard": 1.5}
    assert deal.pars == tuple(c.value * grades[c.grade] * seconds * scale for c in deal.cards[:10])
    assert referee.view(0).sand.ends_at == deal.pars[0] + 30 * scale
    assert bool(referee.view(0).card.plan) == (pace == "junior")


@pytest.mark.parametrize(
    ("at", "won", "fastest"), [(59.999, 7, 0), (60, 5, None), (89.999, 5, None)]
)
def test_the_game_notices_a_right_structure_and_scores_it_by_the_clock(at, won, fastest):
    referee, clock = started()
    clock.seconds = at
    build(referee)
    [played] = referee.result().rounds
    assert (points(referee), played.fastest, played.teams[0].done_at) == ([won], fastest, at)


@pytest.mark.parametrize(("at", "stars"), [(35.999, 3), (36, 2), (59.999, 2), (60, 1), (89.999, 1)])
def test_speed_earns_up_to_three_stars(at, stars):
    referee, clock = started()
    clock.seconds = at
    build(referee)
    assert referee.view(0).stars(0) == stars


def test_a_sprinters_own_time_stops_at_giving_up_and_a_wrong_card_has_no_star():
    referee, clock = started(2)
    clock.seconds = 4
    referee.act(0, GiveUp())
    clock.seconds = 9
    build(referee, 1, upto=1)
    referee.act(1, Done())
    clock.seconds = 20
    referee.act(0, Proceed())
    assert [(f.seconds, f.stars) for f in referee.view(0).legs[0].finishes] == [(4, 0), (9, 0)]


@pytest.mark.parametrize(("count", "in_turns"), [(1, False), (3, False), (2, True)])
@pytest.mark.parametrize("deck", ["mixed", "figures"])
def test_a_quick_sprint_has_five_rounds_and_replays_at_its_own_pace(count, in_turns, deck):
    computers = (Seat("Bot", Strength.HARD),) * count
    setup = SprintSetup(computers, SprintPace.MINE, in_turns=in_turns, quick=True, own_pace=8)
    clock = HandClock()
    referee = start_sprint(deal_sprint(setup, deck, 2), 2, clock)
    play_out(referee, clock)
    rounds = referee.result().rounds
    assert sorted(each.teams[0].value for each in rounds) == [5, 5, 6, 6, 7]
    assert sorted(each.bonus for each in rounds) == [1, 2, 2, 3, 3]
    assert all(8 <= leg.par / leg.card.value <= 12 for leg in referee.view(0).legs)
    assert replay(referee.record()).result() == referee.result()


@pytest.mark.parametrize(("flags", "rounds"), [([], 10), (["--quick"], 5)])
def test_simulate_plays_ten_cards_unless_it_is_asked_for_the_quick_sprint(flags, rounds):
    run = CliRunner().invoke(program, ["simulate", "sprint", "--players", "1", "--json", *flags])
    assert len(json.loads(run.stdout)["rounds"]) == rounds


def test_quick_is_refused_for_another_mode():
    run = CliRunner().invoke(program, ["simulate", "duo", "--quick"])
    assert run.exit_code == 2 and "--quick is for a sprint" in run.stderr


def test_a_brick_at_exactly_thirty_seconds_past_par_is_too_late():
    referee, clock = started()
    build(referee, upto=4)
    last = card_of(referee).plan[-1]
    referee.act(0, Take(Brick(last.brick, Colour.RED)))
    clock.seconds = 90
    assert referee.act(0, Lay(last.cubes))
    assert points(referee) == [0]


def test_a_stray_brick_keeps_the_clock_running_until_it_is_lifted():
    referee, _ = started()
    used = {step.brick for step in card_of(referee).plan}
    build(referee, upto=4)
    shape = next(s for s in (Shape.DOT, Shape.TWO, Shape.THREE, Shape.FOUR) if s not in used)
    stray, last = Brick(shape, Colour.RED), card_of(referee).plan[-1]
    length = {Shape.DOT: 1, Shape.TWO: 2, Shape.THREE: 3, Shape.FOUR: 4}[shape]
    for brick, cubes in (
        (stray, [(x, 0, 0) for x in range(length)]),
        (Brick(last.brick, Colour.RED), [(x + 1, y, z + 5) for x, y, z in last.cubes]),
    ):
        assert not (referee.act(0, Take(brick)) or referee.act(0, Lay(tuple(cubes))))
    assert "notice" in referee.act(0, Done()).reason
    referee.act(0, Lift(stray))
    assert points(referee) == [7]


def test_giving_up_never_improves_the_total_time():
    referee, _ = started()
    referee.act(0, GiveUp())
    assert (points(referee), referee.view(0).ranked_seconds(0)) == ([0], 90)


def test_each_seat_has_only_the_nine_bricks_of_its_own_colour():
    referee, _ = started(4)
    pools = [table.pool for table in referee.view(0).tables]
    assert [len(pool) for pool in pools] == [9] * 4
    assert [{brick.colour for brick in pool} for pool in pools] == [{c} for c in Colour]
    assert referee.act(1, Take(Brick(Shape.DOT, Colour.RED)))


@pytest.mark.parametrize("first_is_right", [True, False])
def test_the_first_done_turns_the_sand_and_takes_the_score_card_only_if_right(first_is_right):
    referee, clock = started(3)
    value, bonus = referee.view(0).card.value, referee.view(0).bonus
    clock.seconds = 1000
    build(referee, 0)
    build(referee, 1, upto=None if first_is_right else 2)
    build(referee, 2)
    assert referee.view(0).sand is None
    referee.act(1, Done())
    referee.act(2, Done())
    assert referee.act(0, Proceed())
    clock.seconds = 1030
    referee.advance()
    assert points(referee) == [value, (value + bonus) * first_is_right, value]
    assert referee.result().rounds[0].fastest == 1


def test_ten_rounds_are_played_and_equal_totals_share_the_win():
    referee, _ = started(2)
    for _ in range(10):
        assert not referee.result().winners
        referee.act(0, GiveUp())
        referee.act(1, GiveUp())
        referee.act(1, Proceed())
    assert (referee.view(0).phase, referee.result().winners) == (Phase.OVER, (0, 1))
    assert referee.act(0, Proceed())


@settings(max_examples=8)
@given(st.integers(1, 4), st.sampled_from(Strength), st.integers(0, 10**6), st.floats(0, 1))
def test_computers_finish_a_game_that_replays_from_any_point(count, strength, seed, share):
    clock = HandClock()
    deal = deal_sprint(SprintSetup(seats(count, strength)), "mixed", seed)
    referee = start_sprint(deal, seed, clock)
    play_out(referee, clock)
    record, result = referee.record(), referee.result()
    assert result.finished and replay(record).result() == result
    for played in result.rounds:
        for seat, team in enumerate(played.teams):
            right = best_fit([c for laid in team.bricks for c in laid.cubes], team.card).exact
            assert team.points == right * (team.value + played.bonus * (played.fastest == seat))
    cut = replace(record, actions=record.actions[: int(share * len(record.actions))])
    resumed = resume_sprint(cut, seed, clock)
    play_out(resumed, clock)
    assert resumed.result().finished


def test_a_stronger_computer_scores_more():
    clock = HandClock()
    fixed = Strength.EASY, Strength.NORMAL, Strength.HARD
    setup = SprintSetup(tuple(Seat(strength, strength) for strength in fixed))
    referee = start_sprint(deal_sprint(setup, "mixed", 3), 3, clock)
    play_out(referee, clock)
    easy, normal, hard = referee.result().totals
    assert easy < normal < hard


def test_the_sample_record_opens_and_can_be_raced_as_a_ghost():
    record = read_record(SAMPLES / "record-1-sprint.json")
    assert replay(record).result().totals == (82,)
    ghost = Ghost(record)
    finish = ghost.view.legs[1].finishes[0]
    assert ghost.structure(1, 0) == ()
    assert len(ghost.structure(1, finish.time - 0.01)) == len(finish.structure) - 1
    assert ghost.structure(1, finish.time + 0.01) == finish.structure


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"options": SprintSetup(())}, "1 to 4 seats"),
        ({"options": SprintSetup(seats(1), timer_scale=0)}, "timers run"),
        ({"cards": ()}, "three cards of each value"),
        ({"score_cards": (3,) * 10}, "score cards"),
        ({"pars": (60.0,) * 9}, "par time"),
        ({"pars": (-1.0,) * 10}, "par time"),
    ],
)
def test_a_record_with_an_impossible_deal_is_refused(change, cause):
    record = read_record(SAMPLES / "record-1-sprint.json")
    with pytest.raises(ImpossibleRecordError, match=cause):
        replay(replace(record, setup=replace(record.setup, **change)))


@pytest.mark.parametrize(("count", "deck"), [(1, "mixed"), (4, str(SAMPLES / "deck-1.toml"))])
def test_simulate_writes_a_record_that_replays_to_the_same_json(count, deck, tmp_path):
    out, run = str(tmp_path / "sprint.json"), CliRunner().invoke
    call = ["simulate", "sprint", "--players", str(count), "--deck", deck, "--out", out, "--json"]
    result = json.loads(run(program, call).stdout)
    assert result == json.loads(run(program, ["replay", out, "--json"]).stdout)
    assert (result["mode"], len(result["seats"]), len(result["rounds"])) == ("sprint", count, 10)
    for played in result["rounds"]:
        assert (played["leader"], played["rule"]) == (None, None)
        assert (played["par_s"] is None) == (count > 1)
        assert [(t["architect"], t["builder"]) for t in played["teams"]] == [
            (seat, seat) for seat in range(count)
        ]


@pytest.mark.parametrize(("mode", "count"), [("sprint", 5), ("sprint", 0), ("party", 1)])
def test_simulate_refuses_a_number_of_seats_that_the_mode_does_not_have(mode, count):
    assert CliRunner().invoke(program, ["simulate", mode, "--players", str(count)]).exit_code == 2
