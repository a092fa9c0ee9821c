import pytest

from tools import wine


@pytest.fixture(scope="session")
def wine_display(display):
    """The display, with Wine started afresh for it and stopped after it."""
    wine.stop()
    yield display
    wine.stop()


@pytest.fixture
def home(tmp_path):
    """A folder whose name trips careless quoting, and is not in Windows' code page."""
    folder = tmp_path / "Jeux d'été de Łucja"
    folder.mkdir()
    return folder
