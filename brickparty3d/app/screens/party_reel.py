"""A moment of a party or a two-player game: every team's table."""

from brickparty3d.app.page import Page
from brickparty3d.app.screens.reel import Reel
from brickparty3d.app.widgets.small_table import small_table
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Rect


class PartyReel(Reel[PartyView]):
    def marks(self) -> list[int]:
        return self.changes(lambda view: min(view.round, view.rounds - 1))

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        for team, cell in zip(view.teams, rect.columns(len(view.teams) or 1, 16), strict=False):
            small_table(page, cell, " & ".join(view.names[n] for n in team.members), team.table)
