"""Chooses which stage of a sprint is shown when."""

import math
from collections.abc import Callable, Hashable, Mapping
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.match.recent_form import sprint_form
from brickparty3d.match.sprint import SprintMatch, timed_as
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.replay.arena import Arena
from brickparty3d.play.replay.race_replay import RaceReplay, Runner
from brickparty3d.play.results.entry import RevealEntry
from brickparty3d.play.results.finale import seats_finale
from brickparty3d.play.results.podium import Standing, seat_standings
from brickparty3d.play.secrecy.card_display import PHONES_NOTE, CardDisplay
from brickparty3d.play.secrecy.methods import open_display
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.arena import sprint_arena
from brickparty3d.play.sprinting.friends import FriendsSurround, FriendStation, HandOver, tint_of
from brickparty3d.play.sprinting.history import SprintHistory
from brickparty3d.play.sprinting.lineup import SPRINTERS
from brickparty3d.play.sprinting.question import WipeQuestion, has_progress
from brickparty3d.play.sprinting.results import SprintResults
from brickparty3d.play.sprinting.reveal import SoloReveal, friends_reveal, sprint_entries
from brickparty3d.play.sprinting.solo import SoloSurround
from brickparty3d.play.sprinting.surround import SprintStation
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.stage.computers_finish import Side, sprinter_sides
from brickparty3d.play.stage.device_assignment import DeviceUser, Seating
from brickparty3d.play.stage.device_picker import DevicePicker
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.play.stage.race_music import race_music
from brickparty3d.protocol.actions import GiveUp, TakeSeat
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.requests import ChangeDevices, UseOwnScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.sprint import SEAT_COLOURS, SprintDeal
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import AT_WORK, Phase, Wait
from brickparty3d.referee.sprint import deal_sprint
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, KeyHint, control_of
from brickparty3d.ui.events import Event, Plug
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice


