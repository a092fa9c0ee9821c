"""Defines the `replay` command, which shows a recorded game or prints its result."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from brickparty3d.cli.options import json_option
from brickparty3d.cli.play import window_options
from brickparty3d.cli.results import print_result
from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.text.catalogue import tr

if TYPE_CHECKING:
    from brickparty3d.protocol.record import Record


@click.command()
@click.argument("record", type=click.Path(path_type=Path, readable=False))
@json_option
@window_options
def replay(record: Path, as_json: bool, **options: Any) -> None:
    """Print a recorded game's result and show the game. With --json, open no window."""
    # These are imported here so that the other commands start quickly.
    from brickparty3d.referee import replay as replaying
    from brickparty3d.storage.records import damaged, read_record

    recorded = read_record(record)
    try:
        game = replaying.replay(recorded)
    except ImpossibleRecordError as error:
        raise damaged(record, str(error)) from None
    print_result(game.result(), as_json)
    if not as_json:
        _watch(recorded, click.format_filename(record.stem), options)


def _watch(record: "Record", name: str, options: dict[str, Any]) -> None:
    from brickparty3d.desktop.opengl import display_trouble
    from brickparty3d.launch import Launch, open_game
    from brickparty3d.menus.saved_games import watch_record

    if display_trouble():
        click.echo(
            tr("There is no display to show the game on, so this is only its result."), err=True
        )
        return
    window, services = open_game(Launch(**options), None)
    watch_record(services, record, name, services.nav.go_home)
    window.run()
