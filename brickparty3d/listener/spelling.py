"""Cuts a message into words and mends its typing slips, in the same way for every follower."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

from brickparty3d.listener.vocabulary import mended, vocabulary

WORD = re.compile(r"[0-9]+(?:st|nd|rd|th|'?s)?(?![a-z])|[0-9]+|[^\W\d_]+(?:'[a-z]+)?|[.,!?;:=()&]")
# A title in quotes, such as “Long Bar”, says nothing of what to build.
_TITLE = re.compile(r'(building|making|called) ["“][^"”]{1,80}["”]')
_STEP_NUMBER = re.compile(r"^\s*(?:step [0-9]+[.:)]|[0-9]{1,2}[.)] (?=[a-z]))")
_SIGNS = str.maketrans(
    {"’": "'", "‘": "'", "×": " x ", "*": " x ", "+": " plus ", "—": ",", "–": ",", "/": ";"}
    | {"\n": ".", "→": ",", ">": ",", "|": ";"}
)


def normalised(message: str) -> str:
    """Return a message in lower case and plain signs, without its title or its step's number."""
    text = unicodedata.normalize("NFKC", _TITLE.sub(r"\1", message)).lower()
    text = re.sub(r"\bw/o\b", "without", text)
    text = re.sub(r"\bw/", "with ", re.sub(r"(?<=[0-9])–(?=[0-9])", "-", text))
    return re.sub(r"\.{2,}| - ", ",", _STEP_NUMBER.sub("", text.translate(_SIGNS)))


@lru_cache(maxsize=4096)
def respelt(word: str, known: frozenset[str]) -> str:
    """Mend a typing slip, first by the words that one follower knows and then by the grammar's."""
    if word in known or word in vocabulary().words or not word.isalpha():
        return word
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
    word = next((swap for swap in swaps if swap in known and len(word) > 2), None) or mended(word)
    if word in known or len(word) < 7:
        return word
    alike = sorted(other for other in known if other[:3] == word[:3] and len(other) > 6)
    return next(iter(get_close_matches(word, alike, 1, 0.86)), word)
