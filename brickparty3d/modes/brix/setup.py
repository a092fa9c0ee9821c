"""Choosing a game of Brix."""

from functools import partial

from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.errors import PlainError
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.pictures import small_wall
from brickparty3d.modes.brix.puzzle_gallery import PuzzleGallery
from brickparty3d.modes.brix.tokens import VARIANT_NAMES, line_in_words, own_lines
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.brix import LEVELS, BrixSeat, BrixSetup
from brickparty3d.protocol.record import Record
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, button, choices, main_place, spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField

_LEVELS = {
    1: ("Beginner", "It never sees your threats"),
    2: ("Casual", "It overlooks a threat now and then"),
    3: ("Sharp", "It never misses a win or a threat"),
    4: ("Master", "It plans several moves ahead"),
}
_EXAMPLES = {
    Variant.SYMBOLS: ("0voX 1vbX 2voX 3hbX", "X against O"),
    Variant.COLORS: ("0voX 1voO 2voO 3hoX", "Orange against blue"),
    Variant.VERSUS: ("0voX 1voX 2voX 3hoX", "Colours against symbols"),
}


def resume_brix_screen(services: Services, record: Record, notes: dict[str, str]) -> Brix:
    return Brix(services, record, BrixMenu)


class BrixMenu(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        first, second = services.settings.names
        self._fields = (
            NameField(
                services.nav,
                "your-name",
                "Your name",
                "Player 1",
                services.settings.player or first,
            ),
            NameField(services.nav, "your-friends-name", "Your friend's name", "Player 2", second),
        )

    def handle(self, event: Event) -> bool:
        return any(field.handle(event) for field in self._fields)

    def draw(self, page: Page) -> None:
        services = self.services
        dusk(page, page.rect)
        heading(page, "Brix", "Take turns to build one wall. The first line of four wins")
        room = Rect.around(page.rect.at(0.5, 0.52), 1040, 520)
        for variant, card in zip(Variant, room.band(0, 206).columns(3, 18), strict=True):
            self._draw_variant(page, card, variant)
        sheet = room.band(222, 284)
        panel(page, sheet)
        self._draw_choices(page, sheet.inset(28, 18))
        typing = any(field.focused for field in self._fields)
        start, key = main_place(page), Control.GRAB
        button(page, "start", "Start", start, self._start, key if typing else None, True, key.key)
        button(
            page, "puzzles", "Puzzles", Rect(start.right + 24, start.y + 6, 220, 52), self._puzzles
        )
        back_button(page, services.nav.go_home)

    def _draw_variant(self, page: Page, card: Rect, variant: Variant) -> None:
        chosen, name = variant is self.services.settings.brix_variant, VARIANT_NAMES[variant]
        lit = spot(page, slug(name), card, partial(self._remember, "brix_variant", variant))
        panel(page, card, theme.GOLD if chosen else theme.CREAM if lit else theme.SAND)
        if chosen:
            page.add(Box(card.inset(6), theme.CREAM, 11))
            disc(page, corner := (card.right - 32, card.y + 32), 32, theme.GOOD)
            icons.tick(Sketch(page, corner, 30, theme.CREAM))
        moves, words = _EXAMPLES[variant]
        small_wall(moves, variant, page, card.inset(50, 0).band(16, 122), 42)
        page.text(name, card.inset(16, 0).band(140, 30), theme.LEAD, bold=True)
        page.text(words, card.inset(16, 0).band(170, 22), theme.SMALL, theme.SOFT_INK, True)

    def _draw_choices(self, page: Page, rect: Rect) -> None:
        settings, setup = self.services.settings, self._setup()
        first, second, third = rect.rows(3, 20)
        rivals = [("A friend", 0), *((f"{n} · {_LEVELS[n][0]}", n) for n in LEVELS)]
        against = Rect(first.x, first.y, first.w - 300, first.h)
        choose = partial(self._remember, "brix_level")
        choices(
            page,
            "against-a-friend-or-the-computer",
            "Against a friend or the computer",
            against,
            rivals,
            settings.brix_level,
            choose,
        )
        coach, switch = (
            Rect(first.right - 270, first.y, 270, first.h),
            [("Off", False), ("On", True)],
        )
        choose = partial(self._remember, "brix_coach")
        choices(page, "coach", "Coach", coach, switch, settings.brix_coach, choose)
        own, friend = second._replace(w=against.w).columns(2, 20)
        self._fields[0].draw(page, own)
        if settings.brix_level:
            words = _LEVELS[settings.brix_level][1]
            page.text(words, friend.band(26, friend.h - 26), theme.SMALL, theme.SOFT_INK, True, 0)
        else:
            self._fields[1].draw(page, friend)
        starters = [("You", 0), ("Computer" if settings.brix_level else "Friend", 1)]
        choose = partial(self._remember, "brix_starter")
        choices(
            page,
            "who-starts",
            "Who starts",
            coach._replace(y=second.y),
            starters,
            setup.starter,
            choose,
        )
        for player, cell in zip(Player, third.columns(2, 20), strict=True):
            words = f"{setup.name_of(player)}: four {line_in_words(setup.variant, player)}"
            page.text(words, cell.inset(4, 0).band(0, 24), theme.SMALL, theme.INK, True, 0)
            own_lines(page, cell.inset(4, 0).band(30, 36), setup.variant, player)

    def _setup(self) -> BrixSetup:
        settings = self.services.settings
        you, other = (BrixSeat(field.name or field.blank) for field in self._fields)
        if level := settings.brix_level:
            other = BrixSeat(f"{_LEVELS[level][0]} computer", level)
        return BrixSetup((you, other), settings.brix_variant, settings.brix_starter)

    def _remember(self, setting: str, value: object) -> None:
        self.services.remember(**{setting: value})
        if any(field.focused for field in self._fields):
            self.nav.focus(None)

    def _remember_names(self) -> None:
        services, (you, friend) = self.services, (field.name for field in self._fields)
        services.remember(player=you)
        if not services.settings.brix_level:
            services.remember(names=(you, friend))

    def _start(self) -> None:
        self._remember_names()
        self.nav.show(Brix(self.services, self._setup(), BrixMenu))

    def _puzzles(self) -> None:
        self.services.remember(player=self._fields[0].name)
        try:
            self.nav.show(PuzzleGallery(self.services, BrixMenu))
        except PlainError as error:
            self.nav.warn(str(error))
