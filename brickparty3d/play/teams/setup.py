"""Holds what the set-ups of all team games share: presets, options and the deal."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from brickparty3d.play.art.secrecy_pictures import draw_secrecy
from brickparty3d.play.cast import pair_characters, refuse_namesakes, remember_cast
from brickparty3d.play.forms import option_pictures, rows
from brickparty3d.play.forms.cells import Custom, Options
from brickparty3d.play.forms.options_page import OptionGroup, OptionsPage
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.secrecy.picker import secrecy_row
from brickparty3d.play.step_by_step import STEP_BY_STEP, games_finished, wants_gentle_rules
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.presets import PRESETS, Preset, preset_tile
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, characters_of
from brickparty3d.referee.party import harshness
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.layout import FILL, Fill, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice

_VALUES = 5, 6, 7, 8
_RIVALS_SHOWN = 2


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

    @property
    @abstractmethod
    def next_seats(self) -> tuple[Seat, ...]:
        """Return the seats with which the game would start."""

    @property
    def rounds(self) -> int:
        return len(self.next_seats)

    @property
    def has_a_secret(self) -> bool:
        return True

    def rule_links(self) -> Sequence[Choice]:
        """Return buttons to further pages about the rule cards."""
        return ()

    def computer_rows(self) -> Sequence[Options]:
        """Return further options about the computer players."""
        return ()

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
        return Choice("options", label, lambda: self.nav.show(TeamOptions(self)))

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
            gentle_rules=wants_gentle_rules(settings, games_finished(services, seats)),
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


class TeamOptions(OptionsPage):
    """Groups the options, under the game that these very players would get next."""

    def __init__(self, setup: TeamSetup) -> None:
        super().__init__(setup, setup.start)
        self._setup = setup
        self._games_finished = games_finished(self.services, setup.next_seats)

    def subtitle(self, *_: object) -> str:
        if preset := self._setup.preset:
            return tr("This is the preset “{title}”", title=tr(preset.title))
        return tr("These options are your own, and are remembered")

    def groups(self) -> list[OptionGroup]:
        services, setup = self.services, self._setup
        cards = [setup.deck_row()], [rows.seams_row(services), setup.own_row()]
        order, twists = rows.rule_order_row(services), rows.twists_row(services)
        links = setup.rule_links()
        rules = ([order, twists], links) if links else ([order], [twists])
        race = (
            [rows.strength_row(services, tr("The computers")), rows.sandtimer_row(services)],
            [rows.by_the_book_row(services), *setup.computer_rows()],
        )
        groups = [
            OptionGroup("cards", tr("Cards"), self._draw_cards, cards),
            OptionGroup("rules", tr("Rule cards"), self._draw_rules, rules, 0.95),
            OptionGroup("race", tr("The race"), self._draw_race, race, 1.1),
        ]
        if setup.has_a_secret:
            secret = [secrecy_row(services)], [rows.free_peeks_row(services)]
            pair = pair_characters(services.settings)
            picture = partial(draw_secrecy, way=services.secrecy, pair=pair)
            groups.append(OptionGroup("secret", tr("Secret"), picture, secret, 1.3))
        return groups

    def _draw_cards(self, page: Page, rect: Rect) -> None:
        setup = self._setup
        deck = "walls" if setup.deal == STEP_BY_STEP and not self._games_finished else setup.deck
        values = tuple(sorted(_VALUES[n % len(_VALUES)] for n in range(setup.rounds)))
        seams = self.services.settings.seams
        option_pictures.draw_cards(page, rect, setup.other_deck or deck, values, seams)

    def _draw_rules(self, page: Page, rect: Rect) -> None:
        settings = self.services.settings
        is_gentle = wants_gentle_rules(settings, self._games_finished)
        rules = sorted(settings.rules, key=harshness, reverse=not is_gentle)
        faces = [RuleFace.of(rule, settings.on_screen) for rule in rules]
        option_pictures.draw_rules(page, rect, faces, settings.on_screen)

    def _draw_race(self, page: Page, rect: Rect) -> None:
        """Draw the sand beside two of the rivals, who are people if no computer plays."""
        seats, settings = self._setup.next_seats, self.services.settings
        cast = sorted(zip(seats, characters_of(seats), strict=True), key=lambda it: not it[0].rival)
        mood = option_pictures.RIVAL_MOODS[settings.strength]
        figures = [(id, mood if seat.computer else Mood.IDLE) for seat, id in cast[:_RIVALS_SHOWN]]
        rivals, sand = hbox(rect, Fill(2.1), FILL, gap=0)
        option_pictures.draw_figures(page, rivals, figures)
        option_pictures.draw_sand(page, sand, settings.timer_scale)
