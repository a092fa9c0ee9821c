"""Characters, presets, the one-press start and the first games' deal."""

import pytest

from brickparty3d.bricks.cubes import extent
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from tests.support.couch import Couch
from tests.support.saved import save

GENTLEST = {Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS, Rule.OFF_HAND, Rule.CROSSED_FINGERS}


def at_the_set_up(folder, **settings):
    couch = Couch(folder, warmed_up=True, secret="divider", names=("Ada", "Ben"), **settings)
    couch.click("duo")
    return couch


def click(couch, *ids):
    for id in ids:
        couch.click(id)


def deal(couch):
    return couch.nav.screen.match.record().setup


def solids(couch):
    return sum(extent(card.cubes)[2] > 1 for hand in deal(couch).hands for card in hand)


def finish(couch):
    """Let every round's sand run out."""
    game = couch.nav.screen
    while game.view.phase is not Phase.OVER:
        game.proceed()
        couch.clock.seconds += 3600
        game.match.tick()


def test_a_character_follows_its_name_and_a_rival_gives_way(tmp_path):
    couch = at_the_set_up(tmp_path)
    click(couch, "first-player-character", "character:penguin", "start")
    ada, rival, ben, _ = deal(couch).options.characters
    assert ada == "penguin" != rival
    later = Couch(tmp_path, names=("BEN", "ada"))
    later.click("duo")
    assert deal(later).options.characters[::2] == (ben, ada)
    with_a_newcomer = Couch(tmp_path, names=("Cleo", "Ada"))
    with_a_newcomer.click("duo")
    assert deal(with_a_newcomer).options.characters[2] == ada


def test_picking_the_partners_character_swaps_and_a_pick_outlasts_typing(tmp_path):
    couch = at_the_set_up(tmp_path, characters={"ada": "fox", "ben": "owl"})
    click(couch, "first-player-character", "character:owl", "first-player")
    couch.type("m")
    couch.click("start")
    assert couch.nav.screen.view.names[0] == "Adam"
    assert deal(couch).options.characters[::2] == ("owl", "fox")


def test_a_preset_reaches_the_game_and_one_change_makes_it_ones_own(tmp_path):
    couch = at_the_set_up(tmp_path)
    click(couch, "preset:expert", "options")
    assert couch.sees("Expert")
    click(couch, "seams:true", "back")
    assert couch.sees("Your own options")
    couch.click("start")
    options = deal(couch).options
    assert options.seams and options.on_screen and options.seats[1].computer == "hard"
    assert solids(couch) == 32 and not options.gentle_rules


def test_the_next_game_is_one_press_and_leaves_nothing_behind_if_unplayed(tmp_path):
    first = at_the_set_up(tmp_path)
    click(first, "next-rivals", "preset:young-children", "start")
    options = deal(first).options
    first.nav.go_home()
    first.services.library.close()
    couch = Couch(tmp_path)
    assert couch.sees("Ada & Ben against The Hare Brains")
    couch.key("Enter")
    assert couch.offers("ready") and deal(couch).options.characters == options.characters
    assert deal(couch).options.timer_scale == 2 and deal(couch).options.rival_team == "hare-brains"
    couch.wait(5)
    click(couch, "pause", "set-up", "back")
    assert not couch.offers("continue") and not couch.services.library.games.latest(["duo"], 9)
    click(couch, "duo", "ready", "pause")
    assert not couch.offers("set-up")


def test_the_title_offers_a_pair_their_unfinished_game_beside_a_new_one(tmp_path):
    couch = at_the_set_up(tmp_path)
    click(couch, "start", "ready")
    left = deal(couch)
    couch.nav.go_home()
    assert couch.sees("Or finish your game: Round 1 of 4")
    couch.click("duo-continue")
    couch.key("Esc")
    assert deal(couch) == left
    couch.services.remember(names=("Cleo", "Dev"))
    couch.nav.go_home()
    assert couch.offers("duo") and not couch.offers("duo-continue")


def test_newcomers_get_walls_and_gentle_rules_and_more_with_each_game(tmp_path):
    couch = at_the_set_up(tmp_path)
    couch.click("start")
    assert solids(couch) == 0 and set(deal(couch).rule_pile) == GENTLEST
    finish(couch)
    couch.nav.screen.play_again()
    assert 0 < solids(couch) < 12 and not deal(couch).options.gentle_rules
    couch.nav.go_home()
    save(couch.services.library, 1, finished=True)
    couch.click("duo")
    assert solids(couch) >= 12
    couch.nav.go_home()
    couch.services.remember(names=("Ada", "Cleo"))
    couch.click("duo")
    assert solids(couch) == 0


@pytest.mark.parametrize(("stored", "clicks"), [('deck = "mixed"', ()), ("", ("deck:mixed",))])
def test_a_deck_that_was_chosen_or_stored_by_a_released_version_wins(tmp_path, stored, clicks):
    (tmp_path / "settings.toml").write_text(stored)
    couch = at_the_set_up(tmp_path)
    click(couch, "options", *clicks, "start")
    assert solids(couch) > 0


def test_a_deck_that_has_become_unreadable_leads_from_the_title_to_the_set_up(tmp_path):
    (deck := tmp_path / "ours.toml").write_text("[[card]")
    couch = at_the_set_up(tmp_path, played_together=True, deck=str(deck))
    assert couch.sees("ours.toml") and couch.sees("Who is playing?")
