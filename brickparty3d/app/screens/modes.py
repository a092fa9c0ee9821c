"""The way into each mode, by the name of its command."""

from collections.abc import Callable

from brickparty3d.app.screens.duo_setup import open_duo
from brickparty3d.app.shell import Screen, Shell

MODES: dict[str, Callable[[Shell], Screen]] = {"duo": open_duo}
