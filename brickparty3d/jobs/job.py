"""Defines the handle on background work in a thread or a process, and the thread worker."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
# A long task calls this every so often. True means that nobody wants its result any more.
Stop = Callable[[], bool]
Task = Callable[[Stop], T]

_POLL_SECONDS = 0.02


class Waker(Protocol):
    """Whatever can ask for another frame, such as the `Moment` that a screen updates with."""

    def wake_in(self, seconds: float) -> None: ...


class Job(Generic[T]):
    """Stands for a task that a worker has accepted. A screen starts it and polls it in `update`."""

    def __init__(self, interrupt: Callable[[], None] = lambda: None) -> None:
        self.future: Future[T] = Future()
        self.cancelled = False
        self._interrupt = interrupt

    @property
    def done(self) -> bool:
        """Return whether the result is ready. A cancelled job never is, so no result is stale."""
        return self.future.done() and not self.cancelled

    def poll(self, waker: Waker, patience: float = 0) -> bool:
        """Return whether the job is done. If it is still to finish, ask for another frame.

        A few milliseconds of `patience` let a quick job show in the frame that started it.
        """
        if patience:
            wait([self.future], patience)
        if not (done := self.done) and not self.cancelled:
            waker.wake_in(_POLL_SECONDS)
        return done

    def result(self) -> T:
        """Return what the task returned, or raise what it raised. This waits if it must."""
        assert not self.cancelled, "a cancelled job has no result"
        return self.future.result()

    def cancel(self) -> None:
        """Skip the task if it has not started, and otherwise tell it to stop."""
        self.cancelled = True
        self.future.cancel()
        self._interrupt()


class ThreadWorker:
    """Runs tasks in order on one thread, for files and short searches. They finish before exit."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    def start(self, task: Task[T]) -> Job[T]:
        job = Job[T]()
        job.future = self._thread.submit(task, lambda: job.cancelled)
        return job
