"""Printing on any console."""

import sys

import click


def say(text: str) -> None:
    """What the console cannot show becomes "?". JSON is ASCII, so it always reads the same."""
    # Under pythonw on Windows there is no standard output at all.
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    click.echo(text.encode(encoding, errors="replace").decode(encoding))
