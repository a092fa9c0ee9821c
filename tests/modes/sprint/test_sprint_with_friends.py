import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from brickparty3d.ui.devices import KEYBOARD, MOUSE, Device
from brickparty3d.ui.events import Key
from tests.support.couch import Couch, builder, view_of
from tests.support.pads import Thumbs, plug_in
from tests.support.proofreader import faults

NAMES = "Ada", "Maximiliana Wolfgang", "Cleo", "W" * 12


def lined_up(folder, people, pads=0):
    couch = Couch(folder, (1024, 640), deck="walls", sprint_names=NAMES[:people])
    plugged = [plug_in(couch) for _ in range(pads)]
    couch.click("sprint")
    couch.click("preset:friends")
    couch.click("start")
    return couch, plugged


def panes(couch):
    couch.services.nav.lay_out()
    return {station.seat: station.builder for station in couch.nav.screen.stage.stations}


def devices(couch):
    return [pane.device for pane in panes(couch).values()]


def card_of(couch, seat):
    referee = couch.services.nav.screen.match._referee
    return referee.record().setup.card(referee.view(0).round, seat)


@pytest.fixture
def four(tmp_path):
    couch, pads = lined_up(tmp_path, 4, pads=2)
    couch.click("start")
    couch.click("ready")
    couch.wait(2)
    return couch, pads


def test_each_device_builds_and_calls_done_in_its_own_pane_only(four):
    couch, (first, second) = four
    Thumbs(panes(couch)[2], second.press).build(card_of(couch, 2))
    Thumbs.on_keys(panes(couch)[3], couch).take(Shape.TEE)
    first.press("Y", "B")
    couch.key("Space")
    couch.click("seat-3/done")  # with the mouse, which is Ada's
    view = couch.ask(view_of, 0)
    assert view.done_at == (None,) * 4 and not couch.services.nav.screen.public.paused
    assert [bool(table.structure) for table in view.tables] == [False, False, True, False]
    assert [bool(table.held) for table in view.tables] == [False, False, False, True]
    second.press("Y")
    couch.wait(1)
    assert not faults(couch.services)
    couch.wait(30)
    couch.wait(6)
    assert couch.ask(view_of, 0).totals == (0, 0, view.card.value + view.bonus, 0)
    assert not faults(couch.services)


def test_whoever_goes_on_without_their_pad_shares_the_mouse(four):
    couch, (first, _) = four
    first.press("Right")
    first.unplug()
    couch.click("go-on")
    couch.click_at(panes(couch)[1].tray.slot(Shape.TEE).centre)
    held = [bool(table.held) for table in couch.ask(view_of, 0).tables]
    assert held == [False, True, False, False]
    first.plug_in()
    assert devices(couch)[1] == Device("gamepad", 1)


def test_a_pad_unplugged_between_rounds_is_asked_for_before_the_next(four):
    couch, (first, _) = four
    first.press("Start")
    couch.click("give-up")
    first.unplug()
    assert couch.sees("Plug in 1 more gamepad")
    first.plug_in().press("Y")
    assert couch.sees("Next card")


def test_devices_can_be_traded_and_a_spare_pad_joins_with_a(tmp_path):
    couch, (_, spare) = lined_up(tmp_path, 2, pads=2)
    couch.click("start")
    couch.wait(60)
    assert couch.ask(view_of, 0).phase is Phase.RULE and not faults(couch.services)
    spare.press("A")
    couch.click("previous-device-for-seat-1")
    couch.click("ready")
    assert devices(couch) == [Device("gamepad", 1), Device("gamepad", 2)]
    spare.press("Start")
    couch.click("change-devices")
    couch.click("next-device-for-seat-2")
    couch.click("previous-device-for-seat-1")
    couch.click("ready")
    assert devices(couch) == [KEYBOARD, MOUSE]


def test_three_at_one_laptop_run_in_turns_and_then_see_the_race(tmp_path):
    couch, _ = lined_up(tmp_path, 3)
    assert couch.sees("plug in 1 more gamepad") and not faults(couch.services)
    couch.click("start")
    for seat, seconds in enumerate((20, 10, 25)):
        assert couch.sees("Your turn") and not couch.sees(card_of(couch, seat).name)
        couch.wait(1)
        couch.key("Space")
        couch.wait(seconds)
        assert couch.sees(card_of(couch, seat).name)
        assert couch.sees("The sand is running") == (seat == 2)
        Thumbs.on_keys(couch.ask(builder), couch).build(card_of(couch, seat))
        # A second press starts nobody's clock.
        couch.hurriedly(Key("Space"), Key("Space" if seat < 2 else "F2"))
        couch.wait(2)
    couch.wait(5)
    assert couch.sees("First! Done in 0:10") and not faults(couch.services)
    couch.wait(9)
    assert couch.sees("Next card")
    view, referee = couch.ask(view_of, 0), couch.services.nav.screen.match._referee
    value = card_of(couch, 0).value
    assert view.totals == (value, value + view.bonus, value)
    assert replay(referee.record()).result() == referee.result()
    couch.wait(1)
    couch.key("Space")
    assert couch.ask(view_of, 0).up == 1


def test_a_double_tap_on_done_does_not_start_the_next_sprinters_clock(tmp_path):
    couch, _ = lined_up(tmp_path, 3)
    couch.click("start")
    couch.click("show-my-card")
    Thumbs.on_keys(couch.ask(builder), couch).build(card_of(couch, 0))
    couch.hurriedly(Key("Space"), Key("Space"))
    couch.wait(2)
    view = couch.ask(view_of, 0)
    assert (view.up, view.building) == (1, False) and couch.sees("Your turn! Beat")
    couch.key("Space")
    assert couch.ask(view_of, 0).building


def test_a_whole_sprint_is_continued_half_way_and_ends_with_a_winner(tmp_path):
    couch, _ = lined_up(tmp_path, 2)
    couch.click("start")
    couch.key("Space")
    for number in range(5):
        couch.wait(2)
        if number == 3:
            for name in ("pause", "leave-the-game", "continue", "go-on", "ready"):
                couch.click(name)
        Thumbs.on_keys(panes(couch)[1], couch).build(card_of(couch, 1))
        couch.call_done()
        couch.key("Esc")
        couch.click("give-up")
        couch.wait(1)
        couch.key("Space")
    couch.wait(30)
    assert couch.sees(f"{NAMES[1]} wins!")
