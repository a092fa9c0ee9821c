"""A game in progress, as the screens hold it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from brickparty3d.protocol.actions import PutBack
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.motion import Moment

View = TypeVar("View")


class Match(Generic[View]):
    """A referee whose clock can skip a wait in which no person has anything to do."""

    def __init__(self, clock: Clock, start: Callable[[Clock], Referee[View]]) -> None:
        # Saved with the game: whatever its screen needs to resume that the record does not hold.
        self.notes: dict[str, str] = {}
        self._skipped = 0.0
        self.referee = start(lambda: clock() + self._skipped)

    def advance(self, moment: Moment) -> None:
        """Catch up, and ask for a frame when the sand or a computer is next due."""
        self.referee.advance()
        if not self.referee.paused and (due := self.referee.next_due()) is not None:
            moment.wake_in(due - self.referee.now)

    def pick_up_at(self, seconds: float) -> None:
        """Set a resumed game's clock to where it stopped, and empty every person's hand."""
        referee = self.referee
        self._skipped += max(0.0, seconds - referee.now)
        referee.advance()
        for seat in {entry.seat for entry in referee.record().actions}:
            if seat is not None and not referee.is_computer(seat):
                referee.act(seat, PutBack())  # refused, and so not logged, for an empty hand

    def skip_while(self, waiting: Callable[[], bool]) -> None:
        referee = self.referee
        while waiting() and not referee.paused and (due := referee.next_due()) is not None:
            self._skipped += max(0.0, due - referee.now) + 0.001
            referee.advance()
