"""Sets up the two-player game."""

from brickparty3d.modes.duo.game import DuoScreen
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.play.forms.cells import Cell, Row, Sheet
from brickparty3d.play.forms.rows import (
    sandtimer_row,
    seams_row,
    setting_row,
    strength_row,
    twists_row,
)
from brickparty3d.play.forms.screen import start_button
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker, secrecy_row
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import Seat
from brickparty3d.storage.progress import unnamed_player
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice


def open_duo(services: Services) -> Screen:
    """Return the way into a game. The first time, it leads through the warm-up and the secret."""
    if not services.settings.warmed_up:
        return WarmUp(services, open_duo)
    if services.settings.secret is None:
        return SecrecyPicker(
            services, None, lambda _: services.nav.show(open_duo(services)), services.nav.go_home
        )
    return DuoSetup(services)


class DuoSetup(SetupScreen):
    """Asks for the pair's names and the game's options, and starts the game."""

    title = Phrase("Who is playing?")
    line = Phrase("You two are a team, and you take turns to describe")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        first, second = services.settings.names
        self._fields = (
            TextField(self.nav, "first-player", tr("First player"), unnamed_player(1), first),
            TextField(self.nav, "second-player", tr("Second player"), unnamed_player(2), second),
        )
        if not any(field.text for field in self._fields):
            self.opening_field = self._fields[0]

    def form(self) -> Cell:
        services = self.services
        lengths = {False: tr("Four"), True: tr("Eight")}
        rounds = setting_row(services, "long_game", tr("Rounds"), lengths)
        return Sheet(
            Row(*self._fields),
            Row(self.deck_row(), strength_row(services, tr("The rivals")), rounds),
            Row(twists_row(services), seams_row(services), sandtimer_row(services)),
            secrecy_row(services),
        )

    def buttons(self) -> list[Choice]:
        return [start_button(self._start, *self._fields)]

    def _start(self) -> None:
        first, second = self._fields
        if first.focused and not second.text:
            second.focus()
        else:
            self.launch(self._game)

    def _game(self) -> Screen:
        services, settings = self.services, self.services.settings
        first, second = (Seat(field.text or field.blank) for field in self._fields)
        rivals = [Seat(tr("Rival {number}", number=n), settings.strength) for n in (1, 2)]
        seats = first, rivals[0], second, rivals[1]
        setup = self.team_setup(seats, duo=True, laps=2 if settings.long_game else 1)
        game = DuoScreen.start(services, setup, self.deck)
        services.remember(names=tuple(field.text for field in self._fields), deck=self.deck)
        return game
