"""Says whom the people's teams race against, for the rivals' board."""

from brickparty3d.play.rivals.watch import Rival
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.protocol.views import Phase, PublicView, TeamView
from brickparty3d.text.catalogue import tr


def computer_teams(view: PublicView) -> list[Rival]:
    """Return the computer teams that build at the same time as the people."""
    computers = (team for team in view.teams if not view.has_people(team))
    return [team_as_rival(view, team) for team in computers if not view.in_turns]


def team_as_rival(view: PublicView, team: TeamView) -> Rival:
    return _rival(view, team)._replace(
        table=team.table, headway=team.headway, done=team.done_at is not None, gave_up=team.gave_up
    )


def team_to_beat(index: int, view: PublicView) -> list[Rival]:
    """Return a team that has had its turn, which runs again in its own time."""
    team, start = view.teams[index], view.build_started
    rival = _rival(view, team)
    if start is None or team.done_at is None:
        return [rival]
    headway = Headway(0, 1, start, start + team.done_at)
    passed = view.phase is Phase.LAST_SECONDS and view.fastest == index
    return [rival._replace(headway=headway, done=passed)]


def _rival(view: PublicView, team: TeamView) -> Rival:
    # The architect's way of playing is the team's.
    seats = sorted(team.members, key=lambda seat: seat == team.builder)
    ids = [view.setup.seats[seat].rival for seat in seats]
    cast = rival_team(ids[0]) if ids[0] == ids[1] else None
    name = tr(cast.name) if cast else tr("Rivals") if view.setup.duo else view.team_name(team)
    characters = tuple(view.setup.characters[seat] for seat in seats)
    return Rival(name, "" if view.has_people(team) else ids[0], characters, None)
