"""Rewrites a message in the few plain words that the grid reader knows."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.phrase_book import PhraseBook, tables_in
from brickparty3d.listener.spelling import WORD, normalised, respelt
from brickparty3d.listener.vocabulary import Tag, stems, vocabulary
from brickparty3d.resources import ASSETS

_KEPT = {"one": "one", "ones": "ones", "way": "way", "zeroes": "0s"}
_SIDES = "left|right|front|back|top|bottom"
_SETS = {
    "SIDE": f"(?:{_SIDES})",
    "PLACE": rf"(?:{_SIDES}|middles?|outer|inner|last|ends?|corners?|#\d+)",
    "DIM": "(?:wide|high|deep|long|thick)",
    "MEASURE": "(?:width|height|depth|length|thickness)",
    "CUT": "(?:remove|take|lower)",
    "N": r"\d+",
}
_LETTERS = {"w": "wide", "h": "high", "d": "deep", "l": "long"}


def _drawn(found: re.Match[str]) -> str:
    """Spell out a row that is drawn, as in "XX.X"."""
    return ", ".join("cube" if sign in "x#" else "gap" for sign in found[0].removesuffix("."))


def _lettered(found: re.Match[str]) -> str:
    return f"{found[1]} {ord(found[2]) - ord('a') + 1} :"


_SPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\d)\s*-\s*(?=\d+\s*-\s*\d)|(?<=\d-\d)-(?=\d)", ", "),
    (r"(?<=\d)-(?=[lrc]?\d)", " to "),
    (r"(?<!\S)(?=\S*[x#]\S*[x#])[x#._]{3,}(?![\w#])", _drawn),
    (r"\b(col|column|stack|tower|row) ([a-i])\b(?= ?[:=(]| \d| is\b)", _lettered),
    (r"\bnos\b\.? ?(?=\d)", "numbers "),
    (r"\bw (?=\d+ ?(?:[,.]|$)(?! ?[hd] ?=? ?\d))", "with "),
    (r"[()]", " , "),
    (r"[!?;]", " . "),
    (r"(?<=\d)\s*x\s*(?=\d)", " by "),
    (r"\b([lrc])(?=\d)", lambda m: {"l": "layer ", "r": "row ", "c": "column "}[m[1]]),
    (r"(?<=\d) ?([whdl])\b(?= ?(?:x|by|,|\.|\d|$))", lambda m: " " + _LETTERS[m[1]]),
    (r"\b([whd]) ?=? ?(\d+)(?= ?(?:x|,|\.|$|[whd] ?=? ?\d))", lambda m: f"{m[2]} {_LETTERS[m[1]]}"),
    (r"(?<=\d)'s", "s"),
    (r"\b(?:do|does|did)(?: not|n'?t)|\bisn'?t", "not"),
    (r"\b(that|there|here|what)s\b", r"\1 is"),
    (r"\b(row|layer|pile|stack|column|tower)'s(?= (?:top|bottom|upper|lower) )", r"\1"),
    (r"\b(it|that|there|here|what|one|row|layer|level|pile|stack|column|tower|he|she)'s", r"\1 is"),
    (r"\bits(?= (?:a|an|the|just|only|all|like|\d)\b)", "it is"),
    (r"'re\b|(?<=they)re\b|'s(?= (?:the|a|just|only|all|on|got|left)\b)", " is"),
    (r"'s(?= (?:two|three|four|five|six) \w+s of)", " is"),
    (r"'(?:s|ll|ve|d|m)\b", ""),
    (r"\bw\b", "with"),
    (r"\bx(\d+) ?[=:]", r"column \1 :"),
    (r"#|\bno\. ?(?=\d)", " number "),
    (r"=", " : "),
    (r"@", " at "),
)  # fmt: skip
_REPEAT = re.compile(r"(\d+) \{ (.*?) \}")
_EDGE = r"(?:(?<!\S)|(?!\S))"
Idioms = list[tuple[re.Pattern[str], str]]


class _Lexicon(NamedTuple):
    plain: PhraseBook[str]  # Of two meanings of a phrase, the later counts.
    idioms: Idioms


@cache
def lexicon() -> _Lexicon:
    tables, plain = tables_in("grids"), PhraseBook[str]({})
    for phrase, (tag, value) in vocabulary().meanings.items():
        if tag is Tag.NUMBER and len(phrase) == 1:
            plain.add(phrase[0], value)
            plain.add(phrase[0] + ("es" if value == "6" else "s"), value + "s")
        elif tag is Tag.ORDINAL and int(value) > 0:
            plain.add(" ".join(phrase), "#" + value)
    for said, word in _KEPT.items():
        plain.add(said, word)
    for table, endings in (("nouns", ("", "s")), ("words", ("",))):
        for word, phrases in tables[table].items():
            for end in endings:
                plain.add(",".join(phrase + end for phrase in phrases.split(",")), word + end)
    plain.add(tables["foreign"]["words"], "foreign")
    return _Lexicon(plain, idioms_in("grid_idioms"))


def idioms_in(name: str) -> Idioms:
    lines = (ASSETS / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [_idiom(line) for line in lines if line and not line.startswith("# ")]


def _idiom(line: str) -> tuple[re.Pattern[str], str]:
    """Compile one line of the idioms, so that it and its look-aheads match only whole words."""
    pattern, _, instead = (part.strip() for part in line.partition("=>"))
    pattern = re.sub(r"(?<!\(\?:)(?<!\|)MEASURE(?!\|)", "(MEASURE)", pattern)
    pattern = pattern.replace("(?<!N", r"(?<!\d").replace("(?<!#N)", r"(?<!#\d)")
    pattern = pattern.replace("(?<!SIDE)", "".join(f"(?<!{side})" for side in _SIDES.split("|")))
    pattern = re.sub("|".join(_SETS), lambda found: _SETS[found[0]], pattern)
    return re.compile(rf"{_EDGE}(?:{_bounded(pattern)}){_EDGE}"), f" {instead} "


def _bounded(pattern: str) -> str:
    """Make each look-ahead end at the edge of a word."""
    result, opened = "", []
    for part in re.split(r"(\(\?[=!]|[()])", pattern):
        if part.startswith("("):
            opened.append(part != "(")
            result += part + "(?:" * opened[-1]
        else:
            result += f"){_EDGE})" if part == ")" and opened.pop() else part
    return result


def spelt_out(message: str, known: frozenset[str] | None = None) -> list[str]:
    """Return a message's words, with its signs and shorthand written in full."""
    text = normalised(message)
    for pattern, instead in _SPELLINGS:
        text = re.sub(pattern, instead, text)
    known = known or lexicon().plain.words
    return [respelt(word, known) for word in WORD.findall(text.replace("'", " "))]


