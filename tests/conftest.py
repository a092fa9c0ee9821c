import os
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from brickparty3d.desktop.opengl import configure_pyglet
from tests.support.couch import Couch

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
