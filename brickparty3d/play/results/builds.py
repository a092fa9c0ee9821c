"""Lists what was built in a finished game, in one form for every mode."""

from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Structure
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PublicView


class Build(NamedTuple):
    """Holds one structure of one round. A sprinter is both its architect and its builder."""

    round: int
    architect: int
    builder: int
    card: Card
    structure: Structure
    seconds: float | None  # None if done was never called
    first: bool
    points: int
    colourful: bool = False  # It was built from a set with a colour for each shape.


def builds_of(view: PublicView | SprintView) -> list[Build]:
    if isinstance(view, SprintView):
        return [
            Build(n, seat, seat, f.card, f.structure, f.done_at, f.first, f.points, view.setup.solo)
            for n, leg in enumerate(view.legs)
            for seat, f in enumerate(leg.finishes)
        ]
    return [
        Build(n, v.architect, v.builder, v.card, v.structure, v.done_at, v.fastest, v.points)
        for n, verdicts in enumerate(view.past_rounds)
        for v in verdicts
    ]
