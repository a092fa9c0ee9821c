"""The two-player game, from the title screen to the final count."""

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.items import Box, Tabletop, Text
from tests.support.couch import (
    Couch,
    builder,
    duo,
    ghost_of,
    models_on_page,
    place_of,
    shapes_in_sight,
    standing,
    table_of,
    view_of,
    words,
)

DOT = Brick(Shape.DOT, Colour.BLUE)


def building(folder, rule=None, **options):
    couch = duo(folder, rule, **options)
    couch.key("Space", "Space")
    couch.wait(1)
    return couch


def builder_pixels(couch):
    pane = couch.ask(builder).mouse.pane
    return [row[3 * int(pane.x) :] for row in couch.pixels()]


def wait_for(couch, phase):
    while couch.ask(view_of, 0).phase is not phase:
        couch.wait(1)


def test_newcomers_go_from_the_title_through_the_warm_up_into_a_game(tmp_path):
    couch = Couch(tmp_path)
    couch.key("Enter")
    couch.build(couch.ask(view_of, 0).card)
    couch.call_done()
    couch.wait(8)
    couch.click("play-for-real")
    couch.click("peek")
    couch.type("Zoë <b>")
    couch.key("Enter")
    couch.type("李小龙x\b")
    couch.key("Enter")
    assert couch.ask(view_of, 0).names[::2] == ("Zoë <b>", "李小龙")
    again = Couch(tmp_path)
    again.click("duo-set-up")
    assert again.sees("Zoë <b>") and again.sees("Who is playing?")


def test_the_warm_up_keeps_its_advice_below_the_brick_in_hand(warm_up):
    warm_up.hover(DOT, standing(Shape.DOT, 6, 10))
    texts = [item for item in warm_up.services.nav.lay_out().items if isinstance(item, Text)]
    [advice] = [text for text in texts if "ghost" in text.text]
    assert advice.at[1] > warm_up.pointer[1]


@pytest.mark.parametrize("swapped", [False, True])
def test_the_curtain_shows_where_the_folder_goes_before_any_card_is_up(tmp_path, swapped):
    def lines():
        boxes = (item.rect for item in couch.services.nav.lay_out().items if isinstance(item, Box))
        return [rect for rect in boxes if rect.h == couch.services.nav.page.rect.h and rect.w < 20]

    couch = duo(tmp_path, swap_sides=swapped, size=(1024, 640))
    [line] = lines()
    assert couch.sees("Tape cardboard here")
    couch.key("Space")
    assert lines() == [line] and couch.sees("More points, more bricks")
    assert not duo(tmp_path, secret="peek").sees("Tape cardboard here")


def test_the_set_up_explains_the_choice_under_the_pointer(tmp_path):
    couch = Couch(tmp_path, warmed_up=True, secret="peek")
    couch.click("duo")
    couch.click("options")
    for group, chosen, choice, gist in (
        ("rules", "honour", "on-screen:true", "enforces"),
        ("cards", "which bricks", "deck:solids", "with depth"),
        ("cards", "twice", "long-game:true", "four times"),
        ("race", "catch up", "strength:hard", "seldom wrong"),
        ("secret", "lies face down", "secret:phone", "Scan a code"),
    ):
        couch.click(f"group:{group}")
        assert couch.sees(chosen) and not couch.sees(gist)
        couch.move(couch.ask(place_of, choice))
        assert couch.sees(gist)


def test_the_architect_sees_the_table_from_about_where_the_builder_does(tmp_path):
    couch = building(tmp_path)
    couch.lay(DOT, standing(Shape.DOT, 4))
    pane = couch.ask(builder)
    couch.move(pane.mouse.pane.at(0.8, 0.6))
    couch.press()
    for _ in range(10):
        couch.move((couch.pointer[0] - 30, couch.pointer[1]))
        models = models_on_page(couch.services)
        [small] = [
            m for m in models if not pane.mouse.pane.has(m.at) and m.shot.shade == ((4, 0, 6),)
        ]
        assert abs(small.shot.camera.yaw - pane.mouse.sight.camera.yaw) < 20


