"""Giving controls other gamepad buttons."""

import random

import pytest

from brickparty3d.ui.bindings import FREE_BUTTONS, PAD, PAD_JOBS, Control, rebind_pad
from tests.support.couch import Couch, ids, table_of, words
from tests.support.pads import plug_in


@pytest.fixture(autouse=True)
def usual_buttons_afterwards():
    yield
    rebind_pad({})


def steer_to(couch, pad, id):
    """Push the stick towards a spot until it has the focus."""
    for push in range(40):
        spots = {spot.id: spot.rect.centre for spot in couch.nav.page.spots}
        if couch.nav.focused == id:
            return
        (x, y), (to_x, to_y) = spots.get(couch.nav.focused, (0, 0)), spots[id]
        sideways = abs(to_y - y) < 12 or (abs(to_x - x) > 120 and push % 3 == 2)
        pad.press(("Left", "Right")[to_x > x] if sideways else ("Up", "Down")[to_y > y])
    pytest.fail(f"{id} cannot be reached")


def choose(couch, pad, *names, button="A"):
    for id in names:
        steer_to(couch, pad, id)
        pad.press(button)


def at_the_buttons(folder, **settings):
    couch = Couch(folder, tutored=True, **settings)
    pad = plug_in(couch)
    choose(couch, pad, "settings", "tab:gamepad", button="Start")
    return couch, pad


def test_a_pad_alone_swaps_two_buttons_and_the_next_run_plays_and_hints_by_them(tmp_path):
    couch, pad = at_the_buttons(tmp_path)
    assert {f"button:{control.id}" for control in PAD_JOBS} <= set(couch.ask(ids))
    choose(couch, pad, "button:grab")
    pad.press("RT")
    assert couch.sees("RT already does “Back to the tray”")
    pad.press("A")
    assert couch.nav.focused == "button:grab"
    rebind_pad({})
    couch = Couch(tmp_path)
    pad = plug_in(couch)
    couch.click("practice")
    couch.click("free-building")
    pad.press("A")
    shown = couch.ask(words)
    assert not couch.ask(table_of).held and shown[shown.index("Take") - 1] == "RT"
    pad.press("RT")
    assert couch.ask(table_of).held and couch.sees("Right stick")
    couch.services.remember(buttons={"tip": "LT+RT"})
    assert not couch.sees("Right stick")


@pytest.mark.parametrize("button", ["B", "Start", "Left", "LT+Up"])
def test_the_buttons_that_work_the_menus_cannot_be_given_away(tmp_path, button):
    couch, pad = at_the_buttons(tmp_path)
    choose(couch, pad, "button:done")
    pad.press(button)
    if button != "B":
        assert couch.sees("cannot change") and not couch.offers("swap-them")
        pad.press("B")
    assert couch.offers("button:done") and couch.services.settings.buttons == {}


def test_there_is_a_way_back_from_a_muddle(tmp_path):
    muddle = {"done": "A", "grab": "LT+R-Up", "fit": "Y"}
    couch, pad = at_the_buttons(tmp_path, buttons=muddle)
    choose(couch, pad, "usual-buttons", button="Start")
    assert Control.GRAB.bound_button == "A"
    assert Couch(tmp_path).services.settings.buttons == {}


def test_whatever_the_file_asks_for_every_control_keeps_a_button_of_its_own():
    chance = random.Random(1)
    for _ in range(100):
        named = chance.sample(list(PAD_JOBS), chance.randrange(len(PAD_JOBS)))
        rebind_pad({control.name.lower(): chance.choice(FREE_BUTTONS) for control in named})
        assert all(PAD[control.bound_button] == job for control, job in PAD_JOBS.items())


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('grab = "Start"', "cannot change"),
        ("grab = 7", "It may be a button such as"),
        ('garb = "X"', 'Did you mean "grab"'),
        ('undo = "RB"', 'shares the button of "fit"'),
    ],
)
def test_a_wrong_line_in_the_file_costs_only_itself(tmp_path, line, advice):
    (tmp_path / "settings.toml").write_text(f'calm = true\n[buttons]\n{line}\nRedo = "lt + rt"\n')
    couch = Couch(tmp_path)
    assert couch.sees(advice) and couch.services.settings.calm
    assert (Control.GRAB.bound_button, Control.REDO.bound_button) == ("A", "LT+RT")
