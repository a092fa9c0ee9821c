import gc
import weakref
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.brick import Colour, Shape, orientations, upright
from brickparty3d.render import fonts
from brickparty3d.render.mesh import skin
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import (
    Box,
    Hourglass,
    Model,
    Piece,
    Polyline,
    Shadow,
    Shot,
    Tabletop,
    Text,
)
from brickparty3d.scene.paints import plastic
from brickparty3d.scene.rect import Rect
from tests.support.couch import painter

CAMERA = Camera((1, 1, 0), 10, 30, 25)
ELL = upright(Shape.ELL)
TABLE = Tabletop(Rect(0, 0, 240, 160), CAMERA, (120, 80), (4, 4))
BLACK = (0, 0, 0, 1)
THINGS = [
    Box(Rect(20, 20, 90, 60), (1, 0, 0, 0.5), 12, blur=8),
    Box(Rect(60, 40, 90, 60), (0, 0, 1, 1), 4, angle=30),
    Polyline(((10, 150), (120, 70), (230, 140)), 5, BLACK),
    Text("Jumpy", (120, 80), 30, BLACK, angle=-15),
    Model(Shot(CAMERA, (plastic(Colour.RED, ELL),), ELL), (120, 80)),
    Model(Shot(CAMERA, (plastic(Colour.BLUE, ELL),)), (200, 90), Rect(150, 0, 60, 160), 0.5),
    Shadow(ELL, CAMERA, (120, 80)),
    Hourglass(Rect(150, 10, 50, 80), 0.4, 1),
]


def picture(*frames, scale=1):
    canvas = painter()
    canvas.resize((1, 1), 1)
    canvas.resize((int(240 * scale), int(160 * scale)), scale)
    for items in frames:
        canvas.paint([TABLE, *items])
    return canvas.rows()


@settings(max_examples=40)
@given(
    st.lists(st.lists(st.sampled_from(THINGS), unique=True), min_size=2, max_size=4),
    st.sampled_from([1, 1.5]),
)
def test_repainting_the_changes_gives_the_same_picture_as_painting_afresh(frames, scale):
    assert picture(*frames, scale=scale) == picture(frames[-1], scale=scale)


def test_a_new_model_is_whole_when_a_small_new_shadow_follows_it():
    camera = Camera((1, 1, 0), 17, 23, 31)
    model = Model(Shot(camera, (plastic(Colour.GREEN, ELL),)), (120, 80))
    shadow = Shadow(ELL, Camera((1, 1, 0), 17, 23, 3), (20, 20))
    row = len(picture([])) // 2
    assert picture([model, shadow])[row] != picture([])[row]


@pytest.mark.parametrize("thing", THINGS)
def test_everything_leaves_a_mark(thing):
    assert picture([thing]) != picture([])


@pytest.mark.parametrize("pair", ["李王", "אב", "بج", "कख", "한글"])
def test_letters_that_the_font_lacks_come_from_the_system_and_not_as_boxes(pair):
    first, second = (picture([Text(letter, (120, 80), 40, BLACK)]) for letter in pair)
    assert first != second


def test_a_right_to_left_name_starts_on_the_right():
    def left_edge(text):
        return [row[: 3 * 30] for row in picture([Text(text, (10, 80), 40, BLACK, align=0)])]

    assert left_edge("אש") == left_edge("בש")


@pytest.mark.parametrize("shape", Shape)
def test_a_brick_is_one_closed_skin(shape):
    for cubes in orientations(shape):
        mesh = skin(cubes)
        points = [tuple(p) for p in mesh.vertices[:, :3].round(4)]
        triangles = mesh.triangles.reshape(-1, 3)
        edges = Counter((points[t[i - 1]], points[t[i]]) for t in triangles for i in range(3))
        assert all(edges[b, a] == count for (a, b), count in edges.items())


def test_a_draft_is_rougher_and_is_put_right_by_the_next_frame():
    best = picture(THINGS)
    painter().paint([])
    painter().paint([TABLE, *THINGS], draft=True)
    assert painter().rows() != best
    assert painter().paint([TABLE, *THINGS]) and painter().rows() == best


def difference(one, other):
    """Return how much each pixel differs between two pictures, out of 255."""
    one, other = (np.frombuffer(b"".join(rows), np.uint8).astype(int) for rows in (one, other))
    return np.abs(one - other).reshape(-1, 3).max(axis=1)


def drafted(*frames):
    picture([])
    for items in frames:
        painter().paint(items, draft=True)
    return painter().rows()


