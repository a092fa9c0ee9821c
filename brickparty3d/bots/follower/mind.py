"""Does the builder's hearing and planning, on a thread of their own."""

import logging
from collections.abc import Collection, Sequence
from functools import cached_property

from brickparty3d.bots.bricks_for import NoWay, Plan, bricks_for
from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import off_grid, ordered
from brickparty3d.bricks.structure import Structure
from brickparty3d.bricks.support import Support
from brickparty3d.jobs.job import Job, ThreadWorker
from brickparty3d.listener.guarded import GuardedListener
from brickparty3d.listener.meant import MeantShape, Placed, Reply
from brickparty3d.protocol.actions import Respond
from brickparty3d.protocol.chat import Thought, Tone
from brickparty3d.text.catalogue import ENGLISH, language, tr

_log = logging.getLogger(__name__)
WORKER = ThreadWorker("builder")


class Mind:
    """Starts jobs, each of which ends in something to say or do, whatever goes wrong in it."""

    def __init__(self, support: Support) -> None:
        self._support = support
        # Only the worker's thread touches the replies and the listener, which is slow to load.
        self._replies: list[Reply] = []
        WORKER.start(lambda _: self._listener)

    @cached_property
    def _listener(self) -> GuardedListener:
        return GuardedListener(self._support)

    def hear(self, messages: Sequence[str], before: Thought) -> Job[Respond]:
        """Reply to the last message. In a continued game it first reads the others again."""
        return WORKER.start(lambda _: self._reply(messages, before))

    def plan(
        self, thought: Thought, laid: Structure, shapes: Collection[Shape]
    ) -> Job[Plan | NoWay]:
        named = tuple(Placed(*each) for each in thought.bricks)
        shape = MeantShape(thought.cubes, bricks=named)
        return WORKER.start(lambda _: self._plan(shape, laid, shapes))

    @language(ENGLISH)
    def _reply(self, messages: Sequence[str], before: Thought) -> Respond:
        listener = self._listener
        self._replies += map(listener.hear, messages[len(self._replies) :])
        reply = self._replies[-1]
        if off_grid(listener.shape.cubes):
            return Respond(tr("That goes past the mat."), Tone.LOST, before)
        return Respond(reply.text, Tone(reply.kind), _thought(listener.shape), reply.answers)

    @language(ENGLISH)
    def _plan(self, shape: MeantShape, laid: Structure, shapes: Collection[Shape]) -> Plan | NoWay:
        try:
            return bricks_for(shape, laid, shapes, self._support)
        except Exception:
            _log.exception("The computer builder failed to plan a shape")
            return NoWay(tr("I can't work out the bricks for that."))


def _thought(shape: MeantShape) -> Thought:
    labels = tuple(
        (word, ordered(cube for cube in shape.cubes if shape.colours.get(cube) == word))
        for word in sorted(set(shape.colours.values()))
    )
    return Thought(shape.cubes, labels, tuple((each.brick, each.cubes) for each in shape.bricks))
