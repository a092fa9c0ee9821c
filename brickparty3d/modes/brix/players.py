"""Says who plays Brix: the two people's names, the computer's levels and everyone's character."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.play.cast import person
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.protocol.setup import Seat, Strength, characters_of
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import tr, unnamed_player
from brickparty3d.text.phrase import Phrase


class Level(NamedTuple):
    title: Phrase
    name: Phrase  # in a game
    boast: Phrase  # It tells how the level plays.
    character: str


COMPUTERS = {
    1: Level(Phrase("Beginner"), Phrase("Beginner computer"),
             Phrase("I never see your threats."), "duck"),
    2: Level(Phrase("Casual"), Phrase("Casual computer"),
             Phrase("I overlook a threat now and then."), "pig"),
    3: Level(Phrase("Sharp"), Phrase("Sharp computer"),
             Phrase("I never miss a win or a threat."), "cat"),
    4: Level(Phrase("Master"), Phrase("Master computer"),
             Phrase("I plan several moves ahead."), "owl"),
}  # fmt: skip


def usual_names(settings: Settings) -> tuple[str, str]:
    """Return the names that the other games know, which stand until others are typed for Brix."""
    first, second = (name.strip() for name in settings.names)
    own = settings.player.strip() or first
    return own or unnamed_player(1), (first if own == second else second) or unnamed_player(2)


def names(settings: Settings) -> tuple[str, str]:
    (own, friend), usual = settings.brix_names, usual_names(settings)
    return own.strip() or usual[0], friend.strip() or usual[1]


def own_name(settings: Settings) -> str:
    """Return the name of whoever plays the computer and the puzzles."""
    return names(settings)[0]


def chosen_setup(settings: Settings) -> BrixSetup:
    you, other = map(BrixSeat, names(settings))
    if level := settings.brix_level:
        other = BrixSeat(tr(COMPUTERS[level].name), level)
    return BrixSetup((you, other), settings.brix_variant, settings.brix_starter)


def whole_cast(settings: Settings, people: Sequence[str]) -> tuple[str, ...]:
    """Return a different character for each of these people, and then for each level."""
    computers = [Seat("", Strength.NORMAL, character=each.character) for each in COMPUTERS.values()]
    return characters_of([*(person(settings, name) for name in people), *computers])


def characters_in(settings: Settings, setup: BrixSetup) -> tuple[str, ...]:
    """Return the character of each seat, as the set-up showed it."""
    absent = names(settings)
    people = [absent[n] if seat.level else seat.name for n, seat in enumerate(setup.seats)]
    cast = whole_cast(settings, people)
    return tuple(cast[1 + seat.level if seat.level else n] for n, seat in enumerate(setup.seats))
