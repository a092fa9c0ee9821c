"""Gives the screens access to the games, progress and personal bests in the database.

A write returns at once and goes to a writer thread. Marks, bests and players are read from the file
when first asked for, and from memory after that. A list of games is read from the file, so ask for
it when a screen opens and never in `draw`.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.storage.claims import Claims
from brickparty3d.storage.database import Database
from brickparty3d.storage.games import Games, as_json
from brickparty3d.storage.journeys import Journeys
from brickparty3d.storage.progress import (
    Attempt,
    Best,
    CardProgress,
    Players,
    key_of,
    last_pair,
    marked,
    merged,
    names_of,
    solo_player,
)
from brickparty3d.storage.settings import Settings
from brickparty3d.storage.writer import Writer

Value = TypeVar("Value")

_BEST = "SELECT best FROM bests WHERE players = ? AND contest = ?"
_CONTESTS = "SELECT contest FROM bests WHERE players = ?"
_RECENT = (
    "SELECT attempt FROM attempts WHERE players = ? AND instr(attempt, ?)"
    " ORDER BY rowid DESC LIMIT ?"
)
_MOST_RECENT = 40


class Library:
    """Caches the database. Writes return at once, and each read hits the file only once."""

    def __init__(
        self,
        folder: Path,
        warn: Callable[[str], None],
        cannot_save: Callable[[Exception], None],
    ) -> None:
        """Open the library. Both callbacks may be called from the writer's thread."""
        self._database = Database(folder, warn)
        self._writer = Writer(self._database, cannot_save)
        self.games = Games(self._database, self._writer, Claims(folder))
        self.journeys = Journeys(self._database, self._writer)
        self._marks: dict[str, dict[Cubes, CardProgress]] = {}
        self._progress: dict[tuple[str, str], Mapping[Cubes, CardProgress]] = {}
        self._bests: dict[tuple[str, str], Best | None] = {}
        self._all_bests_read: set[str] = set()
        self._recent: dict[tuple[str, str], list[Attempt]] = {}
        self._stored_keys: list[tuple[Any]] | None = None
        self._players: list[str] | None = None

    def add_attempt(self, players: Players, attempt: Attempt) -> None:
        """Record an attempt. Call this as it ends, and not again when that game is continued."""
        marks, at = self._marks_under(key_of(players)), self.games.time()
        marks[attempt.card.cubes] = marked(marks.get(attempt.card.cubes), attempt, at)
        self._progress.clear()
        recent = [attempt, *self.recent_attempts(players, attempt.mode)]
        self._recent[key_of(players), attempt.mode] = recent[:_MOST_RECENT]
        self._writer.put(partial(_write_attempt, key_of(players), attempt, at))
        self.meet(players)

    def recent_attempts(self, players: Players, mode: str) -> list[Attempt]:
        """Return the last few dozen attempts of these players in a mode, the latest first."""
        key = key_of(players), mode
        if key not in self._recent:
            rows = self._database.read(_RECENT, key[0], f'"mode":{as_json(mode)}', _MOST_RECENT)
            self._recent[key] = list(_decoded(rows, Attempt))
        return self._recent[key]

    def marks(self, players: Players) -> Mapping[Cubes, CardProgress]:
        """Return the marks that exactly this player or this pair has earned, by `card.cubes`."""
        return self._marks_under(key_of(players))

    def progress(self, settings: Settings) -> Mapping[Cubes, CardProgress]:
        """Return the marks to show whoever plays alone: their own and those of all their pairs.

        While nobody has chosen a name, the last pair counts as one of theirs.
        """
        own = key_of(solo_player(settings))
        adopted = own if settings.player.strip() else key_of(last_pair(settings))
        if (own, adopted) not in self._progress:
            keys = sorted({own, adopted, *self._pairs_of(own)})
            marks = (mark for key in keys for mark in self._marks_under(key).values())
            self._progress[own, adopted] = merged(marks)
        return self._progress[own, adopted]

    def best(self, players: Players, contest: str) -> Best | None:
        """Return the best game of a `contest` of comparable games, such as "duo 4 rounds easy"."""
        key = key_of(players), contest
        if key not in self._bests:
            self._bests[key] = _first(self._database.read(_BEST, *key), Best)
        return self._bests[key]

    def best_points(self, players: Players) -> dict[str, int]:
        """Return the points of the players' best game in each contest that they have finished."""
        key = key_of(players)
        if key not in self._all_bests_read:
            self._all_bests_read.add(key)
            for (contest,) in self._database.read(_CONTESTS, key):
                self.best(players, str(contest))
        return {
            name: best.points for (who, name), best in self._bests.items() if best and who == key
        }

    def offer_best(self, players: Players, contest: str, best: Best) -> bool:
        """Keep a game if it beats the players' best so far, and return whether it did."""
        if not best.beats(self.best(players, contest)):
            return False
        self._bests[key_of(players), contest] = best
        self._writer.put(partial(_write_best, key_of(players), contest, best))
        return True

    def players(self) -> list[str]:
        """Return the name of everyone who has played here, the latest first."""
        if self._players is None:
            rows = self._database.read("SELECT name FROM players ORDER BY seen_at DESC")
            self._players = [str(name) for (name,) in rows]
        return self._players

    def meet(self, players: Players) -> None:
        """Add names to the known players. `add_attempt` does this by itself."""
        for name in names_of(players):
            key = key_of(name)
            self._players = [name, *(other for other in self.players() if key_of(other) != key)]
            self._writer.put(partial(_write_player, key, name, self.games.time()), key)

    def close(self) -> None:
        """Wait for the writer and let go of the files. Using the library opens them again."""
        self.games.leave()
        self._writer.flush()

    def _pairs_of(self, player: str) -> list[str]:
        """Return the keys that hold marks and include the one name in the key `player`."""
        if self._stored_keys is None:
            self._stored_keys = list(self._database.read("SELECT DISTINCT players FROM marks"))
        [name] = json.loads(player)
        known = _decoded([*self._stored_keys, *((key,) for key in self._marks)], list[str])
        return [json.dumps(names) for names in known if name in names]

    def _marks_under(self, key: str) -> dict[Cubes, CardProgress]:
        if key not in self._marks:
            rows = self._database.read("SELECT mark FROM marks WHERE players = ?", key)
            self._marks[key] = {mark.card.cubes: mark for mark in _decoded(rows, CardProgress)}
        return self._marks[key]