def test_a_pair_who_build_every_card_first_win_with_every_point(tmp_path):
    couch, expected = duo(tmp_path, Rule.NO_THUMBS), 0
    for architect in (0, 2, 0, 2):
        couch.key("Space", "Right", "Right", "Space")
        card = couch.ask(view_of, architect).card
        expected += card.value + 3
        couch.build(card)
        couch.call_done()
        couch.wait(8)
        assert couch.sees(f"It's the {card.name}!") and couch.sees("Fastest, in")
        assert couch.sees(f"{card.value} + 3 for first") and str(expected) in couch.ask(words)
        couch.key("Space")
    couch.wait(8)
    assert couch.sees("Ada & Ben win!") and str(expected) in couch.ask(words)
    couch.key("Space")
    assert couch.sees("Round 1 of 4")


def test_a_foul_takes_the_points_and_can_be_taken_back(tmp_path):
    couch = building(tmp_path)
    couch.build(couch.ask(view_of, 0).card)
    couch.call_done()
    couch.wait(8)
    couch.click("we-broke-the-rule")
    assert couch.ask(view_of, 0).verdicts[0].points == 0 and couch.sees("No thumbs: broken")
    couch.click("take-the-foul-back")
    assert couch.ask(view_of, 0).verdicts[0].points == 8


def test_no_timer_runs_behind_the_curtain_or_in_a_pause(tmp_path):
    couch = duo(tmp_path)
    couch.wait(500)
    couch.key("Space")
    couch.wait(10)
    couch.look_away()
    couch.wait(500)
    couch.click("go-on")
    assert "20" in couch.ask(words)


def test_when_the_sand_runs_out_in_mid_drag_the_brick_is_not_laid(tmp_path):
    couch = building(tmp_path)
    couch.hover(DOT, standing(Shape.DOT, 4))
    wait_for(couch, Phase.CHECK)
    couch.release()
    couch.wait(8)
    assert couch.ask(view_of, 0).verdicts[0].structure == () and couch.sees("Nothing was built")
    couch.key("Space", "Space", "Space", "Space")
    assert couch.ask(table_of).held is None and couch.ask(ghost_of) is None


@pytest.mark.parametrize("rule", [Rule.NO_THUMBS, Rule.UPSIDE_DOWN])
def test_the_builders_view_and_pixels_do_not_depend_on_the_card(tmp_path, rule):
    seen = []
    for run, choice in enumerate((["Space"], ["Left", "Space"])):
        couch = duo(tmp_path / str(run), rule, deck="mixed")
        couch.key("Space", *choice[:-1])
        choosing = couch.ask(view_of, 2), builder_pixels(couch)
        couch.steps.clear()  # only one run has pressed an arrow key
        couch.key("Space")
        couch.lay(DOT, standing(Shape.DOT, 4))
        couch.hover(Brick(Shape.ELL, Colour.RED), standing(Shape.ELL, 5))
        couch.wait(25)
        builders = choosing, couch.ask(view_of, 2), builder_pixels(couch), couch.steps, couch.music
        seen.append((couch.ask(view_of, 0).card, couch.pixels(), builders))
    (card, whole, builders), (other_card, other_whole, other_builders) = seen
    assert card.cubes != other_card.cubes and whole != other_whole
    assert builders == other_builders


def test_the_last_rounds_card_is_gone_when_roles_swap(tmp_path):
    couch = building(tmp_path)
    card = couch.ask(view_of, 0).card
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.call_done()
    couch.wait(8)
    couch.key("Space", "Space")
    for _ in ("curtain", "choice", "build"):
        models = models_on_page(couch.services)
        assert not couch.sees(card.name)
        assert card.cubes not in [piece.cubes for m in models for piece in m.shot.pieces]
        couch.key("Space")
    assert couch.sees("Ben describes")


def test_a_pause_covers_the_card(tmp_path):
    couch = building(tmp_path)
    name = couch.ask(view_of, 0).card.name
    assert couch.sees(name)
    couch.look_away()
    assert not couch.sees(name)
    assert not couch.ask(shapes_in_sight)


