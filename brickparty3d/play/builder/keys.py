"""Lets a person build with the keyboard or a gamepad."""

from functools import partial

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Column
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.tray import Tray
from brickparty3d.scene.hand import MIDDLE
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.turning import Twist
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.gestures import view_commands
from brickparty3d.ui.page import Act

TURNS = {
    Control.ROLL: (Twist.ROLL, 1),
    Control.ROLL_BACK: (Twist.ROLL, -1),
    Control.SPIN: (Twist.SPIN, 1),
    Control.SPIN_BACK: (Twist.SPIN, -1),
    Control.TIP: (Twist.TIP, 1),
    Control.TIP_BACK: (Twist.TIP, -1),
}
NEED_A_BRICK = (*TURNS, Control.FLAT, Control.FIT, Control.TO_TRAY)
_SHAPES = list(Shape)


class KeyBuilder:
    """Maps controls to a builder's commands. With an empty hand, the arrows choose a shape."""

    def __init__(self, controller: BuildController, tray: Tray) -> None:
        self._controller, self._tray = controller, tray
        self.shape = Shape.DOT
        self._column: Column = MIDDLE
        self._singled_out: Laid | None = None
        self.commands: dict[Control, Act] = {
            Control.LEFT: partial(self._arrow, -1, 0),
            Control.RIGHT: partial(self._arrow, 1, 0),
            Control.UP: partial(self._arrow, 0, -1),
            Control.DOWN: partial(self._arrow, 0, 1),
            Control.GRAB: self._grab,
            **{control: partial(controller.turn, *turn) for control, turn in TURNS.items()},
            Control.NEXT_LAID: self._next_laid,
            Control.FLAT: controller.lay_flat,
            Control.FIT: controller.fit,
            Control.TO_TRAY: controller.to_tray,
            Control.UNDO: controller.undo,
            Control.REDO: controller.redo,
            Control.CLEAR: controller.clear,
            Control.SLIDE_LEFT: partial(controller.slide, -1, 0),
            Control.SLIDE_RIGHT: partial(controller.slide, 1, 0),
            Control.SLIDE_AWAY: partial(controller.slide, 0, -1),
            Control.SLIDE_NEAR: partial(controller.slide, 0, 1),
            Control.VIEW: partial(controller.toggle_view, View.SOLID, View.WALL),
            Control.TOP_VIEW: partial(controller.toggle_view, View.TOP, View.SOLID),
            **view_commands(controller.camera, controller.camera.zoom),
        }

    @property
    def over_laid(self) -> Laid | None:
        """Return the brick on the table that the grab key would lift."""
        table = self._controller.table
        if self._singled_out in table.structure:
            return self._singled_out
        ours = (laid for laid in reversed(table.structure) if laid.brick.shape is self.shape)
        return next(ours, None) if self.shape in table.barred else None

    def _next_laid(self) -> None:
        """Choose the next laid brick, latest first. The arrows can only choose a shape."""
        self._controller.withdraw_offer()
        if (laid := self._controller.table.structure) and not self._controller.table.held:
            at = laid.index(self._singled_out) if self._singled_out in laid else 0
            self._singled_out = laid[at - 1]
            self.shape = self._singled_out.brick.shape

    def _arrow(self, right: int, near: int) -> None:
        controller, self._singled_out = self._controller, None
        controller.withdraw_offer()
        if controller.hand.grip:
            controller.step(right, near)
        elif right:
            self.shape = _SHAPES[(_SHAPES.index(self.shape) + right) % len(_SHAPES)]
        else:
            self._tray.next_colour(self.shape, near)

    def _grab(self) -> None:
        controller = self._controller
        if controller.hand.grip:
            self._column = controller.hand.column or self._column
            controller.drop()
        elif controller.offer:
            controller.accept_offer()
        elif laid := self.over_laid:
            controller.lift(laid)
        else:
            controller.take(self._tray.shown(self.shape))
            controller.aim(self._column if controller.hand.grip else None)
