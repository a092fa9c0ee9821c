"""Keeps a fault inside a reader from costing the description so far."""

import logging

from brickparty3d.bricks.support import Support
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.meant import MeantShape, Reply, ReplyKind
from brickparty3d.text.catalogue import ENGLISH, language, tr

_log = logging.getLogger(__name__)


class GuardedListener:
    """The listener that players get. Tests and fuzzers use the bare one, which shows its faults."""

    def __init__(self, support: Support) -> None:
        self._support, self._listener = support, Listener(support)
        self._heard: list[str] = []

    @property
    def shape(self) -> MeantShape:
        return self._listener.shape

    @language(ENGLISH)
    def hear(self, message: str) -> Reply:
        """Reply to a message. After a fault, all is as if it had never been said."""
        try:
            reply = self._listener.hear(message)
        except Exception as fault:
            _log.warning("The computer builder failed on a message: %r", fault)
            # Any reader may be half changed. Hearing the rest again puts them all back.
            self._listener = Listener(self._support)
            for earlier in self._heard:
                self._listener.hear(earlier)
            return Reply(ReplyKind.LOST, tr("That muddled me. Please put it another way."))
        self._heard.append(message)
        return reply
