"""A computer architect: it talks a person through a card, as far as the rule card lets it."""

from collections import deque
from typing import Protocol

from brickparty3d.bots.architect.advice import Advice, Adviser, Finish, Place
from brickparty3d.bots.architect.completions import Wayfinder, centred
from brickparty3d.bots.architect.phrases import gesture, pointing, sentences, whole_shape
from brickparty3d.bots.pace import REPLY_S, WORD_S
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.protocol.actions import Action, Answer, Ask, Done, Question, Say
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import PartyView, Remark, TableView, TeamView

# A question, and the table as it was when it was asked.
_Asked = tuple[Ask, TableView | None]


class _Manner(Protocol):
    opening: str

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        """What to do now that the table has changed or the builder has spoken. Often nothing."""


class Architect:
    """Keeps the time: it moves a moment after the builder does, and otherwise waits."""

    def __init__(self, view: PartyView, now: float) -> None:
        self.due: float | None = now + REPLY_S
        self._manner = _manner(view)
        self._opening = self._manner.opening
        self._table = view.own_team.table
        self._heard = _latest(view.own_team)
        self._asked: list[_Asked] = []
        self._to_do: deque[Action] = deque()

    def notice(self, view: PartyView, now: float) -> None:
        team = view.own_team
        asks = [r.said for r in team.talk if r.number > self._heard and isinstance(r.said, Ask)]
        self._asked += [(ask, team.table) for ask in asks]
        self._heard = _latest(team)
        before, self._table = self._table, team.table
        if asks or _built(before) != _built(team.table):
            self.due = now + REPLY_S if self.due is None else min(self.due, now + REPLY_S)
        elif before != team.table and self.due is None:
            self.due = now + REPLY_S

    def move(self, view: PartyView, now: float) -> Action | None:
        if self._opening:
            opening, self._opening = self._opening, ""
            busy = self._asked or _built(self._table)
            self.due = now + (REPLY_S if busy else WORD_S * len(opening.split()))
            return Say(opening)
        if not self._to_do:
            self._to_do += self._manner.reply(view.own_team.table, self._asked)
            self._asked = []
        action = self._to_do.popleft() if self._to_do else None
        # The parts of one reply share a moment, so the builder cannot come between them.
        self.due = now if self._to_do else None
        return action


class _Watching:
    """Step by step with an eye on the table, in words or in gestures."""

    def __init__(self, card: Card, adviser: Adviser, mute: bool) -> None:
        self.opening = "" if mute else whole_shape(card)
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
        news = news or not _stands(self._given, advice, table)
        self._given, self._structure, self._wrong_brick = advice, table.structure, wrong
        return self._tell(advice, lead) if news else []

    def _lead(self, table: TableView, advice: Advice, wrong: Brick | None) -> str:
        """A word on what has just happened, before the next step."""
        given = self._given
        if not isinstance(advice, Place) or advice.mend or given is None:
            return ""
        if wrong and wrong != self._wrong_brick:
            return "Not that one. "
        if len(table.structure) > len(self._structure) and isinstance(given, Place):
            as_told = len(table.structure) == 1 or table.structure[-1].cubes == given.step.cubes
            return "Good. " if as_told else "That works too. "
        if table.structure != self._structure:
            return "Good. " if len(table.structure) == len(self._structure) else ""
        changed = isinstance(given, Place) and not _stands(given, advice, table)
        return "Change of plan. " if changed else ""

    def _tell(self, advice: Advice, lead: str = "") -> list[Action]:
        told = gesture(advice) if self._mute else Say(lead + sentences(advice))
        actions: list[Action] = [pointing(advice), *([told] if told else [])]
        return [*actions, Done()] if isinstance(advice, Finish) else actions


class _BackTurned:
    """It sees nothing, so it reads out its own way and goes on when the builder says so."""

    def __init__(self, card: Card, talk: tuple[Remark, ...]) -> None:
        self.opening = f"{whole_shape(card)} I can't see, so tell me when to go on."
        plan = centred(card).rest
        # No shape comes twice, so no colour is ever named.
        imagined = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in plan)
        steps = [sentences(Place(step, imagined[:n])) for n, step in enumerate(plan)]
        self._steps: list[Action] = [
            Say(text)
            for text in (*steps[:-1], f"{steps[-1]} That is the last one. Tell me when it is laid.")
        ]
        # A resumed game goes on from the step that was told last.
        told = [self._steps.index(remark.said) for remark in talk if remark.said in self._steps]
        self._at = told[-1] if told else 0
        self._begun = False

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        moves = {Question.NEXT: 1, Question.BACK: -1}
        # One step at most, so that an eager builder misses none.
        move = moves.get(asked[-1][0].question, 0) if asked and self._begun else 0
        self._at, self._begun = max(0, self._at + move), True
        if self._at == len(self._steps):
            self._at -= 1  # done is refused on an empty table, and then the round goes on
            return [Say(sentences(Finish())), Done()]
        return [self._steps[self._at]]


class _YesOrNo:
    opening = ""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser

    def reply(self, table: TableView | None, asked: list[_Asked]) -> list[Action]:
        assert table
        answers = [Answer(self._adviser.answer(ask, then)) for ask, then in asked if then]
        return [*answers, Done()] if self._adviser.is_finished(table) else [*answers]


def _manner(view: PartyView) -> _Manner:
    card, rule = view.card, view.rule
    assert card
    if view.effects.blinds_architect:
        return _BackTurned(card, view.own_team.talk)
    # Yes and no cannot ask for a slide.
    ways = Wayfinder(
        card, rule, view.setup.any_bricks, may_slide=view.effects.speech is not Speech.YES_OR_NO
    )
    if view.effects.speech is Speech.YES_OR_NO:
        return _YesOrNo(Adviser(ways, rule))
    return _Watching(card, Adviser(ways, rule), mute=view.effects.speech is Speech.MIME)


def _latest(team: TeamView) -> int:
    return team.talk[-1].number if team.talk else -1


def _built(table: TableView | None) -> Structure:
    return table.structure if table else ()


def _stands(given: Advice | None, advice: Advice, table: TableView) -> bool:
    """Whether what was said still holds. Another colour in the hand is no news if it works."""
    if isinstance(given, Place) and isinstance(advice, Place) and table.held:
        return given.step == advice.step and advice.colour in (given.colour, table.held.colour)
    return given == advice


def _wrong_brick(table: TableView, advice: Advice) -> Brick | None:
    held = table.held
    if not held or not isinstance(advice, Place):
        return None
    right = held.shape is advice.step.brick and advice.colour in (None, held.colour)
    return None if right else held
