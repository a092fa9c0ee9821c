"""Translates English messages. Every word that a player reads goes through here.

Messages are literal whole sentences or labels with named placeholders, so that
`tools/extract_messages.py` can find them and a translation can reorder them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

from brickparty3d.text.direction import isolated
from brickparty3d.text.phrase import Phrase

ENGLISH = NullTranslations()

_program_language = ENGLISH
_block_language: ContextVar[NullTranslations | None] = ContextVar("language", default=None)


def tr(message: str | Phrase, /, **values: object) -> str:
    """Translate a message, and fill in its `{placeholders}`."""
    english = message.english if isinstance(message, Phrase) else message
    return current_language().gettext(english).format_map(_apart(values)) if english else ""


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message whose form depends on a count, which is its placeholder `{n}`."""
    return current_language().ngettext(singular, plural, n).format(n=n, **_apart(values))


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings, such as "Back"."""
    return current_language().pgettext(context, message).format_map(_apart(values))


def tr_name(name: str) -> str:
    """Translate the name of a built-in card or deck. Any other name comes back as it is."""
    return current_language().pgettext("name", name) if name else ""


def _apart(values: dict[str, object]) -> dict[str, object]:
    """Isolate each name, so that one that runs right to left leaves its sentence in order."""
    return {key: isolated(v) if isinstance(v, str) else v for key, v in values.items()}


def current_language() -> NullTranslations:
    return _block_language.get() or _program_language


def set_language(translations: NullTranslations) -> None:
    """Set the language of the whole program, in every thread."""
    global _program_language
    _program_language = translations


@contextmanager
def language(translations: NullTranslations) -> Iterator[None]:
    """Use another language inside the block, as for one phone or for a stored record."""
    token = _block_language.set(translations)
    try:
        yield
    finally:
        _block_language.reset(token)
