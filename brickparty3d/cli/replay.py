"""`replay`: the result of a recorded game."""

from pathlib import Path

import click

from brickparty3d.cli.options import json_option
from brickparty3d.cli.results import print_result


@click.command()
@click.argument("record", type=click.Path(path_type=Path, readable=False))
@json_option
def replay(record: Path, as_json: bool) -> None:
    """Play a recorded game again and print its result."""
    # Imported here so that the other commands start quickly.
    from brickparty3d.referee import replay as replaying
    from brickparty3d.storage.records import damaged, read_record

    try:
        game = replaying.replay(read_record(record))
    except replaying.ImpossibleRecordError as error:
        raise damaged(record, str(error)) from None
    print_result(game.result(), as_json)
