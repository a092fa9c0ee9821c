"""Defines the `games` command, which lists the saved games."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.cli.console import say
from brickparty3d.cli.options import data_dir_option, json_option
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr, trc, trn

if TYPE_CHECKING:
    from brickparty3d.storage.games import Games


@click.command()
@json_option
@data_dir_option
def games(as_json: bool, data_dir: Path | None) -> None:
    """List the saved games, newest first."""
    # These are imported here so that the other commands start quickly.
    from brickparty3d.storage.database import spared_from_migration
    from brickparty3d.storage.folder import data_folder
    from brickparty3d.storage.library import Library

    troubles: list[object] = []
    with (
        spared_from_migration(data_folder(data_dir)) as folder,
        closing(Library(folder, troubles.append, troubles.append)) as library,
    ):
        stored = with_progress(
            library.games.every(), tr("Replaying"), trc("progress bar unit", "game")
        )
        listed = [_listing(library.games, *game) for game in stored]
    if troubles:
        raise PlainError(str(troubles[0]))
    if as_json:
        click.echo(json.dumps({"games": listed}))
        return
    for line in list(map(_in_words, listed)) or [tr("There are no saved games.")]:
        say(line)


def _listing(stored: "Games", number: int, mode: str, finished: bool) -> dict[str, Any]:
    """Replay one saved game, and return its entry in the list. The keys are public JSON."""
    from brickparty3d.protocol.record import people_of
    from brickparty3d.referee.replay import replay

    listing: dict[str, Any] = {"mode": mode, "finished": finished, "players": [], "actions": 0}
    try:
        record = stored.load(number)[1]
        listing |= {"players": people_of(record), "actions": len(record.actions)}
        return listing | {"finished": replay(record).result().finished}
    except PlainError:
        return listing | {"damaged": True}


def _in_words(game: dict[str, Any]) -> str:
    state = tr("finished") if game["finished"] else tr("unfinished")
    state = tr("damaged") if game.get("damaged") else state
    actions = trn("{n} action", "{n} actions", game["actions"])
    return f"{game['mode']:<9} {state:<11} {actions:>13}  {', '.join(game['players'])}"
