"""Reads the colours, the sky, the ground's maps and the scenery's drawings of diorama.toml."""

import re
from collections.abc import Iterator

from brickparty3d.bricks.cubes import Cube, bounds, extent
from brickparty3d.cards.deck import DeckFault, quoted
from brickparty3d.cards.drawings import layer_texts, mark_rows, tidy
from brickparty3d.cards.palette import palette
from brickparty3d.scene.diorama.file_format import GroundTable, PaintTable, SceneryTable, SkyTable
from brickparty3d.scene.items import Paint, Sculpture, Sky, Surface, Tint
from brickparty3d.scene.paints import tint
from brickparty3d.text.catalogue import tr

_WIDEST_GROUND, _LARGEST_SCENERY = 64, 32
_HEIGHTS = "0123456789abcdef"
# Each has the colours of its top, bottom, sun, shade and disc, and its numbers of clouds and stars.
_SKIES = {
    "day": (("4FB0F5", "FCEBCB", "FFF0D0", "B2B9C8", "FFF6C8"), 5, 0),
    "morning": (("86C3F0", "FFE0B8", "FFE2A8", "B6B6C2", "FFEDB0"), 4, 0),
    "dusk": (("45408F", "FFAE78", "FFB070", "988CB0", "FFD9A0"), 4, 30),
    "night": (("0E1440", "46357E", "7C8CC8", "626A9C", "F4F1DC"), 0, 170),
    "space": (("05061A", "1E1A4C", "FFFFFF", "868AA6", "6DB4F2"), 0, 320),
}


def colour(written: str) -> Tint:
    if written in palette():
        return tint(palette()[written].rgb)
    if not re.fullmatch("#?[0-9a-fA-F]{6}", written):
        raise DeckFault(
            tr(
                '{found} is not a colour. Use a palette letter, or a code like "7CC950".',
                found=quoted(written),
            )
        )
    return tint(int(written.lstrip("#"), 16))


def sky_of(table: SkyTable) -> Sky:
    usual, clouds, stars = _SKIES[table.light]
    own = table.top, table.bottom, table.sun, table.shade, table.disc
    top, bottom, sun, shade, disc = (colour(a or b) for a, b in zip(own, usual, strict=True))
    clouds = clouds if table.clouds is None else table.clouds
    stars = stars if table.stars is None else table.stars
    disc_at = None if table.disc_at == "nowhere" else table.disc_at
    return Sky(top, bottom, sun, shade, disc, clouds, stars, disc_at)


class PaintBox:
    """Holds the paints of one diorama by their letters: the palette's, and its own."""

    def __init__(self, tables: dict[str, PaintTable | str]) -> None:
        self._paints = {letter: Paint(colour(letter)) for letter in palette()}
        self._under: dict[str, Paint] = {}
        for letter, written in tables.items():
            if len(letter) != 1 or letter in ". ":
                raise DeckFault(
                    tr(
                        'the paint {name} needs a name of one character, not ".".',
                        name=quoted(letter),
                    )
                )
            table = PaintTable(written) if isinstance(written, str) else written
            self._paints[letter] = Paint(colour(table.colour), Surface[table.finish.upper()])
            if table.under:
                self._under[letter] = Paint(colour(table.under))

    def paint(self, letter: str, drawing: str, row: int, place: int) -> Paint:
        if letter not in self._paints:
            raise _fault(letter, drawing, row, place, "".join(self._paints))
        return self._paints[letter]

    def under(self, letter: str) -> Paint:
        return self._under.get(letter, self._paints[letter])


def ground_of(table: GroundTable, box: PaintBox) -> Sculpture:
    letters = {(x, z): letter for z, x, letter in _marks(tidy(table.paint))}
    base = [box.paint(letter, "base", 0, place) for place, letter in enumerate(table.base)]
    paints: dict[Cube, Paint] = {}
    for z, x, digit in _marks(tidy(table.heights)):
        if digit not in _HEIGHTS:
            raise _fault(digit, "heights", z, x, _HEIGHTS[1:])
        if height := _HEIGHTS.index(digit):
            top = box.paint(letter := letters.get((x, z), "."), "paint", z, x)
            column = [*base[::-1], *[box.under(letter)] * (height - 1), top]
            paints.update(((x, y, z), paint) for y, paint in enumerate(column, -len(base)))
    _check_size(paints, _WIDEST_GROUND)
    return Sculpture(paints)


def scenery_of(table: SceneryTable, box: PaintBox, glow: str) -> Sculpture:
    """Return a drawing's cubes, with the least x and z at 0."""
    if [table.front, table.layers, table.columns].count(None) != 2:
        raise DeckFault(tr("it needs one drawing: front, layers or columns."))
    paints = {}
    for cube, letter, drawing, row, place in _scenery_marks(table):
        paint = box.paint(letter, drawing, row, place)
        paints[cube] = paint._replace(surface=Surface.GLOW) if letter in glow else paint
    _check_size(paints, _LARGEST_SCENERY)
    (left, _, far), _ = bounds(paints)
    return Sculpture({(x - left, y, z - far): paint for (x, y, z), paint in paints.items()})


def _scenery_marks(table: SceneryTable) -> Iterator[tuple[Cube, str, str, int, int]]:
    """Yield each cube and its letter, with the drawing, row and place that it is typed in."""
    front = tidy(table.front or "")
    for row, x, letter in _marks(front):
        for z in range(table.depth):
            yield (x, front.count("\n") - row, z), letter, "front", row, x
    for y, text in enumerate(layer_texts(list(table.layers or ()))):
        for z, x, letter in _marks(text):
            yield (x, y, z), letter, tr("layer {number}", number=y + 1), z, x
    for z, cells in enumerate(tidy(table.columns or "").splitlines()):
        for x, cell in enumerate(cells.split()):
            for y, letter in enumerate(reversed(cell)):
                if letter != ".":
                    yield (x, y, z), letter, "columns", z, x


def _marks(text: str) -> Iterator[tuple[int, int, str]]:
    for row, marks in mark_rows(text):
        yield from ((row, place, mark) for place, mark in enumerate(marks) if mark not in ". ")


def _check_size(paints: dict[Cube, Paint], most: int) -> None:
    if not paints:
        raise DeckFault(tr("the drawing has no cubes. Draw at least one."))
    if max(extent(paints)) > most:
        raise DeckFault(tr("the drawing is over {most} cubes long. Make it smaller.", most=most))


def _fault(found: str, drawing: str, row: int, place: int, allowed: str) -> DeckFault:
    return DeckFault(
        tr(
            "row {row} of {drawing} has {found} in place {place}. {advice}",
            row=row + 1,
            drawing=drawing,
            found=quoted(found),
            place=place + 1,
            advice=tr("Use one of these: {marks}", marks=" ".join(allowed)),
        )
    )
