"""Predicts the people's time for a round from their finished rounds, for rivals to match."""

import math
from collections.abc import Collection, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from brickparty3d.bots.pace import drag
from brickparty3d.bricks.cubes import extent
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.sprint import GRADE_FACTORS
from brickparty3d.protocol.sprint_view import SprintView

REMEMBERED = 8  # Only this many of the latest times count.
_FADE = 0.72  # Each time counts this much less than the one after it.
_QUICKEST_S, _SLOWEST_S = 1.5, 90.0
QUICKEST_TEAM_S = 4.0  # Rivals who took less for a brick would seem to cheat.
_USUAL_VALUE, _USUAL_WEIGHT = 6.5, 0.4
_EARNEST = 0.6  # A wrong done on less than this share of the bricks says nothing of pace.
# The rivals aim this much later than the prediction, which puts them first two times in five.
_MARGIN = 1.05
_LUCK = 0.04
_STAGGER = 0.16  # Each further computer in a race is this share later than the one before.


class Timing(Struct, frozen=True):
    """Says how the people got on with one card."""

    # This is the time for one brick, with the rule card and the kind of card taken out.
    brick_s: Annotated[float, Meta(ge=_QUICKEST_S, le=_SLOWEST_S)]
    value: Annotated[int, Meta(ge=1, le=9)]


def timing(
    seconds: float, value: int, laid: int, *, slowed: float, right: bool, cut_off: bool
) -> Timing | None:
    """Return what one attempt says of the people's pace, if anything.

    `slowed` is how many times as long the card was expected to take as the plainest kind.
    """
    built = float(value)
    if not right and cut_off and laid:
        built = min(laid + 0.5, value - 0.5)
    elif not right and laid < value * _EARNEST:
        return None
    return Timing(min(max(seconds / built / slowed, _QUICKEST_S), _SLOWEST_S), value)


def party_timings(result: Result, people: Collection[int]) -> Iterator[Timing]:
    """Yield the times of the teams with a person, in the scored rounds."""
    for played in result.rounds:
        calls = [team.done_at for team in played.teams if team.done_at is not None]
        sand_out = min(calls, default=0) + played.sand_s
        for team in played.teams:
            typed = team.architect in people and team.builder not in people
            found = timing(
                sand_out if team.done_at is None else team.done_at,
                team.value,
                len(team.bricks),
                slowed=drag(extent(team.card)[2] == 1, played.rule, typed),
                right=team.points > 0,
                cut_off=team.done_at is None,
            )
            if found and (team.builder in people or team.architect in people):
                yield found


def sprint_timings(view: SprintView) -> Iterator[Timing]:
    """Yield the people's times in the finished rounds of a sprint."""
    for leg in view.legs:
        for finish in (leg.finishes[seat] for seat in view.setup.people):
            if found := timing(
                finish.seconds,
                finish.card.value,
                len(finish.structure),
                slowed=GRADE_FACTORS[finish.card.grade],
                right=finish.card_points > 0,
                cut_off=finish.done_at is None and not finish.gave_up,
            ):
                yield found


def brick_seconds(timings: Sequence[Timing], unknown: float) -> float:
    """Return the people's likely time for a brick, or `unknown` if they have built nothing yet."""
    if not (recent := timings[-REMEMBERED:]):
        return unknown
    # A mean of logarithms keeps one round in a muddle from making the rivals crawl.
    return math.exp(fmean([math.log(each.brick_s) for each in recent], _weights(len(recent))))


def likely_value(timings: Sequence[Timing]) -> float:
    """Guess the value of the people's card from those that they have played."""
    values = [each.value for each in timings[-REMEMBERED:]]
    return fmean([*values, _USUAL_VALUE], [*_weights(len(values)), _USUAL_WEIGHT])


def rival_seconds(predicted: float, place: int, chance: Random) -> float:
    """Return a matched rival's time. The `place` of the round's quickest computer is 0."""
    return predicted * _MARGIN * (1 + _STAGGER * place) * chance.uniform(1 - _LUCK, 1 + _LUCK)


def _weights(count: int) -> list[float]:
    return [_FADE**age for age in reversed(range(count))]