@pytest.mark.parametrize("yaw", [10, 55, 200])
def test_bricks_keep_their_smooth_outlines_in_a_draft(yaw):
    white = Box(Rect(0, 0, 240, 160), (1, 1, 1, 1))
    brick = Model(Shot(Camera((1, 1, 0), yaw, 30, 35), (plastic(Colour.BLUE, ELL),)), (120, 90))
    # A jagged outline has hundreds of pixels that are wrong by more than this.
    assert (difference(drafted([white, brick]), picture([white, brick])) > 80).sum() < 15


def test_a_turned_picture_is_filtered_though_it_was_shown_straight_before():
    white, shot = Box(Rect(0, 0, 240, 160), (1, 1, 1, 1)), THINGS[4].shot

    def colours(*frames):
        return len(np.unique(np.frombuffer(b"".join(picture(*frames)), "V3")))

    straight, turned = ([white, Model(shot, (120, 80), angle=angle)] for angle in (0, 20))
    # Without filtering, a turned picture could only have colours that the straight one has.
    assert colours(straight, turned) > colours(straight)


def test_a_coarse_table_of_odd_size_is_painted_to_its_edges():
    table = Tabletop(Rect(1, 1, 239, 159), CAMERA, (120, 80))
    assert difference(drafted([TABLE, table]), picture([table])).max() < 60


def test_controls_over_a_moving_table_look_the_same_when_flattened():
    dots = [Box(Rect(7 * n, 4 * n, 20, 20), (n / 30, 0, 0, 0.6), 6) for n in range(30)]
    tables = [Tabletop(TABLE.rect, CAMERA, (120 + n, 80), (4, 4)) for n in range(1, 5)]
    frames = [[table, *dots, *THINGS] for table in tables]
    assert difference(drafted(*frames), drafted(frames[-1])).max() <= 6


def test_flattened_controls_follow_a_change_to_one_of_them():
    def dots(x, blue):
        return [Box(Rect(x + n, 4 * n, 20, 20), (n / 30, 0, blue, 0.6), 6) for n in range(30)]

    frames = [
        [Tabletop(TABLE.rect, CAMERA, (121 + n, 80), (4, 4)), *dots(0, 0), *dots(150, n > 3)]
        for n in range(8)
    ]
    for last in range(4, 8):
        assert difference(drafted(*frames[: last + 1]), drafted(frames[last])).max() <= 6


def test_an_item_that_stays_is_put_right_while_others_still_move():
    still = [TABLE, THINGS[4]]
    moving = [Box(Rect(n, 0, 4, 4), BLACK) for n in range(20)]
    rough = drafted(*([*still, box] for box in moving))
    assert difference(rough, picture([*still[1:], moving[-1]])).max() <= 2


def test_the_atlas_is_bounded_and_text_outlasts_it(monkeypatch):
    monkeypatch.setattr(fonts, "MOST_BYTES", 2 * 2**20)
    word = Text("Jumpy", (120, 80), 30, BLACK)
    before, kept = picture([word]), fonts.Fonts(painter()._gl)
    atlases = []
    for size in range(300, 800, 20):
        atlases += [weakref.ref(letter.atlas) for letter in kept.line("MWO", size, True).letters]
        painter().paint([TABLE, word, Text("MWO", (120, 80), size, BLACK)])
    gc.collect()
    assert sum(atlas.width * atlas.height for atlas in {a() for a in atlases} - {None}) < 2**22
    painter().paint([])
    painter().paint([TABLE, word])
    assert painter().rows() == before


def test_models_of_one_frame_never_get_each_others_pictures():
    """The two small ones share a render target, and Mesa draws on other threads."""
    canvas, block = painter(), tuple(product(range(3), repeat=3))
    canvas.resize((900, 400), 1)
    for frame in range(60):
        models = []
        for channel, zoom in enumerate((20, 20, 60)):
            tint = [frame / 1000] * 3  # No picture is cached.
            tint[channel] = 1
            shot = Shot(Camera((1.5, 1.5, 1.5), 20, 20, zoom), (Piece(block, (*tint, 1)),))
            models.append(Model(shot, (150 + 300 * channel, 200)))
        canvas.paint([Box(Rect(0, 0, 900, 400), BLACK), *models], draft=True)
        middles = np.frombuffer(canvas.rows()[200], np.uint8).reshape(-1, 3)[150::300]
        assert middles.argmax(axis=1).tolist() == [0, 1, 2]
