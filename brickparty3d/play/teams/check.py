"""Shows the reveal of a round of teams.

It is both the check and the score, and takes foul calls.
"""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.results.buttons import next_round
from brickparty3d.play.results.entry import RevealEntry, difference, points_sum
from brickparty3d.play.results.podium import Standing, seat_standings
from brickparty3d.play.results.reveal import RevealContent, RevealScreen
from brickparty3d.play.results.scoreboard import Pile, Score
from brickparty3d.play.rivals.remarks import next_remark
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import CallFoul, Proceed
from brickparty3d.protocol.rivals import Occasion, rival_team
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.setup import DUO_TEAMS
from brickparty3d.protocol.views import Phase, PublicView, TableView, TeamView, Verdict
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes, time_apart
from brickparty3d.text.scores import pair_name, round_of
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice


def team_check(services: Services, table: SeatHandle[PublicView]) -> RevealScreen:
    """Return the reveal of a round. Its one press scores the round and starts the next."""

    remarks = [_remark(services, table.view, team) for team in range(len(table.view.teams))]

    def go_on() -> None:
        if table.view.phase is Phase.CHECK:
            table.act(Proceed())
        table.act(Proceed())

    def content() -> RevealContent:
        view = table.view
        entries = team_entries(view)
        playing = [n for n, team in enumerate(view.teams) if view.has_people(team)]
        buttons = {n: _team_buttons(services, table, n) for n in playing}
        others = buttons.popitem()[1] if len(playing) == 1 and len(entries) <= 2 else []
        people = (each for each in view.verdicts if each.builder not in view.computers)
        late = any(each.done_at is None and not each.gave_up for each in people)
        for n, entry in enumerate(entries):
            entries[n] = entry._replace(buttons=buttons.get(n, ()), remark=remarks[n])
        return RevealContent(
            tr("Time's up! Cards on the table") if late else tr("Cards on the table"),
            "" if len(playing) == 1 else round_of(view.round + 1, view.rounds),
            entries,
            next_round(view, go_on),
            others,
            scores=_scores(view) if view.setup.duo else (),
            piles=() if view.setup.duo else _piles(view),
            sound=Sound.TIME_UP if late else None,
        )

    return RevealScreen(services, content)


def team_title(view: PublicView, team: TeamView) -> str:
    """Return what a team is called. The two teams of the two-player game have short names."""
    if not view.setup.duo:
        return view.team_name(team)
    if 0 in team.members:
        return pair_name([view.names[seat] for seat in sorted(team.members)])
    rivals = rival_team(view.setup.seats[team.members[0]].rival)
    return tr(rivals.name) if rivals else tr("The rivals")


def team_entries(view: PublicView) -> list[RevealEntry]:
    """Return each team's card, structure and points, with no buttons or remarks."""
    characters, watched = view.setup.characters, not view.setup.people
    return [
        RevealEntry(
            team_title(view, team),
            [characters[verdict.architect], characters[verdict.builder]],
            verdict.card,
            verdict.structure,
            _outcome(view, verdict),
            _time_note(view, verdict),
            happy=bool(verdict.points),
            miscoloured=not verdict.colours_kept,
            starring=view.has_people(team) or (watched and team is view.teams[0]),
        )
        for team, verdict in zip(view.teams, view.verdicts, strict=True)
    ]


def team_standings(view: PublicView) -> list[Standing]:
    """Return the result of a finished game: by team for two players, and by seat for a party."""
    if not view.setup.duo:
        return seat_standings(view)
    characters = view.setup.characters
    return [
        Standing(team_title(view, TeamView(seats)), [characters[n] for n in seats], total)
        for seats, total in zip(DUO_TEAMS, view.totals, strict=False)
    ]


def _scores(view: PublicView) -> list[Score]:
    scores = []
    for n, (team, verdict) in enumerate(zip(view.teams, view.verdicts, strict=True)):
        seats = sorted(team.members)
        who = team_title(view, team), [view.setup.characters[seat] for seat in seats]
        scores.append(Score(*who, view.open_scores[seats[0]][: view.round], verdict.points, n))
    return scores


