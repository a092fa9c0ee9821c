"""Draws the game's name, built from bricks."""

from collections.abc import Iterator
from functools import cache

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import ordered
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.items import Model, Piece, Shot
from brickparty3d.scene.paints import plastic
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

WIDTH = 23
_LETTERS = {
    "B": "###. #..# #..# ###. #..# #..# ###.",
    "R": "###. #..# #..# ###. #..# #..# #..#",
    "I": "### .#. .#. .#. .#. .#. ###",
    "C": ".### #... #... #... #... #... .###",
    "K": "#..# #..# #.#. ##.. #.#. #..# #..#",
    "P": "###. #..# #..# ###. #... #... #...",
    "A": ".##. #..# #..# #### #..# #..# #..#",
    "T": "### .#. .#. .#. .#. .#. .#.",
    "Y": "#.# #.# #.# ### .#. .#. .#.",
}
_COLOURS = (Colour.BLUE, Colour.GREEN, Colour.YELLOW, Colour.RED)
_FALL_SECONDS, _APART_SECONDS = 0.32, 0.05


@cache
def _pieces() -> list[Piece]:
    """Return the lower word, the beam on it and the upper word, in the order in which they fall."""
    beam = Piece(tuple((x, 7, 2) for x in range(WIDTH + 2)), theme.SAND)
    return [*_word("PARTY", 0, 0), beam, *_word("BRICK", 8, 3)]


def _word(word: str, y: int, first_colour: int) -> Iterator[Piece]:
    x = 1
    for place, letter in enumerate(word):
        rows = _LETTERS[letter].split()
        cubes = ordered(
            (x + across, y + 6 - down, 2)
            for down, row in enumerate(rows)
            for across, mark in enumerate(row)
            if mark == "#"
        )
        yield plastic(_COLOURS[(first_colour + place) % 4], cubes)
        x += len(rows[0]) + 1


def logo(page: Page, sight: Sight, start: float) -> None:
    """Draw the logo, whose letters fall into place from the time `start`."""
    camera, (x, y) = sight
    whole = ordered(cube for piece in _pieces() for cube in piece.cubes)
    for i, piece in enumerate(_pieces()):
        fallen = page.progress(start + i * _APART_SECONDS, _FALL_SECONDS) ** 2
        if fallen:  # so that they are rendered one at a time, and the first frame comes sooner
            page.add(Model(Shot(camera, (piece,), whole), (x, y - 2 * y * (1 - fallen))))
