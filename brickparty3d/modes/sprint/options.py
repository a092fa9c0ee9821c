"""Defines the presets of a sprint, and the page with every option behind them."""

from itertools import islice

from brickparty3d.modes.sprint.start_line import draw_start_line
from brickparty3d.play.cast import person
from brickparty3d.play.forms import option_pictures, rows
from brickparty3d.play.forms.cells import Options
from brickparty3d.play.forms.options_page import OptionGroup, OptionsPage
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting import history
from brickparty3d.play.sprinting.lineup import remembered_friends
from brickparty3d.play.step_by_step import sprint_deck
from brickparty3d.play.teams.presets import Preset
from brickparty3d.play.widgets.stars import draw_stars
from brickparty3d.protocol.rivals import lone_rivals
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.protocol.sprint import (
    MOST_SPRINTERS,
    MOST_STARS,
    SECONDS_A_POINT,
    SprintPace,
    SprintSetup,
    star_deadlines,
)
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import whole_seconds
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.surfaces import panel

_FRONT_OF_LINE, _STAR_BOARD = 34, 150  # heights
_FRIENDS = "friends"  # an option beside the numbers of rivals
_ALONE = {"sprint_quick": True, "sprint_rivals": 0, "sprint_friends": False, "sprint_seams": False}
PRESETS = (
    Preset("quick", Phrase("Quick sprint"), Phrase("Five cards at your own pace"),
           "..r .yr", _ALONE | {"quick_pace": SprintPace.MINE}),
    Preset("young-children", Phrase("Young children"), Phrase("Five cards with seams, unhurried"),
           ".r. yry", _ALONE | {"quick_pace": SprintPace.JUNIOR}),
    Preset("ten-cards", Phrase("Ten cards"), Phrase("The long run, up to the biggest shapes"),
           "...r ..yr .gyr bgyr", _ALONE | {"sprint_quick": False}),
    Preset("rivals", Phrase("Race rivals"), Phrase("Five cards against three computers"),
           "r... r.g. rygb", _ALONE | {"sprint_rivals": MOST_SPRINTERS - 1}),
    Preset("friends", Phrase("With friends"), Phrase("Five cards for two to four people"),
           "r.b rgb", _ALONE | {"sprint_friends": True}),
)  # fmt: skip


def chosen_preset(settings: Settings) -> Preset | None:
    """Return the preset that the settings amount to, or None if they are the player's own."""

    def holds(preset: Preset) -> bool:
        return all(getattr(settings, name) == value for name, value in preset.settings.items())

    return next(filter(holds, PRESETS), None)


def pace_for(settings: Settings, quick: bool) -> SprintPace:
    return settings.quick_pace if quick else settings.sprint_pace


class SprintChoices(SetupScreen):
    """Works out the sprint that the settings make. Both the menu and its options show it."""

    steps = Phrase("Walls in your first sprint, then solids too")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._decks: dict[tuple[tuple[Seat, ...], str], str] = {}  # by the seats and the deal

    def read_deck(self, moment: Moment) -> None:
        super().read_deck(moment)
        if (key := (self.sprinters, self.deal)) not in self._decks:
            self._decks[key] = sprint_deck(self.services, *key)

    @property
    def next_deck(self) -> str:
        """Return the deck from which Start would deal."""
        return self._decks.get((self.sprinters, self.deal), self.deck)

    @property
    def next_setup(self) -> SprintSetup:
        return history.at_own_pace(self.services.library, self._setup())

    @property
    def sprinters(self) -> tuple[Seat, ...]:
        settings = self.services.settings
        return remembered_friends(settings) if settings.sprint_friends else self._setup().seats

    def _setup(self, quick: bool | None = None, rivals: int | None = None) -> SprintSetup:
        """Return the set-up that the settings make, but for what is given here."""
        settings = self.services.settings
        quick = settings.sprint_quick if quick is None else quick
        if rivals is None:
            rivals = 0 if settings.sprint_friends else settings.sprint_rivals
        player = person(settings, self.services.player)
        return SprintSetup(
            (player, *islice(lone_rivals(settings.strength, [player.name]), rivals)),
            pace_for(settings, quick),
            settings.sprint_seams,
            settings.timer_scale,
            false_alarm=bool(rivals) and not settings.by_the_book,
            quick=quick,
        )


