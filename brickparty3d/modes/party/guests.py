"""Keeps track of who sits where, and who leads, while a party is being set up."""

from collections.abc import Container, Iterator
from itertools import chain, count

from msgspec.structs import replace

from brickparty3d.protocol.setup import FEWEST_SEATS, MOST_SEATS, Seat, Strength
from brickparty3d.storage.progress import unnamed_player
from brickparty3d.storage.settings import Guest, Settings
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_COMPUTERS = (
    Phrase("Bolt"), Phrase("Pixel"), Phrase("Cog"), Phrase("Widget"), Phrase("Sprocket"),
    Phrase("Gizmo"), Phrase("Dot"), Phrase("Rivet"), Phrase("Chip"),
)  # fmt: skip


def computer_names(taken: Container[str]) -> Iterator[str]:
    """Yield the computers' names that nobody has yet."""
    return (name for name in map(tr, _COMPUTERS) if name not in taken)


class Guests:
    """Holds the seats in order. Every edit applies to the `chosen` one."""

    def __init__(self, settings: Settings) -> None:
        self.seats = list(settings.party_guests)
        self.leader = min(settings.party_leader, len(self.seats) - 1)
        self.chosen = 0

    @property
    def names(self) -> list[str]:
        """Return every seat's name. One with no name of its own gets one that nobody else has."""
        typed = {guest.name for guest in self.seats}
        robots = computer_names(typed)
        names: list[str] = []
        for seat, guest in enumerate(self.seats):
            numbered = map(unnamed_player, count(seat + 1))
            offers = chain(robots, numbered) if guest.computer else numbered
            names.append(guest.name or next(n for n in offers if n not in {*typed, *names}))
        return names

    @property
    def can_grow(self) -> bool:
        return len(self.seats) < MOST_SEATS

    @property
    def can_shrink(self) -> bool:
        return len(self.seats) > FEWEST_SEATS

    def as_seats(self, strength: Strength) -> tuple[Seat, ...]:
        return tuple(
            Seat(name, strength if guest.computer else None)
            for name, guest in zip(self.names, self.seats, strict=True)
        )

    def change(self, **fields: object) -> None:
        self.seats[self.chosen] = replace(self.seats[self.chosen], **fields)

    def lead(self) -> None:
        self.leader = self.chosen

    def add(self, computer: bool) -> None:
        self.seats.append(Guest(computer=computer))
        self.chosen = len(self.seats) - 1

    def remove(self) -> None:
        del self.seats[self.chosen]
        if self.leader > self.chosen:
            self.leader -= 1
        self.leader %= len(self.seats)
        self.chosen = min(self.chosen, len(self.seats) - 1)

    def move(self, way: int) -> None:
        """Swap the chosen guest with a neighbour. Whoever leads still does."""
        here, there = self.chosen, (self.chosen + way) % len(self.seats)
        self.seats[here], self.seats[there] = self.seats[there], self.seats[here]
        self.leader = {here: there, there: here}.get(self.leader, self.leader)
        self.chosen = there
