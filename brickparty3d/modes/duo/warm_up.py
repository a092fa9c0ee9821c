"""The first half minute: a wall of three bricks, with no names, rule card, rival or score."""

from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.cubes import ordered
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.match.match import Match
from brickparty3d.play.results.buttons import main_button
from brickparty3d.play.results.reveal import RevealContent, RevealScreen, RevealStyle
from brickparty3d.play.results.verdict_pane import RevealEntry, shape_reason
from brickparty3d.play.services import Services
from brickparty3d.play.teams.game_screen import PairScreen
from brickparty3d.play.teams.split_view import SplitView
from brickparty3d.protocol.views import PartyView, Verdict
from brickparty3d.referee.party import start_warm_up
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, button

_STAIRS = ordered((x, y, 0) for x in range(4) for y in range(x + 1))


class WarmUp(PairScreen):
    is_saved = False
    pause_line = "Your bricks stay as they are"

    def __init__(self, services: Services, then: Callable[[Services], Screen]) -> None:
        card = solved_card("Stairs", _STAIRS, Support.BRIX)
        assert card
        super().__init__(services, Match(services.nav.clock, partial(start_warm_up, card)))
        self._then = then

    def new_stage(self) -> Screen:
        if self.view.verdicts:
            return _outcome(self.services, self.view.verdicts[0], self._finish, self._repeat)
        return _Coached(self.services, self.match, self._finish)

    def pause_choices(self) -> dict[str, Act]:
        return {"Skip the warm-up": self._finish}

    def _repeat(self) -> None:
        self.nav.show(WarmUp(self.services, self._then))

    def _finish(self) -> None:
        self.services.remember(warmed_up=True)
        self.nav.show(self._then(self.services))


class _Coached(SplitView):
    def __init__(self, services: Services, match: Match[PartyView], skip: Act) -> None:
        super().__init__(services, match, match.referee.view(0).teams[0])
        self._skip = skip
        self.architect.holder.seams = True

    def peeks(self) -> bool:
        return False

    def titles(self) -> tuple[str, str, str]:
        return "Keyboard: describe this", "Warm-up", "Mouse: build it"

    def news(self, page: Page) -> str:
        table = self.builder.controller.table
        if table.held:
            return "It lands on its ghost. The wheel turns it"
        if not table.structure:
            return "Listen to your partner, and drag a brick from the tray onto the mat"
        if len(table.structure) == 1:
            return "You get one of each shape. The dots under a brick are its other colours"
        if len(table.structure) == 2:
            return "Keep going. A laid brick can be dragged again"
        return f"Same shape as the card? Then your partner presses {Control.DONE.key}"

    def _news_room(self, pane: Rect) -> Rect:
        if self.builder.controller.table.held:  # the brick hovers over the usual place
            return self.builder.tray.rect.inset(136, 0).band(-50, 44)
        return super()._news_room(pane)

    def draw(self, page: Page) -> None:
        super().draw(page)
        pane = self.panes(page.rect)[1]
        button(
            page,
            "skip-the-warm-up",
            "Skip the warm-up",
            Rect(pane.right - 196, 16, 184, 40),
            self._skip,
        )


def _outcome(services: Services, verdict: Verdict, finish: Act, repeat: Act) -> RevealScreen:
    """Return the reveal, whose main button goes on after a right build and repeats a wrong one."""
    reasons = [shape_reason(verdict.card, verdict.structure)]
    entry = RevealEntry(tr("Warm-up"), theme.BUILDER, verdict.card, verdict.structure, reasons)
    play, again = (
        ("play-for-real", tr("Play for real"), finish),
        ("once-more", tr("Once more"), repeat),
    )
    main, other = (play, again) if verdict.matches else (again, play)
    title = tr("That is the whole idea") if verdict.matches else tr("Not quite")
    line = tr("In the real game the builder never sees the card, and a rival team races you")
    content = RevealContent(title, [entry], [Choice(*other), main_button(*main)], line)
    return RevealScreen(services, RevealStyle(width=560, height=500, first=0.3), lambda: content)
