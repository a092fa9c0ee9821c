"""Rewrites a message in the few plain words that the reader of halves knows."""

import re
from functools import cache
from typing import NamedTuple

from brickparty3d.listener.grids.wording import (
    Idioms,
    idioms_in,
    lexicon,
    spelt_out,
    without_idioms,
)
from brickparty3d.listener.phrase_book import PhraseBook, tables_in

_NUMBER = re.compile(r"#?[0-9]{1,2}s?|ones?")


class _Words(NamedTuple):
    own: PhraseBook[str]
    shared: frozenset[str]  # These plain words are taken from the grid reader's vocabulary.
    known: frozenset[str]  # A typing slip is mended to one of these.
    idioms: Idioms


@cache
def words() -> _Words:
    tables, own = tables_in("mirrors"), PhraseBook[str]({})
    for word, said in tables["words"].items():
        own.add(said, word)
    shared = frozenset(tables["shared"]["words"].split())
    return _Words(own, shared, own.words | lexicon().plain.words, idioms_in("mirror_idioms"))


def plain_text(message: str) -> str:
    """Return a message in plain words. An unknown word is kept only as a name: "thing=wing"."""
    said, found, at = spelt_out(message, words().known), [], 0
    while at < len(said):
        length, meaning = _first_phrase(said[at:])
        found += meaning.split()
        at += length
    return without_idioms(found, words().idioms)


def _first_phrase(said: list[str]) -> tuple[int, str]:
    """Return the length and the meaning of the longest phrase that some words begin with."""
    matches = [(length, meanings[-1]) for length, meanings in words().own.matches(said)]
    matches += [
        (length, meanings[-1])
        for length, meanings in lexicon().plain.matches(said)
        if _NUMBER.fullmatch(meanings[-1]) or words().shared.issuperset(meanings[-1].split() or "?")
    ]
    word = re.sub(r"^([0-9]{1,2})(?:st|nd|rd|th)$", r"#\1", said[0])
    bare = word if word in ".,:" or _NUMBER.fullmatch(word) else "_" + word
    return max(matches, key=lambda match: match[0], default=(1, bare))
