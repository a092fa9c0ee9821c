"""Race simulated pairs against matched rivals and print a table for docs/dev/figures.md.

    python -m tools.matched_rivals [--games 20] [--seed 1]

Every game is a real two-player game of four rounds, by a pair of whom the rivals know nothing.
The pair is a model: nobody's play was measured for it.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from statistics import NormalDist, fmean, median
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.cards.supply import Supply, load_supply
from brickparty3d.protocol.actions import Done, Lay, PickCard, Proceed, Ready, Take
from brickparty3d.protocol.rivals import RIVAL_TEAMS, RivalTeam, rival_seats
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import BUILDING, Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import start_party
from brickparty3d.referee.referee import play_out

PACES = (5, 12, 30)  # seconds a brick, on a wall with no rule card
ROUNDS = 4
FORM = 0.22  # the standard deviation of the logarithm of a round's time
SLIP = 0.12  # the chance that a brick has to be laid twice
WRONG = 0.12  # the chance of calling done with the last brick missing
LEARNING = 0.98  # each round takes this share of the time of the one before


class SolvedOnce(Supply):
    """Deals from a part of the mixed deck, as solving every hand would take most of the time."""

    def __init__(self) -> None:
        super().__init__((), Support.BRIX)

    def draw(self, value: int, count: int, rng: Random) -> list[Card]:
        return rng.sample(_pile(value), count)


@cache
def _pile(value: int) -> list[Card]:
    return load_supply("mixed").draw(value, 16, Random(value))


class Outcome(NamedTuple):
    rivals_first: bool
    behind: float  # the share of its way that the other team had gone at the first done


class Pair:
    """Models two people, who mind rule cards and solids more or less than the rivals suppose."""

    def __init__(self, brick_s: float, team: RivalTeam, seed: str) -> None:
        self._brick_s, self._chance = brick_s, Random(seed)
        self._minds_rules = self._chance.uniform(0.6, 1.4)
        self._solid_drag = self._chance.uniform(1.0, 1.4)
        first, second = rival_seats(team, Strength.MATCHED)
        setup = PartySetup((Seat("A"), first, Seat("B"), second), duo=True)
        self._clock = HandClock()
        deal = self._chance.randrange(10**9)
        self._referee = start_party(setup, SolvedOnce(), deal, self._clock)

    def play_round(self, form: float) -> Outcome:
        """Play a round, `form` standard deviations slower than usual."""
        referee = self._referee
        referee.act(0, Proceed())
        team = referee.view(0).teams[0]
        assert team.architect is not None and team.builder is not None
        pick = self._chance.randrange(len(referee.view(team.architect).hand))
        referee.act(team.architect, PickCard(pick))
        referee.act(team.architect, Ready())
        while referee.view(0).phase is Phase.ROLES:
            self._wait(0.5)
        view = referee.view(team.architect)
        assert view.card
        times = self._brick_times(view.card, view.rule, form * FORM)
        laid = len(times) - (self._chance.random() < WRONG)
        waits = [seconds * LEARNING**view.round * len(times) / laid for seconds in times[:laid]]
        for step, seconds in zip(view.card.plan, waits, strict=False):
            self._wait(seconds)
            if referee.view(0).phase in BUILDING:
                table = referee.public_view().teams[0].table
                brick = next(brick for brick in table.pool if brick.shape == step.brick)
                referee.act(team.builder, Take(brick))
                referee.act(team.builder, Lay(step.cubes))
        headway, now = referee.headway(view.teams[1].architect), referee.now
        referee.act(team.architect, Done())
        play_out(referee, self._clock)
        theirs = referee.view(0).verdicts[1]
        while referee.view(0).phase not in (Phase.RULE, Phase.OVER):
            referee.act(0, Proceed())
        if headway:
            return Outcome(False, headway.at(now))
        return Outcome(theirs.fastest, (theirs.done_at or 0) / sum(waits))

    def _brick_times(self, card: Card, rule: Rule | None, form: float) -> list[float]:
        usual = self._brick_s * math.exp(form) * (1 if card.is_wall else self._solid_drag)
        usual *= rule.card.drag**self._minds_rules if rule else 1
        chance = self._chance
        tries = [1 + (chance.random() < SLIP) for _ in card.plan]
        return [usual * n * chance.uniform(0.6, 1.4) for n in tries]

    def _wait(self, seconds: float) -> None:
        self._clock.seconds += seconds
        self._referee.advance()


def later_rounds(brick_s: float, team: RivalTeam, games: int, seed: int) -> Iterator[Outcome]:
    """Yield every round after the first of some games."""
    # Each round gets an even spread of good and bad form, so that few games tell much.
    spread = [NormalDist().inv_cdf((n + 0.5) / games) for n in range(games)]
    forms = [Random(f"{seed} {n}").sample(spread, games) for n in range(ROUNDS)]
    for game in range(games):
        pair = Pair(brick_s, team, f"{seed} {game}")
        yield from [pair.play_round(form[game]) for form in forms][1:]


def _share(outcomes: Sequence[Outcome]) -> str:
    return f"{fmean(each.rivals_first for each in outcomes):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each pace and team")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Rivals finish first | " + " | ".join(f"{pace} s" for pace in PACES) + " |")
    print("|---" * (len(PACES) + 1) + "|")
    every: list[list[Outcome]] = [[] for _ in PACES]
    for team in RIVAL_TEAMS:
        row = [list(later_rounds(pace, team, options.games, options.seed)) for pace in PACES]
        print(f"| {team.name.english} | " + " | ".join(map(_share, row)) + " |", flush=True)
        every = [before + more for before, more in zip(every, row, strict=True)]
    close = (f"{median(each.behind for each in column):.0%}" for column in every)
    print("| The slower team's way at the first done, median | " + " | ".join(close) + " |")


if __name__ == "__main__":
    main()
