"""The quirks reach into pyglet, also into back ends that cannot be imported here."""

import ast
import re
import tomllib
from pathlib import Path

import pyglet
import pytest

from brickparty3d.resources import ASSETS

ROOT, PYGLET = ASSETS.parent, Path(pyglet.__file__).parent
X11 = ["window/xlib/__init__.py", "display/xlib.py", "window/key.py"]
# For each module, the back end that it mends, and the names without an underscore that it needs.
BACK_ENDS = {
    "x11": (X11, ["get_dpi", "get_single_property"]),
    "x11_keys": (X11, ["pressed_keys"]),
    "windows": (["window/win32/__init__.py"], []),
    "xaudio2": (["media/drivers/xaudio2/adaptation.py"], ["XAudio2AudioPlayer", "on_buffer_end"]),
    "macos": (
        ["window/cocoa/__init__.py", "app/cocoa.py"],
        ["CocoaAlternateEventLoop", "nsapp_step", "appdelegate", "updatePyglet_"],
    ),
}


def test_only_the_version_that_was_read_can_be_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"pyglet=={pyglet.version}" in project["dependencies"]


@pytest.mark.parametrize("module", BACK_ENDS)
def test_every_name_that_is_patched_or_read_is_still_there(module):
    files, public = BACK_ENDS[module]
    ours = (ROOT / f"brickparty3d/desktop/quirks/{module}.py").read_text(encoding="utf-8")
    private = {
        node.attr
        for node in ast.walk(ast.parse(ours))
        if isinstance(node, ast.Attribute)
        and re.match("_[a-z]", node.attr)
        and ast.unparse(node.value) != "self"
    }
    theirs = "".join((PYGLET / file).read_text(encoding="utf-8") for file in files)
    assert private and private | set(public) <= set(re.findall(r"\w+", theirs))
