from random import Random

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.requests import Peek
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.items import Text
from brickparty3d.ui.bindings import PAD
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from tests.support.couch import Couch
from tests.support.crowd import Crowd
from tests.support.pads import plug_in
from tests.support.proofreader import faults


def held(crowd):
    return [team.table.held for team in crowd.referee.view(0).teams]


def shown_cards(crowd):
    """Where each team's card has its name on the screen."""
    names = {crowd.referee.view(each.describer.seat).card.name for each in crowd.stage.stations}
    items = crowd.couch.services.nav.lay_out().items
    return [item.at for item in items if isinstance(item, Text) and item.text in names]


@pytest.fixture
def four_builders(tmp_path):
    return Crowd(tmp_path, "pcpcpcpc").choose_cards()


def test_four_hands_reach_for_one_brick_at_the_same_instant_and_one_gets_it(four_builders):
    crowd, couch = four_builders, four_builders.couch
    assert [crowd.device(seat).kind for seat in (0, 2, 4, 6)] == [
        "mouse", "gamepad", "gamepad", "keyboard",
    ]  # fmt: skip
    panes = crowd.panes
    [wanted] = {pane.tray.shown(Shape.TEE) for pane in panes.values()}
    for seat in (2, 4, 6):
        crowd.thumbs(seat).choose(Shape.TEE)
    couch.move(panes[0].tray.pip(wanted).centre)
    crowd.pad(4).press("A")
    couch.press()
    assert held(crowd) == [None, None, wanted, None]
    assert couch.sees(panes[0].controller.last_refusal.refusal.reason)
    couch.release()
    # Those who asked for the shape, and not for a colour, get the next one.
    crowd.pad(2).press("A")
    couch.key("Enter")
    couch.click_at(panes[0].tray.slot(Shape.TEE).at(0.5, 0.2))
    assert set(held(crowd)) == {Brick(Shape.TEE, colour) for colour in Colour}
    couch.move(panes[0].mouse.sight.at)
    couch.press()
    crowd.pad(2).press("Left", "A")
    crowd.pad(4).press("B")
    teams = crowd.referee.view(0).teams
    assert [len(team.table.structure) for team in teams] == [1, 1, 0, 0]
    assert wanted in teams[0].table.pool and held(crowd)[3]


def test_a_computers_words_are_in_its_builders_pane_and_a_pad_can_ask_again(four_builders):
    crowd = four_builders
    crowd.couch.wait(8)
    said = [crowd.referee.view(2 * n).teams[n].talk for n in range(4)]
    assert all(crowd.couch.sees(talk[-1].said.text) for talk in said)
    crowd.pad(4).press("Select")
    asked = [crowd.referee.view(2 * n).teams[n].talk != said[n] for n in range(4)]
    assert asked == [False, False, True, False]
    assert not faults(crowd.couch.services)


def test_one_architects_choice_leaves_the_other_their_sand(tmp_path):
    crowd = Crowd(tmp_path, "pppp")
    crowd.couch.wait(100)
    crowd.couch.click("swap-roles-in-team-2")
    crowd.couch.click("ready")
    crowd.confirm(0, "Play it")
    view = crowd.referee.view(3)
    assert view.phase is Phase.ROLES and view.sand.left(crowd.referee.now) == 30
    crowd.pad(3).press("Right", "Right", "Y")
    assert crowd.referee.view(3).card == view.hand[2]


def test_only_an_architects_own_device_points_and_calls_done(tmp_path):
    crowd = Crowd(tmp_path, "pppp", Rule.NO_TALKING).choose_cards()
    assert (crowd.device(0), crowd.device(1)) == (KEYBOARD, MOUSE)
    crowd.pad(2).press("Right")
    crowd.thumbs(3).build(crowd.referee.view(2).card)
    crowd.pad(3).press("Y")
    crowd.couch.key("Space")
    teams = crowd.referee.view(0).teams
    assert [(team.pointer, team.done_at) for team in teams] == [(None, None), (Shape.DOT, None)]
    crowd.pad(2).press("Y")
    crowd.couch.wait(30)
    assert [verdict.points > 0 for verdict in crowd.referee.view(0).verdicts] == [False, True]


