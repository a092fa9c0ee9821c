from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Shape, orientations
from brickparty3d.bricks.cubes import ordered, shifted
from brickparty3d.bricks.outlines import outlines_of
from brickparty3d.bricks.structure import occupied
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.hints import in_the_middle
from brickparty3d.errors import ImpossibleRecordError, PlainError
from brickparty3d.journey.deals import deal_plot
from brickparty3d.journey.worlds import Plot, worlds
from brickparty3d.match.autosave import Autosave
from brickparty3d.match.journey import journey_match
from brickparty3d.net.page_parts import PhoneAction
from brickparty3d.net.phone_pages import seat_page
from brickparty3d.protocol import actions
from brickparty3d.protocol.plot import Star, Twist
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.requests import Peek, UseOwnScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.referee.clock import HandClock
from brickparty3d.storage.library import Library
from tests.support.sizes import short_and_long
from tests.support.travel import ALONE, PAIR, PlotGame, do, lay, wait

STAIRS = ordered((x, y, 0) for x in range(4) for y in range(x + 1))
BLOCK = ordered((x, y, z) for x in range(3) for y in range(2) for z in range(2))
BUILT, UNAIDED, SKILLED = ALL = tuple(Star)
either = pytest.mark.parametrize("travellers", [ALONE, PAIR], ids=["alone", "pair"])


def plot(twist, cubes=STAIRS, support=Support.STUDS, **details):
    return Plot("test/plot", DeckEntry("Secret", cubes), support, twist, **details)


def game(twist, travellers=ALONE, cubes=STAIRS, turn=0, **details):
    return PlotGame(worlds()[0], plot(twist, cubes, **details), travellers, turn)


def take_and_put_back(played):
    do(played.builder, actions.Take(played.table.pool[0]), actions.PutBack())


