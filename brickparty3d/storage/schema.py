"""Defines the database's tables, as the migrations from an empty file to the current format."""

import sqlite3

# Step n makes format n. A step that has been released is never changed: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY, mode TEXT NOT NULL, played_at REAL NOT NULL,
            finished INTEGER NOT NULL, clock REAL NOT NULL,
            players TEXT NOT NULL, outcome TEXT NOT NULL, notes TEXT NOT NULL)""",
        "CREATE INDEX games_by_time ON games (played_at)",
        # Deals are kept apart from `games`, so that a periodic save does not rewrite every card.
        """CREATE TABLE deals (
            game INTEGER PRIMARY KEY, format INTEGER NOT NULL, setup TEXT NOT NULL)""",
        """CREATE TABLE actions (
            game INTEGER, number INTEGER, entry TEXT NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID""",
        "CREATE TABLE attempts (players TEXT NOT NULL, at REAL NOT NULL, attempt TEXT NOT NULL)",
        # A mark sums up the attempts at a card, so that reading does not slow down over the years.
        """CREATE TABLE marks (
            players TEXT, cubes TEXT, mark TEXT NOT NULL, PRIMARY KEY (players, cubes))""",
        """CREATE TABLE bests (
            players TEXT, contest TEXT, best TEXT NOT NULL, PRIMARY KEY (players, contest))""",
        "CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, seen_at REAL NOT NULL)",
    ),
    ("ALTER TABLE games ADD COLUMN picture TEXT NOT NULL DEFAULT '[]'",),
    (
        """CREATE TABLE awards (
            players TEXT NOT NULL, goal TEXT NOT NULL, mark TEXT NOT NULL,
            UNIQUE (players, goal, mark))""",
        # A deleted game keeps all its rows, so that it can be brought back.
        "CREATE TABLE deleted (game INTEGER PRIMARY KEY)",
    ),
)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Apply the missing migrations. The caller's transaction makes them all or nothing."""
    found = format_of(connection)
    for number, statements in enumerate(MIGRATIONS[found:], start=found + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number}")
