"""Makes the `Result` of a party, whether or not it is finished."""

from brickparty3d.bricks.cubes import at_origin
from brickparty3d.protocol.result import BrickResult, Result, RoundResult, TeamResult
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, Verdict
from brickparty3d.rules.party import scoring
from brickparty3d.rules.party.state import Party, ScoredRound


def result(party: Party) -> Result:
    return Result(
        mode=party.mode,
        finished=party.phase is Phase.OVER,
        seats=tuple(seat.name for seat in party.setup.seats),
        totals=scoring.totals(party),
        winners=scoring.winners(party),
        rounds=tuple(_round(scored, party.setup) for scored in party.scored),
    )


def _round(scored: ScoredRound, setup: PartySetup) -> RoundResult:
    return RoundResult(
        leader=scored.leader,
        bonus=scoring.bonus(setup, scored.rule),
        rule=scored.rule,
        support=setup.support,
        in_turns=scored.in_turns,
        sand_s=setup.sand_seconds,
        par_s=None,
        fastest=next((n for n, verdict in enumerate(scored.verdicts) if verdict.fastest), None),
        teams=tuple(map(_team, scored.verdicts)),
    )


def _team(verdict: Verdict) -> TeamResult:
    return TeamResult(
        architect=verdict.architect,
        builder=verdict.builder,
        value=verdict.card.value,
        card=at_origin(verdict.card.cubes),
        bricks=tuple(
            BrickResult(laid.brick.shape, laid.brick.colour, laid.cubes)
            for laid in verdict.structure
        ),
        done_at=verdict.done_at,
        foul=verdict.foul,
        gave_up=verdict.gave_up,
        points=verdict.points,
    )
