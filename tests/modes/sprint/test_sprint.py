import json
import math
import subprocess
import sys
from datetime import date, timedelta

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import at_origin, shifted
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.protocol.setup import Strength
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.items import Model
from brickparty3d.scene.paints import PLASTICS, shaded
from brickparty3d.storage.progress import wrong_cards
from brickparty3d.text import formats
from brickparty3d.ui.events import Key, Press, Release
from brickparty3d.ui.sounds import Sound
from tests.support.couch import (
    LEFT,
    Couch,
    builder,
    column_of,
    grip_of,
    place_of,
    shapes_in_sight,
    standing,
    view_of,
    words,
)
from tests.support.real_couch import RealCouch
from tests.support.sprinters import build, card_of, card_on_the_table

NEW_YEAR = date(2027, 1, 1)


@pytest.fixture
def couch(tmp_path):
    made = Couch(tmp_path, (1024, 640), sprint_quick=False, sprint_pace="standard", player="W" * 20)
    made.services.remember(step_by_step=False)
    open_menu(made)
    yield made
    made.services.library.close()


def open_menu(couch, today=NEW_YEAR):
    couch.services.nav.show(SprintMenu(couch.services, lambda: today))


def choose(couch, option):
    for name in ("options", option, "back"):
        couch.click(name)


def start(couch, button="start"):
    """With the first seed the first card is a 5, with a par of 60 s and a score card of 2."""
    couch.click(button)
    couch.wait(2)
    return couch.services.nav.screen.match._referee


def finish_card(couch, seconds):
    couch.wait(seconds)
    build(couch.services.nav.screen.match._referee)
    couch.wait(0)
    couch.wait(3)
    assert not couch.services.nav.page.cut


def restart(couch):
    couch.key("R")
    couch.click("confirm")


def run_all(couch, seconds):
    for _ in range(couch.ask(view_of, 0).setup.rounds):
        finish_card(couch, seconds)
        couch.key("Space")
    couch.wait(3)
    assert not couch.services.nav.page.cut


@pytest.mark.parametrize(
    ("seconds", "exact", "split"),
    [(59.999, "0:59.9", "+59.9"), (0.3, "0:00.3", "+0.3"), (61.25, "1:01.2", "+1:01")],
)
def test_a_time_is_never_rounded_up(seconds, exact, split):
    assert (formats.tenths(seconds), formats.signed_time(seconds)) == (exact, split)


def test_the_clock_starts_with_the_card_and_par_is_in_view(couch):
    couch.click("start")
    assert couch.ask(view_of, 0).card is None
    couch.wait(2)
    couch.wait(12)
    assert {"0:12", "Par 1:00", "Love Seat"} <= set(couch.ask(words))
    couch.wait(49)
    assert couch.sees("Past par! 30 seconds to finish") and couch.sees("Par 1:00")


def test_a_pause_covers_the_card_and_stops_the_clock(couch):
    start(couch)
    couch.wait(5)
    couch.look_away()
    couch.wait(500)
    assert not couch.ask(shapes_in_sight)
    couch.key("Esc")
    assert couch.sees("0:05")


def test_a_tray_of_one_colour_has_no_pips_to_miss(couch):
    start(couch)
    couch.move(couch.ask(builder).tray.pip(Brick(Shape.TEE, Colour.BLUE)).centre)
    couch.press()
    assert couch.ask(grip_of).brick == Brick(Shape.TEE, Colour.RED)


def test_the_toolbar_covers_no_brick(couch):
    start(couch)
    for height, shape in enumerate((Shape.FOUR, Shape.TWO)):
        couch.lay(couch.ask(builder).tray.shown(shape), standing(shape, 3, y=height))
    couch.wait(2)
    pane = couch.ask(builder)
    camera, at = pane.mouse.sight
    assert min(x for x, _ in camera.project(pane.controller.built, at)) > pane.mouse.tools.right


def test_whoever_played_together_last_sprints_under_that_name(couch):
    couch.services.remember(player="", names=("Ada", "Ben"))
    assert couch.sees("Playing as Ada")


def test_a_restart_deals_the_same_cards_and_the_split_is_against_the_best(couch):
    first = start(couch).record().setup
    finish_card(couch, 40)
    assert couch.sees("20.0 s under par!") and couch.sees("−20.0")
    restart(couch)
    couch.wait(2)
    assert couch.services.nav.screen.match._referee.record().setup == first
    assert couch.sees("Best 0:40.0")
    finish_card(couch, 37.5)
    assert couch.sees("Your best on this card!") and {"−22.5", "−2.5"} <= set(couch.ask(words))
    couch.wait(8)
    assert couch.services.nav.page.next_frame_in == math.inf


