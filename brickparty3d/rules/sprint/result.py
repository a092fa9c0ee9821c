"""Makes the `Result` of a sprint, whether or not it is finished."""

from brickparty3d.bricks.cubes import at_origin
from brickparty3d.protocol.result import BrickResult, Result, RoundResult, TeamResult
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.sprint_view import Leg, SprintView
from brickparty3d.protocol.views import Phase


def result(view: SprintView) -> Result:
    return Result(
        mode="sprint",
        finished=view.phase is Phase.OVER,
        seats=tuple(seat.name for seat in view.setup.seats),
        totals=view.totals,
        winners=view.winners,
        rounds=tuple(_round(leg, view.setup) for leg in view.legs),
    )


def _round(leg: Leg, setup: SprintSetup) -> RoundResult:
    return RoundResult(
        leader=None,
        bonus=leg.bonus,
        rule=None,
        support=setup.support,
        in_turns=setup.in_turns,
        sand_s=setup.sand_seconds,
        par_s=leg.par if setup.solo else None,
        fastest=next((seat for seat, finish in enumerate(leg.finishes) if finish.first), None),
        teams=tuple(_sprinter(leg, seat) for seat in range(len(leg.finishes))),
    )


def _sprinter(leg: Leg, seat: int) -> TeamResult:
    finish = leg.finishes[seat]
    return TeamResult(
        architect=seat,
        builder=seat,
        value=finish.card.value,
        card=at_origin(finish.card.cubes),
        bricks=tuple(
            BrickResult(laid.brick.shape, laid.brick.colour, laid.cubes)
            for laid in finish.structure
        ),
        done_at=finish.done_at,
        foul=False,
        gave_up=finish.gave_up,
        points=finish.points,
    )