def advice_for(played):
    search = played.match.advise(played.table.structure, in_the_middle(played.deal.card.cubes))
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def follow(played, advice):
    """Do as a hint says, until the game notices that the shape is right."""
    while gone := [laid for laid in played.table.structure if laid in advice.take_back]:
        do(played.builder, actions.Lift(gone[-1].brick), actions.Return())
    x, _, z = advice.slide
    for _ in range(abs(x)):
        do(played.builder, actions.Slide(x // abs(x), 0))
    for _ in range(abs(z)):
        do(played.builder, actions.Slide(0, z // abs(z)))
    for step in advice.steps:
        if not played.stars:
            lay(played.builder, step.brick, step.cubes)


@either
@pytest.mark.parametrize("twist", Twist)
def test_a_plot_built_well_earns_every_star_and_a_hint_costs_the_second(twist, travellers):
    assert game(twist, travellers).finish().stars == ALL
    hinted = game(twist, travellers)
    do(hinted.match.seat(0), actions.AskHint())
    assert hinted.finish().stars == (BUILT, SKILLED)
    assert len({hinted.deal.goal(star) for star in Star}) == 3


@either
def test_more_bricks_than_needed_cost_the_third_star(travellers):
    played = game(Twist.NONE, travellers)
    for height, shape in enumerate((Shape.DOT, Shape.TWO, Shape.THREE, Shape.FOUR), 1):
        lay(played.builder, shape, tuple((height, y, 3) for y in range(height)))
    assert played.stars == (BUILT, UNAIDED)
    assert played.deal.goal(SKILLED) == "Use only 3 bricks"


def test_too_many_words_cost_the_third_star():
    assert game(Twist.DESCRIBING, words=3).finish().stars == (BUILT, UNAIDED)


@pytest.mark.parametrize("how", ["undo", "return", "move", "slide"])
def test_by_ear_a_brick_taken_back_costs_the_third_star_and_a_move_does_not(how):
    played = game(Twist.BY_EAR)
    played.build(stop=1)
    [laid] = played.table.structure
    lift, away = actions.Lift(laid.brick), actions.Lay(shifted(laid.cubes, (0, 0, 1)))
    moves = {
        "undo": (actions.Undo(), actions.Redo()),
        "return": (lift, actions.Return(), actions.Undo()),
        "move": (lift, away, actions.Undo()),
        "slide": (actions.Slide(1, 0), actions.Undo(), lift, actions.PutBack()),
    }
    do(played.builder, *moves[how])
    played.build(start=1)
    assert (SKILLED in played.stars) == (how in ("move", "slide"))


@either
def test_a_laid_brick_cannot_be_lifted_cleared_or_undone(travellers):
    played = game(Twist.LAID, travellers, brick=Shape.FOUR)
    [laid] = played.table.structure
    assert laid.brick == played.builder.view.plot.laid and Shape.FOUR in played.table.barred
    for action in (actions.Lift(laid.brick), actions.Clear()):
        assert played.builder.act(action).code is Reason.BRICK_IS_FIXED
    assert played.builder.act(actions.Undo()).code is Reason.NOTHING_TO_UNDO
    played.build(stop=1)
    do(played.builder, actions.Clear())
    assert played.table.structure == (laid,)


@either
def test_a_missing_brick_cannot_be_taken_and_the_seams_do_without_it(travellers):
    played = game(Twist.MISSING, travellers, brick=Shape.ELL)
    assert played.builder.act(actions.Take(Brick(Shape.ELL, played.deal.colour)))
    assert Shape.ELL not in {brick.shape for brick in played.table.pool}
    assert Shape.ELL not in {step.brick for step in played.architect.view.card.plan}


@pytest.mark.parametrize(("twist", "brick"), [(Twist.MISSING, "dot"), (Twist.LAID, "tee")])
def test_a_twist_that_leaves_no_way_is_refused_by_name(twist, brick):
    with pytest.raises(PlainError, match=f"test/plot cannot be built with the twist {twist}"):
        game(twist, cubes=((0, 0, 0),), brick=Shape(brick))


@either
def test_from_memory_the_card_leaves_with_the_first_move_and_a_hint_brings_it_back(travellers):
    played = game(Twist.MEMORY, travellers)
    assert played.architect.view.card
    take_and_put_back(played)
    assert played.architect.view.card is None and played.architect.view.plot.card_is_away
    do(played.architect, actions.AskHint())
    assert played.architect.view.card
    take_and_put_back(played)
    assert played.architect.view.card is None


@pytest.mark.parametrize("secrecy", [Secrecy.DIVIDER, Secrecy.PEEK])
def test_a_peek_at_a_card_that_is_built_from_memory_is_a_hint(secrecy):
    played = PlotGame(worlds()[0], plot(Twist.MEMORY), PAIR, secrecy=secrecy)
    take_and_put_back(played)
    do(played.architect, Peek(True))
    wait(played.match, played.clock, lambda: played.architect.view.card)
    assert played.architect.view.plot.hinted


@either
def test_any_shape_with_the_outlines_is_right_and_no_view_tells_which_is_the_card(travellers):
    dented = BLOCK[:-1]
    played, twin = (game(Twist.OUTLINES, travellers, cubes) for cubes in (BLOCK, dented))
    assert played.architect.view.plot.outlines == outlines_of(BLOCK)
    shown = [each.architect.view.card and each.architect.view.card.cubes for each in (played, twin)]
    assert shown == [outlines_of(BLOCK).side_by_side if travellers is PAIR else None] * 2
    lay(played.builder, Shape.SQUARE, ((0, 0, 0), (0, 0, 1), (0, 1, 0), (0, 1, 1)))
    lay(played.builder, Shape.ELL, ((1, 0, 0), (1, 0, 1), (1, 0, 2), (1, 1, 0)))
    assert not played.stars
    lay(played.builder, Shape.CORNER, ((0, 0, 2), (0, 0, 3), (0, 1, 2)))
    assert not played.stars  # It is one cube too long.
    do(played.builder, actions.Undo())
    lay(played.builder, Shape.TWO, ((0, 0, 2), (0, 1, 2)))
    assert BUILT in played.stars and len(occupied(played.table.structure)) == 10


@pytest.mark.parametrize(
    ("twist", "travellers"),
    [(Twist.BY_EAR, ALONE), *((twist, PAIR) for twist in Twist if twist is not Twist.LAID)],
)
def test_the_builder_of_a_team_sees_the_same_whatever_the_card(twist, travellers):
    brick = Shape.TEE if twist is Twist.MISSING else None
    games = [game(twist, travellers, cubes, brick=brick) for cubes in (STAIRS, BLOCK)]
    for played in games:
        do(played.builder, actions.AskHint())
        lay(played.builder, Shape.DOT, ((0, 0, 0),))
    assert games[0].builder.view == games[1].builder.view
    assert games[0].match.public.view == games[1].match.public.view


def test_a_pair_take_turns_and_only_the_builder_builds():
    for turn in range(3):
        played = game(Twist.NONE, PAIR, turn=turn)
        describer = played.match.seat(turn % 2)
        assert describer.view.card
        refusal = describer.act(actions.Take(played.table.pool[0]))
        assert refusal.code is Reason.ONLY_BUILDER_BUILDS
        played.build(stop=1)
        assert describer.act(actions.Done()).code is Reason.DONE_IS_NOTICED
        assert describer.act(actions.GiveUp())


def test_by_ear_the_guide_speaks_unasked():
    played = game(Twist.BY_EAR)
    wait(played.match, played.clock, lambda: played.builder.view.own_team.talk)
    assert played.builder.view.names[1] == worlds()[0].guide.name


@short_and_long("tables", 4, 100)
@pytest.mark.parametrize("support", Support)
@pytest.mark.parametrize("twist", [Twist.LAID, Twist.MISSING, Twist.BY_EAR, Twist.OUTLINES])
def test_following_a_hint_finishes_any_table(twist, support, tables):
    for chance in map(Random, range(tables)):
        played = game(twist, cubes=BLOCK, support=support)
        for _ in range(8):
            brick = chance.choice(played.table.pool)
            place = chance.choice((0, 4, 5)), 0, chance.choice((5, 6))
            cubes = shifted(chance.choice(orientations(brick.shape)), place)
            if played.builder.act(actions.Take(brick)) or played.builder.act(actions.Lay(cubes)):
                played.builder.act(actions.PutBack())
        if not played.stars:
            follow(played, advice_for(played))
        assert played.stars


def test_a_hint_lets_bricks_stay_that_fit_only_another_shape_with_the_outlines():
    played = game(Twist.OUTLINES, cubes=BLOCK)
    lay(played.builder, Shape.ELL, ((4, 0, 4), (4, 1, 4), (5, 1, 4), (6, 1, 4)))
    advice = advice_for(played)
    assert not advice.take_back
    follow(played, advice)
    assert played.stars


@either
@pytest.mark.parametrize("twist", [Twist.LAID, Twist.MEMORY, Twist.BY_EAR])
def test_a_plot_that_was_left_half_built_goes_on_as_it_was(tmp_path, twist, travellers):
    played, library = game(twist, travellers), Library(tmp_path, pytest.fail, pytest.fail)
    Autosave(played.match, library)
    do(played.builder, actions.AskHint())
    played.build(stop=1)
    library.close()
    games = Library(tmp_path, pytest.fail, pytest.fail).games
    [saved] = games.latest(["journey"], 9, unfinished=True)
    before = played.builder.view.plot, played.table
    played.match = journey_match(HandClock(), games.load(saved.id)[1], notes=saved.notes)
    assert (played.builder.view.plot, played.table) == before
    played.build(start=1)
    assert played.stars == (BUILT, SKILLED)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"missing": Shape.DOT}, "under no other"),
        ({"plan": ()}, "does not build the shape"),
        ({"names": ()}, "one traveller"),
        ({"twist": Twist.BY_EAR, "team": None}, "one traveller"),
        ({"architect": 2}, "one traveller"),
    ],
)
def test_a_deal_that_cannot_be_played_is_refused(change, cause):
    deal = replace(deal_plot(worlds()[0], plot(Twist.NONE), PAIR), **change)
    deal = msgspec.json.decode(msgspec.json.encode(deal), type=type(deal))
    with pytest.raises(ImpossibleRecordError, match=cause):
        journey_match(HandClock(), deal)


def test_an_architects_phone_offers_no_done_and_a_further_look_as_a_hint():
    played = PlotGame(worlds()[0], plot(Twist.MEMORY), PAIR, secrecy=Secrecy.PHONE)
    do(played.architect, UseOwnScreen(True))
    page = seat_page(played.architect.view, None)
    assert page.card and not page.choices
    take_and_put_back(played)
    page = seat_page(played.architect.view, None)
    assert page.card is None
    do(
        played.architect,
        msgspec.json.decode(msgspec.json.encode(page.choices[0].actions[0]), type=PhoneAction),
    )
    assert seat_page(played.architect.view, None).card


@pytest.mark.parametrize("way", Secrecy)
def test_a_pair_keep_the_secret_in_their_own_way(way):
    view = PlotGame(worlds()[0], plot(Twist.NONE), PAIR, secrecy=way).match.public.view
    assert view.secrecy is way
