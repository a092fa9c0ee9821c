"""Passes a message along the followers, each of which knows one way of describing.

A follower takes what is its own, and hands the rest on. The grammar takes whatever is left.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Protocol

from brickparty3d.listener.clauses import clauses_of
from brickparty3d.listener.effort import allowed, share_of
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Reading, advanced
from brickparty3d.listener.spelling import normalised
from brickparty3d.listener.tokens import Token, tokens_of
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import are_alike

_STEPS = 18  # The clauses of a message share this many steps of search.
_LEAST_STEPS = 3
_WIDTH = 5  # The grammar keeps this many readings.


@dataclass(frozen=True)
class Message:
    said: str
    facing: str = "north"  # The speaker faces this way as the message begins.

    @cached_property
    def text(self) -> str:
        return normalised(self.said)

    @cached_property
    def tagged(self) -> tuple[list[Token], str]:
        """Return its tokens, and the way that the speaker faces at its end."""
        return tokens_of(self.said, self.facing)

    @property
    def may_name_a_brick(self) -> bool:
        return "the bar of" in self.text or any(t.tag is Tag.BRICK for t in self.tagged[0])

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses_of(self.tagged[0])


Readings = list[Reading]  # The likeliest comes first.
Follow = Callable[[Message, Readings], Readings]


class Follower(Protocol):
    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message, and leave to `otherwise` what is not its kind."""


def in_turn(followers: Sequence[Follower]) -> Follow:
    follow: Follow = _by_the_grammar
    for follower in reversed(followers):
        follow = partial(_through, follower, follow)
    return follow


def _through(follower: Follower, rest: Follow, message: Message, readings: Readings) -> Readings:
    """Ask a follower, and count it as a dispute if it overrules the rest."""
    theirs: Readings = []

    def otherwise(message: Message, readings: Readings) -> Readings:
        theirs[:] = found = rest(message, readings)
        return found

    best, *others = follower.followed(message, readings, otherwise)
    if theirs and theirs[0] is not best:
        is_overruled = not are_alike(theirs[0].scene.cubes, best.scene.cubes)
        best = replace(best, disputes=theirs[0].disputes + is_overruled)
    return [best, *others]


def _by_the_grammar(message: Message, readings: Readings) -> Readings:
    with allowed(_STEPS):
        for done, clause in enumerate(message.clauses):
            with allowed(max(_LEAST_STEPS, share_of(len(message.clauses) - done))):
                readings = advanced(readings, clause, _WIDTH)
    return readings