class SprintScreen(GameScreen[SprintView]):
    """One person races the clock or computers from seat 0. Friends race at once or in turns."""

    builds_solids = builds_walls = False  # Each browser has the card, and goes by that.

    def __init__(
        self,
        services: Services,
        source: SprintDeal | Record | SprintMatch,
        notes: Mapping[str, str] = {},
        *,
        set_up: Callable[[Services], Screen],
    ) -> None:
        """Start a deal, continue a record or show a match. `set_up` is where New sprint leads."""
        if isinstance(source, SprintDeal):
            setup = source.options
            notes = {**notes, **sprint_form(services.library, setup.seats, timed_as(setup))}
        if isinstance(source, SprintMatch):
            match = source
        else:
            match = SprintMatch(services.nav.clock, source, services.seed(), notes)
        super().__init__(services, match)
        self._deal, self._set_up = match.deal, set_up
        self._seating = Seating(self.nav.devices)
        self.seats = {number: match.seat(number) for number in self.view.setup.people}
        self.display = CardDisplay(services)
        self._times_asked = False  # After a race against computers, the podium comes first.
        self._alone = len(self.view.setup.people) <= 1
        self._history = (
            SprintHistory(services.library, match.deal, match.notes) if self._alone else None
        )

    @property
    def needs_focus(self) -> bool:
        return bool(self._builders_here)

    @property
    def _builders_here(self) -> list[int]:
        view = self.view
        seats = view.setup.people if view.up is None else [view.up]
        return [seat for seat in seats if seat not in view.browser_builders]

    def update(self, moment: Moment) -> None:
        self.display.follow(self)
        moment.wake_in(self.display.due_in)
        if self.nav.screen is self:
            super().update(moment)

    def draw(self, page: Page) -> None:
        super().draw(page)
        self.display.draw_over(page)

    def carry_on(self, game: SavedGame) -> None:
        if self.notes.get(PHONES_NOTE):
            self._use_phones()
        super().carry_on(game)

    def choose_secrecy(self) -> None:
        """A sprint has no secret, so the way without phones is that all build in this window."""
        self.display.close()
        self.display = CardDisplay(self.services)
        for seat in self.seats.values():
            seat.act(UseOwnScreen(False))
        self.keep_note(PHONES_NOTE, "")
        self.resume()

    def take_seat(self, seat: int, action: TakeSeat) -> bool:
        """Refuse: among friends no computer has a seat to give up."""
        return False

    def entries(self) -> list[RevealEntry]:
        return sprint_entries(self.view)

    def standings(self) -> list[Standing]:
        return seat_standings(self.view)

    def stage_key(self) -> Hashable:
        view = self.view
        part = view.waits_for, view.round, view.up, view.building or view.phase
        places = view.browser_builders if view.phase in (Phase.RULE, *AT_WORK) else ()
        return part, places, self._times_asked

    def new_stage(self) -> Screen:
        holder = CardHolder(self.nav.now, self.view.setup.shows_seams)
        if self._history:
            return self._solo_stage(holder, self._history)
        return self._friends_stage(holder)

    def false_alarm_sides(self) -> list[Side]:
        return sprinter_sides(self.view)

    def handle(self, event: Event) -> bool:
        if self._alone and control_of(event) is Control.RESTART:
            self._restart()
            return True
        # Between rounds nothing pauses, but the next must not start without someone's gamepad.
        lost = isinstance(event, Plug) and not event.connected and event.device
        if lost and self.is_menu and self._seating.seat_of(lost) is not None:
            self.public.act(ChangeDevices())
        return super().handle(event)

    def pause_choices(self) -> list[Choice]:
        view, choices = self.view, []
        if self._alone:
            if view.tables[0].open:
                choices.append(Choice("give-up", tr("Give up this card"), self._give_up))
            choices.append(Choice("restart", tr("Restart"), self._restart))
        elif not view.setup.in_turns:
            change = partial(self.public.act, ChangeDevices())
            choices.append(Choice("change-devices", tr("Change devices"), change))
            if view.building:
                choices.append(Choice("give-up", tr("Give up: all still building"), self._give_up))
        if not self._alone:
            choices += self.display.pause_choices() or [
                Choice("phones", tr("Phones"), self._use_phones)
            ]
        return [*choices, Choice("new-sprint", tr("New sprint"), self._new_sprint)]

    def cast(self) -> list[str]:
        setup = self.view.setup
        return [setup.characters[seat] for seat in setup.people]

    def music(self) -> Music:
        view = self.view
        if self._alone and view.phase is Phase.CHECK:
            return Music.RACE  # the next card is seconds away
        return race_music(view.phase, view.sand, self.public.now)

    def legend(self) -> list[KeyGroup]:
        if self._alone:
            solo = self.view.setup.solo
            done = Phrase("Next card") if solo else Phrase("Call done, or next card")
            keys = [KeyHint((Control.DONE,), done), KeyHint((Control.RESTART,), Phrase("Restart"))]
        else:
            keys = [KeyHint((Control.DONE,), Phrase("Call done, or go on"))]
        turn = KeyHint((Control.CARD_LEFT, Control.CARD_RIGHT), Phrase("Turn a solid card"))
        return [KeyGroup(tr("Sprint"), [*keys, turn]), *builder_keys()]

    def _solo_stage(self, holder: CardHolder, history: SprintHistory) -> Screen:
        services, view, seat = self.services, self.view, self.match.seat(0)
        if view.phase is Phase.OVER and not (view.setup.solo or self._times_asked):
            times = Choice("your-times", tr("Your times"), self._show_times)
            return seats_finale(services, view, self._new_sprint, times)
        if view.phase is Phase.OVER:
            return SprintResults(services, view, history, self._restart, self._new_sprint)
        if view.phase is Phase.CHECK:
            solution = CardHolder(-math.inf, seams=True)  # it is on show already, so is not dealt
            surround = SoloSurround(services, seat, solution, history, self._restart)
            return SoloReveal(services, view, surround, history.bests[view.round], self.proceed)
        surround = SoloSurround(services, seat, holder, history, self._restart)
        station = SprintStation(services, seat, holder)
        holder.camera = station.builder.controller.camera
        return BuildStage(services, [station], surround)

    def _friends_stage(self, holder: CardHolder) -> Screen:
        services, view = self.services, self.view
        match view.waits_for, view.phase:
            case _, Phase.OVER:
                again = self._play_again if self.display.is_remote else self._new_sprint
                return seats_finale(services, view, again)
            case Wait.DEVICES, _:
                users = [[self._device_user(seat)] for seat in range(len(view.names))]
                return DevicePicker(services, self._seating, users, self.go_on)
            case Wait.RACE, _:
                runners = [
                    Runner(view.names[n], tint_of(n), each.done_at, each.gave_up, each.first)
                    for n, each in enumerate(view.legs[-1].finishes)
                ]
                return RaceReplay(services, runners, view.legs[-1].runs, self.go_on)
            case _, Phase.CHECK:
                return friends_reveal(services, view, self.proceed)
        surround = FriendsSurround(self.public, holder)
        if view.up is not None and not view.building:
            return HandOver(services, self.match.seat(view.up), surround)
        if not self._builders_here:
            return Arena(services, self.public, lambda: sprint_arena(self.view, self.display))
        stations = [FriendStation(services, self.seats[n], holder) for n in self._builders_here]
        if len(stations) == 1:
            holder.camera = stations[0].builder.controller.camera
        return BuildStage(services, stations, surround, self._seating)

    def _device_user(self, seat: int) -> DeviceUser:
        view, bricks = self.view, tr(SPRINTERS[SEAT_COLOURS[seat]].bricks)
        user = DeviceUser(seat, view.names[seat], bricks, tint_of(seat))
        instead = (
            (tr("On their own screen"), icons.phone) if seat in view.browser_builders else None
        )
        return user._replace(instead=instead, character=view.setup.characters[seat])

    def _use_phones(self) -> None:
        self.display = open_display(self.services, Secrecy.PHONE, self.notes)
        self.display.adopt(self)

    def _play_again(self) -> None:
        """Deal again for the same people, whose phones keep their seats."""
        services = self.services
        try:
            deal = deal_sprint(
                self.view.setup, services.deck or services.settings.deck, services.seed()
            )
        except PlainError as error:
            self.nav.warn(str(error))
            return
        game = SprintScreen(services, deal, set_up=self._set_up)
        game.display = self.display
        self.nav.show(game)

    def _show_times(self) -> None:
        self._times_asked = True

    def _give_up(self) -> None:
        for seat in self.view.setup.people:
            self.match.seat(seat).act(GiveUp())  # refused for those who are done

    def _restart(self) -> None:
        self._leave_for(self._same_cards, tr("Start these cards again?"), tr("Restart"))

    def _same_cards(self) -> Screen:
        return SprintScreen(self.services, self._deal, set_up=self._set_up)

    def _new_sprint(self) -> None:
        set_up = partial(self._set_up, self.services)
        self._leave_for(set_up, tr("Leave for a new sprint?"), tr("New sprint"))

    def _leave_for(self, screen: Callable[[], Screen], question: str, answer: str) -> None:
        """Leave this run for another screen, after asking if there is something to lose."""

        def leave() -> None:
            self.nav.leave_game()
            self.nav.show(screen())

        # The view is taken first, since stepping aside puts a held brick back.
        if has_progress(view := self.view):
            wipe = Choice("confirm", answer, leave)
            self.step_aside(partial(WipeQuestion, self.services, view, question, wipe))
        else:
            leave()
