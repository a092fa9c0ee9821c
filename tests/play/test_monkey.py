import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize(
    ("seed", "settings"), [(1, {}), (2, {"warmed_up": True, "secret": "peek"})]
)
def test_a_monkey_breaks_nothing_and_can_always_leave(tmp_path, seed, settings):
    monkey = Monkey(tmp_path, seed, **settings)
    monkey.play(2500)
    assert len(monkey.visited) >= 8
