"""The split view for a pair who play with printed cards."""

from brickparty3d.match.match import Match
from brickparty3d.play.architect.printed_card import PrintedCardPane
from brickparty3d.play.services import Services
from brickparty3d.play.teams.split_view import SplitView
from brickparty3d.protocol.views import PartyView, TeamView


class PrintedView(SplitView):
    def __init__(
        self, services: Services, match: Match[PartyView], team: TeamView, deck: str
    ) -> None:
        super().__init__(services, match, team)
        assert team.architect is not None
        self.architect = PrintedCardPane(services, match, team.architect, deck)
