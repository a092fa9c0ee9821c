"""Draw a deck's cards as they come alive, with the game's own renderer.

python -m tools.paint_sheet DECK OUT.png [--moving NAME]...
"""

from pathlib import Path

import click
from PIL import Image

from brickparty3d.bricks.card import Card, Grade
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.reader import read_deck
from brickparty3d.desktop.opengl import open_window
from brickparty3d.errors import PlainError
from brickparty3d.scene.alive import alive_pieces, loop_seconds
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Item, Model, Shadow, Shot, Text
from brickparty3d.scene.paints import tint
from brickparty3d.scene.rect import Rect

ACROSS, WIDTH, HEIGHT = 12, 160, 150
TABLE, PAPER, INK = tint(0x39424E), tint(0xEDE3CF), tint(0x2B2F36)


def tile(entry: DeckEntry, rect: Rect, share: float | None) -> list[Item]:
    """Draw a card at rest, or else smaller, at a share of its motion's loop."""
    card = Card(entry.name, 0, entry.cubes, Grade.EASY, (), entry.look)
    yaw, pitch, most = (14, 14, 19) if card.is_wall else (28, 30, 27)
    room = rect.inset(10 if share is None else 26)
    camera = Camera((0, 0, 0), yaw, pitch).framing(card.cubes, room.w, room.h - 18, most)
    pieces, at = alive_pieces(card, (share or 0) * loop_seconds(card)), rect.at(0.5, 0.45)
    return [
        Box(rect.inset(3), PAPER, 8),
        Shadow(card.cubes, camera, at, rect.inset(3), 0.5),
        Model(Shot(camera, pieces, card.cubes), at),
        Text(entry.name, rect.at(0.5, 0.9), 13, INK, bold=True),
    ]


@click.command()
@click.argument("deck")
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--moving", multiple=True, help="Draw a row of this card's motion instead.")
def main(deck: str, out: Path, moving: tuple[str, ...]) -> None:
    """Draw every card of DECK, painted, on the picture OUT."""
    try:
        entries = read_deck(deck).entries
    except PlainError as error:
        raise click.ClickException(str(error)) from None
    if unknown := set(moving) - {entry.name for entry in entries}:
        raise click.ClickException(f"{deck} has no card named {min(unknown)}.")
    strips = [(e, n / ACROSS) for e in entries if e.name in moving for n in range(ACROSS)]
    tiles: list[tuple[DeckEntry, float | None]] = [*strips] or [(e, None) for e in entries]
    size = ACROSS * WIDTH, -(-len(tiles) // ACROSS) * HEIGHT
    items: list[Item] = [Box(Rect(0, 0, *size), TABLE)]
    for number, (entry, share) in enumerate(tiles):
        row, column = divmod(number, ACROSS)
        items += tile(entry, Rect(column * WIDTH, row * HEIGHT, WIDTH, HEIGHT), share)
    _window, gl = open_window((64, 64), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter  # pyglet must be set up before this

    painter = Painter(gl)
    painter.resize(size, 1)
    painter.paint(items)
    painter.save(out)
    Image.open(out).quantize(256).save(out, optimize=True)


if __name__ == "__main__":
    main()