@pytest.mark.parametrize("swapped", [False, True])
def test_every_card_is_behind_the_divider_from_every_builder(tmp_path, swapped):
    crowd = Crowd(tmp_path, "pppppppp", deck="solids").choose_cards()
    crowd.couch.services.remember(swap_sides=swapped)
    crowd.couch.wait(1)
    cards = [x for x, _ in shown_cards(crowd)]
    tables = [pane.mouse.pane for pane in crowd.panes.values()]
    assert len(cards) == 4 and not faults(crowd.couch.services)
    assert all(x > t.right if swapped else x < t.x for x in cards for t in tables)


def test_one_peek_stops_the_clocks_and_every_builder_until_all_cards_are_covered(tmp_path):
    crowd = Crowd(tmp_path, "pppp", secret="peek")
    crowd.couch.click("ready")
    for label in ("Uncover", "Play it", "Cover it"):
        assert crowd.couch.sees(label)
        crowd.confirm(0, label)
        crowd.confirm(2, label)
        crowd.couch.wait(2)
    assert not shown_cards(crowd) and not crowd.referee.paused
    crowd.pad(3).press("A")
    crowd.couch.peek()
    crowd.pad(2).press("Select", "Select")
    crowd.pad(3).press("A")
    assert crowd.referee.paused and held(crowd) == [None, None]
    assert len(shown_cards(crowd)) == 1 and crowd.couch.sees("A peek has stopped the clocks")
    crowd.couch.key("Tab")
    crowd.pad(3).press("A")
    assert not crowd.referee.paused and held(crowd)[1]


@pytest.mark.parametrize("rule", list(Rule)[:10])
def test_every_rule_card_fits_on_the_smallest_screen(tmp_path, rule):
    crowd = Crowd(tmp_path, "pppppp", rule).choose_cards()
    crowd.pad(3).press("A")
    crowd.couch.wait(1)
    assert crowd.referee.view(0).rule is rule and not crowd.couch.services.nav.lay_out().cut


def test_a_continued_round_asks_for_the_devices_again_with_the_clocks_stopped(tmp_path):
    crowd = Crowd(tmp_path, "pppp").choose_cards()
    couch = crowd.couch
    crowd.pad(3).press("A", "A")
    for name in ("pause", "leave-the-game", "continue", "go-on"):
        couch.click(name)
    referee = couch.services.nav.screen.match._referee
    assert couch.sees("Who takes what?") and referee.paused
    couch.click("ready")
    assert not referee.paused and referee.view(3).teams[1].table.structure


@pytest.mark.parametrize(("seats", "secret"), [("pppcpc", "peek"), ("pppp", "divider")])
def test_mashing_and_unplugging_never_gives_two_teams_one_brick(tmp_path, seats, secret):
    crowd, chance = Crowd(tmp_path, seats, secret=secret), Random(seats)
    couch, most = crowd.couch, 0
    couch.click("ready")
    if secret == "peek":  # the sand waits for every architect's first look
        for seat in couch.nav.screen.seats.values():
            seat.act(Peek(True))
        couch.wait(2)
        for seat in couch.nav.screen.seats.values():
            seat.act(Peek(False))
    buttons = [*(button for button in PAD if button != "Y"), *["A"] * 12]
    for _ in range(200):
        pad = chance.choice(crowd.pads)
        pad.press(chance.choice(buttons))
        couch.click_at(
            couch.services.nav.page.rect.at(chance.uniform(0.4, 1), chance.uniform(0.1, 1))
        )
        couch.key(chance.choice(["Enter", "Right", "Up", "O"]))
        couch.clock.seconds += 0.5
        if chance.random() < 0.2:
            pad.unplug()
            pad.plug_in()
        tables = [team.table for team in crowd.referee.public_view().teams]
        bricks = [laid.brick for table in tables for laid in table.structure]
        bricks += [table.held for table in tables if table.held]
        assert len(bricks) == len(set(bricks))
        most = max(most, len(bricks))
    assert most >= 2


def test_the_set_up_counts_the_gamepads(tmp_path):
    couch = Couch(tmp_path, secret="divider")
    couch.click("party")
    while not couch.sees("With 2 more gamepads"):
        couch.click("add-a-person")
    plug_in(couch), plug_in(couch)
    assert couch.sees("Everyone has a device")
    couch.click("start")
    assert couch.services.nav.screen.match._referee.record().setup.options.devices == 4
