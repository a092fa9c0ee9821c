"""Assembles the commands into the `brickparty3d` program, and reports their errors."""

import sys
from typing import Any

import click

from brickparty3d import __version__
from brickparty3d.cli.bench import bench
from brickparty3d.cli.brix import brix
from brickparty3d.cli.cards import cards
from brickparty3d.cli.doctor import doctor
from brickparty3d.cli.follow import follow
from brickparty3d.cli.games import games
from brickparty3d.cli.options import language_option
from brickparty3d.cli.play import demo, host, mode_command, play_unless_commanded, window_options
from brickparty3d.cli.replay import replay
from brickparty3d.cli.simulate import simulate
from brickparty3d.errors import PlainError
from brickparty3d.modes.registry import MODES
from brickparty3d.text.catalogue import set_language, tr
from brickparty3d.text.direction import without_isolates
from brickparty3d.text.languages import usual_language


@click.group(
    invoke_without_command=True,
    commands=[
        *(brix if mode.name == brix.name else mode_command(mode) for mode in MODES.values()),
        host,
        games,
        demo,
        simulate,
        replay,
        cards,
        follow,
        bench,
        doctor,
    ],
)
@window_options
@click.pass_context
def program(context: click.Context, /, **options: Any) -> None:
    """A 3D brick game for the couch. With no command, it opens the title screen."""
    play_unless_commanded(context, None, options)


def _offer_common_options(command: click.Command) -> None:
    language_option(command)
    click.version_option(__version__)(command)
    if isinstance(command, click.Group):
        for each in command.commands.values():
            _offer_common_options(each)


_offer_common_options(program)


def main() -> None:
    set_language(usual_language())
    try:
        program(prog_name="brickparty3d")
    except PlainError as error:
        click.echo(without_isolates(str(error)), err=True)
        sys.exit(1)
    except OSError as error:
        # One cause is a full disk behind `> file`. Python would retry that output as it exits.
        sys.stdout = None
        cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        sys.exit(
            tr(
                "The command could not finish ({cause}). "
                "Check that its output can be written, and that there is free space.",
                cause=cause,
            )
        )
