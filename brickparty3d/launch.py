"""Opening the game, in a window or off screen."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from brickparty3d.desktop.opengl import open_window
from brickparty3d.desktop.steady_clock import SteadyClock
from brickparty3d.storage.folder import data_folder

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

    from brickparty3d.desktop.window import Window
    from brickparty3d.play.shell import Shell


class Launch(NamedTuple):
    seed: int
    size: tuple[int, int] = (1280, 720)
    fullscreen: bool = False
    data_dir: Path | None = None
    deck: str | None = None


def open_shell(
    launch: Launch, clock: Callable[[], float], offscreen: bool
) -> "tuple[BaseWindow, Shell]":
    window, gl = open_window(launch.size, launch.fullscreen, offscreen)
    # These load pyglet's OpenGL, which has to wait until the window has chosen its kind.
    from brickparty3d.menus.title import Title
    from brickparty3d.play.shell import Shell
    from brickparty3d.render.painter import Painter

    shell = Shell(Painter(gl), clock, data_folder(launch.data_dir), Title, launch.seed, launch.deck)
    shell.resize(*launch.size)
    return window, shell


def open_game(launch: Launch, mode: str | None) -> "tuple[Window, Shell]":
    """A window at the title screen or in a mode, ready to run."""
    clock = SteadyClock()
    window, shell = open_shell(launch, clock, offscreen=False)
    from brickparty3d.desktop.window import Window
    from brickparty3d.modes.registry import MODES

    if mode:
        shell.show(MODES[mode].open(shell))
    else:
        shell.go_home()
    return Window(window, shell, clock), shell
