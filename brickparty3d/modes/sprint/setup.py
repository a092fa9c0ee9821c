"""Sets up a sprint: today's cards, new ones or a friend's, and how to run them."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from random import Random

from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.card import Card
from brickparty3d.cards.check_codes import tidied
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.sprint_code import LENGTH, SprintCode
from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.errors import PlainError
from brickparty3d.match.sprint import sprint_contest
from brickparty3d.modes.sprint import history
from brickparty3d.modes.sprint.game import SprintScreen
from brickparty3d.modes.sprint.lineup import SPRINTERS, Lineup
from brickparty3d.play.art.brick_illustration import ticket
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.rows import sandtimer_row, setting_row, strength_row
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.player_picker import player_button
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.sprint import (
    MOST_SPRINTERS,
    SEAT_COLOURS,
    SECONDS_A_POINT,
    SprintDeal,
    SprintPace,
    SprintSetup,
)
from brickparty3d.referee.sprint import deal_code, deal_sprint
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.paints import PAPER, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.labels import Label

_FRIENDS = "friends"  # an option beside the numbers of rivals
_TITLES_HEIGHT, _PICTURE_HEIGHT, _PLAYER_WIDTH = 58, 116, 300
_COLOURS = list(Colour)
_WEEK_CAMERA = Camera((0.5, 0, 0.5), 18, 22, 31, 60)


class CodeField(TextField):
    """Takes a sprint's code, and keeps only its letters and digits."""

    def put(self, text: str) -> None:
        code = tidied(text)[:LENGTH]
        self.typed = f"{code[:4]}-{code[4:]}".removesuffix("-")


class SprintMenu(SetupScreen):
    """Offers three ways into a sprint, above the options that they share."""

    title = Phrase("Sprint")
    line = Phrase("Ten cards, nine bricks and a clock")
    width = 1104

    def __init__(self, services: Services, today: Callable[[], date] = date.today) -> None:
        super().__init__(services)
        self._today, self._complaint = today, ""
        blank = trn("{n} letter or digit", "{n} letters and digits", LENGTH)
        self._code = CodeField(self.nav, "their-code", tr("Their code"), blank)
        self._code.on_typing, self._code.on_enter = self._check_code, self._run_code

    def draw(self, page: Page) -> None:
        super().draw(page)
        top = aligned(page.rect.inset(theme.EDGE), height=theme.CONTROL, down=0)
        player_button(page, self.services, aligned(top, _PLAYER_WIDTH, across=1))

    def form(self) -> Cell:
        ran_today = history.ran_daily(self.services.library, self.services.player, self._today())
        run_fresh = partial(self._line_up, self._deal_fresh)
        fresh = _tile(
            tr("New cards"),
            tr("A fresh shuffle"),
            Custom(partial(_draw_fan, deck=self.deck), _PICTURE_HEIGHT),
            self.deck_row(),
            Choice("start", tr("Start"), run_fresh, primary=ran_today),
        )
        friend = _tile(
            tr("A friend's cards"),
            tr("Every sprint ends with its code"),
            Column(Custom(ticket), Note(self._complaint, ink=theme.BAD, lines=2), gap=0),
            self._code,
            Choice("run-these-cards", tr("Run these cards"), self._run_code),
        )
        return Column(Row(self._daily(ran_today), fresh, friend, gap=theme.MARGIN), self._options())

    def _daily(self, ran_today: bool) -> Sheet:
        library, name, today = self.services.library, self.services.player, self._today()
        code, setup = SprintCode.daily(today), self._setup(rivals=0)
        streak = history.streak(library, name, today)
        in_a_row = trn("{n} day in a row", "{n} days in a row", streak)
        words, label = tr("The same cards for everyone"), tr("Run today's")
        if best := library.best(name, sprint_contest(setup, str(code))):
            label = tr("Race your ghost")
            words = trn(
                "Your best: {n} point in {time}",
                "Your best: {n} points in {time}",
                best.points,
                time=formats.whole_seconds(best.seconds),
            )
        note = Note(in_a_row if streak else tr("Start a row of days"), theme.BODY, theme.INK)
        week = Custom(partial(_draw_week, days=history.last_week(library, name, today)))
        run = partial(self._run, partial(deal_code, setup, code))
        return _tile(
            tr("Today's sprint"),
            tr(
                "{weekday} {date}",
                weekday=formats.weekday(today),
                date=formats.day_and_month(today),
            ),
            Column(week, note, Note(words), gap=theme.TIGHT),
            Choice("run-daily", label, run, primary=not ran_today),
        )

    def _options(self) -> Sheet:
        services, settings = self.services, self.services.settings
        paces = {
            SprintPace.JUNIOR: tr("Junior"),
            SprintPace.RELAXED: tr("Relaxed"),
            SprintPace.STANDARD: tr("Standard"),
            SprintPace.EXPERT: tr("Expert"),
        }
        seconds = SECONDS_A_POINT[settings.sprint_pace] * settings.timer_scale
        par = tr("Par is {seconds:g} s a brick on an easy card", seconds=seconds)
        if settings.sprint_pace is SprintPace.JUNIOR:
            par = tr("Par is {seconds:g} s a brick on an easy card, with seams", seconds=seconds)
        pace = setting_row(services, "sprint_pace", tr("Pace"), paces)
        rivals = {n: trn("{n} rival", "{n} rivals", n) for n in range(1, MOST_SPRINTERS)}
        opponents = {0: tr("The clock")} | rivals | {_FRIENDS: tr("Friends")}
        chosen = _FRIENDS if settings.sprint_friends else settings.sprint_rivals
        against = Options(
            "sprint-rivals", tr("Race against"), opponents, chosen, self._race_against
        )
        seams = {False: tr("Hidden"), True: tr("Shown")}
        everywhere = Label(tr("In every mode"), theme.TINY, theme.SOFT_INK)
        lower = [
            sandtimer_row(services)._replace(explanation="", aside=everywhere),
            setting_row(services, "sprint_seams", tr("Seams on the card"), seams),
        ]
        if chosen in rivals:
            lower.append(strength_row(services, tr("The rivals")))
        upper = Row(pace._replace(aside=Label(par, theme.TINY, theme.SOFT_INK)), against)
        return Sheet(upper, Row(*lower), gap=theme.SPACE, padding=theme.MARGIN)

    def _race_against(self, opponents: int | str) -> None:
        if opponents == _FRIENDS:
            self.services.remember(sprint_friends=True)
        else:
            self.services.remember(sprint_friends=False, sprint_rivals=opponents)

    def _check_code(self) -> None:
        self._complaint = ""
        if len(tidied(self._code.text)) == LENGTH:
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
            self._line_up(partial(deal_code, code=code))

    def _deal_fresh(self, setup: SprintSetup) -> SprintDeal:
        dealt = deal_sprint(setup, self.deck, self.services.seed())
        self.services.remember(deck=self.deck)
        return dealt

    def _setup(self, rivals: int) -> SprintSetup:
        settings = self.services.settings
        names = (tr(SPRINTERS[colour].player) for colour in SEAT_COLOURS[1 : rivals + 1])
        seats = (Seat(self.services.player), *(Seat(name, settings.strength) for name in names))
        setup = SprintSetup(
            seats, settings.sprint_pace, settings.sprint_seams, settings.timer_scale
        )
        return replace(setup, false_alarm=bool(rivals) and not settings.by_the_book)

    def _line_up(self, deal: Callable[[SprintSetup], SprintDeal]) -> None:
        """Run a sprint, after asking who takes part if it is among friends."""
        setup = self._setup(self.services.settings.sprint_rivals)

        def run(seats: tuple[Seat, ...], in_turns: bool = False) -> None:
            self._run(partial(deal, replace(setup, seats=seats, in_turns=in_turns)))

        if self.services.settings.sprint_friends:
            self.nav.show(Lineup(self.services, self, run))
        else:
            run(setup.seats)

    def _run(self, deal: Callable[[], SprintDeal]) -> None:
        self.launch(lambda: SprintScreen(self.services, deal(), set_up=SprintMenu))


