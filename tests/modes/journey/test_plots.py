import pytest
from msgspec.structs import astuple

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import at_origin
from brickparty3d.cards.par_words import par_description
from brickparty3d.journey.deals import deal_lone_race, deal_pair_race
from brickparty3d.journey.worlds import world_named, worlds
from brickparty3d.modes.journey.team_building import printed_number
from brickparty3d.play.builder.keys import TURNS
from brickparty3d.play.decor import mat_named
from brickparty3d.protocol.plot import Star, Twist
from brickparty3d.protocol.setup import Seat
from brickparty3d.scene.items import Box, Material, Polyline, Tabletop
from brickparty3d.scene.orbit_camera import View
from brickparty3d.text.catalogue import language
from brickparty3d.ui import theme
from brickparty3d.ui.events import Key, Typed
from brickparty3d.ui.sounds import Music
from tests.support import describing, phones, travel
from tests.support import journey_hands as hands
from tests.support.couch import Couch, builder, display_of, place_of, standing, table_of, until
from tests.support.monkey import Monkey
from tests.support.practice_hands import hint, lay, marked, settle
from tests.support.pseudo_language import PseudoLanguage
from tests.support.sizes import short_and_long

HARBOUR = world_named("harbour")


@pytest.fixture
def couch(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640), tutored=True)
    yield couch
    couch.nav.go_home()


def stars(couch, plot):
    return couch.ask(hands.progress_of).stars(plot)


def at(couch, twist):
    world, plot = hands.first_with(twist)
    hands.visit(couch, world, plot)
    return plot


def as_pair(couch, secret):
    couch.services.remember(names=("Ada", "Ben"), travels_as_pair=True, secret=secret)


def test_a_world_has_its_own_mat_but_the_harbours_is_first_won(couch):
    for world in (HARBOUR, world_named("farm")):
        hands.visit(couch, world, world.plots[0])
        [table] = (item for item in couch.nav.page.items if isinstance(item, Tabletop))
        assert (mat_named(world.id) in astuple(table)) == (world is not HARBOUR)


def test_a_newcomer_is_asked_nothing_builds_a_plot_and_is_led_to_the_next(couch):
    couch.click("journey")
    couch.key("Space")
    assert couch.sees("Use only 2 bricks") and couch.sees("big puddle")
    hands.build(couch)
    hands.see_it_solved(couch)
    assert couch.music[0] is Music.HARBOUR and couch.sees("It's the Tugboat!")
    settle(couch)
    couch.key("Space")
    assert couch.sees("Build the Beach Hut")


def test_a_hint_costs_a_star_that_another_go_earns(couch):
    plot = at(couch, Twist.NONE)
    hint(couch)
    until(couch, lambda: couch.sees("Try the"))
    hands.build(couch)
    hands.see_it_solved(couch)
    assert stars(couch, plot) == (Star.BUILT, Star.SKILLED)
    couch.click("build-again")
    hands.build(couch)
    assert stars(couch, plot) == tuple(Star)


def test_what_a_plot_opens_is_announced_once(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[9])
    for is_new in (True, False):
        hands.build(couch)
        hands.see_it_solved(couch)
        assert couch.sees("A new world is open The Farm") == is_new
        assert couch.sees("The race is open") == is_new
        couch.click("build-again")


def test_a_missing_brick_is_labelled_in_the_tray(couch):
    at(couch, Twist.MISSING)
    assert couch.sees("Missing") and couch.sees(couch.ask(hands.deal_of).missing.in_words)


def test_from_memory_the_card_turns_over_and_looking_again_costs_a_star(couch):
    plot = at(couch, Twist.MEMORY)
    assert couch.sees(plot.card.name)
    hands.build(couch, stop=1)
    couch.wait(1)
    assert not couch.sees(plot.card.name)
    couch.click("look-again")
    couch.wait(1)
    assert couch.sees(plot.card.name)
    hands.build(couch)
    assert stars(couch, plot) == (Star.BUILT, Star.SKILLED)


def test_outlines_cross_a_cube_that_is_too_much_and_their_guide_is_a_hint(couch):
    def crosses():
        items = couch.nav.lay_out().items
        return sum(isinstance(item, Box) and item.tint == theme.BAD for item in items)

    plot = at(couch, Twist.OUTLINES)
    before = crosses()
    hands.build(couch, stop=2)
    assert crosses() == before and not couch.sees(plot.card.name)
    used = {laid.brick.shape for laid in couch.ask(table_of).structure}
    spare = next(shape for shape in (Shape.DOT, Shape.TWO, Shape.THREE) if shape not in used)
    lay(couch, spare, standing(spare, 4, z=7))
    assert crosses() > before
    couch.key("G")
    assert couch.nav.screen.view.plot.hinted


