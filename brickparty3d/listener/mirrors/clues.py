"""Cuts plain words into clues: heights, sizes, levels, directions, and mentions of things."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.mirrors.wording import plain_text


class Kind(Enum):
    STACKS = auto()  # "a 5", "two stacks of 3"
    CUBES = auto()  # "3 cubes", which may lie or stand
    COUNT = auto()  # "4 stacks"
    LEVELS = auto()  # "levels 2 to 4"
    SIZE = auto()  # "2 wide"
    BESIDE = auto()  # "behind", "to the left of the five"
    GOING = auto()  # "going left"
    FROM = auto()  # "from the back"
    THING = auto()  # "the back row"
    WORD = auto()


class Mention(NamedTuple):
    """The words that pick out something, such as "the two outer fives"."""

    words: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    heights: tuple[int, ...] = ()
    ordinals: tuple[int, ...] = ()
    number: int = 0  # There are this many.

    @property
    def is_bare(self) -> bool:
        """Return whether it says no more than "it" or "those stacks"."""
        return self.words <= _BARE and not (self.names or self.heights or self.ordinals)

    @property
    def is_a_list(self) -> bool:
        return len(self.heights) > 1 or len(self.ordinals) > 1

    @property
    def is_plural(self) -> bool:
        return self.number > 1 or self.is_a_list or bool(self.words & _PLURAL)


class Clue(NamedTuple):
    kind: Kind
    word: str = ""
    numbers: tuple[int, ...] = ()
    mention: Mention = Mention()
    link: str = ""  # This is the strongest break before it.
    is_aside: bool = False  # It follows "so" or a mirror in its sentence, and may only be a check.


Clues = tuple[Clue, ...]
LINKS = ("", "~", ":", "with", ",", "and", "but", "then", ".")  # These are in order of strength.
_BARE = frozenset(
    ("the", "that", "them", "those", "it", "each", "all", "item", "stack", "stacks", "items")
)
_PLURAL = frozenset(("them", "those", "each", "all", "stacks", "items", "cubes", "corners"))
_KEPT = re.compile(
    "mirror|same|again|reversed|backwards|allround|threeways|doubled|once|touch|half|quarter|axis"
    "|another|each|all=?|everything|upright|inline|flush|total|so|result|fix|not|has|fill|about"
    "|remove|under|except|missing|ring|gradually|shift|overhang|box|square|rising|falling|layers?"
    "|centred|flanked|paired|like|rows?|lines?|ontop|between|floats|heights"
)
_PLACE = (
    r"(?:left|right|front|back|top|bottom|middle|axis|outer|inner|last|next|other|opposite"
    r"|tallest|high|#\d+)"
)
_NOUN = r"(?:stack|item|thing|cube|row|line|side|half|edge|end|corner|wall|spot|box)s?(?:=\w+)?"
_PLACES, _NOUNS = rf"(?:{_PLACE} )*", rf"(?:{_NOUN} )*"
_THE = r"(?:(?:the a|the|that|those|each|all) )"
# These numbers pick out stacks: "the 5", "the 2 5s" or "the 3 and the 4".
_NUMBERS = (
    r"(?:\d+s? (?!(?:high|wide|long|deep|thick|by|taller|shorter) )(?:\d+s )?"
    r"(?:and (?:the )?\d+ (?=[,.]|is |put |has |on |again ))?)"
)
_ORDINALS = (
    rf"(?:(?:and|,) (?:the )?#\d+ (?:{_NOUN} )?(?!is|has))*"
    r"(?:(?:(?<=#\d )|(?<=#\d item )|(?<=#\d stack )|(?<=#\d cube ))from=\w+ )?"
)
_ONE = (
    rf"(?:{_THE}+(?:{_PLACE} |thing=\w+ )*{_NUMBERS}?|{_PLACE} ){_PLACES}{_NOUNS}{_ORDINALS}"
    r"(?:(?<=line )\d+ (?=, a \d|is a \d|put ))?"
)
_A_BARE_THAT = r"that (?=\d+ (?:cubes|stacks|more|\d+s) )"
_OBJECT = rf"(?:(?:each )?them |{_A_BARE_THAT}|{_ONE}|it |everything )(?:of (?:{_ONE}|it |them ))?"
# In "the middle three are fives", the number is a count.
_COUNTED = (
    rf"(?:all )?((?:the |those )?(?:{_PLACE} )+|the (?=\d+ (?:{_NOUN}|in the)))(\d+) "
    rf"(?!items? is the)({_NOUN} )?"
    r"(?=(?:[a-z ]+ )?(?:, from=\w+ )?(?:is |: |has (?=\d+ high))(?:each |all |a )*\d)"
)
_AFTER_A_SUBJECT = (
    r"(?=(?:is|has|put|as|beside|on|to|at|in|touch|same|again|reversed|ontop|backwards|mirror) )"
)
_LIST = r"(?:, and |, |and |to |)(?:the |layer )?"
_NO_COUNT = r"(?!cubes? |stacks?\S* |more |high |long |at |each |\d+s )"
_HEIGHT = r"(\d+) (?:cubes? )?(?:high )?(?!wide |deep |stacks |\d+s )"
_AT = r"(?:(?:to|on|at|down|out|off|more|is|for) )"
_RELATION = "behind|ahead|beside|ontop|beyond|within|between"
# Before these, "on" means on top. It does not in "on the outside".
_A_PERCH = (
    r"the (?:thing\S* )?(?:\w+ end|end|(?:outer|inner|back|front|middle) (?:item|stack|cube|top)|#)"
    r"|it |that |them |those "
)
# At each word the first pattern that matches is taken.
_PATTERNS = tuple(
    (name, re.compile(pattern))
    for name, pattern in (
        ("levels", rf"(?:at |on |except )?layers? \d+ (?:{_LIST}\d+ {_NO_COUNT})*"),
        ("levels", rf"(?:at |from |on )?(?:the )?#\d+ (?:{_LIST}#\d+ )*(?:layers? |cubes? up )"),
        ("bottom", r"(?:at |on )?(?:the )?bottom (?!row|of |layer)"),
        ("lift", r"(lift|raised)=(\+?)(\d+) "),
        ("box", r"(\d+) by (\d+) (?:by (\d+) )?(?:cube |box |stack )?"),
        ("size", r"(?P<n>\d+) (?P<size>wide|deep|thick|taller|shorter) "),
        ("size", r"(?P<size>until) (?P<n>\d+) "),
        ("stacks", rf"(\d+) (?:stacks?\S* |items |things? )?(?:of|each|is each) {_HEIGHT}"),
        ("stacks", r"(\d+) (\d+)s "),
        ("stacks", rf"()(?:a )?(?:stack|thing)\S* of {_HEIGHT}"),
        ("count", r"(?:a )?(1) stack (?!\d)"),
        ("stacks", r"()(?:a )?(\d+) (?:high (?:stack )?|stack )"),
        ("count", r"(\d+) (?:stacks\S*|items) "),
        ("cubes", r"(\d+) (?:more )?(?:cubes? |long |more )"),
        ("stacks", r"()(\d+)s? "),
        ("gap", r"gap |nothing "),
        ("beside", rf"{_AT}?(?:the )?(left|right) (?:side )?of ({_OBJECT})"),
        ("beside", rf"{_AT}?(each) side (?:of ({_OBJECT}))?"),
        ("beside", rf"({_RELATION}) (?:of |from )?({_OBJECT})?"),
        ("beside", rf"(from|off|about) ({_OBJECT})"),
        ("beside", rf"{_AT}(?:the )?(left|right) (?:side )?(?!{_NOUN})()"),
        ("beside", rf"(on) ((?={_A_PERCH}){_OBJECT})"),
        ("going", r"(going|from)=(\w+) "),
        ("counted", _COUNTED),
        ("thing", r"the \d+s "),
        ("thing", rf"{_THE}+\d+ {_PLACES}(?:corners|cubes|stacks\S*|items|lines) "),
        ("thing", rf"(?:the|that|those) {_NUMBERS}{_PLACES}{_NOUNS}(?=[.,])"),
        ("thing", rf"{_THE}+{_PLACES}{_NUMBERS}{_PLACES}{_NOUNS}{_AFTER_A_SUBJECT}"),
        ("thing", rf"{_THE}*(?:{_PLACE} |ends? )+(?:{_NOUN} (?!of \d))*{_ORDINALS}"),
        ("thing", rf"{_THE}(?:{_NOUN} (?!of \d))+|thing=\w+ |(?:each )?(?:them|those) "),
    )
)
_DIRECTIONS = {"ahead": "front", "behind": "back", "beyond": "outer", "within": "inner"}
_DIRECTIONS |= {"ontop": "top", "off": "from"}


@lru_cache(maxsize=64)
def clues_of(message: str) -> Clues:
    clues: list[Clue] = []
    text, link, at, is_aside = plain_text(message) + " ", ".", 0, False
    no_break = "" if re.search(r"[,.:] \w", message) else "~"
    while at < len(text):
        word = text[at : text.index(" ", at)]
        matches = ((name, each.match(text, at)) for name, each in _PATTERNS)
        name, found = next(((name, found) for name, found in matches if found), ("", None))
        new = list(_clues(name, found)) if found else []
        if not found and _KEPT.fullmatch(word):
            new = [Clue(Kind.WORD, word)]
        at = found.end() if found else at + len(word) + 1
        if word in LINKS:
            link = max(link, word, key=LINKS.index)
        is_aside &= link not in (".", "then")
        is_aside |= word in ("so", "result") and link not in (".", "then", "and")
        if link == "and" and new and text.startswith((", ", "put ", ". "), at):
            new = [_coordinated(clues[-1], new[0]), *new[1:]] if clues else new
        for clue in new:
            clues.append(clue._replace(link=link, is_aside=is_aside))
            link = no_break
        is_aside |= word in ("mirror", "allround", "reversed")
    return tuple(clues)


def _coordinated(before: Clue, clue: Clue) -> Clue:
    """Give the second thing its direction too, in "behind the middle one and the outer one"."""
    is_a_pair = before.kind is Kind.BESIDE and clue.kind is Kind.THING
    return (
        before._replace(mention=clue.mention) if is_a_pair and not before.mention.is_bare else clue
    )


def _clues(name: str, found: re.Match[str]) -> Iterator[Clue]:
    named = Mention(names=_names(found[0]))
    if name == "levels":
        spans = re.findall(r"(\d+)(?: to \D*(\d+))?", found[0])
        levels = (n for low, high in spans for n in range(int(low), int(high or low) + 1))
        yield Clue(
            Kind.LEVELS,
            "not" * found[0].startswith("except"),
            tuple(n - 1 for n in levels if 0 < n <= GRID),
        )
    elif name == "bottom":
        yield Clue(Kind.LEVELS, "bottom", (0,))
    elif name == "lift":
        size = "higher" if found[2] else "lift"
        yield Clue(Kind.SIZE, size, (int(found[3]) - (found[1] == "lift"),))
    elif name == "box":
        yield Clue(Kind.SIZE, "wide", (int(found[1]), int(found[2])))
        yield from [Clue(Kind.STACKS, numbers=(int(found[3]),))] if found[3] else []
    elif name == "size":
        yield Clue(Kind.SIZE, found["size"], (int(found["n"]),))
    elif name == "stacks":
        word = next((word for word in ("high", "stack") if word in found[0]), "")
        word = word or "many" * bool(re.fullmatch(r"\d+s ", found[0]))
        yield Clue(Kind.STACKS, word, (int(found[2]),) * int(found[1] or 1), named)
    elif name == "gap":
        yield Clue(Kind.STACKS, "gap", (0,))
    elif name in ("count", "cubes"):
        word = next((word for word in ("long", "more") if word in found[0]), "")
        yield Clue(Kind[name.upper()], word, (int(found[1]),), named)
    elif name == "beside":
        direction = _DIRECTIONS.get(found[1], found[1])
        yield Clue(Kind.BESIDE, direction, mention=mention_in(found[2] or ""))
    elif name == "going":
        yield Clue(Kind[found[1].upper()], found[2].replace("middle", "inner"))
    elif name == "counted":
        mention = mention_in(found[1].replace("#1", "") + (found[3] or ""))
        if "lines" in mention.words:
            yield Clue(Kind.THING, mention=mention._replace(number=int(found[2])))
        else:
            yield from (
                Clue(Kind.THING, mention=mention),
                Clue(Kind.COUNT, numbers=(int(found[2]),)),
            )
    else:
        yield Clue(Kind.THING, mention=mention_in(found[0]))


def mention_in(text: str) -> Mention:
    words = frozenset(re.findall(r"(?<![=\w])[a-z]+(?:=(?:back|front|left|right|outer))?", text))
    words |= {"middle"} if "axis" in words else set()
    ordinals = tuple(map(int, re.findall(r"#(\d+)", text)))
    numbers = [int(n) for n in re.findall(r"(?<![#\d])(\d+) ", text)]
    heights = [int(n) for n in re.findall(r"(\d+)s ", text)]
    is_counted = (
        heights or ordinals == (1,) or words & {"those", "stacks", "cubes", "items", "lines"}
    )
    if re.search(r"of (?:the|those) \d+ (?:stacks |cubes )?$", text):
        numbers = [] if is_counted else numbers  # The count is of what it is picked from.
    if len(numbers) == 1 and (is_counted or re.search(r"\d thing=\w+s ", text)):
        ordinals = () if ordinals == (1,) else ordinals
        return Mention(words - {"of", "and"}, _names(text), tuple(heights), ordinals, numbers[0])
    words |= {"each"} if heights else set()
    numbers = [] if ordinals and numbers == [1] else numbers  # It is "the 3rd 1".
    return Mention(words - {"of", "and"}, _names(text), (*numbers, *heights), ordinals)


def _names(text: str) -> frozenset[str]:
    return frozenset(name.removesuffix("s") for name in re.findall(r"(?:thing|stacks)=(\w+)", text))
