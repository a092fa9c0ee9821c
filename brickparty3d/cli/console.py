"""Prints text on any console, whatever its encoding."""

import sys

import click

from brickparty3d.text.direction import without_isolates


def say(text: str) -> None:
    """Print a line, with "?" for what the console cannot show. JSON is ASCII, so it is safe."""
    # Under pythonw on Windows there is no standard output at all.
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    click.echo(without_isolates(text).encode(encoding, errors="replace").decode(encoding))
