import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.play.sprinting.game import SprintScreen
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.referee.sprint import deal_sprint
from brickparty3d.scene.items import Model, Polyline
from brickparty3d.ui import theme
from brickparty3d.ui.events import Key
from brickparty3d.ui.sounds import Sound
from tests.support.couch import Couch, view_of, words
from tests.support.sprinters import build, card_of


@pytest.fixture
def couch(tmp_path):
    """At the first card of a quick sprint, whose par is 75 s."""
    made = Couch(tmp_path, (1024, 640))
    deal = deal_sprint(SprintSetup((Seat("Ada"),), quick=True), "mixed", 1)
    made.nav.show(SprintScreen(made.services, deal, set_up=SprintMenu))
    made.wait(2)
    yield made
    made.services.library.close()


def play(couch, *cards):
    """Each card is built after some seconds, given up after 4, or left to run out."""
    for how in cards:
        couch.wait({"give-up": 4, "sand": 200}.get(how, how))
        if how == "give-up":
            couch.click("give-up")
        elif how != "sand":
            build(couch.nav.screen.match._referee)
        couch.wait(0)
        couch.wait(6)
        couch.key("Space")
    couch.wait(3)


def gold_stars_over_the_table(couch):
    lines = (item for item in couch.nav.lay_out().items if isinstance(item, Polyline))
    return sum(each.tint == theme.GOLD and each.points[0][1] < 84 for each in lines)


@pytest.mark.parametrize("calm", [False, True])
def test_a_star_counts_down_and_then_drops_with_a_sound(couch, calm):
    couch.services.remember(calm=calm)
    assert {"0:45", "Par 1:15", "1:45"} <= set(couch.ask(words))
    couch.wait(39.5)
    couch.heard.clear()
    for _ in range(5):
        couch.wait(1)
    assert couch.heard == [Sound.NOTE] * 5 and gold_stars_over_the_table(couch) == 3
    couch.wait(0.6)
    assert couch.heard[5:] == [Sound.FUMBLE] and gold_stars_over_the_table(couch) == 3 - calm
    couch.wait(1)
    assert gold_stars_over_the_table(couch) == 2
    couch.wait(30)
    assert gold_stars_over_the_table(couch) == 1


def test_missed_cards_are_named_and_their_run_is_never_ahead_of_par(couch):
    play(couch, 5, 5, "give-up")
    assert couch.sees("Against par 1 missed")
    play(couch, "give-up", "sand")
    for fact in (
        "Your time 2:57.0",  # 5 + 5 + 4 + 7 + 156
        "2 cards given up +3:49.0",
        "1 card out of sand No penalty",
        "With penalties 6:46.0",
        "6 of 15 stars",
    ):
        assert couch.sees(fact)
    assert not couch.sees("Against par") and not couch.nav.page.cut
    summary = couch.nav.screen.match.summary()
    assert SAVED_MODES["sprint"].describe(summary)[1] == "15 points, 3 missed"
    couch.key("R")
    couch.wait(2)
    play(couch, "give-up")
    assert couch.sees("Against ghost 7 points down")


def test_restart_asks_only_when_there_is_something_to_lose(couch):
    first = couch.nav.screen
    couch.key("R")
    couch.wait(2)
    game = couch.nav.screen
    assert game is not first and isinstance(game, SprintScreen)
    couch.pick_up(Brick(Shape.TEE, Colour.RED))
    couch.hurriedly(Key("R"), Key("R"), Key("R"), apart=0.5)
    couch.release()
    assert couch.sees("Start these cards again?")
    couch.wait(500)
    couch.key("Enter")
    assert couch.nav.screen is game and couch.sees("0:00")


@pytest.mark.parametrize("way", [["restart"], ["pause", "restart"], ["pause", "new-sprint"]])
def test_every_button_that_wipes_a_run_asks_and_covers_the_card(couch, way):
    game = couch.nav.screen
    play(couch, 5)
    card = card_of(game.match._referee)
    for answer in ("go-on", "confirm"):
        assert couch.nav.screen is game and couch.ask(view_of, 0).totals == (7,)
        for name in way:
            couch.click(name)
        models = [item for item in couch.nav.page.items if isinstance(item, Model)]
        assert couch.sees("You would lose") and not couch.sees(card.name) and len(models) == 1
        couch.click(answer)
    assert couch.nav.screen is not game and not couch.sees("You would lose")
