"""Implements the child process of a `ProcessWorker`, which runs one task at a time."""

import ctypes
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from threading import Thread

from brickparty3d.text.catalogue import ENGLISH, set_language
from brickparty3d.text.languages import language_for

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def serve(pipe: Connection, stopped: ctypes.c_bool) -> None:
    """Answer each task with (value, None) or (None, error), until the pipe closes."""
    # Ctrl+C in a terminal reaches this process too, and is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()
    _lower_priority()
    stop = partial(getattr, stopped, "value")
    with suppress(EOFError, OSError):
        while True:
            task, code = pipe.recv()
            set_language(language_for([code]) or ENGLISH)
            try:
                pipe.send((task(stop), None))
            except Exception as error:
                pipe.send((None, error))


def _exit_with_parent() -> None:
    """Exit when the game does, even if it was killed and a task is running."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _lower_priority() -> None:
    """Lower this process's priority, so that drawing comes first when the cores are few."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
