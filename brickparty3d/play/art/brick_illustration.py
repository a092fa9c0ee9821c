"""Draws a few bricks as an illustration, from a drawing of their front."""

from functools import lru_cache

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.position import played
from brickparty3d.bricks.cubes import Cubes, extent, ordered
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Material, Model, Piece, Shot
from brickparty3d.scene.paints import MISSING, PAPER, PLASTICS, REFUSED, crossed, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Page

_COLOURS = {colour[0]: colour for colour in Colour}


def toy(page: Page, drawing: str, rect: Rect, largest: float = 40, opacity: float = 1) -> None:
    """Draw bricks from rows of letters, top first. Cubes with the same letter are one piece.

    `r y g b` are bricks, and their capitals a second brick of that colour. `#` is a card's cube,
    `o` a ghost, `/` a refused ghost, `x` a cube at fault and `?` a missing one.
    After `=` come the moves of a Brix wall instead.
    """
    shot = _shot(drawing, round(rect.w), round(rect.h), largest)
    page.add(Model(shot, rect.centre, opacity=opacity))


def standing_toy(page: Page, drawing: str, rect: Rect, largest: float) -> None:
    """Draw the same on the foot of its place."""
    shot = _shot(drawing, round(rect.w), round(rect.h), largest)
    rows = extent(cube for piece in shot.pieces for cube in piece.cubes)[1]
    high = min(rect.h, rows * shot.camera.zoom)
    page.add(Model(shot, (rect.centre[0], rect.bottom - high / 2)))


@lru_cache(maxsize=64)
def _shot(drawing: str, w: float, h: float, largest: float) -> Shot:
    if drawing.startswith("="):
        return portrait(played(Variant.SYMBOLS, drawing[1:].split()).wall, w, h * 0.94, largest)
    cubes: dict[str, Cubes] = {}
    for y, row in enumerate(reversed(drawing.split())):
        for x, letter in enumerate(row):
            if letter != ".":
                cubes[letter] = ordered([*cubes.get(letter, ()), (x, y, 0)])
    whole = ordered(cube for piece in cubes.values() for cube in piece)
    pieces = tuple(piece for letter in cubes for piece in _pieces(letter, cubes[letter]))
    return Shot(Camera((0, 0, 0), 16, 20).framing(whole, w, h * 0.94, largest), pieces)


def _pieces(letter: str, cubes: Cubes) -> tuple[Piece, ...]:
    match letter:
        case "#":
            return (Piece(cubes, PAPER, Material.PAPER),)
        case "o":
            return (Piece(cubes, PLASTICS[Colour.RED], Material.GHOST),)
        case "/":
            return (Piece(cubes, REFUSED, Material.STRIPED),)
        case "?":
            return (Piece(cubes, MISSING, Material.HOLLOW),)
        case "x":
            return crossed(cubes)
    return (plastic(_COLOURS[letter.lower()], cubes),)


def ticket(page: Page, rect: Rect) -> None:
    """Draw the two halves of a code as bricks."""
    cubes = [(x + x // 4, 0, 0) for x in range(8)]
    camera = Camera((0, 0, 0), 10, 26).framing(cubes, rect.w - 10, rect.h, most=34)
    pieces = tuple(plastic(list(Colour)[(n + n // 4) % 4], (cube,)) for n, cube in enumerate(cubes))
    page.add(Model(Shot(camera, pieces), rect.centre))
