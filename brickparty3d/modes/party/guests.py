"""Keeps track of who sits where, and who leads, while a party is being set up."""

from itertools import chain, count, repeat

from msgspec.structs import replace

from brickparty3d.protocol.rivals import lone_rivals
from brickparty3d.protocol.setup import FEWEST_SEATS, MOST_SEATS, Seat, Strength
from brickparty3d.storage.settings import Guest, Settings
from brickparty3d.text.catalogue import shown_name, unnamed_player
from brickparty3d.text.names import folded


class Guests:
    """Holds the seats in order. Every edit applies to the `chosen` one."""

    def __init__(self, settings: Settings) -> None:
        self.seats = list(settings.party_guests)
        self.leader = min(settings.party_leader, len(self.seats) - 1)
        self.chosen = 0

    @property
    def names(self) -> list[str]:
        """Return every seat's name. One with no name of its own gets one that nobody else has."""
        return [seat.name for seat in self.as_seats(Strength.EASY)]

    @property
    def can_grow(self) -> bool:
        return len(self.seats) < MOST_SEATS

    @property
    def can_shrink(self) -> bool:
        return len(self.seats) > FEWEST_SEATS

    def as_seats(self, strength: Strength) -> tuple[Seat, ...]:
        """Seat the guests. Each computer is a member of a rival team, even under another name."""
        taken = {folded(guest.name) for guest in self.seats}
        rivals = chain(lone_rivals(strength, frozenset(taken)), repeat(Seat("", strength)))
        seats = []
        for number, guest in enumerate(self.seats, 1):
            seat = next(rivals) if guest.computer else Seat("")
            numbered = (
                name
                for name in map(unnamed_player, count(number))
                if taken.isdisjoint(map(folded, (name, shown_name(name))))
            )
            seats.append(replace(seat, name=guest.name.strip() or seat.name or next(numbered)))
            taken.add(folded(seats[-1].name))
        return tuple(seats)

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
