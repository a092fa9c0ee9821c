"""Runs a game of Brix."""

from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.summary import Summary
from brickparty3d.referee.brix import resume_brix, start_brix
from brickparty3d.referee.clock import Clock


class BrixMatch(Match[BrixView]):
    def __init__(self, clock: Clock, source: BrixSetup | Record) -> None:
        """Start from a set-up, or continue from a record."""
        if isinstance(source, Record):
            super().__init__(clock, partial(resume_brix, source))
        else:
            super().__init__(clock, partial(start_brix, source))
        self._changed()

    def summary(self) -> Summary:
        setup, position = self.public.view.setup, self.public.view.position
        winner = position.outcome and position.outcome.winner
        return Summary(
            names=tuple(seat.name for seat in setup.seats),
            people=tuple(n for n, seat in enumerate(setup.seats) if not seat.level),
            finished=position.outcome is not None,
            step=len(position.moves) + 1,
            winners=(setup.seat_of(winner),) if winner else (),
        )

    def _changed(self) -> None:
        super()._changed()
        # The list of past games draws the wall from these.
        position = self.public.view.position
        self.notes |= {"variant": position.variant, "moves": " ".join(map(str, position.moves))}
