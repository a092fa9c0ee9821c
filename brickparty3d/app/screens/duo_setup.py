"""Names and choices for the two-player game."""

from brickparty3d.app.bindings import Control
from brickparty3d.app.events import Event
from brickparty3d.app.page import Page
from brickparty3d.app.screens.deck_choice import DeckChooser
from brickparty3d.app.screens.duo import Duo
from brickparty3d.app.screens.options import setting_choices, twist_choices
from brickparty3d.app.screens.secret import Secret
from brickparty3d.app.screens.warm_up import WarmUp
from brickparty3d.app.secret_ways import WAY_CHOICES, chosen_way
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets.buttons import button
from brickparty3d.app.widgets.name_field import NameField
from brickparty3d.app.widgets.surfaces import dusk, heading, panel
from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.protocol.setup import TIMER_SCALES, PartySetup, Seat, Strength
from brickparty3d.scene.rect import Rect


def open_duo(shell: Shell) -> Screen:
    """The way into a game. The first time, it leads through the warm-up and the secret."""
    if not shell.settings.warmed_up:
        return WarmUp(shell, open_duo)
    if shell.settings.secret is None:
        return Secret(shell, lambda: shell.show(open_duo(shell)), shell.go_home)
    return DuoSetup(shell)


class DuoSetup(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        first, second = shell.settings.names
        self._fields = (
            NameField(shell, "First player", "Player 1", first),
            NameField(shell, "Second player", "Player 2", second),
        )
        self._cards = DeckChooser(shell)
        self._greeted = any(field.name for field in self._fields)

    def draw(self, page: Page) -> None:
        shell = self.shell
        if not self._greeted:
            self._greeted = True
            self._fields[0].focus()
            page.wake_in()
        dusk(page, page.rect)
        heading(page, "Who is playing?", "You two are a team, and you take turns to describe")
        sheet = Rect.around(page.rect.at(0.5, 0.5), 880, 490)
        panel(page, sheet)
        rows = [row.columns(2, 36) for row in sheet.inset(36, 28).rows(5, 16)]
        for field, cell in zip(self._fields, rows[0], strict=True):
            field.draw(page, cell)
        self._cards.draw(page, rows[1][0])
        twist_choices(page, shell, rows[4][0])
        for title, cell, setting, options in (
            ("The rivals", rows[1][1], "strength", [(s.title(), s) for s in Strength]),
            ("Rounds", rows[2][0], "long_game", [("Four", False), ("Eight", True)]),
            (
                "Sandtimer",
                rows[2][1],
                "timer_scale",
                [(f"{30 * n:.0f} s", n) for n in TIMER_SCALES],
            ),
            ("Secret", rows[3][0], "secret", WAY_CHOICES),
            ("Seams on the card", rows[3][1], "seams", [("Allowed", True), ("Hidden", False)]),
        ):
            setting_choices(page, shell, title, cell, setting, options)
        start = Rect.around((sheet.centre[0], sheet.bottom + 60), 320, 66)
        button(
            page,
            "Start",
            start,
            self._start,
            Control.GRAB if any(field.focused for field in self._fields) else None,
            True,
            Control.GRAB.key,
        )
        button(page, "Back", Rect(20, 20, 130, 44), shell.go_home, Control.BACK)

    def handle(self, event: Event) -> bool:
        return any(field.handle(event) for field in self._fields)

    def _start(self) -> None:
        shell, settings = self.shell, self.shell.settings
        if self._fields[0].focused and not self._fields[1].name:
            self._fields[1].focus()
            return
        typed = tuple(field.name for field in self._fields)
        first, second = (Seat(field.name or field.blank) for field in self._fields)
        rivals = [Seat(f"Rival {n}", settings.strength) for n in (1, 2)]
        setup = PartySetup(
            (first, rivals[0], second, rivals[1]),
            duo=True,
            laps=2 if settings.long_game else 1,
            rules=settings.rules,
            seams=settings.seams,
            timer_scale=settings.timer_scale,
            shared_screen=chosen_way(shell).shared_screen,
            on_screen=settings.on_screen,
        )
        try:
            game = Duo(shell, setup, load_supply(self._cards.deck))
        except PlainError as error:
            shell.warn(str(error))
            return
        shell.remember(names=typed, deck=self._cards.deck)
        shell.show(game)
