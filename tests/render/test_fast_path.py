"""Mesa's fast path must give the same picture as its ordinary one, which LP_PERF can force."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

# Everything is large, because the fast path is taken for whole tiles of 64 pixels.
PAINT = """
import sys
from tests.render.test_painter import *

near = Camera((1, 1, 0), 10, 30, 130)
table = Tabletop(Rect(0, 0, 641, 481), near, (320, 240), (4, 4))
shot = Shot(near, (plastic(Colour.RED, ELL),), ELL)
things = [
    Shadow(ELL, near, (320, 240)),
    Model(shot, (320, 240)),
    Model(shot, (320, 240), opacity=0.4),
    Model(shot, (320, 240), angle=20),
    Text("H", (320, 240), 400, (0.1, 0.3, 0.9, 0.6)),
]
painter().resize((641, 481), 1)
for thing in things:
    for draft in (True, False):
        painter().paint([])
        painter().paint([table, thing], draft)
        sys.stdout.buffer.write(b"".join(painter().rows()))
"""


def painted(**variables):
    done = subprocess.run(
        [sys.executable, "-c", PAINT],
        cwd=Path(__file__).parents[2],
        env=os.environ | variables,
        capture_output=True,
        check=True,
    )
    return np.frombuffer(done.stdout, np.uint8).astype(int).reshape(10, -1)


def test_the_fast_path_leaves_no_holes_and_changes_no_colours():
    worst = np.abs(painted() - painted(LP_PERF="no_rast_linear")).max(axis=1)
    assert worst.max() <= 6, worst
