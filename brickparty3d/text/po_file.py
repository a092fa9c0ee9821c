"""Reads the translations of a .po file.

Parsing one would delay the start, so the result is cached. The cache holds a digest of the file
and of the game's version, and so cannot go stale.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

import msgspec
from platformdirs import user_cache_path

from brickparty3d import __version__
from brickparty3d.errors import PlainError

FORM = re.compile(r"\|([a-z_]+)=")  # This starts each grammatical form of a translation.


class Entries(msgspec.Struct):
    """Holds the usable translations of a file.

    One that has a count has a text for each plural form.
    """

    digest: str
    plural_rule: str
    texts: dict[str, list[str]]


def key_of(english: str, context: str = "", plural: str = "") -> str:
    return f"{context}\4{english}\4{plural}"


def read_entries(path: Path) -> Entries:
    content = path.read_bytes()
    digest = hashlib.sha256(content + __version__.encode()).hexdigest()
    cached = user_cache_path("brickparty3d", appauthor=False) / f"{path.stem}.messages"
    with suppress(OSError, ValueError, msgspec.DecodeError):
        entries = msgspec.msgpack.decode(cached.read_bytes(), type=Entries)
        if entries.digest == digest:
            return entries
    entries = _parsed(path, content, digest)
    with suppress(OSError):  # Without a cache, the next start is only slower.
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(msgspec.msgpack.encode(entries))
        draft.replace(cached)
    return entries


def placeholders(text: str) -> Iterator[tuple[str, str]]:
    """Yield the name and the format of each placeholder, and of those that a format holds."""
    for _, name, spec, _ in Formatter().parse(text):
        if name is not None:
            yield name, spec or ""
            yield from placeholders(spec or "")


def can_be_filled(text: str, english: Sequence[str]) -> bool:
    """Return whether a translation asks only for the values that its English is given."""
    given = {name for each in english for name, _ in placeholders(each)}
    given |= {"n"} if len(english) > 1 else set()
    try:
        return all(name in given for part in FORM.split(text) for name, _ in placeholders(part))
    except ValueError:
        return False


def _parsed(path: Path, content: bytes, digest: str) -> Entries:
    from babel.messages.pofile import PoFileError, read_po  # Most starts do not need it.

    try:
        catalog = read_po(BytesIO(content), abort_invalid=True)
        c2py(catalog.plural_expr)
    except (PoFileError, ValueError, LookupError) as error:
        # This is not translated, since the translations are what cannot be read.
        raise PlainError(
            f"{path} cannot be read ({error}). Mend it, or start with --language en."
        ) from error
    texts = {}
    for message in catalog:
        english = [message.id] if isinstance(message.id, str) else list(message.id)
        own = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        is_whole = message.id and all(own) and not message.fuzzy
        if is_whole and all(can_be_filled(text, english) for text in own):
            texts[key_of(english[0], message.context or "", *english[1:])] = own
    return Entries(digest, catalog.plural_expr, texts)
