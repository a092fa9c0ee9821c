"""Saves what is queued before the program ends, however it is ended."""

import signal
import threading
from collections.abc import Callable


class Ending:
    """Offers two ways out: to ask the loop to finish, or to save at once if there is no time."""

    def __init__(self, save: Callable[[], None]) -> None:
        self._save = save
        self.asked = False  # the window looks at this with every heartbeat
        self.saved = threading.Event()

    def ask(self, *_: object) -> None:
        """Ask the game to close. This takes no lock, so any thread or signal may call it."""
        self.asked = True

    def save(self) -> None:
        """Save, unless that has been done. Only the main thread may call this."""
        if not self.saved.is_set():
            try:
                self._save()
            finally:
                self.saved.set()

    def ask_on(self, *signals: int) -> None:
        for number in signals:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as it is under nohup
                signal.signal(number, self.ask)
