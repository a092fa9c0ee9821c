"""Reads values that a person typed as the types that settings declare, and says what is wrong.

All of it is derived from the types, so a setting needs no code here.
"""

import difflib
import json
import math
import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as kinds

from brickparty3d.cards.deck import printable
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import listed
from brickparty3d.text.names import folded

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
# "1,000" is left out, since it could mean one or a thousand.
_NUMBER = re.compile(r"([+-]?(?:\d{1,15}(?:\.\d*|,\d\d?)?|\.\d+))\s*(%?)")
_LONGEST_SHOWN = 40
_LIKENESS_OF_A_SLIP = 0.8
_UNUSABLE: Any = object()

_kind_of = cache(kinds.type_info)

_Lists = kinds.TupleType | kinds.VarTupleType | kinds.ListType
_Numbers = kinds.IntType | kinds.FloatType


class WrongEntry(Exception):
    """An entry of a table cannot be used. The message is a sentence that says what it may be."""


# This spells an entry of a table of texts as the game does, or raises `WrongEntry`.
EntryReader = Callable[[str, str], tuple[str, str]]


class Fault(NamedTuple):
    """Something in the file that is not used."""

    setting: str
    message: str


def spelling(word: str) -> str:
    """Return a key or a choice without its letter case, and with `_` between its words."""
    return re.sub(r"[\s_-]+", "_", folded(word))


class ValueReader:
    """Converts a table to the fields of a struct. A wrong value is left out, and is a fault."""

    def __init__(self, struct: type[msgspec.Struct], entries: Mapping[str, EntryReader]) -> None:
        kind = _kind_of(struct)
        assert isinstance(kind, kinds.StructType)
        self._kind, self._entries = kind, entries
        self._setting = ""
        self.faults: list[Fault] = []

    def read(self, table: Mapping[str, object]) -> dict[str, Any]:
        return self._fields(self._kind, table, "")

    def _fields(
        self, kind: kinds.StructType, table: Mapping[str, object], within: str
    ) -> dict[str, Any]:
        fields, values = {field.name: field for field in kind.fields}, {}
        for key, written in table.items():
            name, place = spelling(key), within + key
            if not within:
                self._setting = name
            if field := fields.get(name):
                if (
                    value := self._value(field.type, written, place, field.default)
                ) is not _UNUSABLE:
                    values[name] = value
            # Any other unknown key may be a later version's.
            elif close := difflib.get_close_matches(name, fields, 1, _LIKENESS_OF_A_SLIP):
                self._note(place, written, tr('Did you mean "{key}"?', key=close[0]))
        return values

    def _value(self, kind: kinds.Type, written: object, place: str, default: Any = None) -> Any:
        value = _UNUSABLE
        for each in _alternatives(kind):
            if isinstance(each, _Lists):
                value = self._list(each, written, place, default)
            elif isinstance(each, kinds.StructType) and isinstance(written, dict):
                value = self._struct(each, written, place)
            elif isinstance(each, kinds.DictType) and isinstance(written, dict):
                value = dict(self._table(each, written, place))
            else:
                value = _plain(each, written)
            if value is not _UNUSABLE:
                return value
        self._note(place, written, tr("It may be {choices}.", choices=in_words(kind)))
        return _UNUSABLE

    def _struct(self, kind: kinds.StructType, written: dict[str, object], place: str) -> Any:
        values = self._fields(kind, written, f"{place}.")
        is_whole = all(field.name in values for field in kind.fields if field.required)
        return kind.cls(**values) if is_whole else _UNUSABLE

    def _list(self, kind: _Lists, written: object, place: str, default: Any) -> Any:
        """Read a list. Where its places matter, the default fills those that are wrong or empty."""
        fewest, most = _lengths(kind)
        items = written if isinstance(written, list) else [written]
        spare = default if fewest and isinstance(default, tuple) else ()
        values = []
        for at, item in enumerate(items[:most]):
            of = kind.item_types[at] if isinstance(kind, kinds.TupleType) else kind.item_type
            value = self._value(of, item, tr("{place}, item {number}", place=place, number=at + 1))
            if value is _UNUSABLE and spare:
                value = spare[min(at, len(spare) - 1)]
            if value is not _UNUSABLE:
                values.append(value)
        if most is not None and len(items) > most:
            extra = tr("{place}, item {number}", place=place, number=most + 1)
            advice = trn("The list ends at {n} item.", "The list ends at {n} items.", most)
            self._note(extra, items[most], advice)
        values += spare[len(values) : fewest]
        return tuple(values) if len(values) >= fewest else _UNUSABLE

    def _table(
        self, kind: kinds.DictType, table: dict[str, object], place: str
    ) -> Iterator[tuple[str, Any]]:
        read = self._entries.get(self._setting)
        for key, written in table.items():
            here, value = f"{place}.{key}", _plain(kind.value_type, written)
            try:
                if value is not _UNUSABLE:
                    yield read(key, value) if read else (key, value)
                elif self._is_setting(key):
                    raise WrongEntry
                elif (value := self._value(kind.value_type, written, here)) is not _UNUSABLE:
                    yield key, value
            except WrongEntry as wrong:
                # A line that is added at the end of a file lands in its last table.
                move = tr("Move it above the first line in [brackets].")
                self._note(here, written, move if self._is_setting(key) else str(wrong))

    def _is_setting(self, key: str) -> bool:
        return any(field.name == spelling(key) for field in self._kind.fields)

    def _note(self, place: str, written: object, advice: str) -> None:
        self.faults.append(unused(self._setting, place, written, advice))


