import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.desktop.monitors import Monitor, opening_place
from brickparty3d.storage.window_place import FILE_NAME, Place, read_place, write_place
from tests.support.bare_window import in_a_child, pump, run

MAIN, ON_THE_LEFT = Monitor(0, 0, 1920, 1080), Monitor(-2560, -200, 2560, 1440)


@pytest.mark.parametrize(
    ("monitor", "size"),
    [
        (MAIN, (1280, 720)),
        (Monitor(0, 0, 3840, 2160, 2), (2560, 1440)),
        (Monitor(0, 0, 3840, 2160, 2.5), (3200, 1800)),
        (Monitor(0, 0, 3840, 2160), (2560, 1440)),
        (Monitor(0, 0, 1920, 1080, 1.5), (1632, 918)),
        (Monitor(0, 0, 1366, 768), (1161, 653)),
        (Monitor(0, 0, 1080, 1920), (972, 547)),
    ],
)
def test_a_first_window_suits_the_screen_and_its_scale(monitor, size):
    assert opening_place(None, [monitor, ON_THE_LEFT]) == monitor.centred(*size)


def test_a_place_is_kept_until_its_monitor_is_gone():
    left = Place(-2000, 100, 1500, 900, maximised=True)
    assert opening_place(left, [MAIN, ON_THE_LEFT]) == left
    assert opening_place(left, [MAIN]) == Place(320, 180, 1280, 720, maximised=True)


def test_a_window_left_half_out_of_sight_comes_back_on_its_monitor():
    place = opening_place(Place(-2000, -300, 1000, 800), [MAIN, ON_THE_LEFT])
    assert place == ON_THE_LEFT.centred(1000, 800)


@given(st.builds(Place, *[st.integers(-5000, 5000)] * 4))
def test_any_remembered_place_opens_in_sight_and_then_stays(remembered):
    place = opening_place(remembered, [MAIN])
    assert MAIN.has(place.x, place.y)
    assert MAIN.has(place.x + place.width - 1, place.y + place.height - 1)
    assert place.width >= 320 and place.height >= 200 and opening_place(place, [MAIN]) == place


def test_the_file_of_format_one_reads_and_is_written_alike(tmp_path):
    text = '{"format":1,"x":-5,"y":6,"width":700,"height":800,"maximised":true,"fullscreen":false}'
    (tmp_path / FILE_NAME).write_text(text)
    assert read_place(tmp_path) == Place(-5, 6, 700, 800, maximised=True)
    write_place(tmp_path / "new", read_place(tmp_path))
    assert (tmp_path / "new" / FILE_NAME).read_text() == text


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[" * 9999, b'{"format":1,"x":"left"}'])
def test_a_damaged_file_is_ignored_and_replaced(tmp_path, damage):
    (tmp_path / FILE_NAME).write_bytes(damage)
    assert read_place(tmp_path) is None
    write_place(tmp_path, Place(1, 2, 3, 4))
    assert read_place(tmp_path) == Place(1, 2, 3, 4)


def test_a_newer_file_is_neither_read_nor_replaced(tmp_path):
    text = '{"format":2,"x":1,"y":2,"width":700,"height":800}'
    (tmp_path / FILE_NAME).write_text(text)
    write_place(tmp_path, Place(1, 2, 3, 4))
    assert read_place(tmp_path) is None and (tmp_path / FILE_NAME).read_text() == text


def set_resources(text):
    run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", text)


def open_at_a_fractional_dpi():
    set_resources("Xcursor.size:\t24\nXft.dpi:\t120.1025390625\n")
    try:
        from brickparty3d.desktop.opengl import open_placed

        return open_placed(None, fullscreen=False, offscreen=False).window.get_size()
    finally:
        run("xprop", "-root", "-remove", "RESOURCE_MANAGER")


def test_a_fractional_dpi_opens_a_window_of_that_scale(display):
    assert in_a_child(open_at_a_fractional_dpi, display) == [1600, 900]


def live_under_a_window_manager():
    """Each step waits for the X server to show what is expected, and fails if it never does."""
    from brickparty3d.desktop.opengl import open_placed
    from brickparty3d.desktop.placement import Placement

    def shown():
        return *window.get_location(), *window.get_size()

    def has(text, name):
        return text in run("xprop", "-id", window._window, name)

    def settles_at(place):
        pump(window, lambda: placement.note() or placement.place == place)

    ordinary = Place(300, 200, 640, 400)
    window, _, place = open_placed(None, False, False, ordinary)
    placement = Placement(window, place)
    pump(window, lambda: has("= ", "_NET_FRAME_EXTENTS") and shown() == (300, 200, 640, 400))
    placement.switch_full_screen()
    pump(window, lambda: shown() == (0, 0, 1920, 1200) and has("128 x 128", "_NET_WM_ICON"))
    settles_at(Place(300, 200, 640, 400, fullscreen=True))
    placement.switch_full_screen()
    pump(window, lambda: shown() == (300, 200, 640, 400) and has("128 x 128", "_NET_WM_ICON"))
    window.maximize()
    pump(window, lambda: window.width == 1920)
    settles_at(Place(300, 200, 640, 400, maximised=True))
    placement.switch_full_screen()
    window.close()

    window, _, place = open_placed(None, False, False, placement.place)
    placement = Placement(window, place)
    pump(window, lambda: shown() == (0, 0, 1920, 1200))
    placement.switch_full_screen()
    pump(window, lambda: has("MAXIMIZED_VERT", "_NET_WM_STATE") and window.width == 1920)
    settles_at(Place(300, 200, 640, 400, maximised=True))
    return True


def test_a_window_keeps_its_place_and_icon_through_full_screen_and_maximising(display):
    with subprocess.Popen(
        ["openbox", "--startup", "echo"], env={"DISPLAY": display}, stdout=subprocess.PIPE
    ) as manager:
        try:
            manager.stdout.readline()
            assert in_a_child(live_under_a_window_manager, display)
        finally:
            manager.terminate()
