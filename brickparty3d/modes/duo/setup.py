"""Names and choices for the two-player game."""

from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.modes.duo.game import Duo
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.play.decks.picker import DeckChooser
from brickparty3d.play.forms.options import (
    explanation,
    seam_choices,
    setting_choices,
    strength_choices,
    twist_choices,
    way_choices,
)
from brickparty3d.play.secrecy.methods import chosen_way
from brickparty3d.play.secrecy.picker import Secret
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.setup import SAND_SECONDS, TIMER_SCALES, PartySetup, Seat
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, button, main_place
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField


def open_duo(services: Services) -> Screen:
    """The way into a game. The first time, it leads through the warm-up and the secret."""
    if not services.settings.warmed_up:
        return WarmUp(services, open_duo)
    if services.settings.secret is None:
        return Secret(services, lambda: services.nav.show(open_duo(services)), services.nav.go_home)
    return DuoSetup(services)


class DuoSetup(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        first, second = services.settings.names
        self._fields = (
            NameField(services.nav, "first-player", "First player", "Player 1", first),
            NameField(services.nav, "second-player", "Second player", "Player 2", second),
        )
        self._cards = DeckChooser(services)
        self._greeted = any(field.name for field in self._fields)

    def draw(self, page: Page) -> None:
        services = self.services
        if not self._greeted:
            self._greeted = True
            self._fields[0].focus()
            page.wake_in()
        dusk(page, page.rect)
        sheet = Rect.around(page.rect.at(0.5, 0.508), 1040, 508)
        panel(page, sheet)
        room = sheet.inset(28, 20)
        names, first, second = room.band(0, 258).rows(3, 15)
        for field, cell in zip(self._fields, names.columns(2, 24), strict=True):
            field.draw(page, cell)
        cards, rivals, rounds = first.columns(3, 24)
        twists, seams, sand = second.columns(3, 24)
        self._cards.draw(page, cards)
        strength_choices(page, services, "The rivals", rivals)
        lengths = [("Four", False), ("Eight", True)]
        setting_choices(page, services, "Rounds", rounds, "long_game", lengths)
        twist_choices(page, services, twists)
        seam_choices(page, services, seams)
        sands = [(f"{SAND_SECONDS * n:.0f} s", n) for n in TIMER_SCALES]
        setting_choices(page, services, "Sandtimer", sand, "timer_scale", sands)
        way_choices(page, services, room.band(276, room.h - 276))
        line = explanation(page) or "You two are a team, and you take turns to describe"
        heading(page, "Who is playing?", line)
        start = main_place(page)
        button(
            page,
            "start",
            "Start",
            start,
            self._start,
            Control.GRAB if any(field.focused for field in self._fields) else None,
            True,
            Control.GRAB.key,
        )
        back_button(page, services.nav.go_home)

    def handle(self, event: Event) -> bool:
        return any(field.handle(event) for field in self._fields)

    def _start(self) -> None:
        services, settings = self.services, self.services.settings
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
            shared_screen=chosen_way(services).shared_screen,
            on_screen=settings.on_screen,
        )
        try:
            game = Duo(services, setup, load_supply(self._cards.deck))
        except PlainError as error:
            services.nav.warn(str(error))
            return
        services.remember(names=typed, deck=self._cards.deck)
        services.nav.show(game)
