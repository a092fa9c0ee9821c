"""Parses the bytes of a deck file, in any common encoding, into TOML tables."""

import re
import tomllib
from operator import itemgetter
from typing import Any

from brickparty3d.cards.deck import DeckFault, card_label, quoted
from brickparty3d.cards.toml_limits import CompactText, compacted
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.encodings import decoded
from brickparty3d.text.phrase import Phrase

MOST_MB = 5
MOST_BYTES = MOST_MB * 1024 * 1024
MOST_CARDS = 10_000

_CARD_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*card[ \t]*\]\]", re.IGNORECASE | re.MULTILINE)
_NAME_LINE = re.compile(
    r"""^[ \t]*name[ \t]*=[ \t]*["']?([^"'\n]*)""", re.IGNORECASE | re.MULTILINE
)
_UP_TO_THE_VALUE = re.compile(r"^(?=[\w \t=]*+\u00a0)[\w \t\u00a0=]+", re.MULTILINE)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# No deck has long dotted keys or endless numbers, and they cost tomllib minutes and gigabytes.
_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_DOTTED_KEY = re.compile(
    rf"(?:^[ \t]*+\[*+|[{{,])(?:{_PART}\.){{4}}"
    rf"(?:(?:{_PART}\.){{100}}|(?:{_PART}\.)*+{_PART}[=\]])",
    re.MULTILINE,
)
_LONG_NUMBER = re.compile(r"=[ \t]*+[+-]?\d[\w.]{1000}")
_TOO_LONG = Phrase("it has a number that is far too long. Shorten it.")
_TOO_DEEP = Phrase("its lists or tables are nested too deeply. A deck needs only [[card]] tables.")


class CardFault(DeckFault):
    """Describes a fault that is known to lie in one card."""

    def __init__(self, number: int, name: object, cause: object) -> None:
        super().__init__(cause)
        self.card = card_label(number, name)


def tables(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise DeckFault(
            tr(
                "the file is over the limit of {most} MB. Split it into smaller decks.",
                most=MOST_MB,
            )
        )
    # Spelling every header alike keeps [[card]] and [[Card]] in the order of the file.
    text, cards = _CARD_HEADER.subn("[[card]]", _plain_spaces(_decoded(data)))
    limit_cards(cards)
    short = compacted(text)
    if short.dotted and _LONG_DOTTED_KEY.search(short.text):
        raise DeckFault(tr(_TOO_DEEP))
    if _LONG_NUMBER.search(short.text):
        raise DeckFault(tr(_TOO_LONG))
    try:
        return tomllib.loads(short.text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(short, str(error)) from None
    except RecursionError:
        raise DeckFault(tr(_TOO_DEEP)) from None
    except ValueError:
        raise DeckFault(tr(_TOO_LONG)) from None


def plain_text(data: bytes) -> str:
    """Return the decoded and normalised text that `tables` parses."""
    return _CARD_HEADER.sub("[[card]]", _plain_spaces(_decoded(data)))


def limit_cards(count: int) -> None:
    if count > MOST_CARDS:
        raise DeckFault(
            trn(
                "it has {n:,} card, over the limit of {most:,} cards. Split it into smaller decks.",
                "it has {n:,} cards, over the limit of {most:,} cards. "
                "Split it into smaller decks.",
                count,
                most=MOST_CARDS,
            )
        )


def _decoded(data: bytes) -> str:
    if (text := decoded(data)) is not None:
        return text
    raise DeckFault(tr("it is not a plain text file. Save it as plain text, in UTF-8."))


def _plain_spaces(text: str) -> str:
    """Replace no-break spaces around keys, which web pages add and TOML refuses."""
    if "\u00a0" not in text:
        return text
    return _UP_TO_THE_VALUE.sub(lambda start: start[0].replace("\u00a0", " "), text)


def _syntax_fault(short: CompactText, error: str) -> DeckFault:
    """Explain an error of tomllib, which has no codes, only messages that are never translated."""
    lines = short.text.rstrip("\n").split("\n")
    position = _POSITION.search(error)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    # A drawing that is never closed swallows what follows, so the fault shows up too late.
    if (opening := _unclosed_drawing(lines[:number], "Unterminated" in error)) is not None:
        number, advice = opening, tr('The drawing is never closed: end it with """.')
    else:
        advice = _advice(lines[number - 1], _POSITION.sub("", error))
    line = quoted(lines[number - 1].strip())
    cause = tr(
        "line {number} is not valid TOML: {line}. {advice}",
        number=short.line_in_file(number),
        line=line,
        advice=advice,
    )
    _, *cards = "\n".join(lines[:number]).split("[[card]]")
    if not cards:
        return DeckFault(cause)
    name = _NAME_LINE.search(cards[-1])
    return CardFault(len(cards), name and name[1], cause)


def _unclosed_drawing(lines: list[str], at_end: bool) -> int | None:
    """Return the number of the line that opens a drawing and never closes it, if there is one."""
    opening = None
    for number, line in filter(itemgetter(1), enumerate(lines, 1)):
        if opening and ("=" in line or "[[card]]" in line):
            return opening
        if line.count('"""') % 2:
            opening = None if opening else number
    return opening if at_end else None


def _advice(line: str, error: str) -> str:
    if re.search("[“”„‘’]", line):
        return tr('Use straight quotes ("), not curly ones.')
    if line.count('"') % 2:
        return tr("A closing quote is missing.")
    if "overwrite" in error:
        return tr("This key is given twice. Start each card with [[card]].")
    if "Invalid value" in error:
        return tr("Put text in quotes.")
    return tr(
        '{cause}. Write each line as key = "text", and start each card with [[card]].',
        cause=error[:200],
    )
