"""Applies one browser's numbered actions to its seat, each exactly once and in order."""

from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick
from brickparty3d.net.building_messages import Build, Notice
from brickparty3d.net.building_pages import BuildAction, SeatView, own_table
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView
from brickparty3d.text.catalogue import tr

_LOST = (Reason.BRICK_TAKEN, Reason.NOT_IN_POOL)
# The page shows these for itself, or they only follow from a refusal that it has been told of.
_UNTOLD = (Reason.HAND_EMPTY, Reason.DOUBLE_PRESS)


class BrowserHand:
    """Holds one seat's hand for one stint.

    The page has run ahead, so this makes good what it can.
    """

    def __init__(self, seat: SeatHandle[SeatView], stint: str) -> None:
        self._seat, self.stint = seat, stint
        self.done = 0
        self.notice: Notice | None = None
        self._given: dict[Brick, Brick] = {}  # Each lost brick has the one given in its place.
        # This takes up again the brick that was put back for the builder, who may not know of it.
        self.regrab: actions.Take | actions.Lift | None = None

    @property
    def holds(self) -> bool:
        table = own_table(self._seat.view)
        return bool(table and table.held)

    def take_in(self, build: Build) -> None:
        """Apply the next action. One that is repeated, early or from another stint is ignored."""
        if (build.stint, build.number) != (self.stint, self.done + 1):
            return
        self.done += 1
        grab = self.regrab
        self.regrab = grab if isinstance(build.action, actions.Ask) else None
        if not own_table(self._seat.view):
            return
        regrabs = grab and isinstance(build.action, actions.Lay | actions.Return)
        refusal = self._act(grab) if grab and regrabs else None
        if (refusal := refusal or self._act(build.action)) and refusal.code not in _UNTOLD:
            self.notice = Notice(self.done, refusal.reason)

    def let_go(self) -> None:
        """Put the held brick back for a builder who cannot, so that others may have it."""
        table = own_table(self._seat.view)
        if table and table.held and not self._seat.act(actions.PutBack()):
            self.regrab = (actions.Lift if table.lifted else actions.Take)(table.held)

    def _act(self, action: BuildAction) -> Refusal | None:
        refusal = self._seat.act(action)
        match action, refusal and refusal.code:
            case actions.Take(brick), code if code in _LOST:
                return self._take_another(brick)
            case actions.Lift(brick) | actions.Unload(brick), Reason.NOT_LAID:
                if brick in self._given:
                    return self._seat.act(replace(action, brick=self._given[brick]))
        return refusal

    def _take_another(self, lost: Brick) -> Refusal | None:
        """Give the same shape in another colour, unless the rule card counts colours."""
        view = self._seat.view
        table = own_table(view)
        spare = [brick for brick in (table.pool if table else ()) if brick.shape == lost.shape]
        if not isinstance(view, PartyView):  # Sprinters share no bricks.
            return Refusal(Reason.NOT_IN_POOL)
        if not spare or view.effects.checks_colours:
            return Refusal(Reason.BRICK_TAKEN, brick=lost)
        if refusal := self._seat.act(actions.Take(spare[0])):
            return refusal
        self._given[lost] = spare[0]
        words = tr(
            "Another team was quicker, so yours is {colour}", colour=spare[0].colour.in_words
        )
        self.notice = Notice(self.done, words)
        return None
