import pytest

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import FACES
from brickparty3d.bricks.brix.wall import WallBrick
from brickparty3d.scene.brix.camera import WallCamera
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from tests.support.brix_games import long_game
from tests.support.brix_hands import game, moves_of, point_of

STAGE = Rect(332, 60, 808, 500)
POINTERS = [STAGE.at(across, down) for across in (0.02, 0.5, 0.98) for down in (0.05, 0.95)]


def uprights(*feet):
    return tuple(WallBrick(((x, y, 0), (x, y + 1, 0)), FACES[0]) for x, y in feet)


TOWER = [uprights(*((0, 2 * n) for n in range(count))) for count in range(23)]
WANDERER = [uprights((x, 0), (x + 1, 0)) for x in range(20)]
GAMES = {
    "tower": lambda: TOWER,
    "wanderer": lambda: WANDERER,
    "played": lambda: [position.wall for position in long_game(Variant.SYMBOLS, 1)],
}


def places(sight):
    """Where on the wall's front each pointer is, in columns."""
    return [sight.ray(pointer).crossing(2, 1)[0] for pointer in POINTERS]


def is_in_view(sight, wall):
    middles = [(x + 0.5, y + 0.5, 1) for brick in wall for x, y, _ in brick.cubes]
    return all(map(STAGE.has, sight.camera.project(middles, sight.at)))


@pytest.mark.parametrize("walls", GAMES)
def test_no_column_moves_under_the_pointer_and_the_view_catches_up_once_it_leaves(walls):
    camera, walls = WallCamera(()), GAMES[walls]()
    first = places(camera.sight(Moment(0), STAGE, (), aimed=True))
    for number, wall in enumerate(walls, 1):
        for later in (0, 0.1, 0.9):
            sight = camera.sight(Moment(number + later), STAGE, wall, aimed=True)
            assert places(sight) == pytest.approx(first, abs=0.1)
    for now in (100, 101, 102):
        sight = camera.sight(Moment(now), STAGE, walls[-1])
    assert is_in_view(sight, walls[-1])


def test_a_tower_of_22_rows_stays_in_view_by_tilting_alone():
    camera = WallCamera(())
    for now, wall in enumerate([(), TOWER[11], TOWER[11]]):
        sight = camera.sight(Moment(now), STAGE, wall, aimed=True)
    assert is_in_view(sight, TOWER[11])


def test_a_pointer_that_comes_back_stops_the_view_in_mid_glide():
    camera, wall = WallCamera(()), WANDERER[-1]
    start = places(camera.sight(Moment(0), STAGE, ()))
    camera.sight(Moment(1), STAGE, wall)
    midway = places(camera.sight(Moment(1.1), STAGE, wall))
    assert midway[0] > start[0] + 1
    for now in (1.2, 5):
        assert places(camera.sight(Moment(now), STAGE, wall, aimed=True)) == midway


@pytest.mark.parametrize("way", ["button", "pointer"])
def test_clicks_on_one_spot_build_a_tower_and_the_player_decides_when_to_back_away(tmp_path, way):
    couch = game(tmp_path, ["0hoX", "2hoX", "4hoX", "6hoX"])
    spot = couch.ask(point_of, 7, 5)
    couch.key("Enter", "Up", "Up", "Up", "Up", "Esc")  # The next bricks are upright.
    for _ in range(8):
        couch.click_at(spot)
        couch.click_at(spot)
        couch.wait(1)
    assert [move[:2] for move in couch.ask(moves_of)[4:]] == ["7v"] * 8
    couch.click("fit-the-wall") if way == "button" else couch.move((5, 5))
    couch.wait(1)
    assert couch.ask(point_of, 7, 0)[0] < spot[0] - 20 and not couch.offers("fit-the-wall")
