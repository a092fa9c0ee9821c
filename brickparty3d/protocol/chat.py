"""Defines the conversation between a person who describes and the computer that builds."""

import re
from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.text.help_words import after_fresh_start, asks_for_help

LONGEST_MESSAGE = 300
_LISTED_COST = 3  # A number in a list counts as this many words.
_WORD = re.compile(r"\d+|[^\W\d_]+(?:['\u2019][^\W\d_]+)?")
_NUMBER = re.compile(r"\b(?:\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten)\b")
_LIST = re.compile(rf"{_NUMBER.pattern}(?: (?:and |then )*{_NUMBER.pattern}){{2,}}")


class Tone(StrEnum):
    """Says what kind of reply the builder gives. Records keep these names."""

    OK = "ok"
    CHAT = "chat"
    QUESTION = "question"
    LOST = "lost"


class Thought(Struct, frozen=True, omit_defaults=True):
    """Holds the shape that the builder has in mind, in the mat's coordinates."""

    cubes: Cubes = ()
    labels: tuple[tuple[str, Cubes], ...] = ()  # Each colour word has the cubes that it names.
    bricks: tuple[tuple[Shape, Cubes], ...] = ()  # These were asked for by name.


class Line(Struct, frozen=True):
    text: str
    tone: Tone | None = None  # This is None for the architect's own message.
    answers: tuple[str, ...] = ()  # A question offers these.


class Chat(Struct, frozen=True):
    """Holds all that has been said about one card. Each message gets one reply, in order."""

    lines: tuple[Line, ...] = ()
    thought: Thought = Thought()
    resting: bool = True  # The builder has done all that it can with what it was told.
    trouble: str = ""  # This says why it cannot build its thought.

    @property
    def messages(self) -> list[str]:
        return [line.text for line in self.lines if line.tone is None]

    @property
    def replies(self) -> list[Line]:
        return [line for line in self.lines if line.tone is not None]

    @property
    def unanswered(self) -> int:
        return len(self.lines) - 2 * len(self.replies)

    @property
    def answers(self) -> tuple[str, ...]:
        """Return the answers to a question that is still open."""
        return self.lines[-1].answers if self.lines and not self.unanswered else ()

    @property
    def saying(self) -> str:
        """Return what the builder is saying now."""
        if not (self.lines or is_english()):
            return tr("I can't see your card, and I speak only English. Tell me what to build!")
        if not self.lines:
            return tr("I can't see your card. Tell me what to build!")
        if self.unanswered:
            return tr("Hmm…")
        reply = self.lines[-1]
        # Trouble matters more than an echo of the message, which may well have told of it already.
        echo = "" if self.trouble and reply.tone is Tone.OK else reply.text
        return " ".join(filter(None, (echo, self.trouble)))

    @property
    def words(self) -> int:
        """Count the words that led to what is built. A bare "start again" describes nothing."""
        told = self.messages
        return next(filter(None, (count_words(*told[:n]) for n in range(len(told), 0, -1))), 0)


def count_words(*messages: str) -> int:
    """Count words. In a list of three numbers or more each costs extra, so that naming shapes wins.

    Leaving out the spaces, as in "1,2,3" or "123", saves nothing, and nor does sending a list in
    pieces. Asking for help is free, and "start again" starts the count again.
    """
    for n in reversed(range(len(messages))):
        if (rest := after_fresh_start(messages[n])) is not None:
            messages = rest, *messages[n + 1 :]
            break
    text = " ".join(message for message in messages if not asks_for_help(message)).lower()
    words = _WORD.findall(re.sub(r"\d{3,}", lambda run: " ".join(run[0]), text))
    listed = sum(len(_NUMBER.findall(run)) for run in _LIST.findall(" ".join(words)))
    return len(words) + (_LISTED_COST - 1) * listed
