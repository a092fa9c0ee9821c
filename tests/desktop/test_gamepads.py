import math
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyglet.clock import Clock

from brickparty3d.bricks.brick import Shape
from brickparty3d.desktop.gamepads import FIRST_REPEAT, NEXT_REPEAT, PUSHED, Gamepads
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.ui.bindings import PAD, Control
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import PadPress, Plug
from tests.support.couch import Couch, builder, duo, painter, table_of, view_of, words
from tests.support.pads import Pad, Thumbs, plug_in, sockets


class Wire:
    """One pad, and all that the game hears of it."""

    def __init__(self):
        painter()
        self.time, self.events, self.warnings = HandClock(), [], []
        self.clock = Clock(self.time)
        self.gamepads = Gamepads(self.events.append, self.warnings.append, self.clock)
        self.pad = Pad(self.gamepads).plug_in()

    @property
    def presses(self):
        return [event.button for event in self.events if isinstance(event, PadPress)]

    @property
    def asleep(self):
        heard = len(self.events)
        self.wait(1)  # pyglet lets a cancelled timer run out
        return len(self.events) == heard and self.clock.get_sleep_time(True) is None

    def wait(self, seconds):
        self.time.seconds += seconds
        self.clock.tick()


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.floats(-PUSHED + 0.01, PUSHED - 0.01)] * 2)))
def test_a_drifting_stick_says_nothing_and_sets_no_timer(leans):
    wire = Wire()
    for lean in leans:
        wire.pad.lean(*lean)
    assert not wire.presses and wire.asleep


def test_a_held_stick_steps_then_repeats_until_it_is_let_go():
    wire = Wire()
    wire.pad.lean(0, 0.9)
    wire.wait(FIRST_REPEAT - 0.01)
    assert wire.presses == ["Up"]
    wire.wait(0.02)
    wire.wait(NEXT_REPEAT + 0.01)
    assert wire.presses == ["Up"] * 3
    wire.pad.lean(0, 0)
    assert wire.asleep


def test_a_trembling_thumb_is_one_push_also_on_a_diagonal_or_a_trigger():
    wire = Wire()
    for lean in ((0.6, 0), (0.5, 0), (0.6, 0), (0.7, 0.68), (0.68, 0.72)):
        wire.pad.lean(*lean)
    for share in (0.6, 0.5, 0.6, 1):
        wire.pad.squeeze("right", share)
    assert wire.presses == ["Right", "RT"]


def test_a_flick_of_the_right_stick_is_one_turn_however_it_curls():
    wire = Wire()
    for degrees in range(0, 100, 10):
        wire.pad.lean(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), "right")
    assert wire.presses == ["R-Right"] and wire.asleep


def test_a_new_pad_takes_the_number_of_one_that_went_with_its_stick_held():
    wire = Wire()
    second = Pad(wire.gamepads).plug_in()
    wire.pad.lean(1, 0)
    wire.pad.unplug()
    assert wire.asleep
    Pad(wire.gamepads).plug_in().press("A")
    second.press("B")
    first = Device("gamepad", 1)
    assert wire.events[-3:] == [
        Plug(first, True),
        PadPress("A", first),
        PadPress("B", Device("gamepad", 2)),
    ]


def test_a_pad_that_cannot_be_opened_is_named_and_left_out():
    wire = Wire()
    locked = Pad(wire.gamepads)
    locked.controller.device.open = Mock(side_effect=PermissionError)
    locked.plug_in()
    assert len(wire.events) == 1 and "Test pad cannot be opened" in wire.warnings[0]


def test_every_control_of_a_game_has_a_button():
    on_pad = {control for controls in PAD.values() for control in controls}
    assert {Control.GRAB, Control.DONE, Control.PEEK, Control.UNDO} <= on_pad
    for_typists = {Control.PASTE, Control.TALK}
    assert set(Control) - on_pad == {Control.FULL_SCREEN, Control.MUTE, *for_typists}