def test_by_ear_the_guide_describes_and_a_hint_is_there_too(couch):
    plot = at(couch, Twist.BY_EAR)
    assert couch.sees("Prince Ribbit describes") and not couch.offers("done")
    until(couch, lambda: couch.wait(1) or couch.sees("It is a flat wall") or couch.sees("deep and"))
    couch.key("W", "S")
    assert not couch.sees(plot.card.name) and not couch.nav.screen.view.plot.hinted
    couch.key("C")
    until(couch, lambda: couch.sees("Try the"))
    hands.build(couch)
    assert stars(couch, plot) == (Star.BUILT, Star.SKILLED)


def test_one_who_is_misunderstood_gets_words_that_work_or_builds_it_themselves(couch):
    plot = at(couch, Twist.DESCRIBING)
    describing.tell(couch, "A row of three")
    couch.click("hint")
    couch.key("Enter")
    until(couch, lambda: couch.wait(1) or couch.offers("place-it"))
    assert Star.UNAIDED not in stars(couch, plot)
    couch.click("build-again")
    assert couch.sees("Either of these costs a star")
    couch.key("Esc")
    assert couch.sees("Build it myself (costs a star)")
    couch.click("build-it-myself")
    hands.build(couch)
    hands.see_it_solved(couch)
    assert couch.offers("place-it") and Star.UNAIDED not in stars(couch, plot)


def test_starting_again_forgives_the_words_and_typing_on_skips_no_celebration(couch):
    plot = at(couch, Twist.DESCRIBING)
    describing.tell(couch, "A row of three " + "please " * 30)
    assert couch.sees("sets the count back to 0")
    describing.tell(couch, "No, start again")
    couch.type(par_description(plot.card.cubes))
    couch.key("Enter")
    until(couch, lambda: couch.wait(1) or couch.offers("place-it"))
    assert stars(couch, plot) == tuple(Star)
    couch.hurriedly(*map(Key, ("A", "Space", "T", "O", "P", "Space", "Enter")), apart=0.3)
    assert couch.offers("place-it")
    couch.wait(1)
    couch.key("Space")
    assert couch.offers("toy-box")


@pytest.mark.parametrize("twist", [Twist.MEMORY, Twist.BY_EAR])
def test_the_list_of_games_keeps_an_unfinished_secret(couch, twist):
    plot = at(couch, twist)
    hands.build(couch, stop=1)
    couch.nav.go_home()
    couch.click("past-games")
    assert couch.sees("A surprise") and not couch.sees(plot.card.name)


@pytest.mark.parametrize("twist", [Twist.NONE, Twist.BY_EAR])
def test_a_hints_mark_turns_its_brick_as_a_lessons_does(couch, twist):
    plot = at(couch, twist)
    hint(couch)
    hint(couch)
    until(couch, lambda: couch.ask(marked, Material.GHOST))
    mark, hand = couch.ask(marked, Material.GHOST), couch.ask(builder).controller.hand
    shape = next(s for s in Shape if at_origin(tuple(mark)) in orientations(s))
    couch.pick_up(next(brick for brick in couch.ask(table_of).pool if brick.shape is shape))
    couch.point_at(mark[0][::2])
    while at_origin(hand.grip.cubes) == at_origin(tuple(mark)):
        couch.key("O")
    couch.wait(1.5)
    assert sorted(hand.landing.cubes) == mark and not stars(couch, plot)


def test_in_a_wall_each_turning_button_pictures_what_it_does(couch):
    at(couch, Twist.NONE)
    pane = couch.ask(builder)
    couch.click_at(pane.tray.slot(Shape.ELL).centre)
    for control in TURNS:
        couch.move(couch.ask(place_of, control.id))
        pictured = pane._turn_pointed_at
        couch.click(control.id)
        assert pane.controller.hand.grip.cubes == pictured


def test_every_plot_of_outlines_has_depth():
    plots = [plot for world in worlds() for plot in world.plots if plot.twist is Twist.OUTLINES]
    assert plots and not any(plot.card.is_wall for plot in plots)


def test_in_another_language_a_describing_plot_can_be_built_for_every_star(couch):
    with language(PseudoLanguage()):
        plot = at(couch, Twist.DESCRIBING)
        couch.click("build-it-myself")
        hands.build(couch)
        hands.see_it_solved(couch)
    assert set(stars(couch, plot)) == set(Star)


