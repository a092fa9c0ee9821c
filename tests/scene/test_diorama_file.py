import math

import pytest

from brickparty3d.bricks.card import Look
from brickparty3d.errors import PlainError
from brickparty3d.journey.worlds import worlds
from brickparty3d.play.diorama.plots import layout_of
from brickparty3d.scene.diorama.framing import whole_view
from brickparty3d.scene.diorama.life import Life, land_of, resident_at
from brickparty3d.scene.diorama.reader import read_layout
from brickparty3d.scene.items import Diorama
from brickparty3d.scene.rect import Rect
from tests.support.couch import painter

BOAT = {"Boat": (((0, 0, 0), (1, 0, 0), (1, 1, 0), (2, 0, 0)), Look(paint="rrrr", motion="sail"))}
POND = '''
[paints]
"~" = { colour = "3FA9E8", finish = "water" }
[ground]
heights = """
22222222
11111111
11111111
"""
paint = """
gggggggg
~~~~~~~~
~~~~~~~~
"""
[[scenery]]
name = "post"
at = [[0, 0], [7, 0]]
columns = "wn"
[[card]]
name = "Boat"
path = [[1, 1], [6, 2]]
effects = [{ kind = "smoke" }]
'''


def read(tmp_path, text=POND):
    (path := tmp_path / "diorama.toml").write_text(text)
    return read_layout(path, BOAT)


def test_things_stand_on_the_ground_and_a_path_is_travelled_at_an_even_speed(tmp_path):
    layout = read(tmp_path)
    assert [post.home for post in layout.scenery] == [(0.5, 2, 0.5), (7.5, 2, 0.5)]
    boat = layout.cards["Boat"]
    assert 0.5 < boat.home[1] < 1 and boat.place(30) == pytest.approx(boat.home)
    steps = [math.dist(boat.place(n / 8), boat.place((n + 1) / 8)) for n in range(240)]
    assert max(steps) < 1.2 * min(steps)


@pytest.mark.parametrize(
    ("typed", "instead", "said"),
    [
        ("22222222", "2222z222", 'row 1 of heights has "z" in place 5'),
        ("gggggggg", "gggg", 'row 1 of paint has "." in place 5'),
        ('"3FA9E8"', '"sea"', '"sea" is not a colour'),
        ('"wn"', '"wQ"', '"post": row 1 of columns has "Q"'),
        ('columns = "wn"', "", "needs one drawing"),
        ("[7, 0]]", "[7, 9]]", "no ground at [7, 9]"),
        ("[7, 0]]", "[7, nan]]", "too far"),
        ("[[1, 1], [6, 2]]", "[[1, 1]]", "two cells or more"),
        ('name = "Boat"', 'name = "Bot"', "need a place are: Boat"),
        ("effects", "efects", "efects"),
        ("smoke", "fog", "fog"),
        ('name = "Boat"', 'name = "Boat"\nmotion = "jig"', "The motions are"),
    ],
)
def test_a_fault_is_named_with_its_file_and_its_place(tmp_path, typed, instead, said):
    with pytest.raises(PlainError) as error:
        read(tmp_path, POND.replace(typed, instead))
    assert "diorama.toml" in str(error.value) and said in str(error.value)


@pytest.mark.parametrize("world", worlds(), ids=lambda world: world.id)
def test_every_plot_is_in_view(world):
    layout = layout_of(world)
    camera = whole_view(layout, 1000, 500)
    for point in camera.project(card.home for card in layout.cards.values()):
        assert Rect(-500, -250, 1000, 500).has(point)


@pytest.mark.parametrize(("disc_at", "suns"), [("[0.9, 0.1]", [144]), ('"nowhere"', [])])
def test_a_sky_says_where_its_sun_stands(tmp_path, disc_at, suns):
    layout = read(tmp_path, f'[sky]\nclouds = 0\ndisc = "FF0000"\ndisc_at = {disc_at}\n{POND}')
    rect, land, canvas = Rect(0, 0, 160, 100), land_of(layout, frozenset()), painter()
    canvas.resize((160, 100), 1)
    canvas.paint([Diorama(rect, whole_view(layout, 40, 30), rect.centre, land, (), ())])
    assert [x for x in (14, 80, 144) if canvas.rows()[10][3 * x + 1] < 9] == suns


def test_a_turning_draft_and_a_kept_land_look_like_the_full_picture(tmp_path):
    layout, rect, canvas = read(tmp_path), Rect(0, 0, 160, 100), painter()
    camera, land = whole_view(layout, 150, 90), land_of(layout, frozenset(BOAT))

    def pixels(seconds, draft=False, turning=False):
        life = resident_at(layout, layout.cards["Boat"], Life(seconds), camera.standpoint)
        canvas.paint([Diorama(rect, camera, rect.centre, land, *map(tuple, life), turning)], draft)
        return b"".join(canvas.rows())

    def far_off(a, b):
        return sum(abs(x - y) > 70 for x, y in zip(a, b, strict=True)) / len(a)

    canvas.resize((160, 100), 1)
    full, later = pixels(0), pixels(9, draft=True)
    lawn = [
        g > r + 50 and g > b + 30 for r, g, b in zip(*(full[n::3] for n in range(3)), strict=True)
    ]
    assert sum(lawn) > 300
    assert far_off(full, later) > 0.02
    assert far_off(full, pixels(0, draft=True)) < 0.005
    assert far_off(full, pixels(0, draft=True, turning=True)) < 0.01
    assert pixels(0) == full
