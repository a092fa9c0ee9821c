"""Runs one game from the phones: makes every page, and carries out what is pressed on them."""

from collections.abc import Hashable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from brickparty3d.net.friend_pages import friend_page, is_far_away
from brickparty3d.net.page_parts import Naming, Person, PhoneButton, SeatPage
from brickparty3d.net.phone_pages import Halt, seat_page
from brickparty3d.net.roster import Guest
from brickparty3d.net.server import PhoneServer
from brickparty3d.net.sideline_pages import watcher_page, with_podium, with_results
from brickparty3d.net.sprint_pages import sprint_watcher_page, sprinter_page, with_finishes
from brickparty3d.play.secrecy.card_display import SecretGame
from brickparty3d.play.secrecy.roll_call import GameView, RollCall
from brickparty3d.protocol.actions import TakeSeat
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui.page import Act, Page

_SHOW_IS_OVER = {"next-round", "final-count", "next-card", "results", "play-again"}
PAUSE = "pause"


class RemoteControl:
    """A phone can press only what its own page offers at that moment."""

    def __init__(self, game: SecretGame, server: PhoneServer, to_lobby: Act | None) -> None:
        self._game, self._server, self._to_lobby = game, server, to_lobby
        self._roll_call = RollCall()
        self._spots: dict[str, Act] = {}  # These are the big screen's buttons.
        self._halt: Halt | None = None
        self._booked: dict[int, int] = {}  # Each of these guests waits for a computer's seat.
        self._acts: dict[tuple[int, str], Act] = {}
        self._made: tuple[GameView, Hashable, dict[int, SeatPage]] | None = None

    @property
    def awaited(self) -> str:
        return self._roll_call.awaited(self._game.public.view.names)

    def see(self, page: Page, is_menu: bool, halt: Halt | None) -> None:
        """Note what the big screen offers."""
        self._spots = {s.id: s.act for s in page.spots if is_menu or s.id == "skip-wait"}
        if "play-again" in self._spots and self._to_lobby:
            self._spots["new-players"] = self._to_lobby
        ids = self._spots.keys() if halt in (None, Halt.CLOCKS) else ()
        view, online = self._game.public.view, self._server.online
        if (left := self._roll_call.ask(view, ids, online, page.now)) is not None:
            page.wake_in(left)

    def press_one(self, presses: Iterable[tuple[int, str]]) -> bool:
        """Carry out the first press that is on offer, and return whether there was one.

        The next may mean something else after it, and so waits for another frame.
        """
        if act := next(filter(None, map(self._acts.get, presses)), None):
            act()
        return bool(act)

    def move_on(self) -> bool:
        """Seat the latecomers or press the button that is agreed on. Return whether it did."""
        view = self._game.public.view
        if self._booked and view.phase is Phase.RULE and self._halt is None:
            for guest in self._server.roster.guests:
                seat = self._booked.get(guest.number)
                action = TakeSeat(guest.name, guest.character)
                if seat is not None and self._game.take_seat(seat, action):
                    self._server.roster.sit_down(guest.number, seat)
            self._booked = {}
            return True
        if id := self._roll_call.decide():
            self._spots[id]()
        return bool(id)

    def pages(self, halt: Halt | None) -> Mapping[int, SeatPage]:
        """Return every phone's page. Most frames change nothing, and make none."""
        view, roster = self._game.public.view, self._server.roster
        guests = roster.guests
        self._halt = halt
        self._booked = {
            g.number: self._booked[g.number] for g in guests if g.number in self._booked
        }
        way_back = self._way_back
        key = (
            halt,
            self._roll_call.state,
            guests,
            roster.places,
            way_back,
            tuple(self._booked.items()),
            tuple(map(roster.language_of, (*self._game.seats, *(g.number for g in guests)))),
        )
        if not self._made or self._made[0] is not view or self._made[1] != key:
            self._acts, pages = {}, {}
            for seat in self._game.seats:
                with self._server.speaking_to(seat):
                    pages[seat] = self._seat_page(seat)
            for guest in guests:
                with self._server.speaking_to(guest.number):
                    pages[guest.number] = self._guest_page(guest)
            self._made = view, key, pages
        return self._made[2]

    @property
    def _way_back(self) -> str:
        """Return the id of the button that ends a halt, unless another screen is in its way."""
        if self._halt is Halt.LOBBY:
            return "play" * ("play" in self._spots)
        return "go-on" * (self._halt is Halt.PAUSE and "go-on" in self._spots)

    def _offer(self, number: int, button: PhoneButton, act: Act) -> PhoneButton:
        self._acts[number, button.id] = act
        return button

    def _seat_page(self, seat: int) -> SeatPage:
        view = self._game.seats[seat].view
        if isinstance(view, SprintView):
            page = sprinter_page(view, self._halt)
        else:
            page = seat_page(view, self._halt)
        if self._halt in (Halt.PAUSE, Halt.LOBBY):
            return self._halted_page(seat, page)
        self._acts[seat, PAUSE] = self._game.pause
        page = self._with_outcome(page, view, seat)
        if isinstance(view, PartyView) and is_far_away(view):
            page = friend_page(page, view)
        buttons = self._roll_call.buttons(seat)
        if page.choices and isinstance(view, PartyView) and _has_no_role(view):
            buttons = ()  # The roles come first.
        for button in buttons:
            self._offer(seat, button, partial(self._roll_call.vote, seat, button.id))
        awaited = self._roll_call.awaited(view.names, seat)
        return replace(page, choices=page.choices + buttons, awaited=awaited, can_pause=True)

    def _halted_page(self, seat: int, page: SeatPage) -> SeatPage:
        if not (id := self._way_back):
            return replace(page, awaited=tr("Waiting for whoever is at the big screen"))
        label = tr("Go on") if id == "go-on" else tr("Start playing")
        button = self._offer(seat, PhoneButton(id, label, look="primary"), partial(self._click, id))
        if self._halt is Halt.PAUSE:
            return replace(page, choices=(button,))
        cast = self._game.public.view.setup.characters
        people = tuple(
            Person(place.name, (cast[place.seat],), "" if place.taken else tr("No phone yet"))
            for place in self._server.roster.places
        )
        return replace(page, choices=(button,), people=people, layout="stage", warm_up=True)

    def _click(self, id: str) -> None:
        self._spots[id]()

    def _with_outcome(self, page: SeatPage, view: GameView, seat: int | None = None) -> SeatPage:
        """Add the results, but not before the big screen has shown them to those who see it."""
        if _SHOW_IS_OVER.isdisjoint(self._roll_call.offered) and not is_far_away(view):
            return page
        if view.phase is Phase.OVER:
            return with_podium(page, view, self._podium(), seat)
        if not (view.legs if isinstance(view, SprintView) else view.verdicts):
            return page
        teams = [
            Person(
                each.who, tuple(each.characters), each.verdict, "cheer" if each.happy else "groan"
            )
            for each in self._game.entries()
        ]
        if isinstance(view, SprintView):
            return with_finishes(page, view, teams, seat)
        return with_results(page, view, teams)

    def _podium(self) -> list[Person]:
        ranked = sorted(self._game.standings(), key=lambda each: -each.points)
        points = [each.points for each in ranked]
        return [
            Person(
                each.name,
                tuple(each.characters),
                trn("{n} point", "{n} points", each.points),
                "cheer" if each.points == points[0] else "idle",
                place=points.index(each.points) + 1,
            )
            for each in ranked
        ]

    def _guest_page(self, guest: Guest) -> SeatPage:
        view, number, roster = self._game.public.view, guest.number, self._server.roster
        paused = self._halt in (Halt.PAUSE, Halt.LOBBY)
        if isinstance(view, SprintView):
            page = sprint_watcher_page(view, guest, paused)
        else:
            page = watcher_page(view, guest, paused)
        label = tr("Change") if guest.name else tr("Join in")
        page = replace(
            self._with_outcome(page, view),
            naming=Naming(label, roster.taken_characters(number)),
            awaited=self.awaited,
        )
        if self._halt is Halt.LOBBY:
            return replace(page, choices=self._free_seats(number))
        if not guest.name:
            return page
        if (seat := self._booked.get(number)) is not None:
            words = tr("You take {name}'s seat when this round is over", name=view.names[seat])
            cancel = PhoneButton("only-watch", tr("Only watch"), look="quiet")
            return replace(
                page,
                awaited=words,
                choices=(self._offer(number, cancel, partial(self._cancel, number)),),
            )
        seats = self._computers_seats(number)
        words = page.awaited if seats else tr("No seat is free, so you play in the next game")
        return replace(page, awaited=words, choices=seats)

    def _free_seats(self, guest: int) -> tuple[PhoneButton, ...]:
        roster = self._server.roster
        return tuple(
            self._offer(
                guest,
                PhoneButton(f"seat-{place.seat}", tr("I am {name}", name=place.name)),
                partial(roster.sit_down, guest, place.seat),
            )
            for place in roster.places
            if not place.taken
        )

    def _computers_seats(self, guest: int) -> tuple[PhoneButton, ...]:
        view = self._game.public.view
        if isinstance(view, SprintView):
            return ()
        free = [seat for seat in view.computers if seat not in self._booked.values()]
        if view.setup.duo or (view.round + 1 == view.rounds and view.phase is not Phase.RULE):
            free = []
        buttons = []
        for seat in free[:2]:  # More would leave no room for the tables.
            label = tr("Take {name}'s seat", name=view.names[seat])
            button = PhoneButton(f"take-seat-{seat}", label, character=view.setup.characters[seat])
            buttons.append(self._offer(guest, button, partial(self._book, guest, seat)))
        return tuple(buttons)

    def _book(self, guest: int, seat: int) -> None:
        self._booked[guest] = seat

    def _cancel(self, guest: int) -> None:
        del self._booked[guest]


def _has_no_role(view: PartyView) -> bool:
    return view.team is not None and view.own_team.architect is None
