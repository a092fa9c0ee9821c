"""Edits a deck file as its owner wrote it, changing the text of one card and keeping the rest.

Comments directly above a [[card]] move and go with that card. The file keeps its line ends, and is
written as UTF-8. A deck in a rarer form of TOML, such as inline tables, is written anew with its
comments at the top.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import tomlkit
from msgspec import Struct
from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from brickparty3d.bricks.support import Support, hovering
from brickparty3d.cards.deck import FORMAT, Deck, DeckEntry, default_name, printable
from brickparty3d.cards.deck_text import limit_cards, plain_text, tables
from brickparty3d.cards.reader import deck_from, faults_of
from brickparty3d.cards.writer import card_table
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr, tr_name

_HEADER = "[[card]]"
# Strings are matched too, so that a "#" in a drawing is not taken for a comment.
_TOKEN = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|"(?:[^"\\]++|\\.)*+"'''
    r"""|'''.*?'{3,5}|'[^']*+'|(?P<comment>#[^\n]*+)|(?P<header>^\[\[card\]\])""",
    re.DOTALL | re.MULTILINE,
)
_DRAWINGS = ("heights", "front", "layers", "paint", "part")


class Passage(NamedTuple):
    """Holds one card's text, with the comments just above it."""

    text: str
    entry: DeckEntry  # Its name is empty if the text gives none.


class Document(Struct, frozen=True):
    head: str
    name: str
    support: Support
    passages: tuple[Passage, ...] = ()
    line_end: str = "\n"

    @property
    def entries(self) -> tuple[DeckEntry, ...]:
        return tuple(
            entry if entry.name else replace(entry, name=default_name(number))
            for number, (_, entry) in enumerate(self.passages, 1)
        )

    @property
    def data(self) -> bytes:
        parts = (part.strip("\n") for part in (self.head, *(each.text for each in self.passages)))
        return ("\n\n".join(filter(None, parts)) + "\n").replace("\n", self.line_end).encode()

    def renamed(self, name: str) -> "Document":
        return self._with_head({"name": name})

    def with_support(self, support: Support) -> "Document":
        for entry in self.entries:
            if hovering(entry.cubes, (), support):
                raise PlainError(
                    tr(
                        "{card} has an overhang. Change or delete that card first.",
                        card=tr_name(entry.name),
                    )
                )
        return self._with_head({"support": support.value})

    def with_card(self, entry: DeckEntry, at: int | None = None) -> "Document":
        """Append a card, or replace the one `at` an index.

        An overhang switches the deck to studs.
        """
        passages = list(self.passages)
        with faults_of(self.name):
            if at is None:
                limit_cards(len(passages) + 1)
                passages.append(_passage(_card_text(entry)))
            else:
                passages[at] = _passage(_changed(passages[at], entry))
        document = replace(self, passages=tuple(passages))
        if hovering(entry.cubes, (), self.support):
            return document.with_support(Support.STUDS)
        return document

    def without(self, at: int) -> "Document":
        return replace(self, passages=self.passages[:at] + self.passages[at + 1 :])

    def moved(self, at: int, to: int) -> "Document":
        passages = list(self.passages)
        passages.insert(to, passages.pop(at))
        return replace(self, passages=tuple(passages))

    def _with_head(self, changes: Mapping[str, object]) -> "Document":
        with faults_of(self.name):
            # Any `card = []` is removed, since TOML would not let a [[card]] follow it.
            head = _edited(self.head, {**changes, "card": None})
            deck = deck_from(tables(head.encode()), self.name, may_be_empty=True)
        return replace(self, head=head, name=deck.name, support=deck.support)


def new_document(deck: Deck) -> Document:
    passages = tuple(Passage(_card_text(entry), entry) for entry in deck.entries)
    blank = Document(f"format = {FORMAT}\n", deck.name, deck.support, passages)
    return blank.renamed(deck.name).with_support(deck.support)


def open_document(data: bytes, source: str, unnamed: str) -> Document:
    """Parse a deck file. Errors name `source`, and a deck with no name is called `unnamed`."""
    with faults_of(source):
        raw = tables(data)
        deck = deck_from(raw, unnamed, may_be_empty=True)
    text = plain_text(data)
    cards = _lowered(raw).get("card", [])
    entries = [_as_stated(*pair) for pair in zip(deck.entries, cards, strict=True)]
    head, *texts = _split(text)
    if len(texts) != len(entries) or ("card" in _lowered(raw) and not entries):
        # The file is valid TOML in a rarer form, such as inline tables, so it is written anew.
        stated = new_document(replace(deck, entries=tuple(entries)))
        return replace(stated, head=_keeping_comments(text, stated.head))
    line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"
    return Document(head, deck.name, deck.support, tuple(map(Passage, texts, entries)), line_end)


def _lowered(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


def _as_stated(entry: DeckEntry, table: Mapping[str, Any]) -> DeckEntry:
    named = printable(str(_lowered(table).get("name", ""))).strip()
    return entry if named else replace(entry, name="")


def _split(text: str) -> list[str]:
    """Split a file into its head and one text for each card. The top comments go in the head."""
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup]
    comment_ends = {token.end() for token in tokens if token["comment"]}
    starts = [0]
    for header in (token for token in tokens if token["header"]):
        start = header.start()
        while start - 1 in comment_ends:
            line = text.rfind("\n", 0, start - 1) + 1
            if not _is_comment(text[line : start - 1]):
                break
            start = line
        starts.append(start or header.start())
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _is_comment(line: str) -> bool:
    """Return whether a line is a comment. The last row of a drawing may also start with "#"."""
    return line.lstrip().startswith("#") and '"""' not in line and "'''" not in line


