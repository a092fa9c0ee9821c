"""Holds the tutorial's steps, and says which plots teach which of them."""

from enum import Enum, auto
from typing import NamedTuple

from brickparty3d.journey.world import Plot
from brickparty3d.journey.worlds import worlds
from brickparty3d.protocol.plot import Twist
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control


class Course(Enum):
    """What a plot teaches. The first three plots have one each, and the first solid the last."""

    DRAGGING = auto()  # Each brick lies in the tray as it is needed, so that none must be turned.
    TURNING = auto()
    MENDING = auto()
    SOLIDS = auto()


WALL_COURSES = Course.DRAGGING, Course.TURNING, Course.MENDING


def course_of(plot: Plot) -> Course | None:
    if plot.twist is not Twist.NONE:
        return None
    if course := dict(zip(worlds()[0].plots, WALL_COURSES, strict=False)).get(plot):
        return course
    plots = (each for world in worlds() for each in world.plots)
    solids = (each for each in plots if len({z for _, _, z in each.entry.cubes}) > 1)
    return Course.SOLIDS if plot == next(solids, None) else None


class TutorialStep(NamedTuple):
    """A step is one task, with how to do it by mouse and by keys."""

    title: Phrase
    task: Phrase
    by_mouse: Phrase
    by_keys: Phrase
    keys: tuple[Control, ...]  # `by_keys` names them as {keys}


DRAG = TutorialStep(
    Phrase("Drag"),
    Phrase("Lay the {brick} on the golden mark"),
    Phrase("Drag it from the tray. It lands on its ghost"),
    Phrase("{arrows} choose and move it. {keys} takes and lays it"),
    (Control.GRAB,),
)
STACK = TutorialStep(
    Phrase("Stack"),
    Phrase("Put the {brick} on top. Gravity finds the height"),
    Phrase("Drag it, and point at the golden mark"),
    Phrase("{arrows} move it over the mark, then {keys}"),
    (Control.GRAB,),
)
TURN = TutorialStep(
    Phrase("Turn"),
    Phrase("Turn the {brick} until it fits the golden mark"),
    Phrase("While you hold it, turn the wheel, or right click and pick"),
    Phrase("While you hold it, {keys} rolls it. {spin} spins it"),
    (Control.ROLL_BACK, Control.ROLL),
)
OVERHANG = TutorialStep(
    Phrase("Overhang"),
    Phrase("First a trick that fails: try to lay the {brick} on the mat"),
    Phrase("Drop it anyway. The crossed cube is the one that hovers"),
    Phrase("Press {keys} anyway. The crossed cube hovers"),
    (Control.GRAB,),
)
TAKE_BACK = TutorialStep(
    Phrase("Take back"),
    Phrase("The {brick} does not belong there. Take it back"),
    Phrase("Drag it back to the tray, or click Undo"),
    Phrase("{keys} undoes the last move"),
    (Control.UNDO,),
)
STRAY = TAKE_BACK._replace(
    task=Phrase("No part of a brick may hover. And now a stray cube has landed: take it back")
)
ORBIT = TutorialStep(
    Phrase("Orbit"),
    Phrase("Look at it from another side"),
    Phrase("Drag the empty table. Reset brings you back"),
    Phrase("{keys} looks round. {reset} resets"),
    (Control.ORBIT_LEFT, Control.ORBIT_RIGHT),
)
LAY_FLAT = TutorialStep(
    Phrase("Into the depth"),
    Phrase("A solid has depth. Turn the {brick} so that it reaches to the back"),
    Phrase("While you hold it, right click and pick from the ring"),
    Phrase("While you hold it, {keys} lays it flat. {spin} spins it"),
    (Control.FLAT,),
)
HEIGHTS = TutorialStep(
    Phrase("Read the heights"),
    Phrase("The ringed cell of the card's plan says {height}. The {brick} makes it that high"),
    Phrase("Turn it to fit, and point at the mark"),
    Phrase("{keys} rolls it. Press {top} to look from above"),
    (Control.ROLL_BACK, Control.ROLL),
)
BEHIND = TutorialStep(
    Phrase("Build behind"),
    Phrase("The {brick} goes behind. Whatever hides it turns see-through"),
    Phrase("Point at the hidden spot, right through the bricks"),
    Phrase("{arrows} nudge it, even in a drag. {keys} lays it"),
    (Control.GRAB,),
)
