"""Plays a computer architect, which talks a person through a card within the rule card's limits."""

from collections import deque
from typing import Protocol

from brickparty3d.bots.architect.advice import Advice, Adviser, PlaceBrick
from brickparty3d.bots.architect.completions import CompletionFinder, centred
from brickparty3d.bots.architect.expression import (
    describe_step,
    gesture,
    meaning_of,
    pointing,
    whole_shape,
)
from brickparty3d.bots.pace import REPLY_S, WORD_S
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.protocol.actions import Action, Answer, Ask, Done, Question, Say
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.speech import BuildStep, CardFinished, Lead, WholeShape
from brickparty3d.protocol.views import PartyView, Remark, TableView, TeamView

# This pairs a question with the table as it was when the question was asked.
_Asked = tuple[Ask, TableView | None]


class _Manner(Protocol):
    """One way of guiding a builder. The rule card decides which is used."""

    @property
    def opening(self) -> WholeShape | None:
        """Return what is said before the first step, if anything."""

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        """Return what to do, often nothing, after the table changes or the builder speaks."""


class Architect:
    """A computer architect, which replies a moment after the builder acts and otherwise waits."""

    def __init__(self, view: PartyView, now: float) -> None:
        self.due: float | None = now + REPLY_S
        self._manner = _manner(view)
        self._opening = self._manner.opening
        self._table = view.own_team.table
        self._heard = _latest_number(view.own_team)
        self._asked: list[_Asked] = []
        self._to_do: deque[Action] = deque()

    def notice(self, view: PartyView, now: float) -> None:
        """Note new questions and changes to the table, and set when the reply is due."""
        team = view.own_team
        asks = [r.said for r in team.talk if r.number > self._heard and isinstance(r.said, Ask)]
        self._asked += [(ask, team.table) for ask in asks]
        self._heard = _latest_number(team)
        before, self._table = self._table, team.table
        if asks or _built(before) != _built(team.table):
            self.due = now + REPLY_S if self.due is None else min(self.due, now + REPLY_S)
        elif before != team.table and self.due is None:
            self.due = now + REPLY_S

    def move(self, view: PartyView, now: float) -> Action | None:
        """Return the next action, if there is one, now that `due` has come."""
        if self._opening:
            opening, self._opening = self._opening, None
            busy = self._asked or _built(self._table)
            self.due = now + (REPLY_S if busy else _seconds_to_hear(opening))
            return Say.of(opening)
        if not self._to_do:
            self._to_do += self._manner.reply(view.own_team.table, self._asked)
            self._asked = []
        action = self._to_do.popleft() if self._to_do else None
        # The parts of one reply share a moment, so the builder cannot come between them.
        self.due = now if self._to_do else None
        return action


class _Watching:
    """Guides step by step while watching the table, in words or in gestures."""

    def __init__(self, card: Card, adviser: Adviser, mute: bool) -> None:
        self.opening = None if mute else whole_shape(card)
        self._adviser = adviser
        self._mute = mute
        self._given: Advice | None = None
        self._structure: Structure = ()
        self._wrong_brick: Brick | None = None

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        assert table
        if table.lifted and self._given:
            # A brick is being moved, and what counts is where it lands.
            return self._tell(self._given) if asked else []
        advice = self._adviser.advise(table)
        wrong = _wrong_brick(table, advice)
        lead = self._lead(table, advice, wrong)
        news = asked or lead or table.structure != self._structure
        news = news or not _still_holds(self._given, advice, table)
        self._given, self._structure, self._wrong_brick = advice, table.structure, wrong
        return self._tell(advice, lead) if news else []

    def _lead(self, table: TableView, advice: Advice, wrong: Brick | None) -> Lead | None:
        """Return the comment on what has just happened, which comes before the next step."""
        given = self._given
        if not isinstance(advice, PlaceBrick) or advice.wrongly_turned or given is None:
            return None
        if wrong and wrong != self._wrong_brick:
            return Lead.WRONG_BRICK
        if len(table.structure) > len(self._structure) and isinstance(given, PlaceBrick):
            as_told = len(table.structure) == 1 or table.structure[-1].cubes == given.step.cubes
            return Lead.GOOD if as_told else Lead.WORKS_TOO
        if table.structure != self._structure:
            return Lead.GOOD if len(table.structure) == len(self._structure) else None
        changed = isinstance(given, PlaceBrick) and not _still_holds(given, advice, table)
        return Lead.CHANGE_OF_PLAN if changed else None

    def _tell(self, advice: Advice, lead: Lead | None = None) -> list[Action]:
        told = gesture(advice) if self._mute else Say.of(meaning_of(advice, lead))
        actions: list[Action] = [pointing(advice), *([told] if told else [])]
        return [*actions, Done()] if isinstance(advice, CardFinished) else actions


