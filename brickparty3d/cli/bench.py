"""Defines the `bench` command, which measures start-up, frames and memory on the real screens."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import click

from brickparty3d.cards.progress_bars import tally
from brickparty3d.cli.console import say
from brickparty3d.cli.options import json_option
from brickparty3d.cli.play import check_deck, window_options
from brickparty3d.errors import PlainError
from brickparty3d.jobs.garbage import loading_for_good
from brickparty3d.text.catalogue import tr, trc


@click.command()
@json_option
@click.option("--first-frame", is_flag=True, hidden=True)
@click.option("--brief", is_flag=True, hidden=True)
@window_options
def bench(as_json: bool, first_frame: bool, brief: bool, **options: Any) -> None:
    """Measure start-up, frames and memory."""
    check_deck(options["deck"])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        with loading_for_good():
            from brickparty3d.desktop.monitors import USUAL_SIZE
            from brickparty3d.desktop.opengl import display_trouble
            from brickparty3d.desktop.steady_clock import SteadyClock
            from brickparty3d.launch import Launch, join_window, open_services
            from brickparty3d.referee.clock import HandClock

            # The benchmark always deals the same cards, and uses nothing that players have stored.
            launch, clock = Launch(**options)._replace(seed=1, data_dir=Path(scratch)), HandClock()
            native, services = open_services(launch, clock, offscreen=display_trouble() is not None)
            services.speaker.muted = True
            services.nav.go_home()
            window = join_window(native, services, SteadyClock(clock, clock))
        window.frame()
        services.desktop.painter.finish()
        if first_frame:
            click.echo("shown")
            return
        from brickparty3d.bench.frames import Benchmark

        with tally(tr("Measuring"), trc("progress bar unit", "stages")) as staged:
            figures = {
                "renderer": services.desktop.painter.renderer,
                "size": list(native.get_framebuffer_size()),
                "title_s": _seconds_to_title(launch.size or USUAL_SIZE),
                **Benchmark(native, window, services, clock, brief).run(staged),
            }
        services.library.close()  # Otherwise its writer could make the folder again.
    if as_json:
        click.echo(json.dumps(figures))
        return
    for name, figure in figures.items():
        words = (
            ", ".join(f"{k} {v}" for k, v in figure.items()) if isinstance(figure, dict) else figure
        )
        say(f"{name:<14} {words}")


def _seconds_to_title(size: tuple[int, int]) -> float:
    """Time start-up in a new process, so that Python's start and every import count."""
    arguments = ["bench", "--first-frame", "--size", f"{size[0]}x{size[1]}"]
    # In the app that tools/package.py builds, the executable is the game itself.
    module = [] if getattr(sys, "frozen", False) else ["-m", "brickparty3d"]
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *module, *arguments],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
    ) as game:
        if not (game.stdout and game.stdout.readline()):
            raise PlainError(
                tr("A second copy of the game did not start. Run `brickparty3d doctor`.")
            )
        return round(time.perf_counter() - start, 2)
