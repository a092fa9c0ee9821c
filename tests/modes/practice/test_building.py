import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.structure import occupied
from brickparty3d.menus.saved_games import players_and_standing
from brickparty3d.scene.items import Material
from tests.support.couch import Couch, builder, duo, standing, table_of, until, view_of
from tests.support.practice_hands import Keys, build, card_of, guide_of, hint, lay, marked, settle


@pytest.fixture
def couch(tmp_path):
    """At the first card of the path: stairs of one to four cubes."""
    couch = Couch(tmp_path)
    couch.click("practice")
    couch.click("next-card")
    yield couch
    couch.services.library.close()


def medals(couch, card):
    mark = couch.services.library.marks("Player 1").get(card.cubes)
    return mark and (mark.solved, mark.unaided, mark.fewest)


def test_a_card_built_alone_earns_all_three_marks_and_leads_to_the_next(couch):
    card = card_of(couch)
    couch.key("G")
    build(couch, card)
    settle(couch)
    assert (
        couch.sees("Solved in") and couch.sees("Without a hint") and not couch.services.nav.page.cut
    )
    assert medals(couch, card) == (True, True, True)
    couch.key("Space")
    assert card_of(couch).name == "Steamer"


def test_more_bricks_than_needed_solve_it_without_that_mark(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    lay(couch, Shape.THREE, standing(Shape.THREE, 3, y=1))
    lay(couch, Shape.TWO, standing(Shape.TWO, 4, y=2))
    lay(couch, Shape.DOT, standing(Shape.DOT, 5, y=3))
    assert couch.sees("4 bricks; 3 will do")
    assert medals(couch, card_of(couch)) == (True, True, False)


def test_hints_say_which_brick_then_where(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 1, z=9))
    hint(couch)
    assert couch.sees("So far, so good. Try the") and not couch.ask(marked, Material.GHOST)
    hint(couch)
    assert couch.sees("goes here")
    assert {z for _, _, z in couch.ask(marked, Material.GHOST)} == {9}


def test_following_the_hints_builds_a_solid_with_the_fewest_bricks_but_not_unaided(couch):
    couch.click("all-cards")
    couch.click("kind:solids")
    couch.click("card-1")
    card, keys = card_of(couch), Keys(couch)
    for _ in range(card.value):
        while not couch.sees("goes here"):
            hint(couch)
        shape = next(shape for shape in Shape if couch.sees(f"The {shape.in_words} goes here"))
        keys.lay(shape, tuple(couch.ask(marked, Material.GHOST)))
    assert medals(couch, card) == (True, False, True)
    couch.wait(3)
    assert couch.sees("Without a hint Missed: you took a hint") and not couch.nav.page.cut


def test_a_dead_end_names_the_bricks_to_take_back_until_they_are_gone(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    lay(couch, Shape.TWO, standing(Shape.TWO, 8, z=8))
    lay(couch, Shape.DOT, standing(Shape.DOT, 8, z=8, y=1))
    lay(couch, Shape.THREE, standing(Shape.THREE, 3, y=1))
    hint(couch)
    assert couch.sees("cannot be finished. Take back the single cube and the short bar")
    assert couch.ask(marked, Material.CROSSED) == [(8, 0, 8), (8, 1, 8), (9, 0, 8)]
    for left in ("Take back the short bar", "this can be finished"):
        couch.point_at((8, 8))
        couch.press()
        couch.move((800, 640))
        couch.release()
        settle(couch)
        assert couch.sees(left)


def test_the_guide_lies_over_what_is_built_and_slides_with_it(couch):
    assert not guide_of(couch)
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 1, z=9))
    couch.click("guide")
    rest = [cube for cube in shifted(card_of(couch).cubes, (1, 0, 9)) if cube[1]]
    assert guide_of(couch) == rest
    couch.key("Shift+Right")
    assert guide_of(couch) == list(shifted(rest, (1, 0, 0)))
    couch.click("guide")
    assert not guide_of(couch)


def test_the_guide_waits_for_a_brick_that_missed_it_by_a_cell(couch):
    couch.key("G")
    outline = guide_of(couch)
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 4, z=5))
    assert guide_of(couch) == outline
    couch.key("B", "Enter", "Down", "Enter")
    assert guide_of(couch) == [cube for cube in outline if cube[1]]


