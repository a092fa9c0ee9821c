"""A round starts here: the leader turns up the rule card, and partners are picked."""

from collections.abc import Mapping
from functools import partial

from brickparty3d.modes.party.table_view import bottom_button, draw_seats, lay_table, sits_out
from brickparty3d.play.art.round_table import seat_room
from brickparty3d.play.results.buttons import skip_ahead
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import rule_card
from brickparty3d.play.widgets.shape_card import card_back, dealt_in
from brickparty3d.protocol.actions import PickPartner, Proceed
from brickparty3d.protocol.requests import GoOn, SkipWait
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase, PublicView
from brickparty3d.scene.items import Polyline, Tint
from brickparty3d.scene.motion import Moment, ease_out, mix
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, choice_button, main_button, spot
from brickparty3d.ui.widgets.surfaces import heading

_CARD_SIZE = 250, 280
_MOVE_SECONDS = 0.35


class PartnerPicker(AppScreen):
    """Shows the table while the rule card is turned up and each picker chooses a partner."""

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        seats: Mapping[int, SeatHandle[PartyView]],
    ) -> None:
        super().__init__(services)
        self._public, self._seats = public, seats
        self._turned_at = self.opened
        self._paired_at: list[float] = []

    def update(self, moment: Moment) -> None:
        self._paired_at += [moment.now] * (len(self._public.view.teams) - len(self._paired_at))

    def draw(self, page: Page) -> None:
        view = self._public.view
        table, places = lay_table(page, view)
        heading(page, round_of(view.round + 1, view.rounds), _what_now(view))
        for team, tint, at in zip(view.teams, theme.TEAMS, self._paired_at, strict=False):
            first, second = (places[seat] for seat in team.members)
            _ribbon(page, first, second, tint, ease_out(page.progress(at, _MOVE_SECONDS)))
        if view.teams:
            page.cue(("teams", len(view.teams)), Sound.LAND)
        self._draw_card(page, view, aligned(table.moved(0, theme.TIGHT), *_CARD_SIZE))
        lit = {view.leader} if view.phase is Phase.RULE else self._offer_seats(page, view, places)
        draw_seats(page, view, places, lit)
        if step := self._next_step(view):
            choice_button(page, step, bottom_button(page))

    def _next_step(self, view: PublicView) -> Choice | None:
        """Return the button that goes on, unless a person must pick."""
        if view.phase is Phase.RULE and view.rule:
            return main_button("turn-it-up", tr("Turn it up"), self._turn_up)
        if view.phase is Phase.RULE:
            return main_button("make-teams", tr("Make teams"), self._turn_up)
        if view.picker is None:
            return main_button("lets-build", tr("Let's build"), partial(self._public.act, GoOn()))
        if view.picker in view.computers:
            return skip_ahead(partial(self._public.act, SkipWait()))
        return None

    def _draw_card(self, page: Page, view: PublicView, rect: Rect) -> None:
        if not view.rule:
            return
        if view.phase is Phase.RULE:
            spot(page, "rule-card", rect, self._turn_up)
            page.text(tr("Rule card"), card_back(page, rect), theme.LEAD, theme.CREAM, bold=True)
            return
        with dealt_in(page, rect, self._turned_at, _MOVE_SECONDS, below=-40, tilt=-14):
            rule_card(page, view, rect)

    def _offer_seats(self, page: Page, view: PublicView, places: list[Point]) -> set[int]:
        """Let a person pick any free seat, and return the seats to light up."""
        picker = view.picker
        if picker is None:
            return set()
        lit = {picker}
        if picker in view.computers:
            return lit
        taken = {seat for team in view.teams for seat in team.members}
        for step in range(1, len(places)):
            seat = (picker + step) % len(places)
            if seat in taken or sits_out(view, seat):
                continue
            pick = partial(self._seats[picker].act, PickPartner(seat))
            if spot(page, f"seat-{seat + 1}", seat_room(places[seat]), pick):
                lit.add(seat)
        return lit

    def _turn_up(self) -> None:
        self._turned_at = self.nav.now
        self.services.speaker.play(Sound.DEAL)
        self._public.act(Proceed())


def _what_now(view: PublicView) -> str:
    """Return the line under the heading, which says whose turn it is."""
    if view.phase is Phase.RULE:
        if sits_out(view, view.leader):
            return tr("{name} leads, and sits this round out", name=view.names[view.leader])
        return tr("{name} leads", name=view.names[view.leader])
    if view.picker is None:
        if view.in_turns and len(view.teams) > 1:
            return tr("The teams are set. You build one after another")
        if view.setup.browsers:
            return tr("Pick your roles on your phones")
        return tr("The teams are set")
    if view.picker in view.computers:
        return tr("{name} is picking a partner", name=view.names[view.picker])
    return tr("{name}, pick a partner", name=view.names[view.picker])


def _ribbon(page: Page, start: Point, end: Point, tint: Tint, share: float) -> None:
    tip = mix(start[0], end[0], share), mix(start[1], end[1], share)
    page.add(Polyline((start, tip), 14, theme.CREAM), Polyline((start, tip), 9, tint))
