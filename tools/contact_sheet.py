"""Draw every card of a deck on one picture.

python -m tools.contact_sheet DECK OUT.png
"""

from pathlib import Path

import click
from PIL import Image, ImageDraw, ImageFont

from brickparty3d.bricks.cubes import extent
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError
from brickparty3d.printing.picture import Side, faces

ACROSS = 12
WIDTH, HEIGHT, MARGIN = 300, 280, 8  # These are for one card, drawn at twice the final size.
TABLE, PAPER, INK, SEAM = "#39424e", "#fbf7ee", "#2b2f36", "#4c5a6b"

SHADES = {Side.TOP: "#dfe8f2", Side.FRONT: "#9db4cf", Side.RIGHT: "#6c86a6"}


def card_picture(entry: DeckEntry) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN), 16, PAPER)
    centre, most = (WIDTH / 2, HEIGHT / 2 - 18), 25 if extent(entry.cubes)[2] == 1 else 38
    for side, corners in faces(entry.cubes, centre, WIDTH - 50, HEIGHT - 80, most):
        pen.polygon(corners, SHADES[side], SEAM)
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