class SprintOptions(OptionsPage):
    """Groups the options: the cards, the race and the time."""

    def __init__(self, menu: SprintChoices, start: Act) -> None:
        super().__init__(menu, start)
        self._menu = menu

    def subtitle(self, *_: object) -> str:
        return tr("Today's sprint is always quick and against the clock")

    def groups(self) -> list[OptionGroup]:
        services = self.services
        why = tr("The time to finish after par, or after the first done. It holds in every mode")
        sandtimer = rows.sandtimer_row(services)._replace(explanation=why)
        cards = [self._menu.deck_row()], [self._length_row(), self._seams_row()]
        rivals = rows.strength_row(services, tr("Computer rivals")), rows.by_the_book_row(services)
        return [
            OptionGroup("cards", tr("Cards"), self._draw_cards, cards),
            OptionGroup("race", tr("The race"), self._draw_race, ([self._against_row()], rivals)),
            OptionGroup("time", tr("Time"), self._draw_time, ([self._pace_row()], [sandtimer])),
        ]

    def _draw_cards(self, page: Page, rect: Rect) -> None:
        setup = self._menu.next_setup
        values = setup.course.card_values[: setup.rounds]
        deck = self._menu.other_deck or self._menu.next_deck
        option_pictures.draw_cards(page, rect, deck, values, setup.shows_seams)

    def _draw_race(self, page: Page, rect: Rect) -> None:
        seats, room = self._menu.sprinters, rect.band(0, rect.h - _FRONT_OF_LINE)
        moods = (
            option_pictures.RIVAL_MOODS[s.computer] if s.computer else Mood.IDLE for s in seats
        )
        draw_start_line(page, room.moved(0, -theme.GAP))
        option_pictures.draw_figures(page, room, [*zip(characters_of(seats), moods, strict=True)])

    def _draw_time(self, page: Page, rect: Rect) -> None:
        """Draw the times at which an easy first card loses its stars, beside the sand."""
        setup = self._menu.next_setup
        par = round(setup.course.card_values[0] * setup.seconds_a_point)
        times = *star_deadlines(par), par + setup.sand_seconds
        board, sand = hbox(rect.inset(theme.SPACE, 0), Fill(1.6), FILL)
        board = aligned(board.moved(0, -theme.GAP), height=_STAR_BOARD, down=1)
        panel(page, board, theme.NIGHT)
        for lost, row in enumerate(board.inset(theme.SPACE).rows(MOST_STARS, theme.GAP)):
            stars, time = hbox(row, Fill(1.4), FILL)
            draw_stars(page, stars, MOST_STARS - lost)
            page.text(whole_seconds(times[lost]), time, theme.BODY, theme.CREAM, bold=True, align=1)
        option_pictures.draw_sand(page, sand, setup.timer_scale)

    def _length_row(self) -> Options:
        labels = {True: tr("Five cards"), False: tr("Ten cards")}
        why = {
            True: tr("The quick sprint, with values from 5 to 7"),
            False: tr("The long run, with values from 5 to 8"),
        }
        return rows.setting_row(self.services, "sprint_quick", tr("Length"), labels, why)

    def _pace_row(self) -> Options:
        settings = self.services.settings
        labels = {
            SprintPace.MINE: tr("My pace"),
            SprintPace.JUNIOR: tr("Junior"),
            SprintPace.RELAXED: tr("Relaxed"),
            SprintPace.STANDARD: tr("Standard"),
            SprintPace.EXPERT: tr("Expert"),
        }
        why = {}
        for pace, seconds in SECONDS_A_POINT.items():
            words = Phrase("Par is {seconds:g} s a brick on an easy card")
            if pace is SprintPace.JUNIOR:
                words = Phrase("Par is {seconds:g} s a brick on an easy card, with seams")
            why[pace] = tr(words, seconds=seconds * settings.timer_scale)
        why[SprintPace.MINE] = tr("Par follows your own last ten cards, and is set before the run")
        title = tr("Pace for five cards") if settings.sprint_quick else tr("Pace for ten cards")
        chosen = pace_for(settings, settings.sprint_quick)
        return Options("sprint-pace", title, labels, chosen, self._choose_pace, why)

    def _choose_pace(self, pace: SprintPace) -> None:
        # `quick_pace` is always saved, since a file without it is taken for an older version's.
        settings = self.services.settings
        name = "quick_pace" if settings.sprint_quick else "sprint_pace"
        self.services.remember(**{"quick_pace": settings.quick_pace, name: pace})

    def _against_row(self) -> Options:
        settings = self.services.settings
        rivals = {n: trn("{n} rival", "{n} rivals", n) for n in range(1, MOST_SPRINTERS)}
        labels = {0: tr("The clock")} | rivals | {_FRIENDS: tr("Friends")}
        why = dict.fromkeys(labels, tr("Computers build too, and the first done takes the bonus"))
        why[0] = tr("Finish before par for the bonus. Your best run builds beside you")
        why[_FRIENDS] = tr(
            "Two to four people, at once or in turns. Turns deal only cards that have a match"
        )
        chosen = _FRIENDS if settings.sprint_friends else settings.sprint_rivals
        return Options("sprint-rivals", tr("Race against"), labels, chosen, self._race_against, why)

    def _race_against(self, opponents: int | str) -> None:
        if opponents == _FRIENDS:
            self.services.remember(sprint_friends=True, sprint_rivals=0)
        else:
            self.services.remember(sprint_friends=False, sprint_rivals=opponents)

    def _seams_row(self) -> Options:
        labels = {False: tr("Hidden"), True: tr("Shown")}
        why = {
            False: tr("You work out which bricks make the shape"),
            True: tr("The card shows one way to build it. These times are kept apart"),
        }
        return rows.setting_row(self.services, "sprint_seams", tr("Seams on the card"), labels, why)
