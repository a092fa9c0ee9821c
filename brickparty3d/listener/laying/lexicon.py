"""Tags the words of brick-by-brick talk, from a vocabulary of phrases with alternatives."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from brickparty3d.listener.vocabulary import mended
from brickparty3d.resources import ASSETS


class Kind(StrEnum):
    """The kinds of word. All but the last two are tables of the vocabulary file."""

    BRICK = auto()
    MAYBE = auto()
    LIMB = auto()
    UNIT = auto()
    OWNER = auto()
    DET = auto()
    SIDE = auto()
    SPOT = auto()
    ORDINAL = auto()
    RELATION = auto()
    WAY = auto()
    AXIS = auto()
    STANCE = auto()
    ALIGN = auto()
    DIMENSION = auto()
    VERB = auto()
    LINK = auto()
    NUMBER = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    kind: Kind
    value: str
    text: str = ""
    at: int = 0  # It begins at this character of the message.

    def means(self, kind: Kind, *values: str) -> bool:
        return self.kind is kind and (not values or self.value in values)

    @property
    def governs(self) -> bool:
        """Return whether a noun phrase after it is its target, and so not a subject."""
        is_an_axis = self.means(Kind.AXIS, "parallel", "crossing")
        return self.kind in (Kind.RELATION, Kind.ALIGN) or is_an_axis


class Lexicon(NamedTuple):
    meanings: dict[str, tuple[Kind, str]]
    maybe: dict[str, str]
    openings: frozenset[str]  # These are the phrases and each of their beginnings.
    words: frozenset[str]


STOP = Word(Kind.LINK, "stop", ".")
_WORD = re.compile(
    r"[0-9]+(?:st|nd|rd|th)\b|[0-9]+|[^\W\d_]+|['’][a-z]+|[.,!?;:&+()—–×\n]| - ", re.I
)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS)} | {
    "(": ",", ")": ",", "—": ",", "–": ",", " - ": ",", "\n": ".", "+": "and", "×": "x",
    "w": "with", "'re": "are", "'ll": "will", "'ve": "have", "'t": "not", "'d": "would",
    "thats": "that is", "theres": "there is", "peace": "piece", "peice": "piece", "roll": "row",
    "couple": "2", "ls": "l 's", "ts": "t 's", "zs": "z 's", "dominos": "domino 's",
    "zigzags": "zigzag 's",
}  # fmt: skip
_SHORT_FOR_IS = ("it", "that", "there", "what", "he", "here", "let")
_NEED_AN_ARTICLE = ("pair", "i", "long", "cube", "unit", "medium", "line", "straight", "tea", "dot")
HEADS = (Kind.LIMB, Kind.UNIT)
PICKERS = (Kind.SIDE, Kind.SPOT, Kind.ORDINAL, Kind.NUMBER)


@cache
def lexicon() -> Lexicon:
    tables = tomllib.loads((ASSETS / "words" / "bricks.toml").read_text(encoding="utf-8"))
    lists = tables.pop("lists")
    maybe = {
        phrase: value
        for value, text in reversed(tables.pop("maybe").items())
        for phrase in _phrases(text, lists)
    }
    meanings: dict[str, tuple[Kind, str]] = {",": (Kind.LINK, "comma")}
    for kind, table in tables.items():
        for value, text in table.items():
            meaning = Kind(kind), value
            for phrase in _phrases(text, lists):
                meanings.setdefault(phrase, meaning)
    openings: set[str] = set()
    for phrase in (*meanings, *maybe):
        opening = phrase
        while opening and opening not in openings:
            openings.add(opening)
            opening = opening.rpartition(" ")[0]
    words = frozenset(opening.rpartition(" ")[2] for opening in openings)
    return Lexicon(meanings, maybe, frozenset(openings), words)


def _phrases(text: str, lists: Mapping[str, str]) -> list[str]:
    """Spell out every phrase that a line of the vocabulary file stands for."""
    found = []
    for pattern in filter(str.strip, text.split(",")):
        slots = []
        for slot in re.findall(r"\([^)]*\)|\S+", pattern):
            choices = re.sub(r"[A-Z]+", lambda name: "{" + name[0] + "}", slot).strip("()")
            slots.append([each for choice in choices.split("|") for each in _listed(choice, lists)])
        found += [" ".join(filter(None, words)) for words in product(*slots)]
    return found


def _listed(choice: str, lists: Mapping[str, str]) -> list[str]:
    before, _, rest = choice.partition("{")
    name, _, after = rest.partition("}")
    return [before + each + after for each in lists[name].split("|")] if name else [choice]


def words_of(message: str) -> list[Word]:
    spelt = _spelt(message)
    texts = [text for text, _ in spelt]
    words: list[Word] = []
    at = 0
    while at < len(texts):
        count, kind, value = _longest(texts, at, words[-1] if words else STOP)
        if (kind, value) != (Kind.LINK, "idle"):
            words.append(Word(kind, value, " ".join(texts[at : at + count]), spelt[at][1]))
        at += count
    return words


def _spelt(message: str) -> list[tuple[str, int]]:
    """Return each word in the vocabulary's spelling, with where it begins."""
    found: list[tuple[str, int]] = []
    known = lexicon().words
    untitled = re.sub(r'["“][A-Z][^"”]{2,80}["”]', lambda title: " " * len(title[0]), message)
    for match in _WORD.finditer(re.sub(r"^\s*\d\d?[.)] ", lambda n: " " * len(n[0]), untitled)):
        text = unicodedata.normalize("NFKC", match[0]).lower().replace("’", "'")
        last = found[-1][0] if found else ""
        if text == "'s" and (last in _SHORT_FOR_IS or re.match(" an? ", untitled[match.end() :])):
            text = "is"
        elif text in ("ones", "pieces", "sticks", "bars", "squares") and _is_an_owner(
            text, last, untitled[match.end() :]
        ):
            text = f"{_SPELLINGS.get(text[:-1], text[:-1])} 's"
        elif text not in known and text not in _SPELLINGS:
            text = mended(text)
        found += [(each, match.start()) for each in _SPELLINGS.get(text, text).split()]
    return found


