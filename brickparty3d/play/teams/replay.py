"""Replays a party or a two-player game."""

import math
from functools import partial
from typing import Any

from brickparty3d.play.replay.lanes import NEWS_HEIGHT, LaneStyle, WatchedLane
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.play.replay.talk import Utterance, draw_talks, latest_words
from brickparty3d.play.results.podium import Podium
from brickparty3d.play.results.show import Show
from brickparty3d.play.teams.check import team_entries, team_standings
from brickparty3d.play.widgets.rule_card import RULE_CHIP_SIZE, rule_card, rule_chip
from brickparty3d.play.widgets.sandtimer import ClockReading, SandtimerWidget
from brickparty3d.protocol.actions import Describe, Talk
from brickparty3d.protocol.views import BUILDING, Phase, PublicView, TableView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import pill

# The most seconds that a step is shown for, in the phases in which nobody builds.
_BRIEF = {Phase.RULE: 1.0, Phase.TEAMS: 0.5, Phase.ROLES: 0.8, Phase.CHECK: 1.0, Phase.SCORE: 0.0}
# The seconds that a phase's first step is shown for, however soon the players went on.
_OPENINGS = {Phase.RULE: 4.0, Phase.CHECK: 12.0, Phase.OVER: 4.0}
_STYLE = LaneStyle(mat=(0.24, 0.68), names_below=True, small_news=True)
_RULE_CARD, _SANDTIMER_ROOM = (310, 420), (96, 148)


class TeamReplay(ReplayScene[PublicView]):
    """Shows every team's table side by side with its card face up, and then the reveal."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        super().__init__(timeline)
        self._sandtimer = SandtimerWidget()
        self._openings = set(self.changes(lambda view: (view.round, view.phase)))
        # The round in which a game was left may still be played on, so its cards stay secret.
        last = self.view(len(timeline.times) - 1)
        self._secret_round = None if last.verdicts or last.phase is Phase.OVER else last.round
        self._reveal: tuple[int, Show] | None = None  # with the round that it shows
        self._talkers = self._find_talkers()

    def marks(self) -> list[int]:
        return self.changes(lambda view: min(view.round, view.rounds - 1))

    def length(self, step: int, seconds: float) -> float:
        phase = self.view(step).phase
        if step in self._openings and phase in _OPENINGS:
            return _OPENINGS[phase]
        return min(seconds, _BRIEF.get(phase, seconds))

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.view(step)
        room = rect.inset(theme.EDGE, theme.SPACE)
        strip, body = vbox(room, RULE_CHIP_SIZE[1], FILL, gap=theme.EDGE)
        label = aligned(strip, height=NEWS_HEIGHT)
        if not view.verdicts:
            self._reveal = None
        if view.plot:  # A plot of the Journey has no round, rule card or score.
            self.lanes.draw(page, rect, [self._lane(step, 0)], _STYLE)
            return
        if view.phase is Phase.OVER:
            Podium(team_standings(view), -math.inf, False).draw(page, rect, body)
            pill(page, tr("The final count"), label, theme.CREAM, theme.INK, align=0.5)
            return
        if view.phase in (Phase.RULE, Phase.TEAMS):
            rule_card(page, view, aligned(room, *_RULE_CARD, down=0.65))
        else:
            if view.verdicts:
                self._draw_reveal(page, rect, body, view)
            else:
                lanes = [self._lane(step, n) for n in range(len(view.teams))]
                talkers = sorted(self._talkers.get(view.round, ()))
                talks = [self._talk(step, n) for n in talkers if n < len(lanes)]
                self.lanes.draw(page, draw_talks(page, rect, talks), lanes, _STYLE)
            if view.sand and view.phase in BUILDING:
                centre = aligned(body, *_SANDTIMER_ROOM, 1, 0).moved(0, -theme.SPACE).centre
                self._sandtimer.draw(page, centre, view.sand, ClockReading(seconds, True))
            rule_chip(page, view, aligned(strip, *RULE_CHIP_SIZE, across=1))
        pill(page, round_of(view.round + 1, view.rounds), label, theme.CREAM, theme.INK)

    def _lane(self, step: int, index: int) -> WatchedLane:
        view = self.view(step)
        team = view.teams[index]
        done = "" if team.done_at is None else tr("Done in {time}", time=minutes(team.done_at))
        return self.lane(step, partial(self._table, index))._replace(
            name=view.team_name(team),
            tint=theme.TEAMS[index],
            news=tr("Gave up") if team.gave_up else done,
            card=None if team.architect is None else self.timeline.view(step, team.architect).card,
            face_down=view.round == self._secret_round,
        )

    def _find_talkers(self) -> dict[int, set[int]]:
        """Return the teams that talk in each round, so that their room is kept from its start."""
        talkers: dict[int, set[int]] = {}
        for step, entry in enumerate(self.timeline.record.actions):
            if isinstance(entry.action, Talk | Describe):
                view = self.view(step)
                teams = (n for n, team in enumerate(view.teams) if entry.seat in team.members)
                talkers.setdefault(view.round, set()).update(teams)
        return talkers

    def _talk(self, step: int, index: int) -> list[Utterance]:
        """Return the latest words of a team's architect and of its builder."""
        view = self.view(step)
        architect, builder = view.teams[index].architect, view.teams[index].builder
        if architect is None or builder is None:
            return []
        team = self.timeline.view(step, architect).teams[index]
        words = latest_words(team.talk, team.chat, replies=builder in view.computers)
        return [
            Utterance(view.names[seat], view.setup.characters[seat], said)
            for seat, said in zip((architect, builder), words, strict=True)
        ]

    def _table(self, index: int, step: int) -> TableView:
        """Return a team's table. Only its builder sees that of computers who build in turns."""
        teams = self.view(step).teams
        builder = teams[index].builder if index < len(teams) else None
        if builder is None:
            return TableView()
        own: TableView | None = self.timeline.view(step, builder).teams[index].table
        return own or teams[index].table or TableView()

    def _draw_reveal(self, page: Page, rect: Rect, room: Rect, view: PublicView) -> None:
        entries = team_entries(view)
        if self._reveal is None or self._reveal[0] != view.round:
            self._reveal = view.round, Show(entries, page.now, brisk=True)
        self._reveal[1].draw(page, rect, room, entries)
