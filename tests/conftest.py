import gc
import os
import shutil
import subprocess
import sys
from functools import cache

# Before the game is imported, and for the hundreds of processes that the tests start: each would
# otherwise compile the game anew where bytecode is turned off, and start threads for NumPy.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["BRICKPARTY3D_LANGUAGE"] = "en"  # The tests read English on any machine.

import pytest
from hypothesis import HealthCheck, settings

from brickparty3d.cards import supply
from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.text.catalogue import current_language, set_language
from tests.support.couch import Couch
from tests.support.pseudo_language import PseudoLanguage

# A worker takes a whole file at a time, so that a file's fixtures are made once. These go first,
# or one of them could be left running alone at the end.
SLOWEST_FILES = (
    "play/test_solids.py",
    "play/test_real_window.py",
    "tour/test_tour.py",
    "cli/test_play.py",
    "play/test_kills.py",
    "play/test_monkey.py",
    "net/test_in_a_browser.py",
    "net/test_table_in_a_browser.py",
    "scripts/test_play.py",
    "modes/sprint/test_sprint.py",
    "play/test_second_window.py",
    "cards/test_generator.py",
    "net/test_in_another_language.py",
    "bots/test_architect.py",
    "modes/workshop/test_workshop_cards.py",
    "modes/workshop/test_workshop_decks.py",
    "workshop/test_surprise.py",
)

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# pyglet has one backend a process. This one draws off screen; real windows open in child processes.
configure_pyglet(offscreen=True)

# Every team game deals 32 cards, and a card always comes out the same.
supply.solved_card = cache(supply.solved_card)


def _needs_linux(item):
    return item.get_closest_marker("linux") or "display" in item.fixturenames


def pytest_collection_modifyitems(config, items):
    if sys.platform != "linux":
        for_linux = [item for item in items if _needs_linux(item)]
        config.hook.pytest_deselected(items=for_linux)
        items[:] = [item for item in items if item not in for_linux]
    places = {f"tests/{name}": place for place, name in enumerate(SLOWEST_FILES)}
    items.sort(key=lambda item: places.get(item.nodeid.split("::")[0], len(places)))


def pytest_collection_finish():
    """Keep the garbage collector from searching every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def display():
    """The DISPLAY of a private X server, with no window manager."""
    if shutil.which("Xvfb") is None:
        pytest.fail("Xvfb is missing. On Linux, `python3 scripts/check.py` installs it.")
    reader, writer = os.pipe()
    # Without -noreset the server restarts whenever its last client leaves, refusing the next one.
    options = f"-displayfd {writer} -screen 0 1920x1200x24 -nolisten tcp -noreset"
    server = subprocess.Popen(["Xvfb", *options.split()], pass_fds=[writer])
    os.close(writer)
    try:
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        if not number:
            pytest.fail(f"Xvfb ended with status {server.wait()} before it opened a display.")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def warm_up(tmp_path):
    """Two newcomers at an empty table."""
    couch = Couch(tmp_path)
    couch.click("duo")
    return couch


@pytest.fixture(autouse=True)
def language_put_back():
    """A test may change the program's language, as a monkey in the settings does."""
    before = current_language()
    yield
    set_language(before)


@pytest.fixture
def pseudo_language():
    set_language(PseudoLanguage())
