"""Keeps what each person and each pair has earned on the Journey."""

import sqlite3
from collections.abc import Sequence
from functools import partial

from brickparty3d.journey.progress import Progress
from brickparty3d.storage.database import Database
from brickparty3d.storage.progress import Players, key_of
from brickparty3d.storage.writer import Writer


class Journeys:
    """Each award is a row that is only ever added, so two copies of the game lose none."""

    def __init__(self, database: Database, writer: Writer) -> None:
        self._database, self._writer = database, writer
        self._known: dict[str, Progress] | None = None

    def progress(self, travellers: Players) -> Progress:
        """Return the progress of exactly this person or this pair."""
        return self._all().get(key_of(travellers), Progress())

    def most_stars(self) -> int:
        """Return the stars of whoever has most, which open rewards for everyone who plays here."""
        return max((progress.total for progress in self._all().values()), default=0)

    def award(self, travellers: Players, goal: str, marks: Sequence[str]) -> None:
        key = key_of(travellers)
        self._all()[key] = self.progress(travellers).with_awards(goal, marks)
        self._writer.put(partial(_write, key, goal, marks))

    def _all(self) -> dict[str, Progress]:
        if self._known is None:
            awards: dict[str, list[tuple[str, str]]] = {}
            query = "SELECT players, goal, mark FROM awards ORDER BY rowid"
            for players, goal, mark in self._database.read(query):
                awards.setdefault(str(players), []).append((str(goal), str(mark)))
            self._known = {key: Progress(tuple(earned)) for key, earned in awards.items()}
        return self._known


def _write(players: str, goal: str, marks: Sequence[str], connection: sqlite3.Connection) -> None:
    rows = [(players, goal, str(mark)) for mark in marks]
    connection.executemany("INSERT OR IGNORE INTO awards VALUES (?, ?, ?)", rows)
