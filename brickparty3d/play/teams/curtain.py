"""Before a team plays: who takes which device, and the rule card. No timer runs."""

from collections.abc import Callable

from brickparty3d.play.art.portraits import portrait
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.teams.build_view import dividing_line, sides
from brickparty3d.play.widgets.rule_card import rule_card
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import heading


class Curtain(AppScreen):
    def __init__(
        self,
        services: Services,
        view: PartyView,
        roles: tuple[int, int],
        start: Callable[[int], object],
    ) -> None:
        """The roles, architect first, are an offer. `start` is told who describes."""
        super().__init__(services)
        self._view, self._pair, self._start = view, roles, start
        services.speaker.play(Sound.DEAL)

    def draw(self, page: Page) -> None:
        view, (architect, builder) = self._view, self._pair
        swapped, by_computer = self.services.settings.swap_sides, architect in view.computers
        # The folder has to go up now: the next screen has the cards face up and the sand running.
        divided = self.services.settings.secret == "divider" and not by_computer
        halves = page.rect.columns(2)[:: -1 if swapped else 1]
        grounds = sides(page.rect, swapped) if divided else halves
        describing: tuple[Drawing, str, str] = (
            (_speech, "Your architect", "It sees the card and talks you through it.")
            if by_computer
            else (
                icons.keyboard,
                "Architect: take the keyboard",
                "You see the card. Describe it, and call done.",
            )
        )
        if self.services.annex and self.services.annex.shows(architect):
            describing = *self.services.annex.device(), describing[2]
        for side, ground, seat, tint, device, role, job in (
            (halves[0], grounds[0], architect, theme.ARCHITECT, *describing),
            (halves[1], grounds[1], builder, theme.BUILDER, icons.mouse, "Builder: take the mouse",
             "You see only the table. Build what you hear."),
        ):  # fmt: skip
            page.add(Box(ground, tint, fade_to=blend(tint, theme.SHADE, 0.35)))
            x = side.centre[0] + (80 if side.x else -80)
            column = Rect.around((x, side.centre[1]), 340, 440)
            portrait(page, (x, column.y + 84), 168, tint, seat in view.computers)
            page.text(view.names[seat], column.band(186, 50), theme.TITLE, theme.CREAM, bold=True)
            page.text(role, column.band(240, 30), theme.BODY, theme.GOLD, bold=True)
            device(Sketch(page, (x, column.y + 324), 96, theme.CREAM))
            page.text(job, column.band(376, 56).inset(30, 0), theme.BODY, theme.CREAM)
        if divided:
            _draw_divider(page, swapped)
        heading(page, f"Round {view.round + 1} of {view.rounds}")
        x, y = page.rect.at(0.5, 0.47)
        # No wider than the rule card, which keeps it off the divider.
        page.text(_standing(view), Rect.around((x, 85), 320, 26), theme.BODY, theme.CREAM)
        if view.rule:
            to_go = 1 - ease_out(page.progress(self.opened, 0.45))
            with page.placed(Placing((x, y), (x, y - 560 * to_go), 24 * to_go)):
                rule_card(page, view, Rect.around((x, y), 310, 430))
        start = Rect.around((x, page.rect.h - 104), 310, 66)
        button(
            page,
            "ready",
            "Ready",
            start,
            lambda: self._start(architect),
            Control.DONE,
            primary=True,
        )
        if not by_computer:
            button(
                page,
                "swap-roles",
                "Swap roles",
                Rect.around((x, page.rect.h - 40), 170, 38),
                self._swap,
            )

    def _swap(self) -> None:
        self._pair = self._pair[1], self._pair[0]


def _draw_divider(page: Page, swapped: bool) -> None:
    line = dividing_line(page.rect, swapped)
    page.add(Box(line, theme.CREAM))
    # A label that hangs on the line, on the architect's side.
    tag = Rect(line.x if swapped else line.right - 290, page.rect.h - 76, 290, 40)
    page.add(Box(tag, theme.CREAM, 8))
    page.text("Tape the folder along this line", tag.inset(14, 6), theme.SMALL, bold=True)


def _standing(view: PartyView) -> str:
    if view.time_to_beat is not None:
        return f"Your turn. The time to beat is {minutes(view.time_to_beat)}"
    return "Your turn. Set the time to beat" if view.in_turns and len(view.teams) > 1 else ""


def _speech(pen: Sketch) -> None:
    pen.box(0, -6, 92, 54, 18, outline=5)
    pen.line((-22, 20), (-30, 34), (-8, 20), width=5)
    for x in (-20, 0, 20):
        pen.dot(x, -6, 10)
