"""The `brickparty3d` program."""

import sys

import click

from brickparty3d.cli.brix import brix
from brickparty3d.cli.cards import cards
from brickparty3d.cli.doctor import doctor
from brickparty3d.cli.replay import replay
from brickparty3d.cli.simulate import simulate
from brickparty3d.errors import PlainError


@click.group()
def program() -> None:
    """A 3D brick game for the couch."""


program.add_command(simulate)
program.add_command(replay)
program.add_command(cards)
program.add_command(brix)


program.add_command(doctor)


def main() -> None:
    try:
        program(prog_name="brickparty3d")
    except PlainError as error:
        click.echo(str(error), err=True)
        sys.exit(1)
