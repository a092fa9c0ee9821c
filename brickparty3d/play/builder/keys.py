"""Building with keys alone."""

from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Column
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder.controller import Bench
from brickparty3d.play.builder.tray import Tray
from brickparty3d.scene.hand import MIDDLE
from brickparty3d.scene.orbit_camera import Rig
from brickparty3d.scene.turning import Twist
from brickparty3d.ui.bindings import Control

NEED_A_BRICK = (
    Control.ROLL, Control.ROLL_BACK, Control.SPIN, Control.SPIN_BACK, Control.TIP,
    Control.TIP_BACK, Control.FIT, Control.TO_TRAY,
)  # fmt: skip
_SHAPES = list(Shape)
_ORBIT_DEGREES = 30


def view_commands(rig: Rig, zoom: Callable[[float], None]) -> dict[Control, Callable[[], object]]:
    return {
        Control.ORBIT_LEFT: partial(rig.orbit, -_ORBIT_DEGREES, 0),
        Control.ORBIT_RIGHT: partial(rig.orbit, _ORBIT_DEGREES, 0),
        Control.ORBIT_UP: partial(rig.orbit, 0, _ORBIT_DEGREES / 2),
        Control.ORBIT_DOWN: partial(rig.orbit, 0, -_ORBIT_DEGREES / 2),
        Control.ZOOM_IN: partial(zoom, 1),
        Control.ZOOM_OUT: partial(zoom, -1),
        Control.RESET_VIEW: rig.reset,
    }


class KeyBuilder:
    """With an empty hand the arrows choose a shape. If it is on the table, Enter lifts it."""

    def __init__(self, bench: Bench, tray: Tray) -> None:
        self._bench, self._tray = bench, tray
        self.shape = Shape.DOT
        self._column: Column = MIDDLE
        self._singled_out: Laid | None = None
        self.commands: dict[Control, Callable[[], object]] = {
            Control.LEFT: partial(self._arrow, -1, 0),
            Control.RIGHT: partial(self._arrow, 1, 0),
            Control.UP: partial(self._arrow, 0, -1),
            Control.DOWN: partial(self._arrow, 0, 1),
            Control.GRAB: self._grab,
            Control.ROLL: partial(bench.turn, Twist.ROLL, 1),
            Control.ROLL_BACK: partial(bench.turn, Twist.ROLL, -1),
            Control.SPIN: partial(bench.turn, Twist.SPIN, 1),
            Control.SPIN_BACK: partial(bench.turn, Twist.SPIN, -1),
            Control.TIP: partial(bench.turn, Twist.TIP, 1),
            Control.TIP_BACK: partial(bench.turn, Twist.TIP, -1),
            Control.NEXT_LAID: self._next_laid,
            Control.FIT: bench.fit,
            Control.TO_TRAY: bench.to_tray,
            Control.UNDO: bench.undo,
            Control.REDO: bench.redo,
            Control.CLEAR: bench.clear,
            Control.SLIDE_LEFT: partial(bench.slide, -1, 0),
            Control.SLIDE_RIGHT: partial(bench.slide, 1, 0),
            Control.SLIDE_AWAY: partial(bench.slide, 0, -1),
            Control.SLIDE_NEAR: partial(bench.slide, 0, 1),
            **view_commands(bench.rig, bench.zoom),
        }

    @property
    def over_laid(self) -> Laid | None:
        table = self._bench.table
        if self._singled_out in table.structure:
            return self._singled_out
        ours = (laid for laid in reversed(table.structure) if laid.brick.shape is self.shape)
        return next(ours, None) if self.shape in table.barred else None

    def _next_laid(self) -> None:
        """Latest first. With several bricks of a shape, the arrows cannot say which is meant."""
        self._bench.withdraw_offer()
        if (laid := self._bench.table.structure) and not self._bench.table.held:
            at = laid.index(self._singled_out) if self._singled_out in laid else 0
            self._singled_out = laid[at - 1]
            self.shape = self._singled_out.brick.shape

    def _arrow(self, right: int, near: int) -> None:
        bench, self._singled_out = self._bench, None
        bench.withdraw_offer()
        if bench.hand.grip:
            bench.step(right, near)
        elif right:
            self.shape = _SHAPES[(_SHAPES.index(self.shape) + right) % len(_SHAPES)]
        else:
            self._tray.next_colour(self.shape, near)

    def _grab(self) -> None:
        bench = self._bench
        if bench.hand.grip:
            self._column = bench.hand.column or self._column
            bench.drop()
        elif bench.offer:
            bench.accept_offer()
        elif laid := self.over_laid:
            bench.lift(laid)
        else:
            bench.take(self._tray.shown(self.shape))
            bench.aim(self._column if bench.hand.grip else None)
