"""Run the benchmark in turn with Panda3D and a bare window, and print the ratios.

    python -m tools.compare_speed [RUNS] [--size WIDTHxHEIGHT]...

It needs a display at least as large as each size, and `pip install ".[yardstick]"`.
"""

import argparse
import compileall
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
_SIZES = "1280x720", "1920x1080"
_BARE_WINDOW = """
import sys, moderngl, pyglet
window = pyglet.window.Window(*map(int, sys.argv[1].split("x")))
gl = moderngl.create_context()
gl.clear(); window.flip(); gl.finish()
print("shown", flush=True)
"""


def _figures(*arguments: str) -> Any:
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{done.stderr}")
    return json.loads(done.stdout.splitlines()[-1])


def _bare_window_seconds(size: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-c", _BARE_WINDOW, size]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        assert bare.stdout
        bare.stdout.readline()
        return time.perf_counter() - start


def _one_run(size: str) -> dict[str, tuple[float, float, float]]:
    """Return, for each figure, our value, the yardstick's, and the highest ratio allowed."""
    ours = _figures("-m", "brickparty3d", "bench", "--json", "--size", size)
    panda = _figures("-m", "tools.panda_scene", size)
    frame = panda["drag_ms"]["median"]
    return {
        "drag, median ms": (ours["drag_ms"]["median"], frame, 0.15),
        "orbit, median ms": (ours["orbit_ms"]["median"], panda["orbit_ms"]["median"], 0.25),
        "show, median ms": (ours["show_ms"]["median"], frame, 0.5),
        "diorama, median ms": (ours["diorama_ms"]["median"], frame, 0.5),
        "turned, median ms": (ours["diorama_turn_ms"]["median"], frame, 0.5),
        "round, 99th ms": (ours["round_ms"]["p99"], frame, 1),
        "open, median ms": (ours["open_ms"]["median"], frame, 1),
        "open, 99th ms": (ours["open_ms"]["p99"], frame, 1),
        "title, s": (ours["title_s"], _bare_window_seconds(size), 3),
        "still, cores": (ours["still_cpu"], 1, 0.05),
        "memory, MB": (ours["peak_mb"], 300, 1),
    }


def _compare(size: str, count: int) -> bool:
    """Print the medians of this many runs at one size, and return whether a target was missed."""
    runs = [_one_run(size) for _ in range(count)]
    print(f"{size:18}{'ours':>9}{'against':>9}{'ratio':>8}{'target':>8}")
    missed = False
    for name, (_, _, target) in runs[0].items():
        ours, theirs = (statistics.median(run[name][side] for run in runs) for side in (0, 1))
        ratio = statistics.median(run[name][0] / run[name][1] for run in runs)
        missed |= ratio > target
        verdict = "  missed" if ratio > target else ""
        print(f"{name:18}{ours:9.3g}{theirs:9.3g}{ratio:8.2f}{target:8.2f}{verdict}")
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the game's speed with Panda3D's.")
    parser.add_argument("runs", nargs="?", type=int, default=3)
    parser.add_argument("--size", action="append", help=f"default: {' and '.join(_SIZES)}")
    options = parser.parse_args()
    # The libraries were compiled when they were installed, and so is an installed game.
    compileall.compile_dir(ROOT / "brickparty3d", quiet=1)
    missed = [_compare(size, options.runs) for size in options.size or _SIZES]
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
