"""Choosing a sprint: today's, a new one or a friend's, and how to run it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from brickparty3d.cards.check_codes import tidied
from brickparty3d.cards.sprint_code import LENGTH, SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.modes.sprint import history
from brickparty3d.modes.sprint.friends_game import FriendsSprint
from brickparty3d.modes.sprint.game import Sprint
from brickparty3d.modes.sprint.lineup import Lineup
from brickparty3d.modes.sprint.pictures import fan, ticket, week_of_bricks
from brickparty3d.play.decks.picker import DeckChooser
from brickparty3d.play.player_picker import player_button
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.setup import SAND_SECONDS, TIMER_SCALES, Seat, Strength
from brickparty3d.protocol.sprint import (
    SEAT_COLOURS,
    SECONDS_A_POINT,
    SprintDeal,
    SprintPace,
    SprintSetup,
)
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.sprint import deal_code, deal_sprint
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import back_button, button, choices, field
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel

_CODE = "Their code"
_RIVALS = [("The clock", 0), ("1 rival", 1), ("2 rivals", 2), ("3 rivals", 3)]
_FRIENDS = "Friends"
_CHOICES: dict[str, tuple[str, Sequence[tuple[str, object]]]] = {
    "sprint_pace": ("Pace", [(pace.title(), pace) for pace in SprintPace]),
    "sprint_rivals": ("Race against", [*_RIVALS, (_FRIENDS, _FRIENDS)]),
    "timer_scale": ("Sandtimer", [(f"{SAND_SECONDS * n:.0f} s", n) for n in TIMER_SCALES]),
    "sprint_seams": ("Seams on the card", [("Hidden", False), ("Shown", True)]),
    "strength": ("The rivals", [(strength.title(), strength) for strength in Strength]),
}


def resume_sprint_screen(
    services: Services, record: Record, notes: dict[str, str]
) -> GameScreen[SprintView]:
    assert isinstance(record.setup, SprintDeal)
    if len(record.setup.options.people) > 1:
        return FriendsSprint(services, record, SprintMenu)
    return Sprint(services, record, SprintMenu, notes)


class SprintMenu(AppScreen):
    def __init__(self, services: Services, today: Callable[[], date] = date.today) -> None:
        super().__init__(services)
        self._today = today
        self._cards = DeckChooser(services)
        self._code = self._complaint = ""

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Sprint", "Ten cards, nine bricks and a clock")
        room = Rect.around(page.rect.at(0.5, 0.565), 1104, 586)
        tiles = room.band(0, 378).columns(3, 16)
        for tile, draw in zip(tiles, (self._daily, self._fresh, self._friend), strict=True):
            panel(page, tile)
            draw(page, tile.inset(22, 18))
        panel(page, sheet := room.band(394, 192))
        self._draw_choices(page, sheet.inset(22, 18))
        back_button(page, self.nav.go_home)
        player_button(page, self.services, Rect(page.rect.right - 320, 20, 300, 44))

    def handle(self, event: Event) -> bool:
        if self.nav.focused != slug(_CODE):
            return False
        match event:
            case Typed(text):
                self._type(self._code[:-1] if text == "\b" else self._code + tidied(text))
            case Key(name) if CONTROLS.get(name) is Control.GRAB:
                self._run_code()
            case Key("Space"):
                pass
            case _:
                return False
        return True

    def _daily(self, page: Page, tile: Rect) -> None:
        library, name, today = self.services.library, self.services.player, self._today()
        days = [(day, history.ran_daily(library, name, day)) for day in history.week(today)]
        _titles(page, tile, "Today's sprint", f"{today:%A} {today.day} {today:%B}")
        week_of_bricks(page, tile.band(70, 130), days)
        code = SprintCode.daily(today)
        best = library.best(name, history.contest(self._setup(rivals=0), str(code)))
        streak = history.streak(library, name, today)
        row = f"{streak} day{'s' * (streak > 1)} in a row" if streak else "Start a row of days"
        page.text(row, tile.band(212, 28), bold=True)
        words = "The same cards for everyone"
        if best:
            words = f"Your best: {best.points} points in {formats.whole_seconds(best.seconds)}"
        page.text(words, tile.band(242, 22), theme.SMALL, theme.SOFT_INK, bold=True)
        run = partial(self._run, lambda: deal_code(self._setup(rivals=0), code))
        label = "Race your ghost" if best else "Run today's"
        button(page, slug(label), label, _foot(tile), run, primary=not days[-1][1])

    def _fresh(self, page: Page, tile: Rect) -> None:
        _titles(page, tile, "New cards", "A fresh shuffle")
        fan(page, tile.band(68, 118), self._cards.deck)
        self._cards.draw(page, tile.band(188, 68))
        is_next = history.ran_daily(self.services.library, self.services.player, self._today())
        button(page, "start", "Start", _foot(tile), self._run_fresh, primary=is_next)

    def _friend(self, page: Page, tile: Rect) -> None:
        _titles(page, tile, "A friend's cards", "Every sprint ends with its code")
        ticket(page, tile.band(66, 76))
        if self._complaint:
            page.text(self._complaint, tile.band(142, 44), theme.SMALL, theme.BAD, bold=True)
        shown = f"{self._code[:4]}-{self._code[4:]}".removesuffix("-")
        focus = partial(self.nav.focus, slug(_CODE))
        field(
            page,
            slug(_CODE),
            _CODE,
            tile.band(188, 68),
            shown,
            f"{LENGTH} letters and digits",
            focus,
        )
        button(page, "run-these-cards", "Run these cards", _foot(tile), self._run_code)

    def _draw_choices(self, page: Page, room: Rect) -> None:
        settings, (upper, lower) = self.services.settings, room.rows(2, 14)
        rivals = settings.sprint_rivals and not settings.sprint_friends
        cells = [*upper.columns(2, 22), *lower.columns(3 if rivals else 2, 22)]
        for (setting, (title, options)), cell in zip(_CHOICES.items(), cells, strict=False):
            choose = partial(self._remember, setting)
            with_friends = setting == "sprint_rivals" and settings.sprint_friends
            chosen = _FRIENDS if with_friends else getattr(settings, setting)
            choices(page, slug(title), title, cell, options, chosen, choose)
        seconds = SECONDS_A_POINT[settings.sprint_pace] * settings.timer_scale
        seams = ", with seams" * (settings.sprint_pace is SprintPace.JUNIOR)
        words = f"Par is {seconds:g} s a brick on an easy card{seams}"
        page.text(words, cells[0].band(0, 20).inset(4, 0), theme.TINY, theme.SOFT_INK, True, 1)

    def _remember(self, setting: str, value: object) -> None:
        if setting == "sprint_rivals":
            self.services.remember(sprint_friends=value == _FRIENDS)
        if value != _FRIENDS:
            self.services.remember(**{setting: value})

    def _type(self, code: str) -> None:
        self._code, self._complaint = code[:LENGTH], ""
        if len(self._code) == LENGTH:
            self._read_code()

    def _read_code(self) -> SprintCode | None:
        try:
            return SprintCode.read(self._code)
        except PlainError as error:
            self._complaint = str(error) if self._code else "Type your friend's code here."
            self.nav.focus(slug(_CODE))
            return None

    def _setup(self, rivals: int) -> SprintSetup:
        settings = self.services.settings
        computers = (Seat(c.title(), settings.strength) for c in SEAT_COLOURS[1 : rivals + 1])
        seats = (Seat(self.services.player), *computers)
        return SprintSetup(seats, settings.sprint_pace, settings.sprint_seams, settings.timer_scale)

    def _run_fresh(self) -> None:
        def deal(setup: SprintSetup) -> SprintDeal:
            dealt = deal_sprint(setup, self._cards.deck, self.services.seed())
            self.services.remember(deck=self._cards.deck)
            return dealt

        self._line_up(deal)

    def _line_up(self, deal: Callable[[SprintSetup], SprintDeal]) -> None:
        setup = self._setup(self.services.settings.sprint_rivals)

        def run(seats: tuple[Seat, ...], in_turns: bool = False) -> None:
            self._run(partial(deal, replace(setup, seats=seats, in_turns=in_turns)))

        if self.services.settings.sprint_friends:
            self.nav.show(Lineup(self.services, self, run))
        else:
            run(setup.seats)

    def _run_code(self) -> None:
        if code := self._read_code():
            self._line_up(partial(deal_code, code=code))

    def _run(self, deal: Callable[[], SprintDeal]) -> None:
        try:
            dealt = deal()
            game = FriendsSprint if len(dealt.options.people) > 1 else Sprint
            self.nav.show(game(self.services, dealt, SprintMenu))
        except PlainError as error:
            self.nav.warn(str(error))


def _titles(page: Page, tile: Rect, title: str, line: str) -> None:
    page.text(title, tile.band(0, 34), theme.LEAD + 2, bold=True)
    page.text(line, tile.band(36, 22), theme.SMALL, theme.SOFT_INK, bold=True)


def _foot(tile: Rect) -> Rect:
    return tile.band(tile.h - 60, 60)
