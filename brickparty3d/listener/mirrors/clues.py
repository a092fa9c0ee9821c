"""Cuts a message into clues: heights, sizes, levels, ways, and things that are pointed at."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.wording import (
    Idioms,
    idioms_in,
    lexicon,
    spelt_out,
    without_idioms,
)
from brickparty3d.listener.phrase_book import PhraseBook, tables_in


class Kind(Enum):
    STACKS = auto()  # "a 5", "two stacks of 3"
    CUBES = auto()  # "3 cubes", which may lie or stand
    COUNT = auto()  # "4 stacks"
    LEVELS = auto()  # "levels 2 to 4"
    SIZE = auto()  # "2 wide"
    WAY = auto()  # "behind", "to the left of the five"
    THING = auto()  # "the back row"
    WORD = auto()


class Clue(NamedTuple):
    kind: Kind
    word: str = ""
    numbers: tuple[int, ...] = ()
    words: frozenset[str] = frozenset()  # These pick out a thing, such as "outer" and "#2".
    link: str = ""  # This is the strongest break before it.


LINKS = ("", "with", ":", ",", "and", "but", "then", ".")  # These are in order of strength.
_KEPT = re.compile(
    "mirror|same|again|allround|doubled|once|half|hinge|hublike|ontop|each|line|upright|inline"
    "|total|between|so|result|like|remove|fix|except|missing|stairs|ring|gradually|foreign|shift"
    "|flush|overhang|hole|box|square|layers?|corners?|only|rising|falling|heights"
)
_PLACE = r"(?:left|right|front|back|top|bottom|middle|outer|inner|last|next|other|opposite|#\d+)"
_NOUN = r"(?:stack|item|thing|cube|row|line|slice|side|half|edge|end|piece|corner|wall)s?(?:=\w+)?"
_ONE = (
    rf"(?:(?:the|that|them|each|all) )+(?:{_PLACE} )*(?:\d+s? (?!high |wide |long |deep ))?"
    rf"(?:{_PLACE} )*(?:{_NOUN} )*"
    rf"(?:and (?:the )?#\d+ (?:{_NOUN} )?|(?<=\d )and the \d+ (?=put|is|,))?"
)
_OBJECT = rf"(?:{_ONE}|it |(?:{_PLACE} )+(?:{_NOUN} )*)(?:of (?:{_ONE}|it ))?"
_RUNS = "leftwards|rightwards|frontwards|backwards"
_LIST = r"(?:(?:, |and |to |, and )(?:the |layer )?|)"
_NO_COUNT = r"(?!cubes? |stacks?\S* |high |long |at |each |\d+s )"
_HEIGHT = r"(\d+) (?:cubes? |high )?"
_TOWARDS = "(?:to|on|at|down|out|off|more|is)"
# After these, "on" means on top. It does not in "on the outside".
_A_PERCH = r"the (?:thing\S* )?(?:end|outer (?:item|stack|cube|end|top)|#)|it |that |them "
_PATTERNS = tuple(
    (name, re.compile(pattern))
    for name, pattern in (
        ("levels", rf"layers? \d+ (?:{_LIST}\d+ {_NO_COUNT})*"),
        ("levels", rf"(?:at |from |on )?(?:the )?#\d+ (?:{_LIST}#\d+ )*(?:layers? |cubes? up )"),
        ("levels", rf"at the #\d+ (?:{_LIST}#\d+ )*(?=[,.]|and (?!#))"),
        ("bottom", r"(?:at |on |from )?(?:the )?bottom (?:layer )?(?!row|of )"),
        ("lift", r"(from|raised)=(\d+) "),
        ("box", r"(\d+) by (\d+) (?:by (\d+) )?(?:cube |box |stack )?"),
        ("size", r"(\d+) (wide|deep|thick|taller|shorter) "),
        ("stacks", rf"(\d+) (?:stacks?\S* |items |things? )?(?:of|each|is each) {_HEIGHT}"),
        ("stacks", r"(\d+) (\d+)s "),
        ("stacks", rf"()(?:a )?(?:stack|thing)\S* of {_HEIGHT}"),
        ("stacks", r"()(?:a )?(\d+) (?:high (?:stack )?|stack )"),
        ("count", r"(\d+) stacks\S* "),
        ("cubes", r"(\d+) (?:cubes? |long |more )"),
        ("stacks", r"()(\d+)s? "),
        ("gap", r"gap |nothing (?!behind|ahead|more)"),
        ("way", rf"(?:(?:to|on|at|down) )?(?:the )?(left|right) (?:side )?of ({_OBJECT})"),
        ("way", rf"(each) side (?:of ({_OBJECT}))?"),
        ("way", rf"(behind|ahead|beside|ontop|outer|inner) of ({_OBJECT})"),
        ("way", rf"(behind|beside|ontop|from) ({_OBJECT})"),
        ("way", rf"{_TOWARDS} (?:the )?(left|right) (?:side )?(?!{_NOUN})()"),
        ("way", rf"(behind|ahead|beside|outwards|inwards|{_RUNS}) (?:from ({_OBJECT}))?"),
        ("way", rf"(on) ((?={_A_PERCH}){_OBJECT})"),
        ("thing", rf"(?:(?:the|that|them) )*(?:{_PLACE} |ends? )+(?:{_NOUN} (?!of \d))*"),
        ("thing", rf"(?:the|that|them) (?:\d+s? (?:stack )?|(?:{_NOUN} (?!of \d))+)|thing=\w+ "),
    )
)  # fmt: skip


@cache
def phrases() -> tuple[PhraseBook[str], Idioms]:
    book = PhraseBook[str]({})
    for word, said in tables_in("mirrors")["words"].items():
        book.add(said, word)
    return book, idioms_in("mirror_idioms")


def plain_words(message: str) -> list[str]:
    """Return a message in plain words. One that is not known keeps its name, after a "_"."""
    words, found, at = spelt_out(message), [], 0
    while at < len(words):
        word = words[at]
        matches = [*phrases()[0].matches(words[at:]), *lexicon().plain.matches(words[at:])]
        bare = word if re.fullmatch(r"[.,:]|[0-9]{1,2}s?", word) else "_" + word
        bare = "#" + word[:-2] if re.fullmatch(r"[0-9]{1,2}(st|nd|rd|th)", word) else bare
        length, meanings = max(matches, key=lambda match: match[0], default=(1, [bare]))
        found += meanings[-1].split()
        at += length
    return found


def clues_of(words: list[str]) -> tuple[Clue, ...]:
    text = without_idioms(words, phrases()[1]) + " "
    clues: list[Clue] = []
    link, at = ".", 0
    while at < len(text):
        word = text[at : text.index(" ", at)]
        name, found = next(
            ((name, found) for name, each in _PATTERNS if (found := each.match(text, at))),
            ("", None),
        )
        new = (
            list(_clues(name, found))
            if found
            else [Clue(Kind.WORD, word)] * bool(_KEPT.fullmatch(word))
        )
        at = found.end() if found else at + len(word) + 1
        if word in LINKS:
            link = max(link, word, key=LINKS.index)
        for clue in new:
            clues.append(clue._replace(link=link))
            link = ""
    return tuple(_without_asides(clues))


def _without_asides(clues: list[Clue]) -> Iterator[Clue]:
    """Leave out what follows "mirror it, so", which only spells out the copy."""
    is_a_copy = is_an_aside = False
    for clue in clues:
        if clue.link in (".", "then"):
            is_a_copy = is_an_aside = False
        if not is_an_aside or clue.kind in (Kind.WORD, Kind.SIZE):
            yield clue
        elif len(clue.numbers) == 2 or any(re.fullmatch(r"2|\d+s", word) for word in clue.words):
            yield Clue(Kind.WORD, "doubled")  # It is "so the two fives touch".
        is_a_copy |= clue.word in ("mirror", "allround")
        is_an_aside |= is_a_copy and clue.word in ("so", "result")


def _clues(name: str, found: re.Match[str]) -> Iterator[Clue]:
    names = frozenset(re.findall(r"=([a-z]+)", found[0]))
    if name == "levels":
        spans = re.findall(r"(\d+)(?: to \D*(\d+))?", found[0])
        levels = (n for low, high in spans for n in range(int(low), int(high or low) + 1))
        yield Clue(Kind.LEVELS, numbers=tuple(n - 1 for n in levels if 0 < n <= GRID))
    elif name == "bottom":
        yield Clue(Kind.LEVELS, "bottom", (0,))
    elif name == "lift":
        yield Clue(Kind.SIZE, "lift", (int(found[2]) - (found[1] == "from"),))
    elif name == "box":
        yield Clue(Kind.SIZE, "wide", (int(found[1]),))
        yield Clue(Kind.SIZE, "deep", (int(found[2]),))
        yield from [Clue(Kind.STACKS, numbers=(int(found[3]),))] if found[3] else []
    elif name == "size":
        yield Clue(Kind.SIZE, found[2], (int(found[1]),))
    elif name == "stacks":
        yield Clue(Kind.STACKS, "", (int(found[2]),) * int(found[1] or 1), names)
    elif name == "gap":
        yield Clue(Kind.STACKS, "", (0,))
    elif name in ("count", "cubes"):
        word = "long" * ("long" in found[0])
        yield Clue(Kind[name.upper()], word, (int(found[1]),), names)
    elif name == "way":
        yield Clue(Kind.WAY, found[1], words=_picking(found[2] or ""))
    else:
        yield Clue(Kind.THING, words=_picking(found[0]))


def _picking(text: str) -> frozenset[str]:
    return frozenset(text.replace("=", " ").split()) - {"of", "and"}
