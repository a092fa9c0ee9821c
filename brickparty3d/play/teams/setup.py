"""Holds what the set-ups of all team games share: presets, options and the deal."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from brickparty3d.play.cast import refuse_namesakes, remember_cast
from brickparty3d.play.forms import rows
from brickparty3d.play.forms.cells import Cell, Column, Custom, Options, Row, Sheet
from brickparty3d.play.forms.form import explained
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.secrecy.picker import secrecy_row
from brickparty3d.play.step_by_step import STEP_BY_STEP, wants_gentle_rules
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.presets import PRESETS, Preset, preset_tile
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, characters_of
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, choice_button

_START_WIDTH = 160


class TeamSetup(SetupScreen):
    """Leads with the presets, and has a page with every option behind it."""

    game_screen: type[TeamScreen]
    steps = Phrase("Walls in your first game, a few solids in the next, then both")
    foreign_setting: str  # the one of a preset that belongs to the other mode

    @abstractmethod
    def start(self) -> None:
        """Start the game as it is set up."""

    @abstractmethod
    def own_row(self) -> Options:
        """Return the option that only this mode has."""

    def last_rows(self) -> Sequence[Cell]:
        return [explained(secrecy_row(self.services), lines=1)]

    @property
    def preset(self) -> Preset | None:
        """Return the preset that the options amount to, or None if they are the players' own."""
        here = {"deck": self.deck, "step_by_step": self.deal == STEP_BY_STEP}

        def holds(name: str, value: object) -> bool:
            return here.get(name, getattr(self.services.settings, name)) == value

        return next((p for p in PRESETS if all(holds(*s) for s in self._own(p).items())), None)

    def preset_tiles(self) -> list[Custom]:
        chosen = self.preset

        def draw(preset: Preset, page: Page, rect: Rect) -> None:
            preset_tile(page, rect, preset, preset is chosen, self.choose_preset)

        return [Custom(partial(draw, preset)) for preset in PRESETS]

    def options_button(self) -> Choice:
        label = tr("All options") if self.preset else tr("Your own options")
        return Choice("options", label, lambda: self.nav.show(OptionsPage(self)))

    def deal_as(self, other: "TeamSetup") -> None:
        """Deal from the cards that another set-up has chosen."""
        self.deck, self._step_by_step = other.deck, other._step_by_step

    def new_game(self, seats: tuple[Seat, ...], way: Secrecy, **options: Any) -> TeamScreen:
        """Deal a game from a mode's own options and the settings that all team games obey."""
        services, settings = self.services, self.services.settings
        refuse_namesakes(seats)
        cast = zip(seats, characters_of(seats), strict=True)
        setup = PartySetup(
            tuple(seat if seat.computer else replace(seat, character=id) for seat, id in cast),
            rules=settings.rules,
            seams=settings.seams,
            timer_scale=settings.timer_scale,
            shared_screen=way.shares_screen,
            browsers=True,
            on_screen=settings.on_screen,
            false_alarm=not settings.by_the_book,
            free_peeks=settings.free_peeks,
            gentle_rules=wants_gentle_rules(services, seats),
            **options,
        )
        game = self.game_screen.start(services, setup, self.deal, way)
        game.set_up = partial(type(self), services)
        remember_cast(services, seats)
        services.remember(deck=self.deck)
        return game

    def _own(self, preset: Preset) -> dict[str, object]:
        return {name: v for name, v in preset.settings.items() if name != self.foreign_setting}

    def choose_preset(self, preset: Preset) -> None:
        self.services.remember(**self._own(preset))
        settings = self.services.settings
        self.take_deck(STEP_BY_STEP if settings.step_by_step else settings.deck)


class OptionsPage(FormScreen):
    """Shows every option of a set-up, each with a line that says what its choice means."""

    title = Phrase("All options")
    width = 1104

    def __init__(self, setup: TeamSetup) -> None:
        super().__init__(setup.services, partial(setup.nav.show, setup))
        self._setup, self.wall = setup, setup.wall

    def update(self, moment: Moment) -> None:
        self._setup.read_deck(moment)

    def subtitle(self, page: Page, form: Cell) -> str:
        if preset := self._setup.preset:
            return tr("This is the preset “{title}”", title=tr(preset.title))
        return tr("These options are your own, and are remembered")

    def form(self) -> Cell:
        services, setup = self.services, self._setup
        cards = setup.deck_row(), rows.strength_row(services, tr("The computers"))
        rules = rows.rule_order_row(services), rows.twists_row(services), setup.own_row()
        helps = rows.seams_row, rows.sandtimer_row, rows.by_the_book_row, rows.free_peeks_row
        return Sheet(
            Row(*(explained(row, lines=1) for row in cards), widths=(Fill(1.4), FILL)),
            Row(*map(explained, rules), widths=(Fill(1.5), FILL, FILL)),
            Row(*(explained(row(services)) for row in helps)),
            Column(*setup.last_rows(), gap=theme.GAP),
            gap=theme.SPACE,
            padding=theme.MARGIN,
        )

    def draw(self, page: Page) -> None:
        super().draw(page)
        corner = aligned(page.rect.inset(theme.EDGE), _START_WIDTH, theme.CONTROL, 1, 0)
        choice_button(page, Choice("start", tr("Start"), self._setup.start, primary=True), corner)
