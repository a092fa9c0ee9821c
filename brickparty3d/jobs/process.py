"""Runs jobs in another process, so that thinking never holds up a frame.

The caller never waits: starting the process and talking to it are left to a courier thread.
"""

import atexit
import ctypes
import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, Generic, TypeVar, cast

from brickparty3d.bots.brix.budget import Stop
from brickparty3d.errors import PlainError
from brickparty3d.jobs.process_worker import serve

T = TypeVar("T")
# It is pickled, so it is a module's function or a `functools.partial` of one.
Job = Callable[[Stop], T]

_ATTEMPTS = 2
_SECONDS_TO_LEAVE = 2


class Thought(Generic[T]):
    """One job's answer to come."""

    def __init__(self, job: Job[T], interrupt: Callable[["Thought[T]"], None]) -> None:
        self.job = job
        self.cancelled = False
        self._interrupt = interrupt
        self._answer: tuple[T | None, Exception | None] | None = None

    @property
    def done(self) -> bool:
        """Never true once cancelled, so a stale answer cannot be used."""
        return self._answer is not None and not self.cancelled

    def result(self) -> T:
        """Only when done. Raises what the job raised, or PlainError if no process would run it."""
        assert self._answer is not None, "not done yet"
        value, error = self._answer
        if error:
            raise error
        return cast(T, value)

    def cancel(self) -> None:
        self.cancelled = True
        self._interrupt(self)

    def settle(self, value: T | None, error: Exception | None) -> None:
        self._answer = value, error


class Thinker:
    """Jobs run one at a time, in the order asked. Close it when the player leaves."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Thought[Any] | None] = SimpleQueue()
        self._lock = Lock()  # for the three below; never held across a wait
        self._running: Thought[Any] | None = None
        self._worker: _Worker | None = None
        self._closed = False
        self._courier = Thread(target=self._carry_jobs, name="thinker", daemon=True)
        atexit.register(self._close_at_exit)
        self._courier.start()

    def ask(self, job: Job[T]) -> Thought[T]:
        thought = Thought(job, self._interrupt)
        self._waiting.put(thought)
        return thought

    def close(self) -> None:
        """End the process. Thoughts that are not done never will be."""
        with self._lock:
            self._closed = True
            if self._running:
                self._running.cancelled = True
            if self._worker:
                self._worker.process.terminate()
        self._waiting.put(None)

    def _close_at_exit(self) -> None:
        """Or the courier would replace the process that Python ends on its way out."""
        self.close()
        self._courier.join(_SECONDS_TO_LEAVE)

    def _interrupt(self, thought: Thought[Any]) -> None:
        with self._lock:
            if thought is self._running and self._worker:
                self._worker.stopped.value = True

    def _carry_jobs(self) -> None:
        # Start before the first job, which then need not wait. A failure is met again by that job.
        with suppress(OSError):
            self._hire()
        while thought := self._waiting.get():
            self._carry(thought)
        self._dismiss()
        atexit.unregister(self._close_at_exit)

    def _carry(self, thought: Thought[Any]) -> None:
        for _ in range(_ATTEMPTS):
            if self._closed or thought.cancelled:
                return None
            try:
                worker = self._worker or self._hire()
                with self._lock:
                    if self._closed or thought.cancelled:
                        return None
                    self._running, worker.stopped.value = thought, False
                worker.pipe.send(thought.job)
                return thought.settle(*worker.pipe.recv())
            except (EOFError, OSError):
                self._dismiss()
            except Exception as error:  # such as a job that cannot be pickled
                return thought.settle(None, error)
            finally:
                with self._lock:
                    self._running = None
        message = "The computer cannot think: its process keeps ending. Close some other programs."
        return thought.settle(None, PlainError(message))

    def _hire(self) -> "_Worker":
        worker = _Worker()
        with self._lock:
            self._worker = worker
        return worker

    def _dismiss(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
        if worker:
            worker.pipe.close()
            worker.process.terminate()
            worker.process.join()


class _Worker:
    def __init__(self) -> None:
        # Windows can only spawn, and a fork of a process with threads and OpenGL is safe nowhere.
        context = multiprocessing.get_context("spawn")
        self.stopped: ctypes.c_bool = context.RawValue(ctypes.c_bool)
        self.pipe, far_end = context.Pipe()
        self.process: BaseProcess = context.Process(
            target=serve, args=(far_end, self.stopped), name="thinker", daemon=True
        )
        with far_end:
            self.process.start()
