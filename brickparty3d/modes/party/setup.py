"""Sets up a party: who sits where, and how they play. All of it is remembered."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.modes.party.guests import Guests
from brickparty3d.modes.party.your_rule import YourRule
from brickparty3d.play.art.round_table import draw_seat, party_room, round_table, seat_room
from brickparty3d.play.cast import person, remember_cast
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import draw_form
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker
from brickparty3d.play.services import Services
from brickparty3d.play.settings.screen import RULES_TAB, SettingsScreen
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.setup import TeamSetup
from brickparty3d.protocol.rivals import lone_rivals
from brickparty3d.protocol.rule_cards import BOX_RULES
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn, unnamed_player
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, back_button, icon_button, spot
from brickparty3d.ui.widgets.playroom import PLUM

_OPTIONS_WIDTH = 332
_TITLE_WIDTH, _LINE_WIDTH = 420, 480
_TABLE, _GUEST_SHEET = (630, 440), (356, 240)
_ARROW_WIDTH, _CHARACTER_WIDTH = 52, 128
_BUTTONS_HEIGHT = theme.CONTROL + theme.SPACE + theme.LARGE_CONTROL


class PartyMenu(TeamSetup):
    """Shows the guests round a table, with the chosen one's sheet on it and the presets beside."""

    title = Phrase("Who is at the table?")
    wall = PLUM
    game_screen = PartyScreen
    foreign_setting = "long_game"

    def __init__(self, services: Services) -> None:
        super().__init__(services, partial(self._leave, services.nav.go_home))
        self._guests = Guests(services.settings)
        self._field = TextField(self.nav, "name", tr("Name"), "", on_enter=self._next_seat)
        self._field.on_typing = lambda: self._guests.change(name=self._field.text)

    def update(self, moment: Moment) -> None:
        super().update(moment)
        guests, field = self._guests, self._field
        field.blank = guests.names[guests.chosen]
        if field.text != guests.seats[guests.chosen].name:
            field.put(guests.seats[guests.chosen].name)

    def draw(self, page: Page) -> None:
        room = aligned(page.rect, *theme.LEAST_PAGE)
        party_room(page, round(room.at(0, 0.4)[1]))
        left, right = hbox(room.inset(theme.MARGIN), FILL, _OPTIONS_WIDTH, gap=theme.MARGIN)
        table, foot = vbox(left.inset(theme.SPACE, 0), FILL, theme.CONTROL + theme.TIGHT)
        self._draw_table(page, aligned(table, *_TABLE, down=0.61))
        draw_form(page, foot, self._seat_buttons())
        start = Choice("start", tr("Start"), self.start, primary=True)
        presets, below = vbox(right, FILL, _BUTTONS_HEIGHT, gap=theme.MARGIN)
        draw_form(page, presets, Column(*self.preset_tiles(), gap=theme.SPACE))
        draw_form(page, below, Column(self.options_button(), start, gap=theme.SPACE))
        title = Row(Note(tr(self.title), theme.TITLE, theme.CREAM), widths=[_TITLE_WIDTH])
        line = Note(self._how_they_build(), ink=theme.MIST)
        above = aligned(room._replace(w=left.right + theme.GAP - room.x), _LINE_WIDTH)
        draw_form(page, above.inset(0, theme.TIGHT), Column(title, line, gap=0))
        back_button(page, self.back)

    def form(self) -> Cell:
        """Describe the sheet of the chosen guest, which lies on the table."""
        guests = self._guests
        kinds = {False: tr("Person"), True: tr("Computer")}
        is_computer = guests.seats[guests.chosen].computer
        kind = Options("computer", "", kinds, is_computer, lambda it: guests.change(computer=it))
        make_leader = None if guests.leader == guests.chosen else guests.lead
        lead = Choice("leads-first", tr("Leads first"), make_leader)
        leave = partial(self._reseat, guests.remove)
        remove = Choice("remove", tr("Remove"), leave if guests.can_shrink else None)
        places = Row(
            self._arrow("move-clockwise", 1),
            Note(tr("Change places")),
            self._arrow("move-back", -1),
            widths=(_ARROW_WIDTH, FILL, _ARROW_WIDTH),
            gap=theme.TIGHT,
        )
        buttons = Row(lead, remove, gap=theme.GAP)
        pick = Choice("character", tr("Character"), None if is_computer else self._pick_character)
        name = Row(self._field, pick, widths=(FILL, _CHARACTER_WIDTH), gap=theme.GAP)
        return Sheet(name, kind, buttons, places, gap=theme.GAP, padding=theme.SPACE)

    def _arrow(self, id: str, way: int) -> Custom:
        icon, move = (
            icons.turned(icons.roll, flip=way),
            partial(self._reseat, partial(self._guests.move, way)),
        )
        return Custom(lambda page, room: icon_button(page, id, icon, room, move), theme.CONTROL)

    def _seat_buttons(self) -> Row:
        def add(computer: bool) -> Act | None:
            return partial(self._add, computer) if self._guests.can_grow else None

        host = partial(self.services.host, self.services, None)
        return Row(
            Choice("add-a-person", tr("Add a person"), add(computer=False)),
            Choice("add-a-computer", tr("Add a computer"), add(computer=True)),
            Choice("play-alone", tr("Play alone"), self._play_alone),
            Choice("host", tr("Join by phone"), partial(self._leave, host)),
            gap=theme.SPACE,
        )

    def own_row(self) -> Options:
        labels = {False: tr("One of each"), True: tr("Any")}
        why = {
            False: tr("A team may take one brick of each shape"),
            True: tr("A team may take any twelve bricks, so the pool can run short"),
        }
        return setting_row(self.services, "any_bricks", tr("A team's bricks"), labels, why)

    def rule_links(self) -> list[Choice]:
        services, settings = self.services, self.services.settings

        def link(id: str, label: str, screen: Callable[[Act], Screen]) -> Choice:
            back = partial(self.nav.show, self.nav.screen)
            return Choice(id, label, partial(self._leave, lambda: self.nav.show(screen(back))))

        cards = tr("Rule cards: {kept} of {all}", kept=len(settings.rules), all=len(BOX_RULES))
        is_dealt = settings.own_rule and settings.own_rule_dealt
        own = tr("Your Rule: in play") if is_dealt else tr("Your Rule: write one")
        return [
            link("rule-cards", cards, lambda back: SettingsScreen(services, back, RULES_TAB)),
            link("your-rule", own, partial(YourRule, services)),
        ]

    def computer_rows(self) -> list[Options]:
        labels = {True: tr("On"), False: tr("Off")}
        why = {True: tr("Computers speak aloud"), False: tr("Their words are written")}
        return [setting_row(self.services, "voice", tr("Voice"), labels, why)]

    @property
    def next_seats(self) -> tuple[Seat, ...]:
        settings, names = self.services.settings, self._guests.names
        return tuple(
            seat if seat.computer else person(settings, seat.name, unnamed_player(number), names)
            for number, seat in enumerate(self._guests.as_seats(settings.strength), 1)
        )

    def _pick_character(self) -> None:
        seat = self._guests.chosen
        pick_character(self.services, self.next_seats, seat, unnamed_player(seat + 1))

    def _reseat(self, change: Act) -> None:
        """Move or remove a guest. People take their characters with them."""
        remember_cast(self.services, self.next_seats)
        change()

    def _draw_table(self, page: Page, table: Rect) -> None:
        guests = self._guests
        characters = characters_of(self.next_seats)
        places = round_table(page, table, len(guests.seats))
        for seat, (at, name) in enumerate(zip(places, guests.names, strict=True)):
            lit = spot(page, f"seat-{seat + 1}", seat_room(at), partial(self._choose, seat))
            chosen, computer = seat == guests.chosen, guests.seats[seat].computer
            mood = Mood.CHEER if lit else Mood.IDLE
            draw_seat(
                page, at, name, characters[seat], seat == guests.leader, computer, chosen, mood
            )
        draw_form(page, aligned(table, *_GUEST_SHEET, down=0.54), self.form())

    def _how_they_build(self) -> str:
        seats = self._guests.seats
        people = sum(not guest.computer for guest in seats)
        playing = min(people, len(seats) // 2 * 2)  # of an odd number, one sits out
        needed = min(people, len(seats) // 2) if self.services.secrecy.brings_screens else playing
        if self.services.secrecy.is_on_paper and people > 1:
            if people < len(seats):
                return tr("Each takes two printed cards of each value. Computers use the screen.")
            return tr("Each takes two printed cards of each value from 5 to 8.")
        short = needed - len(self.nav.devices.present)
        if short > 0 and self.services.secrecy.brings_screens:
            return tr("With a phone each, all build at once.")
        if short > 0:
            return trn(
                "Teams build in turns. With {n} more gamepad, all build at once.",
                "Teams build in turns. With {n} more gamepads, all build at once.",
                short,
            )
        return tr("Everyone has a device, so all build at once.") if playing > 2 else ""

    def _choose(self, seat: int) -> None:
        self._guests.chosen = seat
        self._field.put(self._guests.seats[seat].name)
        self._field.focus()

    def _next_seat(self) -> None:
        """Move on round the table, so that names can be typed one after another."""
        if self._guests.chosen + 1 < len(self._guests.seats):
            self._choose(self._guests.chosen + 1)
        else:
            self.nav.focus("start")

    def _add(self, computer: bool) -> None:
        self._guests.add(computer)
        if not computer:
            self._choose(self._guests.chosen)

    def _leave(self, go: Act) -> None:
        guests = self._guests
        self.services.remember(party_guests=tuple(guests.seats), party_leader=guests.leader)
        go()

    def _play_alone(self) -> None:
        """Start with one computer to describe and two to race. The table is kept as it is."""
        player, settings = self.services.player, self.services.settings
        computers = islice(lone_rivals(settings.strength, [player]), 3)
        self._leave(partial(self._play, (person(settings, player), *computers), leader=0))

    def start(self) -> None:
        services, seats = self.services, self.next_seats
        play = partial(self._play, seats, self._guests.leader)
        if services.settings.secret is None and sum(not seat.computer for seat in seats) > 1:
            picker = SecrecyPicker(services, None, lambda _: play(), partial(self.nav.show, self))
            self._leave(partial(self.nav.show, picker))
        else:
            self._leave(play)

    def _play(self, seats: tuple[Seat, ...], leader: int) -> None:
        self.nav.show(self)  # where the players stay if the game cannot start
        self.launch(partial(self.game_for, seats, leader, self.services.secrecy))

    def game_for(self, seats: tuple[Seat, ...], leader: int, way: Secrecy) -> TeamScreen:
        services, settings = self.services, self.services.settings
        return self.new_game(
            seats,
            way,
            first_leader=leader,
            any_bricks=settings.any_bricks,
            devices=len(services.nav.devices.present),
            own_screens=way.brings_screens,
            own_rule=settings.own_rule if settings.own_rule_dealt else None,
        )
