"""From the curtain to the first brick, and from the call of done to the reveal."""

import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.actions import GiveUp
from brickparty3d.protocol.views import Phase
from brickparty3d.ui.events import Key, Press, Release
from brickparty3d.ui.sounds import Sound
from tests.support.couch import Couch, duo, place_of, standing, table_of, view_of, words
from tests.support.party_table import DOT, make_teams, party


def at_the_curtain(folder, mode, secret):
    if mode == "duo":
        return duo(folder, secret=secret)
    couch = party(folder, "pppp")
    couch.change_secret(secret)
    make_teams(couch)
    return couch


def with_one_cube(folder):
    couch = duo(folder)
    setup = replace(couch.nav.screen.view.setup, false_alarm=True)
    couch.nav.show(DuoScreen.start(couch.services, setup, "walls"))
    couch.key("Space", "Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    return couch


@pytest.mark.parametrize("mode", ["duo", "party"])
@pytest.mark.parametrize(("secret", "most"), [("divider", 2), ("peek", 4)])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_any_card_is_played_within_two_presses_or_four_with_peek(
    tmp_path, mode, secret, most, by_mouse
):
    couch = at_the_curtain(tmp_path, mode, secret)
    presses, wanted = 0, 6
    while couch.offers("ready") or not couch.ask(table_of).open:
        if couch.offers(f"card-{wanted + 1}"):
            card = couch.ask(view_of, 0).hand[wanted]
            couch.click(f"card-{wanted + 1}") if by_mouse else couch.type(str(wanted + 1))
        else:
            couch.key("Tab" if couch.offers("cover") else "Space")
        presses += 1
        assert presses <= most
        couch.wait(2)
    couch.lay(DOT, standing(Shape.DOT, 4))
    assert couch.ask(view_of, 0).card == card and couch.ask(table_of).structure


@pytest.mark.parametrize(("secret", "most"), [("divider", 3), ("peek", 5)])
def test_the_next_round_is_three_presses_from_the_end_of_building_or_five_with_peek(
    tmp_path, secret, most
):
    couch = duo(tmp_path, secret=secret)
    game = couch.nav.screen

    def presses_to_build(round):
        for presses in range(10):
            if game.view.round == round and not couch.offers("ready") and couch.ask(table_of).open:
                return presses
            couch.key("Space")
            couch.wait(2)
        pytest.fail("the table never opened")

    presses_to_build(0)
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.call_done()
    couch.wait(6)
    assert game.view.phase is Phase.CHECK and presses_to_build(1) <= most
    couch.lay(DOT, standing(Shape.DOT, 4))
    assert couch.ask(table_of).structure


@pytest.mark.parametrize("secret", ["divider", "peek"])
def test_space_after_a_cards_number_neither_covers_it_nor_calls_done(tmp_path, secret):
    couch = duo(tmp_path, secret=secret)
    couch.key("Space")
    if secret == "peek":
        couch.peek()
    name = couch.ask(view_of, 0).hand[2].name
    couch.type("3")
    couch.wait(2)
    couch.key("Space")
    assert couch.sees(name) and not couch.ask(view_of, 0).own_team.is_finished


def test_space_is_never_offered_for_a_peek_and_does_not_peek_while_building(tmp_path):
    couch = duo(tmp_path, secret="peek")
    couch.key("Space")
    assert couch.offers("uncover") and not couch.sees("Space")
    couch.peek("Space")
    couch.key("Space")
    assert couch.offers("cover") and not couch.sees("Space")
    couch.key("Space")
    couch.wait(2)
    couch.key("Space")
    assert couch.offers("look") and not couch.sees("Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    assert couch.offers("done") and couch.sees("Space")


def test_the_card_under_the_pointer_is_shown_large_before_it_is_played(tmp_path):
    couch = duo(tmp_path)
    couch.key("Space")
    couch.wait(1)
    name = couch.ask(view_of, 0).hand[5].name
    assert not couch.sees(name)
    couch.move(couch.ask(place_of, "card-6"))
    assert couch.sees(name) and couch.ask(view_of, 0).card is None


def test_a_click_never_uncovers_and_the_key_warns_the_builder_first(tmp_path):
    couch = duo(tmp_path, secret="peek")
    couch.key("Space")
    name = couch.ask(view_of, 0).hand[0].name
    for place in ("peek", "uncover"):
        couch.click(place)
        assert couch.sees("Only the architect's key") and not couch.nav.screen.view.looking
    couch.key("Space")
    for _ in range(3):
        assert couch.sees("Look away, Ben!") and not couch.sees(name)
        couch.wait(0.6)
    assert couch.sees(name) and couch.heard.count(Sound.TICK) == 3


@pytest.mark.parametrize("secret", ["divider", "peek"])
def test_a_card_that_chance_picked_is_announced(tmp_path, secret):
    couch = duo(tmp_path, secret=secret)
    couch.key("Space")
    if secret == "peek":
        couch.peek()
        couch.key("Tab")
    couch.wait(31)
    assert couch.offers("look") == (secret == "peek")
    assert couch.sees("Chance picked Ada's card")
    couch.lay(DOT, standing(Shape.DOT, 4))
    assert not couch.sees("Chance picked")


@pytest.mark.parametrize("apart", [0.1, 0.45])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_double_press_calls_done_and_a_later_press_takes_it_back(tmp_path, apart, by_mouse):
    couch = with_one_cube(tmp_path)
    at = couch.ask(place_of, "done")
    press = [Press(at), Release(at)] if by_mouse else [Key("Space")]
    couch.hurriedly(*press * 2, apart=apart / len(press))
    assert couch.sees("Not done!") and not couch.ask(table_of).open
    couch.wait(0.4)
    couch.hurriedly(*press * 2, apart=apart / len(press))
    assert couch.ask(table_of).open and couch.ask(view_of, 0).sand is None


def test_skipping_the_sand_stops_at_a_false_alarm_which_takes_a_few_seconds(tmp_path):
    couch = with_one_cube(tmp_path)
    couch.call_done()
    built = []
    while couch.sees("False alarm!"):
        built.append(len(couch.ask(view_of, 0).teams[1].table.structure))
        couch.wait(0.25)
    assert 2 < len(built) / 4 < 7 and len(set(built)) > 2
    assert couch.ask(view_of, 0).verdicts[1].after_false_alarm


def test_a_false_alarm_waits_in_a_pause_and_is_skipped_with_one_press(tmp_path):
    couch = with_one_cube(tmp_path)
    couch.call_done()
    couch.key("Esc")
    couch.wait(100)
    couch.click("go-on")
    assert couch.sees("False alarm!")
    couch.key("Space")
    assert couch.ask(view_of, 0).phase is Phase.CHECK


def test_a_new_sprint_against_computers_has_both(tmp_path):
    couch = Couch(tmp_path, sprint_rivals=2)
    couch.click("sprint")
    couch.click("start")
    couch.wait(2)
    couch.key("Enter", "Enter", "Space")
    couch.wait(1)
    couch.click("not-done")
    assert couch.ask(table_of).open
    couch.wait(1)
    couch.key("Space")
    assert couch.sees("False alarm!")


def test_after_the_pair_are_first_the_rivals_thirty_seconds_pass_in_six_with_no_verdict(tmp_path):
    couch = with_one_cube(tmp_path)
    couch.call_done(skip=False)
    for _ in range(10):
        couch.wait(0.5)
        assert couch.sees("First!") and not couch.sees("wrong")
    couch.wait(1)
    assert couch.sees("False alarm!")


def test_the_architect_sees_the_seconds_once_the_rivals_are_done(tmp_path):
    couch = with_one_cube(tmp_path)
    while couch.nav.screen.view.phase is Phase.BUILD:
        couch.wait(1)
    sand = couch.nav.screen.view.sand
    couch.wait(sand.left(couch.nav.screen.public.now) - 8.5)
    assert couch.ask(words).count("9") == 2


def test_the_curtain_and_the_hand_say_what_is_at_stake(tmp_path):
    couch = duo(tmp_path)
    game = couch.nav.screen
    for _ in range(3):
        couch.key("Space", "Space")
        couch.wait(3)
        assert not game.seats[0].act(GiveUp())
        couch.wait(0)
        couch.key("Space")
        couch.wait(8)
        couch.key("Space")
    needed = f"Last round! Beat them by {sum(game.view.open_scores[1]) + 1} to win"
    assert couch.sees(needed)
    couch.key("Space")
    assert couch.offers("play-card") and couch.sees(needed)
