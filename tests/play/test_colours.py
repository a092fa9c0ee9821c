"""What a builder is shown of colours: under rule cards, in the tray, and after the game."""

import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.tray import Tray
from brickparty3d.protocol.actions import Take
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.items import Material, Polyline
from brickparty3d.scene.paints import paint_of, shaded
from brickparty3d.ui import theme
from tests.support.couch import (
    Couch,
    builder,
    duo,
    ids,
    shapes_in_sight,
    standing,
    table_of,
    view_of,
)

FOUR_COLOURS = list(map(Brick, (Shape.DOT, Shape.TWO, Shape.THREE, Shape.FOUR), Colour))


def building(folder, rule):
    couch = duo(folder, rule)
    couch.key("Space", "Space")
    return couch


def plastics(couch):
    pieces = couch.ask(shapes_in_sight)
    return {piece.tint for piece in pieces if piece.finish is Material.PLASTIC}


@pytest.mark.parametrize(
    ("rule", "signs"),
    [
        (Rule.NOT_ALL_COLOURS, ["Three colours at most", "No fourth", "One colour too many"]),
        (Rule.ALL_COLOURS, ["2 colours to go", "1 colour to go", "All four colours are in"]),
    ],
)
def test_the_builder_sees_how_the_colours_stand_before_the_fourth_is_laid(tmp_path, rule, signs):
    couch = building(tmp_path, rule)
    for n, brick in enumerate(FOUR_COLOURS):
        couch.hover(brick, standing(brick.shape, 4, z=4 + n))
        assert not n or couch.sees(signs[n - 1])
        couch.release()


def test_a_right_shape_in_too_many_colours_keeps_them_in_the_reveal(tmp_path):
    couch = building(tmp_path, Rule.NOT_ALL_COLOURS)
    couch.build(couch.ask(view_of, 0).card)
    built = couch.ask(table_of).structure
    couch.call_done()
    while not couch.offers("next-round"):
        couch.wait(5)
    couch.wait(20)
    assert couch.sees("Right shape, wrong colours!")
    assert {shaded(laid.brick.colour, laid.cubes) for laid in built} <= plastics(couch)


def test_the_tray_says_when_rivals_take_the_brick_on_top(tmp_path):
    couch = building(tmp_path, Rule.ALL_COLOURS)
    couch.lay(FOUR_COLOURS[0], standing(Shape.DOT, 4))
    assert not couch.sees("Rivals took")
    game, top = couch.nav.screen, couch.ask(builder).tray.shown(Shape.TEE)
    assert game.match._referee.act(game.view.teams[1].builder, Take(top)) is None
    game.match.tick()
    couch.wait(0.1)
    assert couch.sees("Rivals took that colour")


def test_the_architects_hand_over_the_tray_covers_no_label(tmp_path):
    couch = building(tmp_path, Rule.NO_TALKING)
    before = couch.nav.lay_out().items
    couch.key("E")
    hand = [i for i in couch.nav.lay_out().items if isinstance(i, Polyline) and i not in before]
    top = min(y for line in hand for _, y in line.points)
    assert top > couch.ask(builder).tray.rect.y - theme.GAP


def test_the_tray_does_not_turn_up_the_forbidden_colour_or_change_back():
    dots = tuple(Brick(Shape.DOT, colour) for colour in Colour)
    tables = [TableView(pool=dots)]
    tray = Tray(BuildController(lambda: tables[-1], None, None, None))
    tray.avoided = dots[1].colour
    for pool, top in ((dots, dots[0]), (dots[1:], dots[2]), (dots, dots[2])):
        tables.append(replace(tables[0], pool=pool))
        tray.follow_pool(0)
        assert tray.shown(Shape.DOT) == top


@pytest.mark.parametrize("clicks", [("sprint", "start"), ("practice", "next-card")])
def test_past_games_and_replays_show_a_lone_builders_nine_colours(tmp_path, clicks):
    couch = Couch(tmp_path)
    for id in clicks:
        couch.click(id)
    couch.wait(5)
    card, colour = couch.nav.screen.match.public.view.card, couch.ask(table_of).pool[0].colour
    couch.build(card, [colour], at=(3, 0, 6))
    bricks = [Brick(step.brick, colour) for step in card.plan]
    couch.wait(1)
    couch.nav.go_home()
    couch.click("past-games")
    seen = {paint_of(brick, colourful=True) for brick in bricks}
    assert seen <= plastics(couch)
    couch.click(next(id for id in couch.ask(ids) if id.startswith("watch")))
    replayed = set()
    for _ in range(8):
        couch.wait(1)
        replayed |= plastics(couch)
    assert seen <= replayed
