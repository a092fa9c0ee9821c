"""Train the listener's judge of whether a description is told as a grid.

    python -m tools.train_grid_likeness [FILE...]

A file is JSON with a list of "cases", each with its `say`, `support` and `method`. With no file, it
uses the model-written descriptions that the shipped weights came from.
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.likeness import WEIGHTS, features
from brickparty3d.listener.grids.reader import Chart, Draft
from brickparty3d.listener.grids.sheet import Sheet
from brickparty3d.listener.grids.terms import terms_of
from brickparty3d.listener.grids.wording import plain_words, without_idioms
from tools.score_words import cases_in

DESCRIPTIONS = Path(__file__).with_name("grid_likeness_cases.json")
GRID_METHODS = ("heights", "layers", "carving", "grids")
FOLDS = 5
RAREST = 8  # A word or a pair of words counts if this many descriptions have it.
SHRINKING = 0.4
Array = NDArray[np.float64]


class Example(NamedTuple):
    case: int
    features: dict[str, float]
    is_a_grid: bool
    is_whole: bool


def examples_of(number: int, case: dict[str, Any]) -> Iterator[Example]:
    """Yield a description after each message. One of another method counts if it is read right."""
    chart, words = Chart.of(Draft(0, Sheet(Support(case["support"])))), []
    stages = []
    for message in case["say"]:
        new = plain_words(message)
        chart = chart.read(terms_of(without_idioms(new)))
        if "foreign" in new or not chart.drafts:
            return
        words += [".", *new]
        found = features(words, chart.drafts[0])
        stages.append(found)
    is_a_grid = case["method"] in GRID_METHODS
    if "cubes" in case and not is_a_grid:
        floor = min((y for _, y, _ in chart.drafts[0].shape), default=0)
        built = [(x, y - floor, z) for x, y, z in chart.drafts[0].shape]
        is_a_grid = best_fit(built, [(x, y, z) for x, y, z in case["cubes"]]).exact
    for count, found in enumerate(stages, start=1):
        yield Example(number, found, is_a_grid, count == len(stages))


def fitted(table: Array, wanted: Array, weight: Array) -> Array:
    """Fit a logistic model by Newton's method."""
    model = np.zeros(table.shape[1])
    for _ in range(8):
        chance = 1 / (1 + np.exp(-table @ model))
        slope = table.T @ (weight * (chance - wanted)) + SHRINKING * model
        curve = (table.T * (weight * chance * (1 - chance))) @ table
        model -= np.linalg.solve(curve + SHRINKING * np.eye(len(model)), slope)
    return model


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Write the weights, and print how often the model is right on descriptions left out."""
    cases = [case for path in files or [DESCRIPTIONS] for case in cases_in(path)]
    examples = [each for number, case in enumerate(cases) for each in examples_of(number, case)]
    seen = Counter(name for name, _ in {(n, e.case) for e in examples for n in e.features})
    names = sorted(name for name, count in seen.items() if count >= RAREST)
    table = np.array([[each.features.get(name, 0.0) for name in names] for each in examples])
    wanted = np.array([each.is_a_grid for each in examples], dtype=np.float64)
    is_whole = np.array([each.is_whole for each in examples])
    weight = np.where(is_whole, 1.0, 0.4)
    folds = np.array([each.case % FOLDS for each in examples])
    right = np.zeros(len(examples), dtype=np.bool_)
    for out in (folds == fold for fold in range(FOLDS)):
        right[out] = (table[out] @ fitted(table[~out], wanted[~out], weight[~out]) > 0) == wanted[
            out
        ]
    model = zip(names, fitted(table, wanted, weight).round(2).tolist(), strict=True)
    kept = {name: value for name, value in model if abs(value) >= 0.05}
    WEIGHTS.write_text(json.dumps(kept, indent=0) + "\n", encoding="utf-8")
    for kind, chosen in (("grids", wanted == 1), ("others", wanted == 0)):
        whole = right[chosen & is_whole]
        click.echo(f"{kind}: {whole.sum()} of {len(whole)} judged rightly when left out")


if __name__ == "__main__":
    main()