def _passage(text: str) -> Passage:
    """Parse one card's text, so that the workshop shows exactly what the file will give."""
    raw = tables(text.encode())
    return Passage(text, _as_stated(deck_from(raw, "").entries[0], raw["card"][0]))


def _card_text(entry: DeckEntry) -> str:
    return f"{_HEADER}\n{card_table(entry).as_string()}"


def _changed(old: Passage, entry: DeckEntry) -> str:
    changes: dict[str, object] = {}
    if entry.name != old.entry.name:
        changes["name"] = entry.name or None
    if entry.value != old.entry.value and old.entry.value is not None:
        changes["value"] = entry.value
    if entry.motion != old.entry.motion:
        changes["motion"] = entry.motion or None
    # Paint lies over the drawing, so neither is written without the other.
    if (entry.cubes, entry.paint, entry.part) != (old.entry.cubes, old.entry.paint, old.entry.part):
        table = card_table(entry)
        changes |= {key: table.get(key) for key in _DRAWINGS}
    return _edited(old.text, changes, in_card=True)


def _edited(text: str, changes: Mapping[str, object], in_card: bool = False) -> str:
    """Set keys in a TOML text, matching them in any letter case. None removes a key."""
    try:
        document = tomlkit.parse(text.strip("\n") + "\n")
    except TOMLKitError as error:
        raise PlainError(
            tr("This part of the deck can only be changed by hand: {cause}.", cause=error)
        ) from None
    table: Any = document.get("card", [])[0] if in_card else document
    written = {key.lower(): key for key in table}
    for key, value in changes.items():
        if value is not None:
            table[written.get(key, key)] = value
        elif key in written:
            del table[written[key]]
    return _keeping_comments(text, tomlkit.dumps(document))


def _keeping_comments(old: str, new: str) -> str:
    """Return the new text, with any comments that it lost from the old one put on top."""
    kept = set(_comments(new))
    return "".join(f"{each}\n" for each in _comments(old) if each not in kept) + new


def _comments(text: str) -> Iterable[str]:
    return (token["comment"] for token in _TOKEN.finditer(text) if token["comment"])
