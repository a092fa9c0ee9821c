"""Remembers which character each person is."""

from collections.abc import Mapping, Sequence

from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.storage.settings import Settings

_MOST_REMEMBERED = 100


def person(settings: Settings, name: str, unnamed: str = "", company: Sequence[str] = ()) -> Seat:
    """Seat a person as their character.

    A newcomer keeps the one that the `unnamed` seat had, unless it belongs to one of the company.
    """
    known = settings.characters
    spare = known.get(unnamed.casefold(), "")
    if any(known.get(other.casefold()) == spare for other in company):
        spare = ""
    return Seat(name, character=known.get(name.casefold(), spare))


def remember_characters(services: Services, by_name: Mapping[str, str]) -> None:
    known = services.settings.characters
    latest = {name.casefold(): id for name, id in by_name.items() if name}
    if not latest.items() <= known.items():
        kept = [item for item in known.items() if item[0] not in latest] + list(latest.items())
        services.remember(characters=dict(kept[-_MOST_REMEMBERED:]))


def remember_cast(services: Services, seats: Sequence[Seat]) -> None:
    """Give each person who has no character yet the one that they have in these seats."""
    cast = zip(seats, characters_of(seats), strict=True)
    known = services.settings.characters
    people = {seat.name: id for seat, id in cast if not seat.computer}
    remember_characters(services, {n: id for n, id in people.items() if n.casefold() not in known})
