"""Holds the tutorial's two cards, a wall and a solid, and the steps that build each."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.card import Card, Grade, Step
from brickparty3d.bricks.cubes import Cube, bounds, ordered, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.protocol.refusal import Reason
from brickparty3d.scene.turning import is_flat
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control

STRAY = Brick(Shape.DOT, Colour.BLUE)
_ORBIT_DEGREES = 20


class Changes(NamedTuple):
    """These are the things that the player has done since a step began."""

    laid: list[Laid]
    took_back: bool
    refused: Reason | None
    orbited: float  # degrees


class TutorialStep(NamedTuple):
    """A step is one task, with how to do it by mouse and by keys."""

    title: Phrase
    task: Phrase
    by_mouse: Phrase
    by_keys: Phrase
    keys: tuple[Control, ...]  # `by_keys` names them as {keys}
    brick: Shape | None = None  # is pointed at, and its place on the card is marked
    # A wall's step ends on this test. A solid's step ends when its brick is on its mark.
    is_done: Callable[[Changes], object] | None = None
    on_plan: Cube | None = None  # its cell is ringed on the card's plan of heights


def _card(name: str, *plan: Step) -> Card:
    return Card(name, len(plan), ordered(c for step in plan for c in step.cubes), Grade.EASY, plan)


WALL = _card(
    "Steamer",
    Step(Shape.FOUR, upright(Shape.FOUR)),
    Step(Shape.THREE, ((4, 0, 0), (4, 1, 0), (4, 2, 0))),
    Step(Shape.SQUARE, shifted(upright(Shape.SQUARE), (1, 1, 0))),
)
# One press of Flat lays the T as it lies here, and the mast hides the middle of the last bar.
SOLID = _card(
    "Raft",
    Step(Shape.TEE, ((0, 0, 2), (1, 0, 1), (1, 0, 2), (2, 0, 2))),
    Step(Shape.TWO, ((1, 1, 1), (1, 2, 1))),
    Step(Shape.THREE, upright(Shape.THREE)),
)

DONE = TutorialStep(
    Phrase("Done"),
    Phrase("Same shape as the card? Then call done"),
    Phrase("Click Done"),
    Phrase("Press {keys}"),
    (Control.DONE,),
)
WALL_STEPS = (
    TutorialStep(
        Phrase("Drag"),
        Phrase("Lay the {brick} on the golden mark"),
        Phrase("Drag it from the tray. It lands on its ghost"),
        Phrase("{arrows} choose and move it. {keys} takes and lays it"),
        (Control.GRAB,),
        Shape.FOUR,
        lambda changes: changes.laid,
    ),
    TutorialStep(
        Phrase("Turn"),
        Phrase("Stand this brick on its end, on the golden mark"),
        Phrase("While you hold it, turn the wheel, or right click and pick"),
        Phrase("While you hold it, {keys} rolls it"),
        (Control.ROLL_BACK, Control.ROLL),
        Shape.THREE,
        lambda changes: any(
            is_flat(upright(laid.brick.shape)) and not is_flat(laid.cubes) for laid in changes.laid
        ),
    ),
    TutorialStep(
        Phrase("Stack"),
        Phrase("Put the {brick} on top. Gravity finds the height"),
        Phrase("Drag it, and point at the brick that will carry it"),
        Phrase("Move it over the {first_brick}, then {keys}"),
        (Control.GRAB,),
        Shape.SQUARE,
        lambda changes: any(bounds(laid.cubes)[0][1] > 0 for laid in changes.laid),
    ),
    TutorialStep(
        Phrase("Overhang"),
        Phrase("Try to lay the {brick} on the mat, standing up"),
        Phrase("Drop it anyway. The crossed cube is the one that hovers"),
        Phrase("Press {keys} anyway. The crossed cube hovers"),
        (Control.GRAB,),
        Shape.ZIGZAG,
        lambda changes: changes.refused is Reason.OVERHANG,
    ),
    TutorialStep(
        Phrase("Take back"),
        Phrase("No part of a brick may hover. And now a stray cube has landed: take it back"),
        Phrase("Drag it back to the tray, or click Undo"),
        Phrase("{keys} undoes the last move"),
        (Control.UNDO,),
        STRAY.shape,
        lambda changes: changes.took_back,
    ),
    TutorialStep(
        Phrase("Orbit"),
        Phrase("Look at it from another side"),
        Phrase("Drag the empty table. Reset brings you back"),
        Phrase("{keys} looks round. {reset} resets"),
        (Control.ORBIT_LEFT, Control.ORBIT_RIGHT),
        is_done=lambda changes: changes.orbited >= _ORBIT_DEGREES,
    ),
    DONE,
)
SOLID_STEPS = (
    TutorialStep(
        Phrase("Lay flat"),
        Phrase("A solid has depth. Lay the {brick} flat on the golden mark"),
        Phrase("While you hold it, right click and pick from the ring"),
        Phrase("While you hold it, {keys} lays it flat. {spin} spins it"),
        (Control.FLAT,),
        Shape.TEE,
    ),
    TutorialStep(
        Phrase("Read the heights"),
        Phrase("The card's plan says 3 high in the ringed cell. Stand the {brick} there to make 3"),
        Phrase("Turn the wheel to stand it up, and point at the mark"),
        Phrase("{keys} stands it up. Press {top} to look from above"),
        (Control.FLAT,),
        Shape.TWO,
        on_plan=(1, 2, 1),
    ),
    TutorialStep(
        Phrase("Build behind"),
        Phrase("Lay the {brick} behind the tall brick. Whatever hides it turns see-through"),
        Phrase("Point at the hidden spot, right through the tall brick"),
        Phrase("{arrows} nudge it, even in a drag. {keys} lays it"),
        (Control.GRAB,),
        Shape.THREE,
        on_plan=(1, 0, 0),
    ),
    DONE,
)