def test_a_double_click_on_give_up_does_not_restart_the_sprint(couch):
    start(couch)
    game, at = couch.nav.screen, couch.ask(place_of, "give-up")
    couch.hurriedly(*[Press(at, LEFT), Release(at, LEFT)] * 2, apart=0.05)
    couch.wait(2)
    assert couch.nav.screen is game and couch.sees("On to the next")
    couch.click_at(at)  # nor does a click that comes too late for the press guard
    assert couch.nav.screen is game and couch.sees("On to the next")


def test_a_double_click_on_done_does_not_restart_a_sprint_against_computers(couch):
    choose(couch, "sprint-rivals:1")
    build(start(couch))
    game, at = couch.nav.screen, couch.ask(place_of, "done")
    couch.hurriedly(*[Press(at, LEFT), Release(at, LEFT)] * 2, apart=0.05)
    couch.wait(2)
    assert couch.nav.screen is game and couch.sees("First, and right!")


@pytest.mark.parametrize(("rivals", "first"), [(0, "restart"), (2, "done")])
def test_no_button_moves_or_grows_from_building_to_the_reveal(couch, rivals, first):
    choose(couch, f"sprint-rivals:{rivals}")
    build(start(couch), upto=1)
    building = {spot.id: spot.rect for spot in couch.nav.lay_out().spots}
    couch.click("give-up")
    couch.wait(3)
    reveal = {spot.id: spot.rect for spot in couch.nav.page.spots}
    assert reveal["restart"] == building[first]
    assert all(reveal[id] == building[id] for id in reveal.keys() & building.keys())
    assert not any(place.meets(building["give-up"]) for place in reveal.values())


def test_the_countdown_ticks_three_times_and_then_the_card_is_dealt(couch):
    couch.click("start")
    for _ in range(20):
        couch.wait(0.1)
    heard = [sound for sound in couch.heard if sound is not Sound.BUTTON]
    assert heard == [Sound.TICK] * 3 + [Sound.DEAL]


def test_a_continued_sprint_ignores_the_settings_of_today(couch):
    deal = start(couch).record().setup
    finish_card(couch, 40)
    restart(couch)
    couch.wait(2)
    couch.key("Esc")
    couch.click("leave-the-game")
    couch.services.remember(
        sprint_pace="junior", sprint_rivals=2, sprint_friends=True, timer_scale=2.0, player="Zoe"
    )
    couch.click("continue")
    couch.click("go-on")
    assert couch.nav.screen.match.deal == deal
    assert {"Par 1:00", "Best 0:40.0", "Within 30 s more"} <= set(couch.ask(words))


def test_a_best_set_with_seams_is_not_a_best_without(couch):
    couch.click("preset:young-children")
    start(couch, "run-daily")
    finish_card(couch, 10)
    open_menu(couch)
    couch.click("preset:quick")
    start(couch, "run-daily")
    assert not couch.sees("Best 0:10.0")


def test_a_missed_card_can_be_tried_again_while_no_time_counts(couch):
    referee = start(couch)
    game = couch.services.nav.screen
    couch.wait(90)
    couch.nav.handle(Key("Enter"))  # meant for the last brick, with no time to look
    assert couch.sees("The sand ran out")
    [wrong] = wrong_cards(couch.services.library.marks(couch.services.player))
    assert wrong.card == card_of(referee)
    couch.click("try-that-card-again")
    assert couch.services.nav.screen is not game and couch.sees("Love Seat")
    couch.wait(600)
    couch.key("Esc")
    couch.click("go-back")
    couch.key("Space")
    finish_card(couch, 10)
    assert referee.view(0).seconds(0) == 90 + 10


def test_the_ghost_is_the_best_run_and_builds_in_its_own_time(couch):
    start(couch)
    run_all(couch, 30)
    assert couch.sees("Every star!") and couch.sees("9FQH-VRQM")
    assert Sound.FANFARE in couch.heard
    for seconds, headline in ((40, "Gold medal!"), (20, "You beat your ghost!")):
        couch.key("R")
        couch.wait(2)
        assert "Your ghost" in couch.ask(words)
        run_all(couch, seconds)
        assert couch.sees(headline) and couch.sees("+1:40" if seconds == 40 else "−1:40")
    couch.key("R")
    couch.wait(2)
    couch.wait(21)
    assert couch.sees("Your ghost: done in 0:20.0")


def test_daily_sprints_make_a_row_until_a_day_is_missed(couch):
    for days in (0, 1):
        open_menu(couch, NEW_YEAR + timedelta(days))
        start(couch, "run-daily")
        run_all(couch, 30)
    assert couch.sees("2 days in a row")
    for days, row in ((1, "2 days in a row"), (2, "2 days in a row"), (3, "Start a row of days")):
        open_menu(couch, NEW_YEAR + timedelta(days))
        assert couch.sees(row) and couch.sees("Your best") == (days == 1)


