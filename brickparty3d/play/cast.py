"""Tells people apart, and remembers which character each one is."""

from collections.abc import Mapping, Sequence

from brickparty3d.errors import PlainError
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.storage.progress import last_pair
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import shown_name, tr
from brickparty3d.text.names import folded

_MOST_REMEMBERED = 100


def person(settings: Settings, name: str, unnamed: str = "", company: Sequence[str] = ()) -> Seat:
    """Seat a person as their character.

    A newcomer keeps the one that the `unnamed` seat had, unless it belongs to one of the company.
    """
    known = _characters(settings)
    spare = known.get(folded(unnamed), "")
    if any(known.get(folded(other)) == spare for other in company):
        spare = ""
    return Seat(name, character=known.get(folded(name), spare))


def pair_characters(settings: Settings) -> tuple[str, ...]:
    """Return the characters of the last pair, who stand for the players in a picture."""
    return characters_of([person(settings, name) for name in last_pair(settings)])


def remember_characters(services: Services, by_name: Mapping[str, str]) -> None:
    known = _characters(services.settings)
    latest = {folded(name): id for name, id in by_name.items() if name}
    if not latest.items() <= known.items():
        kept = [item for item in known.items() if item[0] not in latest] + list(latest.items())
        services.remember(characters=dict(kept[-_MOST_REMEMBERED:]))


def remember_cast(services: Services, seats: Sequence[Seat]) -> None:
    """Give each person who has no character yet the one that they have in these seats."""
    cast = zip(seats, characters_of(seats), strict=True)
    known = _characters(services.settings)
    people = {seat.name: id for seat, id in cast if not seat.computer}
    remember_characters(services, {n: id for n, id in people.items() if folded(n) not in known})


def refuse_namesakes(seats: Sequence[Seat]) -> None:
    """Raise `PlainError` if two people have one name, since they would share their progress."""
    names = [folded(shown_name(seat.name)) for seat in seats if not seat.computer]
    for seat in seats:
        if not seat.computer and names.count(folded(shown_name(seat.name))) > 1:
            words = tr(
                "Two players are called {name}, so they would share their marks and best times. "
                "Change one name: add an initial, for example.",
                name=seat.name,
            )
            raise PlainError(words)


def _characters(settings: Settings) -> dict[str, str]:
    return {folded(name): id for name, id in settings.characters.items()}
