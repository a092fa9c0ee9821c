"""Awards say only what really happened."""

from functools import cache
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.structure import Laid
from brickparty3d.cards.supply import load_supply
from brickparty3d.play.results.awards import awards
from brickparty3d.play.results.builds import Build

NAMES = "Ada", "Bolt", "Ben", "Hoot"
PEOPLE = 0, 2


@cache
def some_cards():
    return load_supply("walls").draw(6, 4, Random(1))


def build(round, team, seconds=None, first=False, left_out=0):
    card = some_cards()[round]
    laid = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in card.plan)
    seats = (team, team + 2)[:: 1 if round % 2 == 0 else -1]
    points = 0 if left_out else card.value + first
    return Build(round, *seats, card, laid[: max(0, len(laid) - left_out)], seconds, first, points)


def reasons(builds, winners=PEOPLE):
    return {award.id: award.reason for award in awards(NAMES, builds, PEOPLE, winners)}


def test_the_quickest_right_build_is_named_with_its_builder_and_time():
    builds = [build(0, 0, 50), build(1, 0, 31), build(2, 0, 4, left_out=1), build(0, 1, 2)]
    assert reasons(builds)["lightning"] == f"Ada built the {builds[1].card.name} in 0:31"


def test_a_photo_finish_needs_a_narrow_lead():
    assert "photo-finish" in reasons([build(0, 0, 40, True), build(0, 1, 42)])
    assert "photo-finish" not in reasons([build(0, 0, 40, True), build(0, 1, 52)])
    assert "photo-finish" not in reasons([build(0, 0, 42), build(0, 1, 40, True)])


def test_a_comeback_needs_a_deficit_and_a_win():
    builds = [build(0, 0, left_out=1), build(0, 1, 9, True), build(1, 0, 9), build(2, 0, 9)]
    assert reasons(builds)["comeback"] == f"Ada won from {builds[1].points} points behind"
    assert "comeback" not in reasons(builds, winners=(1, 3))


@given(st.lists(st.sampled_from([0, 1, 2, 9]), min_size=8, max_size=8))
def test_every_game_has_two_or_three_awards_of_different_kinds_for_people(left_out):
    builds = [build(n // 2, n % 2, 30 + 7 * n, n % 3 == 0, out) for n, out in enumerate(left_out)]
    given = awards(NAMES, builds, PEOPLE, PEOPLE)
    assert 2 <= len(given) == len({award.id for award in given}) <= 3
    assert all(award.seat in PEOPLE and NAMES[award.seat] in award.reason for award in given)
