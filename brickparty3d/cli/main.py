"""The `brickparty3d` program."""

import sys

import click

from brickparty3d.errors import PlainError


@click.group()
def program() -> None:
    """A 3D brick game for the couch."""


def main() -> None:
    try:
        program(prog_name="brickparty3d")
    except PlainError as error:
        click.echo(str(error), err=True)
        sys.exit(1)
