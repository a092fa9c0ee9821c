"""A sprint for several people."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from brickparty3d.match.sprint import SprintMatch
from brickparty3d.modes.sprint.heat import Heat
from brickparty3d.modes.sprint.reveal import friends_reveal
from brickparty3d.modes.sprint.run import HandOver, Run
from brickparty3d.modes.sprint.sidebar import tint_of
from brickparty3d.play.replay.race_replay import RaceReplay, Runner
from brickparty3d.play.results.standings import final_count, seat_standings
from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import DeviceUser, Seating
from brickparty3d.play.stage.device_picker import DevicePicker
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.actions import GiveUp, Proceed
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.requests import ChangeDevices
from brickparty3d.protocol.sprint import SEAT_COLOURS, SprintDeal
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase, Wait
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.events import Event, Plug
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen


class FriendsSprint(GameScreen[SprintView]):
    def __init__(
        self, services: Services, source: SprintDeal | Record, set_up: Callable[[Services], Screen]
    ) -> None:
        super().__init__(services, SprintMatch(services.nav.clock, source, services.seed()))
        self._set_up, self._seating = set_up, Seating(services.nav.devices)

    def _unseat(self) -> None:
        self.public.act(ChangeDevices())

    def stage_key(self) -> Hashable:
        view = self.view
        return view.waits_for, view.round, view.up, view.building or view.phase

    def new_stage(self) -> Screen:
        services, view, referee = self.services, self.view, self.referee
        if view.phase is Phase.OVER:
            return final_count(services, seat_standings(view), self._anew)
        if view.waits_for is Wait.DEVICES:
            players = [
                [DeviceUser(n, seat.name, f"{SEAT_COLOURS[n].title()} bricks", tint_of(n))]
                for n, seat in enumerate(view.setup.seats)
            ]
            return DevicePicker(services, self._seating, players, self.go_on)
        if view.waits_for is Wait.RACE:
            runners = [
                Runner(view.names[n], tint_of(n), each.done_at, each.gave_up, each.first)
                for n, each in enumerate(view.legs[-1].finishes)
            ]
            return RaceReplay(services, runners, view.legs[-1].runs, self.go_on)
        if view.phase is Phase.CHECK:
            return friends_reveal(services, view, partial(referee.act, 0, Proceed()))
        if view.up is None:
            return Heat(services, referee, self._seating)
        return (Run if view.building else HandOver)(services, referee, view.up)

    def handle(self, event: Event) -> bool:
        # Between rounds nothing pauses, but the next must not start without someone's gamepad.
        lost = isinstance(event, Plug) and not event.connected and event.device
        if lost and self.is_menu and self._seating.seat_of(lost) is not None:
            self._unseat()
        return super().handle(event)

    def pause_choices(self) -> dict[str, Act]:
        view = self.view
        choices: dict[str, Act] = {} if view.setup.in_turns else {"Change devices": self._unseat}
        if view.building and not view.setup.in_turns:
            choices["Give up: all still building"] = self._give_up
        return choices | {"New sprint": self._anew}

    def pause_keys(self) -> Any:
        turn = key_names(Control.CARD_LEFT, Control.CARD_RIGHT)
        return "Sprint", [(Control.DONE.key, "Call done, or go on"), (turn, "Turn a solid card")]

    def _give_up(self) -> None:
        for seat in self.view.setup.people:
            self.referee.act(seat, GiveUp())  # refused for those who are done

    def _anew(self) -> None:
        self.services.library.games.leave()
        self.nav.show(self._set_up(self.services))
