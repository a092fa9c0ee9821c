"""Writes to the database on a thread of its own, so that a slow disk never stalls a frame."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor

from brickparty3d.storage.database import Database, Job
from brickparty3d.storage.file_errors import sqlite_code

# Two copies that both create the file can be told "busy" without SQLite waiting at all.
_PAUSES_WHEN_BUSY = (0.05, 0.5)


class Writer:
    """Runs a queue of database jobs.

    Those that fail are kept, and tried again with the next one.
    """

    def __init__(self, database: Database, cannot_save: Callable[[Exception], None]) -> None:
        self._database, self._cannot_save = database, cannot_save
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: dict[Hashable, Job] = {}
        self._afterwards: list[Callable[[], object]] = []
        self._guard = threading.Lock()
        self._scheduled = False

    def put(self, job: Job, key: Hashable = None) -> None:
        """Queue a job, in place of any waiting job with the same key."""
        with self._guard:
            self._waiting[job if key is None else key] = job
            self._schedule()

    def then(self, act: Callable[[], object]) -> None:
        """Call a function once every job queued so far has been written."""
        with self._guard:
            self._afterwards.append(act)
            self._schedule()

    def flush(self) -> None:
        """Wait until every job has been tried, and close the file until the next one."""
        self._thread.submit(self._write).result()
        self._thread.submit(self._database.close).result()

    def _schedule(self) -> None:
        if not self._scheduled:
            self._scheduled = True
            self._thread.submit(self._write)

    def _write(self) -> None:
        with self._guard:
            jobs, acts, self._scheduled = dict(self._waiting), list(self._afterwards), False
        try:
            if jobs:
                self._write_patiently(list(jobs.values()))
        # Every error is reported, as it would otherwise be lost on this thread.
        except Exception as error:
            self._cannot_save(error)
            return
        with self._guard:
            del self._afterwards[: len(acts)]
            for key, job in jobs.items():
                if self._waiting[key] is job:
                    del self._waiting[key]
        for act in acts:
            act()

    def _write_patiently(self, jobs: list[Job]) -> None:
        for pause in _PAUSES_WHEN_BUSY:
            try:
                return self._database.write(jobs)
            except sqlite3.Error as error:
                if sqlite_code(error) != sqlite3.SQLITE_BUSY:
                    raise
            time.sleep(pause)
        return self._database.write(jobs)