def unused(setting: str, place: str, written: object, advice: str) -> Fault:
    shown = json.dumps(written, ensure_ascii=False, default=str)
    place, shown = (
        printable(text[:_LONGEST_SHOWN]) + "…" * (len(text) > _LONGEST_SHOWN)
        for text in (place, shown)
    )
    words = tr("{place} = {value} is not used. {advice}", place=place, value=shown, advice=advice)
    return Fault(setting, words)


def in_words(kind: kinds.Type) -> str:
    """Say what a value of this type may be, as in "a number from 0 to 1"."""
    match kind:
        case kinds.UnionType():
            return _either([in_words(each) for each in _alternatives(kind)])
        case kinds.BoolType():
            return _either(["true", "false"])
        case kinds.IntType() | kinds.FloatType():
            return _number_in_words(kind)
        case kinds.EnumType() | kinds.LiteralType():
            return _either([json.dumps(choice) for choice in _choices(kind)])
        case kinds.StructType():
            return tr("a table with {keys}", keys=listed([field.name for field in kind.fields]))
        case kinds.DictType():
            return tr("a table with a line for each entry")
        case kinds.TupleType() | kinds.VarTupleType() | kinds.ListType():
            fewest = _lengths(kind)[0]
            return trn("a list of at least {n} item", "a list of at least {n} items", fewest)
        case kinds.StrType(max_length=int(most)):
            return trn("text of up to {n} character", "text of up to {n} characters", most)
    return tr("text in quotes")


def _number_in_words(kind: _Numbers) -> str:
    least, most = _bounds(kind)
    number = tr("a whole number") if isinstance(kind, kinds.IntType) else tr("a number")
    if most < math.inf and least > -math.inf:
        return tr("{number} from {least:g} to {most:g}", number=number, least=least, most=most)
    if most < math.inf:
        return tr("{number} up to {most:g}", number=number, most=most)
    if least > -math.inf:
        return tr("{number} from {least:g} up", number=number, least=least)
    return number


def _either(choices: list[str]) -> str:
    *others, last = choices
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def _plain(kind: kinds.Type, written: object) -> Any:
    """Read a value that has no parts."""
    if not isinstance(written, str | int | float) or (isinstance(written, int) and written > 1e15):
        return _UNUSABLE
    match kind:
        case kinds.BoolType():
            return _TRUTHS.get(spelling(str(written)), _UNUSABLE)
        case kinds.IntType() | kinds.FloatType():
            return _number(kind, written)
        case kinds.EnumType() | kinds.LiteralType():
            choices = {spelling(str(name)): value for name, value in _choices(kind).items()}
            return choices.get(spelling(str(written)), _UNUSABLE)
        case kinds.StrType(max_length=most) if type(written) in (str, int):
            return str(written) if most is None or len(str(written)) <= most else _UNUSABLE
    return _UNUSABLE


def _number(kind: _Numbers, written: str | float) -> Any:
    if isinstance(written, str) and (found := _NUMBER.fullmatch(written.strip())):
        written = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
    least, most = _bounds(kind)
    if isinstance(written, str | bool) or not (least <= written <= most and abs(written) < 1e15):
        return _UNUSABLE
    if isinstance(kind, kinds.IntType):
        return int(written) if written == int(written) else _UNUSABLE
    return _UNUSABLE if written in (kind.gt, kind.lt) else float(written)


def _bounds(kind: _Numbers) -> tuple[float, float]:
    step = int(isinstance(kind, kinds.IntType))
    least = kind.ge if kind.gt is None else kind.gt + step
    most = kind.le if kind.lt is None else kind.lt - step
    return -math.inf if least is None else least, math.inf if most is None else most


def _lengths(kind: _Lists) -> tuple[int, int | None]:
    if isinstance(kind, kinds.TupleType):
        return len(kind.item_types), len(kind.item_types)
    return kind.min_length or 0, kind.max_length


def _choices(kind: kinds.EnumType | kinds.LiteralType) -> dict[object, object]:
    """Return each choice by the value that a file has for it."""
    if isinstance(kind, kinds.LiteralType):
        return {value: value for value in kind.values}
    members: list[Enum] = list(kind.cls)
    return {member.value: member for member in members}


def _alternatives(kind: kinds.Type) -> list[kinds.Type]:
    every = kind.types if isinstance(kind, kinds.UnionType) else (kind,)
    return [each for each in every if not isinstance(each, kinds.NoneType)]
