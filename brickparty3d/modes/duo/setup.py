"""Sets up the two-player game."""

from functools import partial

from brickparty3d.cards.checked_decks import is_slow_to_load
from brickparty3d.errors import PlainError
from brickparty3d.modes.duo.face_off import draw_team, draw_versus
from brickparty3d.modes.duo.pair import chosen_rivals, duo_seats
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.play.forms.cells import Cell, Custom, Options, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import draw_form
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import start_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker
from brickparty3d.play.services import Services
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.setup import TeamSetup
from brickparty3d.protocol.rivals import RIVAL_TEAMS
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, Seat, characters_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, unnamed_player
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, icon_button, spot, tabs
from brickparty3d.ui.widgets.frame import foot_buttons
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.playroom import playroom
from brickparty3d.ui.widgets.surfaces import heading, panel, pill

_HEADING, _PLATES, _PRESETS = 72, 104, 112  # heights
_VERSUS, _BETWEEN, _COMPANY = 130, 120, 230  # widths
_HELLO_SECONDS = 1.2  # Rivals who have just been chosen cheer for this long.
_ARROWS = (("previous", -1, icons.turned(icons.chevron, 180)), ("next", 1, icons.chevron))


def open_duo(services: Services) -> Screen:
    """Return the way into a game. The first time, it leads through the warm-up and the secret."""
    if services.settings.alone:
        return DuoSetup(services)
    if not services.settings.warmed_up:
        return WarmUp(services, open_duo)
    if services.settings.secret is None:
        return SecrecyPicker(
            services, None, lambda _: services.nav.show(open_duo(services)), services.nav.go_home
        )
    return DuoSetup(services)


def same_again(services: Services) -> Screen:
    """Return a game with the last people and options, or the set-up if it cannot start."""
    screen = open_duo(services)
    if not isinstance(screen, DuoSetup) or is_slow_to_load(screen.deck):
        return screen
    try:
        return screen.game()
    except PlainError as error:
        services.nav.warn(str(error))
        return screen


