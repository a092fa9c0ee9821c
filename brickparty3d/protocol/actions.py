"""Everything a player can do. The referee stamps each with a seat and a time."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes


def _kebab(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name).lstrip("-")


class Tagged(Struct, frozen=True, tag_field="do", tag=_kebab):
    """Records name each action after its class, so a class here is never renamed."""


class Take(Tagged, frozen=True):
    """From the pool into the hand."""

    brick: Brick


class Lift(Tagged, frozen=True):
    """From the table into the hand."""

    brick: Brick


class Lay(Tagged, frozen=True):
    """Lower the held brick over these cubes' columns. Gravity finds the height."""

    cubes: Cubes


class PutBack(Tagged, frozen=True):
    """The held brick goes back where it came from: its place on the table, or the pool."""


class Return(Tagged, frozen=True):
    """The held brick goes to the pool."""


class Unload(Tagged, frozen=True):
    """Return everything that this brick carries to the pool."""

    brick: Brick


class Slide(Tagged, frozen=True):
    """Move the whole structure one cell."""

    x: int
    z: int


class Undo(Tagged, frozen=True):
    """With a brick in the hand, this only puts it back."""


class Redo(Tagged, frozen=True):
    pass


class Clear(Tagged, frozen=True):
    pass


class Proceed(Tagged, frozen=True):
    """Move on from a phase that has no timer: rule, check or score."""


class PickPartner(Tagged, frozen=True):
    seat: int


class NameArchitect(Tagged, frozen=True):
    seat: int


class PickCard(Tagged, frozen=True):
    index: int  # into the architect's hand


class PlayPrinted(Tagged, frozen=True):
    """A card that the architect holds on paper. It stands in for a dealt one of its value."""

    card: Card


class PickValue(Tagged, frozen=True):
    """A person picks the value that their computer architect plays."""

    value: int


class Ready(Tagged, frozen=True):
    pass


class Point(Tagged, frozen=True, omit_defaults=True):
    """The architect points at a brick, wherever it is, or at nothing."""

    shape: Shape | None
    colour: Colour | None = None  # where it matters


class AskHint(Tagged, frozen=True):
    """In practice. It changes nothing on the table, but the card is no longer built unaided."""


class Say(Tagged, frozen=True):
    """One speech bubble of the architect's."""

    text: str


class Sign(StrEnum):
    LIKE_THIS = "like-this"  # turn the brick as `pose` shows
    MOVE = "move"  # move it by x and z
    TAKE_OFF = "take-off"
    SLIDE = "slide"  # slide the whole structure by x and z
    WAIT = "wait"


class Mime(Tagged, frozen=True, omit_defaults=True):
    """The architect's gesture about the brick pointed at. It never shows a cell."""

    sign: Sign
    pose: Cubes = ()  # at the origin
    x: int = 0
    z: int = 0


class Question(StrEnum):
    THIS_BRICK = "this-brick"
    HERE = "here"
    SO_FAR = "so-far"
    AGAIN = "again"
    NEXT = "next"
    BACK = "back"


class Ask(Tagged, frozen=True, omit_defaults=True):
    question: Question
    brick: Brick | None = None  # for "this brick?"; None is the one in the hand
    cubes: Cubes = ()  # for "here?": where the held brick hovers; none for the brick just laid


class Answer(Tagged, frozen=True):
    yes: bool


class Done(Tagged, frozen=True):
    pass


class GiveUp(Tagged, frozen=True):
    pass


class CallFoul(Tagged, frozen=True):
    team: int
    foul: bool = True  # False takes the call back


class PlayMove(Tagged, frozen=True):
    """A move of Brix, in its notation."""

    move: str


class TakeBack(Tagged, frozen=True):
    """In Brix: one move, or against the computer as far as the player's own turn."""


BrixAction = PlayMove | TakeBack
TableAction = Take | Lift | Lay | PutBack | Return | Unload | Slide | Undo | Redo | Clear
Talk = Say | Mime | Ask | Answer
Action = (
    TableAction
    | Talk
    | Proceed
    | PickPartner
    | NameArchitect
    | PickCard
    | PlayPrinted
    | PickValue
    | Ready
    | Point
    | AskHint
    | Done
    | GiveUp
    | CallFoul
    | BrixAction
)
