"""Finds the keys' turns that lead from one orientation to another."""

from brickparty3d.bricks.cubes import at_origin, turned
from brickparty3d.scene.turning import Twist, facing, turn_for


def twists_between(cubes, goal):
    """Return the fewest rolls and spins between two orientations."""
    ways = [(cubes, ())]
    for way, twists in ways:
        if at_origin(way) == at_origin(goal):
            return twists
        for twist in (Twist.ROLL, Twist.SPIN):
            if (other := turned(way, turn_for(twist, 1, facing(0)))) not in dict(ways):
                ways.append((other, (*twists, twist)))
    raise ValueError("These are different shapes")