def _piles(view: PublicView) -> list[Pile]:
    seats = zip(view.names, view.setup.characters, view.top_cards, strict=True)
    piles = [Pile(name, who, top, top, 0, None) for name, who, top in seats]
    for n, verdict in enumerate(view.verdicts):
        for seat in (verdict.architect, verdict.builder) if verdict.points else ():
            top = verdict.bonus_points or verdict.card_points
            piles[seat] = piles[seat]._replace(after=top, gain=verdict.points, entry=n)
    return piles


def _team_buttons(services: Services, table: SeatHandle[PublicView], team: int) -> Sequence[Choice]:
    """Return a team's foul call, if the rule card allows one, and the way to practise its card."""
    view = table.view
    verdict = view.verdicts[team]
    alone = sum(map(view.has_people, view.teams)) == 1
    suffix = "" if alone else f"-{team + 1}"
    support = (view.teams[team].table or TableView()).support
    practise = partial(services.practise, services, verdict.card, support)
    label = tr("Try that card again") if len(view.teams) <= 2 else tr("Try it again")
    again = Choice(f"try-that-card-again{suffix}", label, practise)
    if not view.takes_fouls:
        return [again]
    if alone and not verdict.matches:  # There are no points to take.
        return [again]
    if alone and len(view.teams) <= 2:
        call = "we-broke-the-rule", tr("We broke the rule")
        undo = "take-the-foul-back", tr("Take the foul back")
    else:
        call, undo = ("call-a-foul", tr("Call a foul")), ("no-foul", tr("No foul"))
    id, label = undo if verdict.foul else call
    return [Choice(id + suffix, label, partial(table.act, CallFoul(team, not verdict.foul))), again]


def _outcome(view: PublicView, verdict: Verdict) -> str:
    if verdict.points:
        return points_sum(verdict.card_points, verdict.bonus_points)
    if verdict.gave_up:
        return tr("Gave up")
    if (rule := view.rule_face) and (verdict.foul or verdict.matches):
        return tr("{rule}: broken, so no points", rule=rule.title)
    return difference(verdict.card, verdict.structure)


def _time_note(view: PublicView, verdict: Verdict) -> str:
    if verdict.gave_up:
        return ""
    if verdict.after_false_alarm:
        return tr("Finished after the false alarm")
    if verdict.done_at is None:
        return tr("Built as the sand ran out") if verdict.matches else tr("The sand ran out")
    time = minutes(verdict.done_at)
    if not verdict.fastest:
        first = min(each.done_at for each in view.verdicts if each.done_at is not None)
        late = time_apart(verdict.done_at - first)
        return tr("Done in {time}, {late} after the first", time=time, late=late)
    if verdict.card_points:
        return tr("Fastest, in {time}", time=time)
    return tr("Fastest, in {time}, but no bonus", time=time)


def _remark(services: Services, view: PublicView, team: int) -> str:
    """Return what a computer team says of the most striking thing in the round."""
    verdict = view.verdicts[team]
    rivals = view.setup.seats[verdict.builder].rival
    if view.has_people(view.teams[team]):
        return ""
    people = [each for each in view.verdicts if each.builder not in view.computers]
    if verdict.after_false_alarm:
        occasion = Occasion.FALSE_ALARM
    elif not verdict.points and verdict.done_at is not None:
        occasion = Occasion.WE_ARE_WRONG
    elif people and not any(each.points for each in people):
        occasion = Occasion.THEY_ARE_WRONG
    elif verdict.bonus_points or not people:
        occasion = Occasion.WE_ARE_RIGHT if verdict.points else Occasion.WE_ARE_WRONG
    else:
        occasion = Occasion.THEY_ARE_RIGHT
    return next_remark(services, rivals, occasion)
