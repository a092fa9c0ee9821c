"""Saves games action by action, and lists and loads them."""

import json
import math
import secrets
import sqlite3
import time
from collections.abc import Collection
from functools import partial
from typing import Any

import msgspec

from brickparty3d.bricks.structure import Structure
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.protocol.summary import Summary
from brickparty3d.storage.claims import Claims
from brickparty3d.storage.database import Database
from brickparty3d.storage.writer import Writer
from brickparty3d.text.catalogue import tr

SUMMARY_NOTE = "summary"
_COLUMNS = "id, mode, played_at, finished, clock, players, outcome, notes, picture"


class SavedGame(msgspec.Struct, frozen=True):
    """Holds what a list shows of a saved game, and what resuming needs besides the record."""

    id: int
    mode: str
    played_at: float  # This is in seconds since 1970.
    finished: bool
    clock: float  # This is the game time, which may be later than the last action.
    players: str
    outcome: str
    notes: dict[str, str]  # Each mode decides what it keeps here.
    picture: Structure  # This is something that was built in the game.


def summary_of(game: SavedGame) -> Summary | None:
    """Return a saved game's summary, or None. The first release stored English text instead."""
    try:
        summary = msgspec.json.decode(game.notes.get(SUMMARY_NOTE, ""), type=Summary)
    except msgspec.DecodeError:
        return None
    return (
        summary
        if all(0 <= n < len(summary.names) for n in summary.people + summary.winners)
        else None
    )


def new_game_id() -> int:
    """Return a random id, so that a game can start without asking the database or another copy."""
    return secrets.randbits(63)


class Games:
    """Keeps the saved games.

    This run's are also in memory, so no read has to wait for the writer.
    """

    def __init__(self, database: Database, writer: Writer, claims: Claims) -> None:
        self._database, self._writer, self._claims = database, writer, claims
        self._ours: dict[int, tuple[SavedGame, Record | None]] = {}
        self._playing: set[int] = set()
        self._deleted_here: dict[int, bool] = {}  # False is for a game that was brought back.
        self._last_time = 0.0

    def time(self) -> float:
        """Return the time of day, but never the same value twice, because it orders the games."""
        self._last_time = max(time.time(), self._last_time + 1e-6)
        return self._last_time

    def save(self, game: SavedGame, record: Record) -> None:
        """Queue a game for saving and return at once. Only its new actions are written."""
        if self.claim(game.id):
            self._ours[game.id] = game, record
            self._writer.put(partial(_write, game, record), game.id)

    def claim(self, game: int) -> bool:
        """Keep other copies from continuing a game. Return False if one of them is playing it."""
        if game not in self._playing and self._claims.take(game):
            self._playing.add(game)
        return game in self._playing

    def is_played_elsewhere(self, game: int) -> bool:
        if free := self._claims.take(game):
            self._claims.drop(game)
        return not free

    def leave(self) -> None:
        """Release every game that is being played, and forget those in which nothing happened."""
        for number in tuple(self._playing):
            game, record = self._ours.get(number, (None, None))
            if game and record and not record.actions:
                self._ours[number] = game, None
                self._writer.put(partial(_forget, number), number)
            self.release(number)

    def release(self, game: int) -> None:
        """Let other copies continue a game, once all of it has been written."""
        if game in self._playing:
            self._playing.remove(game)
            self._writer.then(partial(self._claims.drop, game))

    def set_deleted(self, game: int, deleted: bool) -> None:
        """Take a game off the lists, or bring it back. Nothing of it is erased."""
        self._deleted_here[game] = deleted
        self._writer.put(partial(_write_deleted, game, deleted), ("deleted", game))

    def deleted(self) -> set[int]:
        stored = {int(game): True for (game,) in self._database.read("SELECT game FROM deleted")}
        return {game for game, deleted in (stored | self._deleted_here).items() if deleted}

    def latest(
        self,
        modes: Collection[str],
        count: int,
        before: float = math.inf,
        unfinished: bool = False,
        deleted: bool | None = False,
    ) -> list[SavedGame]:
        """List the games that are deleted or are not, or with None both, newest first.

        For the next page, pass the last one's `played_at` as `before`.
        """
        gone = set() if deleted is None else self.deleted()
        rows = self._database.read(
            f"SELECT {_COLUMNS} FROM games WHERE played_at < ? AND NOT (finished AND ?) "
            f"AND (id IN ({', '.join(map(str, gone))})) = ? "
            f"AND mode IN ({', '.join('?' * len(modes))}) ORDER BY played_at DESC LIMIT ?",
            *(before, unfinished, bool(deleted), *modes, count + len(self._ours)),
        )
        games = {game.id: game for game in map(_read, rows) if game}
        for number, (ours, record) in self._ours.items():
            if record is None:
                games.pop(number, None)
            elif number not in games or games[number].played_at < ours.played_at:
                games[number] = ours
        found = (
            game
            for game in games.values()
            if game.played_at < before and game.mode in modes and not (unfinished and game.finished)
            if (game.id in gone) == bool(deleted)
        )
        return sorted(found, key=lambda game: -game.played_at)[:count]

    def every(self) -> list[tuple[int, str, bool]]:
        """Return the id, the mode and the `finished` of each listed game, newest first."""
        gone = self.deleted()
        query = "SELECT id, mode, finished FROM games ORDER BY played_at DESC"
        return [
            (number, str(mode), bool(over))
            for number, mode, over in self._database.read(query)
            if number not in gone
        ]

    def load(self, number: int) -> tuple[SavedGame, Record]:
        rows = self._database.read(
            f"SELECT {_COLUMNS}, format, setup, entry FROM games JOIN deals ON deals.game = id "
            "LEFT JOIN actions ON actions.game = id WHERE id = ? ORDER BY number",
            number,
        )
        stored = _read(rows[0][:-3]) if rows else None
        ours, record = self._ours.get(number, (None, None))
        if ours and record and not (stored and stored.played_at > ours.played_at):
            return ours, record
        if stored is None:
            raise PlainError(tr("This game is no longer in the database."))
        written_in, setup, _ = rows[0][-3:]
        return stored, _record(written_in, setup, [row[-1] for row in rows if row[-1] is not None])


