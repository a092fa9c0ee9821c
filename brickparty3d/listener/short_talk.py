"""Reduces a short message to its gist, so that patterns need not know every way to open one."""

import re

from brickparty3d.listener.spelling import WORD
from brickparty3d.listener.vocabulary import Tag, mended, vocabulary

_OPENING = re.compile(
    r"^(?:(?:no|nope|sorry|oops|wait|actually|ok|okay|now|and|but|i meant|i mean|i said|"
    r"can you|could you|it should be|should be|it needs to be) )+"
)


def gist_of(text: str) -> str:
    """Return words with single spaces between them, numbers in digits, and no "no, sorry"."""
    words = (mended(word) for word in WORD.findall(text) if word[0].isalnum())
    said = " ".join(_in_digits(word) for word in words if word not in ("please", "instead"))
    return _OPENING.sub("", said)


def _in_digits(word: str) -> str:
    tag, value = vocabulary().meanings.get((word,), (Tag.NAME, word))
    return value if tag is Tag.NUMBER else word


def numbers_in(gist: str) -> list[int]:
    return [int(word) for word in gist.split() if word.isascii() and word.isdigit()]
