import gc
import weakref

import pytest

from brickparty3d.jobs.garbage import loading_for_good


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def thawed():
    yield
    gc.unfreeze()


def test_only_what_was_made_before_the_end_of_loading_is_exempt():
    with loading_for_good():
        assert not gc.isenabled()
        early = weakref.ref(Knot())
    late = weakref.ref(Knot())
    gc.collect()
    assert early() and not late()


def test_the_collector_runs_again_after_an_error():
    with pytest.raises(ImportError), loading_for_good():
        raise ImportError
    assert gc.isenabled()
