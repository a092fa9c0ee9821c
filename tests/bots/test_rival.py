from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from brickparty3d.bots import builder
from brickparty3d.bots.pace import PACES
from brickparty3d.bricks.brick import Brick, Colour, orientations
from brickparty3d.bricks.cubes import extent, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.supply import load_supply
from brickparty3d.protocol.actions import GiveUp, Lay, Lift, Proceed, Return, Take
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from tests.support.players import Party, Pile, against, seats

FIXED = Strength.EASY, Strength.NORMAL, Strength.HARD


@pytest.fixture(autouse=True)
def no_computer_loses_its_way(caplog):
    yield
    assert not caplog.get_records("call")


@pytest.fixture
def flawless(monkeypatch):
    for strength, pace in PACES.items():
        monkeypatch.setitem(PACES, strength, pace._replace(blunder=0))


def duo(strength=Strength.NORMAL, rule=None, **options):
    return Party(against(strength), rule, duo=True, **options).to_build()


@cache
def rounds(strength, rule=None):
    """The rival's verdict and moves in 40 first rounds, with the pool to itself."""
    played = [duo(strength, rule, seed=seed).play_out() for seed in range(40)]
    return [(party.view(0).verdicts[1], party.referee.record().actions) for party in played]


def seconds_a_brick(strength, rule=None):
    return mean(verdict.done_at / verdict.card.value for verdict, _ in rounds(strength, rule))