def test_a_mistyped_code_is_noticed_and_the_mended_one_deals_its_cards(couch):
    couch.click("their-code")
    couch.type("9fqh-vsqx")
    couch.key("Enter")
    assert couch.sees("typing mistake")
    couch.type("\bh")
    couch.key("Enter")
    couch.wait(2)
    assert couch.sees("Garden Steps")


def test_against_computers_done_skips_their_building_and_the_best_total_wins(couch):
    couch.services.remember(strength=Strength.EASY)
    choose(couch, "sprint-rivals:3")
    start(couch)
    assert {"Pip", "Dash", "Bolt"} <= set(couch.ask(words))
    for _ in range(10):
        finish_card(couch, 5)
        couch.call_done()
        assert couch.sees("First, and right!")
        couch.key("Space")
    couch.wait(3)
    assert couch.sees("W wins!") and not couch.services.nav.page.cut


def test_the_rivals_tables_show_no_seams_until_the_player_is_done(couch):
    blues = {PLASTICS[Colour.BLUE], *(shaded(Colour.BLUE, upright(shape)) for shape in Shape)}

    def most_pieces():
        models = (item for item in couch.services.nav.page.items if isinstance(item, Model))
        paints = [[piece.tint for piece in model.shot.pieces] for model in models]
        return max(sum(tint in blues for tint in each) for each in paints)

    choose(couch, "sprint-rivals:3")
    referee = start(couch)
    while len(referee.view(0).tables[3].structure) < 3:
        couch.wait(2)
    assert most_pieces() == 1
    finish_card(couch, 1)
    couch.key("Space")
    couch.wait(1)
    assert most_pieces() > 1


def test_a_saved_sprint_goes_on_with_its_clock_and_splits_and_can_be_watched(couch, tmp_path):
    start(couch)
    finish_card(couch, 40)
    restart(couch)
    couch.wait(2)
    finish_card(couch, 37.5)
    couch.key("Space")
    couch.wait(17)
    couch.key("Esc")
    couch.services.library.close()
    later = Couch(tmp_path)
    games, mode = later.services.library.games, SAVED_MODES["sprint"]
    _, record = games.load(games.latest(["sprint"], 1)[0].id)
    later.click("continue")
    later.key("Esc")
    assert {"Round 2 of 10", "0:17", "−2.5"} <= set(later.ask(words))
    scene = mode.screens().replay(Timeline(record))
    assert len(scene.marks()) == 2
    for step, seconds in enumerate(scene.timeline.times):
        page = later.services.nav.lay_out()
        scene.draw(page, page.rect, step, seconds)
        assert not page.cut
    later.services.library.close()


def test_the_demo_plays_a_whole_sprint_and_saves_its_phases(tmp_path):
    call = [sys.executable, "-m", "brickparty3d", "demo", "--mode", "sprint", "--json"]
    call += ["--seed", "1", "--size", "320x200", "--out", tmp_path]
    result = json.loads(subprocess.check_output(call))
    assert (result["mode"], result["finished"]) == ("sprint", True)
    names = {path.stem.split("-", 1)[1] for path in tmp_path.glob("*.png")}
    assert {"set-up", "ready", "round-1-last-seconds", "round-10-check", "results"} <= names


def wait_for_the_card(couch):
    while couch.ask(view_of, 0).card is None:
        couch.wait(0.3)
    return couch.ask(card_on_the_table)


def real_sprint(display, folder):
    (folder / "settings.toml").write_text(
        'deck = "walls"\ntimer_scale = 2.0\nsprint_quick = false\n'
    )
    return RealCouch(display, folder, "sprint", (1024, 640))


def test_a_round_is_won_in_the_real_window_with_the_mouse_alone(display, tmp_path):
    with real_sprint(display, tmp_path) as couch:
        couch.click("start")
        couch.build(wait_for_the_card(couch))
        assert couch.ask(view_of, 0).totals == (7,)
        couch.click("next-card")
        assert couch.sees("Round 2 of 10")


def test_a_round_is_won_in_the_real_window_with_the_keyboard_alone(display, tmp_path):
    with real_sprint(display, tmp_path) as couch:
        couch.key("Enter")
        shapes, chosen = list(Shape), 0
        for step in wait_for_the_card(couch).plan:
            couch.key(*["Right"] * ((shapes.index(step.brick) - chosen) % len(shapes)), "Enter")
            chosen = shapes.index(step.brick)
            for turn in ["O"] * 4 + ["J", "J"] + ["O"] * 4:
                if at_origin(couch.ask(grip_of).cubes) != at_origin(step.cubes):
                    couch.key(turn)
            goal, held = shifted(step.cubes, (2, 0, 0))[0][0], couch.ask(grip_of).cubes[0][0]
            way = goal - held - couch.ask(column_of)[0]
            couch.key(*["Right" if way > 0 else "Left"] * abs(way), "Enter")
        assert couch.ask(view_of, 0).totals == (7,)
        couch.key("Space")
        assert couch.sees("Round 2 of 10")
