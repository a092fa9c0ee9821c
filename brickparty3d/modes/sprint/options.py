"""Defines the presets of a sprint, and the page with every option behind them."""

from collections.abc import Callable
from functools import partial

from brickparty3d.play.forms import rows
from brickparty3d.play.forms.cells import Cell, Options, Row, Sheet
from brickparty3d.play.forms.form import explained
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.forms.setup_screen import SetupScreen
from brickparty3d.play.teams.presets import Preset
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SECONDS_A_POINT, SprintPace
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.playroom import CLAY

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


class SprintOptions(FormScreen):
    """Shows every option, each with a line that says what its choice means."""

    title = Phrase("All options")
    wall = CLAY
    width = 1104

    def __init__(self, setup: SetupScreen, start: Callable[[], object]) -> None:
        super().__init__(setup.services, partial(setup.nav.show, setup))
        self._setup, self._start = setup, start

    def update(self, moment: Moment) -> None:
        self._setup.read_deck(moment)

    def subtitle(self, *_: object) -> str:
        return tr("Today's sprint is always quick and against the clock")

    def form(self) -> Cell:
        services = self.services
        why = tr("The time to finish after par, or after the first done. It holds in every mode")
        sandtimer = rows.sandtimer_row(services)._replace(explanation=why)
        race = self._against_row(), rows.strength_row(services, tr("Computer rivals"))
        helps = self._seams_row(), sandtimer, rows.by_the_book_row(services)
        one_line = partial(explained, lines=1)
        return Sheet(
            Row(*map(one_line, (self._length_row(), self._setup.deck_row()))),
            one_line(self._pace_row()),
            Row(*map(one_line, race), widths=(Fill(1.3), FILL)),
            Row(*map(explained, helps)),
            gap=theme.MARGIN,
            padding=theme.MARGIN,
        )

    def buttons(self) -> list[Choice]:
        return [Choice("start", tr("Start"), self._start, primary=True)]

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
            SprintPace.MINE: tr("Mine"),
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
