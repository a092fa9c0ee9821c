"""Recognises messages to the computer builder that ask for help or a fresh start, in English."""

import re

_HELP = re.compile(r"(?:help(?: me)?(?:,? please)?|what (?:can|do|should) i (?:say|type)|\?)[.!?]*")
_AFRESH = re.compile(
    r"(?:(?:no|ok|okay|sorry|please|let's|let us)\W+)*"
    r"(?:(?:start|begin) (?:again|over|afresh|from scratch)|restart|reset|scrap it all"
    r"|(?:clear|forget) everything|clear the table)\s*(?:[.,;:!]+|$)"
)


def asks_for_help(message: str) -> bool:
    return bool(_HELP.fullmatch(message.strip().lower()))


def after_fresh_start(message: str) -> str | None:
    """Return the rest of a message that opens with such words as "start again"."""
    text = message.strip().lower()
    return text[found.end() :] if (found := _AFRESH.match(text)) else None
