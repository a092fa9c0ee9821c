from brickparty3d.scene.motion import Moment
from brickparty3d.ui.events import Key, Scroll
from brickparty3d.ui.widgets.paged_grid import PagedGrid


def grid_of(count):
    grid = PagedGrid("things", 3, 2)
    grid.items = list(range(count))
    return grid


def test_keys_and_the_wheel_turn_pages_and_stop_at_either_end():
    grid, seen = grid_of(14), []
    events = Key("PageUp"), Key("PageDown"), Scroll((0, 0), -1), Key("PageDown"), Key("PageUp")
    for now, event in enumerate(events):
        assert grid.handle(event, now)
        seen.append(grid.shown[0])
    assert seen == [0, 6, 12, 12, 6]
    assert not grid.handle(Key("Enter"), 9)


def test_a_page_past_the_end_shows_the_last_until_its_items_arrive():
    grid = grid_of(7)
    grid.turn_to(12)
    assert grid.shown == [6]
    grid.items = list(range(13))
    assert grid.shown == [12]


def test_items_are_revealed_one_a_frame_and_only_when_ready():
    grid = grid_of(9)
    for _ in range(5):
        grid.reveal(Moment(0), lambda item: item != 2)
    assert grid.revealed == {0, 1}
