"""Carries out a builder's commands from any device, with their sounds and refusals."""

from collections.abc import Callable
from functools import lru_cache, reduce
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Column, Cube, Cubes, Turn, extent, turned
from brickparty3d.bricks.structure import Laid, carried_by
from brickparty3d.desktop.sound import Speaker
from brickparty3d.play.builder.handicap import Handicap
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import is_in_a_row
from brickparty3d.scene.hand import Grip, Hand, Row
from brickparty3d.scene.orbit_camera import Orbit, OrbitCamera, View
from brickparty3d.scene.paints import cubes_of
from brickparty3d.scene.turning import Twist, turn_for, wheel_turns, wheel_twist
from brickparty3d.ui.sounds import Sound


class TimedRefusal(NamedTuple):
    """Holds a refusal and when it was given, so that it can stay on screen for a moment."""

    refusal: Refusal
    at: float


@lru_cache(maxsize=8)
def _is_too_thick(held: Cubes, built: Cubes, facing: Turn) -> bool:
    rows = [axis for axis in (0, 2) if not built or extent(built)[axis] == 1]
    if len(rows) == 2:
        rows = [turn_for(Twist.ROLL, 1, facing).axis]
    return all(extent(held)[axis] > 1 for axis in rows)


class BuildController:
    """Moves one builder's hand and camera. The mouse, the keys and the toolbar all call it."""

    def __init__(
        self,
        table: Callable[[], TableView],
        act: Callable[[actions.TableAction], Refusal | None],
        speaker: Speaker,
        clock: Callable[[], float],
        orbit: Orbit | None = None,
        colourful: bool = False,
    ) -> None:
        self.hand = Hand(table, act)
        self.camera = OrbitCamera(orbit)
        self.colourful = colourful  # Each shape is drawn in a colour of its own.
        self.handicap = Handicap()
        self.speaker, self.clock = speaker, clock
        self.last_refusal: TimedRefusal | None = None
        self.refused_drop: Laid | None = None  # whoever tells of it clears it
        self._offer: Laid | None = None
        self.before_drop: Callable[[], object] = lambda: None  # A lesson may set the brick right.
        # Whoever sets this must be free to know it. The Wall view then lets no brick leave its row.
        self.builds_a_wall = False
        self.lesson_row: Row | None = None  # A lesson keeps bricks to this row in every view.
        self._was_a_wall = True
        # What stood there when the game left the wall view by itself, until the view next changes.
        self._last_wall: Cubes | None = None
        self._wheeled: tuple[Grip | None, int] = None, 0  # the wheel's last result and its notch

    @property
    def table(self) -> TableView:
        return self.hand.table()

    @property
    def built(self) -> Cubes:
        return cubes_of(self.table.structure)

    @property
    def offer(self) -> Laid | None:
        """Return the brick that could not be lifted, while the pane offers to unload it."""
        table = self.table
        return self._offer if table.open and self._offer in table.structure else None

    @property
    def view(self) -> View:
        """Return the view in force. The camera follows it only once the hand is empty."""
        leaves_the_row = self.camera.view is View.WALL and self._was_a_wall and self._is_turned_out
        return View.SOLID if leaves_the_row else self.camera.view

    @property
    def _is_turned_out(self) -> bool:
        """Say whether the held brick is too thick for the wall's row, or one facing the viewer."""
        grip = self.hand.grip
        return grip is not None and _is_too_thick(grip.cubes, self.built, self.camera.facing)

    def follow_structure(self) -> None:
        """Change to 3D when the structure has just left its row, and back when it returns."""
        self._keep_to_row()
        if self.camera.view is not View.SOLID:
            self._last_wall = None
        if self.table.held:
            return
        built, is_a_wall = self.built, is_in_a_row(self.built)
        if self._was_a_wall and not is_a_wall and self.camera.view is View.WALL:
            self._leave_the_wall(cubes_of(self.table.structure[:-1]))
        elif self._last_wall is not None and is_a_wall:
            is_as_before = set(built) <= set(self._last_wall)
            if is_as_before or not _is_too_thick(built, (), self.camera.facing):
                self.camera.choose(View.WALL)
        self._was_a_wall = is_a_wall

    def _leave_the_wall(self, wall: Cubes) -> None:
        self._last_wall = wall
        self.camera.choose(View.SOLID)

    def _keep_to_row(self) -> None:
        self.camera.row_axis = None  # The wall's row is chosen by where the camera really is.
        row = self.hand.row = self.lesson_row or self._row_of_the_wall()
        self.camera.row_axis = row.axis if row else None

    def _row_of_the_wall(self) -> Row | None:
        """Return the row of a known wall in the Wall view, preferring one that faces the viewer."""
        if not self.builds_a_wall or self.camera.view is not View.WALL:
            return None
        built, grip = self.built, self.hand.grip
        ahead = turn_for(Twist.ROLL, 1, self.camera.facing).axis
        rows = (Row(axis, built[0][axis] if built else None) for axis in (ahead, 2 - ahead))
        parts = [part for part in (built, grip and grip.cubes) if part]
        return next((row for row in rows if all(map(row.holds, parts))), None)

    def toggle_view(self, view: View, other: View) -> None:
        self.camera.choose(other if self.camera.view is view else view)

    def withdraw_offer(self) -> None:
        self._offer = None

    def accept_offer(self) -> None:
        if laid := self.offer:
            self._answer(self.hand.unload(laid), Sound.RETURN)
            self.lift(laid)

    def take(self, brick: Brick, by: Cube | None = None) -> None:
        self._answer(self.hand.take(brick, self.camera.facing, by), Sound.PICK)

    def lift(self, laid: Laid, by: Cube | None = None) -> None:
        if carried_by(self.table.structure, laid):
            self._offer = laid
            self.speaker.play(Sound.TOUCH)
        else:
            self._answer(self.hand.lift(laid, by), Sound.PICK)

    def aim(self, column: Column | None) -> None:
        if column != self.hand.column and column is not None:
            self.speaker.play(Sound.STEP)
        self.hand.column = column

    def step(self, right: int, near: int) -> None:
        across = -right if self.handicap.mirrored else right
        self.hand.step(self.camera.facing.of((across, 0, near)))
        self.speaker.play(Sound.STEP)

    def turn(self, twist: Twist, way: int) -> None:
        if self.hand.grip:
            self.hand.turn(turn_for(*self.handicap.turn(twist, way), self.camera.facing))
            self._answer(None, Sound.TURN)

    def wheel(self, way: int) -> None:
        """Turn the held brick by a notch. For a wall, that passes through all its poses."""
        if not (grip := self.hand.grip):
            return
        if self.camera.view is not View.WALL and self.hand.row is None:
            self.turn(wheel_twist(grip.cubes, self.camera.facing), way)
            return
        notch = self._wheeled[1] if self._wheeled[0] is grip else 0
        first, *more = wheel_turns(grip.cubes, self.camera.facing, notch, way)
        if more:
            self.hand.hold_as(reduce(turned, (first, *more), grip.cubes))
        else:
            self.hand.turn(first)
        self._wheeled = self.hand.grip, notch + way
        self._answer(None, Sound.TURN)

    def lay_flat(self) -> None:
        """Lay the held brick flat, or stand it up if it is flat."""
        if self.hand.grip and self.handicap.crossed:
            self.refuse(Refusal(Reason.TURN_IT_YOURSELF))
        elif turn := self.hand.flat_or_upright(self.camera.facing):
            self.hand.turn(turn)
            self._answer(None, Sound.TURN)

    def fit(self) -> None:
        if self.hand.grip and self.handicap.crossed:
            self.refuse(Refusal(Reason.TURN_IT_YOURSELF))
        elif self.hand.grip:
            fitted = self.hand.fit(self.camera.facing)
            self._answer(None if fitted else Refusal(Reason.NO_OTHER_FIT), Sound.TURN)

    def drop(self) -> None:
        if grip := self.hand.grip:
            self.before_drop()
            rest = self.hand.landing
            sound = Sound.LAND if rest else Sound.RETURN
            view, wall, refusal = self.view, self.built, self.hand.drop()
            if sound is Sound.LAND and not refusal:
                if view is not self.camera.view:
                    self._leave_the_wall(wall)
            elif rest and rest.fault:
                self.refused_drop = Laid(grip.brick, rest.cubes)
            self._answer(refusal, sound)

    def to_tray(self) -> None:
        self.hand.column = None
        self.drop()

    def cancel(self) -> bool:
        """Put the held brick back or withdraw the offer, and say whether there was either."""
        if self.hand.grip:
            self.hand.cancel()
            self._answer(None, Sound.RETURN)
        elif self.offer:
            self.withdraw_offer()
        else:
            return False
        return True

    def undo(self) -> None:
        self._answer(self.hand.act(actions.Undo()), Sound.RETURN)

    def redo(self) -> None:
        self._answer(self.hand.act(actions.Redo()), Sound.LAND)

    def clear(self) -> None:
        self._answer(self.hand.act(actions.Clear()), Sound.RETURN)

    def slide(self, right: int, near: int) -> None:
        x, _, z = self.camera.facing.of((right, 0, near))
        self._answer(self.hand.act(actions.Slide(x, z)), Sound.STEP)

    def refuse(self, refusal: Refusal) -> None:
        self._answer(refusal, Sound.REFUSE)

    def _answer(self, refusal: Refusal | None, sound: Sound) -> None:
        """Finish a command: play its sound, or show and sound its refusal."""
        self._offer = None
        if sound is Sound.PICK and not refusal:
            self.handicap.new_brick()
        self.last_refusal = TimedRefusal(refusal, self.clock()) if refusal else None
        if sound is Sound.LAND and not refusal:
            self.speaker.play(Sound.NOTE, len(self.table.structure) - 1)
        self.speaker.play(Sound.REFUSE if refusal else sound)
