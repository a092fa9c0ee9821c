from pathlib import Path

import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import ALL_BRICKS, Brick, Colour, Shape, orientations
from brickparty3d.bricks.cubes import Turn, extent, shifted, turned
from brickparty3d.cards.starters import next_card
from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.protocol.actions import AskHint, Done, Lay, Lift, Take, Undo
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.practice import start_practice
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import read_record

CARD = next_card()
DEAL = PracticeDeal("Ada", CARD)
DOT = Brick(Shape.DOT, Colour.RED)


def start(deal=DEAL, clock=None):
    return start_practice(Record(FORMAT, deal, ()), clock or HandClock())


def lay(referee, brick, cubes):
    assert referee.act(0, Take(brick)) is None
    assert referee.act(0, Lay(cubes)) is None


def build(referee, quarters=0):
    for step in CARD.plan:
        cubes = shifted(turned(step.cubes, Turn(1, quarters)), (5, 0, 5))
        lay(referee, Brick(step.brick, Colour.RED), cubes)


@pytest.mark.parametrize("quarters", range(4))
def test_the_game_notices_a_card_built_facing_any_way_however_late(quarters):
    clock = HandClock()
    referee = start(clock=clock)
    clock.seconds = 86_400
    build(referee, quarters)
    assert referee.view(0).solved_at == 86_400
    assert referee.act(0, Undo()).reason == "The card is built"
    assert replay(referee.record()).result() == referee.result()


def test_a_stray_brick_is_wrong_until_it_is_in_the_hand():
    referee = start()
    lay(referee, DOT, ((0, 0, 0),))
    build(referee)
    assert not referee.result().finished
    referee.act(0, Lift(DOT))
    assert referee.result().finished
    assert referee.view(0).table.held is None


def test_a_card_comes_with_the_nine_bricks_of_one_colour():
    referee = start()
    assert referee.view(0).table.pool == tuple(Brick(shape, Colour.RED) for shape in Shape)
    assert referee.act(0, Take(Brick(Shape.DOT, Colour.BLUE)))
    assert referee.act(0, Done())


def test_a_hint_is_remembered_by_a_resumed_game():
    referee = start()
    assert not referee.view(0).hinted
    referee.act(0, AskHint())
    assert start_practice(referee.record(), HandClock()).view(0).hinted


def test_free_building_takes_all_36_bricks_and_never_ends():
    referee = start(PracticeDeal("Ada", None, colour=None))
    x, z = 0, 0
    for brick in ALL_BRICKS:
        way = min(
            filter(_stands, orientations(brick.shape)),
            key=lambda way: (extent(way)[2], extent(way)[0]),
        )
        wide, _, deep = extent(way)
        if x + wide > 12:
            x, z = 0, z + deep
        lay(referee, brick, shifted(way, (x, 0, z)))
        x += wide
    assert len(referee.view(0).table.structure) == 36
    assert not referee.result().finished


def _stands(cubes):
    return all(y == 0 or (x, y - 1, z) in cubes for x, y, z in cubes)


@pytest.mark.parametrize(
    "deal", [replace(DEAL, colour=None), replace(DEAL, card=replace(CARD, value=9))]
)
def test_a_record_with_an_impossible_deal_is_refused(deal):
    with pytest.raises(ImpossibleRecordError, match="set-up is wrong"):
        start(deal)


def test_a_practice_record_of_format_1_still_opens():
    game = replay(read_record(Path(__file__).parent.parent / "samples" / "record-1-practice.json"))
    result = game.result()
    assert (result.mode, result.seats, result.totals) == ("practice", ("Zoë",), (3,))
    assert result.rounds[0].teams[0].done_at == 14
    assert game.view(0).hinted
