"""Converts a deck file's three kinds of drawing (heights, front and layers) to cubes."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice, product, repeat
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cubes
from brickparty3d.cards.deck import DeckFault, quoted
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

# A strip is a row of piles from left to right: its z, the y that they stand on, and a byte for each
# height. Whole rows of bytes let a file of 10,000 big drawings be read in about a second.
Strip = tuple[int, int, bytes]

_CELL_BORDER = re.compile(r" *[\t,;] *| +")
_BORDER_MARK = re.compile(r"[\t,;]")
_SEPARATOR = re.compile(r"\S[^\S\n]++\S")
_INNER_TAB = re.compile(r"\S[^\S\t\n]*+\t")
_ANY_MARK = re.compile(r"[^.\s\u2026\u200b]")
_MARK_HEIGHTS = bytes.maketrans(b"#xX. ", b"\1\1\1\0\0")
_HEIGHTS = {"": 0, " ": 0, "\t": 0, ".": 0, **{str(n): n for n in range(GRID + 1)}}
# Each level has a table that turns a pile's height into whether it has a cube there.
_REACHES = [bytes(height > level for height in range(256)) for level in range(GRID)]
# All cards share these tuples, which keeps a deck of 10,000 big shapes small in memory.
_ALL_CUBES = tuple((x, y, z) for x, y, z in product(range(GRID), repeat=3))
# Word processors and web pages put these in for what was typed.
_AS_TYPED = str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u2026": "...", "\u200b": None, "\ufe0f": None}
)
_TOO_WIDE = Phrase("the shape is too wide")
_TOO_DEEP = Phrase("the shape is too deep")
_TOO_HIGH = Phrase("the shape is too high")


class Drawing(NamedTuple):
    """Holds a valid drawing.

    Its cubes are slow to list, so that waits until the whole deck is valid.
    """

    strips: list[Strip]
    # Paint is drawn over a drawing, so it needs the empty places before the first cube.
    left: int = 0
    far: int = 0
    top: int | None = None  # This is the y of the first row, in a drawing from the front.
    mark: str = "#"  # This is what the drawing has for a cube.

    def cubes(self) -> Cubes:
        chosen = bytearray(GRID**3)
        for z, y, piles in self.strips:
            row = piles.ljust(GRID, b"\0")
            for level, reaches in enumerate(_REACHES[: max(piles)], y):
                chosen[level * GRID + z :: GRID**2] = row.translate(reaches)
        return tuple(compress(_ALL_CUBES, chosen.rstrip(b"\0")))


def from_heights(drawing: str) -> Drawing:
    return _within_limits(_height_strips(tidy(drawing)))


def from_front(drawing: str) -> Drawing:
    text, mark = tidy(drawing), _first_mark([drawing])
    bottom = text.count("\n")
    drawn = _within_limits((0, bottom - row, marks) for row, marks in _marks(text, mark))
    return drawn._replace(top=bottom, mark=mark)


def from_layers(drawings: list[str]) -> Drawing:
    mark = _first_mark(drawings)
    return _within_limits(
        (z, y, marks)
        for y, text in enumerate(layer_texts(drawings))
        for z, marks in _marks(text, mark, layer=y + 1)
    )._replace(mark=mark)


def _first_mark(drawings: Iterable[str]) -> str:
    """Return the mark that stands for a cube: any will do, as long as a card keeps to one."""
    found = next(filter(None, map(_ANY_MARK.search, drawings)), None)
    return found[0] if found and found[0].isprintable() and found[0] not in "xX" else "#"


def layer_texts(drawings: list[str]) -> Iterator[str]:
    # Where spaces stand for the gaps, one layer's own margin is part of the picture.
    margin = None if any("." in drawing for drawing in drawings) else _margin(drawings)
    return (tidy(drawing, margin) for drawing in drawings)


def _margin(drawings: list[str]) -> int:
    rows = set("\n".join(drawings).translate(_AS_TYPED).splitlines())
    return min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)


def tidy(drawing: str, margin: int | None = None) -> str:
    """Strip the blank lines around a drawing, and its own indentation or the given margin."""
    text = drawing if drawing.isascii() else drawing.translate(_AS_TYPED)
    if margin is None and text.lstrip("\n").startswith((" ", "\t")):
        text = textwrap.dedent(text)
    rows = [row[margin:] for row in text.splitlines()] if margin else text.splitlines()
    return "\n".join(map(str.rstrip, rows)).strip("\n")


def _drawn_rows(text: str, empty: str) -> Iterator[tuple[int, str]]:
    """Yield the index and text of each row that has more than empty places."""
    rows = text.split("\n")
    drawn = compress(count(), map(str.strip, rows, repeat(empty)))
    return ((index, rows[index]) for index in drawn)


def column_rows(text: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield the index and the cells of each row of a drawing that has a cell for each column."""
    separated = "," in text or ";" in text or _SEPARATOR.search(text)
    # A spreadsheet leaves a tab for each empty cell, even at the start of a row.
    indentation = " " if "\t" in text and _INNER_TAB.search(text) else " \t"
    for z, row in _drawn_rows(text, " .0\t,;"):
        yield z, _cells(row.lstrip(indentation)) if separated else row


