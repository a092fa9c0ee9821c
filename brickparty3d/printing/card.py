"""Draws the face and the back of one printed card. Lengths are millimetres."""

from itertools import product

from brickparty3d.bricks.brick import Shape, upright
from brickparty3d.bricks.cubes import Cubes, extent, heights
from brickparty3d.bricks.support import Support, overhangs
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.printing.lettering import CardPdf
from brickparty3d.printing.picture import Point, Side, faces
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.phrase import Phrase

WIDTH, HEIGHT = 60, 84
# Nothing is printed this near a cut, so neither scissors nor a shifted back can spoil a card.
_MARGIN = 3.5
_STUD_PITCH = 5.5
_INK, _SOFT_INK, _RULED, _WHITE = "#2b2733", "#655b50", "#d3bf92", "#ffffff"
_BLUE, _RED = "#27528f", "#c23a28"
_STONE = {Side.TOP: "#f8efd8", Side.FRONT: "#e6d0a0", Side.RIGHT: "#bfa36c"}
_PLASTIC = {Side.TOP: "#ffe28a", Side.FRONT: "#ffc429", Side.RIGHT: "#d99a12"}
_LAYERS = Phrase("Layers, bottom first")


def words_on_cards(deck: Deck) -> str:
    """Return all the words on a deck's cards, so that fonts can be found for them."""
    names = map(tr_name, (deck.name, *(entry.name for entry in deck.entries)))
    return "".join((*names, deck.support.in_words, _number_label(""), tr(_LAYERS)))


def face(pdf: CardPdf, corner: Point, entry: DeckEntry, number: str, support: Support) -> None:
    x, y = corner
    _frame(pdf, corner, _MARGIN, _RULED, "D")
    pdf.set_fill_color(_BLUE)
    pdf.circle(x + 11.5, y + 11.5, 5.5, "F")
    pdf.words(str(entry.value), (x + 11.5, y + 11.9), 11, 11, 18, _WHITE)
    if extent(entry.cubes)[2] == 1:
        _shape(pdf, entry.cubes, (x + WIDTH / 2, y + 41), 46, 44, 7.5, _STONE)
    else:
        _shape(pdf, entry.cubes, (x + WIDTH / 2, y + 45), 46, 37, 9.5, _STONE)
        plan = _layers if overhangs(entry.cubes) else _heights
        plan(pdf, entry.cubes, (x + WIDTH - 6, y + 6))
    pdf.words(tr_name(entry.name), (x + WIDTH / 2, y + 69.5), 49, 10, 13, _INK)
    pdf.words(support.in_words, (x + 6 + 12, y + 77.3), 24, 4, 6, _SOFT_INK, "L")
    pdf.words(_number_label(number), (x + WIDTH - 6 - 12, y + 77.3), 24, 4, 8.5, _INK, "R")


def back(pdf: CardPdf, corner: Point, deck: str) -> None:
    """Draw a back, which is the same for every card of a deck because even the value is secret."""
    x, y = corner
    _frame(pdf, corner, _MARGIN, _RED, "D")
    _frame(pdf, corner, _MARGIN + 1.5, _RULED, "D")
    # Pale rings cover the place of the face's picture, so that little of it shows through.
    pdf.set_line_width(0.2)
    for column, row in product(range(-4, 5), range(-6, 7)):
        pdf.circle(x + WIDTH / 2 + column * _STUD_PITCH, y + HEIGHT / 2 + row * _STUD_PITCH, 1.7)
    _shape(pdf, upright(Shape.TEE), (x + WIDTH / 2, y + 31), 26, 20, 8, _PLASTIC)
    pdf.set_fill_color(_WHITE)
    pdf.rect(x + 6, y + 50, WIDTH - 12, 22, "F")
    pdf.words("Brick Party 3D", (x + WIDTH / 2, y + 55), 46, 8, 15, _RED)
    pdf.words(tr_name(deck), (x + WIDTH / 2, y + 65), 44, 13, 10, _SOFT_INK)


def _number_label(number: str) -> str:
    return tr("No. {number}", number=number)


def _frame(pdf: CardPdf, corner: Point, inset: float, colour: str, style: str) -> None:
    pdf.set_draw_color(colour)
    pdf.set_fill_color(colour)
    pdf.set_line_width(0.35)
    x, y, wide, high = corner[0] + inset, corner[1] + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset
    pdf.rect(x, y, wide, high, style, round_corners=True, corner_radius=6.5 - inset)


def _shape(
    pdf: CardPdf,
    cubes: Cubes,
    centre: Point,
    width: float,
    height: float,
    most: float,
    shades: dict[Side, str],
) -> None:
    with pdf.local_context(draw_color=_INK, line_width=0.2, stroke_join_style="round"):
        for side, corners in faces(cubes, centre, width, height, most):
            pdf.set_fill_color(shades[side])
            pdf.polygon(corners, style="DF")


def _heights(pdf: CardPdf, cubes: Cubes, top_right: Point) -> None:
    """Draw a solid from above with the height of each column, since paper cannot be turned."""
    wide, _, deep = extent(cubes)
    cell = min(4.4, 34 / wide, 19 / deep)
    for (x, z), height in heights(cubes).items():
        left, top = top_right[0] - (wide - x) * cell, top_right[1] + z * cell
        _cell(pdf, (left, top), cell, _STONE[Side.TOP])
        pdf.words(str(height), (left + cell / 2, top + cell * 0.54), cell, cell, cell * 1.8, _INK)


def _layers(pdf: CardPdf, cubes: Cubes, top_right: Point) -> None:
    """Draw a solid layer by layer, since heights would hide the gaps under an overhang."""
    wide, high, deep = extent(cubes)
    across = high * (wide + 1) - 1
    cell = min(2.6, 35 / across, 15 / deep)
    left, top = top_right[0] - across * cell, top_right[1] + 3.5
    pdf.words(tr(_LAYERS), (top_right[0] - 17, top - 2), 34, 3, 6, _SOFT_INK, "R")
    for y in range(high):
        for x in range(wide):
            for z in range(deep):
                corner = left + (y * (wide + 1) + x) * cell, top + z * cell
                _cell(pdf, corner, cell, _STONE[Side.RIGHT] if (x, y, z) in cubes else _WHITE)


def _cell(pdf: CardPdf, corner: Point, size: float, colour: str) -> None:
    pdf.set_draw_color(_SOFT_INK)
    pdf.set_line_width(size / 30)
    pdf.set_fill_color(colour)
    pdf.rect(*corner, size, size, "DF")