def _read(row: tuple[Any, ...]) -> SavedGame | None:
    """Parse a row, or return None if it is damaged, so that it does not hide the others."""
    try:
        fields = dict(zip(SavedGame.__struct_fields__, row, strict=True))
        nested = {name: json.loads(fields[name]) for name in ("notes", "picture")}
        return msgspec.convert(fields | nested, SavedGame, strict=False)
    except (ValueError, TypeError, msgspec.ValidationError):
        return None


def _record(written_in: object, setup: object, entries: list[object]) -> Record:
    if isinstance(written_in, int) and written_in > FORMAT:
        raise PlainError(tr("A newer version saved this game. Update Brick Party 3D to open it."))
    actions = ",".join(map(str, entries))
    try:
        text = f'{{"format":{written_in},"setup":{setup},"actions":[{actions}]}}'
        return msgspec.json.decode(text, type=Record)
    except msgspec.DecodeError:
        raise PlainError(
            tr(
                "This game cannot be opened: it is damaged, or a newer version saved it. "
                "It is left as it is."
            )
        ) from None


def _write(game: SavedGame, record: Record, connection: sqlite3.Connection) -> None:
    row = (*msgspec.structs.astuple(game)[:-2], json.dumps(game.notes), as_json(game.picture))
    connection.execute(f"REPLACE INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    query = "SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game = ?"
    (known,) = connection.execute(query, (game.id,)).fetchone()
    if not known:
        deal = game.id, record.format, as_json(record.setup)
        connection.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, ?)", deal)
    # A continued game may gain actions that its first format did not have.
    raised = record.format, game.id, record.format
    connection.execute("UPDATE deals SET format = ? WHERE game = ? AND format < ?", raised)
    connection.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        [(game.id, n, as_json(entry)) for n, entry in enumerate(record.actions[known:], known)],
    )


def _write_deleted(game: int, deleted: bool, connection: sqlite3.Connection) -> None:
    query = "REPLACE INTO deleted VALUES (?)" if deleted else "DELETE FROM deleted WHERE game = ?"
    connection.execute(query, (game,))


def _forget(game: int, connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM games WHERE id = ?", (game,))
    connection.execute("DELETE FROM deals WHERE game = ?", (game,))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
