"""Sets up a sprint: a preset with new cards, today's cards or a friend's."""

from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec.structs import replace

from brickparty3d.cards.check_codes import tidied
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.sprint_code import LENGTH, QUICK_LENGTH, QUICK_LETTER, SprintCode, with_dash
from brickparty3d.cards.supply import MIXED
from brickparty3d.errors import PlainError
from brickparty3d.match.sprint import sprint_contest
from brickparty3d.modes.sprint.options import (
    PRESETS,
    SprintChoices,
    SprintOptions,
    chosen_preset,
)
from brickparty3d.modes.sprint.start_line import draw_start_line, draw_week
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import draw_form
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.player_picker import player_button
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting import history
from brickparty3d.play.sprinting.game import SprintScreen
from brickparty3d.play.sprinting.lineup import Lineup
from brickparty3d.play.step_by_step import sprint_deck
from brickparty3d.play.teams.presets import Preset, preset_tile
from brickparty3d.play.widgets.card_fan import draw_fan
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.protocol.sprint import SprintDeal, SprintSetup
from brickparty3d.referee.sprint import deal_code, deal_sprint
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import run_in_words
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, back_button, choice_button, spot
from brickparty3d.ui.widgets.playroom import CLAY, playroom
from brickparty3d.ui.widgets.surfaces import heading, pill

Dealer = Callable[[SprintSetup], SprintDeal]

_HEADING, _FAN, _FRONT_OF_LINE, _WEEK, _CODE_HEIGHT = 76, 180, 56, 90, 200  # heights
_LEFT_WIDTH, _RIGHT_WIDTH, _PLAYER_WIDTH, _RUNNER_WIDTH = 290, 332, 300, 230
_CROWDING = 1.25  # Sprinters stand closer than the room that their gestures need.


class CodeField(TextField):
    """Takes a sprint's code, and keeps only its letters and digits."""

    def put(self, text: str) -> None:
        self.typed = with_dash(tidied(text)[:QUICK_LENGTH])


