"""Draw every card of a deck on one picture: python scripts/contact_sheet.py DECK OUT.png"""

from pathlib import Path

import click
from PIL import Image, ImageDraw, ImageFont

from brickparty3d.bricks.cubes import Cubes, extent
from brickparty3d.cards.deck import Entry
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError

ACROSS = 12
WIDTH, HEIGHT, MARGIN = 300, 280, 8  # of one card, drawn at twice the final size
TABLE, PAPER, INK, SEAM = "#39424e", "#fbf7ee", "#2b2f36", "#4c5a6b"

Point = tuple[float, float]

# The three faces that show: the neighbour that would hide it, its corners and its shade.
FACES = (
    ((0, 1, 0), ((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)), "#dfe8f2"),
    ((0, 0, 1), ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)), "#9db4cf"),
    ((1, 0, 0), ((1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)), "#6c86a6"),
)


def projected(x: int, y: int, z: int, wall: bool) -> Point:
    """A wall is seen almost from the front, a solid from the front right and above."""
    if wall:
        return x - 0.3 * z, 0.3 * z - y
    return 0.9 * x - 0.44 * z, 0.25 * x + 0.52 * z - 0.82 * y


def draw_shape(pen: ImageDraw.ImageDraw, cubes: Cubes, centre: Point) -> None:
    wall = extent(cubes)[2] == 1
    faces = [
        ([projected(x + i, y + j, z + k, wall) for i, j, k in corners], shade)
        for x, y, z in cubes  # sorted, so whatever hides a cube is drawn after it
        for (dx, dy, dz), corners, shade in FACES
        if (x + dx, y + dy, z + dz) not in cubes
    ]
    us, vs = zip(*(point for points, _ in faces for point in points), strict=True)
    scale = min(
        25 if wall else 38,
        (WIDTH - 50) / (max(us) - min(us)),
        (HEIGHT - 80) / (max(vs) - min(vs)),
    )
    left = centre[0] - scale * (min(us) + max(us)) / 2
    top = centre[1] - scale * (min(vs) + max(vs)) / 2
    for points, shade in faces:
        pen.polygon([(left + scale * u, top + scale * v) for u, v in points], shade, SEAM)


def card_picture(entry: Entry) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN), 16, PAPER)
    draw_shape(pen, entry.cubes, (WIDTH / 2, HEIGHT / 2 - 18))
    font = ImageFont.load_default(27)
    pen.text((22, 16), str(entry.value or ""), INK, font)
    pen.text((WIDTH / 2, HEIGHT - 32), entry.name, INK, font, anchor="mm")
    return picture.reduce(2)


@click.command()
@click.argument("deck")
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(deck: str, out: Path) -> None:
    """Draw every card of DECK on the picture OUT."""
    try:
        cards = [card_picture(entry) for entry in read_deck(deck).entries]
    except PlainError as error:
        raise click.ClickException(str(error)) from None
    width, height = cards[0].size
    rows = -(-len(cards) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * width, rows * height), TABLE)
    for number, card in enumerate(cards):
        sheet.paste(card, (number % ACROSS * width, number // ACROSS * height))
    sheet.quantize(48).save(out, optimize=True)


if __name__ == "__main__":
    main()
