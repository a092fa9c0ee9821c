"""Defines what a computer architect's sentences mean, in no particular language.

A builder's view gets these, so a meaning holds what its sentence says and no more: never a cell,
the card or the number of bricks. Records store them, so no tag, field or value is ever renamed.
Directions are those of a builder who sits at the front of the table.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.cubes import GRID

LONGEST_NAME = 300

Cells = Annotated[int, Meta(ge=0, le=GRID)]
SignedCells = Annotated[int, Meta(ge=-GRID, le=GRID)]


class _Spoken(Struct, frozen=True, tag_field="is", omit_defaults=True):
    """Defines the base of every meaning or clause that is one of several kinds."""


class BrickName(Struct, frozen=True, omit_defaults=True):
    """Says the way that a brick is referred to. It has a colour only if the colour is spoken."""

    shape: Shape
    colour: Colour | None = None


class Direction(StrEnum):
    """Names the way that part of a brick points."""

    RIGHT = "right"
    LEFT = "left"
    UP = "up"
    DOWN = "down"
    TOWARDS_YOU = "towards-you"
    AWAY = "away"


class Stance(StrEnum):
    """Says how a brick lies or stands as a whole."""

    LEFT_TO_RIGHT = "left-to-right"
    FRONT_TO_BACK = "front-to-back"
    FLAT = "flat"
    FLAT_LEFT_TO_RIGHT = "flat-left-to-right"
    FLAT_FRONT_TO_BACK = "flat-front-to-back"
    UPRIGHT = "upright"
    ON_END = "on-end"
    ON_ITS_SIDE = "on-its-side"
    FACING_YOU = "facing-you"
    EDGE_ON = "edge-on"


class Stem(_Spoken, frozen=True, tag="stem"):
    """Says where the stem of the T points."""

    direction: Direction


class Arms(_Spoken, frozen=True, tag="arms"):
    """Says where the arms of the small corner or the big L point."""

    first: Direction
    second: Direction
    first_is_longer: bool = False


class ShiftedHalf(_Spoken, frozen=True, tag="shifted-half"):
    """Says which way the zigzag's top half is shifted, or its far half if it lies flat."""

    direction: Direction
    top: bool


class BrickPose(Struct, frozen=True, omit_defaults=True):
    """Says how a brick is turned. It has a detail if the stance leaves more than one way."""

    stance: Stance
    detail: Stem | Arms | ShiftedHalf | None = None


class Edge(StrEnum):
    """Names one side of an outline, seen from above."""

    LEFT = "left"
    RIGHT = "right"
    BACK = "back"
    FRONT = "front"


class LinedUp(_Spoken, frozen=True, tag="lined-up"):
    """Two outlines end together at this edge."""

    edge: Edge


class Centred(_Spoken, frozen=True, tag="centred"):
    """Two outlines have the same middle, from left to right or else from front to back."""

    left_to_right: bool


class StickingOut(_Spoken, frozen=True, tag="sticking-out"):
    """The new brick reaches past this edge of the laid one."""

    edge: Edge
    cells: Cells


class SetIn(_Spoken, frozen=True, tag="set-in"):
    """The new brick stops short of this edge of the laid one."""

    edge: Edge
    cells: Cells


Alignment = LinedUp | Centred | StickingOut | SetIn
Alignments = Annotated[tuple[Alignment, ...], Meta(max_length=2)]


class MatArea(StrEnum):
    """Names a ninth of the mat. The members are in rows from the back, each row from the left."""

    BACK_LEFT = "back-left"
    BACK = "back"
    BACK_RIGHT = "back-right"
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"
    FRONT_LEFT = "front-left"
    FRONT = "front"
    FRONT_RIGHT = "front-right"


class Contact(StrEnum):
    """Says how a brick meets a laid one whose outline it overlaps."""

    ON_TOP = "on-top"
    ON = "on"
    PARTLY_ON = "partly-on"
    ABOVE = "above"
    PARTLY_ABOVE = "partly-above"
    TUCKED_INTO = "tucked-into"
    ROUND = "round"


class OnMat(_Spoken, frozen=True, tag="on-mat"):
    """Holds the rough place of a first brick."""

    area: MatArea


