import pytest

from tests.couch import Couch


@pytest.fixture
def warm_up(tmp_path):
    """Two newcomers at an empty table."""
    couch = Couch(tmp_path)
    couch.click("Play together")
    return couch
