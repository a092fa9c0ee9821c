"""Time the readers and the solver against their targets.

    python -m tools.bench_readers

The exit status is 1 if a target is missed. Times are processor time, so a busy machine changes them
little. It needs Linux or macOS.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from brickparty3d.bricks.brick import ALL_BRICKS, upright
from brickparty3d.bricks.cubes import FACES, at_origin
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check import value_of
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.cards.deck_text import MOST_BYTES
from brickparty3d.cards.reader import read_deck
from brickparty3d.resources import ASSETS
from brickparty3d.storage.records import MOST_ACTIONS

MOST_SECONDS, MOST_MB, MOST_RATIO = 2, 500, 12
CLIMBS, STEPS = 4, 200
CARD = "[[card]]\n"
TOO_HIGH = CARD + 'heights = "13 1"'


def filled(start: str, again: str, end: str = "") -> str:
    return start + again * ((MOST_BYTES - 100) // len(again)) + end


def sliding(count: int) -> str:
    """Make a record that slides all 36 bricks, the slowest move, and ends in a refused action."""
    moves: list[dict[str, Any]] = []
    for n, brick in enumerate(ALL_BRICKS):
        cubes = [(x + n % 2 * 4, y, n // 2 % 9) for x, y, _ in upright(brick.shape)]
        moves.append({"do": "take", "brick": {"shape": brick.shape, "colour": brick.colour}})
        moves.append({"do": "lay", "cubes": cubes})
    moves += [{"do": "slide", "x": (1, -1)[n % 2], "z": 0} for n in range(count - len(moves) - 1)]
    setup = {"game": "practice", "name": "", "card": None, "support": "studs", "colour": None}
    actions = [{"at": 0, "seat": 0, "action": move} for move in (*moves, {"do": "done"})]
    return json.dumps({"format": 1, "setup": setup, "actions": actions}, separators=(",", ":"))


BAD_FILES: dict[str, Callable[[], str]] = {
    "over 5 MB.toml": lambda: "#" * (MOST_BYTES + 1),
    "10,001 cards.toml": lambda: (CARD + 'front = "#"\n') * 10_001,
    "long name.toml": lambda: filled(CARD + 'name = "', "\\t.", '"'),
    "tiny values.toml": lambda: filled("card = [", "{},", "]"),
    "blank lines.toml": lambda: filled("", "\n", TOO_HIGH),
    "empty layers.toml": lambda: filled(CARD + "layers = [", '"",', '"#"]'),
    "blank rows.toml": lambda: filled(CARD + 'heights = """1', "\n", '1"""'),
    "empty rows.toml": lambda: filled(CARD + 'heights = """1\n', ".\n", '1"""'),
    "empty cells.toml": lambda: filled(CARD + 'heights = "1', ",", '1"'),
    "huge cards.toml": lambda: (
        (CARD + 'heights = """' + ("12 " * 12 + "\n") * 12 + '"""\n') * 9_999 + TOO_HIGH
    ),
    "too many actions.json": lambda: sliding(90_000),
    "most actions.json": lambda: sliding(MOST_ACTIONS),
}


def cost(*arguments: str | Path, complaints: int) -> tuple[float, float]:
    """Measure the seconds and megabytes of a whole command, start-up included."""
    command = [sys.executable, "-m", "brickparty3d", *arguments]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    assert child.stderr and child.stderr.read().count("\n") == complaints, f"unexpected: {command}"
    _, _, usage = os.wait4(child.pid, 0)
    a_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / a_megabyte


def refusal_cost(path: Path) -> tuple[float, float]:
    command = ["cards", "check"] if path.suffix == ".toml" else ["replay", "--json"]
    return cost(*command, path, complaints=1)


def seconds(work: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    work(*args)
    return time.process_time() - start


def checking_ratio(folder: Path) -> float:
    """Return how many times longer a check of ten times the cards takes, start-up included."""
    text = (ASSETS / "decks" / "solids.toml").read_text("utf-8")
    small, big = folder / "144.toml", folder / "1440.toml"
    for path, copies in ((small, 1), (big, 10)):
        path.write_text(text[text.index(CARD) :] * copies, "utf-8")
    spent = {small: 0.0, big: 0.0}
    # The two alternate, so that noise hits both.
    for path in [*[small] * 5, big, *[small] * 5] * 2:
        spent[path] += cost("cards", "check", path, complaints=0)[0]
    return 10 * spent[big] / spent[small]


def slowest_value(luck: Random) -> float:
    """Hunt for the solver's worst case, by moving cubes of big solids while that slows it."""
    slowest = 0.0
    for entry in luck.sample([e for e in read_deck("solids").entries if e.value == 8], CLIMBS):
        cubes, took = entry.cubes, 0.0
        for _ in range(STEPS):
            (x, y, z), (dx, dy, dz) = luck.choice(cubes), luck.choice(FACES)
            kept = luck.sample(cubes, min(len(cubes) - luck.getrandbits(1), MOST_CUBES - 1))
            other = at_origin({*kept, (x + dx, y + dy, z + dz)})
            if (its := seconds(value_of, other, Support.STUDS)) > took:
                cubes, took = other, its
        slowest = max(slowest, took)
    return slowest


def within(what: str, measured: float, most: float) -> bool:
    print(f"{what:50}{measured:7.2f}  {'ok' if measured <= most else f'OVER {most}'}", flush=True)
    return measured <= most


def main() -> None:
    met = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in BAD_FILES.items():
            (folder / file).write_text(text(), "utf-8")
            took, megabytes = refusal_cost(folder / file)
            met.append(within(f"Seconds to refuse {file}", took, MOST_SECONDS))
            met.append(within("  and megabytes", megabytes, MOST_MB))
        ratio = checking_ratio(folder)
    met.append(within("Checking 1,440 cards, against 144", ratio, MOST_RATIO))
    slowest = slowest_value(Random(1))
    met.append(within("Seconds to value the slowest card found", slowest, MOST_SECONDS))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
