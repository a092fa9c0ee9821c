"""A person builds what a computer describes."""

from brickparty3d.match.match import Match
from brickparty3d.play.architect.computer_architect import TeammatePane
from brickparty3d.play.services import Services
from brickparty3d.play.teams.build_view import BuildView
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Away, Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button

_RIVALS = 112


class TeammateView(BuildView):
    def __init__(self, services: Services, match: Match[PartyView], team: TeamView) -> None:
        super().__init__(services, match, team)
        self.teammate = TeammatePane(services, match, self._builder_seat, self.builder.controller)
        self.builder.names_the_sides = True

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.services.desktop.voice.hush()
        return self.teammate.handle(event) or super().handle(event)

    def news(self, page: Page) -> str:
        if self._builder_view.phase is Phase.ROLES:
            return f"Choose what {self._architect_name} plays for"
        return super().news(page)

    def _draw_architect(self, page: Page, body: Rect, builders: Rect) -> None:
        view = self._builder_view
        if view.phase is Phase.ROLES:
            self.teammate.draw_choice(page, body)
            return
        rivals = [team for team in view.teams if team.playing and team != self._team]
        if rivals:
            cells = body.band(0, _RIVALS).columns(len(rivals), theme.GAP)
            for team, cell in zip(rivals, cells, strict=True):
                self._draw_rival(page, cell, team)
            body = body.band(_RIVALS + 12, body.h - _RIVALS - 12)
        tall = 104 if len(view.questions) > 1 else 52
        self.teammate.draw_talk(page, body.band(0, body.h - tall - 20))
        controls = body.band(body.h - tall - 6, tall)
        self.builder.mouse.questions = controls.inset(-12)
        if view.questions:
            self.teammate.draw_questions(page, controls)
        else:
            button(
                page, "skip-the-wait", "Skip the wait", controls, self._skip_the_wait, Control.DONE
            )
