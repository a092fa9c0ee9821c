"""Score the listener on sets of descriptions.

    python -m tools.score_words FILE... [--half even|odd] [--show]

A file is JSON with a list of "cases". Each has `say`, its messages, `support`, and `cubes`, the
shape that was meant. A shape is right if it is the same, up to shifting and turning.
"""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Cube
from brickparty3d.bricks.support import Support
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.meant import Reply, ReplyKind


class Outcome(NamedTuple):
    right: bool
    replies: list[Reply]
    cubes: Sequence[Cube]
    milliseconds: list[float]

    @property
    def doubted(self) -> bool:
        return any(reply.kind in (ReplyKind.QUESTION, ReplyKind.LOST) for reply in self.replies)


def cases_in(path: Path) -> list[dict[str, Any]]:
    cases: list[dict[str, Any]] = json.loads(path.read_text(encoding="utf-8"))["cases"]
    return cases


def followed(case: dict[str, Any]) -> Outcome:
    listener, replies, milliseconds = Listener(Support(case["support"])), [], []
    for message in case["say"]:
        start = time.process_time()
        replies.append(listener.hear(message))
        milliseconds.append(1000 * (time.process_time() - start))
    cubes = listener.shape.cubes
    return Outcome(best_fit(cubes, _meant(case)).exact, replies, cubes, milliseconds)


def _meant(case: dict[str, Any]) -> list[Cube]:
    return [(x, y, z) for x, y, z in case["cubes"]]


def plan_view(cubes: Sequence[Cube]) -> str:
    """Write the rows from the back. A column is its height, or its levels if it has a hole."""
    if not cubes:
        return "nothing"
    xs, _, zs = zip(*cubes, strict=True)

    def column(x: int, z: int) -> str:
        levels = sorted(y for cx, y, cz in cubes if (cx, cz) == (x, z))
        solid = levels == list(range(len(levels)))
        return f"{len(levels):x}" if solid else "[" + "".join(f"{y:x}" for y in levels) + "]"

    across, deep = range(min(xs), max(xs) + 1), range(min(zs), max(zs) + 1)
    return "/".join("".join(column(x, z) for x in across) for z in deep)


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--half", type=click.Choice(["even", "odd"]), help="Score every other case.")
@click.option("--show", is_flag=True, help="Print each description that went wrong.")
def main(files: tuple[Path, ...], half: str | None, show: bool) -> None:
    """Print each set's share of right shapes, its doubts and its slowest replies."""
    for path in files:
        cases = cases_in(path)[half == "odd" :: 2 if half else 1]
        outcomes = list(map(followed, cases))
        for case, outcome in zip(cases, outcomes, strict=True):
            if show and not outcome.right:
                click.echo(f"{case['id']} meant {plan_view(_meant(case))}", nl=False)
                click.echo(f" built {plan_view(outcome.cubes)}")
                for message, reply in zip(case["say"], outcome.replies, strict=True):
                    click.echo(f"  {message} => {reply.text}")
        right = [outcome for outcome in outcomes if outcome.right]
        wrong = [outcome for outcome in outcomes if not outcome.right]
        times = sorted(each for outcome in outcomes for each in outcome.milliseconds)
        click.echo(
            f"{path.name}: {len(right)} of {len(cases)} right ({len(right) / len(cases):.0%}); "
            f"doubted {sum(o.doubted for o in wrong)} of {len(wrong)} wrong "
            f"and {sum(o.doubted for o in right)} right; "
            f"median reply {times[len(times) // 2]:.0f} ms, slowest {times[-1]:.0f} ms, "
            f"{sum(each > 100 for each in times)} of {len(times)} over 100 ms"
        )


if __name__ == "__main__":
    main()
