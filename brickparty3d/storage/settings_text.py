"""Parses and edits the text of settings.toml, and keeps every line that a person typed."""

import json
import re
import tomllib
from collections.abc import Iterable, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from brickparty3d.storage.setting_values import spelling

_ASSIGNMENT = re.compile(r"\s*([\w.-]+)\s*=\s*([^=]*?)\s*(\s#.*)?")
_QUOTES = "\"'“”„‘’"
_SLIP = "# slip\ue000{}\ue000"  # It ends a line that stands in for the one with this number.
_STAND_IN = re.compile(r"^(.*)" + _SLIP.format(r"(\d+)") + "$", re.MULTILINE)


class SettingsText:
    """Reads TOML and overlooks slips, such as a value with no quotes or a key that comes twice.

    It raises TOMLKitError, ValueError or RecursionError for any other text that is not TOML.
    """

    def __init__(self, text: str = "") -> None:
        self._typed = text.split("\n")
        self._lines = list(self._typed)
        self.overruled: list[tuple[str, str]] = []  # The key and value of each such line.
        try:
            self._document = tomlkit.parse(text)
        except TOMLKitError:
            self._mend()
            self._document = tomlkit.parse("\n".join(self._lines))
        self.values: dict[str, Any] = self._document.unwrap()

    def set(self, name: str, value: object, before: object = None) -> None:
        """Write a setting, or remove it if it is None. A table's other entries stay as typed."""
        table = self._document.get(_as_typed(self._document, name))
        if isinstance(table, dict) and isinstance(value, dict) and isinstance(before, dict):
            for key in before | value:
                if value.get(key) != before.get(key):
                    # Keys that were read as they stand, such as two people's names, stay apart.
                    respelt = [typed for typed in table if typed == key or typed not in before]
                    _put(table, _as_typed(respelt, key), value.get(key))
        else:
            _put(self._document, _as_typed(self._document, name), value)

    def __str__(self) -> str:
        def restored(line: re.Match[str]) -> str:
            at = int(line[2])
            is_unchanged = self._lines[at : at + 1] == [line[0]]
            return self._typed[at] if is_unchanged else line[1].rstrip()

        return _STAND_IN.sub(restored, self._document.as_string())

    def _mend(self) -> None:
        seen: dict[str, tuple[int, str]] = {}
        for at, line in enumerate(self._typed):
            if line.lstrip().startswith("["):
                seen = {}
            found = _ASSIGNMENT.fullmatch(line)
            is_last = at == len(self._typed) - 1
            # A value that is missing at the very end shows that the file was cut short.
            if not found or not (_is_closed(found[2]) if found[2] else not is_last):
                continue
            key, value = found[1], found[2]
            if not _is_toml(line):
                quoted = json.dumps(value.strip(_QUOTES), ensure_ascii=False)
                mended = _mended_list(value) if value.startswith("[") else quoted
                self._lines[at] = f"{key} = {mended} {_SLIP.format(at)}"
            if key in seen:
                earlier, lost = seen[key]
                self._lines[earlier] = _SLIP.format(earlier)
                self.overruled.append((key, lost))
            seen[key] = at, value.strip(_QUOTES)


def _mended_list(value: str) -> str:
    items = [item.strip().strip(_QUOTES) for item in value[1:-1].split(",") if item.strip()]
    return json.dumps(items, ensure_ascii=False)


def _is_closed(value: str) -> bool:
    """Return whether a value ends on its line. One that does not is long, or was cut short."""
    is_bracketed = value[0] in "[{"
    return (
        value.count('"') % 2 == 0
        and not value.startswith(("'''", "#"))
        and (not is_bracketed or value[-1] in "]}")
    )


def _is_toml(line: str) -> bool:
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _as_typed(keys: Iterable[str], name: str) -> str:
    """Return the key that is read for a name, which is the last of its spellings."""
    return next((key for key in reversed(list(keys)) if spelling(key) == spelling(name)), name)


def _put(table: MutableMapping[str, Any], key: str, value: object) -> None:
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