def plain_words(message: str) -> list[str]:
    """Return a message word for word in plain words. One that is not known becomes "_"."""
    return _looked_up(spelt_out(message))


def without_idioms(words: list[str], idioms: Idioms | None = None) -> str:
    """Return plain words with their idioms rewritten, and one space between them."""
    text = " ".join([".", *words, "."])
    for idiom, instead in idioms or lexicon().idioms:
        text, count = idiom.subn(instead, text)
        if count:
            text = " ".join(text.split())
    return _REPEAT.sub(lambda found: " ".join([found[2]] * min(GRID, int(found[1]))), text)


def _looked_up(words: list[str]) -> list[str]:
    found, at = [], 0
    while at < len(words):
        matches = lexicon().plain.matches(words[at:])
        found += matches[0][1][-1].split() if matches else _unlisted(words[at])
        at += matches[0][0] if matches else 1
    return found


def _unlisted(word: str) -> list[str]:
    if word in ".,:":
        return [word]
    if any(("remove" in m[1]) for stem in stems(word) for m in lexicon().plain.matches([stem])):
        return ["remove"]
    if not (digits := re.match("[0-9]+", word)):
        return ["_s" if word.endswith("s") and not word.endswith("ss") else "_"]
    ending = word[digits.end() :]
    if len(word) > 2 and not ending and "00" not in word[-2:]:
        return list(word[:20])  # This is a run of heights, such as 32413.
    number = str(int(digits[0][:3]))
    return [number + ending if ending in ("", "s") else "#" + number]
