"""Draw a world's diorama with the game's own renderer.

python -m tools.diorama_sheet WORLD OUT.png [--close CARD] [--full]
"""

from pathlib import Path

import click
import msgspec
from msgspec.structs import replace
from PIL import Image

from brickparty3d.cards.reader import read_deck
from brickparty3d.desktop.opengl import open_window
from brickparty3d.errors import PlainError
from brickparty3d.resources import ASSETS
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.diorama.framing import close_view, whole_view
from brickparty3d.scene.diorama.life import Life, ghost_of, land_of, resident_at, scenery_at
from brickparty3d.scene.diorama.reader import Layout, read_layout
from brickparty3d.scene.items import Diorama
from brickparty3d.scene.rect import Rect

TILE, LARGE = Rect(0, 0, 960, 540), Rect(0, 0, 1600, 900)
GHOST = 1, 1, 1, 0.9


def layout_in(path: Path) -> Layout:
    """Read a diorama with whichever cards it names, so that one can be drawn before it is whole."""
    entries = read_deck(str(ASSETS / "decks" / "journey.toml")).entries
    try:
        named = {card.get("name") for card in msgspec.toml.decode(path.read_bytes())["card"]}
    except (OSError, KeyError, msgspec.DecodeError):
        named = set()  # The reader says what is wrong.
    return read_layout(path, {e.name: (e.cubes, e.look) for e in entries if e.name in named})


def picture(
    layout: Layout, rect: Rect, camera: Camera, count: int, seconds: float, tapped: str = ""
) -> Diorama:
    """Show the first cards as built and the rest as ghosts, this long after one was tapped."""
    built, life, view = list(layout.cards)[:count], Life(seconds, seconds), camera.standpoint
    things, sprites = scenery_at(layout, life, view)
    for name, card in layout.cards.items():
        if name in built:
            trick = (layout.tricks[name], seconds) if name == tapped else None
            parts, effects = resident_at(layout, card, life, view, trick)
            things += parts
            sprites += effects
        else:
            things.append(ghost_of(card, GHOST, secret=False, yaw=camera.yaw))
    land = land_of(layout, frozenset(built))
    return Diorama(rect, camera, rect.centre, land, tuple(things), tuple(sprites))


def pictures(layout: Layout, close: str | None, full: bool) -> list[Diorama]:
    rect, count = LARGE if full else TILE, len(layout.cards)
    whole = whole_view(layout, rect.w * 0.94, rect.h * 0.94)
    if full:
        return [picture(layout, rect, whole, count, 0.01)]
    if not close:
        views = (whole, 0, 0), (whole, count // 2, 3), (whole, count, 6)
        behind = replace(whole, yaw=whole.yaw + 150), count, 14
        return [picture(layout, rect, *view) for view in (*views, behind)]
    if close not in layout.cards:
        raise PlainError(f"The diorama has no card named {close}.")
    moments = (layout.tricks[close].seconds * share for share in (0, 0.2, 0.4, 0.65))
    card = layout.cards[close]
    return [
        picture(layout, rect, close_view(whole, card, t, rect.h), count, t, close) for t in moments
    ]


@click.command()
@click.argument("world")
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--close", metavar="CARD", help="Draw four moments of this card's trick instead.")
@click.option("--full", is_flag=True, help="Draw one large picture of the full world instead.")
def main(world: str, out: Path, close: str | None, full: bool) -> None:
    """Draw WORLD, a name or a file, on the picture OUT: empty, half built, full and from behind."""
    path = Path(world) if world.endswith(".toml") else ASSETS / "journey" / world / "diorama.toml"
    try:
        tiles = pictures(layout_in(path), close, full)
    except PlainError as error:
        raise click.ClickException(str(error)) from None
    _window, gl = open_window((64, 64), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter  # pyglet must be set up before this

    painter, across = Painter(gl), 1 if full else 2
    w, h = size = int(tiles[0].rect.w), int(tiles[0].rect.h)
    painter.resize(size, 1)
    sheet = Image.new("RGB", (across * w, across * h))
    for number, tile in enumerate(tiles):
        painter.paint([tile])
        image = Image.frombytes("RGB", size, b"".join(painter.rows()))
        sheet.paste(image, (number % 2 * w, number // 2 * h))
    sheet.save(out)


if __name__ == "__main__":
    main()
