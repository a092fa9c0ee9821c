"""The start of a round: the leader turns up the rule card, and partners are picked."""

from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.modes.party.table_view import bottom_button, draw_seats, lay_table, sits_out
from brickparty3d.play.art.round_table import seat_room
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import rule_card
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.actions import PickPartner, Proceed
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.items import Line, Tint
from brickparty3d.scene.motion import ease_out, mix
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, spot
from brickparty3d.ui.widgets.surfaces import heading


class Picking(AppScreen):
    def __init__(self, services: Services, match: Match[PartyView], go_on: Act) -> None:
        super().__init__(services)
        self._match, self._go_on = match, go_on
        self._turned_at = self.opened
        self._paired_at: list[float] = []

    def draw(self, page: Page) -> None:
        view = self._match.referee.view(0)
        table, places = lay_table(page, view)
        heading(page, f"Round {view.round + 1} of {view.rounds}", _what_now(view))
        if len(view.teams) > len(self._paired_at):
            self._paired_at += [page.now] * (len(view.teams) - len(self._paired_at))
            self.services.speaker.play(Sound.LAND)
        for team, tint, at in zip(view.teams, theme.TEAMS, self._paired_at, strict=False):
            first, second = (places[seat] for seat in team.members)
            _ribbon(page, first, second, tint, ease_out(page.progress(at, 0.35)))
        self._draw_card(page, view, Rect.around((table.centre[0], table.centre[1] + 4), 250, 280))
        lit = {view.leader} if view.phase is Phase.RULE else self._offer_seats(page, view, places)
        draw_seats(page, view, places, lit)
        place = bottom_button(page)
        if view.phase is Phase.RULE:
            label = "Turn it up" if view.rule else "Make teams"
            button(page, slug(label), label, place, self._turn_up, Control.DONE, primary=True)
        elif view.picker is None:
            button(
                page, "lets-build", "Let's build", place, self._go_on, Control.DONE, primary=True
            )
        elif view.picker in view.computers:
            button(page, "skip-ahead", "Skip ahead", place, self._hurry, Control.DONE, primary=True)

    def _draw_card(self, page: Page, view: PartyView, rect: Rect) -> None:
        if not view.rule:
            return
        if view.phase is Phase.RULE:
            spot(page, "rule-card", rect, self._turn_up)
            page.text("Rule card", card_back(page, rect), theme.LEAD, theme.CREAM, bold=True)
            return
        to_go = 1 - ease_out(page.progress(self._turned_at, 0.35))
        x, y = rect.centre
        with page.placed(Placing((x, y), (x, y - 40 * to_go), -14 * to_go)):
            rule_card(page, view, rect)

    def _offer_seats(self, page: Page, view: PartyView, places: list[Point]) -> set[int]:
        """Let a person pick any free seat. Returns the seats to light up."""
        if (picker := view.picker) is None:
            return set()
        lit, taken = {picker}, {seat for team in view.teams for seat in team.members}
        if picker in view.computers:
            return lit
        for step in range(1, len(places)):
            seat = (picker + step) % len(places)
            if seat in taken or sits_out(view, seat):
                continue
            pick = partial(self._match.referee.act, picker, PickPartner(seat))
            if spot(page, f"seat-{seat + 1}", seat_room(places[seat]), pick):
                lit.add(seat)
        return lit

    def _turn_up(self) -> None:
        self._turned_at = self.nav.now
        self.services.speaker.play(Sound.DEAL)
        self._match.referee.act(0, Proceed())

    def _hurry(self) -> None:
        referee = self._match.referee
        self._match.skip_while(lambda: referee.view(0).picker in referee.view(0).computers)


def _what_now(view: PartyView) -> str:
    if view.phase is Phase.RULE:
        out = ", and sits this round out" if sits_out(view, view.leader) else ""
        return f"{view.names[view.leader]} leads{out}"
    if view.picker is None:
        return "The teams are set" + (
            ". You build one after another" if view.in_turns and len(view.teams) > 1 else ""
        )
    name = view.names[view.picker]
    return (
        f"{name} is picking a partner"
        if view.picker in view.computers
        else f"{name}, pick a partner"
    )


def _ribbon(page: Page, start: Point, end: Point, tint: Tint, share: float) -> None:
    tip = mix(start[0], end[0], share), mix(start[1], end[1], share)
    page.add(Line((start, tip), 14, theme.CREAM), Line((start, tip), 9, tint))
