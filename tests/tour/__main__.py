"""Photograph every screen: python -m tests.tour OUT"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from brickparty3d.cli.options import language_option
from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.text.catalogue import current_language, set_language
from tests.support.party_table import NAMES
from tests.support.proofreader import faults, linear, untranslated
from tests.support.pseudo_language import PseudoLanguage
from tests.tour.legs import LEGS
from tests.tour.walk import stops

SIZES = "1024x640", "1920x1080", "3840x2160"
BY_NAME = {leg.__name__: leg for leg in LEGS}
ACROSS, A_SHEET, WIDTH, CAPTION = 3, 12, 660, 22
# For linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
BLINDNESS = {
    "red": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "green": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "blue": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def seen_without(colour, picture):
    light = linear(np.asarray(picture) / np.float32(255)) @ np.float32(BLINDNESS[colour]).T
    light = light.clip(0, 1)
    encoded = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((encoded * 255).round().astype(np.uint8))


def contact_sheet(pictures):
    high = pictures[0][1].height + CAPTION
    sheet = Image.new("RGB", (ACROSS * (WIDTH + 4), -(-len(pictures) // ACROSS) * high), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for number, (name, picture) in enumerate(pictures):
        x, y = number % ACROSS * (WIDTH + 4), number // ACROSS * high
        sheet.paste(picture, (x, y + CAPTION))
        pen.text((x + 4, y + 3), name, "black", font)
    return sheet


def photograph(legs, size, folder, options):
    """Save each stop's picture and print its faults. Yields its name and a small copy."""
    for leg in legs:
        with TemporaryDirectory() as home:
            for stop, services in stops(leg, Path(home), size, **options):
                name = f"{leg.__name__} {stop}".lower().replace(" ", "-").replace("_", "-")
                plain = (
                    untranslated(services, NAMES)
                    if isinstance(current_language(), PseudoLanguage)
                    else []
                )
                for fault in faults(services) + plain:
                    click.echo(f"{folder.name} {name}: {fault}")
                services.desktop.painter.paint(services.nav.lay_out().items)
                picture = Image.frombytes("RGB", size, b"".join(services.desktop.painter.rows()))
                picture.save(folder / f"{name}.png", compress_level=1)
                picture.thumbnail((WIDTH, WIDTH))
                yield name, picture


@click.command()
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.option("--size", "sizes", type=click.Choice(SIZES), multiple=True, default=SIZES)
@click.option("--leg", "legs", type=click.Choice(BY_NAME), multiple=True, default=list(BY_NAME))
@click.option("--usual", is_flag=True, help="Short names and the usual text size.")
@click.option("--colour-blind", is_flag=True, help="Also each sheet without red, green or blue.")
@click.option("--pseudo", is_flag=True, help="In a made-up language that is 40% longer.")
@language_option
def main(out, sizes, legs, usual, colour_blind, pseudo):
    """Save a picture of every screen under OUT, with contact sheets, and list faults of text."""
    configure_pyglet(offscreen=True)
    options = {"names": NAMES, "text_scale": 1.0} if usual else {}
    if pseudo:
        set_language(PseudoLanguage())
    for size in sizes:
        (folder := out / size).mkdir(parents=True, exist_ok=True)
        pixels = tuple(map(int, size.split("x")))
        small = list(photograph(map(BY_NAME.get, legs), pixels, folder, options))
        for number, first in enumerate(range(0, len(small), A_SHEET), 1):
            sheet = contact_sheet(small[first : first + A_SHEET])
            sheet.save(out / f"{size}-sheet-{number}.jpg", quality=92)
            for colour in BLINDNESS if colour_blind else ():
                blind = seen_without(colour, sheet)
                blind.save(out / f"{size}-sheet-{number}-{colour}-blind.jpg", quality=92)


if __name__ == "__main__":
    main()