def test_a_plot_that_was_left_is_continued_and_then_replayed(couch):
    plot = at(couch, Twist.LAID)
    hands.build(couch, stop=1)
    couch.nav.go_home()
    couch.click("continue")
    couch.click("go-on")
    assert len(couch.ask(table_of).structure) == 2
    hands.build(couch)
    couch.nav.go_home()
    couch.click("past-games")
    assert couch.sees(f"{plot.card.name}: solved")
    couch.click("watch-1")
    assert couch.sees("Journey · Player 1")


def test_a_pair_is_made_from_the_world_and_takes_turns_on_a_journey_of_its_own(couch):
    hands.travel_to(couch, HARBOUR, HARBOUR.plots[3])
    for id in ("travellers", "travels-as-pair:true", "first-player"):
        couch.click(id)
    couch.type("Ada")
    couch.click("set-off")
    couch.click("divider")
    assert couch.sees("0 of 12")
    for architect, plot in zip(("Ada", "Player 2"), HARBOUR.plots, strict=False):
        couch.click("build")
        assert not couch.sees(plot.card.name)
        couch.click("ready")
        assert couch.sees(f"{architect} describes") and couch.sees(plot.card.name)
        assert not couch.offers("done")
        hands.build(couch)
        hands.see_it_solved(couch)
        couch.click("place-it")
        couch.wait(10)
    couch.click("build")
    couch.click("swap-roles")
    couch.click("ready")
    assert couch.sees("Player 2 describes")


def test_a_pairs_plot_is_continued_in_the_same_roles_and_replayed_to_its_last_brick(couch):
    as_pair(couch, "divider")
    at(couch, Twist.NONE)
    couch.click("ready")
    hands.build(couch, stop=1)
    couch.nav.go_home()
    for id in ("continue", "go-on"):
        couch.click(id)
    assert not couch.offers("swap-roles")
    couch.click("ready")
    hands.build(couch)
    couch.nav.go_home()
    for id in ("past-games", "watch-1"):
        couch.click(id)
    couch.wait(60)
    assert couch.sees("Done in") and not couch.sees("The final count")


@pytest.mark.parametrize("secret", ["peek", "printed"])
def test_a_covered_card_is_seen_only_in_a_peek_and_paper_names_its_number(couch, secret):
    as_pair(couch, secret)
    at(couch, Twist.NONE)
    couch.click("ready")
    assert not couch.sees("Tugboat")
    if secret == "printed":
        digits = printed_number(couch.nav.screen._visit)
        assert couch.sees(f"Take card {digits}") and digits.startswith("1-")
    couch.peek()
    assert couch.sees("Tugboat")


def test_a_phone_keeps_its_seat_from_plot_to_plot_and_into_the_race_and_back(couch):
    as_pair(couch, "phone")
    at(couch, Twist.NONE)
    port, code = couch.ask(phones.port_of), couch.ask(phones.code_of)
    pair = [phones.BarePhone.seated(port, code, seat) for seat in (0, 1)]
    until(couch, lambda: couch.offers("play") or couch.offers("ready"))
    if couch.offers("play"):
        couch.click("play")
    for phone, plot in zip(pair, HARBOUR.plots, strict=False):
        couch.click("ready")
        phone.hear("show", title=("Ben builds", "Ada builds")[phone is pair[1]])
        assert phone.page["card"]["name"] == plot.card.name and not couch.sees(plot.card.name)
        travel.build(couch.nav.screen.seats[1 - pair.index(phone)], plot.card, plot.card.plan)
        hands.see_it_solved(couch)
        couch.click("place-it")
        couch.wait(10)
        couch.click("build")
    display = couch.ask(display_of)
    assert display.address.port == port
    for plot in HARBOUR.plots[:10]:
        couch.services.library.journeys.award(("Ada", "Ben"), plot.id, [Star.BUILT])
    for way, seats in ((("race", "start-race"), {0, 2}), (("build",), {0, 1})):
        for id in ("pause", "to-the-world", *way):
            couch.click(id)
        until(couch, lambda seats=seats: set(display.server.online) == seats)
        assert couch.offers("ready")


@pytest.mark.parametrize("is_pair", [False, True])
def test_a_race_is_continued_and_leads_back_to_its_world(couch, is_pair):
    couch.services.remember(travels_as_pair=is_pair, secret="divider")
    hands.travel_to(couch, HARBOUR)
    couch.click("race")
    couch.click("start-race")
    couch.wait(4)
    couch.click("ready" if is_pair else "give-up")
    couch.nav.go_home()
    couch.click("continue")
    couch.click("go-on")
    hands.give_up_the_race(couch)
    couch.wait(10)
    assert couch.sees("The Butterflippers")
    couch.click("to-the-world")
    assert couch.sees("Next: The Farm") and couch.ask(hands.progress_of).has_raced(HARBOUR)
    couch.nav.go_home()
    couch.click("past-games")
    assert couch.sees("Lost the race")
    couch.click("watch-1")
    couch.wait(5)


