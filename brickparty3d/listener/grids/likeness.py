"""Judges whether a description is being told as a grid, and not part by part.

It is a logistic model over the plain words and the best draft. tools/train_grid_likeness.py
writes its weights.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import exp, log1p

from brickparty3d.listener.grids.reader import Draft
from brickparty3d.resources import ASSETS

WEIGHTS = ASSETS / "words" / "grid_likeness.json"


def features(words: Iterable[str], draft: Draft) -> dict[str, float]:
    """Return what the model looks at: each word, each pair of words, and how well they read."""
    kinds = [re.sub(r"[0-9]+", "N", word) for word in words]
    found = dict.fromkeys([*kinds, *map(" ".join, pairwise(kinds))], 0.5)
    return found | {
        "(always)": 1,
        "(cost)": min(4, draft.cost),
        "(signs)": log1p(draft.sheet.signs),
        "(skipped)": min(3, len(draft.skipped)),
        "(unknown)": 5 * sum(kind.startswith("_") for kind in kinds) / (len(kinds) + 5),
        "(odd)": draft.score - draft.cost,
        "(hovering)": min(1, draft.rank - draft.cost),
        f"({draft.sheet.method.name.lower()})": 1,
    }


@cache
def weights() -> dict[str, float]:
    found: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return found


def likeness(words: Iterable[str], draft: Draft) -> float:
    """Return the chance, from 0 to 1, that these words tell a grid."""
    known = weights()
    odds = sum(known.get(name, 0) * value for name, value in features(words, draft).items())
    return 1 / (1 + exp(-max(-30, odds)))
