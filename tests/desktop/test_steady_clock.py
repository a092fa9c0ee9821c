import pytest

from brickparty3d.desktop.steady_clock import SteadyClock
from brickparty3d.referee.clock import HandClock


@pytest.mark.parametrize(
    ("counted", "on_the_wall", "interrupted"),
    [(0, 3600, True), (3600, 3600, True), (2, 2, True), (0, -3600, False)],
    ids=["sleep on Linux", "sleep on Windows", "a stall", "the clock is set back"],
)
def test_lost_time_never_counts(counted, on_the_wall, interrupted):
    counter, wall = HandClock(), HandClock()
    clock = SteadyClock(counter, wall)
    counter.seconds = wall.seconds = 1
    assert clock() == 1 and not clock.was_interrupted()
    counter.seconds += counted
    wall.seconds += on_the_wall
    assert clock() == 1 and clock.was_interrupted() is interrupted
    assert not clock.was_interrupted()
