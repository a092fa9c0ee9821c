"""Decides what the computer builder does next: reply, plan, move a brick or rest."""

from brickparty3d.bots.bricks_for import NoWay, Plan
from brickparty3d.bots.follower.hands import Hands
from brickparty3d.bots.follower.mind import Mind
from brickparty3d.bots.pace import FOLLOWING_S, HEARING_S, hand_drag
from brickparty3d.bricks.brick import Shape
from brickparty3d.jobs.job import Job
from brickparty3d.protocol.actions import Action, PutBack, Respond, Rest, TableAction
from brickparty3d.protocol.chat import Chat, Thought
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import TableView
from brickparty3d.text.catalogue import ENGLISH, language, tr

_POLL_S = 0.04


class Follower:
    """Builds what the conversation says it has in mind, so it can take over a half-built table."""

    def __init__(self, table: TableView, rule: Rule | None) -> None:
        self.due: float | None = None
        self._rule, self._mind = rule, Mind(table.support)
        self._hearing: Job[Respond] | None = None
        self._planning: Job[Plan | NoWay] | None = None
        self._planned: Thought | None = None
        self._hands: Hands | None = None
        self._trouble = ""
        self._pool_at_rest = table.pool

    def notice(self, table: TableView, chat: Chat, now: float) -> None:
        if chat.unanswered and not self._hearing:
            messages = chat.messages[: len(chat.replies) + 1]
            self._hearing = self._mind.hear(messages, chat.thought)
        # What it lacked may have come back to the pool.
        if chat.resting and chat.trouble and not set(table.pool) <= set(self._pool_at_rest):
            self._planned, self._pool_at_rest = None, table.pool
            self.due = self.due or now + HEARING_S
        if not chat.resting and self.due is None:
            self.due = now + HEARING_S

    def move(self, table: TableView, chat: Chat, now: float) -> Action | None:
        """Return an action, if it has one yet, and set the time of the next."""
        self.due = now + _POLL_S
        if self._hearing and self._hearing.done:
            reply, self._hearing = self._hearing.result(), None
            return reply
        if self._planning:
            if self._planning.done:
                self._take_plan(self._planning.result(), table)
            return None
        if self._planned != chat.thought or (self._hands and not self._hands.has_its_bricks(table)):
            return self._plan(table, chat.thought)
        if self._hands and (action := self._hands.move(table)):
            self.due = now + FOLLOWING_S * hand_drag(self._rule)
            return action
        return None if self._hearing else self._rest(table, chat)

    def _plan(self, table: TableView, thought: Thought) -> TableAction | None:
        if table.held:
            return PutBack()
        shapes = [shape for shape in Shape if any(brick.shape is shape for brick in table.pool)]
        self._planned, self._hands = thought, None
        self._planning = self._mind.plan(thought, table.structure, shapes)
        return None

    def _take_plan(self, plan: Plan | NoWay, table: TableView) -> None:
        assert self._planned
        self._planning, self._trouble = None, plan.why if isinstance(plan, NoWay) else ""
        if isinstance(plan, Plan):
            self._hands = Hands(plan, table.structure, self._planned, self._rule)

    @language(ENGLISH)
    def _rest(self, table: TableView, chat: Chat) -> Rest | None:
        trouble = self._trouble
        if self._hands and not self._hands.keeps_the_rule(table):
            trouble = tr("Other teams have the colours that the rule card needs.")
        self.due, self._pool_at_rest = None, table.pool
        return None if chat.resting and chat.trouble == trouble else Rest(trouble)
