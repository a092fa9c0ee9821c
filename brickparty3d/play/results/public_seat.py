"""The public seat of a match that does not hand one out itself."""

from brickparty3d.match.match import Match
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.views import AT_WORK, PartyView, PublicView


class PublicSeat:
    def __init__(self, match: Match[PartyView]) -> None:
        self._match, self._referee = match, match.referee

    @property
    def view(self) -> PublicView:
        view: PublicView = self._referee.public_view()
        return view

    @property
    def now(self) -> float:
        return self._referee.now

    @property
    def paused(self) -> bool:
        return self._referee.paused

    def act(self, action: Action | Request) -> Refusal | None:
        if not isinstance(action, Request):
            return self._referee.act(0, action)
        self._match.skip_while(lambda: self.view.phase in AT_WORK)
        return None
