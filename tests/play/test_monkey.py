import pytest

from tests.support.monkey import Monkey
from tests.support.sizes import short_and_long


@short_and_long("events", 1500, 10_000)
@pytest.mark.parametrize(
    ("seed", "settings"), [(1, {}), (2, {"warmed_up": True, "secret": "peek"})]
)
def test_a_monkey_breaks_nothing_and_can_always_leave(tmp_path, seed, settings, events):
    monkey = Monkey(tmp_path, seed, **settings)
    monkey.play(events)
    assert len(monkey.visited) >= 8