class DuoSetup(TeamSetup):
    """Shows the pair facing their rivals, over the presets."""

    title = Phrase("Who is playing?")
    line = Phrase("You two are a team, and you take turns to describe")
    game_screen = DuoScreen
    foreign_setting = "any_bricks"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        first, second = services.settings.names
        self._fields: tuple[TextField, ...] = (
            TextField(self.nav, "first-player", tr("First player"), unnamed_player(1), first),
            TextField(self.nav, "second-player", tr("Second player"), unnamed_player(2), second),
        )
        self._alone = services.settings.alone
        if self._alone:
            first = first or services.settings.player
            self._fields = (
                TextField(self.nav, "first-player", tr("You"), unnamed_player(1), first),
            )
        self._rivals_came: float | None = None
        if not any(field.text for field in self._fields):
            self.opening_field = self._fields[0]

    def form(self) -> Cell:
        partner = [Custom(self._draw_partner)] if self._alone else []
        return Sheet(Row(*self._fields, *partner, gap=theme.MARGIN), padding=theme.SPACE)

    @property
    def rounds(self) -> int:
        return super().rounds * (2 if self.services.settings.long_game else 1)

    @property
    def has_a_secret(self) -> bool:
        return not self._alone

    def own_row(self) -> Options:
        lengths = {False: tr("Four"), True: tr("Eight")}
        why = {
            False: tr("Each of you describes twice"),
            True: tr("Each of you describes four times"),
        }
        return setting_row(self.services, "long_game", tr("Rounds"), lengths, why)

    def draw(self, page: Page) -> None:
        room = aligned(page.rect, theme.LEAST_PAGE[0]).inset(theme.WIDE, theme.MARGIN)
        heights = _HEADING, FILL, _PRESETS, theme.LARGE_CONTROL
        _, teams, presets, foot = vbox(room, *heights, gap=theme.MARGIN)
        playroom(page, teams.bottom - _PLATES - 0.24 * (teams.h - _PLATES))
        line = tr("You and the computer take turns to describe") if self._alone else tr(self.line)
        heading(page, tr(self.title), line)
        options = (tr("Two of us"), False), (tr("Just me"), True)
        corner = aligned(page.rect.inset(theme.EDGE), _COMPANY, theme.CONTROL, across=1, down=0)
        tabs(page, "alone", corner, options, self._alone, self._choose_company)
        ours, between, theirs = hbox(teams, FILL, _BETWEEN, FILL, gap=0)
        cast = characters_of(self.next_seats)
        self._draw_pair(page, ours, [cast[seat] for seat in DUO_TEAMS[0]])
        self._draw_rivals(page, theirs, [cast[seat] for seat in DUO_TEAMS[1]])
        draw_versus(page, Rect.around(between.at(0.5, 0.4), _VERSUS, _VERSUS))
        draw_form(page, presets, Row(*self.preset_tiles(), gap=theme.MARGIN))
        foot_buttons(page, foot, self.options_button(), start_button(self._go_on, *self._fields))
        back_button(page, self.back)

    def _draw_pair(self, page: Page, room: Rect, characters: list[str]) -> None:
        stage, plate = vbox(room, FILL, _PLATES)
        places = stage.inset(theme.MARGIN, 0).columns(2)
        cheering: list[float | None] = [None, None]
        for n, (seat, field, place) in enumerate(
            zip(DUO_TEAMS[0], self._fields, places, strict=False)
        ):
            pick = partial(pick_character, self.services, self.next_seats, seat, field.blank)
            lit = spot(page, f"{field.id}-character", place, pick)
            cheering[n] = self.opened if lit else None
        draw_team(page, places, characters, 1, cheering)
        for place in places[: len(self._fields)]:
            tag = aligned(place, height=theme.SMALL_CONTROL - theme.TIGHT, down=1)
            pill(page, tr("Change"), tag, theme.CREAM, theme.INK, 0.5, theme.TINY)
        draw_form(page, plate, self.form())

    def _draw_partner(self, page: Page, rect: Rect) -> None:
        name = Label(self.next_seats[DUO_TEAMS[0][1]].name, theme.LEAD)
        job = Label(tr("Builds what you type, and describes to you"), theme.TINY, theme.SOFT_INK)
        labels(page, rect, name, job, gap=0)

    def _choose_company(self, alone: bool) -> None:
        self.services.remember(alone=alone, names=self._names)
        self.nav.show(open_duo(self.services))

    @property
    def _names(self) -> tuple[str, ...]:
        """Both names. The second is kept for another day while one person plays."""
        typed = tuple(field.text for field in self._fields)
        return typed + self.services.settings.names[len(typed) :]

    def _draw_rivals(self, page: Page, room: Rect, characters: list[str]) -> None:
        team, came = chosen_rivals(self.services.settings), self._rivals_came
        stage, plate = vbox(room, FILL, _PLATES)
        since = came if came is not None and page.progress(came, _HELLO_SECONDS) < 1 else None
        places = stage.inset(theme.MARGIN, 0).columns(2)
        draw_team(page, places, characters, -1, [since, since])
        for place, name in zip(places, team.members, strict=True):
            tag = aligned(place, height=theme.SMALL_CONTROL - theme.TIGHT, down=1)
            pill(page, name, tag, theme.NIGHT, theme.CREAM, 0.5, theme.TINY)
        panel(page, plate, theme.NIGHT)
        left, words, right = hbox(plate.inset(theme.SPACE, theme.GAP), 40, FILL, 40)
        title, motto, habit = vbox(words, Fill(1.4), FILL, FILL, gap=0)
        page.text(tr(team.name), title, theme.LEAD, theme.CREAM, bold=True)
        page.text(tr("“{motto}”", motto=tr(team.motto)), motto, theme.SMALL, theme.GOLD, bold=True)
        page.text(tr(team.habit), habit, theme.SMALL - 1, theme.MIST)
        for (id, way, icon), place in zip(_ARROWS, (left, right), strict=True):
            step = partial(self._step_rivals, way)
            icon_button(page, f"{id}-rivals", icon, aligned(place, height=56), step)

    def _step_rivals(self, way: int) -> None:
        at = RIVAL_TEAMS.index(chosen_rivals(self.services.settings))
        self.services.remember(rival_team=RIVAL_TEAMS[(at + way) % len(RIVAL_TEAMS)].id)
        self.services.speaker.play(Sound.DEAL)
        self._rivals_came = self.nav.now

    @property
    def next_seats(self) -> tuple[Seat, ...]:
        return duo_seats(self.services.settings, [field.text for field in self._fields])

    def _go_on(self) -> None:
        first, last = self._fields[0], self._fields[-1]
        if first.focused and not self._alone and not last.text:
            last.focus()
        else:
            self.start()

    def start(self) -> None:
        self.launch(self.game)

    def game_for(self, seats: tuple[Seat, ...], way: Secrecy) -> TeamScreen:
        settings = self.services.settings
        laps, rivals = 2 if settings.long_game else 1, chosen_rivals(settings)
        alone = bool(seats[DUO_TEAMS[0][1]].computer)
        return self.new_game(seats, way, duo=True, alone=alone, laps=laps, rival_team=rivals.id)

    def game(self) -> Screen:
        services = self.services
        # With nobody to hide the card from, it lies face up.
        game = self.game_for(self.next_seats, Secrecy.DIVIDER if self._alone else services.secrecy)
        services.remember(names=self._names, played_together=True)
        return game
