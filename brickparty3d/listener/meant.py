"""Defines what a listener hands back: its reply, and the shape that it has in mind."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cube, Cubes


class ReplyKind(StrEnum):
    OK = "ok"
    CHAT = "chat"  # There was nothing to build in the message.
    QUESTION = "question"
    LOST = "lost"


class Reply(Struct, frozen=True):
    kind: ReplyKind
    text: str
    answers: tuple[str, ...] = ()  # These are the words that a question offers as its answers.


class Placed(NamedTuple):
    """One brick of any colour, in its place on the mat."""

    brick: Shape
    cubes: Cubes


class MeantShape(Struct, frozen=True):
    """The shape that was meant, in the mat's coordinates.

    It keeps its place from one message to the next, unless it would grow over the mat's edge.
    """

    cubes: Cubes = ()
    # These are the colour words that label cubes. They need not be colours of the bricks.
    colours: Mapping[Cube, str] = field(default_factory=dict)
    bricks: tuple[Placed, ...] = ()  # These are the bricks that were asked for by name.
