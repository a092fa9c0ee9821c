import os
import sys


def blind():
    """The environment with no display. Windows always has one, and Wine needs X for that."""
    hidden = () if sys.platform == "win32" else ("DISPLAY", "WAYLAND_DISPLAY")
    return {name: value for name, value in os.environ.items() if name not in hidden}