def test_a_peek_stops_the_clocks_and_the_builder(tmp_path):
    couch = duo(tmp_path, secret="peek")
    couch.key("Space")
    assert not couch.sees(couch.ask(view_of, 0).hand[0].name)
    couch.peek("Space")
    couch.key("Space")
    referee, name = couch.services.nav.screen.match._referee, couch.ask(view_of, 0).card.name
    started = referee.now
    couch.wait(100)
    couch.pick_up(DOT)
    couch.release()
    assert couch.sees(name) and referee.now == started and couch.ask(table_of).held is None
    couch.key("Space")
    couch.wait(5)
    assert not couch.sees(name) and referee.now == pytest.approx(started + 5)
    couch.peek()
    assert couch.sees(name)
    couch.look_away()
    couch.click("go-on")
    assert not couch.sees(name)


def test_with_eyes_closed_only_the_architect_sees_the_table_and_building_works(tmp_path):
    couch = building(tmp_path, Rule.EYES_CLOSED)
    dark = builder_pixels(couch)
    couch.lay(DOT, standing(Shape.DOT, 4))
    [table] = [item for item in couch.services.nav.lay_out().items if isinstance(item, Tabletop)]
    assert len(couch.ask(table_of).structure) == 1
    assert builder_pixels(couch) == dark and table.rect.right < couch.ask(builder).mouse.pane.x


def test_with_backs_turned_the_architects_pane_ignores_the_table(tmp_path):
    laying, idle = (building(tmp_path / name, Rule.BACKS_TURNED) for name in ("laying", "idle"))
    laying.lay(DOT, standing(Shape.DOT, 4))
    laying.wait(1)
    idle.wait(laying.clock() - idle.clock())
    first, second = ([row[: 3 * 430] for row in couch.pixels()] for couch in (laying, idle))
    assert first == second


def test_the_architect_points_at_a_brick_unless_the_rule_forbids_it(tmp_path):
    for rule, pointed in ((Rule.NO_TALKING, Shape.TWO), (Rule.YES_OR_NO, None)):
        couch = building(tmp_path / rule, rule)
        couch.key("E", "E")
        assert couch.ask(view_of, 2).teams[0].pointer is pointed


def test_done_on_an_empty_table_is_refused_in_words(tmp_path):
    couch = building(tmp_path)
    couch.key("Space")
    assert couch.sees("Build something first")


def test_sides_can_be_swapped_in_mid_round(tmp_path):
    couch = building(tmp_path)
    couch.key("Esc")
    couch.click("swap-sides")
    couch.lay(DOT, standing(Shape.DOT, 4))
    assert couch.ask(builder).mouse.pane.x == 0 and len(couch.ask(table_of).structure) == 1


def test_the_title_and_the_pause_ask_for_no_frames_once_still(tmp_path):
    couch = building(tmp_path)
    couch.key("Esc")
    for waits in (1, 5):
        for _ in range(waits):  # The title has a diorama, which lives for a moment first.
            couch.wait(3)
        couch.pixels()
        page = couch.services.nav.lay_out()
        assert page.next_frame_in == float("inf") and not couch.services.desktop.painter.paint(
            page.items
        )
        couch.services.nav.go_home()


def test_a_double_press_that_covers_the_card_does_not_call_done(tmp_path):
    couch = duo(tmp_path, secret="peek")
    couch.key("Space")
    couch.peek()
    couch.key("Space", "Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.peek()
    couch.key("Space", "Space")
    assert couch.ask(view_of, 0).teams[0].done_at is None
    couch.wait(1)
    couch.key("Space")
    assert couch.ask(view_of, 0).teams[0].done_at is not None


def test_giving_up_asks_again(tmp_path):
    couch = building(tmp_path)
    couch.key("Esc")
    couch.click("give-up")
    assert couch.sees("Sure?")
    couch.click("confirm")
    assert couch.ask(view_of, 0).teams[0].gave_up
