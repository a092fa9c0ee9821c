"""A sprint for several people."""

from collections.abc import Callable, Hashable
from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.modes.sprint.heat import Heat
from brickparty3d.modes.sprint.reveal import friends_reveal
from brickparty3d.modes.sprint.run import HandOver, Run
from brickparty3d.modes.sprint.sidebar import tint_of
from brickparty3d.play.replay.race_replay import RaceReplay, Runner
from brickparty3d.play.results.standings import final_count, seat_standings, winners_line
from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import DeviceUser, Seating
from brickparty3d.play.stage.device_picker import DevicePicker
from brickparty3d.play.stage.game_screen import GameScreen, Keys
from brickparty3d.protocol.actions import GiveUp, Proceed
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.sprint import ROUNDS, SEAT_COLOURS, SprintDeal
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.sprint import resume_sprint, start_sprint
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.events import Event, Plug
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen


class FriendsSprint(GameScreen[SprintView]):
    def __init__(
        self, services: Services, source: SprintDeal | Record, set_up: Callable[[Services], Screen]
    ) -> None:
        start = (
            partial(resume_sprint, source, services.seed())
            if isinstance(source, Record)
            else partial(start_sprint, source, services.seed())
        )
        super().__init__(services, Match(services.nav.clock, start))
        self._set_up, self._seating = set_up, Seating(services.nav.devices)
        self._seated = True
        self._raced: int | None = None  # the last round whose runs have been replayed
        if not self.view.setup.in_turns:
            self._unseat()
        elif self.view.phase is Phase.RULE:
            self.referee.act(0, Proceed())

    @property
    def view(self) -> SprintView:
        return self.referee.view(0)

    def stage_key(self) -> Hashable:
        view = self.view
        return self._seated, view.round, view.up, view.building or view.phase, self._raced

    def new_stage(self) -> Screen:
        services, view, referee = self.services, self.view, self.referee
        if view.phase is Phase.OVER:
            return final_count(services, seat_standings(view), self._anew)
        if not self._seated:
            players = [
                [DeviceUser(n, seat.name, f"{SEAT_COLOURS[n].title()} bricks", tint_of(n))]
                for n, seat in enumerate(view.setup.seats)
            ]
            return DevicePicker(services, self._seating, players, self._seat)
        if view.phase is Phase.CHECK and view.legs[-1].runs and self._raced != view.round:
            runners = [
                Runner(view.names[n], tint_of(n), each.done_at, each.gave_up, each.first)
                for n, each in enumerate(view.legs[-1].finishes)
            ]
            return RaceReplay(services, runners, view.legs[-1].runs, self._end_the_race)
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

    def pause_keys(self) -> Keys:
        turn = key_names(Control.CARD_LEFT, Control.CARD_RIGHT)
        return "Sprint", [(Control.DONE.key, "Call done, or go on"), (turn, "Turn a solid card")]

    def summary(self) -> tuple[str, str]:
        view, names = self.view, ", ".join(self.view.names)
        who = names if len(names) <= 24 else f"{len(view.names)} players"
        over = view.phase is Phase.OVER
        return who, winners_line(view) if over else f"Round {view.round + 1} of {ROUNDS}"

    def _give_up(self) -> None:
        for seat in self.view.setup.people:
            self.referee.act(seat, GiveUp())  # refused for those who are done

    def _end_the_race(self) -> None:
        self._raced = self.view.round

    def _unseat(self) -> None:
        self._seated = False
        self.referee.pause("devices")

    def _seat(self) -> None:
        self._seated = True
        self.referee.resume("devices")

    def _anew(self) -> None:
        self.services.library.games.leave()
        self.nav.show(self._set_up(self.services))
