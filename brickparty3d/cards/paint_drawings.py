"""Reads a card's `paint` and `part`, which are drawn over its own drawing, and its `motion`."""

import re
from collections.abc import Iterator
from typing import Any

from brickparty3d.bricks.cubes import Cube, Cubes, heights
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.cards.deck import DeckFault, quoted
from brickparty3d.cards.drawings import Drawing, column_rows, layer_texts, mark_rows, tidy
from brickparty3d.cards.motions import motions
from brickparty3d.cards.palette import palette
from brickparty3d.text.catalogue import tr

_MARK = re.compile(r"[^. ]")
_CUBE_MARKS = "#xX"


# A mark is a cube, its letter, and the row, place and layer that it is typed in. These count
# from 1, and the layer is 0 in a drawing that has none.
_Mark = tuple[Cube, str, int, int, int]


def paint_and_part(table: dict[str, Any], drawn: Drawing) -> tuple[str, tuple[int, ...]]:
    """Return them as a `Look` holds them. A shape too big to build never comes alive."""
    if "paint" not in table and "part" not in table:
        return "", ()
    if sum(sum(piles) for _, _, piles in drawn.strips) > MOST_CUBES:
        return "", ()
    cubes = drawn.cubes()
    letters, moving = (_letters(table, key, drawn, cubes) for key in ("paint", "part"))
    paint = "".join(letters.get(cube, ".") for cube in cubes).rstrip(".")
    return paint, tuple(index for index, cube in enumerate(cubes) if cube in moving)


def motion_named(name: str | None) -> str:
    if name and name.lower() not in motions():
        raise DeckFault(
            tr(
                "the motion {name} is unknown. The motions are {motions}.",
                name=quoted(name),
                motions=", ".join(sorted(motions())),
            )
        )
    return name.lower() if name else ""


def _letters(table: dict[str, Any], key: str, drawn: Drawing, cubes: Cubes) -> dict[Cube, str]:
    if key not in table:
        return {}
    letters, filled, known = {}, set(cubes), palette() if key == "paint" else "#"
    for mark in _marks(table[key], key, drawn, cubes):
        cube, letter = mark[:2]
        if letter in known and cube in filled:
            letters[cube] = letter
            continue
        is_cube_mark = letter in _CUBE_MARKS or (
            letter == drawn.mark and (key == "part" or letter.lower() not in palette())
        )
        if key == "part" and not is_cube_mark:
            raise _fault(mark, key, tr('Use "#" for a cube that moves and "." for the rest.'))
        if not is_cube_mark and letter.lower() not in palette():
            colours = ", ".join(f"{letter} {colour.name}" for letter, colour in palette().items())
            raise _fault(mark, key, tr("The colours are {colours}.", colours=colours))
        if cube not in filled:
            advice = tr('The card has no cube there. Line it up with the drawing, using ".".')
            raise _fault(mark, key, advice)
        if key == "part" or not is_cube_mark:
            letters[cube] = letter.lower()
    return letters


def _fault(mark: _Mark, key: str, advice: str) -> DeckFault:
    _, letter, row, place, layer = mark
    in_layer = tr("layer {number} of {key}", number=layer, key=key)
    return DeckFault(
        tr(
            "row {row} of {drawing} has {found} in place {place}. {advice}",
            row=row,
            drawing=in_layer if layer else key,
            found=tr("a tab") if letter == "\t" else quoted(letter),
            place=place,
            advice=advice,
        )
    )


def _marks(written: object, key: str, drawn: Drawing, cubes: Cubes) -> Iterator[_Mark]:
    """Yield every mark but the gaps, with the cube that it lies on."""
    if isinstance(written, list) and all(isinstance(layer, str) for layer in written):
        for y, text in enumerate(layer_texts(written)):
            for z, x, letter in _places(text):
                yield (x - drawn.left, y, z - drawn.far), letter, z + 1, x + 1, y + 1
    elif not isinstance(written, str):
        raise DeckFault(tr('{key} is not text. Put the drawing between """ and """.', key=key))
    elif drawn.top is not None:
        for row, x, letter in _places(tidy(written)):
            yield (x - drawn.left, drawn.top - row, 0), letter, row + 1, x + 1, 0
    else:
        yield from _column_marks(tidy(written), drawn, cubes)


def _places(text: str) -> Iterator[tuple[int, int, str]]:
    for row, marks in mark_rows(text):
        yield from ((row, mark.start(), mark[0]) for mark in _MARK.finditer(marks))


def _column_marks(text: str, drawn: Drawing, cubes: Cubes) -> Iterator[_Mark]:
    """Read a view from above. A column's letters go from its top down, and the last one goes on."""
    tops = heights(cubes)
    for row, cells in column_rows(text):
        for place, cell in enumerate(cells):
            if not cell.strip(" \t.0"):
                continue
            x, z = place - drawn.left, row - drawn.far
            top = tops.get((x, z), 0)
            for down, letter in enumerate(cell.ljust(top, cell[-1])):
                cube = x, top - 1 - down, z
                if letter != "." and (down < len(cell) or cube in cubes):
                    yield cube, letter, row + 1, place + 1, 0
