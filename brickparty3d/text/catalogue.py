"""Translates English messages. Every word that a player reads goes through here.

Messages are literal whole sentences or labels with named placeholders, so that
`tools/extract_messages.py` can find them and a translation can reorder them.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from brickparty3d.text.direction import isolated
from brickparty3d.text.language import ENGLISH as ENGLISH
from brickparty3d.text.language import Language
from brickparty3d.text.phrase import Phrase

_UNNAMED = re.compile("Player ([1-9][0-9]?)")
_program_language = ENGLISH
_block_language: ContextVar[Language | None] = ContextVar("language", default=None)


def tr(message: str | Phrase, /, **values: object) -> str:
    """Translate a message, and fill in its `{placeholders}`."""
    english, context = (
        (message, "") if isinstance(message, str) else (message.english, message.context)
    )
    own = current_language()
    return own.filled(own.text(english, context), _apart(values))


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message whose form depends on a count, which is its placeholder `{n}`."""
    own = current_language()
    return own.filled(own.counted(singular, plural, n), {"n": n, **_apart(values)})


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings, such as "Back"."""
    own = current_language()
    return own.filled(own.text(message, context), _apart(values))


def tr_name(name: str) -> str:
    """Translate the name of a built-in card or deck. Any other name comes back as it is."""
    return current_language().named(name)


def unnamed_player(number: int) -> str:
    """Name someone who has typed no name. This is what is stored, in every language."""
    return f"Player {number}"


def shown_name(name: str) -> str:
    """Translate the name of an unnamed player. Any other text comes back as it is.

    Placeholders, `joined` and a page's text all pass through here, so a screen need not call it.
    """
    unnamed = _UNNAMED.fullmatch(name)
    return tr("Player {number}", number=int(unnamed[1])) if unnamed else name


def joined(between: str, names: Iterable[str]) -> str:
    """Join names so that they stay in this order, whichever way each is written."""
    return between.join(isolated(shown_name(name)) for name in names)


def _apart(values: dict[str, object]) -> dict[str, object]:
    """Isolate each name, so that one that runs right to left leaves its sentence in order."""
    return {key: isolated(shown_name(v)) if isinstance(v, str) else v for key, v in values.items()}


def current_language() -> Language:
    return _block_language.get() or _program_language


def set_language(chosen: Language) -> None:
    """Set the language of the whole program, in every thread."""
    global _program_language
    _program_language = chosen


@contextmanager
def language(chosen: Language) -> Iterator[None]:
    """Use another language inside the block, as for one phone or for a stored record."""
    token = _block_language.set(chosen)
    try:
        yield
    finally:
        _block_language.reset(token)


def is_english() -> bool:
    return current_language() is ENGLISH
