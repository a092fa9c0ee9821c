"""Recognises a message to the computer builder that only asks for help. It is always English."""

import re

_HELP = re.compile(r"(?:help(?: me)?(?:,? please)?|what (?:can|do|should) i (?:say|type)|\?)[.!?]*")


def asks_for_help(message: str) -> bool:
    return bool(_HELP.fullmatch(message.strip().lower()))