def _is_an_owner(plural: str, last: str, rest: str) -> bool:
    """Return whether a plural is a brick's name that lacks its apostrophe."""
    after = [_SPELLINGS.get(word, word) for word in _WORD.findall(rest[:30].lower())]
    if _kind_of(after) not in (*HEADS, *PICKERS, Kind.UNKNOWN):
        return False
    name = f"{last} {_SPELLINGS.get(plural[:-1], plural[:-1])}"
    if plural == "squares":
        return last == "the"
    is_a_name = lexicon().meanings.get(name, (Kind.UNKNOWN,))[0] is Kind.BRICK
    return is_a_name or (plural in ("sticks", "bars") and last == "the")


def _longest(texts: list[str], at: int, before: Word) -> tuple[int, Kind, str]:
    """Return the length and meaning of the longest phrase that suits its neighbours."""
    known = lexicon()
    phrases: list[str] = []
    for text in texts[at:]:
        phrase = f"{phrases[-1]} {text}" if phrases else text
        if phrase not in known.openings:
            break
        phrases.append(phrase)
    for count, phrase in reversed(list(enumerate(phrases, 1))):
        after = texts[at + count : at + count + 3]
        if phrase in known.maybe and _stands_alone(phrase, before, after):
            return count, Kind.MAYBE, known.maybe[phrase]
        if phrase in known.meanings and _suits(phrase, before, after):
            return count, *known.meanings[phrase]
    if digits := re.match("[0-9]+", texts[at]):
        return 1, Kind.NUMBER if texts[at].isdigit() else Kind.ORDINAL, str(int(digits[0][:3]))
    return 1, Kind.UNKNOWN, texts[at]


def _kind_of(texts: list[str]) -> Kind:
    """Return the kind of the longest phrase that some words begin with."""
    meanings = lexicon().meanings
    phrases = (" ".join(texts[:count]) for count in range(len(texts), 0, -1))
    unlisted = Kind.LINK if not texts else Kind.NUMBER if texts[0].isdigit() else Kind.UNKNOWN
    return next((meanings[phrase][0] for phrase in phrases if phrase in meanings), unlisted)


