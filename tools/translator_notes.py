"""Writes the comments that the template gives to translators.

Some come from translator_notes.toml. The others come from the source: the line that uses a short
message, and the room that a label has.
"""

import math
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from brickparty3d.text.po_file import placeholders

_FEW_WORDS, _MOST_LINES, _LONGEST_LINE = 3, 2, 90
# The tour proves that every screen has room for text that is this much longer.
_GROWTH, _LEAST_GROWTH = 1.4, 3
_NEVER_ON_A_BUTTON = "brickparty3d/cli/", "brickparty3d/protocol/wording/", "assets/"


@cache
def written_notes() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def notes_on(english: str, context: str | None, uses: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Yield the comments on a message. Each use is a file, and the line if that is source."""
    notes, path = written_notes(), uses[0][0]
    if own := notes["messages"].get(f"{context}|{english}" if context else english):
        yield own
    elif general := notes["contexts"].get(context or ""):
        yield general
    else:
        yield from (note for start, note in notes["files"].items() if path.startswith(start))
    for name in dict.fromkeys(name for name, _ in placeholders(english)):
        if name in notes["placeholders"]:
            yield f"{{{name}}}: {notes['placeholders'][name]}"
    is_short, is_fragment = len(english.split()) <= _FEW_WORDS, not english[0].isupper()
    is_sentence = not is_fragment and english.endswith((".", "!", "?"))
    if (is_short or is_fragment) and not (own or is_sentence):
        lines = dict.fromkeys(line[:_LONGEST_LINE] for _, line in uses if _says_more(line, english))
        yield from (f"Used in: {line}" for line in list(lines)[:_MOST_LINES])
    is_label = is_short and not (is_fragment or is_sentence or path.startswith(_NEVER_ON_A_BUTTON))
    if is_label or any("Choice(" in line or "utton(" in line for _, line in uses):
        most = max(len(english) + _LEAST_GROWTH, math.ceil(_GROWTH * len(english)))
        yield f"Room: about {most} characters."


def _says_more(line: str, english: str) -> bool:
    return len(line) > len(f'Phrase("{english}"),')
