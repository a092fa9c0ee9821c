"""Defines the `follow` command, in which the computer builder follows a description."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cubes, at_the_corner, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.cli.console import say
from brickparty3d.cli.options import deck_folder_option, json_option
from brickparty3d.errors import PlainError
from brickparty3d.listener.meant import MeantShape
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.text.direction import without_isolates
from brickparty3d.text.encodings import decoded
from brickparty3d.text.formats import listed

_MOST_MB = 1


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--support",
    type=click.Choice([support.value for support in Support]),
    default=Support.BRIX.value,
    show_default=True,
    help="With studs, bricks may overhang.",
)
@json_option
@deck_folder_option
def follow(file: Path | None, support: str, as_json: bool) -> None:
    """Build from a description.

    It has one message a line, and is read from FILE or from standard input.
    """
    # These are imported here so that the other commands start quickly.
    from brickparty3d.bots.bricks_for import NoWay, bricks_for
    from brickparty3d.listener.guarded import GuardedListener

    if not is_english():
        click.echo(tr("The builder understands and answers only in English."), err=True)
    listener, replies = GuardedListener(Support(support)), []
    for message in filter(str.strip, _lines(file)):
        reply = listener.hear(message)
        replies.append({"kind": reply.kind.value, "text": without_isolates(reply.text)})
        if not as_json:
            say(reply.text)
    cubes = at_the_corner(listener.shape.cubes)
    plan = bricks_for(MeantShape(cubes), (), tuple(Shape), Support(support))
    why, steps = (plan.why, ()) if isinstance(plan, NoWay) else (None, plan.lay)
    if as_json:
        bricks = [{"brick": step.brick.value, "cubes": step.cubes} for step in steps]
        click.echo(json.dumps({"cubes": cubes, "bricks": bricks, "replies": replies, "why": why}))
    elif cubes:
        say("\n".join(["", *_drawing(cubes), ""]))
        say(why or tr("Bricks: {bricks}.", bricks=listed([s.brick.in_words for s in steps])))
    else:
        say(tr("There is nothing to build."))


def _lines(file: Path | None) -> Iterator[str]:
    most = _MOST_MB * 1024 * 1024
    name = tr("Standard input")
    if file and str(file) != "-":
        name = click.format_filename(file)
        try:
            with file.open("rb") as opened:
                data = opened.read(most + 1)
        except OSError as error:
            cause = error.strerror
            raise PlainError(
                tr("{file} cannot be read: {cause}.", file=name, cause=cause)
            ) from None
    elif sys.stdin and sys.stdin.isatty():
        # A person at a terminal gets each reply at once.
        yield from sys.stdin
        return
    else:
        data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise PlainError(
            tr("{file} is over {most} MB, too long for a description.", file=name, most=_MOST_MB)
        )
    if (text := decoded(data)) is None:
        raise PlainError(
            tr("{file} is not plain text. Save it as plain text, in UTF-8.", file=name)
        )
    yield from text.split("\n")


def _drawing(cubes: Cubes) -> list[str]:
    """Draw each slice from the front, side by side, with the farthest slice first."""
    filled, (_, (right, top, near)) = set(cubes), bounds(cubes)
    return [
        "   ".join(
            "".join("#" if (x, y, z) in filled else "." for x in range(right + 1))
            for z in range(near + 1)
        )
        for y in range(top, -1, -1)
    ]
