"""A moment of a party or a two-player game: every team's table, with its card face up."""

from functools import partial

from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.replay.scene import Reel
from brickparty3d.play.results.reveal import RevealRow
from brickparty3d.play.results.standings import seat_standings
from brickparty3d.play.services import Services
from brickparty3d.play.teams.check import team_entries
from brickparty3d.play.widgets.rule_card import rule_card, rule_chip
from brickparty3d.play.widgets.sandtimer import ClockReading, SandtimerWidget
from brickparty3d.play.widgets.shape_card import card_back, small_card
from brickparty3d.play.widgets.towers import Tower, draw_towers
from brickparty3d.protocol.views import PartyView, Phase, TableView, TeamView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import pill

# The most seconds that a step is shown for, in the phases in which nobody builds.
_BRIEF = {Phase.RULE: 1.0, Phase.TEAMS: 0.5, Phase.ROLES: 0.8, Phase.CHECK: 1.0, Phase.SCORE: 0.0}
# And for how long a phase's first step is shown, however soon the players went on.
_OPENINGS = {Phase.RULE: 4.0, Phase.CHECK: 12.0, Phase.OVER: 4.0}
_STRIP = 76


class PartyReel(Reel[PartyView]):
    def __init__(self, services: Services, timeline: Timeline[PartyView]) -> None:
        super().__init__(services, timeline)
        self._sandtimer = SandtimerWidget()
        self._openings = set(self.changes(lambda view: (view.round, view.phase)))
        self._last = timeline.view(len(timeline.times) - 1, 0)
        self._verdicts: tuple[int, RevealRow] | None = None

    def marks(self) -> list[int]:
        return self.changes(lambda view: min(view.round, view.rounds - 1))

    def length(self, step: int, seconds: float) -> float:
        phase = self.timeline.view(step, 0).phase
        if step in self._openings and phase in _OPENINGS:
            return _OPENINGS[phase]
        return min(seconds, _BRIEF.get(phase, seconds))

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        body = rect.band(_STRIP, rect.h - _STRIP)
        if view.phase is Phase.OVER:
            self._draw_totals(page, rect, step)
            return
        if view.verdicts:
            self._draw_verdicts(page, body.inset(24, 14), view)
        else:
            self._verdicts = None
            if view.phase in (Phase.RULE, Phase.TEAMS):
                rule_card(page, view, Rect.around(rect.at(0.5, 0.53), 310, 420))
            else:
                self._draw_tables(page, rect, step, seconds)
        strip = rect.inset(20, 0).band(12, 58)
        words = f"Round {view.round + 1} of {view.rounds}"
        pill(page, words, strip.inset(0, 9), theme.CREAM, theme.INK)
        if view.phase not in (Phase.RULE, Phase.TEAMS):
            rule_chip(page, view, Rect(strip.right - 264, strip.y, 264, strip.h))

    def _draw_tables(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        cells = rect.columns(len(view.teams))
        for index, (team, cell) in enumerate(zip(view.teams, cells, strict=True)):
            table_at = partial(self._table, index)
            stage = cell.inset(4, 0).band(cell.h * 0.24, cell.h * 0.68)
            self.tables[index].draw(page, cell, stage, table_at(step), self.coming(step, table_at))
            wide = min(150, cell.w * 0.36)
            self._draw_card(page, Rect(cell.x + 20, cell.y + _STRIP, wide, wide * 1.15), step, team)
            foot = cell.inset(10, 0).band(cell.h - 58, 50)
            name_plate(
                page,
                view.team_name(team),
                Rect.around(foot.centre, min(foot.w, 340), foot.h),
                theme.TEAMS[index],
            )
            if words := _news(view, index):
                pill(page, words, foot.band(-40, 32), theme.GOLD, theme.INK, 0.5, theme.SMALL)
        for cell in cells[1:]:
            page.add(Box(Rect(cell.x - 2, cell.y, 4, cell.h), theme.CREAM))
        if view.sand and view.phase is not Phase.ROLES:
            self._sandtimer.draw(
                page, (rect.right - 62, rect.y + 150), view.sand, ClockReading(seconds, True)
            )

    def _table(self, team: int, step: int) -> TableView:
        """As its builder saw it, since an architect's back may be turned."""
        teams = self.timeline.view(step, 0).teams
        if team >= len(teams) or (builder := teams[team].builder) is None:
            return TableView()
        return (
            self.timeline.view(step, builder).teams[team].table
            or self.timeline.view(step, teams[team].architect or 0).teams[team].table
            or TableView()
        )

    def _draw_card(self, page: Page, rect: Rect, step: int, team: TeamView) -> None:
        view = self.timeline.view(step, team.architect or 0)
        if team.architect is None or view.card is None:
            return
        # The round in which a game was left may still be played on, so its secret is kept.
        last = self._last
        if view.round == last.round and not last.verdicts and last.phase is not Phase.OVER:
            card_back(page, rect)
        else:
            small_card(page, view.card, rect)

    def _draw_verdicts(self, page: Page, room: Rect, view: PartyView) -> None:
        if self._verdicts is None or self._verdicts[0] != view.round:
            self._verdicts = view.round, RevealRow(team_entries(view), page.now + 0.2)
        self._verdicts[1].draw(page, room, team_entries(view))

    def _draw_totals(self, page: Page, rect: Rect, step: int) -> None:
        view = self.timeline.view(step, 0)
        if self.timeline.mode == "duo":
            piles = [
                Tower(
                    f"{view.names[seat]} & {view.names[seat + 2]}",
                    theme.TEAMS[seat],
                    view.totals[seat],
                    " + ".join(map(str, self.timeline.view(step, seat).won)),
                )
                for seat in (0, 1)
            ]
            with page.placed(Placing((0, 24), (0, 0))):  # clear of the viewer's controls
                draw_towers(page, piles, max(view.totals))
        else:
            standings = seat_standings(view)
            draw_towers(page, standings.towers, standings.most)
        pill(page, "The final count", rect.band(21, 40), theme.CREAM, theme.INK, 0.5)


def _news(view: PartyView, index: int) -> str:
    team = view.teams[index]
    if team.gave_up:
        return "Gave up"
    return "" if team.done_at is None else f"Done in {minutes(team.done_at)}"
