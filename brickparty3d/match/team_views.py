"""Takes out of a team's view what a rule card conceals, or what a peek forbids for now."""

from msgspec.structs import replace

from brickparty3d.protocol.views import (
    PublicView,
    TeamView,
)


def as_seen(view: PublicView, team: TeamView, seat: int | None) -> TeamView:
    """Take a concealed table out of every view but the judge's and one partner's."""
    partner = team.architect if view.effects.blinds_builder else team.builder
    may_see = seat is not None and seat in (partner, view.judge)
    return team if may_see or not view.is_concealed(team) else replace(team, table=None)


def resting(team: TeamView) -> TeamView:
    """Close a team's table, so that its builder has to wait."""
    table = team.table and replace(team.table, open=False, can_undo=False, can_redo=False)
    return replace(team, table=table)