def _decoded(rows: Iterable[tuple[Any]], kind: type[Value]) -> Iterable[Value]:
    for (text,) in rows:
        try:
            yield msgspec.json.decode(str(text), type=kind)
        except msgspec.DecodeError:
            continue  # A damaged row should not hide the others.


def _first(rows: Iterable[tuple[Any]], kind: type[Value]) -> Value | None:
    return next(iter(_decoded(rows, kind)), None)


# Each of these starts from what is in the file, which another copy of the game may have changed.


def _write_attempt(
    players: str, attempt: Attempt, at: float, connection: sqlite3.Connection
) -> None:
    connection.execute("INSERT INTO attempts VALUES (?, ?, ?)", (players, at, as_json(attempt)))
    key = players, as_json(attempt.card.cubes)
    rows = connection.execute("SELECT mark FROM marks WHERE players = ? AND cubes = ?", key)
    mark = marked(_first(rows.fetchall(), CardProgress), attempt, at)
    connection.execute("REPLACE INTO marks VALUES (?, ?, ?)", (*key, as_json(mark)))


def _write_best(players: str, contest: str, best: Best, connection: sqlite3.Connection) -> None:
    if best.beats(_first(connection.execute(_BEST, (players, contest)).fetchall(), Best)):
        connection.execute("REPLACE INTO bests VALUES (?, ?, ?)", (players, contest, as_json(best)))


def _write_player(key: str, name: str, at: float, connection: sqlite3.Connection) -> None:
    connection.execute("REPLACE INTO players VALUES (?, ?, ?)", (key, name, at))
