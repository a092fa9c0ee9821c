"""The warm-up teaches a new pair the idea of the game in half a minute."""

from collections.abc import Callable, Hashable
from typing import cast

from brickparty3d.bricks.cubes import ordered
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.match.party import PartyMatch
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.results.entry import RevealEntry, difference
from brickparty3d.play.results.reveal import RevealContent, RevealScreen
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.one_team import OneTeamSurround, Titles
from brickparty3d.play.teams.surround import RULE_CHIP
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, button_row, main_button

_STAIRS = ordered((x, y, 0) for x in range(4) for y in range(x + 1))
_TIPS = (
    Phrase("Listen to your partner, and drag a brick from the tray onto the mat"),
    Phrase("You get one of each shape. The dots under a brick are its other colours"),
    Phrase("Keep going. A laid brick can be dragged again"),
    Phrase("Same shape as the card? Then your partner presses {key}"),
)


class WarmUp(TeamScreen):
    """Plays one wall of three bricks, with no names, rule card, rival or score."""

    pause_line = Phrase("Your bricks stay as they are")

    def __init__(self, services: Services, then: Callable[[Services], Screen]) -> None:
        card = solved_card(tr("Stairs"), _STAIRS, Support.BRIX)
        assert card
        super().__init__(services, PartyMatch.warm_up(services.nav.clock, card), saved=False)
        self._then = then

    def stage_key(self) -> Hashable:
        return bool(self.view.verdicts)

    def new_stage(self) -> Screen:
        if self.view.verdicts:
            return _outcome(self.services, self.view, self._finish, self._repeat)
        stage = self.build_stage(self.view.teams, _CoachingSurround)
        assert isinstance(stage.surround, _CoachingSurround)
        stage.surround.skip = self.pause_choices()[0]
        stage.surround.alone = Choice("play-alone", tr("I'm on my own"), self._play_alone)
        cast(PersonArchitect, stage.stations[0].describer).holder.seams = True
        return stage

    def pause_choices(self) -> list[Choice]:
        return [Choice("skip-the-warm-up", tr("Skip the warm-up"), self._finish)]

    def confirmed_choices(self) -> list[Choice]:
        return []

    def _play_alone(self) -> None:
        self.services.remember(alone=True)
        self.nav.leave_game()
        self.nav.show(self._then(self.services))

    def _repeat(self) -> None:
        self.nav.leave_game()
        self.nav.show(WarmUp(self.services, self._then))

    def _finish(self) -> None:
        self.services.remember(warmed_up=True)
        self.nav.leave_game()
        self.nav.show(self._then(self.services))


class _CoachingSurround(OneTeamSurround):
    """Shows tips in place of the news, and a button that skips the warm-up."""

    skip: Choice
    alone: Choice

    def titles(self) -> Titles:
        return Titles(tr("Keyboard: describe this"), tr("Warm-up"), tr("Mouse: build it"))

    def news(self, page: Page) -> str:
        table = self.station.builder.controller.table
        if table.held:
            return tr("It lands on its ghost. The wheel turns it")
        return tr(_TIPS[min(len(table.structure), len(_TIPS) - 1)], key=Control.DONE.key)

    def news_room(self, below_the_top: Rect) -> Rect:
        usual, builder = super().news_room(below_the_top), self.station.builder
        if not builder.controller.table.held:
            return usual
        # The brick hovers over the usual place.
        above_tray = usual._replace(h=builder.tray.rect.y - usual.y).inset(theme.MARGIN, theme.GAP)
        return aligned(above_tray, height=theme.CONTROL, down=1)

    def draw_over(self, page: Page, room: Rect) -> None:
        super().draw_over(page, room)
        top = aligned(room.inset(theme.SPACE, theme.MARGIN), height=PAUSE_BUTTON, down=0)
        button_row(page, top, self.alone, self.skip, widest=RULE_CHIP[0] * 0.7, align=1)


def _outcome(services: Services, view: PublicView, finish: Act, repeat: Act) -> RevealScreen:
    """Return the reveal, whose main button goes on after a right build and repeats a wrong one."""
    [verdict] = view.verdicts
    card, built = verdict.card, verdict.structure
    who = tr("Warm-up"), view.setup.characters
    entry = RevealEntry(*who, card, built, difference(card, built), happy=verdict.matches)
    play = "play-for-real", tr("Play for real"), finish
    again = "once-more", tr("Once more"), repeat
    main, other = (play, again) if verdict.matches else (again, play)
    title = tr("That is the whole idea") if verdict.matches else tr("Not quite")
    line = tr("In the real game the builder never sees the card, and a rival team races you")
    titles = tr("Is it the shape on the card?"), title
    content = RevealContent(*titles, [entry], main_button(*main), [Choice(*other)], line=line)
    return RevealScreen(services, lambda: content)
