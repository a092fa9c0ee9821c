"""Applies what a person types to a computer builder, and what the builder says back."""

from msgspec.structs import replace

from brickparty3d.bricks.cubes import off_grid
from brickparty3d.protocol.actions import Chatter, Describe, Respond
from brickparty3d.protocol.chat import LONGEST_MESSAGE, Chat, Line
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.text.names import printable

MOST_MESSAGES = 200  # Each view holds the whole conversation, so it has to end somewhere.


def after_chatter(chat: Chat, action: Chatter, by_architect: bool) -> Chat | Refusal:
    if isinstance(action, Describe):
        return (
            _told(chat, printable(action.text))
            if by_architect
            else Refusal(Reason.ONLY_ARCHITECT_DESCRIBES)
        )
    if by_architect:
        return Refusal(Reason.ONLY_BUILDER_BUILDS)
    if not isinstance(action, Respond):
        return replace(chat, resting=not chat.unanswered, trouble=action.trouble)
    if not chat.unanswered:
        return Refusal(Reason.NOT_NOW)
    if outside := off_grid(action.thought.cubes):
        return Refusal(Reason.OFF_GRID, outside)
    line = Line(action.text, action.tone, action.answers)
    return Chat((*chat.lines, line), action.thought, resting=False)


def _told(chat: Chat, text: str) -> Chat | Refusal:
    if len(text) > LONGEST_MESSAGE:
        return Refusal(Reason.MESSAGE_TOO_LONG, count=LONGEST_MESSAGE)
    if not text.strip():
        return Refusal(Reason.MESSAGE_EMPTY)
    if len(chat.messages) >= MOST_MESSAGES:
        return Refusal(Reason.TOO_MANY_MESSAGES, count=MOST_MESSAGES)
    return replace(chat, lines=(*chat.lines, Line(text)), resting=False)
