"""Decides what a party waits for while people get ready, with its clocks stopped."""

from collections.abc import MutableMapping

from brickparty3d.protocol.setup import FEWEST_SEATS
from brickparty3d.protocol.views import (
    AT_WORK,
    Phase,
    PublicView,
    Wait,
)

_HAND_OVER = "hand-over"  # This is a note of a saved game.


class Waits:
    """Remembers which waits of a round are over."""

    def __init__(self, notes: MutableMapping[str, str], view: PublicView) -> None:
        self._notes = notes
        # The round in which each wait last ended. Devices are not saved, so those are asked again.
        self._ended: dict[Wait, int] = {}
        if view.phase not in (Phase.RULE, Phase.TEAMS):
            self._ended[Wait.TEAMS] = view.round

    def due(self, view: PublicView) -> Wait | None:
        """Return what the game must wait for before its clocks run, if anything."""
        due = []
        if view.phase is Phase.ROLES and len(view.names) > FEWEST_SEATS:
            due.append(Wait.TEAMS)
        if view.phase in AT_WORK and len(view.teams_up) > 1 and not view.false_alarm:
            due.append(Wait.DEVICES)
        if view.phase is Phase.CHECK and len(view.runs) > 1:
            due.append(Wait.RACE)
        if wait := next((each for each in due if self._ended.get(each) != view.round), None):
            return wait
        # One who plays alone hands nothing over, and has seen the rule card at the table.
        alone = len(view.setup.people) == 1 and len(view.computers) > 1
        one_team = view.phase is Phase.ROLES and len(view.teams_up) == 1 and not alone
        return Wait.HAND_OVER if one_team and self._notes.get(_HAND_OVER) != _turn(view) else None

    def end(self, wait: Wait, view: PublicView) -> bool:
        """End a wait unless it still lacks an architect, and say whether it has ended."""
        needs_roles = wait in (Wait.HAND_OVER, Wait.DEVICES)
        if needs_roles and any(team.architect is None for team in view.teams_up):
            return False
        if wait is Wait.HAND_OVER:
            self._notes[_HAND_OVER] = _turn(view)
        else:
            self._ended[wait] = view.round
        return True

    def ask_for_devices_again(self) -> None:
        self._ended.pop(Wait.DEVICES, None)


def _turn(view: PublicView) -> str:
    """Name the round and the teams that are up, for the note of a finished hand-over."""
    return f"{view.round} {[team.members for team in view.teams_up]}"
