"""Holds the tutorial's steps, and says which plots teach which of them."""

from enum import Enum, auto
from typing import NamedTuple

from brickparty3d.journey.world import Plot
from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.journey.trip import Trip
from brickparty3d.play.practising.hints import COMES_OFF_FIRST
from brickparty3d.protocol.plot import Twist
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, arrows, key_names


class Course(Enum):
    """The help that a plot gives for free. It fades over the first world's first plots."""

    DRAGGING = auto()  # Each brick lies in the tray as it is needed, so that none must be turned.
    TURNING = auto()
    LOOKING = auto()
    FIRST_MARK = auto()  # The first brick is marked at once, and the others after a wait.
    LATE_MARKS = auto()
    SEAMS = auto()  # The card shows its bricks, and nothing is marked.
    SOLIDS = auto()


WALL_COURSES = Course.DRAGGING, Course.TURNING, Course.LOOKING
LESSONS = *WALL_COURSES, Course.SOLIDS  # These explain each step.
_FADING = Course.FIRST_MARK, Course.LATE_MARKS, Course.SEAMS, Course.SEAMS


def course_due(trip: Trip, plot: Plot) -> Course | None:
    """Help lasts until its plot is built. One traveller's first lessons end with the tutorial."""
    course = _course_of(plot)
    if course in WALL_COURSES and not trip.is_pair:
        return None if trip.services.settings.tutored else course
    return None if trip.progress.is_built(plot) else course


def _course_of(plot: Plot) -> Course | None:
    course = dict(zip(worlds()[0].plots, WALL_COURSES + _FADING, strict=False)).get(plot)
    if plot.twist is not Twist.NONE:
        return course if plot.twist is Twist.LAID and course in _FADING else None
    return _news().get(plot.id, course)


def _news() -> dict[str, Course]:
    """Return the help for the first plots of each world that brings depth or another support."""
    courses: dict[str, Course] = {}
    for n, world in enumerate(worlds()[1:], 1):
        earlier, ids = worlds()[:n], [plot.id for plot in world.plots]
        if not world.is_of_walls and all(each.is_of_walls for each in earlier):
            courses.update(zip(ids, (Course.SOLIDS, Course.FIRST_MARK), strict=False))
        elif all(each.support is not world.support for each in earlier):
            courses.update(zip(ids, (Course.FIRST_MARK, Course.LATE_MARKS), strict=False))
    return courses


class TutorialStep(NamedTuple):
    """A step is one task, with how to do it by mouse and by keys."""

    title: Phrase
    task: Phrase
    by_mouse: Phrase
    by_keys: Phrase
    keys: tuple[Control, ...]  # `by_keys` names them as {keys}

    def with_keys(self) -> str:
        """Return `by_keys`, with the keys that are bound now."""
        return tr(
            self.by_keys,
            keys=key_names(*self.keys),
            arrows=arrows(),
            reset=Control.RESET_VIEW.key,
            top=Control.TOP_VIEW.key,
            spin=key_names(Control.SPIN, Control.SPIN_BACK),
        )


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
    Phrase("While you hold it, turn the wheel, or wait over the mark"),
    Phrase("While you hold it, {keys} rolls it. {spin} flips it"),
    (Control.ROLL_BACK, Control.ROLL),
)
TURN_IN_A_SOLID = TURN._replace(
    by_mouse=Phrase("While you hold it, right click and pick from the ring"),
    by_keys=Phrase("While you hold it, {keys} rolls it. {spin} spins it"),
)
TAKE_BACK = TutorialStep(
    Phrase("Take back"),
    Phrase("The {brick} does not belong there. Take it back"),
    Phrase("Drag it back to the tray, or click Undo"),
    Phrase("{keys} undoes the last move"),
    (Control.UNDO,),
)
TAKE_OFF = TAKE_BACK._replace(task=COMES_OFF_FIRST)
ORBIT = TutorialStep(
    Phrase("Orbit"),
    Phrase("Look from another side if you like. Then lay the {brick}"),
    Phrase("Drag the empty table. Reset brings you back"),
    Phrase("{keys} looks round. {reset} resets"),
    (Control.ORBIT_LEFT, Control.ORBIT_RIGHT),
)
LAY_FLAT = TutorialStep(
    Phrase("Into the depth"),
    Phrase("A solid has depth. Turn the {brick} so that it reaches to the back"),
    Phrase("While you hold it, right click and pick from the ring"),
    Phrase("{keys} lays it flat. Over the mark, it turns to fit"),
    (Control.FLAT,),
)
HEIGHTS = TutorialStep(
    Phrase("Read the heights"),
    Phrase("The ringed cell of the card's plan says {height}. The {brick} makes it that high"),
    Phrase("Hold it over the mark, and it turns to fit"),
    Phrase("{arrows} move it over the mark. {top} looks from above"),
    (),
)
BEHIND = TutorialStep(
    Phrase("Build behind"),
    Phrase("The {brick} goes behind. Whatever hides it turns see-through"),
    Phrase("Point at the hidden spot, right through the bricks"),
    Phrase("{arrows} nudge it, even in a drag. {keys} lays it"),
    (Control.GRAB,),
)
