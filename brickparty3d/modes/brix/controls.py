"""Plays Brix by mouse or keys. Dragging a brick and clicking twice both always work."""

from functools import partial

from brickparty3d.bricks.brix.moves import Move as BrixMove
from brickparty3d.bricks.brix.moves import Placement, Relocation
from brickparty3d.bricks.brix.wall import WallBrick, brick_at, load_on
from brickparty3d.bricks.cubes import Cube
from brickparty3d.modes.brix import tray
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.play.builder.hints import HintRow, in_footer
from brickparty3d.scene.brix.camera import column_at, cube_at
from brickparty3d.scene.brix.hand import BrixHand
from brickparty3d.scene.rect import Point
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, KeyHint, control_of
from brickparty3d.ui.events import Button, Event, Key, Move, Press, Release, Scroll
from brickparty3d.ui.gestures import ButtonDrag, Gestures, view_commands
from brickparty3d.ui.page import Act
from brickparty3d.ui.wheel import Wheel

_DEGREES_A_UNIT, _DEGREES_A_KEY = (0.25, 0.25), (20, 10)  # each is a yaw and a pitch
_STEPS = {Control.LEFT: -1, Control.DOWN: -1, Control.RIGHT: 1, Control.UP: 1}
_ACROSS, _UP_DOWN = (Control.LEFT, Control.RIGHT), (Control.UP, Control.DOWN)
_MOUSE_HINTS = (
    HintRow((Phrase("Drag"),), Phrase("Lay a brick"), Phrase("A brick to its place")),
    HintRow((Phrase("Click"), Phrase("Click")), Phrase("The same")),
    HintRow((Phrase("Wheel"),), Phrase("Roll the brick"), holding=Phrase("Roll")),
    HintRow((Phrase("Right click"),), Phrase("Turn it round"), holding=Phrase("Turn round")),
    HintRow((Phrase("Drag the table"),), Phrase("Look round")),
    HintRow((Control.BACK,), Phrase("Put the brick back"), holding=Phrase("Put back")),
)
_GRAB = Phrase("Take a brick, or lay it"), Phrase("Take a brick"), Phrase("Lay")
_KEY_HINTS = (
    HintRow((Control.GRAB,), *_GRAB),
    HintRow(_ACROSS, Phrase("Move it, or choose one"), Phrase("Choose"), Phrase("Move")),
    HintRow(_UP_DOWN, Phrase("The eight ways"), holding=Phrase("Turn")),
    HintRow((Control.ROLL_BACK, Control.ROLL), Phrase("Roll")),
    HintRow((Control.SPIN,), Phrase("Turn it round")),
    HintRow((Control.ORBIT_LEFT, Control.ORBIT_RIGHT, Control.RESET_VIEW), Phrase("Look, reset")),
    HintRow((Control.BACK,), holding=Phrase("Put back")),
)
LEGEND = {
    Phrase("The game"): (
        HintRow((Control.UNDO,), Phrase("Take back")),
        HintRow((Control.GUIDE,), Phrase("Coach on and off")),
        HintRow((Control.HINT,), Phrase("Hint")),
        HintRow((Control.SLIDE_LEFT,), Phrase("Look at earlier moves")),
        HintRow((Control.SLIDE_RIGHT,), Phrase("Look at later moves")),
    ),
    Phrase("With the mouse"): _MOUSE_HINTS,
    Phrase("With keys or a gamepad"): _KEY_HINTS,
}


def footer_hints(hand: BrixHand, by_keys: bool, on_pad: bool) -> list[KeyHint]:
    """List the few controls that matter most now. New bricks are alike, so none is chosen."""
    if hand.holding:
        return in_footer(_KEY_HINTS if by_keys else _MOUSE_HINTS, holding=True)
    useful = in_footer(_KEY_HINTS if on_pad else _MOUSE_HINTS + _KEY_HINTS, holding=False)
    return [hint for hint in useful if not (hand.position.spare and hint.keys == _ACROSS)]


