"""The split view for a pair who play with printed cards."""

from brickparty3d.match.match import Match
from brickparty3d.play.architect.printed_card import PrintedCardPane
from brickparty3d.play.shell import Shell
from brickparty3d.play.teams.split_view import SplitView
from brickparty3d.protocol.views import PartyView, TeamView


class PrintedView(SplitView):
    def __init__(self, shell: Shell, match: Match[PartyView], team: TeamView, deck: str) -> None:
        super().__init__(shell, match, team)
        assert team.architect is not None
        self.architect = PrintedCardPane(shell, match, team.architect, deck)
