"""What the tutorial teaches, and how it sees that each thing has been done."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape, upright
from brickparty3d.bricks.card import Card, Grade, Step
from brickparty3d.bricks.cubes import at_origin, bounds, ordered, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.protocol.refusal import Reason
from brickparty3d.ui.bindings import Control, key_names

_PLAN = (
    Step(Shape.FOUR, upright(Shape.FOUR)),
    Step(Shape.THREE, ((4, 0, 0), (4, 1, 0), (4, 2, 0))),
    Step(Shape.SQUARE, shifted(upright(Shape.SQUARE), (1, 1, 0))),
)
CARD = Card("Steamer", 3, ordered(c for step in _PLAN for c in step.cubes), Grade.EASY, _PLAN)

_ORBIT_DEGREES = 20


class Start(NamedTuple):
    """How things stood when a lesson began."""

    laid: tuple[Laid, ...]
    angles: tuple[float, float]


def start_of(controller: BuildController) -> Start:
    return Start(controller.table.structure, controller.rig.angles)


class Lesson(NamedTuple):
    title: str
    task: str
    by_mouse: str
    by_keys: str
    learnt: Callable[[BuildController, Start], bool]
    brick: Shape | None = None  # pointed at; if the card's plan has it, its place is shown too


def _new(controller: BuildController, start: Start) -> list[Laid]:
    return [laid for laid in controller.table.structure if laid not in start.laid]


def _laid_one(controller: BuildController, start: Start) -> bool:
    return bool(_new(controller, start))


def _turned_one(controller: BuildController, start: Start) -> bool:
    return any(
        at_origin(laid.cubes) != upright(laid.brick.shape) for laid in _new(controller, start)
    )


def _stacked_one(controller: BuildController, start: Start) -> bool:
    return any(bounds(laid.cubes)[0][1] > 0 for laid in _new(controller, start))


def _was_refused(controller: BuildController, start: Start) -> bool:
    return bool(controller.last_refusal and controller.last_refusal.refusal.code is Reason.OVERHANG)


def _took_one_back(controller: BuildController, start: Start) -> bool:
    return any(laid.brick in controller.table.pool for laid in start.laid) or not start.laid


def _looked_round(controller: BuildController, start: Start) -> bool:
    moves = (abs(now - then) for now, then in zip(controller.rig.angles, start.angles, strict=True))
    return max(moves) >= _ORBIT_DEGREES


_c = Control
TAKE_BACK = Lesson(
    "Take back",
    "No part of a brick may hover. And now a stray cube has landed: take it back",
    "Drag it back to the tray, or click Undo",
    f"{_c.UNDO.key} undoes the last move",
    _took_one_back,
    Shape.DOT,
)
DONE = Lesson(
    "Done",
    "Same shape as the card? Then call done",
    "Click Done",
    f"Press {_c.DONE.key}",
    lambda controller, start: False,  # only the player's call ends it
)
LESSONS = (
    Lesson(
        "Drag",
        "Lay the long bar on the golden mark",
        "Drag it from the tray. It lands on its ghost",
        f"Arrows choose and move it. {_c.GRAB.key} takes and lays it",
        _laid_one,
        Shape.FOUR,
    ),
    Lesson(
        "Turn",
        "Stand this brick on its end, on the golden mark",
        "While you hold it, turn the wheel or use the Roll buttons",
        f"While you hold it, {key_names(_c.ROLL_BACK, _c.ROLL)} rolls it",
        _turned_one,
        Shape.THREE,
    ),
    Lesson(
        "Stack",
        "Put the square on top. Gravity finds the height",
        "Drag it, and point at the brick that will carry it",
        f"Move it over the long bar, then {_c.GRAB.key}",
        _stacked_one,
        Shape.SQUARE,
    ),
    Lesson(
        "Overhang",
        "Try to lay the zigzag on the mat, just as it is",
        "Drop it anyway. The crossed cube is the one that hovers",
        f"Press {_c.GRAB.key} anyway. The crossed cube hovers",
        _was_refused,
        Shape.ZIGZAG,
    ),
    TAKE_BACK,
    Lesson(
        "Orbit",
        "Look at it from another side",
        "Drag the empty table. Reset brings you back",
        f"{key_names(_c.ORBIT_LEFT, _c.ORBIT_RIGHT)} looks round. {_c.RESET_VIEW.key} resets",
        _looked_round,
    ),
    DONE,
)
