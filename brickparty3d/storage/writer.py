"""Writes to the database on a thread of its own, so that a slow disk never stalls a frame."""

import sqlite3
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor

from brickparty3d.storage.database import Database, Job, code_of

_TRIES = 3


class Writer:
    """Jobs that cannot be written are kept, and tried again with the next one."""

    def __init__(self, database: Database, cannot_save: Callable[[Exception], None]) -> None:
        self._database, self._cannot_save = database, cannot_save
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: dict[Hashable, Job] = {}
        self._guard = threading.Lock()
        self._called = False

    def put(self, job: Job, key: Hashable = None) -> None:
        """A job takes the place of a waiting one with the same key."""
        with self._guard:
            self._waiting[job if key is None else key] = job
            called, self._called = self._called, True
        if not called:
            self._thread.submit(self._write)

    def then(self, act: Callable[[], object]) -> None:
        """Do this once every job so far has been tried."""
        self._thread.submit(act)

    def flush(self) -> None:
        """Wait until every job has been tried, and close the file until the next one."""
        self._thread.submit(self._write).result()
        self._thread.submit(self._database.close).result()

    def _write(self) -> None:
        with self._guard:
            jobs, self._called = dict(self._waiting), False
        if jobs and self._written(list(jobs.values())):
            with self._guard:
                for key, job in jobs.items():
                    if self._waiting[key] is job:
                        del self._waiting[key]

    def _written(self, jobs: list[Job]) -> bool:
        for tries_left in reversed(range(_TRIES)):
            try:
                self._database.write(jobs)
            except (sqlite3.Error, OSError) as error:
                # Two copies that both make the file can be told "busy" with no wait at all.
                if not (tries_left and code_of(error) == sqlite3.SQLITE_BUSY):
                    self._cannot_save(error)
                    break
            else:
                return True
        return False
