"""Cuts a message's plain words into terms: numbers, sizes, gaps, picks and single words."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID


class Kind(StrEnum):
    NUMBER = auto()  # "3", "3 cubes"
    GROUP = auto()  # "2 stacks of 3", "a row of 5", "two threes"
    GAP = auto()
    SIZE = auto()  # "3 high"
    DIMS = auto()  # "3 by 4"
    CHANGE = auto()  # "1 taller"
    UNTIL = auto()
    TIMES = auto()
    INSET = auto()
    SHIFT = auto()
    PICK = auto()  # "the top 2 rows", "positions 1 and 3"
    WORD = auto()


class Term(NamedTuple):
    kind: Kind
    noun: str = ""
    n: int = 0
    amount: int | None = None  # This is the 3 of "2 stacks of 3".
    spots: tuple[str, ...] = ()
    indices: tuple[int, ...] = ()  # These count from 1, or back from -1.
    origin: str = ""  # This is the side that they are counted from.
    plural: bool = False
    more: bool = False  # For a pick, this means that its count may be a number of its own.
    link: str = ""  # This is the strongest break before it.
    prep: str = ""
    aside: bool = False  # It may only be a remark on the result.

    def says(self, *words: str) -> bool:
        return self.kind is Kind.WORD and self.noun in words

    def at(self, *spots: str) -> bool:
        return bool(self.spots) and not set(self.spots).isdisjoint(spots)


Terms = tuple[Term, ...]

LINKS = ("", ",", ":", "but", "and", "then", ".")  # These are in order of strength.
_PREPS = ("of", "from", "on", "in", "at", "to", "for", "with", "as", "by", "flush")
_ASIDES = ("so", "result", "like")
_IDLE = ("the", "no", "piece", "pieces", "item", "items", "ground", "more", "they", "time", "that")
_SIDE = "left|right|front|back|top|bottom"
_SPOT = (
    rf"(?:{_SIDE}|middles?|outer|inner|last|next|previous|other|opposite|alternate|even|tallest"
    r"|shortest|onwards|ends?|corners?|#[-\d,]+)"
)
_NOUN = r"(?:cube|stack|slice|row|layer|spot|item|half|side|edge|wall|piece|thing)s?"
_UNCOUNTED = (
    r"(?! (?:wide|high|deep|long|thick|by|taller|shorter|more|times|\d+s?|stacks? of \d+|, \d+ ,) )"
)
_PICK = re.compile(
    r"(?P<det>(?:(?:the|each|all|them|that|full) )*)"
    # A count may come first, as in "the two middle stacks".
    rf"(?:(?P<before>\d+) (?=(?:{_SPOT} )*(?:{_NOUN}(?<=s)|ends|corners|middles) )"
    r"|(?<=the )(?P<definite>\d+) (?!by ))?"
    r"(?P<spots>(?:(?<=the )(?:above|under|behind|ahead|before) (?=next|row|layer|item))?"
    rf"(?:{_SPOT} )*)"
    # Or it may come later, as in "the middle two stacks".
    r"(?:(?:(?<=[a-z] )|(?<=#1 ))(?<!ends )(?<!corners )"
    rf"(?P<after>\d+){_UNCOUNTED} (?P<later>(?:{_SPOT} )*(?={_NOUN}))?)?"
    rf"(?:full )?(?P<noun>{_NOUN} )?(?:(?:(?<=side )|(?<=edge ))(?:cube|stack|wall)s? )?"
)
_ORIGIN = re.compile(
    rf"(?:in )?(?:, )?(?:from (?:the )?({_SIDE})(?! (?:\d+ )?(?:rows?|layers?|half|wall))"
    r"(?: end| side| edge)?|(up|down|rising|falling)(?! \d)) "
)
_GROUP = re.compile(
    r"(?:(\d+) )?(more )?(?:(stack|row|layer|thing|slice)(s?) (more )?"
    r"(?:(?:of|with|at) (?:only |each )?(\d+)"
    r"(?! by| rows| stacks| things| cubes? (?:at|on) each| (?:wide|long) (?:\S+ )?\d+ deep) "
    r"(?:cubes? |spots |high |long |wide )?)?"
    r"|(\d+)s |(?<=\d )of them "
    r"|(?<=\d )(?:more )?of (\d+) (?!by|wide|deep)(?:cubes? |high |long )?)"
)
# What follows "so" is no mere remark if it begins like this.
_LABEL = re.compile(
    rf"(?:the |at the )?(?:(?:{_SIDE}|next|#\S+) )+(?:rows?|layers?|is) "
    r"|is the middle |#\S+ stacks? |\d+ (?:cubes? )?from "
)
_SIZED = re.compile(r"of (\d+) (?:cubes |high )?")
_NOT_AN_INDEX = (
    r"(?! (?:wide|high|long|deep|cubes?|at the|on the|above|each(?! is| remove)"
    r"|more|in the middle|rows?|stacks?"
    r"|from (?!(?:the )?(?:left|right)(?! end)|(?:the \w+|each|all) (?:[,.:]|remove|is|rows?) )))"
)
_NUMBERED = re.compile(
    r"(?<!\d )(?<!more )(?<!each )\b(row|layer|stack|slice|spot)s "
    rf"(#?\d+(?! (?:high|wide|long|deep|cubes?|rows) )"
    rf"(?: (?:, and |, |and |to )?\d+{_NOT_AN_INDEX})*) "
)
_ORDINAL = r"(?:the )?(?:#-?\d+|last(?! \d))"
# A list of ordinals ends after its "and", unless another "and" follows.
_ORDINALS = re.compile(
    rf"#-?\d+(?: (?:, |to )?{_ORDINAL})*(?: (?:, )?and {_ORDINAL}(?: to {_ORDINAL})?)*"
)


def terms_of(text: str) -> Terms:
    """Return the terms of a message that is in plain words."""
    text = _ORDINALS.sub(_fused, _NUMBERED.sub(_numbered, text + " "))
    terms: list[Term] = []
    link, prep, aside, at = ".", "", "", 0
    while at < len(text):
        word = text[at : text.index(" ", at)]
        term, end = _term_at(text, at)
        at = end if term else at + len(word) + 1
        if not term and word in LINKS:
            link, prep = max(link, word, key=LINKS.index), ""
            goes_on = re.match(r"\d+ [\d,.a]", text[at:])
            aside = aside if word in (",", "and") and (goes_on or aside == "result") else ""
        elif not term and word in _PREPS:
            prep = prep if prep in ("as", "flush") else word
        elif not term and (word in _ASIDES or (terms and _is_a_remark(word, text[at:], link))):
            opens = word in ("result", "that") or link not in (".", ":", "then")
            aside = "" if _LABEL.match(text, at) else aside or word * opens
            link = link or ","
        elif term or word not in _IDLE:
            term = (term or Term(Kind.WORD, word))._replace(link=link, prep=prep)
            aside = "" if _ends_an_aside(term, terms, text[at:]) else aside
            terms.append(term._replace(aside=bool(aside)))
            link, prep = "", prep if term.says("only", "each", "all", "full") else ""
    return tuple(terms)


def _is_a_remark(word: str, rest: str, link: str) -> bool:
    return word == "that" and rest.startswith("is ") and link in (",", ".", "and")


def _ends_an_aside(term: Term, before: list[Term], rest: str) -> bool:
    is_an_order = (
        term.says("remove", "add") and bool(term.link) and (not before or before[-1].aside)
    )
    is_a_label = bool(term.indices) and rest.startswith("is ")
    return is_an_order or is_a_label or term.says("fix")


def _numbers(text: str) -> Iterator[int]:
    last, is_a_range = 0, False
    for word in text.replace("#", "").replace("last", "-1").split():
        if word.lstrip("-").isdigit():
            yield from range(last + 1, min(int(word), 2 * GRID)) if is_a_range else ()
            yield (last := int(word))
        is_a_range = word == "to" or (is_a_range and word == "the")


def _fused(found: re.Match[str]) -> str:
    return "#" + ",".join(map(str, _numbers(found[0])))


def _numbered(found: re.Match[str]) -> str:
    """Rewrite "rows 2 to 4" as ordinals, unless its numbers are more likely heights or lengths."""
    numbers = list(_numbers(found[2]))
    ended = re.fullmatch(r"(.*? (?:and|to) \d+) ((?:, )?\d.*)", found[2])
    is_a_content = found[1] == "stack" and found.string[: found.start()].endswith(": ")
    if ended and found[1] != "spot" and not is_a_content:
        return f"#{','.join(map(str, _numbers(ended[1])))} {found[1]}s {ended[2]} "
    before, after = found.string[: found.start()], found.string[found.end() :]
    is_alone = (
        after.startswith((".", "then"))
        and not re.search(
            r"\b(remove|on|in|only|keep|above|from|except|of|rows?|layers?)\b|#", before
        )
        and "to" not in found[2]
    )
    is_named = re.search(rf"({_SIDE}|middle|next) $", before) and found[1] != "spot"
    if (
        numbers != sorted(set(numbers))
        or 0 in numbers
        or (found[1] != "spot" and is_alone)
        or is_named
    ):
        return found[0]
    return f"#{','.join(map(str, numbers))} {found[1]}s "


_MEASURES = (
    (Kind.DIMS, re.compile(r"\d+ by \d+ (?:by \d+ )?")),
    (Kind.SIZE, re.compile(r"(\d+) (wide|high|deep|long|thick|each_way) ")),
    (Kind.CHANGE, re.compile(r"(\d+) (taller|shorter|longer|narrower) ")),
    (Kind.UNTIL, re.compile(r"until (\d+) ()")),
    (Kind.TIMES, re.compile(r"(\d+) (more |)times? (?:more )?")),
    (Kind.INSET, re.compile(r"(?:inset|overhang) (\d+) ()")),
    (Kind.SHIFT, re.compile(r"shift (\d+) (left|right|onward) ")),
    (Kind.GAP, re.compile(r"gap=(\d+) ()")),
)
_NUMBER = re.compile(
    r"(?:(\d+) (more )?(?:(cube|spot)s? (more )?)?|(cube) |more (\d+) (?:cubes? )?)"
)


def _term_at(text: str, at: int) -> tuple[Term | None, int]:
    for kind, pattern in _MEASURES:
        if found := pattern.match(text, at):
            if kind is Kind.DIMS:
                return Term(kind, indices=tuple(_numbers(found[0]))), found.end()
            less = re.search("shorter|narrower|overhang|left", found[0])
            n = -int(found[1]) if less else int(found[1])
            return Term(kind, found[2].strip(), n, more="more" in found[0]), found.end()
    if (found := _PICK.match(text, at)) and (pick := _pick(found)):
        if pick.indices and (origin := _ORIGIN.match(text, found.end())):
            side = origin[1] or ("bottom" if origin[2] in ("up", "rising") else "top")
            if origin[1] or pick.noun in ("row", "layer"):
                return pick._replace(origin=side), origin.end()
        sized = _SIZED.match(text, found.end())
        if (
            sized
            and pick.noun in ("row", "stack")
            and set(pick.spots) <= {"each", "them"}
            and not pick.indices
        ):
            return pick._replace(amount=int(sized[1])), sized.end()
        return pick, found.end()
    if found := _GROUP.match(text, at):
        count, more, noun, plural, later, amount, each, bare = found.groups()
        size = amount or each or bare
        n = int(count) if count else 0 if plural or each else 1
        noun = "stack" if each or noun == "slice" else noun or "them"
        group = Term(Kind.GROUP, noun, n, int(size) if size else None, plural=n != 1)
        return group._replace(more=bool(more or later)), found.end()
    if found := _NUMBER.match(text, at):
        n, more = int(found[1] or found[6] or 1), "more" in found[0]
        return Term(Kind.NUMBER, found[3] or found[5] or "", n, more=more), found.end()
    return None, at


def _pick(found: re.Match[str]) -> Term | None:
    det, noun = found["det"].split(), (found["noun"] or "").strip()
    words = (found["spots"] + (found["later"] or "")).split()
    count = found["before"] or found["definite"] or found["after"]
    is_definite = bool(set(det) - {"full"}) and bool(noun or (count and det != ["all"]))
    if (det[-1:] in (["each"], ["all"], ["that"]) and not noun) or (det == ["each"] and count):
        is_definite = False
    if not (words or is_definite or (noun in ("sides", "edges") and not count)):
        return None
    if (
        not words
        and re.match(r"of \d", found.string[found.end() :])
        and not {"the", "them"} & set(det)
    ):
        return None
    indices = [int(n) for word in words if word[0] == "#" for n in word[1:].split(",")]
    spots = [
        word.removesuffix("s") if word not in ("previous", "onwards") else word for word in words
    ]
    spots = [spot for spot in spots if spot[0] != "#"]
    spots += ["them"] * ("them" in det or "that" in det) + ["each"] * ("each" in det)
    plural = (
        noun.endswith("s")
        or "each" in det
        or any(w in ("ends", "corners", "middles") for w in words)
    )
    noun = {"item": "", "piece": "", "thing": "stack"}.get(
        noun.removesuffix("s"), noun.removesuffix("s")
    )
    return Term(
        Kind.PICK,
        noun,
        int(count or 0),
        None,
        tuple(spots),
        tuple(indices),
        plural=plural,
        more=bool(found["after"] and not found["noun"]),
    )
