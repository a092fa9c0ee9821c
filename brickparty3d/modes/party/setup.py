"""Seating a party, and its choices. All of it is remembered."""

from functools import partial

from msgspec.structs import replace

from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.modes.party.game import Party
from brickparty3d.modes.party.guests import COMPUTER_NAMES, Guests
from brickparty3d.modes.party.your_rule import YourRule
from brickparty3d.play.art.round_table import draw_seat, round_table, seat_room
from brickparty3d.play.decks.picker import DeckChooser
from brickparty3d.play.forms.options import (
    explanation,
    seam_choices,
    setting_choices,
    strength_choices,
    twist_choices,
)
from brickparty3d.play.secrecy.methods import chosen_way
from brickparty3d.play.secrecy.picker import Secret
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.settings.screen import RULES_TAB, SettingsScreen
from brickparty3d.protocol.setup import PartySetup, Seat
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, button, icon_button, spot, tabs
from brickparty3d.ui.widgets.surfaces import dusk, panel
from brickparty3d.ui.widgets.text_field import NameField

_KINDS = "Person", "Computer"


class PartyMenu(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guests = Guests(services.settings)
        self._cards = DeckChooser(services)
        self._field = self._new_field()

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        room = Rect.around(page.rect.centre, *theme.LEAST_PAGE)
        left = Rect(room.x + 12, room.y, 780, room.h)
        page.text(
            "Who is at the table?", left.inset(150, 0).band(6, 46), theme.TITLE, theme.CREAM, True
        )
        self._draw_table(page, Rect.around(left.at(0.5, 0.49), 630, 440))
        more = left.inset(20, 0).band(654, 48).columns(3, 12)
        for label, computer, cell in (
            ("Add a person", False, more[0]),
            ("Add a computer", True, more[1]),
        ):
            button(
                page,
                slug(label),
                label,
                cell,
                partial(self._add, computer) if self._guests.can_grow else None,
            )
        button(page, "play-alone", "Play alone", more[2], self._play_alone)
        self._draw_options(page, Rect(room.right - 350, room.y + 18, 332, 604))
        line = explanation(page) or self._how_they_build()
        page.text(line, left.inset(150, 0).band(50, 20), theme.SMALL, theme.MIST, bold=True)
        start = Rect(room.right - 350, room.y + 638, 332, 64)
        button(page, "start", "Start", start, self._start_party, primary=True)
        back_button(page, partial(self._leave, self.nav.go_home))

    def handle(self, event: Event) -> bool:
        guests = self._guests
        if self._field.handle(event):
            self._change(name=self._field.name)
            return True
        if self._field.focused and control_of(event) is Control.GRAB:
            # Names are typed one after another round the table.
            if guests.chosen + 1 < len(guests.seats):
                self._choose(guests.chosen + 1)
            else:
                self.nav.focus("start")
            return True
        return False

    def _how_they_build(self) -> str:
        seats = self._guests.seats
        people = sum(not guest.computer for guest in seats)
        playing = min(people, len(seats) // 2 * 2)  # of an odd number, one sits out
        needed = min(people, len(seats) // 2) if chosen_way(self.services).own_screens else playing
        if (short := needed - len(self.nav.devices.present)) > 0:
            pads = f"{short} more gamepad{'s' * (short > 1)}"
            return f"Teams build in turns. With {pads}, all build at once."
        return "Everyone has a device, so all build at once." if playing > 2 else ""

    def _draw_table(self, page: Page, table: Rect) -> None:
        guests = self._guests
        places = round_table(page, table, len(guests.seats))
        for seat, (at, name) in enumerate(zip(places, guests.names, strict=True)):
            lit = spot(page, f"seat-{seat + 1}", seat_room(at), partial(self._choose, seat))
            chosen, computer = seat == guests.chosen, guests.seats[seat].computer
            tint = theme.ARCHITECT if computer else theme.BUILDER
            tint = blend(tint, theme.SHADE, 0.25 * lit)
            draw_seat(page, at, name, computer, seat == guests.leader, tint, chosen)
        self._draw_guest(page, Rect.around((table.centre[0], table.centre[1] + 8), 300, 236))

    def _draw_guest(self, page: Page, sheet: Rect) -> None:
        guests, room = self._guests, sheet.inset(16, 12)
        panel(page, sheet)
        self._field.blank = guests.names[guests.chosen]
        self._field.draw(page, room.band(0, 72))
        kind = _KINDS[guests.seats[guests.chosen].computer]
        tabs(
            page,
            "tab",
            room.band(80, 40),
            [(each, each) for each in _KINDS],
            kind,
            lambda kind: self._change(computer=kind == "Computer"),
        )
        lead, leave = room.band(128, 36).columns(2, 8)
        button(
            page,
            "leads-first",
            "Leads first",
            lead,
            None if guests.leader == guests.chosen else self._lead,
        )
        button(page, "remove", "Remove", leave, self._remove if guests.can_shrink else None)
        row = room.band(174, 36)
        page.text("Change places", row.inset(56, 6), theme.SMALL, theme.SOFT_INK, True)
        for name, way, x in (("Move clockwise", 1, row.x), ("Move back", -1, row.right - 52)):
            icon = icons.turned(icons.roll, flip=way)
            icon_button(
                page, slug(name), icon, Rect(x, row.y, 52, row.h), partial(guests.move, way)
            )

    def _draw_options(self, page: Page, sheet: Rect) -> None:
        services, settings = self.services, self.services.settings
        panel(page, sheet)
        room = sheet.inset(16, 14)
        rows = room.band(0, 420).rows(6, 8)
        self._cards.draw(page, rows[0])
        twist_choices(page, services, rows[1])
        strength_choices(page, services, "Computers", rows[2])
        for title, row, setting, options in (
            ("Their voice", rows[3], "voice", [("On", True), ("Off", False)]),
            ("A team's bricks", rows[4], "any_bricks", [("One of each", False), ("Any", True)]),
        ):
            setting_choices(page, services, title, row, setting, options)
        seam_choices(page, services, rows[5])
        back = partial(services.nav.show, self)
        written = settings.own_rule and settings.own_rule_dealt
        pages: tuple[tuple[str, str, Act], ...] = (
            (
                "Rule cards",
                f"{len(settings.rules)} of 10",
                lambda: services.nav.show(SettingsScreen(services, back, RULES_TAB)),
            ),
            (
                "Your Rule",
                "in play" if written else "write one",
                lambda: services.nav.show(YourRule(services, back)),
            ),
            (
                "Secret",
                chosen_way(services).title if settings.secret else "choose",
                lambda: services.nav.show(Secret(services, back, back)),
            ),
        )
        for (name, state, act), row in zip(
            pages, room.band(436, room.h - 436).rows(3, 9), strict=True
        ):
            button(page, slug(name), f"{name}: {state}", row, partial(self._leave, act))

    def _new_field(self) -> NameField:
        return NameField(
            self.services.nav, "name", "Name", "", self._guests.seats[self._guests.chosen].name
        )

    def _choose(self, seat: int) -> None:
        self._guests.chosen = seat
        self._field = self._new_field()
        self._field.focus()

    def _change(self, **fields: object) -> None:
        guests = self._guests
        guests.seats[guests.chosen] = replace(guests.seats[guests.chosen], **fields)

    def _add(self, computer: bool) -> None:
        self._guests.add(computer)
        self._field = self._new_field()
        if not computer:
            self._field.focus()

    def _remove(self) -> None:
        self._guests.remove()
        self._field = self._new_field()

    def _lead(self) -> None:
        self._guests.leader = self._guests.chosen

    def _leave(self, go: Act) -> None:
        self.services.remember(
            party_guests=tuple(self._guests.seats), party_leader=self._guests.leader
        )
        go()

    def _play_alone(self) -> None:
        """With three computers: one to describe, and two to race. The table is kept as it is."""
        services = self.services
        names = [name for name in COMPUTER_NAMES if name != services.player][:3]
        seats = Seat(services.player), *(Seat(name, services.settings.strength) for name in names)
        self._leave(lambda: services.nav.show(self._game(seats, 0)))

    def _start_party(self) -> None:
        services = self.services
        seats = self._guests.as_seats(services.settings.strength)

        def start() -> None:
            services.nav.show(self._game(seats, self._guests.leader))

        must_ask = services.settings.secret is None and sum(not seat.computer for seat in seats) > 1
        ask = partial(services.nav.show, Secret(services, start, partial(services.nav.show, self)))
        self._leave(ask if must_ask else start)

    def _game(self, seats: tuple[Seat, ...], leader: int) -> Screen:
        """This screen again, with a warning, if the game cannot start."""
        services, settings = self.services, self.services.settings
        setup = PartySetup(
            seats,
            first_leader=leader,
            rules=settings.rules,
            any_bricks=settings.any_bricks,
            seams=settings.seams,
            timer_scale=settings.timer_scale,
            shared_screen=chosen_way(services).shared_screen,
            on_screen=settings.on_screen,
            devices=len(services.nav.devices.present),
            own_screens=chosen_way(services).own_screens,
            own_rule=settings.own_rule if settings.own_rule_dealt else None,
        )
        try:
            game = Party(services, setup, load_supply(self._cards.deck))
        except PlainError as error:
            services.nav.warn(str(error))
            return self
        services.remember(deck=self._cards.deck)
        return game
