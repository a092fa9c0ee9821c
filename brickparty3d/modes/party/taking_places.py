"""Before several teams play at once: who describes, who builds, and with which device."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.play.art.portraits import robot
from brickparty3d.play.art.rule_pictures import person
from brickparty3d.play.secrecy.methods import is_elsewhere
from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import Player, Seating
from brickparty3d.play.stage.device_picker import WhoTakesWhat
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import button


class TakingPlaces(WhoTakesWhat):
    def __init__(
        self,
        services: Services,
        view: PartyView,
        seating: Seating,
        roles: Sequence[tuple[int, int]],
        start: Callable[[list[int]], object],
    ) -> None:
        """The roles, architect first, are an offer. `start` is told who describes."""
        self.services, self._view = services, view
        teams = [self._team(*pair) for pair in roles]
        super().__init__(services, seating, teams, lambda: start([t[0].seat for t in self._teams]))

    def _team(self, architect: int, builder: int) -> tuple[Player, Player]:
        names = self._view.names
        describing = Player(architect, names[architect], "describes", theme.ARCHITECT, False)
        if architect in self._view.computers:
            describing = describing._replace(instead=("Computer", robot))
        elif is_elsewhere(self.services, architect):
            describing = describing._replace(instead=("On their own screen", person))
        return describing, Player(builder, names[builder], "builds", theme.BUILDER)

    def _draw_team(self, page: Page, column: Rect, index: int) -> None:
        super()._draw_team(page, column, index)
        architect = self._teams[index][0].seat
        if all(team.architect != architect for team in self._view.teams):
            place, name = Rect.around(column.centre, 150, 30), f"Swap roles in team {index + 1}"
            button(page, slug(name), "Swap roles", place, partial(self._swap, index))

    def _swap(self, index: int) -> None:
        """The devices stay with the jobs."""
        architect, builder = (player.seat for player in self._teams[index])
        if self._seating.has_own(builder):
            self._seating.give(architect, self._seating[builder])
        self._teams[index] = self._team(builder, architect)