def _tile(title: str, line: str, *cells: Cell) -> Sheet:
    """Return one of the three ways into a sprint. The last of its cells is its button."""
    *body, action = cells
    titles = Column(Note(title, theme.LEAD + 2, theme.INK), Note(line), gap=0)
    inside = Column(Row(titles, height=_TITLES_HEIGHT), Column(*body, gap=0), gap=theme.GAP)
    foot = Row(action, height=theme.LARGE_CONTROL)
    # The wide gap makes Left and Right go from button to button, not to the options above one.
    return Sheet(inside, foot, gap=theme.WIDE + theme.TIGHT, padding=theme.MARGIN)


def _draw_week(page: Page, rect: Rect, days: Sequence[tuple[date, bool]]) -> None:
    """Draw a brick for each day up to today, which is coloured if that day's sprint was run."""
    for n, ((day, ran), cell) in enumerate(zip(days, rect.columns(len(days)), strict=True)):
        today = n == len(days) - 1
        cubes = ((0, 0, 0), (0, 1, 0)) if ran or today else upright(Shape.DOT)
        piece = plastic(_COLOURS[day.toordinal() % len(_COLOURS)], cubes)
        if today and not ran:
            piece = Piece(cubes, piece.tint, Material.GHOST)
        elif not ran:
            piece = Piece(cubes, PAPER, Material.PAPER)
        foot = cell.centre[0], cell.bottom - 40
        page.add(Model(Shot(_WEEK_CAMERA, (piece,)), foot, opacity=1 if ran or today else 0.5))
        label = aligned(cell, height=theme.WIDE, down=1)
        if today:
            page.add(Box(label.inset(2, 0), theme.ARCHITECT, 9))
        ink = theme.CREAM if today else theme.SOFT_INK
        page.text(formats.weekday(day, short=True), label, theme.TINY, ink, bold=True)


def _draw_fan(page: Page, rect: Rect, deck: str) -> None:
    """Draw three of a deck's cards, spread like a fan."""
    for card, side in zip(_samples(deck if deck in BUILT_IN else MIXED), (-1, 1, 0), strict=True):
        x, y = rect.centre
        with page.placed(Transform2D((x, y), (x + 92 * side, y + 8 * abs(side) - 6), 9 * side)):
            small_card(page, card, Rect.around((x, y), 96, 106))


@cache
def _samples(deck: str) -> list[Card]:
    supply, chance = load_supply(deck), Random(2)
    return [card for value in (5, 6, 7) for card in supply.draw(value, 1, chance)]
