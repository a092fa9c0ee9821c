"""Prove that every plot of the Journey can be built under its twist, and print its difficulty.

    python -m tools.check_journey [WORLD]

It exits with 1 if a file is wrong, a plot cannot be built, or the climb has a sudden step.
"""

import sys

from brickparty3d.errors import PlainError
from brickparty3d.journey.deals import deal_plot
from brickparty3d.journey.difficulty import difficulty, flaws, mean_difficulty, steps_up
from brickparty3d.journey.worlds import Plot, World, worlds
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.protocol.setup import Seat
from brickparty3d.referee.replay import replay

LONGEST_BAR = 40


def plot_line(world: World, plot: Plot, step: float) -> str:
    deal = deal_plot(world, plot, [Seat("Traveller")])
    replay(Record(FORMAT, deal, ()))  # The rules lay the plan brick by brick, or refuse the deal.
    detail = deal.plan[0].brick if plot.twist is Twist.LAID else deal.missing or deal.words or ""
    twist = "" if plot.twist is Twist.NONE else f"{plot.twist} {detail}"
    level = difficulty(plot)
    return (
        f"  {plot.entry.name:<20} {twist:<22} {len(deal.plan)} bricks  {level:4.1f} {step:+5.1f}  "
        + "#" * round(min(level * 3, LONGEST_BAR))
    )


def main(wanted: list[str]) -> int:
    every = worlds()
    if unknown := set(wanted) - {world.id for world in every}:
        raise PlainError(f"There is no world.toml for {', '.join(sorted(unknown))}.")
    chosen = [world for world in every if world.id in wanted] or list(every)
    so_far = every[: every.index(chosen[-1]) + 1]
    steps = steps_up(so_far)
    for world in chosen:
        print(f"{world.name}: opens at {world.stars} stars, mean {mean_difficulty(world):.1f}")
        for plot in world.plots:
            print(plot_line(world, plot, steps[plot.id]))
    found = [flaw for flaw in flaws(so_far) if flaw.startswith(tuple(w.id for w in chosen))]
    print("\n".join(found) or "Every plot can be built, and the climb has no sudden step.")
    return 1 if found else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except PlainError as error:
        sys.exit(str(error))