class _BackTurned:
    """Guides without seeing, by reading out the card's plan a step at a time when asked."""

    def __init__(self, card: Card, talk: tuple[Remark, ...]) -> None:
        self.opening = whole_shape(card, cannot_see=True)
        plan = centred(card).rest
        # No shape comes twice, so no colour is ever named.
        imagined = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in plan)
        self._steps = [
            describe_step(PlaceBrick(step, imagined[:n]), last=n == len(plan) - 1)
            for n, step in enumerate(plan)
        ]
        self._at = _step_told_last(self._steps, talk)
        self._begun = False

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        moves = {Question.NEXT: 1, Question.BACK: -1}
        # It moves one step at most, so that an eager builder misses none.
        move = moves.get(asked[-1][0].question, 0) if asked and self._begun else 0
        self._at, self._begun = max(0, self._at + move), True
        if self._at == len(self._steps):
            self._at -= 1  # Done is refused on an empty table, and then the round goes on.
            return [Say.of(CardFinished()), Done()]
        return [Say.of(self._steps[self._at])]


class _YesOrNo:
    """Guides only by answering questions with yes or no, and by calling done."""

    opening = None

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        assert table
        answers = [Answer(self._adviser.answer(ask, then)) for ask, then in asked if then]
        return [*answers, Done()] if self._adviser.is_finished(table) else [*answers]


def _manner(view: PartyView) -> _Manner:
    card, rule, speech = view.card, view.rule, view.effects.speech
    assert card
    if view.effects.blinds_architect:
        return _BackTurned(card, view.own_team.talk)
    # An architect that says only yes or no cannot ask for a slide.
    may_slide = speech is not Speech.YES_OR_NO
    adviser = Adviser(CompletionFinder(card, rule, view.setup.any_bricks, may_slide), rule)
    if speech is Speech.YES_OR_NO:
        return _YesOrNo(adviser)
    return _Watching(card, adviser, mute=speech is Speech.MIME)


def _seconds_to_hear(opening: WholeShape) -> float:
    """Return the pause after the opening. It ignores the language, so that games do not differ."""
    size = 10 if opening.depth is None else 9
    name = 3 + len(opening.name.split()) if opening.name else 0
    warning = 10 if opening.cannot_see else 0
    return WORD_S * (size + name + warning)


def _step_told_last(steps: list[BuildStep], talk: tuple[Remark, ...]) -> int:
    """Return the index of the step from which a resumed game goes on."""
    said = [remark.said for remark in talk if isinstance(remark.said, Say)]
    told = [steps.index(say.meaning) for say in said if say.meaning in steps]
    if not told:
        # Older games hold no meanings. But the opening came first, and no step was ever skipped,
        # so the order in which different sayings first appear is the order of the steps.
        old = [say for say in said if say.meaning is None]
        old_steps = list(dict.fromkeys(old))[1 : len(steps) + 1]
        told = [old_steps.index(say) for say in old if say in old_steps]
    return told[-1] if told else 0


def _latest_number(team: TeamView) -> int:
    return team.talk[-1].number if team.talk else -1


def _built(table: TableView | None) -> Structure:
    return table.structure if table else ()


def _still_holds(given: Advice | None, advice: Advice, table: TableView) -> bool:
    """Return whether the advice given still holds, as it does for another colour that works."""
    if isinstance(given, PlaceBrick) and isinstance(advice, PlaceBrick) and table.held:
        return given.step == advice.step and advice.colour in (given.colour, table.held.colour)
    return given == advice


def _wrong_brick(table: TableView, advice: Advice) -> Brick | None:
    """Return the brick in the hand, if it is not the one that the advice asks for."""
    held = table.held
    if not held or not isinstance(advice, PlaceBrick):
        return None
    right = held.shape is advice.step.brick and advice.colour in (None, held.colour)
    return None if right else held
