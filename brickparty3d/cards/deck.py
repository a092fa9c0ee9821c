"""Defines a deck as its file states it, before any card is solved."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.card import Look
from brickparty3d.bricks.cubes import Cube, Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.text.catalogue import tr

FORMAT = 1
LONGEST_NAME = 80


class DeckEntry(Struct, frozen=True):
    """Describes one card of a deck file."""

    name: str
    cubes: Cubes
    value: int | None = None  # This is the value that the file states, which may be wrong.
    family: str | None = None
    # These three are as in a `Look`.
    paint: str = ""
    motion: str = ""
    part: tuple[int, ...] = ()

    @property
    def look(self) -> Look:
        return Look(self.family or "", self.paint, self.motion, self.part)

    def looking_like(self, other: "DeckEntry", onto: Callable[[Cube], Cube]) -> "DeckEntry":
        """Take another card's look. `onto` gives the place here of each of its cubes."""
        letters = {onto(cube): mark for cube, mark in other.look.letters(other.cubes).items()}
        moving = set(map(onto, other.look.moving(other.cubes)))
        return replace(
            self,
            family=other.family,
            paint="".join(letters.get(cube, ".") for cube in self.cubes).rstrip("."),
            motion=other.motion,
            part=tuple(index for index, cube in enumerate(self.cubes) if cube in moving),
        )


class Deck(Struct, frozen=True):
    name: str
    support: Support
    entries: tuple[DeckEntry, ...]


class DeckFault(Exception):
    """Describes a fault in a deck file and its fix.

    The handler adds the names of the file and the card.
    """


def quoted(text: object) -> str:
    """Quote a piece of a file for a message, shortened and with no control characters."""
    shown = str(text)
    return f'"{printable(shown[:LONGEST_NAME])}{"..." if len(shown) > LONGEST_NAME else ""}"'


def printable(text: str) -> str:
    """Replace the control characters, which a terminal would obey, with spaces."""
    return "".join(" " if mark < " " or "\x7f" <= mark <= "\x9f" else mark for mark in text)


def default_name(number: int) -> str:
    """Return the name of a card that states none.

    It goes into records and JSON, so it is the same in every language.
    """
    return f"Card {number}"


def card_label(number: int, name: object = None) -> str:
    """Identify a card in an error message by its number, and by its name if it has one."""
    if isinstance(name, str) and name.strip() not in ("", default_name(number)):
        return tr("card {number} {name}", number=number, name=quoted(name))
    return tr("card {number}", number=number)