class Beside(_Spoken, frozen=True, tag="beside"):
    """Describes a place beyond one edge of a laid brick."""

    brick: BrickName
    edge: Edge
    gap: Cells = 0
    alignments: Alignments = ()


class Diagonal(_Spoken, frozen=True, tag="diagonal"):
    """Describes a place beyond one corner of a laid brick."""

    brick: BrickName
    in_front: bool
    to_the_right: bool
    gap_across: Cells = 0
    gap_deep: Cells = 0


class Overlapping(_Spoken, frozen=True, tag="overlapping"):
    """Describes a place that overlaps a laid brick, seen from above."""

    brick: BrickName
    contact: Contact
    alignments: Alignments = ()


BrickPlace = OnMat | Beside | Diagonal | Overlapping


class Lead(StrEnum):
    """A comment on what the builder has just done, which comes before a step."""

    GOOD = "good"
    WORKS_TOO = "works-too"
    WRONG_BRICK = "wrong-brick"
    NEEDS_TURNING = "needs-turning"
    CHANGE_OF_PLAN = "change-of-plan"
    FIRST_IDEA = "first-idea"
    LIKE_THAT = "like-that"
    # These give the cause of a refused drop.
    OVERHANG = "overhang"
    OFF_GRID = "off-grid"
    TOO_HIGH = "too-high"


class Flip(StrEnum):
    """Says what mends a brick that is the mirror image of the pose wanted."""

    ROUND = "round"
    OVER = "over"


class WholeShape(_Spoken, frozen=True, tag="whole-shape"):
    """Holds the opening, which gives the size of the shape and perhaps its name."""

    width: Cells
    height: Cells
    depth: Cells | None = None  # This is None for a flat wall.
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    cannot_see: bool = False


class BuildStep(_Spoken, frozen=True, tag="step"):
    """Holds all of one brick's step.

    Older records say it at once, and the architect in three parts.
    """

    brick: BrickName
    pose: BrickPose | None  # This is None for the single cube.
    place: BrickPlace
    lead: Lead | None = None
    last: bool = False  # Only an architect that cannot see the table says that a step is the last.


class TakeBrick(_Spoken, frozen=True, tag="take"):
    """Pick this brick up."""

    brick: BrickName
    lead: Lead | None = None
    simpler: bool = False  # Wherever this is set, the builder has asked to hear it once more.


class TurnBrick(_Spoken, frozen=True, tag="turn"):
    """Turn this brick to this pose."""

    brick: BrickName
    pose: BrickPose
    lead: Lead | None = None
    flip: Flip | None = None
    simpler: bool = False


class PutBrick(_Spoken, frozen=True, tag="put"):
    """Lay the brick last named in this place."""

    place: BrickPlace | None  # With None, it may go anywhere and will be steered from there.
    lead: Lead | None = None
    last: bool = False
    simpler: bool = False


class TryAgain(_Spoken, frozen=True, tag="try-again"):
    """Drop this brick this far from where it was refused."""

    brick: BrickName
    x: SignedCells
    z: SignedCells
    lead: Lead | None = None


class NudgeBrick(_Spoken, frozen=True, tag="nudge"):
    """Move the brick just laid this far to the right and to the front."""

    x: SignedCells
    z: SignedCells
    lead: Lead | None = None
    simpler: bool = False


class TakeOff(_Spoken, frozen=True, tag="take-off"):
    """This brick cannot stay on the table."""

    brick: BrickName
    for_its_colour: bool = False
    simpler: bool = False


class MakeRoom(_Spoken, frozen=True, tag="make-room"):
    """Slide everything this far, or the rest will not fit on the mat."""

    x: SignedCells
    z: SignedCells
    simpler: bool = False


class WaitForBrick(_Spoken, frozen=True, tag="wait"):
    """Other teams hold a brick that every way to finish needs."""


class CardFinished(_Spoken, frozen=True, tag="finished"):
    """The structure matches the card."""


StepPart = TakeBrick | TurnBrick | PutBrick
Correction = TryAgain | NudgeBrick | TakeOff | MakeRoom
Meaning = WholeShape | BuildStep | StepPart | Correction | WaitForBrick | CardFinished