class SprintMenu(SprintChoices):
    """Shows the sprinters at the start, between the presets and the cards that others share."""

    title = Phrase("Sprint")
    line = Phrase("Nine bricks, a clock and up to three stars a card")
    wall = CLAY

    def __init__(self, services: Services, today: Callable[[], date] = date.today) -> None:
        super().__init__(services)
        self._today, self._complaint = today, ""
        self._code = CodeField(self.nav, "their-code", tr("A friend's code"), tr("Type it here"))
        self._code.on_typing, self._code.on_enter = self._check_code, self._run_code

    def draw(self, page: Page) -> None:
        room = aligned(page.rect, theme.LEAST_PAGE[0]).inset(theme.WIDE, theme.MARGIN)
        _, body = vbox(room, _HEADING, FILL, gap=theme.MARGIN)
        left, middle, right = hbox(body, _LEFT_WIDTH, FILL, _RIGHT_WIDTH, gap=theme.MARGIN)
        heights = _FAN, FILL, _FRONT_OF_LINE, theme.SMALL_CONTROL, theme.LARGE_CONTROL
        fan, runners, _, facts, start = vbox(middle, *heights, gap=theme.SPACE)
        playroom(page, runners.bottom - 1.4 * _FRONT_OF_LINE, self.wall)
        heading(page, tr(self.title), tr(self.line))
        setup = self.next_setup
        values = setup.course.card_values[: setup.rounds]
        draw_fan(
            page,
            fan,
            self.next_deck if self.next_deck in BUILT_IN else MIXED,
            values,
            setup.shows_seams,
        )
        self._draw_runners(page, runners, self.sprinters)
        pill(page, self._facts(setup), facts, theme.NIGHT, theme.CREAM, 0.5, theme.SMALL)
        go = Choice("start", tr("Start"), self._start, primary=True)
        choice_button(page, go, start.inset(theme.AIRY, 0))
        self._draw_presets(page, left)
        draw_form(page, right, self.form())
        back_button(page, self.back)
        top = aligned(page.rect.inset(theme.EDGE), _PLAYER_WIDTH, theme.CONTROL, across=1, down=0)
        player_button(page, self.services, top)

    def form(self) -> Cell:
        friend = Sheet(
            Row(Column(self._code, Note(self._complaint, theme.TINY, theme.BAD, lines=2), gap=0)),
            Choice("run-these-cards", tr("Run these cards"), self._run_code),
            gap=theme.TIGHT,
            padding=theme.MARGIN,
        )
        return Column(self._daily(), Row(friend, height=_CODE_HEIGHT), gap=theme.SPACE)

    def _draw_presets(self, page: Page, column: Rect) -> None:
        chosen = chosen_preset(self.services.settings)
        tiles, foot = vbox(column, FILL, theme.CONTROL + theme.TIGHT, gap=theme.SPACE)
        for preset, tile in zip(PRESETS, tiles.rows(len(PRESETS), theme.SPACE), strict=True):
            preset_tile(page, tile, preset, preset is chosen, self._choose_preset)
        label = tr("All options") if chosen else tr("Your own options")
        choice_button(page, Choice("options", label, self._show_options), foot)

    def _choose_preset(self, preset: Preset) -> None:
        self.services.remember(**preset.settings)

    def _show_options(self) -> None:
        self.nav.show(SprintOptions(self, self._start))

    def _draw_runners(self, page: Page, room: Rect, seats: tuple[Seat, ...]) -> None:
        """Draw those who will run. Alone or against computers, a click changes one's character."""
        settings = self.services.settings
        draw_start_line(page, room.moved(0, -theme.GAP))
        places = hbox(room, *[Fill(most=_RUNNER_WIDTH)] * len(seats), gap=0, align=0.5)
        pick = partial(pick_character, self.services, seats, 0)
        for n, (id, place) in enumerate(zip(characters_of(seats), places, strict=True)):
            width = min(_RUNNER_WIDTH, place.w * _CROWDING)
            figure = Rect(place.centre[0] - width / 2, place.y, width, place.h)
            own = aligned(place, height=width, down=1)
            lit = not n and not settings.sprint_friends and spot(page, "sprinter", own, pick)
            standing(page, figure, id, *((Mood.CHEER, self.opened) if lit else (Mood.IDLE, None)))

    def _facts(self, setup: SprintSetup) -> str:
        cards = trn("{n} new card", "{n} new cards", setup.rounds)
        if self.services.settings.sprint_friends:
            return cards
        seconds = round(setup.seconds_a_point, 1)
        return tr("{cards} · Par is {seconds:g} s a brick", cards=cards, seconds=seconds)

    def _daily(self) -> Sheet:
        library, name, today = self.services.library, self.services.player, self._today()
        code, setup = SprintCode.daily(today, quick=True), self._setup(quick=True, rivals=0)
        streak = history.streak(library, name, today)
        in_a_row = trn("{n} day in a row", "{n} days in a row", streak)
        words, label = tr("The same five cards for everyone"), tr("Run today's")
        if best := history.best_run(library, name, sprint_contest(setup, str(code))):
            label = tr("Race your ghost")
            run = run_in_words(best.totals[0], best.seconds(0), len(best.missed(0)))
            words = tr("Your best: {run}", run=run)
        day = formats.day_and_month(today)
        return Sheet(
            Note(tr("Today's sprint"), theme.LEAD + 2, theme.INK),
            Note(tr("{weekday} {date}", weekday=formats.weekday(today), date=day)),
            Custom(partial(draw_week, days=history.last_week(library, name, today)), _WEEK),
            Note(in_a_row if streak else tr("Start a row of days"), theme.BODY, theme.INK),
            Note(words, lines=2),
            Choice("run-daily", label, partial(self._run, setup, partial(deal_code, code=code))),
            gap=theme.TIGHT,
            padding=theme.MARGIN,
        )

    def _check_code(self) -> None:
        self._complaint, typed = "", tidied(self._code.text)
        if len(typed) >= (QUICK_LENGTH if typed.startswith(QUICK_LETTER) else LENGTH):
            self._read_code()

    def _read_code(self) -> SprintCode | None:
        try:
            return SprintCode.read(tidied(self._code.text))
        except PlainError as error:
            self._complaint = str(error) if self._code.text else tr("Type your friend's code here.")
            self._code.focus()
            return None

    def _run_code(self) -> None:
        if code := self._read_code():
            self._line_up(self._setup(code.quick), partial(deal_code, code=code))

    def _start(self) -> None:
        # The seed is drawn once, since cards that have a ghost are dealt again at its pace.
        self._line_up(self._setup(), partial(self._deal_fresh, self.services.seed()))

    def game_for(self, seats: tuple[Seat, ...]) -> SprintScreen:
        """Deal a sprint in which these friends build at once."""
        setup = replace(self._setup(rivals=0), seats=seats)
        deal = partial(self._deal_fresh, self.services.seed())
        dealt = history.paced_deal(self.services.library, setup, deal)
        return SprintScreen(self.services, dealt, set_up=SprintMenu)

    def _deal_fresh(self, seed: int, setup: SprintSetup) -> SprintDeal:
        dealt = deal_sprint(setup, sprint_deck(self.services, setup.seats, self.deal), seed)
        self.services.remember(deck=self.deck)
        return dealt

    def _line_up(self, setup: SprintSetup, deal: Dealer) -> None:
        """Run a sprint, after asking who takes part if it is among friends."""

        def run(seats: tuple[Seat, ...], in_turns: bool) -> None:
            self._run(replace(setup, seats=seats, in_turns=in_turns), deal)

        if self.services.settings.sprint_friends:
            self.nav.show(Lineup(self.services, self, run))
        else:
            self._run(setup, deal)

    def _run(self, setup: SprintSetup, deal: Dealer) -> None:
        dealt = partial(history.paced_deal, self.services.library, setup, deal)
        self.launch(lambda: SprintScreen(self.services, dealt(), set_up=SprintMenu))
