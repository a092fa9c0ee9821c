"""Reads and checks one world.toml. No card is solved, so that the title need not wait."""

import difflib
import re
from collections.abc import Collection
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck, DeckFault, printable, quoted
from brickparty3d.cards.deck_text import tables
from brickparty3d.cards.reader import BUILT_IN, faults_of, read_deck
from brickparty3d.journey.world import Guide, Plot, World
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.plot import JOURNEY, Twist
from brickparty3d.protocol.rivals import RIVAL_TEAMS
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.text.catalogue import tr

FILE_NAME = "world.toml"
FORMAT = 1
LONGEST_TEXT = 120

Form = TypeVar("Form")
Choice = TypeVar("Choice", bound=StrEnum)


class _PlotTable(Struct, forbid_unknown_fields=True):
    card: str
    id: str = ""
    twist: str = Twist.NONE
    brick: str = ""
    words: Annotated[int, Meta(ge=1)] | None = None
    line: str = ""


class _WorldTable(Struct, forbid_unknown_fields=True):
    name: str
    order: int
    stars: Annotated[int, Meta(ge=0)]
    support: str
    rival: str
    guide: Guide
    plot: Annotated[list[dict[str, Any]], Meta(min_length=1)]
    format: int = FORMAT
    deck: str = JOURNEY
    rules: tuple[str, ...] = (Rule.NOT_ALL_COLOURS, Rule.OFF_HAND, Rule.CROSSED_FINGERS)
    music: str = ""
    mat: str = ""


def read_world(folder: Path) -> World:
    """Read a world's folder. A fault raises a `PlainError` that names the file and the cause."""
    path = folder / FILE_NAME
    with faults_of(str(path)):
        try:
            raw = tables(path.read_bytes())
        except OSError as error:
            cause = error.strerror
            raise DeckFault(tr("the file cannot be read ({cause}).", cause=cause)) from None
        return _world(folder, raw)


def _world(folder: Path, raw: dict[str, Any]) -> World:
    if raw.get("format", FORMAT) != FORMAT:
        raise DeckFault(tr("this version reads only format {known}.", known=FORMAT))
    table = _in_form(raw, _WorldTable)
    support = _chosen("support", table.support, tuple(Support))
    _check_among("character", table.guide.character, CAST)
    _check_among("rival", table.rival, [team.id for team in RIVAL_TEAMS])
    rules = tuple(dict.fromkeys(_chosen("rules", rule, BOX_RULES) for rule in table.rules))
    deck = read_deck(table.deck if table.deck in BUILT_IN else str(folder / table.deck))
    plots: dict[str, Plot] = {}
    for number, each in enumerate(table.plot, 1):
        try:
            plot = _plot(folder.name, _in_form(each, _PlotTable), deck, support)
            if plots.setdefault(plot.id, plot) is not plot:
                raise DeckFault(tr("an earlier plot has the same card or id. Give it its own id."))
        except DeckFault as fault:
            raise DeckFault(tr("in plot {number}, {cause}", number=number, cause=fault)) from None
    world = World(
        folder.name, table.name, table.order, table.stars, support, table.guide, table.rival,
        rules, table.music or folder.name, table.mat or folder.name, tuple(plots.values()),
    )  # fmt: skip
    for text in world.texts:
        _check_text(text)
    return world


def _plot(world: str, table: _PlotTable, deck: Deck, support: Support) -> Plot:
    entries = {entry.name: entry for entry in deck.entries}
    if table.card not in entries:
        fault = tr("the deck has no card {card}.", card=quoted(table.card))
        raise DeckFault(_with_guess(fault, table.card, entries))
    twist = _chosen("twist", table.twist, tuple(Twist))
    brick = _chosen("brick", table.brick, tuple(Shape)) if table.brick else None
    if brick and twist not in (Twist.LAID, Twist.MISSING):
        raise DeckFault(tr("only the twists brick-laid and brick-missing name a brick."))
    if table.words and twist is not Twist.DESCRIBING:
        raise DeckFault(tr("only the twist describing counts words."))
    name = table.id or "-".join(re.findall(r"\w+", table.card.casefold()))
    entry = entries[table.card]
    return Plot(f"{world}/{name}", entry, support, twist, brick, table.words, table.line)


def _in_form(raw: dict[str, Any], form: type[Form]) -> Form:
    try:
        return msgspec.convert(raw, form)
    except msgspec.ValidationError as error:
        cause = printable(str(error))
        raise DeckFault(tr("a key is missing, unknown or wrong ({cause}).", cause=cause)) from None


def _chosen(key: str, value: str, choices: tuple[Choice, ...]) -> Choice:
    _check_among(key, value, choices)
    return next(choice for choice in choices if choice == value)


def _check_among(key: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise DeckFault(
            tr(
                "{key} cannot be {value}. Use one of these: {choices}.",
                key=key,
                value=quoted(value),
                choices=", ".join(choices),
            )
        )


def _with_guess(fault: str, word: str, known: Collection[str]) -> str:
    guesses = difflib.get_close_matches(word, known, 1)
    if not guesses:
        return fault
    return tr("{fault} Did you mean {guess}?", fault=fault, guess=quoted(guesses[0]))


def _check_text(text: str) -> None:
    # A text is a message, in which braces would be taken for a placeholder.
    if len(text) > LONGEST_TEXT or text != printable(text) or re.search("[{}]", text):
        raise DeckFault(
            tr(
                "the text {text} must be one line of at most {most} characters, with no braces.",
                text=quoted(text),
                most=LONGEST_TEXT,
            )
        )
