"""Defines the messages with which a browser builds.

The page and the game send these:

    build     page  An action, with its stint and a number from 1
    hover     page  The cubes of the ghost. It is not logged, and changes no view
    building  game  The builder's page after the actions up to `done`, and the latest refusal
    hovered   game  How many hovers this connection has carried
    watching  game  The table and the ghost that an architect may see

The page (link.js) shows the last confirmed table with its unconfirmed actions applied, and sends
those again after a reconnection or a reload. The game (browser_hand.py) applies only the next
number, so nothing happens twice. A reload, a pause or a lost connection puts the held brick back.
If the builder laid it meanwhile, it is taken again and laid. If another team was quicker to a
brick, the builder gets another colour where the rule card allows.
"""

from typing import Annotated

from msgspec import Meta, Struct

from brickparty3d.bricks.cubes import GRID, Cubes
from brickparty3d.net.building_pages import BuildAction, BuildingPage
from brickparty3d.net.messages import Message
from brickparty3d.protocol.actions import Lift, Take
from brickparty3d.protocol.views import TableView

_Near = Annotated[int, Meta(ge=-GRID, le=2 * GRID)]


class Build(Message, frozen=True):
    """Carries a builder's action.

    It is applied only if it is the next by number in the current stint.
    """

    stint: str
    number: int
    action: BuildAction


class Hover(Message, frozen=True):
    """Carries the cubes over whose columns the held brick is, or none if it is off the mat."""

    cubes: Annotated[tuple[tuple[_Near, _Near, _Near], ...], Meta(max_length=4)]


class Hovered(Message, frozen=True):
    """The game has heard this many hovers on this connection. A page keeps few in flight."""

    count: int


class Notice(Struct, frozen=True):
    """Words for a builder about the action with this number."""

    number: int
    words: str


class Building(Message, frozen=True):
    """Carries a builder's page after the actions up to `done`, or no page if they do not build."""

    stint: str  # This names one round of one game. Numbers start at 1 in each.
    done: int
    page: BuildingPage | None
    notice: Notice | None = None
    regrab: Take | Lift | None = None  # The game does this first, if the next action needs a brick.


class Watching(Message, frozen=True):
    """Carries the table that an architect watches, or none."""

    table: TableView | None = None
    hover: Cubes | None = None
    view: str = ""