@short_and_long("events", 12, 400)
@pytest.mark.parametrize("is_pair", [False, True])
def test_a_monkey_breaks_no_twist(tmp_path, is_pair, events):
    monkey = Monkey(tmp_path, 3, secret="peek")
    for twist in Twist:
        monkey.services.remember(travels_as_pair=is_pair, secret="peek")
        hands.visit(monkey.couch, *hands.first_with(twist))
        monkey.visit(events)
    assert any("PlotScreen / BuildStage" in screen for screen in monkey.visited)


def test_a_race_waits_at_its_start_line_and_is_run_on_the_worlds_mat(couch):
    hands.travel_to(couch, HARBOUR)
    couch.click("race")
    couch.wait(30)
    assert couch.sees("faster than the rivals") and couch.sees("press Done or Space")
    assert couch.sees("Captain Inky") and couch.sees("The Butterflippers")
    couch.key("Space")
    couch.wait(4)
    [table] = (item for item in couch.nav.page.items if isinstance(item, Tabletop))
    assert mat_named("harbour") in astuple(table)


def test_no_race_deals_a_card_of_the_tutorial_or_any_card_twice():
    taught = {plot.card for plot in HARBOUR.plots[:3]}
    pair = Seat("Ada"), Seat("Ben")
    for seed in range(20):
        dealt = [card for hand in deal_pair_race(HARBOUR, pair, seed).hands for card in hand]
        assert len(set(dealt)) == len(dealt)
        assert taught.isdisjoint((*dealt, *deal_lone_race(HARBOUR, pair[0], seed).cards))


def test_no_rival_is_in_front_of_one_who_is_done(couch):
    hands.travel_to(couch, HARBOUR)
    couch.click("race")
    couch.click("start-race")
    until(couch, lambda: couch.wait(1) or couch.sees("in front"))
    lay(couch, Shape.TWO, standing(Shape.TWO, 5))
    couch.key("Space")
    couch.wait(0.5)
    assert couch.sees("Not done") and not couch.sees("in front")


@pytest.mark.parametrize("twist", [Twist.BY_EAR, Twist.DESCRIBING])
def test_every_plot_shows_the_way_back_without_a_pause(couch, twist):
    at(couch, twist)
    couch.click("to-the-world")
    assert couch.offers("toy-box")


@pytest.mark.parametrize(("is_pair", "view"), [(False, View.WALL), (True, View.SOLID)])
def test_a_wall_that_the_guide_announces_opens_in_the_wall_view(couch, is_pair, view):
    if is_pair:
        as_pair(couch, "divider")
    fair = world_named("fair")
    hands.visit(couch, fair, fair.plots[9])
    if is_pair:
        couch.key("Space")
    assert couch.ask(builder).controller.camera.view is view


def test_the_key_that_opens_a_plot_is_not_typed_into_its_field(couch):
    hands.travel_to(couch, "fair")
    couch.click("plot-5")
    couch.key("R")
    for _ in range(2):  # The key is held, and repeats.
        couch.send(Typed("r", by_key=True))
    couch.key("A")
    couch.send(Typed("a", by_key=True))
    assert couch.nav.screen.stage.conversation.field.typed == "a"


def test_the_guide_frames_the_cells_that_it_stands_on_and_no_speech_covers_it(couch):
    def frames():
        items = couch.nav.lay_out().items
        return sum(isinstance(item, Polyline) and item.tint == theme.BUILDER for item in items)

    moon = world_named("moon")
    hands.visit(couch, moon, plot := moon.plots[2])
    assert couch.sees(plot.line) and not frames()
    couch.key("G")
    couch.wait(1)
    assert frames() == sum(y == 0 for _, y, _ in plot.card.cubes)
    assert not couch.sees(plot.line)


def test_a_brick_let_go_beside_the_mat_says_where_it_went(couch):
    at(couch, Twist.NONE)
    pane = couch.ask(builder)
    for place, is_told in ((pane.tray.rect.centre, False), (pane.mouse.pane.at(0.5, 0.02), True)):
        couch.pick_up(couch.ask(table_of).pool[0])
        couch.move(place)
        couch.release()
        assert couch.sees("back in the tray") == is_told and not couch.ask(table_of).held


def test_the_title_stops_asking_a_traveller_whether_they_are_new(tmp_path):
    couch = Couch(tmp_path)
    for built, is_new in ((2, True), (11, False)):
        hands.travel_to(couch, HARBOUR, HARBOUR.plots[built])
        couch.nav.go_home()
        assert couch.offers("tutorial") == is_new
