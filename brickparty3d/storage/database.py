"""Opens the SQLite file, and copes when it is damaged, newer or unwritable."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from brickparty3d.storage import schema
from brickparty3d.storage.file_errors import sqlite_code
from brickparty3d.storage.folder import set_aside
from brickparty3d.text.catalogue import tr

FILE_NAME = "games.sqlite3"
_WAIT_FOR_OTHERS = 5.0  # This is in seconds. Only the writer's thread ever waits this long.
_WAIT_TO_READ = 0.25
# A plain SQLITE_ERROR from statements that never change means that a table is not as it was made.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# Reading needs side files, which a read-only folder or a full disk does not allow.
_NO_SIDE_FILES = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)

Job = Callable[[sqlite3.Connection], object]


class NewerDatabase(Exception):
    """A later version of the game wrote the file. The message is a whole sentence."""


def is_damage(error: Exception) -> bool:
    return sqlite_code(error) in _DAMAGE


def open_to_read(path: Path) -> sqlite3.Connection:
    """Open a read-only connection. Raise `NewerDatabase` if the format is not known."""
    # The file is first opened as immutable, since any other way leaves side files beside a newer
    # database.
    with closing(_connect(path, "immutable=1")) as bare, suppress(sqlite3.DatabaseError):
        _refuse_newer(bare, path)
    connection = _connect(path, "mode=ro")
    try:
        _refuse_newer(connection, path)
    except (sqlite3.Error, NewerDatabase) as error:
        connection.close()
        log = Path(f"{path}-wal")
        if sqlite_code(error) not in _NO_SIDE_FILES or (log.exists() and log.stat().st_size):
            raise
        return _connect(path, "immutable=1")
    return connection


def examine(path: Path) -> int:
    """Check every page, changing nothing, and count the games. It is too slow for every start."""
    if not os.path.lexists(path):
        return 0
    with closing(open_to_read(path)) as connection:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            damage = sqlite3.DatabaseError(verdict.splitlines()[-1])
            damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise damage
        if not schema.format_of(connection):
            return 0
        return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


@contextmanager
def spared_from_migration(folder: Path) -> Iterator[Path]:
    """Yield a data folder to read, or a passing copy of its database if that is in an older format.

    Opening the original would bring it up to date, and the version that wrote it would refuse it.
    """
    with ExitStack() as stack:
        # The library reports whatever is wrong with the file, when it opens it.
        with suppress(sqlite3.Error, OSError, NewerDatabase):
            stored = stack.enter_context(closing(open_to_read(folder / FILE_NAME)))
            if 0 < schema.format_of(stored) < len(schema.MIGRATIONS):
                spare = Path(stack.enter_context(TemporaryDirectory()))
                with closing(sqlite3.connect(spare / FILE_NAME)) as copy:
                    stored.backup(copy)
                folder = spare
            stored.close()
        yield folder


def _connect(path: Path, how: str, wait: float = _WAIT_TO_READ) -> sqlite3.Connection:
    # With an empty host, a Windows share is read as a path.
    address = path.absolute().as_uri().removeprefix("file://")
    address = address if address.startswith("/") else f"//{address}"
    connection = sqlite3.connect(f"file://{address}?{how}", wait, isolation_level=None, uri=True)
    # One damaged text should not fail a whole query.
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _refuse_newer(connection: sqlite3.Connection, path: Path) -> None:
    found, known = schema.format_of(connection), len(schema.MIGRATIONS)
    if found > known:
        raise NewerDatabase(
            tr(
                "{path} is in format {found}, and this version reads up to format {known}. "
                "It is left as it is and no games are saved. Update the game to use it.",
                path=path,
                found=found,
                known=known,
            )
        )


class Database:
    """Opens the SQLite file.

    One thread reads and another writes, and neither waits for the other.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._path, self._warn = folder / FILE_NAME, warn
        self._writing: sqlite3.Connection | None = None
        # This is the inode of the file that the connection has open.
        self._written: int | None = None
        self._newer = False
        self._recovering = threading.Lock()
        if self._file() is not None and not self.read("SELECT 1"):
            # An older format is brought up to date before anything is read from it.
            with suppress(sqlite3.Error, OSError):
                self.write(())
            self.close()

    def read(self, query: str, *values: object) -> list[Any]:
        """Return the rows of a query, or no rows if the database is missing or unreadable."""
        file = self._file()
        if self._newer or file is None:
            return []
        try:
            with closing(open_to_read(self._path)) as connection:
                # An older format that could not be brought up to date is not a damaged one.
                if schema.format_of(connection) == len(schema.MIGRATIONS):
                    return connection.execute(query, values).fetchall()
        except NewerDatabase as error:
            self._leave_alone(error)
        except (sqlite3.Error, OSError) as error:
            if is_damage(error):
                with suppress(OSError):  # The first write will report that the folder is read-only.
                    self._set_aside(file, error)
        return []

    def write(self, jobs: Iterable[Job]) -> None:
        """Run the jobs in one transaction. Raise sqlite3.Error or OSError if they need a retry."""
        jobs = tuple(jobs)
        try:
            self._commit(jobs)
        except NewerDatabase as error:
            self.close()
            self._leave_alone(error)
        except sqlite3.Error as error:
            self.close()
            if not is_damage(error):
                raise
            self._set_aside(self._written, error)
            self._commit(jobs)

    def close(self) -> None:
        """Close the writing connection. Only the thread that writes may call this."""
        if self._writing:
            self._writing.close()
            self._writing = None

    def _commit(self, jobs: Iterable[Job]) -> None:
        if self._newer:
            return
        if self._written != self._file():  # The file has been set aside or deleted.
            self.close()
        connection = self._writing or self._open_to_write()
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # A newer version may have started since the file was opened.
            _refuse_newer(connection, self._path)
            schema.migrate(connection)
            for job in jobs:
                job(connection)

    def _open_to_write(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._written = self._file()
        if self._written is not None:
            open_to_read(self._path).close()
        else:
            # SQLite would never let the group write, whatever the umask. Its other files copy this.
            with suppress(FileExistsError):
                self._path.touch(exist_ok=False)
        self._writing = _connect(self._path, "mode=rwc", _WAIT_FOR_OTHERS)
        self._written = self._file()
        self._writing.execute("PRAGMA journal_mode = WAL")
        self._writing.execute("PRAGMA synchronous = FULL")
        return self._writing

    def _file(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

    def _leave_alone(self, error: NewerDatabase) -> None:
        if not self._newer:
            self._newer = True
            self._warn(str(error))

    def _set_aside(self, file: int | None, damage: Exception) -> None:
        with self._recovering, suppress(FileNotFoundError):
            if file != self._file():
                return  # The other thread, or another copy of the game, has already set it aside.
            aside = set_aside(self._path)
            self._warn(
                tr(
                    "{path} is damaged ({cause}). It is kept as {backup}, "
                    "and the game goes on with a new one.",
                    path=self._path,
                    cause=damage,
                    backup=aside.name,
                )
            )
            for side in ("-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{side}").replace(f"{aside}{side}")
