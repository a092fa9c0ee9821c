"""Runs tasks in another process, so that a long search never holds up a frame."""

import atexit
import ctypes
import multiprocessing
from contextlib import suppress
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from brickparty3d.errors import PlainError
from brickparty3d.jobs.child import serve
from brickparty3d.jobs.job import Job, T, Task
from brickparty3d.text.catalogue import current_language, tr

_ATTEMPTS = 2
_SECONDS_TO_LEAVE = 2


class ProcessWorker:
    """Runs tasks in order in one process, which is replaced if it dies and ends with the game.

    The caller never waits: starting the process and talking to it are left to a courier thread.
    `ProcessPoolExecutor` would not do, since it can neither stop a task nor survive a crash.
    """

    def __init__(self) -> None:
        self._waiting: SimpleQueue[tuple[Job[Any], Task[Any]] | None] = SimpleQueue()
        self._lock = Lock()  # This guards the next three fields, and is never held across a wait.
        self._running: Job[Any] | None = None
        self._child: _Child | None = None
        self._closed = False
        self._courier = Thread(target=self._run_all, name="courier", daemon=True)
        atexit.register(self._close_at_exit)
        self._courier.start()

    def start(self, task: Task[T]) -> Job[T]:
        """Queue a task that can be pickled: a module's function, or a `partial` of one.

        The job's result raises `PlainError` if no process would run it.
        """
        job = Job[T](self._stop_if_cancelled)
        self._waiting.put((job, task))
        return job

    def close(self) -> None:
        """End the process. Jobs that are not done never will be."""
        with self._lock:
            self._closed = True
            if self._running:
                self._running.cancelled = True
            if self._child:
                self._child.process.terminate()
        self._waiting.put(None)

    def _close_at_exit(self) -> None:
        # Otherwise the courier would replace the process that Python ends on its way out.
        self.close()
        self._courier.join(_SECONDS_TO_LEAVE)

    def _stop_if_cancelled(self) -> None:
        with self._lock:
            if self._running and self._running.cancelled and self._child:
                self._child.stopped.value = True

    def _run_all(self) -> None:
        # Start before the first job, which then need not wait. A failure is met again by that job.
        with suppress(OSError):
            self._start_child()
        while waiting := self._waiting.get():
            job, task = waiting
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(self._run(job, task))
                except Exception as error:
                    job.future.set_exception(error)
        self._end_child()
        atexit.unregister(self._close_at_exit)

    def _run(self, job: Job[Any], task: Task[Any]) -> Any:
        for _ in range(_ATTEMPTS):
            try:
                value, error = self._exchange(job, task)
            except (EOFError, OSError):
                self._end_child()
                continue
            finally:
                with self._lock:
                    self._running = None
            if error:
                raise error
            return value
        raise PlainError(
            tr("The computer cannot think: its process keeps ending. Close some other programs.")
        )

    def _exchange(self, job: Job[Any], task: Task[Any]) -> Any:
        """Send the task to the process unless it is unwanted, and return its value and error."""
        if not (self._child or self._closed or job.cancelled):
            self._start_child()
        with self._lock:
            if self._closed or job.cancelled or not (child := self._child):
                job.cancelled = True
                return None, None
            self._running, child.stopped.value = job, False
        child.pipe.send((task, current_language().code))
        return child.pipe.recv()

    def _start_child(self) -> None:
        child = _Child()
        with self._lock:
            self._child = child

    def _end_child(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.pipe.close()
            child.process.terminate()
            child.process.join()


class _Child:
    def __init__(self) -> None:
        # Windows can only spawn, and a fork of a process with threads and OpenGL is safe nowhere.
        context = multiprocessing.get_context("spawn")
        self.stopped: ctypes.c_bool = context.RawValue(ctypes.c_bool)
        self.pipe, far_end = context.Pipe()
        self.process: BaseProcess = context.Process(
            target=serve, args=(far_end, self.stopped), name="worker", daemon=True
        )
        with far_end:
            self.process.start()
