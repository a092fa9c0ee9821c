"""Lets a latecomer take a computer's seat."""

from msgspec.structs import replace

from brickparty3d.protocol.actions import TakeSeat
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.setup import Seat
from brickparty3d.rules.party.checks import LONGEST_NAME
from brickparty3d.rules.party.state import Party
from brickparty3d.text.names import folded


def take_seat(party: Party, number: int, action: TakeSeat) -> Party | Refusal:
    setup = party.setup
    if setup.duo or not setup.seats[number].computer:
        return Refusal(Reason.SEAT_IS_TAKEN)
    # Characters are written into the seats, so that the newcomer's choice changes nobody else's.
    seats = [replace(s, character=id) for s, id in zip(setup.seats, setup.characters, strict=True)]
    others = seats[:number] + seats[number + 1 :]
    names = {"", *(folded(seat.name) for seat in others)}
    free = CAST.keys() - {seat.character for seat in others}
    if (
        len(action.name) > LONGEST_NAME
        or folded(action.name) in names
        or action.character not in free
    ):
        return Refusal(Reason.NAME_IS_TAKEN)
    seats[number] = Seat(action.name, character=action.character)
    return replace(party, setup=replace(setup, seats=tuple(seats)))
