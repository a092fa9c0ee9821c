"""Turns the guests of an open lobby into a game, and makes their phones' pages until then."""

from collections.abc import Mapping
from functools import partial
from itertools import islice, zip_longest

from msgspec.structs import replace

from brickparty3d.errors import PlainError
from brickparty3d.modes.duo.pair import chosen_rivals
from brickparty3d.modes.duo.setup import DuoSetup
from brickparty3d.modes.party.setup import PartyMenu
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.net.page_parts import Naming, Person, PhoneButton, SeatPage
from brickparty3d.net.roster import Guest
from brickparty3d.play.secrecy.phones import Phones
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.game import SprintScreen
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.presets import PRESETS, Preset
from brickparty3d.protocol.rivals import lone_rivals, rival_seats
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import FEWEST_SEATS, MOST_SEATS, Seat, characters_of
from brickparty3d.protocol.sprint import MOST_SPRINTERS
from brickparty3d.text.catalogue import current_language, joined, tr, trn
from brickparty3d.ui.page import Act


class Gathering:
    """Two people with no further computers get the two-player game, and any more get a party."""

    def __init__(self, services: Services, phones: Phones) -> None:
        self._services, self._phones, self._roster = services, phones, phones.server.roster
        self.set_up = PartyMenu(services)  # It keeps the deck and the preset.
        self._preset = self.set_up.preset
        self._computers = 0
        self._wants_sprint = False

    @property
    def can_sprint(self) -> bool:
        return len(self.players) <= MOST_SPRINTERS

    @property
    def is_sprint(self) -> bool:
        return self._wants_sprint and self.can_sprint

    def toggle_sprint(self) -> None:
        self._wants_sprint = not self._wants_sprint

    @property
    def players(self) -> list[Guest]:
        """Return those who get a seat. Whoever comes after the ninth watches."""
        return [guest for guest in self._roster.guests if guest.name][:MOST_SEATS]

    @property
    def chief(self) -> Guest | None:
        """Return who sets the game up: the first to have joined whose phone is awake."""
        return next((g for g in self.players if g.number in self._phones.server.online), None)

    @property
    def can_start(self) -> bool:
        return len(self.players) >= FEWEST_SEATS

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Return the people and then the computers, each with the character that it gets."""
        return self._seats_for(self.players)

    @property
    def plan(self) -> str:
        """Say what a press of Play would start."""
        game, seats = "", len(self.seats)
        if self.is_sprint:
            return tr("A sprint: everyone builds the same card")
        if self._is_duo(self.players):
            game = tr(
                "You two against {rivals}", rivals=tr(chosen_rivals(self._services.settings).name)
            )
        elif self.can_start:
            game = trn("A party of {n}", "A party of {n}", seats)
        preset = tr(self._preset.title) if self._preset else tr("Your own options")
        return joined(" · ", filter(None, (game, preset)))

    def awaited(self, reader: Guest | None = None) -> str:
        if not self.can_start:
            missing = FEWEST_SEATS - len(self.players)
            return trn("Waiting for {n} more player", "Waiting for {n} more players", missing)
        if not (chief := self.chief):
            return tr("Waiting for Play on the big screen")
        return "" if chief == reader else tr("Waiting for {name} to start", name=chief.name)

    def note_on(self, guest: Guest | None) -> str:
        if guest is None:
            return tr("Computer")
        if not guest.has_phone:
            return tr("No phone")
        return "" if guest.number in self._phones.server.online else tr("Away")

    def pages(self) -> Mapping[int, SeatPage]:
        seated = list(zip_longest(self._seats_for(players := self.players), players))
        pages = {}
        for guest in self._roster.guests:
            with self._phones.server.speaking_to(guest.number):
                people = (Person(s.name, (s.character,), self.note_on(own)) for s, own in seated)
                pages[guest.number] = self._page(guest, tuple(people))
        return pages

    def press(self, number: int, id: str) -> bool:
        guests = (guest for guest in self._roster.guests if guest.number == number)
        acts = (act for guest in guests for button, act in self._offers(guest) if button.id == id)
        if act := next(acts, None):
            act()
        return bool(act)

    def start(self) -> None:
        services, players = self._services, self.players
        seats, numbers = self._seats_for(players), range(len(players))
        game: TeamScreen | SprintScreen
        try:
            if self.is_sprint:
                sprint = SprintMenu(services)
                sprint.take_deck(self.set_up.deck)
                game = sprint.game_for(seats)
            elif self._is_duo(players):
                duo = DuoSetup(services)
                duo.deal_as(self.set_up)
                first, second, *rivals = seats
                game = duo.game_for((first, rivals[0], second, rivals[1]), Secrecy.PHONE)
                numbers = range(0, 4, 2)
            else:
                game = self.set_up.game_for(seats, 0, Secrecy.PHONE)
        except PlainError as error:
            services.nav.warn(str(error))
            if chief := self.chief:
                server = self._phones.server
                is_readable = server.roster.language_of(chief.number) is current_language()
                with server.speaking_to(chief.number):
                    pointer = tr("The game cannot start. The big screen says why")
                server.refuse(chief.number, str(error) if is_readable else pointer)
            return
        game.display = self._phones
        if isinstance(game, TeamScreen):
            game.set_up = None
        self._phones.seat_guests(game, {g.number: n for g, n in zip(players, numbers, strict=True)})
        services.nav.show(game)

    def _is_duo(self, players: list[Guest]) -> bool:
        return len(players) == FEWEST_SEATS and not (self._computers or self.is_sprint)

    def _seats_for(self, players: list[Guest]) -> tuple[Seat, ...]:
        settings, guests = self._services.settings, self._roster.guests
        seats = [Seat(guest.name, character=guest.character) for guest in players]
        if self._is_duo(players):
            seats += rival_seats(chosen_rivals(settings), settings.strength)
        elif not self.is_sprint:
            computers = lone_rivals(settings.strength, [guest.name for guest in guests])
            seats += islice(computers, min(self._computers, MOST_SEATS - len(players)))
        cast = zip(seats, characters_of(seats), strict=True)
        return tuple(replace(seat, character=id) for seat, id in cast)

    def _page(self, guest: Guest, people: tuple[Person, ...]) -> SeatPage:
        offers = [button for button, _ in self._offers(guest)]
        taken = self._roster.taken_characters(guest.number)
        has_seat = guest in self.players or not guest.name
        return SeatPage(
            guest.name, 0, 0, None,
            character=guest.character,
            title=tr("You're in!") if has_seat else tr("Every seat is taken, so you watch"),
            line=self.plan,
            people=people,
            layout="stage",
            choices=tuple(each for each in offers if each.id in ("start", "leave")),
            options=tuple(each for each in offers if each.id not in ("start", "leave")),
            naming=Naming(tr("Change"), taken, at_once=not guest.name),
            warm_up=True,
            awaited=self.awaited(guest),
        )  # fmt: skip

    def _offers(self, guest: Guest) -> list[tuple[PhoneButton, Act]]:
        leave = partial(self._phones.hand_over, guest.number)
        offers: list[tuple[PhoneButton, Act]] = [
            (PhoneButton("leave", tr("Leave"), look="quiet"), leave)
        ]
        if guest != self.chief:
            return offers
        for preset in PRESETS:
            look = "preset chosen" if preset is self._preset and not self.is_sprint else "preset"
            button = PhoneButton(
                f"preset-{preset.id}", tr(preset.title), look=look, note=tr(preset.line)
            )
            offers.append((button, partial(self._choose, preset)))
        if self.can_sprint:
            look = "preset chosen" if self.is_sprint else "preset"
            note = tr("Up to four race to build the same card")
            offers.append(
                (PhoneButton("sprint", tr("Sprint"), look=look, note=note), self.toggle_sprint)
            )
        computers = min(self._computers, MOST_SEATS - len(self.players))
        if computers and not self.is_sprint:
            fewer = PhoneButton("remove-computer", tr("Remove a computer"), look="fewer")
            offers.append((fewer, partial(self._want_computers, computers - 1)))
        if len(self.players) + computers < MOST_SEATS and not self.is_sprint:
            more = PhoneButton("add-computer", tr("Add a computer"), look="more")
            offers.append((more, partial(self._want_computers, computers + 1)))
        if self.can_start:
            offers.append((PhoneButton("start", tr("Start"), look="primary"), self.start))
        return offers

    def _want_computers(self, count: int) -> None:
        self._computers = count

    def _choose(self, preset: Preset) -> None:
        self._preset, named = preset, self._services.deck
        self._wants_sprint = False
        self.set_up.choose_preset(preset)
        if named:  # The deck from the command line stays.
            self.set_up.take_deck(named)
