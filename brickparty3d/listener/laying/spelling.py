"""Cuts a message into words as the vocabulary of bricks spells them, with slips mended."""

import re
import unicodedata

from brickparty3d.listener.laying.lexicon import HEADS, PICKERS, Kind, kind_of, lexicon
from brickparty3d.listener.vocabulary import mended

_WORD = re.compile(r"[0-9]+(?i:st|nd|rd|th)\b|[0-9]+|[^\W\d_]+|['’][a-z]+|[.,!?;:&+()—–×\n]| - ")
# Neither a title in quotes, such as “Long Bar”, nor the number of a step says what to build.
_UNREAD = re.compile(r'["“][A-Z][^"”]{2,80}["”]|^\s*\d\d?[.)] ')
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS)} | {
    "(": ",", ")": ",", "—": ",", "–": ",", " - ": ",", "\n": ".", "+": "and", "×": "x",
    "w": "with", "'re": "are", "'ll": "will", "'ve": "have", "'t": "not", "'d": "would",
    "thats": "that is", "theres": "there is", "peace": "piece", "peice": "piece", "roll": "row",
    "couple": "2", "ls": "l 's", "ts": "t 's", "zs": "z 's", "dominos": "domino 's",
    "zigzags": "zigzag 's", "snakes": "snake 's", "ss": "s 's", "os": "o 's", "js": "j 's",
}  # fmt: skip
_MISHEARD_NUMBERS = {"to": "2", "too": "2", "free": "3", "tree": "3", "for": "4", "fore": "4"}
_NUMBERED_NOUNS = ("stick", "bar", "piece", "long")
_SHORT_FOR_IS = ("it", "that", "there", "what", "he", "here")
_PLURAL_NAMES = ("ones", "pieces", "sticks", "bars", "squares")


def spelt(message: str) -> list[tuple[str, int]]:
    """Return each word, with the character of the message at which it begins."""
    matches = list(_WORD.finditer(_UNREAD.sub(lambda found: " " * len(found[0]), message)))
    texts = [unicodedata.normalize("NFKC", each[0]).lower().replace("’", "'") for each in matches]
    found: list[tuple[str, int]] = []
    for at, match in enumerate(matches):
        after = [_SPELLINGS.get(text, text) for text in texts[at + 1 : at + 4]]
        text = _respelt(texts[at], found[-1][0] if found else "", after)
        found += [(each, match.start()) for each in text.split()]
    return found


def _respelt(text: str, last: str, after: list[str]) -> str:
    following = after[0] if after else ""
    if text == "'s" and (last in _SHORT_FOR_IS or following in ("a", "an")):
        return "is"
    if text in _PLURAL_NAMES and _lacks_an_apostrophe(text, last, after):
        return f"{_SPELLINGS.get(text[:-1], text[:-1])} 's"
    if (last, text) == ("the", "is"):
        return "i 's"
    if text in _MISHEARD_NUMBERS and last == "the" and following in _NUMBERED_NOUNS:
        return _MISHEARD_NUMBERS[text]
    if text not in lexicon().words and text not in _SPELLINGS:
        text = mended(text)
    return _SPELLINGS.get(text, text)


def _lacks_an_apostrophe(plural: str, last: str, after: list[str]) -> bool:
    """Return whether a plural is the name of one brick, as in "the long ones left end"."""
    if kind_of(after) not in (*HEADS, *PICKERS, Kind.UNKNOWN):
        return False
    if plural == "squares" or (plural in ("sticks", "bars") and last == "the"):
        return last == "the"
    return kind_of([last, _SPELLINGS.get(plural[:-1], plural[:-1])]) is Kind.BRICK