def _stands_alone(phrase: str, before: Word, after: list[str]) -> bool:
    """Return whether a word such as "square" or "3" is a whole name, and not part of a phrase."""
    following = _kind_of(after)
    if phrase[0].isdigit() or phrase in _NEED_AN_ARTICLE:
        opens = before.kind is Kind.LINK and following is Kind.STANCE and phrase != "straight"
        opens |= phrase == "cube" and before.means(Kind.DET, "a")
        opens |= (
            phrase == "i"
            and before.governs
            and (following is Kind.LINK or after[:1] in (["cube"], ["cubes"]))
        )
        opens |= phrase in ("1 cube", "1 block") and before is STOP
        if not (before.means(Kind.DET, "the") or opens):
            return False
        if following in (Kind.SIDE, Kind.SPOT, Kind.ORDINAL) and _kind_of(after[1:]) in HEADS:
            return False
    if after[:1] in (["cube"], ["cubes"]) and _kind_of(after[1:]) is Kind.NUMBER:
        return not phrase.isdigit()
    if before.kind in PICKERS or before.means(Kind.LINK, "owns") or before.means(Kind.DET, "its"):
        return False
    if phrase == "stick" and after[:1] in (["the"], ["it"], ["a"], ["out"]):
        return before.kind is Kind.DET
    return (
        following not in HEADS
        and after[:1] not in (["of"], ["x"])
        and not (phrase.isdigit() and after[:1] == ["by"])
    )


def _suits(phrase: str, before: Word, after: list[str]) -> bool:
    """Return whether a phrase is not the chance meeting of words that belong to others."""
    kind, value = lexicon().meanings[phrase]
    goes_on = _kind_of(after) in (*HEADS, Kind.SIDE, Kind.SPOT, Kind.NUMBER)
    if kind is Kind.STANCE and phrase in ("on its back", "on its front", "on its end"):
        is_a_way = after[1:2] == ["of"] or after[:1] in (["3"], ["long"], ["toe"], ["foot"])
        return not goes_on or is_a_way or _kind_of(after) is Kind.LIMB
    if phrase in ("on the top", "on top", "on the very top"):
        return not goes_on or (phrase == "on top" and _kind_of(after) is not Kind.UNIT)
    if phrase in ("sticks", "bars", "pieces", "rods"):
        return before.kind is Kind.DET
    if phrase in ("step", "well", "place"):
        is_counted = phrase == "place" and before.kind in PICKERS
        return (
            is_counted
            or before.means(Kind.LINK, "owns")
            or before.means(Kind.DET, "the", "that", "its")
        )
    if phrase.startswith(("end ", "ending ")) and kind is Kind.VERB:
        return before.kind is Kind.LINK
    if (kind, value) == (Kind.RELATION, "near"):
        is_a_target = (
            after[:1] in (["the"], ["it"], ["that"], ["its"]) or _kind_of(after) is Kind.BRICK
        )
        return is_a_target and before.kind is not Kind.DET
    if kind is Kind.SIDE and phrase.endswith(" hand"):
        return goes_on
    if kind is Kind.STANCE and phrase.endswith("letter"):
        return _kind_of(after) is not Kind.BRICK
    if phrase in ("back of", "in front", "next to"):
        return before.kind is not Kind.DET and not (phrase == "in front" and after[:1] == ["row"])
    if kind is Kind.BRICK and phrase[0].isdigit() and " x " not in phrase:
        if phrase.endswith(" 1") and (
            before.kind in (Kind.SPOT, Kind.NUMBER)
            or _kind_of(after) is Kind.NUMBER
            or after[:1] in (["row"], ["cube"])
        ):
            return False
        return before.kind not in (Kind.SIDE, Kind.ORDINAL) or before.value in ("left", "right")
    if kind is Kind.BRICK and before.means(Kind.DET, "its"):
        return False
    if kind is Kind.AXIS and value == "z" and " to " not in phrase:
        return not goes_on
    if kind is Kind.AXIS and phrase.startswith("the"):
        return value == "parallel" or not goes_on
    return True
