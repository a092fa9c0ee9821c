"""The check: every team's structure is laid against its card, and the table may call a foul."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.results.reveal import RevealContent, RevealScreen, RevealStyle
from brickparty3d.play.results.verdict_pane import RevealEntry, ScoreLine, shape_reason
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import CallFoul, Proceed
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PublicView, TableView, Verdict
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, main_button

_STYLE = RevealStyle(width=640, height=554, first=0.5, apart=1.9, skippable=True)


def team_check(
    services: Services, table: SeatHandle[PublicView], names: Sequence[str] = ()
) -> RevealScreen:
    """Return the reveal of a round. `names` replace the teams' usual names."""

    def content() -> RevealContent:
        view = table.view
        entries = []
        for n, (team, entry) in enumerate(zip(view.teams, team_entries(view), strict=True)):
            if view.has_people(team):
                entry = entry._replace(buttons=_team_buttons(services, table, n))
            else:
                entry = entry._replace(tint=theme.SOFT_INK)
            entries.append(entry._replace(who=names[n]) if names else entry)
        buttons = [main_button("scores", tr("Scores"), partial(table.act, Proceed()))]
        people = (each for each in view.verdicts if each.builder not in view.computers)
        if any(each.done_at is None and not each.gave_up for each in people):
            title = tr("Time's up! Cards on the table")
            return RevealContent(title, entries, buttons, sound=Sound.TIME_UP)
        return RevealContent(tr("Cards on the table"), entries, buttons, sound=Sound.DEAL)

    return RevealScreen(services, _STYLE, content)


def team_entries(view: PublicView) -> list[RevealEntry]:
    """Return each team's card, structure and points, with no buttons."""
    return [
        RevealEntry(view.team_name(team), tint, v.card, v.structure, _reasons(view, v), v.points)
        for team, v, tint in zip(view.teams, view.verdicts, theme.TEAMS, strict=False)
    ]


def _team_buttons(services: Services, table: SeatHandle[PublicView], team: int) -> list[Choice]:
    """Return a team's foul call, if the rule card allows one, and the way to practise its card."""
    view = table.view
    verdict = view.verdicts[team]
    alone = sum(map(view.has_people, view.teams)) == 1
    suffix = "" if alone else f"-{team + 1}"
    support = (view.teams[team].table or TableView()).support
    practise = partial(services.practise, services, verdict.card, support)
    again = Choice(f"try-that-card-again{suffix}", tr("Try that card again"), practise)
    if not view.rule or view.effects.checks_colours:
        return [again]
    if alone and len(view.teams) <= 2:
        call = "we-broke-the-rule", tr("We broke the rule")
        undo = "take-the-foul-back", tr("Take the foul back")
    else:
        call, undo = ("call-a-foul", tr("Call a foul")), ("no-foul", tr("No foul"))
    id, label = undo if verdict.foul else call
    return [Choice(id + suffix, label, partial(table.act, CallFoul(team, not verdict.foul))), again]


def _reasons(view: PublicView, verdict: Verdict) -> list[ScoreLine]:
    shape = shape_reason(verdict.card, verdict.structure, verdict.card_points)
    reasons = [ScoreLine(tr("Gave up"), False) if verdict.gave_up else shape]
    if rule := view.rule_face:
        if verdict.foul or not verdict.colours_kept:
            reasons.append(ScoreLine(tr("{rule}: broken, so no points", rule=rule.title), False))
        elif verdict.structure:
            reasons.append(ScoreLine(tr("{rule}: kept", rule=rule.title), True))
    return reasons if verdict.gave_up else [*reasons, _time_reason(verdict)]


def _time_reason(verdict: Verdict) -> ScoreLine:
    if verdict.done_at is None:
        return ScoreLine(tr("The sand ran out"), None)
    time = minutes(verdict.done_at)
    if not verdict.fastest:
        return ScoreLine(tr("Done in {time}, but not first", time=time), None)
    if verdict.card_points:
        return ScoreLine(tr("Fastest, in {time}", time=time), True, verdict.bonus_points)
    return ScoreLine(tr("Fastest, in {time}, but no bonus", time=time), None)