def test_show_me_plays_a_brick_at_a_time_and_leaves_the_players_table_alone(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    lay(couch, Shape.DOT, standing(Shape.DOT, 9, z=9))
    own, card = couch.ask(table_of), card_of(couch)
    couch.click("show-me")
    until(couch, lambda: couch.nav.screen.stage.surround.hints.advice)
    counts = []
    while not couch.sees("Now you try"):
        counts.append(len(couch.ask(table_of).structure))
        couch.key("Backspace")
        couch.wait(0.25)
    assert [n for i, n in enumerate(counts) if counts[i - 1 : i] != [n]] == [2, 1, 2, 3]
    assert best_fit(occupied(couch.ask(table_of).structure), card.cubes).exact
    couch.key("Esc")
    assert couch.ask(table_of) == own
    assert couch.ask(view_of, 0).hinted and not medals(couch, card)


def test_a_table_with_a_guide_and_a_hint_comes_to_rest_and_asks_for_no_frames(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    lay(couch, Shape.DOT, standing(Shape.DOT, 9, z=9))
    couch.key("G")
    hint(couch)
    settle(couch)
    assert couch.sees("cannot be finished")


def test_a_card_is_continued_after_a_restart_with_its_bricks_and_its_hint(couch, tmp_path):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    hint(couch)
    before = couch.ask(view_of, 0)
    couch.services.library.close()
    later = Couch(tmp_path)
    later.click("continue")
    later.click("go-on")
    assert later.ask(view_of, 0) == before
    later.services.library.close()


def test_a_solved_card_is_among_the_past_games_and_can_be_watched(couch):
    from brickparty3d.menus.saved_games import watch_game

    couch.wait(5)
    build(couch, card_of(couch))
    [game] = couch.services.library.games.latest(["practice"], 5)
    assert (game.finished, players_and_standing(game)[1]) == (True, "Stairs: solved")
    watch_game(couch.services, game, couch.services.nav.go_home)
    assert not couch.sees("Solved in")
    settle(couch)
    assert couch.sees("Solved in") and not couch.services.nav.page.cut


def test_in_free_building_keys_reach_any_of_several_bricks_of_a_shape(couch):
    couch.click("all-cards")
    couch.click("free-building")
    for z, colour in enumerate(Colour):
        couch.lay(Brick(Shape.TWO, colour), standing(Shape.TWO, 2, z=2 + 2 * z))
    assert couch.sees("4 of 36")
    couch.key("B", "B", "B", "Enter")
    assert couch.ask(table_of).held == Brick(Shape.TWO, Colour.YELLOW)


def test_keys_alone_lead_from_a_card_to_the_next(couch):
    keys = Keys(couch)
    for step in card_of(couch).plan:
        keys.lay(step.brick, shifted(step.cubes, (3, 0, 6)))
    couch.key("Enter")
    assert card_of(couch).name == "Steamer"


def test_a_card_of_the_duo_can_be_tried_again_from_the_reveal(tmp_path):
    couch = duo(tmp_path)
    game = couch.services.nav.screen
    while not couch.sees("Try that card again"):
        couch.key("Space")
        couch.wait(30)
    card = game.view.verdicts[0].card
    couch.click("try-that-card-again")
    assert card_of(couch) == card
    build(couch, card, at=(0, 0, 6))
    couch.click("go-back")
    assert couch.services.nav.screen is game and couch.offers("next-round")
    couch.services.nav.go_home()
    assert couch.sees("Play together · ")
    couch.services.library.close()


def test_a_card_whose_seams_were_hidden_can_be_tried_again(couch):
    from brickparty3d.modes.practice.game import try_again

    card = card_of(couch)
    try_again(couch.services, replace(card, plan=()))
    assert card_of(couch) == card


def test_show_me_names_bricks_as_the_hints_do(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 2))
    lay(couch, Shape.ELL, standing(Shape.ELL, 7, z=9))
    couch.click("show-me")
    until(couch, lambda: couch.nav.screen.stage.surround.hints.advice)
    said = set()
    while not couch.sees("Now you try"):
        said.update(words for words in couch.nav.page.texts if words.startswith(("Lay", "Take")))
        couch.wait(0.25)
    verbs = "Lay", "Take back"
    assert any(words.endswith("the big L") for words in said)
    assert said <= {f"{verb} the {shape.in_words}" for verb in verbs for shape in Shape}


def test_drawing_alone_does_not_advance_show_me(couch):
    couch.click("show-me")
    until(couch, lambda: couch.nav.screen.stage.surround.hints.advice)
    before, heard = couch.nav.draw().texts, list(couch.heard)
    couch.clock.seconds += 10
    assert couch.nav.draw().texts == before and couch.heard == heard
    assert couch.sees("Now you try")


def test_after_show_me_a_press_on_the_tray_gives_the_bricks_back_and_begins_a_drag(couch):
    lay(couch, Shape.DOT, standing(Shape.DOT, 9))
    own = couch.ask(table_of).structure
    couch.click("show-me")
    until(couch, lambda: couch.sees("Now you try") or couch.wait(1))
    shape = couch.ask(table_of).structure[-1].brick.shape
    couch.move(couch.ask(builder).tray.slot(shape).centre)
    couch.press()
    table = couch.ask(table_of)
    assert table.structure == own and table.held.shape is shape
