import pytest

from brickparty3d.journey.worlds import worlds
from brickparty3d.protocol.plot import Star
from tests.support import journey_hands as hands
from tests.support.couch import Couch, words

HARBOUR = worlds()[0]


def give_name(couch, field, name):
    couch.click("travellers")
    couch.click(field)
    couch.type("\b" * 9 + name)
    couch.click("set-off")


@pytest.mark.parametrize("field", ["player", "second-player"])
def test_the_unnamed_keep_their_journey_under_a_new_name_and_the_named_do_not(tmp_path, field):
    couch = Couch(tmp_path, tutored=True, travels_as_pair=field != "player", secret="divider")
    hands.travel_to(couch, HARBOUR, HARBOUR.plots[5])
    give_name(couch, field, "Ada")
    assert couch.sees("5 of 12") and couch.services.settings.tutored
    give_name(couch, field, "Ben")
    assert couch.sees("0 of 12")
    couch.services.library.close()
    couch = Couch(tmp_path)
    couch.click("journey")
    couch.click("travellers")
    assert couch.sees("Ada") and not couch.offers("traveller-2")
    couch.click("traveller-1")
    assert couch.sees("5 of 12")


def test_every_traveller_can_be_picked_however_many_there_are(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    for name in "ABCDEF":
        couch.services.library.journeys.award(name, HARBOUR.plots[0].id, ["built"])
    for id in ("journey", "travellers", "more-travellers", "traveller-2"):
        couch.click(id)
    assert couch.sees("F, or a pair?") and couch.sees("1 of 12")


def test_the_guide_and_the_scenery_answer_a_tap_and_the_title_counts_the_stars(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    couch.click("journey")
    couch.click("guide")
    assert couch.sees("Tap what you have built")
    couch.click_at((300, 90))
    assert couch.sees("Nobody lives here yet")
    hands.travel_to(couch, HARBOUR, HARBOUR.plots[7])
    couch.wait(1)
    couch.heard.clear()
    couch.click_at((300, 90))
    assert couch.heard
    couch.nav.go_home()
    for _ in range(3):
        couch.wait(0.1)
    assert "7" in couch.ask(words)


def test_a_finished_world_invites_another_missing_star_each_day(tmp_path):
    couch = Couch(tmp_path, tutored=True)
    couch.services.library.journeys.award("Player 1", HARBOUR.race_id, ["run"])
    hands.travel_to(couch, HARBOUR)
    progress = couch.ask(hands.progress_of)
    assert {progress.plot_of_the_day(HARBOUR, day) for day in range(12)} == set(HARBOUR.plots)
    assert couch.sees("Shipshape!")
    hands.travel_to(couch, "farm", worlds()[1].plots[1])
    couch.click("earlier-world")
    assert couch.sees("A star is still hiding there")
    couch.click("daily")
    assert couch.offers("hint")


@pytest.mark.parametrize("name", ["", "Ada"])
def test_a_friend_joins_in_the_world_that_a_traveller_has_reached(tmp_path, name):
    couch, castle = Couch(tmp_path, tutored=True, secret="divider", player=name), worlds()[3]
    hands.travel_to(couch, castle, castle.plots[6])
    for id in ("travellers", "travels-as-pair:true", "set-off"):
        couch.click(id)
    progress = couch.ask(hands.progress_of)
    assert couch.sees("The Castle") and couch.sees(f"{name or 'Player 1'} & Player 2")
    assert progress.open_plots(castle) == castle.plots[:9] and not progress.is_open(worlds()[4])
    assert progress.is_race_open(HARBOUR) and not progress.is_race_open(castle)
    assert progress.current_world(worlds()) is castle


def test_a_toy_is_promised_only_to_those_whose_stars_bring_it_nearer(tmp_path):
    couch = Couch(tmp_path, tutored=True)
    for plot in HARBOUR.plots[:5]:
        couch.services.library.journeys.award("Ben", plot.id, list(Star))
    hands.visit(couch, HARBOUR, HARBOUR.plots[0])
    hands.build(couch)
    hands.see_it_solved(couch)
    assert couch.offers("place-it") and not couch.sees("more star")
    couch.services.library.journeys.award("Ada", HARBOUR.plots[5].id, [Star.BUILT])
    assert couch.services.library.journeys.all_stars() == 16