class BrixControls:
    """Turns events into a hand's commands, by what the last frame showed."""

    def __init__(self, table: BrixTable) -> None:
        self._table, self._wheel = table, Wheel()
        self.gestures = Gestures(table.wall.camera.orbit, _DEGREES_A_UNIT)
        self._view_commands = view_commands(table.wall.camera, degrees=_DEGREES_A_KEY)
        self.by_keys = False
        self._chosen = 0  # the brick of the wall that the keys have come to
        self._hinted: BrixMove | None = None
        self._has_stepped = False  # The keys have chosen a brick of the wall since the hint.

    def follow_hint(self, move: BrixMove | None) -> None:
        """Make the hinted brick the next that is taken, unless the player chooses another."""
        if move != self._hinted:
            self._hinted, self._has_stepped = move, False

    @property
    def _hinted_relocation(self) -> Relocation | None:
        hinted = self._hinted
        return hinted if isinstance(hinted, Relocation) and not self._has_stepped else None

    def reached(self, hand: BrixHand) -> WallBrick | None:
        """Return the brick of the wall that a press or the key would take."""
        if hand.holding or hand.position.spare:
            return None
        if self.by_keys and (hinted := self._hinted_relocation):
            return brick_at(hand.wall, hinted.taken)
        if self.by_keys:
            # Those that can be lifted come first, so the wall is not felled by a slip.
            bricks = sorted(hand.wall[:-1], key=lambda b: (bool(load_on(hand.wall, b)), b.cubes))
            return bricks[self._chosen % len(bricks)]
        cube = self._cube_pointed_at(hand)
        return brick_at(hand.wall, cube) if cube else None

    def handle(self, event: Event, hand: BrixHand | None) -> bool:
        """Take an event. There is no hand while no person may move, but the view still turns."""
        match event:
            case Key():
                return self._key(control_of(event), hand)
            case Move(at):
                self._move(at, hand)
            case Press(at, button) if self._table.layout.table.has(at):
                self._move(at, hand)
                self._press(button, hand)
            case Release(_, button) if stroke := self.gestures.release(button):
                if hand:
                    self._release(button, stroke, hand)
            case Scroll(_, amount) if hand and hand.holding:
                if step := self._wheel.step(self._table.services.nav.now, amount):
                    hand.roll(clockwise=step < 0)
            case _:
                return False
        return True

    def _cube_pointed_at(self, hand: BrixHand) -> Cube | None:
        sight = self._table.sight
        return cube_at(sight, self.gestures.pointer, hand.wall) if sight else None

    def _press(self, button: Button, hand: BrixHand | None) -> None:
        gestures, slots = self.gestures, self._table.layout.tray
        self.by_keys = False
        if button is not Button.LEFT and gestures.strokes:  # in the middle of a drag
            if hand:
                hand.spin()
        elif button is not Button.LEFT or hand is None:
            gestures.press(button, orbits=True)
        elif orientation := tray.orientation_at(slots, gestures.pointer):
            gestures.press(button, orbits=False)
            hand.choose(orientation)
            hand.point(None)
        elif slots.has(gestures.pointer):
            return
        elif hand.holding:
            self._aim(hand)
            hand.drop()
        else:
            cube = None if hand.position.spare else self._cube_pointed_at(hand)
            gestures.press(button, orbits=cube is None)
            if cube:
                hand.lift(cube)

    def _release(self, button: Button, stroke: ButtonDrag, hand: BrixHand) -> None:
        if stroke.dragged:
            # Let go over the tray, the brick stays in the hand to be turned.
            if not stroke.orbits and not self._table.layout.tray.has(self.gestures.pointer):
                hand.drop()
        elif button is not Button.LEFT:
            hand.spin()
        elif stroke.orbits and hand.position.spare and not hand.holding:
            self._fetch(hand)  # a click on the table fetches a brick
            self._aim(hand)

    def _move(self, to: Point, hand: BrixHand | None) -> None:
        if to != self.gestures.pointer:
            self.by_keys = False
            self.gestures.move(to)
            if hand and hand.holding and not (self.gestures.may_be_click or self.gestures.orbiting):
                self._aim(hand)

    def _aim(self, hand: BrixHand) -> None:
        layout, sight, pointer = self._table.layout, self._table.sight, self.gestures.pointer
        if tray.tools(layout.tray).has(pointer):
            # The brick waits over the wall, where its turning can be seen.
            hand.point(hand.waiting_column)
        elif sight and layout.aims_at_wall(pointer):
            hand.point(column_at(sight, pointer, hand.wall, hand.column))
        else:
            hand.point(None)

    def _key(self, control: Control | None, hand: BrixHand | None) -> bool:
        if control in self._view_commands:
            self._view_commands[control]()
            return True
        if hand and control in (Control.BACK, Control.TO_TRAY):
            self.gestures.cancel()
            return hand.put_back()
        commands = self._commands(hand) if hand else {}
        if not hand or control not in commands:
            return False
        commands[control]()
        self.by_keys = True
        if hand.holding:
            hand.point(hand.waiting_column)
        return True

    def _commands(self, hand: BrixHand) -> dict[Control, Act]:
        if hand.holding:
            return {
                Control.GRAB: hand.drop,
                **{key: partial(hand.point, hand.waiting_column + _STEPS[key]) for key in _ACROSS},
                **{key: partial(hand.next_orientation, _STEPS[key]) for key in _UP_DOWN},
                Control.ROLL: partial(hand.roll, clockwise=True),
                Control.ROLL_BACK: partial(hand.roll, clockwise=False),
                **dict.fromkeys((Control.SPIN, Control.SPIN_BACK), hand.spin),
            }
        if hand.position.spare:
            return dict.fromkeys((Control.GRAB, *_STEPS), partial(self._fetch, hand))
        steps = {key: partial(self._step, by) for key, by in _STEPS.items()}
        return {**steps, Control.GRAB: partial(self._lift, hand)}

    def _fetch(self, hand: BrixHand) -> None:
        """Take a new brick: the hinted one, or else one like the last."""
        if isinstance(self._hinted, Placement):
            hand.take_for(self._hinted)
        else:
            hand.choose(hand.orientation)

    def _step(self, by: int) -> None:
        self._chosen = self._chosen + by if self.by_keys else 0
        self._has_stepped = True

    def _lift(self, hand: BrixHand) -> None:
        if hinted := self._hinted_relocation:
            hand.take_for(hinted)
        elif brick := self.reached(hand):
            hand.lift(brick.cubes[0])
        self._chosen = 0
