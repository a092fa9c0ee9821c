"""Reads and validates a deck, built in or from a file."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from brickparty3d.bricks.support import Support
from brickparty3d.cards import drawings
from brickparty3d.cards.cover_problem import NINE
from brickparty3d.cards.deck import (
    FORMAT,
    LONGEST_NAME,
    Deck,
    DeckEntry,
    DeckFault,
    default_name,
    printable,
    quoted,
)
from brickparty3d.cards.deck_text import MOST_BYTES, CardFault, limit_cards, plain_text, tables
from brickparty3d.cards.paint_drawings import motion_named, paint_and_part
from brickparty3d.errors import PlainError
from brickparty3d.resources import ASSETS
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import listed
from brickparty3d.text.graphemes import cut_to

BUILT_IN = ("walls", "solids", "figures", "journey")
MIXED = "mixed"
MIXED_DECKS = ("walls", "solids")

_DRAWINGS = ("heights", "front", "layers")
_DECK_KEYS = ("format", "name", "support", "card")
_CARD_KEYS = ("name", "value", "family", *_DRAWINGS, "paint", "part", "motion")

Table = dict[str, Any]


def read_deck(name_or_path: str, may_be_empty: bool = False) -> Deck:
    """Read a deck. A built-in name wins over a file of that name, which `./walls` still reaches."""
    if name_or_path in (MIXED, *BUILT_IN):
        return _built_in_deck(name_or_path)
    return _deck_in(Path(name_or_path), name_or_path, may_be_empty)


@cache
def _built_in_deck(name: str) -> Deck:
    if name == MIXED:
        entries = (entry for part in MIXED_DECKS for entry in _built_in_deck(part).entries)
        return Deck("Mixed", Support.BRIX, tuple(entries))
    return _deck_in(ASSETS / "decks" / f"{name}.toml", name, may_be_empty=False)


def _deck_in(path: Path, source: str, may_be_empty: bool) -> Deck:
    with faults_of(source):
        return deck_from(tables(contents(path)), path.stem, may_be_empty)


def stated_name(path: Path) -> str | None:
    """Return the name that a deck file gives itself, without parsing its cards."""
    head = plain_text(contents(path)).partition("[[card]]")[0]
    return _name({key.lower(): value for key, value in tables(head.encode()).items()}, "name")


@contextmanager
def faults_of(source: str) -> Iterator[None]:
    """Turn a `DeckFault` into an error that names the file, and the card if there is one."""
    try:
        yield
    except CardFault as fault:
        raise PlainError(
            tr("{source}, {card}: {cause}", source=source, card=fault.card, cause=fault)
        ) from None
    except DeckFault as fault:
        raise PlainError(tr("{source}: {cause}", source=source, cause=fault)) from None


def contents(path: Path) -> bytes:
    fix = tr(
        "Give the path of a deck file, or a built-in deck: {decks}.",
        decks=", ".join((MIXED, *BUILT_IN)),
    )
    try:
        if path.is_dir():
            raise DeckFault(tr("this is a folder. {fix}", fix=fix))
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise DeckFault(tr("there is no such deck or file. {fix}", fix=fix)) from None
    except OSError as error:
        raise DeckFault(
            tr("the file cannot be read ({cause}). {fix}", cause=error.strerror, fix=fix)
        ) from None


def deck_from(raw: Table, file_name: str, may_be_empty: bool = False) -> Deck:
    # The format is checked first, since a newer one may have keys that this one lacks.
    for key, number in raw.items():
        if key.lower() == "format":
            _check_format(number)
    if stray := next((key for key in raw if key.lower() in _DRAWINGS), None):
        raise DeckFault(
            tr("{key} is outside any card. Start each card with a line [[card]].", key=stray)
        )
    table = _known_keys(raw, _DECK_KEYS)
    cards = table.get("card", [])
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise DeckFault(
            tr("card is not a list of cards. Start each with [[card]], in two brackets.")
        )
    if not cards and not may_be_empty:
        raise DeckFault(tr("the deck is empty: it has no cards. Add a [[card]] with a drawing."))
    limit_cards(len(cards))
    name = _name(table, "name") or cut_to(file_name, LONGEST_NAME)
    support = _support(table.get("support", Support.BRIX))
    read = [_entry(card, number) for number, card in enumerate(cards, 1)]
    return Deck(name, support, tuple(replace(entry, cubes=drawn.cubes()) for entry, drawn in read))


def _entry(raw: Table, number: int) -> tuple[DeckEntry, drawings.Drawing]:
    """Return the card without its cubes, and the drawing that will give them."""
    try:
        table = _known_keys(raw, _CARD_KEYS)
        name = _name(table, "name") or default_name(number)
        drawn = _shape(table)
        value, family = _value(table), _name(table, "family")
        paint, part = paint_and_part(table, drawn)
        motion = motion_named(_name(table, "motion")) if "motion" in table else ""
        return DeckEntry(name, (), value, family, paint, motion, part), drawn
    except DeckFault as fault:
        stated = next((raw[key] for key in raw if key.lower() == "name"), None)
        raise CardFault(number, stated, fault) from None


def _known_keys(raw: Table, known: tuple[str, ...]) -> Table:
    table: Table = {}
    for written, value in raw.items():
        key = written.lower()
        if key in table:
            raise DeckFault(
                tr(
                    "{key} is given twice, once as {written}. Remove one.",
                    key=key,
                    written=quoted(written),
                )
            )
        if key not in known:
            raise DeckFault(
                tr(
                    "the key {key} is unknown. {advice}",
                    key=quoted(written),
                    advice=_key_advice(key, known),
                )
            )
        table[key] = value
    return table


def _key_advice(key: str, known: tuple[str, ...]) -> str:
    if key in _DECK_KEYS:
        return tr("It belongs to the deck: move it above the first [[card]].")
    if close := difflib.get_close_matches(key[:LONGEST_NAME], known, n=1):
        return tr('Did you mean "{key}"?', key=close[0])
    return tr("The keys here are {keys}.", keys=", ".join(known))


def _whole_number(written: object) -> int | None:
    if isinstance(written, int) and not isinstance(written, bool):
        return written if abs(written) < 10**9 else None
    if isinstance(written, str | float):
        number = re.fullmatch(r"(\d{1,9})(\.0+)?", str(written).strip())
        return int(number[1]) if number else None
    return None


def _check_format(written: object) -> None:
    number = _whole_number(written)
    if number is None or number < 1:
        raise DeckFault(
            tr("format is not a whole number from 1 up. Write format = {known}.", known=FORMAT)
        )
    if number > FORMAT:
        raise DeckFault(
            tr(
                "it has format {found}, which is newer than this game's format {known}. "
                "Update the game to open it.",
                found=number,
                known=FORMAT,
            )
        )


def _support(written: object) -> Support:
    if not isinstance(written, str):
        raise DeckFault(tr('support is not text. Use "brix" or "studs".'))
    try:
        return Support(written.strip().lower())
    except ValueError:
        raise DeckFault(
            tr('the support {written} is unknown. Use "brix" or "studs".', written=quoted(written))
        ) from None


def _name(table: Table, key: str) -> str | None:
    name = table.get(key, "")
    if type(name) is int and _whole_number(name) is not None:
        name = str(name)
    if not isinstance(name, str):
        raise DeckFault(tr("{key} is not text. Put it in quotes.", key=key))
    # macOS may store an accent apart from its letter, which would count as two characters.
    name = name.strip()
    if len(name) <= 3 * LONGEST_NAME:
        name = unicodedata.normalize("NFC", name)
    if len(name) > LONGEST_NAME:
        raise DeckFault(
            trn(
                "the {key} has {n:,} character, over the limit of {most}. Shorten it.",
                "the {key} has {n:,} characters, over the limit of {most}. Shorten it.",
                len(name),
                key=key,
                most=LONGEST_NAME,
            )
        )
    return printable(name).strip() or None


def _value(table: Table) -> int | None:
    if "value" not in table:
        return None
    value = _whole_number(table["value"])
    if value is None or not 1 <= value <= len(NINE):
        raise DeckFault(
            tr(
                "the value must be a whole number from 1 to {most}. "
                "Correct it, or leave it out to have it worked out.",
                most=len(NINE),
            )
        )
    return value


def _shape(table: Table) -> drawings.Drawing:
    given = [key for key in _DRAWINGS if key in table]
    if not given:
        raise DeckFault(tr("it has no drawing. Add one of heights, front or layers."))
    if len(given) > 1:
        raise DeckFault(tr("it has more than one drawing: {keys}. Keep one.", keys=listed(given)))
    key, drawing = given[0], table[given[0]]
    if key == "layers":
        if not isinstance(drawing, list) or not all(isinstance(layer, str) for layer in drawing):
            raise DeckFault(tr('layers is not a list of drawings. Write it like ["##", "#."].'))
        return drawings.from_layers(drawing)
    if not isinstance(drawing, str):
        raise DeckFault(tr('{key} is not text. Put the drawing between """ and """.', key=key))
    return drawings.from_heights(drawing) if key == "heights" else drawings.from_front(drawing)
