"""Sets up the two-player game."""

from functools import partial

from brickparty3d.cards.checked_decks import is_slow_to_load
from brickparty3d.errors import PlainError
from brickparty3d.modes.duo.face_off import draw_team, draw_versus
from brickparty3d.modes.duo.game import DuoScreen
from brickparty3d.modes.duo.pair import chosen_rivals, duo_seats
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.play.forms.cells import Cell, Options, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import draw_form
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import start_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker
from brickparty3d.play.services import Services
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.setup import TeamSetup
from brickparty3d.protocol.rivals import RIVAL_TEAMS
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, Seat, characters_of
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import unnamed_player
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, icon_button, spot
from brickparty3d.ui.widgets.frame import foot_buttons
from brickparty3d.ui.widgets.surfaces import draw_room, heading, panel, pill

_HEADING, _PLATES, _PRESETS = 72, 104, 112  # heights
_VERSUS, _BETWEEN = 130, 120  # widths
_HELLO_SECONDS = 1.2  # Rivals who have just been chosen cheer for this long.
_ARROWS = (("previous", -1, icons.turned(icons.chevron, 180)), ("next", 1, icons.chevron))


def open_duo(services: Services) -> Screen:
    """Return the way into a game. The first time, it leads through the warm-up and the secret."""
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
        self._fields = (
            TextField(self.nav, "first-player", tr("First player"), unnamed_player(1), first),
            TextField(self.nav, "second-player", tr("Second player"), unnamed_player(2), second),
        )
        self._rivals_came: float | None = None
        if not any(field.text for field in self._fields):
            self.opening_field = self._fields[0]

    def form(self) -> Cell:
        return Sheet(Row(*self._fields, gap=theme.MARGIN), padding=theme.SPACE)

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
        draw_room(page, round(teams.bottom - _PLATES - 0.24 * (teams.h - _PLATES)))
        heading(page, tr(self.title), tr(self.line))
        ours, between, theirs = hbox(teams, FILL, _BETWEEN, FILL, gap=0)
        cast = characters_of(self._seats)
        self._draw_pair(page, ours, [cast[seat] for seat in DUO_TEAMS[0]])
        self._draw_rivals(page, theirs, [cast[seat] for seat in DUO_TEAMS[1]])
        draw_versus(page, Rect.around(between.at(0.5, 0.4), _VERSUS, _VERSUS))
        draw_form(page, presets, Row(*self.preset_tiles(), gap=theme.MARGIN))
        foot_buttons(page, foot, self.options_button(), start_button(self._go_on, *self._fields))
        back_button(page, self.back)

    def _draw_pair(self, page: Page, room: Rect, characters: list[str]) -> None:
        stage, plate = vbox(room, FILL, _PLATES)
        places = stage.inset(theme.MARGIN, 0).columns(2)
        cheering = []
        for seat, field, place in zip(DUO_TEAMS[0], self._fields, places, strict=True):
            pick = partial(pick_character, self.services, self._seats, seat, field.blank)
            lit = spot(page, f"{field.id}-character", place, pick)
            cheering.append(self.opened if lit else None)
        draw_team(page, places, characters, 1, cheering)
        for place in places:
            tag = aligned(place, height=theme.SMALL_CONTROL - theme.TIGHT, down=1)
            pill(page, tr("Change"), tag, theme.CREAM, theme.INK, 0.5, theme.TINY)
        draw_form(page, plate, self.form())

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
    def _seats(self) -> tuple[Seat, ...]:
        return duo_seats(self.services.settings, [field.text for field in self._fields])

    def _go_on(self) -> None:
        first, second = self._fields
        if first.focused and not second.text:
            second.focus()
        else:
            self.start()

    def start(self) -> None:
        self.launch(self.game)

    def game_for(self, seats: tuple[Seat, ...], way: Secrecy) -> TeamScreen:
        settings = self.services.settings
        laps, rivals = 2 if settings.long_game else 1, chosen_rivals(settings)
        return self.new_game(seats, way, duo=True, laps=laps, rival_team=rivals.id)

    def game(self) -> Screen:
        services = self.services
        game = self.game_for(self._seats, services.secrecy)
        services.remember(names=tuple(field.text for field in self._fields), played_together=True)
        return game
