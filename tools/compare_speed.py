"""Run the benchmark in turn with Panda3D and a bare window, and print the ratios.

    python -m tools.compare_speed [RUNS]

It needs a display and `pip install ".[yardstick]"`.
"""

import compileall
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
_BARE_WINDOW = """
import moderngl, pyglet
window = pyglet.window.Window(1280, 720)
gl = moderngl.create_context()
gl.clear(); window.flip(); gl.finish()
print("shown", flush=True)
"""


def _figures(*arguments: str) -> Any:
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{done.stderr}")
    return json.loads(done.stdout.splitlines()[-1])


def _bare_window_seconds() -> float:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _BARE_WINDOW], stdout=subprocess.PIPE) as bare:
        assert bare.stdout
        bare.stdout.readline()
        return time.perf_counter() - start


def _one_run() -> dict[str, tuple[float, float, float]]:
    """Return, for each figure, our value, the yardstick's, and the highest ratio allowed."""
    ours = _figures("-m", "brickparty3d", "bench", "--json")
    panda = _figures("-m", "tools.panda_scene")
    return {
        "drag, median ms": (ours["drag_ms"]["median"], panda["drag_ms"]["median"], 0.25),
        "orbit, median ms": (ours["orbit_ms"]["median"], panda["orbit_ms"]["median"], 0.5),
        "round, 99th ms": (ours["round_ms"]["p99"], panda["drag_ms"]["median"], 1),
        "opening, 99th ms": (ours["open_ms"]["p99"], panda["drag_ms"]["median"], 1),
        "title, s": (ours["title_s"], _bare_window_seconds(), 3),
        "still, cores": (ours["still_cpu"], 1, 0.05),
        "memory, MB": (ours["peak_mb"], 300, 1),
    }


def main() -> None:
    # The libraries were compiled when they were installed, and so is an installed game.
    compileall.compile_dir(ROOT / "brickparty3d", quiet=1)
    runs = [_one_run() for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3)]
    print(f"{'':18}{'ours':>9}{'against':>9}{'ratio':>8}{'target':>8}")
    missed = False
    for name, (_, _, target) in runs[0].items():
        ours, theirs = (statistics.median(run[name][side] for run in runs) for side in (0, 1))
        ratio = statistics.median(run[name][0] / run[name][1] for run in runs)
        missed |= ratio > target
        verdict = "  missed" if ratio > target else ""
        print(f"{name:18}{ours:9.3g}{theirs:9.3g}{ratio:8.2f}{target:8.2f}{verdict}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
