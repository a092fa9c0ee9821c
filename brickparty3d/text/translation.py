"""Implements a language that comes from a .po file, with the forms that its grammar needs.

A translation may list forms after its plain text: `barra|el=la barra|del=de la barra`. Where that
text fills a placeholder, `{brick:del}` picks a form and `{brick:El}` gives one a capital letter.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from gettext import c2py
from pathlib import Path
from typing import Any

from brickparty3d.text.language import Language
from brickparty3d.text.po_file import FORM, Entries, key_of, read_entries

_OWN_NAME = re.compile(r'^msgctxt "language"\s+msgid "English"\s+msgstr "(.+)"', re.MULTILINE)


class Translation(Language):
    """Reads its file when it is first asked for a message. What the file lacks stays English."""

    def __init__(self, path: Path) -> None:
        self.path, self.code = path, path.stem.replace("_", "-")
        # Forms are found by the plain text, so that what `tr` returns is an ordinary string.
        self._forms: dict[str, dict[str, str]] = {}

    @cached_property
    def name(self) -> str:
        """Return the language's name for itself, without the cost of reading every message."""
        found = _OWN_NAME.search(self.path.read_text("utf-8", errors="replace"))
        return found[1] if found else self.code

    def text(self, english: str, context: str = "") -> str:
        found = self._entries.texts.get(key_of(english, context))
        return found[0] if found else english

    def counted(self, singular: str, plural: str, n: int) -> str:
        found = self._entries.texts.get(key_of(singular, plural=plural), ())
        index = self._plural_form(n)
        return found[index] if index < len(found) else super().counted(singular, plural, n)

    def filled(self, text: str, values: Mapping[str, object]) -> str:
        own = {key: _Value(self, value) for key, value in values.items()}
        plain, *forms = (part.format_map(own) for part in FORM.split(text))
        if forms:
            self._forms[plain] = dict(zip(forms[::2], forms[1::2], strict=True))
        return plain

    def named(self, name: str) -> str:
        text = self.text(name, "name")
        return name if text == name else self.filled(text, {})

    def digits(self, number: str) -> str:
        point, comma = self.text(".", "decimal separator"), self.text(",", "thousands separator")
        return number.translate({ord("."): point, ord(","): comma})

    def form_of(self, plain: str, form: str) -> str:
        """Return a form of a text. One that has no such form, as a player's name, stays plain."""
        text = self._forms.get(plain, {}).get(form.lower(), plain)
        return text[:1].upper() + text[1:] if form[:1].isupper() else text

    @cached_property
    def _entries(self) -> Entries:
        return read_entries(self.path)

    @cached_property
    def _plural_form(self) -> Callable[[int], int]:
        return c2py(self._entries.plural_rule)


class _Value:
    """Fills a placeholder, with the language's separators or in the form that is asked for."""

    def __init__(self, language: Translation, value: Any) -> None:
        self._language, self._value = language, value

    def __format__(self, spec: str) -> str:
        if isinstance(self._value, int | float):
            with suppress(ValueError):  # A translation may ask a number for a form.
                return self._language.digits(format(self._value, spec))
        return self._language.form_of(str(self._value), spec)
