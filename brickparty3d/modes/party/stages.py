"""Who is at the controls now, and the stage on which they choose and build."""

from brickparty3d.match.match import Match
from brickparty3d.play.replay.race_replay import Watching
from brickparty3d.play.results.public_seat import PublicSeat
from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.teams.all_at_once import AllAtOnce
from brickparty3d.play.teams.split_view import SplitView
from brickparty3d.play.teams.teammate_view import TeammateView
from brickparty3d.protocol.views import PartyView
from brickparty3d.ui.screen import Screen


def playing_stage(services: Services, match: Match[PartyView], seating: Seating) -> Screen:
    """For the roles and the build, once every architect of `teams_up` is named."""
    view = match.referee.view(0)
    if not (teams := view.teams_up):
        return Watching(services, PublicSeat(match))
    if len(teams) > 1:
        return AllAtOnce(services, match, teams, seating)
    [team] = teams
    return (TeammateView if team.architect in view.computers else SplitView)(services, match, team)
