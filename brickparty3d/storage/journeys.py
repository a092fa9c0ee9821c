"""Keeps what each person and each pair has earned on the Journey."""

import json
import sqlite3
from collections.abc import Sequence
from functools import partial

from brickparty3d.journey.progress import Progress
from brickparty3d.storage.database import Database
from brickparty3d.storage.progress import Players, key_of, names_of
from brickparty3d.storage.writer import Writer


class Journeys:
    """Each award is a row that is never deleted, so two copies of the game lose none."""

    def __init__(self, database: Database, writer: Writer) -> None:
        self._database, self._writer = database, writer
        self._known: dict[str, Progress] | None = None

    def progress(self, travellers: Players) -> Progress:
        """Return the progress of this person, or of this pair with that of each alone."""
        own, names = self._all().get(key_of(travellers), Progress()), names_of(travellers)
        return Progress(own.awards, tuple(map(self.progress, names))) if len(names) > 1 else own

    def all_stars(self) -> int:
        """Count each star once, whoever won it. These open rewards for everyone who plays here."""
        return Progress(tuple(a for each in self._all().values() for a in each.awards)).total

    def travellers(self, known_names: Sequence[str]) -> list[tuple[str, ...]]:
        """Return each person and pair who has an award, spelt as known, with most stars first."""
        spelt = {key_of(name): name for name in known_names}
        keys = sorted(self._all(), key=lambda key: -self._all()[key].total)
        return [
            tuple(spelt.get(key_of(name), name.title()) for name in json.loads(key)) for key in keys
        ]

    def rename(self, old: Players, new: Players) -> None:
        """Move a Journey to other names, unless those have one already."""
        before, after = key_of(old), key_of(new)
        if before in self._all() and after not in self._all():
            self._all()[after] = self._all().pop(before)
            self._writer.put(partial(_write_name, before, after))

    def award(self, travellers: Players, goal: str, marks: Sequence[str]) -> None:
        key = key_of(travellers)
        self._all()[key] = self._all().get(key, Progress()).with_awards(goal, marks)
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


def _write_name(before: str, after: str, connection: sqlite3.Connection) -> None:
    connection.execute("UPDATE OR IGNORE awards SET players = ? WHERE players = ?", (after, before))
