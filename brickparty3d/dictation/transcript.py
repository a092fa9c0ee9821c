"""Spells Whisper's prompt in its tokens, reads its answer, and drops what it has made up."""

import re
import zlib
from collections.abc import Iterable, Mapping
from itertools import pairwise

# Whisper takes this for what was said just before, and so leans towards its words.
PROMPT = (
    "Toy bricks: cubes, blocks, columns, layers, a wall, a bar, a square, a zigzag, a staircase, "
    "an L, a T. Red, yellow, green, blue. Build a row of five, a stack of three, a tower of two. "
    "Four by three, six wide, two high. Lay it flat, stand it on end. The bottom layer, the top "
    "row, each side, the left end, going down, in front of it, behind. No, I meant four."
)

# Whisper learned from subtitles, and fills silence with their closing lines.
_STOCK_PHRASE = re.compile(
    r"(thank you|thanks)( (so|very) much)?( for (watching|listening))?|you|bye( bye)?|the end"
    r"|.*\b(subscribe|subtitles|next video)\b.*|music|applause|silence|so|uh|um|h?m+|oh|"
)
_LEAST_CONFIDENCE, _DOUBTFUL_CONFIDENCE, _MOST_SILENCE = -0.85, -0.6, 0.4
_MOST_COMPRESSION, _LEAST_ECHO = 3, 7

# A token writes each byte as one visible character.
_VISIBLE = (*range(33, 127), *range(161, 173), *range(174, 256))
_HIDDEN = (byte for byte in range(256) if byte not in _VISIBLE)
_LETTERS = {byte: chr(byte) for byte in _VISIBLE} | {b: chr(256 + n) for n, b in enumerate(_HIDDEN)}
_BYTES = {letter: byte for byte, letter in _LETTERS.items()}


def tokens_of(text: str, ids: Mapping[str, int]) -> list[str]:
    """Spell plain text by byte-pair encoding, in which the pair with the lowest id joins first."""
    tokens = []
    for word in re.findall(r" ?\w+| ?[^\w ]+", " " + text):
        parts = [_LETTERS[byte] for byte in word.encode()]
        while pairs := [
            (ids[a + b], n) for n, (a, b) in enumerate(pairwise(parts)) if a + b in ids
        ]:
            at = min(pairs)[1]
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        tokens += parts
    return tokens


def text_of(tokens: Iterable[str]) -> str:
    letters = "".join(token for token in tokens if not token.startswith("<|"))
    return bytes(_BYTES[letter] for letter in letters).decode(errors="ignore").strip()


def believed(text: str, confidence: float, silence: float) -> str:
    """Return the words, or nothing if they were made up.

    `confidence` is a token's mean log probability, and `silence` the chance that nobody spoke.
    """
    text = " ".join(re.sub(r"\[.*?\]|\(.*?\)|\*.*?\*|♪", " ", text).split())
    plain = _plain(text)
    is_unsure = confidence < (
        _DOUBTFUL_CONFIDENCE if silence > _MOST_SILENCE else _LEAST_CONFIDENCE
    )
    is_loop = len(plain) > _MOST_COMPRESSION * len(zlib.compress(plain.encode()))
    is_echo = len(plain.split()) >= _LEAST_ECHO and plain in _plain(PROMPT)
    return "" if is_unsure or is_loop or is_echo or _STOCK_PHRASE.fullmatch(plain) else text


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
