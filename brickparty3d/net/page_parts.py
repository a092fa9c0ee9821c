"""Defines what a phone's page is made of. Its text is already in the player's language."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.net.wall_parts import WallPage
from brickparty3d.protocol.actions import (
    Answer,
    AskHint,
    CallFoul,
    Describe,
    Done,
    NameArchitect,
    NotDone,
    PickCard,
    PickPartner,
    PickValue,
    PlayMove,
    Point,
    Ready,
    Tagged,
)
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.requests import BuildOnOwnScreen
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.views import Sandtimer, TableView
from brickparty3d.text.catalogue import tr_name


class PlayNumber(Tagged, frozen=True):
    """An architect plays the printed card that has this number, in place of a dealt one."""

    digits: str


# Bricks are moved with numbered messages, and the game is moved on with presses.
PhoneAction = (
    PickPartner
    | NameArchitect
    | PickCard
    | PlayNumber
    | PickValue
    | Ready
    | Point
    | Answer
    | AskHint
    | Describe
    | Done
    | NotDone
    | CallFoul
    | BuildOnOwnScreen
    | PlayMove
)


class PhoneButton(Struct, frozen=True):
    """Describes a button on a phone. A tap sends its actions, or its id if it has none."""

    id: str  # This is the same in every language.
    label: str
    actions: tuple[PhoneAction, ...] = ()
    look: str = "plain"  # This is a class in the style sheet.
    lasts: Sandtimer | None = None  # If set, a bar on the button shrinks with this timer.
    character: str = ""
    note: str = ""  # This is a second, smaller line.


class Person(Struct, frozen=True):
    """Describes a person or a team in a list: in the lobby, among the results, or on the podium."""

    name: str
    characters: tuple[str, ...]
    note: str = ""
    mood: str = "idle"
    place: int = 0
    button: PhoneButton | None = None


class WatchedTeam(Struct, frozen=True):
    name: str
    characters: tuple[str, ...]
    table: TableView | None
    card: Card | None = None


class Racer(Struct, frozen=True):
    """Describes a rival team, for someone who cannot see the big screen."""

    words: str
    characters: tuple[str, ...]
    headway: Headway | None
    done: bool


class Comparison(Struct, frozen=True):
    """Says what was wanted, and the cubes of each brick that was laid."""

    card: Card
    built: tuple[Cubes, ...]


class Naming(Struct, frozen=True):
    """Lets a guest give or change their name and character."""

    label: str  # This is on the button that opens the form.
    taken: tuple[str, ...]
    at_once: bool = False  # If set, the form is the whole page.


class PhoneChat(Struct, frozen=True):
    """Lets an architect type to a computer builder, or to a friend at another computer."""

    reply: str
    answers: tuple[str, ...]
    busy: bool  # The builder is not yet at rest, so done must wait.
    longest: int
    too_long: str
    blank: str = ""  # If set, the empty field says this.


class SeatPage(Struct, frozen=True):
    """Everything on the page of a phone that has a token."""

    name: str
    round: int
    rounds: int  # This is 0 before there is a game.
    total: int | None  # A guest has none.
    total_unit: str = ""  # This word follows the total, in the form that its number needs.
    character: str = ""
    mood: str = "idle"
    title: str = ""
    line: str = ""
    builds: bool = False
    covered: bool = False
    rule: RuleFace | None = None
    sand: Sandtimer | None = None
    hand: tuple[Card, ...] = ()  # These are the cards to pick from.
    kept: tuple[Card, ...] = ()  # These are the cards to look through while waiting.
    hand_labels: tuple[str, ...] = ()  # A screen reader says these for either.
    takes_number: bool = False  # A printed card may be played in place of one of the hand.
    card: Card | None = None
    upside_down: bool = False
    can_point: bool = False
    chat: PhoneChat | None = None
    pointer: Shape | None = None
    choices: tuple[PhoneButton, ...] = ()
    people: tuple[Person, ...] = ()
    layout: str = "list"  # The people are in a "list", on a "stage" or on a "podium".
    teams: tuple[WatchedTeam, ...] = ()
    options: tuple[PhoneButton, ...] = ()  # These set a game up, on a sheet of their own.
    naming: Naming | None = None
    warm_up: bool = False
    can_pause: bool = False
    awaited: str = ""  # This says whose word the game waits for.
    wall: WallPage | None = None
    # These are for a friend at another computer.
    race: tuple[Racer, ...] = ()
    comparison: Comparison | None = None


def translated(card: Card) -> Card:
    return replace(card, name=tr_name(card.name))
