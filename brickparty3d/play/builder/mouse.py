"""Lets a person build with the mouse.

Drag and release, or click and click again: both always work.
"""

import math
from itertools import takewhile

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Column, Cubes, at_origin
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.ring import OrientationRing
from brickparty3d.play.builder.tray import Tray
from brickparty3d.scene.aim import Sight, aim
from brickparty3d.scene.hand import MIDDLE
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.turning import Twist
from brickparty3d.ui.events import Button, Event, Move, Press, Release, Scroll
from brickparty3d.ui.gestures import Gestures, zoom_steps
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.wheel import Wheel

_REST_SECONDS = 0.25
_LINGER = 14  # A brick stays where its ring was until the pointer has moved on this far.
_NUDGE = 1.5  # cubes; a shorter drag never means the brick behind


class MouseBuilder:
    """Turns the pointer's events into a builder's commands, by what the last frame showed."""

    def __init__(self, controller: BuildController, tray: Tray) -> None:
        self._controller, self._tray = controller, tray
        self._wheel = Wheel()
        self.gestures = Gestures(controller.camera.orbit)
        self._aimed_at = 0.0
        self._rested: Column | None = None
        # The column last pointed at. A nudge from there lasts until another is pointed at.
        self._pointed: Column | None = None
        self._ring: OrientationRing | None = None
        self._left_ring_at: Point | None = None
        # For a lifted brick: where it was grabbed, and the way from there down to what carried it.
        self._lifted: tuple[Point, Point] | None = None
        # Places that a guide has marked. A brick that fits one snaps to it when it is pointed at.
        self.places: list[Cubes] = []
        self.outline: Cubes = ()  # what the guide shows as still to be built
        # Where things were in the last frame, which is what the player is looking at.
        self.sight: Sight | None = None
        self.pane = self.tools = self.questions = Rect(0, 0, 0, 0)
        self.missed_at = -math.inf  # A brick was last let go beside the mat at this time.
        self.by_touch = False  # with eyes closed, each brick under the hand is heard

    @property
    def pointer(self) -> Point:
        return self.gestures.pointer

    @property
    def hand_at(self) -> Point:
        """Return where a held brick is.

        The "Off hand" rule puts it across the pane from the pointer.
        """
        x, y = self.pointer
        return (2 * self.pane.centre[0] - x if self._controller.handicap.mirrored else x), y

    @property
    def over_laid(self) -> Laid | None:
        if not self.sight or not self._over_table or self.gestures.orbiting:
            return None
        cube = self.sight.ray(self.pointer).first_of(self._controller.built)
        return next((laid for laid in self._controller.table.structure if cube in laid.cubes), None)

    @property
    def over_tray(self) -> Brick | None:
        reach = None if self.gestures.orbiting else self._tray.reach(self.pointer)
        return reach.brick if reach else None

    @property
    def ring(self) -> OrientationRing | None:
        """Return the ring of orientations, while it is open and its brick is still held."""
        is_held = self._ring and self._ring.brick == self._controller.table.held
        return self._ring if is_held else None

    def close_ring(self, keep: bool = False) -> bool:
        """Close the ring, and say whether it was open. The brick stays over its place."""
        ring, self._ring = self.ring, None
        if ring and not keep:
            ring.cancel()
        if ring:
            self._pointed, self._left_ring_at = None, self.pointer
        return ring is not None

    def handle(self, event: Event) -> bool:
        if ring := self.ring:
            return self._work_ring(ring, event)
        self._ring = None
        match event:
            case Press(at, button) if self.pane.has(at) or self._controller.hand.grip:
                self._move(at)
                self._press(button)
            case Release(_, button):
                self._release(button)
            case Move(at):
                self._move(at)
            case Scroll(_, amount) if self._controller.hand.grip:
                if way := self._wheel.step(self._controller.clock(), amount):
                    self._turn(None if self._has_ring else Twist.ROLL, -way)
            case Scroll(at, amount) if self.pane.has(at):
                # The momentum of a swipe that turned a brick must not zoom once it is laid.
                if not self._wheel.coasting(self._controller.clock()):
                    self._controller.camera.zoom(zoom_steps(amount))
            case _:
                return False
        return True

    def _work_ring(self, ring: OrientationRing, event: Event) -> bool:
        """Choose by a click, or by letting go of a button that was held on the way there."""
        match event:
            case Move(at):
                self.gestures.move(at)
                ring.point_at(at)
            case Press(at, _):
                self.gestures.move(at)
                ring.point_at(at)
                self.close_ring(keep=True)
            case Release(_, button):
                self.gestures.release(button)
                if ring.lit:
                    self.close_ring(keep=True)
            case Scroll():
                self.close_ring()
                return self.handle(event)
            case _:
                return False
        if ring.lit and not self.ring:
            self._controller.speaker.play(Sound.TURN)
        return True

    @property
    def _has_ring(self) -> bool:
        """A builder who cannot see, or whose turns are shuffled, turns step by step instead."""
        return not self.by_touch and not self._controller.handicap.crossed

    @property
    def _over_table(self) -> bool:
        at = self.pointer
        return self.pane.has(at) and at[1] < self._tray.rect.y and not self.tools.has(at)

    @property
    def _over_buttons(self) -> bool:
        return self.tools.has(self.pointer) or self.questions.has(self.pointer)

    def _press(self, button: Button) -> None:
        controller = self._controller
        if button is Button.MIDDLE:
            controller.lay_flat()
            return
        if button is Button.RIGHT and controller.hand.grip and self._has_ring:
            if len(controller.hand.grip.cubes) > 1:
                self._ring = OrientationRing(controller, self.pointer, self.pane, self.places)
            return
        reach = self._tray.reach(self.pointer)
        orbits = button is Button.RIGHT or not (reach or self.over_laid or controller.hand.grip)
        stroke = self.gestures.press(button, orbits)
        if button is Button.RIGHT:
            return
        controller.withdraw_offer()
        if grip := controller.hand.grip:
            if not self._over_buttons:
                self._drop()
            # A click on another brick in the tray swaps the two.
            if not reach or (reach.by and reach.brick.shape is grip.brick.shape):
                self.gestures.release(button)
                return
        self._rested = self._lifted = self._pointed = self._left_ring_at = None
        if not controller.table.open:
            stroke.orbits = True
        elif reach:
            self._tray.show(reach.brick)
            controller.take(*reach)
        elif self.sight and (laid := self.over_laid):
            controller.lift(laid, self.sight.ray(self.pointer).first_of(laid.cubes))
            if column := controller.hand.column:
                x, y = self.sight.top_of(column, controller.built)
                self._rested = column
                self._lifted = self.pointer, (x - self.pointer[0], y - self.pointer[1])

    def _release(self, button: Button) -> None:
        if not (stroke := self.gestures.release(button)):
            return
        if button is Button.RIGHT and not stroke.dragged:
            self._turn(Twist.SPIN, 1)
        # Let go over the turning buttons, the brick stays in the hand so that they can be used.
        elif stroke.dragged and not stroke.orbits and not self._over_buttons:
            self._drop()

    def _drop(self) -> None:
        controller = self._controller
        if controller.hand.grip and not controller.hand.landing and self._over_table:
            self.missed_at = controller.clock()
        controller.drop()

    def _turn(self, twist: Twist | None, way: int) -> None:
        """Turn the held brick by a twist, or with None as the wheel does."""
        if twist:
            self._controller.turn(twist, way)
        else:
            self._controller.wheel(way)
        follows = self._controller.hand.grip and self._controller.hand.column == self._pointed
        if follows and self._over_table:
            self._aim()  # Turned, it may fit a marked or a neighbouring place.

    def _move(self, to: Point) -> None:
        if to == self.pointer:
            return
        controller, touched = self._controller, self._touched()
        self.gestures.move(to)
        if self.gestures.orbiting:
            return
        if controller.hand.grip:
            # A brick that has only been clicked stays over its own place.
            if self._left_ring_at and math.dist(to, self._left_ring_at) > _LINGER:
                self._left_ring_at = None
            if not self.gestures.may_be_click and not self._left_ring_at:
                self._aim()
        elif self._touched() not in (touched, None):
            controller.speaker.play(Sound.TOUCH)

    def _touched(self) -> Brick | Laid | None:
        return (self.over_tray or self.over_laid) if self.by_touch else None

    def _aiming_point(self, sight: Sight) -> Point:
        """Return the point to aim at, so that a lifted brick does not jump to the mat behind it."""
        x, y = at = self.hand_at
        if not self._lifted:
            return at
        grabbed, (dx, dy) = self._lifted
        moved_off = math.dist(grabbed, self.pointer) > _NUDGE * sight.camera.zoom
        if moved_off and sight.ray(at).first_of(self._controller.built):
            return at
        return x + dx, y + dy

    def _marked(self, sight: Sight) -> Column | None:
        """Return the column that puts the held brick into the marked place under the hand."""
        grip, ray = self._controller.hand.grip, sight.ray(self.hand_at)
        for place in self.places:
            if grip and at_origin(place) == at_origin(grip.cubes) and ray.first_of(place):
                return place[0][0] - grip.cubes[0][0], place[0][2] - grip.cubes[0][2]
        return None

    def _column(self, sight: Sight) -> Column | None:
        controller, at = self._controller, self._aiming_point(sight)
        column = self._marked(sight) or aim(
            sight,
            at,
            controller.built,
            self._pointed,
            wall=controller.view is View.WALL,
            hand=controller.hand,
            settles=at == self.hand_at,  # A lifted brick aims at what is under it, however high.
        )
        if not self.outline or (column and controller.hand.rests_within(column, self.outline)):
            return column
        return self._in_the_outline(sight) or column

    def _in_the_outline(self, sight: Sight) -> Column | None:
        """Return a column that makes the held brick fill the guide's cube under the hand."""
        hand = self._controller.hand
        seen = sight.ray(self.hand_at).all_of(self.outline + self._controller.built)
        for cube in takewhile(self.outline.__contains__, seen):
            for x, _, z in hand.grip.cubes if hand.grip else ():
                column = cube[0] - x, cube[2] - z
                if cube in hand.rests_within(column, self.outline):
                    return column
        return None

    def _aim(self) -> None:
        controller, now = self._controller, self._controller.clock()
        before, pointed = controller.hand.column, None
        if before and now - self._aimed_at > _REST_SECONDS:
            self._rested = before
        if self._over_buttons:
            # The brick waits where the hand last lingered, to be turned or asked about there.
            controller.aim(self._rested or before or MIDDLE)
        else:
            pointed = self._column(self.sight) if self.sight and self._over_table else None
            if pointed is None or pointed != self._pointed:
                controller.aim(pointed)
        self._pointed = pointed
        if controller.hand.column != before:
            self._aimed_at = now
