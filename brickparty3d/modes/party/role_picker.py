"""Before several teams play at once, they settle who describes, who builds, and with what."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import DeviceUser, Seating
from brickparty3d.play.stage.device_picker import DevicePicker
from brickparty3d.protocol.views import Phase, PublicView
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.devices import KEYBOARD
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button

_SWAP_SIZE = 150, 30


class RolePicker(DevicePicker):
    """Adds to the device picker a button that swaps each team's roles."""

    def __init__(
        self,
        services: Services,
        view: PublicView,
        seating: Seating,
        roles: Sequence[tuple[int, int]],
        start: Callable[..., object],
    ) -> None:
        """Offer these roles, architect first. `start` is called with the seats that describe."""
        self._view = view
        teams = [self._team(*pair) for pair in roles]
        super().__init__(services, seating, teams, lambda: start(*self._architects))

    @property
    def _architects(self) -> list[int]:
        return [architect.seat for architect, _ in self._teams]

    def _team(self, architect: int, builder: int) -> tuple[DeviceUser, DeviceUser]:
        describing = self._user(architect, tr("describes"), theme.ARCHITECT)._replace(builds=False)
        if architect in self._view.computers:
            describing = describing._replace(instead=(tr("Computer"), icons.chip))
        elif architect in self._view.own_screens:
            describing = describing._replace(instead=(tr("On their own screen"), icons.phone))
        building = self._user(builder, tr("builds"), theme.BUILDER)
        if builder in self._view.computers:
            describing = describing._replace(job=tr("types"))
            building = building._replace(instead=(tr("Computer"), icons.chip))
        elif builder in self._view.browser_builders:
            building = building._replace(instead=(tr("On their own screen"), icons.phone))
        return describing, building

    def _user(self, seat: int, job: str, tint: Tint) -> DeviceUser:
        view = self._view
        return DeviceUser(seat, view.names[seat], job, tint, character=view.setup.characters[seat])

    def _draw_team(self, page: Page, column: Rect, index: int) -> None:
        super()._draw_team(page, column, index)
        architect = self._architects[index]
        view = self._view
        [team] = (team for team in view.teams if architect in team.members)
        if team.architect is None or (view.may_type(team) and view.phase is Phase.ROLES):
            id = f"swap-roles-in-team-{index + 1}"
            button(
                page, id, tr("Swap roles"), aligned(column, *_SWAP_SIZE), partial(self._swap, index)
            )

    def _swap(self, index: int) -> None:
        """Swap a team's roles. Each device stays with its role, and so changes hands."""
        architect, builder = (player.seat for player in self._teams[index])
        if architect in self._view.computers and builder not in self._view.own_screens:
            self._seating.give(builder, KEYBOARD)
        elif self._seating.has_own(builder):
            self._seating.give(architect, self._seating[builder])
        self._teams[index] = self._team(builder, architect)
