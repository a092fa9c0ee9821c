"""Before a round: who takes the keyboard, who takes the mouse, and the rule card. No timer runs."""

from collections.abc import Callable

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.app.page import Page
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.sound import Sound
from brickparty3d.app.widgets import icons
from brickparty3d.app.widgets.buttons import button
from brickparty3d.app.widgets.rule_card import rule_card
from brickparty3d.app.widgets.rule_pictures import person
from brickparty3d.app.widgets.sketch import Sketch
from brickparty3d.app.widgets.surfaces import disc, heading
from brickparty3d.protocol.views import PartyView, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import blend
from brickparty3d.scene.placing import Placing
from brickparty3d.scene.rect import Rect


class Curtain(Screen):
    def __init__(
        self, shell: Shell, view: PartyView, team: TeamView, start: Callable[[int], object]
    ) -> None:
        """The team's roles are an offer. `start` is told who describes."""
        super().__init__(shell)
        assert team.architect is not None and team.builder is not None
        self._view, self._pair, self._start = view, (team.architect, team.builder), start
        shell.speaker.play(Sound.DEAL)

    def draw(self, page: Page) -> None:
        view, (architect, builder) = self._view, self._pair
        sides = page.rect.columns(2)[:: -1 if self.shell.settings.swap_sides else 1]
        for side, seat, tint, device, role, job in (
            (sides[0], architect, theme.ARCHITECT, icons.keyboard, "Architect: take the keyboard",
             "You see the card. Describe it, and call done."),
            (sides[1], builder, theme.BUILDER, icons.mouse, "Builder: take the mouse",
             "You see only the table. Build what you hear."),
        ):  # fmt: skip
            page.add(Box(side, tint, fade_to=blend(tint, theme.SHADE, 0.35)))
            x = side.centre[0] + (80 if side.x else -80)
            column = Rect.around((x, side.centre[1]), 340, 440)
            disc(page, (x, column.y + 84), 168, theme.CREAM)
            person(Sketch(page, (x, column.y + 80), 118, tint))
            page.text(view.names[seat], column.band(186, 50), theme.TITLE, theme.CREAM, bold=True)
            page.text(role, column.band(240, 30), theme.BODY, theme.GOLD, bold=True)
            device(Sketch(page, (x, column.y + 324), 96, theme.CREAM))
            page.text(job, column.band(376, 56).inset(30, 0), theme.BODY, theme.CREAM)
        heading(page, f"Round {view.round + 1} of {view.rounds}")
        x, y = page.rect.at(0.5, 0.47)
        if view.rule:
            to_go = 1 - ease_out(page.progress(self.opened, 0.45))
            with page.placed(Placing((x, y), (x, y - 560 * to_go), 24 * to_go)):
                rule_card(page, view.rule, Rect.around((x, y), 310, 430))
        start = Rect.around((x, page.rect.h - 104), 310, 66)
        button(page, "Ready", start, lambda: self._start(architect), Control.DONE, primary=True)
        button(page, "Swap roles", Rect.around((x, page.rect.h - 40), 170, 38), self._swap)

    def _swap(self) -> None:
        self._pair = self._pair[1], self._pair[0]
