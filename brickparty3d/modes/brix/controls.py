"""The mouse and the keys. Drag and release, or click and click again: both always work."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from brickparty3d.bricks.brix.wall import WallBrick, brick_at, load_on
from brickparty3d.modes.brix import tray
from brickparty3d.modes.brix.context import Layout, Sitting
from brickparty3d.modes.brix.hand import Hand
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.rig import column_at, cube_at
from brickparty3d.scene.rect import Point
from brickparty3d.ui.bindings import CONTROLS, Control, key_names
from brickparty3d.ui.events import Button, Event, Key, Move, Press, Release, Scroll
from brickparty3d.ui.page import Act
from brickparty3d.ui.wheel import Wheel

_CLICK = 7  # a press that wanders no further than this is a click
_DEGREES_A_UNIT = 0.25


def legend() -> Any:
    c = Control
    game = [
        (c.UNDO.key, "Take back"),
        (c.GUIDE.key, "Coach on and off"),
        (c.HINT.key, "Hint"),
        (c.SLIDE_LEFT.key, "Look at earlier moves"),
        (c.SLIDE_RIGHT.key, "Look at later moves"),
    ]
    mouse = [
        ("Drag", "Lay a brick"),
        ("Click / Click", "The same"),
        ("Wheel", "Roll the brick"),
        ("Right click", "Turn it round"),
        ("Drag the table", "Look round"),
        (c.BACK.key, "Put the brick back"),
    ]
    keys = [
        (c.GRAB.key, "Take a brick, or lay it"),
        (key_names(c.LEFT, c.RIGHT), "Move it, or choose one"),
        (key_names(c.UP, c.DOWN), "The eight ways"),
        (key_names(c.ROLL_BACK, c.ROLL), "Roll"),
        (c.SPIN.key, "Turn it round"),
        (key_names(c.ORBIT_LEFT, c.ORBIT_RIGHT, c.RESET_VIEW), "Look, reset"),
    ]
    return [("The game", game), ("With the mouse", mouse), ("With keys or a gamepad", keys)]


class Controls:
    def __init__(self, sitting: Sitting, hand: Callable[[], Hand | None]) -> None:
        """There is no `hand` while no person may move. Looking round always works."""
        self._rig, self._clock, self._hand = sitting.table.rig, sitting.services.nav.clock, hand
        self._wheel = Wheel()
        self._presses: dict[Button, Point] = {}
        self._dragged = self._orbits = False
        self._choice = 0
        self.by_keys = False
        self.pointer: Point = (-1, -1)
        # Where things were in the last frame, which is what the player is looking at.
        self.seen: tuple[Layout, Sight] | None = None

    def reached(self, hand: Hand) -> WallBrick | None:
        """The brick of the wall that a press or the key would take."""
        if hand.holding or hand.position.spare or not self.seen:
            return None
        if self.by_keys:
            # Those that can be lifted come first, so the wall is not felled by a slip.
            bricks = sorted(hand.wall[:-1], key=lambda b: (bool(load_on(hand.wall, b)), b.cubes))
            return bricks[self._choice % len(bricks)]
        cube = cube_at(self.seen[1], self.pointer, hand.wall)
        return brick_at(hand.wall, cube) if cube else None

    def let_go(self) -> None:
        """Forget the buttons: their release may never be reported."""
        self._presses.clear()

    def handle(self, event: Event) -> bool:
        hand = self._hand()
        match event:
            case Key(name):
                return self._key(CONTROLS.get(name), hand)
            case Move(at):
                self._move(at, hand)
            case Press(at, button) if self.seen and self.seen[0].table.has(at):
                self._move(at, hand)
                self._press(button, hand)
            case Release(_, button) if self._presses.pop(button, None):
                self._release(button, hand)
            case Scroll(_, amount) if hand and hand.holding:
                if step := self._wheel.step(self._clock(), amount):
                    hand.roll(clockwise=step < 0)
            case _:
                return False
        return True

    def _press(self, button: Button, hand: Hand | None) -> None:
        assert self.seen
        layout, sight = self.seen
        self.by_keys = False
        if button is not Button.LEFT and self._presses:  # in the middle of a drag
            if hand and hand.holding:
                hand.spin()
            return
        self._presses[button] = self.pointer
        self._dragged, self._orbits = False, True
        if button is not Button.LEFT or hand is None:
            return
        self._orbits = False
        if way := tray.way_at(layout.tray, self.pointer):
            hand.choose(way)
            hand.point(None)
        elif layout.tray.has(self.pointer):
            del self._presses[button]
        elif hand.holding:
            del self._presses[button]
            self._aim(hand)
            hand.drop()
        elif not hand.position.spare and (cube := cube_at(sight, self.pointer, hand.wall)):
            hand.lift(cube)
        else:
            self._orbits = True

    def _release(self, button: Button, hand: Hand | None) -> None:
        if hand is None or self.seen is None:
            return
        if self._dragged:
            # Let go over the tray, the brick stays in the hand to be turned.
            if hand.holding and not self._orbits and not self.seen[0].tray.has(self.pointer):
                hand.drop()
        elif button is not Button.LEFT:
            if hand.holding:
                hand.spin()
        elif self._orbits and hand.position.spare and not hand.holding:
            hand.choose(hand.way)  # a click on the table fetches a brick
            self._aim(hand)

    def _move(self, to: Point, hand: Hand | None) -> None:
        if to == self.pointer:
            return
        (x, y), self.pointer, self.by_keys = self.pointer, to, False
        self._dragged |= any(math.dist(start, to) > _CLICK for start in self._presses.values())
        if self._presses and not self._dragged:
            return
        if self._presses and self._orbits:
            self._rig.orbit((x - to[0]) * _DEGREES_A_UNIT, (to[1] - y) * _DEGREES_A_UNIT, True)
        elif hand and hand.holding:
            self._aim(hand)

    def _aim(self, hand: Hand) -> None:
        assert self.seen
        layout, sight = self.seen
        if tray.tools(layout.tray).has(self.pointer):
            # The brick waits over the wall, where its turning can be seen.
            hand.point(hand.waiting_column)
        elif layout.table.has(self.pointer) and self.pointer[1] < layout.tray.y:
            hand.point(column_at(sight, self.pointer, hand.wall, hand.column))
        else:
            hand.point(None)

    def _key(self, control: Control | None, hand: Hand | None) -> bool:
        c, rig = Control, self._rig
        looks: dict[Control, Act] = {
            c.ORBIT_LEFT: partial(rig.orbit, -20, 0),
            c.ORBIT_RIGHT: partial(rig.orbit, 20, 0),
            c.ORBIT_UP: partial(rig.orbit, 0, 10),
            c.ORBIT_DOWN: partial(rig.orbit, 0, -10),
            c.RESET_VIEW: rig.reset,
        }
        if control in looks:
            looks[control]()
            return True
        if hand is None:
            return False
        if control in (c.BACK, c.TO_TRAY):
            self.let_go()
            return hand.put_back()
        if control not in (commands := self._commands(hand)):
            return False
        commands[control]()
        self.by_keys = True
        if hand.holding:
            hand.point(hand.waiting_column)
        return True

    def _commands(self, hand: Hand) -> dict[Control, Act]:
        c = Control
        if hand.holding:
            column = hand.waiting_column
            return {
                c.GRAB: hand.drop,
                c.LEFT: partial(hand.point, column - 1),
                c.RIGHT: partial(hand.point, column + 1),
                c.UP: partial(hand.next_way, 1),
                c.DOWN: partial(hand.next_way, -1),
                c.ROLL: partial(hand.roll, True),
                c.ROLL_BACK: partial(hand.roll, False),
                c.SPIN: hand.spin,
                c.SPIN_BACK: hand.spin,
            }
        steps = {c.LEFT: -1, c.DOWN: -1, c.RIGHT: 1, c.UP: 1}
        if hand.position.spare:
            return dict.fromkeys((c.GRAB, *steps), partial(hand.choose, hand.way))
        choosing: dict[Control, Act] = {key: partial(self._step, by) for key, by in steps.items()}
        return choosing | {c.GRAB: partial(self._lift, hand)}

    def _step(self, by: int) -> None:
        self._choice = self._choice + by if self.by_keys else 0

    def _lift(self, hand: Hand) -> None:
        if brick := self.reached(hand):
            hand.lift(brick.cubes[0])
        self._choice = 0