def reachable(couch, pad):
    """The spots that the cross can bring the focus to, from where it starts."""
    seen, waiting = set(), [None]
    while waiting:
        start = waiting.pop()
        for way in ("Left", "Right", "Up", "Down"):
            couch.services.nav.focus(start)
            pad.press(way)
            if couch.services.nav.focused not in seen:
                seen.add(couch.services.nav.focused)
                waiting.append(couch.services.nav.focused)
    return seen


@pytest.mark.parametrize(
    "path",
    [(), ("more",), ("sprint",), ("settings",), ("party",), ("brix",), ("practice",), ("duo",)],
)
def test_a_pad_reaches_everything_in_a_menu(tmp_path, path):
    couch = Couch(tmp_path, warmed_up=True, tutored=True, secret="divider")
    for name in path:
        couch.click(name)
    pad = plug_in(couch)
    assert reachable(couch, pad) == {spot.id for spot in couch.services.nav.lay_out().spots}


def test_hints_name_the_buttons_of_whatever_was_used_last(tmp_path):
    couch = Couch(tmp_path)
    couch.services.nav.focus("sprint")
    pad = plug_in(couch)
    pad.press("A")
    assert "B" in couch.ask(words) and "Esc" not in couch.ask(words)
    couch.key("Left")
    assert "Esc" in couch.ask(words)
    pad.press("B")
    assert couch.sees("Play together")


@pytest.fixture
def two_pads(tmp_path):
    couch = duo(tmp_path, keys={"grab": "F2", "done": "F3"})  # remapping keys moves no button
    architect, building = plug_in(couch), plug_in(couch)
    architect.press("A", "Right", "Y")
    return couch, architect, building


def test_two_pads_play_a_round_and_neither_can_do_the_others_job(two_pads):
    couch, architect, building = two_pads
    architect.press("A", "Right")
    assert not couch.ask(table_of).held
    assert couch.ask(view_of, 0).teams[0].pointer is Shape.DOT
    Thumbs(couch.ask(builder), building.press).build(couch.ask(view_of, 0).card)
    building.press("Y")
    assert couch.ask(view_of, 0).teams[0].done_at is None
    architect.press("Y")
    couch.wait(1)
    architect.press("Y")
    assert couch.ask(table_of).open
    couch.wait(1)
    architect.press("Y", "Y")  # the second call stands at once, so the wait can be skipped
    view = couch.ask(view_of, 0)
    assert view.phase is Phase.CHECK and view.verdicts[0].matches


def test_a_button_turns_a_held_brick_and_otherwise_has_its_second_meaning(two_pads):
    couch, _, pad = two_pads
    controller = couch.ask(builder).controller
    couch.click("view:solid")  # The deck is Walls, so Wall would keep the brick in its row.
    pad.press("Right", "A", "R-Left", "A")
    assert controller.camera.turned_by == 0 and len({z for _, _, z in controller.built}) == 2
    pad.press("R-Left", "X")
    assert controller.camera.turned_by != 0 and not controller.built
    pad.press("LT+X")
    assert controller.built


def test_unplugging_stops_the_clocks_and_any_pad_starts_them_again(two_pads):
    couch, _, building = two_pads
    referee = couch.services.nav.screen.match._referee
    building.press("A")
    building.unplug()
    before = referee.now
    couch.wait(20)
    assert couch.sees("Gamepad 2 is unplugged") and referee.now == before
    plug_in(couch).press("A")
    assert not referee.paused and couch.ask(table_of).held


def test_a_pad_that_nobody_touched_is_not_missed_and_none_ends_a_chosen_pause(two_pads):
    couch, architect, _ = two_pads
    referee, spare = couch.services.nav.screen.match._referee, Pad(sockets(couch)).plug_in()
    spare.unplug()
    assert not referee.paused
    architect.press("Start")
    spare.plug_in()
    assert referee.paused and couch.sees("Right stick") and not couch.services.nav.page.cut
    architect.press("Start")
    assert not referee.paused
