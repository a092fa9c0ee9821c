"""Plays a computer architect, which talks a person through a card within the rule card's limits."""

from collections import deque

from msgspec.structs import replace

from brickparty3d.bots.architect.advice import Adviser, PlaceBrick
from brickparty3d.bots.architect.completions import CompletionFinder, centred
from brickparty3d.bots.architect.expression import (
    describe_step,
    in_two_parts,
    whole_shape,
)
from brickparty3d.bots.architect.guide import Guide, News, seconds_to_hear
from brickparty3d.bots.architect.watching import Watching
from brickparty3d.bots.pace import REPLY_S
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.protocol.actions import Action, Answer, Ask, Done, Question, Say
from brickparty3d.protocol.manners import Aside, AsideKind
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.speech import BuildStep, CardFinished, StepPart
from brickparty3d.protocol.views import PartyView, Remark, TableView, TeamView

_PARTS_TO_A_HABIT = 6


class Architect:
    """Replies a moment after the builder acts, and otherwise waits."""

    def __init__(self, view: PartyView, now: float) -> None:
        self.due: float | None = now + REPLY_S
        self._guide = _guide(view)
        self._opening = self._guide.opening
        self._head_start = self._guide.head_start(view.own_team.table)
        self._table, self._shown = view.own_team.table, view.own_team.shown
        self._heard = _latest_number(view.own_team)
        self._news = News([], [])
        self._to_do: deque[Action] = deque()

    def notice(self, view: PartyView, now: float) -> None:
        """Note what the builder asks, shows and builds, and set when the reply is due."""
        team = view.own_team
        asks = [r.said for r in team.talk if r.number > self._heard and isinstance(r.said, Ask)]
        shows = [team.shown.action] if team.shown and team.shown != self._shown else []
        self._news.asked.extend((ask, team.table) for ask in asks)
        self._news.shown.extend(shows)
        self._heard, self._shown = _latest_number(team), team.shown
        before, self._table = self._table, team.table
        acted = asks or shows or _work(before) != _work(team.table)
        # What other teams take does not cut the opening short.
        if acted or (before != team.table and self.due in (None, self._guide.goes_on_at)):
            self.due = now + REPLY_S if self.due is None else min(self.due, now + REPLY_S)

    def move(self, view: PartyView, now: float) -> Action | None:
        """Return the next action, if there is one, now that `due` has come."""
        if self._opening and self._head_start:
            head_start, self._head_start = self._head_start, None
            return head_start
        if self._opening:
            opening, self._opening = self._opening, None
            busy = self._news.asked or any(_work(self._table))
            self.due = now + (REPLY_S if busy else seconds_to_hear(opening))
            return opening
        if not self._to_do:
            self._to_do += self._guide.reply(view.own_team.table, self._news, now)
            self._news = News([], [])
        action = self._to_do.popleft() if self._to_do else None
        # The parts of one reply share a moment, so the builder cannot come between them.
        self.due = now if self._to_do else self._guide.goes_on_at
        return action


class _BackTurned(Guide):
    """Guides without seeing, by reading out the card's plan half a step at a time when asked."""

    def __init__(self, card: Card, character: str, talk: tuple[Remark, ...]) -> None:
        self._character = character
        greeting = Aside(character, AsideKind.GREETING)
        self.opening = Say.of(whole_shape(card, cannot_see=True), greeting)
        plan = centred(card).rest
        # No shape comes twice, so no colour is ever named.
        imagined = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in plan)
        steps = [
            describe_step(PlaceBrick(step, imagined[:n]), last=n == len(plan) - 1)
            for n, step in enumerate(plan)
        ]
        self._parts = [part for step in steps for part in in_two_parts(step)]
        self._at = _part_told_last(steps, talk)
        self._begun = self._simpler = False

    def reply(self, table: TableView | None, news: News, now: float) -> list[Action]:
        question = news.asked[-1][0].question if news.asked and self._begun else None
        # It moves one part at most, so that an eager builder misses none.
        move = (question is Question.NEXT) - (question is Question.BACK)
        self._at, self._begun = max(0, self._at + move), True
        self._simpler = question is Question.AGAIN and not self._simpler
        habit = Aside(self._character, AsideKind.HABIT)
        if self._at == len(self._parts):
            self._at -= 1  # Done is refused on an empty table, and then the round goes on.
            return [Say.of(CardFinished(), habit), Done()]
        part = replace(self._parts[self._at], simpler=self._simpler)
        return [Say.of(part, habit if move > 0 and self._at % _PARTS_TO_A_HABIT == 0 else None)]


class _YesOrNo(Guide):
    """Guides only by answering questions with yes or no, and by calling done."""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser

    def reply(self, table: TableView | None, news: News, now: float) -> list[Action]:
        assert table
        answers = [Answer(self._adviser.answer(ask, then)) for ask, then in news.asked if then]
        return [*answers, Done()] if self._adviser.is_finished(table) else [*answers]


def _guide(view: PartyView) -> Guide:
    card, rule, speech = view.card, view.rule, view.effects.speech
    assert card
    character = view.setup.characters[view.seat]
    if view.effects.blinds_architect:
        return _BackTurned(card, character, view.own_team.talk)
    # An architect that says only yes or no cannot ask for a slide.
    may_slide = speech is not Speech.YES_OR_NO
    adviser = Adviser(CompletionFinder(card, rule, view.setup.any_bricks, may_slide), rule)
    if speech is Speech.YES_OR_NO:
        return _YesOrNo(adviser)
    return Watching(card, adviser, character, view.effects)


def _latest_number(team: TeamView) -> int:
    return team.talk[-1].number if team.talk else -1


def _work(table: TableView | None) -> tuple[Structure, Brick | None]:
    return (table.structure, table.held) if table else ((), None)


def _part_told_last(steps: list[BuildStep], talk: tuple[Remark, ...]) -> int:
    """Return the index of the half step from which a resumed game goes on."""
    said = [remark.said for remark in talk if isinstance(remark.said, Say)]
    parts = [part for step in steps for part in in_two_parts(step)]
    at: int | None = None
    for meaning in (say.meaning for say in said):
        if isinstance(meaning, BuildStep) and meaning in steps:
            at = 2 * steps.index(meaning)
        elif isinstance(meaning, StepPart):
            usual = replace(meaning, simpler=False)
            # Two bricks can have their places told alike, but no part is ever skipped.
            alike = [n for n, part in enumerate(parts) if part == usual]
            at = min((abs(n - (at or 0)), n) for n in alike)[1] if alike else at
    if at is not None:
        return at
    # The oldest games hold no meanings. But the opening came first, and no step was ever skipped,
    # so the order in which different sayings first appear is the order of the steps.
    old = [say for say in said if say.meaning is None]
    old_steps = list(dict.fromkeys(old))[1 : len(steps) + 1]
    told = [old_steps.index(say) for say in old if say in old_steps]
    return 2 * told[-1] if told else 0
