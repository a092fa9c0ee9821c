"""Defines every action that a player can take. The referee logs each with a seat and a time."""

from enum import StrEnum
from typing import Self

from msgspec import Struct

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.protocol import speech_wording
from brickparty3d.protocol.chat import Thought, Tone
from brickparty3d.protocol.manners import Aside
from brickparty3d.protocol.speech import Meaning
from brickparty3d.text.catalogue import ENGLISH, language


def _kebab(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name).lstrip("-")


class Tagged(Struct, frozen=True, tag_field="do", tag=_kebab):
    """Defines the base of every action.

    Records name each after its class, so none is ever renamed.
    """


class Take(Tagged, frozen=True):
    """Take a brick from the pool into the hand."""

    brick: Brick


class Lift(Tagged, frozen=True):
    """Lift a brick from the table into the hand."""

    brick: Brick


class Lay(Tagged, frozen=True):
    """Lower the held brick over these cubes' columns. Gravity finds the height."""

    cubes: Cubes


class PutBack(Tagged, frozen=True):
    """Put the held brick back where it came from: its place on the table, or the pool."""


class Return(Tagged, frozen=True):
    """Return the held brick to the pool."""


class Unload(Tagged, frozen=True):
    """Return everything that this brick carries to the pool."""

    brick: Brick


class Slide(Tagged, frozen=True):
    """Move the whole structure one cell."""

    x: int
    z: int


class Undo(Tagged, frozen=True):
    """Undo the last change to the table. With a brick in the hand, only put that back."""


class Redo(Tagged, frozen=True):
    """Make the last undone change again."""


class Clear(Tagged, frozen=True):
    """Return every brick on the table to the pool."""


class Proceed(Tagged, frozen=True):
    """Move on from a phase that has no timer: rule, check or score."""


class BringBrowsers(Tagged, frozen=True):
    """Say which seats build in a browser, and so need no device. The match logs this."""

    seats: tuple[int, ...]


class PickPartner(Tagged, frozen=True):
    """Choose this seat as a teammate."""

    seat: int


class NameArchitect(Tagged, frozen=True):
    """Make this member of the team its architect."""

    seat: int


class PickCard(Tagged, frozen=True):
    """Choose the card to describe."""

    index: int  # This is an index into the architect's hand.


class PlayPrinted(Tagged, frozen=True):
    """Play a card that the architect holds on paper, in place of a dealt one of its value."""

    card: Card


class PickValue(Tagged, frozen=True):
    """A person picks the value that their computer architect plays."""

    value: int


class Ready(Tagged, frozen=True):
    """Declare the team ready to build."""


class Point(Tagged, frozen=True, omit_defaults=True):
    """The architect points at a brick, wherever it is, or at nothing."""

    shape: Shape | None
    colour: Colour | None = None  # This is given only if the colour matters.


class AskHint(Tagged, frozen=True):
    """Ask for a hint in practice. The table stays as it is, but the card counts as hinted."""


class Say(Tagged, frozen=True, omit_defaults=True):
    """The architect says something, which is shown as one speech bubble."""

    text: str  # This is for records and their readers. Show `in_words` to players.
    meaning: Meaning | None = None  # Older records have none.
    aside: Aside | None = None

    @classmethod
    def of(cls, meaning: Meaning, aside: Aside | None = None) -> Self:
        """Return the action that says this. Its text is always English, so records never vary."""
        with language(ENGLISH):
            return cls(cls("", meaning, aside).in_words, meaning, aside)

    @property
    def in_words(self) -> str:
        """Return the words in the current language, or the text if there is no meaning."""
        if self.meaning is None:
            return self.text
        aside = self.aside.in_words if self.aside else ""
        return f"{aside} {speech_wording.in_words(self.meaning)}".lstrip()


class Sign(StrEnum):
    """Lists the gestures that an architect can make."""

    LIKE_THIS = "like-this"  # Turn the brick as `pose` shows.
    MOVE = "move"  # Move the brick by x and z.
    TAKE_OFF = "take-off"
    SLIDE = "slide"  # Slide the whole structure by x and z.
    WAIT = "wait"


class Mime(Tagged, frozen=True, omit_defaults=True):
    """The architect gestures about the brick pointed at. It never shows a cell."""

    sign: Sign
    pose: Cubes = ()  # These cubes are shifted to the origin.
    x: int = 0
    z: int = 0


class Question(StrEnum):
    """Lists the questions that a builder can ask."""

    THIS_BRICK = "this-brick"
    HERE = "here"
    SO_FAR = "so-far"
    AGAIN = "again"
    NEXT = "next"
    BACK = "back"


class Ask(Tagged, frozen=True, omit_defaults=True):
    """The builder asks the architect a question."""

    question: Question
    brick: Brick | None = None  # "This brick?" asks about this one, or the held one if None.
    # For "Here?", this is where the held brick hovers. If empty, the last brick laid is meant.
    cubes: Cubes = ()


class ShowBrick(Tagged, frozen=True, omit_defaults=True):
    """The builder lets the architect see how the held brick is turned, or a refused drop."""

    brick: Brick
    cubes: Cubes
    dropped: bool = False  # If set, the cubes are where the drop was refused.


class Answer(Tagged, frozen=True):
    """The architect answers the builder's question."""

    yes: bool


class Describe(Tagged, frozen=True):
    """A person sends a message to the computer that builds for them."""

    text: str


class Respond(Tagged, frozen=True, omit_defaults=True):
    """The computer builder replies. Its thought is recorded too, so a replay parses nothing."""

    text: str
    tone: Tone
    thought: Thought
    answers: tuple[str, ...] = ()


class Rest(Tagged, frozen=True, omit_defaults=True):
    """The computer builder has built its thought, or says why it cannot."""

    trouble: str = ""


class Done(Tagged, frozen=True, omit_defaults=True):
    """Declare the structure finished."""

    revocable: bool = False  # The match sets this for people, who may then take the call back.


class NotDone(Tagged, frozen=True):
    """Take back a call of done, as if it had never been made."""


class GiveUp(Tagged, frozen=True):
    """Stop building for this round."""


class CallFoul(Tagged, frozen=True):
    """Accuse a team of breaking the rule card."""

    team: int
    foul: bool = True  # False takes the call back.


class TakeSeat(Tagged, frozen=True):
    """Between two rounds of a party, a latecomer takes this computer's seat, hand and points."""

    name: str
    character: str


class PlayMove(Tagged, frozen=True):
    """Play a move of Brix, given in its notation."""

    move: str


class TakeBack(Tagged, frozen=True):
    """Take back one move of Brix, or against the computer as far as the player's own turn."""


BrixAction = PlayMove | TakeBack
TableAction = Take | Lift | Lay | PutBack | Return | Unload | Slide | Undo | Redo | Clear
RaceAction = TableAction | Done | NotDone | GiveUp
Talk = Say | Mime | Ask | Answer
Chatter = Describe | Respond | Rest
Action = (
    TableAction
    | Chatter
    | Talk
    | Proceed
    | BringBrowsers
    | PickPartner
    | NameArchitect
    | PickCard
    | PlayPrinted
    | PickValue
    | Ready
    | Point
    | ShowBrick
    | AskHint
    | Done
    | NotDone
    | GiveUp
    | CallFoul
    | TakeSeat
    | BrixAction
)
