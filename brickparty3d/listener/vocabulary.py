"""Loads the vocabulary, and finds the known word behind an ending or a typing slip."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from brickparty3d.listener.phrase_book import tables_in

Words = tuple[str, ...]


class Tag(StrEnum):
    """The kinds of word. Each is a table of the vocabulary file."""

    NUMBER = auto()
    ORDINAL = auto()
    COLOUR = auto()
    DET = auto()
    PRONOUN = auto()
    NOUN = auto()
    BRICK = auto()
    LIMB = auto()
    SIDE = auto()
    SPOT = auto()
    ADJECTIVE = auto()
    DIMENSION = auto()
    PREP = auto()
    WAY = auto()
    STANCE = auto()
    ALIGN = auto()
    VERB = auto()
    MARK = auto()
    ASIDE = auto()
    FIX = auto()
    BREAK = auto()
    FILLER = auto()
    NAME = auto()


class Vocabulary(NamedTuple):
    meanings: dict[Words, tuple[Tag, str]]
    same_as: dict[Words, Words]
    words: frozenset[str]
    # This maps a word, and each way to drop one of its letters, to the word.
    slips: dict[str, list[str]]


LONGEST_PHRASE = 6
_WORTH_MENDING = (
    Tag.NOUN, Tag.COLOUR, Tag.SIDE, Tag.NUMBER, Tag.SPOT, Tag.DIMENSION, Tag.PREP, Tag.ORDINAL,
    Tag.STANCE, Tag.VERB, Tag.BRICK, Tag.ADJECTIVE, Tag.MARK, Tag.WAY, Tag.ALIGN, Tag.DET,
    Tag.BREAK,
)  # fmt: skip
_ENDINGS = (("s", ""), ("es", ""), ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"))


@cache
def vocabulary() -> Vocabulary:
    tables = tables_in("english")
    same_as = {
        phrase: tuple(meant.split())
        for meant, phrases in tables.pop("same_as").items()
        for phrase in _phrases(phrases)
    }
    meanings: dict[Words, tuple[Tag, str]] = {(",",): (Tag.BREAK, "comma")}
    for tag, table in tables.items():
        for value, phrases in table.items():
            for phrase in _phrases(phrases):
                meanings.setdefault(phrase, (Tag(tag), value))
    slips: dict[str, list[str]] = {}
    for tag in _WORTH_MENDING:
        for word in (w for words, (its, _) in meanings.items() if its is tag for w in words):
            for form in (word, word + "s") if tag in (Tag.NOUN, Tag.SPOT, Tag.COLOUR) else (word,):
                for key in (form, *_shortened(form)):
                    slips.setdefault(key, []).append(form)
    words = frozenset(word for phrase in (*meanings, *same_as) for word in phrase)
    return Vocabulary(meanings, same_as, words, slips)


def _phrases(text: str) -> list[Words]:
    return [tuple(phrase.split()) for phrase in text.split(",") if phrase.strip()]


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def stems(word: str) -> Iterator[str]:
    """Yield what the word might be without a plural or a verb's ending."""
    for ending, instead in _ENDINGS:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            stem = word.removesuffix(ending)
            yield stem + instead
            if stem[-1] == stem[-2]:
                yield stem[:-1]


@lru_cache(maxsize=4096)
def mended(word: str) -> str:
    """Return the known word that is one slip away from an unknown one, or else the word itself."""
    known = vocabulary()
    if word in known.words or len(word) < 3 or not word.isalpha():
        return word
    if any((stem,) in known.meanings for stem in stems(word)):
        return word
    near = [other for key in (word, *_shortened(word)) for other in known.slips.get(key, ())]
    ranked = [(rank, at) for at, other in enumerate(near) if (rank := _slip(word, other))]
    return near[min(ranked)[1]] if ranked else word


def _slip(typed: str, word: str) -> int:
    """Rank a slip from 1, the likeliest, or return 0 if it more likely made another real word."""
    if len(typed) == len(word):
        differ = [at for at in range(len(word)) if typed[at] != word[at]]
        if len(differ) == 2 and differ[1] == differ[0] + 1 and sorted(typed) == sorted(word):
            return 1
        return 4 if len(differ) == 1 and differ[0] > 0 and len(word) >= 6 else 0
    if typed[0] != word[0] or len(typed) < 4:
        return 0
    if typed in _shortened(word):
        return 2
    doubled = any(typed[at] == typed[at + 1] for at in range(len(typed) - 1))
    return 3 if word in _shortened(typed) and (len(word) >= 5 or doubled) else 0
