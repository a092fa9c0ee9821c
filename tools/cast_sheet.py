"""Draw every character in some moods on one picture, with the game's own painter.

python -m tools.cast_sheet OUT.png [--size 250] [--mood idle --mood cheer]
"""

from itertools import product
from pathlib import Path

import click

from brickparty3d.desktop.opengl import open_window
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.protocol.cast import CAST
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Attention, Page

WIDTH = 2000


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--size", type=click.IntRange(30, 500), default=125, help="Pixels for each figure.")
@click.option("--mood", "moods", type=click.Choice(Mood, case_sensitive=False), multiple=True)
def main(out: Path, size: int, moods: tuple[Mood, ...]) -> None:
    """Draw the cast on the picture OUT."""
    figures = list(product(moods or Mood, CAST))
    across = max(n for n in (4, 5, 10, 20) if n * size <= WIDTH)
    width, height = across * size, -(-len(figures) // across) * size
    _window, gl = open_window((64, 64), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter  # pyglet must first know that it is off screen.

    painter = Painter(gl)
    painter.resize((width, height), 1)
    page = Page(0, Rect(0, 0, width, height), painter.measure, Attention())
    page.add(Box(page.rect, theme.DUSK, fade_to=theme.NIGHT))
    for n, (mood, id) in enumerate(figures):
        draw_character(page, Rect(n % across * size, n // across * size, size, size), id, mood)
    painter.paint(page.items)
    painter.save(out)


if __name__ == "__main__":
    main()