def _height_strips(text: str) -> Iterator[Strip]:
    for z, cells in column_rows(text):
        try:
            yield z, 0, bytes(map(_HEIGHTS.__getitem__, cells))
        except KeyError:
            heights = {cell: _height(cell, z + 1) for cell in dict.fromkeys(cells)}
            yield z, 0, bytes(map(heights.__getitem__, cells))


def _cells(row: str) -> list[str]:
    if " " not in row:
        return row.replace("\t", ",").replace(";", ",").split(",")
    return _CELL_BORDER.split(row) if _BORDER_MARK.search(row) else [*filter(None, row.split(" "))]


def _height(cell: str, row: int) -> int:
    if cell in _HEIGHTS:
        return _HEIGHTS[cell]
    if not cell.isdecimal():
        raise DeckFault(
            tr(
                "row {row} of heights has {found}, which is not a height. "
                'Use a whole number up to {most}, or "." for an empty place.',
                row=row,
                found=quoted(cell),
                most=GRID,
            )
        )
    if len(cell) > 4 or int(cell) > GRID:
        raise DeckFault(
            tr(
                "row {row} of heights has {found}, which is too high: "
                "the limit is {most} cubes in any direction. Make it lower.",
                row=row,
                found=quoted(cell),
                most=GRID,
            )
        )
    return int(cell)


def mark_rows(text: str) -> Iterator[tuple[int, str]]:
    """Yield the index and the marks of each row of a drawing that has a mark for each cube."""
    pasted = "\t" in text and _INNER_TAB.search(text)
    for index, row in _drawn_rows(text, " ."):
        yield index, "".join([cell.strip() or " " for cell in row.split("\t")]) if pasted else row


def _marks(text: str, mark: str, layer: int | None = None) -> Iterator[tuple[int, bytes]]:
    """Yield each row's index and a byte for each of its places: 1 for a cube and 0 for a gap."""
    cube_marks = "#xX" if mark == "#" else mark + mark.swapcase()
    allowed, hashes = f"{cube_marks}. ", dict.fromkeys(map(ord, cube_marks), "#")
    for index, marks in mark_rows(text):
        if wrong := marks.strip(allowed):
            raise _second_mark(wrong[0], mark, index + 1, layer)
        usual = marks if mark == "#" else marks.translate(hashes)
        yield index, usual.encode().translate(_MARK_HEIGHTS)


def _second_mark(found: str, mark: str, row: int, layer: int | None) -> DeckFault:
    return DeckFault(
        tr(
            "row {row} of {drawing} has {found} as well as {mark}. "
            'Use one mark for every cube, and "." for a gap.',
            row=row,
            drawing=tr("layer {number}", number=layer) if layer else "front",
            found=tr("a tab") if found == "\t" else quoted(found),
            mark=quoted(mark),
        )
    )


def _within_limits(drawn: Iterable[Strip]) -> Drawing:
    """Check the size, and shift the least x and z to 0. A shape above the table stays there."""
    trimmed = ((z, y, filled) for z, y, piles in drawn if (filled := piles.rstrip(b"\0")))
    # One strip more than fits proves the shape too big, so the rest of a huge drawing is not read.
    strips = list(islice(trimmed, GRID**2 + 1))
    if not strips:
        raise DeckFault(tr("the drawing has no cubes. Draw at least one."))
    zs, _, rows = zip(*strips, strict=True)
    left, far = min(len(row) - len(row.lstrip(b"\0")) for row in set(rows)), min(zs)
    sizes = {
        _TOO_WIDE: max(map(len, rows)) - left,
        _TOO_DEEP: max(zs) - far + 1,
        _TOO_HIGH: max([y + max(piles) for _, y, piles in strips]),
    }
    for complaint, size in sizes.items():
        if size > GRID:
            raise DeckFault(
                tr(
                    "{cause}: the limit is {most} cubes in any direction. Make it smaller.",
                    cause=tr(complaint),
                    most=GRID,
                )
            )
    return Drawing([(z - far, y, piles[left:]) for z, y, piles in strips], left, far)
