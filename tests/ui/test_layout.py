from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from brickparty3d.scene.rect import Rect
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, hbox, span, vbox

ROOM = Rect(10, 20, 400, 100)
lengths = st.integers(0, 300)
fills = st.builds(
    lambda w, least, more: Fill(w, least, least + more), st.integers(1, 5), lengths, lengths
)


def widths(*sizes, **options):
    return [cell.w for cell in hbox(ROOM, *sizes, gap=0, **options)]


def test_fills_share_what_is_left_by_weight_within_their_limits():
    assert widths(100, FILL, Fill(2)) == [100, 100, 200]
    assert widths(FILL, Fill(least=300)) == [100, 300]
    assert widths(Fill(most=50), FILL) == [50, 350]


def test_children_that_are_too_large_shrink_alike():
    assert widths(600, Fill(least=200)) == [300, 100]


def test_a_short_row_or_column_is_aligned():
    assert hbox(ROOM, 100, align=1) == [Rect(310, 20, 100, 100)]
    assert vbox(ROOM, 20, 20, gap=10, align=0.5) == [Rect(10, 45, 400, 20), Rect(10, 75, 400, 20)]
    assert aligned(ROOM, 50, 500, across=0) == Rect(10, 20, 50, 100)


def test_the_last_row_of_a_grid_is_centred():
    cells = grid(ROOM, 2, 2, gap=0, centred=3)
    assert [cell.centre for cell in cells] == [(110, 45), (310, 45), (210, 95)]


@given(st.lists(lengths | fills, min_size=1, max_size=6), st.integers(0, 24))
def test_children_stay_in_their_box_apart_and_within_their_limits(sizes, gap):
    cells = hbox(ROOM, *sizes, gap=gap)
    assert cells[0].x >= ROOM.x - 1e-6 and cells[-1].right <= ROOM.right + 1e-6
    assert all(right.x - left.right == approx(gap) for left, right in pairwise(cells))
    if span(*sizes, gap=gap) <= ROOM.w:
        for size, cell in zip(sizes, cells, strict=True):
            least, most = size[1:] if isinstance(size, Fill) else (size, size)
            assert least - 1e-6 <= cell.w <= most + 1e-6
