"""The check: every team's structure is laid against its card, and the table may call a foul."""

from functools import partial

from brickparty3d.modes.practice.game import try_again
from brickparty3d.play.results import verdict_pane as verdict_pane
from brickparty3d.play.results.verdict_pane import ScoreLine, VerdictPane, shape_reason
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.actions import CallFoul, Proceed
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import PartyView, Verdict
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import bare_table, heading

_FIRST, _NEXT = 0.5, 1.9  # seconds before the first structure moves, and between teams


class Check(AppScreen):
    def __init__(self, services: Services, referee: Referee[PartyView], teams: list[str]) -> None:
        super().__init__(services)
        self._referee, self._teams = referee, teams
        verdicts = referee.view(0).verdicts
        self._panes = [
            VerdictPane(services.speaker, v.card, v.structure, self.opened + _FIRST + i * _NEXT)
            for i, v in enumerate(verdicts)
        ]
        people = [v for v in verdicts if not referee.is_computer(v.builder)]
        self._timed_out = any(v.done_at is None and not v.gave_up for v in people)
        services.speaker.play(Sound.TIME_UP if self._timed_out else Sound.DEAL)

    def draw(self, page: Page) -> None:
        view = self._referee.view(0)
        bare_table(page)
        heading(
            page,
            "Time's up! Cards on the table" if self._timed_out else "Cards on the table",
            ink=theme.INK,
        )
        room = Rect.around(
            page.rect.at(0.5, 0.46), min(page.rect.w - 48, 1240, 640 * len(self._panes)), 504
        )
        for i, cell in enumerate(
            room.columns(len(self._panes), 28 if len(self._panes) < 3 else 12)
        ):
            verdict, ours = view.verdicts[i], view.has_people(view.teams[i])
            tint = theme.TEAMS[i] if ours else theme.SOFT_INK
            reasons = verdict_reasons(verdict, view.rule)
            self._panes[i].draw(page, cell, self._teams[i], tint, reasons, verdict.points)
            if ours:
                self._draw_calls(
                    page,
                    view,
                    i,
                    Rect.around((cell.centre[0], cell.bottom + 31), min(cell.w - 8, 448), 38),
                )
        ending = self._panes[-1].start + verdict_pane.SECONDS
        go = Rect.around((page.rect.centre[0], room.bottom + 94), 280, 60)
        if page.progress(ending, 0):
            button(
                page,
                "scores",
                "Scores",
                go,
                partial(self._referee.act, 0, Proceed()),
                Control.DONE,
                True,
            )
        else:
            button(
                page,
                "skip-ahead",
                "Skip ahead",
                go,
                partial(self._hurry, ending),
                Control.DONE,
                True,
            )

    def _draw_calls(self, page: Page, view: PartyView, team: int, row: Rect) -> None:
        """Under a team of people: the table's foul call, and their card to practise."""
        verdict, table = view.verdicts[team], view.teams[team].table
        alone = sum(view.has_people(each) for each in view.teams) == 1
        suffix, wide = "" if alone else f" {team + 1}", min(220, row.w * 0.64)
        assert table
        again = partial(try_again, self.services, verdict.card, table.support)
        label = "Try that card again"
        button(page, slug(label + suffix), label, Rect(row.right - wide, row.y, wide, row.h), again)
        if view.rule and not view.effects.checks_colours:
            labels = (
                ("We broke the rule", "Take the foul back")
                if alone and len(view.teams) <= 2
                else ("Call a foul", "No foul")
            )
            call = partial(self._referee.act, 0, CallFoul(team, not verdict.foul))
            place = Rect(row.x, row.y, min(wide, row.w - wide - 8), row.h)
            button(page, slug(labels[verdict.foul] + suffix), labels[verdict.foul], place, call)

    def _hurry(self, ending: float) -> None:
        left = ending - self.services.nav.now + FRAME  # so that rounding leaves nothing to wait for
        for pane in self._panes:
            pane.start -= left


def verdict_reasons(verdict: Verdict, rule: Rule | None) -> list[ScoreLine]:
    shape = shape_reason(verdict.card, verdict.structure, verdict.card_points)
    reasons = [ScoreLine("Gave up", False) if verdict.gave_up else shape]
    if rule:
        title = tr(rule.card.title)
        if verdict.foul or not verdict.colours_kept:
            reasons.append(ScoreLine(f"{title}: broken, so no points", False))
        elif verdict.structure:
            reasons.append(ScoreLine(f"{title}: kept", True))
    if verdict.gave_up:
        return reasons
    if verdict.done_at is None:
        return [*reasons, ScoreLine("The sand ran out", None)]
    time = minutes(verdict.done_at)
    if not verdict.fastest:
        return [*reasons, ScoreLine(f"Done in {time}, but not first", None)]
    if verdict.card_points:
        return [*reasons, ScoreLine(f"Fastest, in {time}", True, verdict.bonus_points)]
    return [*reasons, ScoreLine(f"Fastest, in {time}, but no bonus", None)]