def hoard(party, bricks):
    """The people lay each brick flat, in a place of its own."""
    for number, brick in enumerate(bricks):
        flat = next(c for c in orientations(brick.shape) if extent(c)[1] == 1 and extent(c)[2] <= 2)
        party.do(2, Take(brick), Lay(shifted(flat, (number % 3 * 4, 0, number // 3 * 2))))


def test_the_three_strengths_build_at_a_human_pace():
    easy, normal, hard = map(seconds_a_brick, FIXED)
    assert 22 < easy < 32
    assert 14 < normal < 20
    assert 8 < hard < 12


def test_it_takes_and_lays_brick_by_brick_and_never_evenly():
    for _, log in rounds(Strength.HARD):
        times = [entry.at for entry in log if isinstance(entry.action, Take | Lay)]
        gaps = [round(later - earlier, 3) for earlier, later in pairwise(times)]
        assert min(gaps) > 0.3 and mean(gaps) > 2
        assert len(set(gaps)) > 5


def test_every_rule_card_slows_it():
    assert all(rule.card.drag > 1 for rule in Rule)
    assert seconds_a_brick(Strength.HARD, Rule.EYES_CLOSED) > 1.5 * seconds_a_brick(Strength.HARD)


def test_a_slow_rival_spends_its_time_on_more_tries_and_still_gets_there():
    easy, hard = (
        mean(sum(isinstance(e.action, Lift | Return) for e in log) for _, log in rounds(strength))
        for strength in (Strength.EASY, Strength.HARD)
    )
    assert easy > 2 * hard > 0
    assert mean(verdict.matches for verdict, _ in rounds(Strength.EASY)) > 0.5


def test_it_sometimes_calls_done_on_a_wrong_structure_and_the_easy_one_most():
    easy, hard = (
        sum(not verdict.matches and verdict.fastest for verdict, _ in rounds(strength))
        for strength in (Strength.EASY, Strength.HARD)
    )
    assert hard < easy < 20


def test_a_stronger_rival_plays_higher_cards():
    easy, normal, hard = (mean(v.card.value for v, _ in rounds(each)) for each in FIXED)
    assert easy < normal < hard


@pytest.mark.parametrize("rule", [Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS, None])
def test_it_keeps_the_colour_rules_and_never_hoards_a_colour(rule):
    for verdict, _ in rounds(Strength.HARD, rule):
        counts = Counter(laid.brick.colour for laid in verdict.structure).values()
        assert verdict.colours_kept
        assert max(counts) - min(counts) <= 1 and len(counts) >= 3


def test_it_is_ready_within_two_seconds_but_leaves_moving_on_to_the_people():
    party = Party(against(Strength.EASY), duo=True).wait(1000)
    assert party.phase is Phase.RULE
    assert party.to_roles().wait(2).team(1).ready
    assert party.wait(10_000).phase is Phase.CHECK
    assert party.do(0, Proceed()).wait(1000).phase is Phase.SCORE


@pytest.mark.usefixtures("flawless")
@pytest.mark.parametrize("rule", Rule)
def test_it_builds_its_card_under_every_rule_card_even_with_the_seams_off(rule):
    assert duo(rule=rule, seams=False).play_out().points()[1] > 5


@pytest.mark.usefixtures("flawless")
def test_it_builds_an_arch_when_the_deck_has_studs():
    legs = [(x, y, 0) for x in (0, 5) for y in range(5)]
    cubes = tuple(sorted([*legs, *((x, y, 0) for x in range(6) for y in (5, 6))]))
    arch = solved_card("Arch", cubes, Support.STUDS)

    class Arches(Pile):
        support = Support.STUDS

        def draw(self, value, count, rng):
            return [arch] * count

    assert duo(supply=Arches()).play_out().view(0).verdicts[1].matches


@pytest.mark.usefixtures("flawless")
@pytest.mark.parametrize("value", [5, 6, 7, 8])
def test_it_builds_every_figure(value):
    class OneFigure(Pile):
        support = Support.STUDS

        def draw(self, value, count, rng):
            return [figure] * count

    for figure in load_supply("figures").draw(value, 21, Random(1)):
        assert duo(supply=OneFigure()).play_out().view(0).verdicts[1].matches, figure.name


@pytest.mark.usefixtures("flawless")
@pytest.mark.parametrize("seed", range(5))
def test_it_takes_bricks_back_when_the_colour_it_counted_on_is_gone(seed):
    party = duo(rule=Rule.NOT_ALL_COLOURS, any_bricks=True, seed=seed)
    while len(party.team(1).table.structure) < 4:
        party.wait(1)
    used = {laid.brick.colour for laid in party.team(1).table.structure}
    hoard(party, [Brick(party.card(1).plan[-1].brick, colour) for colour in sorted(used)])
    assert party.play_out().points()[1] > 5
    assert Return() in [entry.action for entry in party.referee.record().actions]


@pytest.mark.usefixtures("flawless")
def test_it_finds_another_way_when_all_four_bricks_of_a_shape_are_gone():
    party = duo(Strength.EASY, any_bricks=True, seed=3)
    gone = party.card(1).plan[-1].brick
    hoard(party, [Brick(gone, colour) for colour in Colour])
    verdict = party.play_out().view(0).verdicts[1]
    assert verdict.matches
    assert gone not in {laid.brick.shape for laid in verdict.structure}


@pytest.mark.usefixtures("flawless")
@pytest.mark.parametrize("returned", [True, False])
def test_with_no_way_left_it_waits_for_the_bricks_and_at_last_gives_up(returned):
    party = duo(Strength.HARD, any_bricks=True)
    assert len(party.card(1).cubes) > 17
    biggest = sorted(party.card(1).plan, key=lambda step: -len(step.cubes))[:3]
    hoard(party, [Brick(step.brick, colour) for step in biggest for colour in Colour])
    if returned:
        party.wait(25).do(0, GiveUp())
    party.play_out()
    assert (party.team(1).gave_up, party.team(1).done_at is None) == (not returned, not returned)


def test_a_rival_whose_moves_are_all_refused_gives_up(monkeypatch):
    monkeypatch.setattr(builder.Builder, "_lay", lambda *_: Lay(()))
    assert duo().do(0, GiveUp()).play_out().phase is Phase.CHECK


def test_a_rival_that_crashes_gives_up_and_says_so_in_the_log(monkeypatch, caplog):
    monkeypatch.setattr(builder, "fair_choices", lambda *_: 1 / 0)
    assert duo().play_out().team(1).gave_up
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("count", range(2, 10))
def test_computers_alone_finish_a_party_of_any_size(count):
    strength = Random(count).choice(list(Strength))
    party = Party(seats(count, strength), rules=tuple(Rule), seed=count).play_out()
    result = party.referee.result()
    assert (result.finished, len(result.rounds)) == (True, count)
    assert sum(result.totals) > 0
    assert replay(party.referee.record()).result() == result
