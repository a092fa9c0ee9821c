"""Says what a round of teams adds to the players' progress, and under which names."""

from brickparty3d.protocol.setup import DUO_TEAMS, PartySetup
from brickparty3d.protocol.views import (
    PublicView,
)
from brickparty3d.storage.progress import Attempt


def attempt_of(view: PublicView, team: int, mode: str, now: float) -> Attempt:
    """Sum up how a team did in the round that has just been checked."""
    verdict = view.verdicts[team]
    ended = view.runs[team].seconds if view.runs else now - (view.build_started or 0)
    if any(each.after_false_alarm for each in view.verdicts):
        ended = (view.verdicts[view.fastest or 0].done_at or 0) + view.setup.sand_seconds
    seconds = ended if verdict.done_at is None else verdict.done_at
    bricks, support = len(verdict.structure), view.setup.support
    return Attempt(
        verdict.card, mode, seconds, verdict.matches, bricks=bricks, support=support,
        rule=view.rule, cut_off=verdict.done_at is None, typed=view.is_typed(view.teams[team]),
    )  # fmt: skip


def pair_of(setup: PartySetup) -> tuple[str, ...]:
    """Return the names of the two players of the two-player game."""
    return tuple(setup.seats[seat].name for seat in DUO_TEAMS[0])


def duo_contest(setup: PartySetup) -> str:
    """Name the games whose scores can be compared with this one's."""
    return f"duo {setup.rounds} {setup.seats[DUO_TEAMS[1][0]].computer}"
