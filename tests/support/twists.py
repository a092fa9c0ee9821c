"""Finds the keys' turns that lead from one orientation to another."""

from brickparty3d.bricks.cubes import at_origin, turned
from brickparty3d.scene.turning import Twist, facing, turn_for


def twists_between(cubes, goal, row=None):
    """Return the fewest rolls and spins between two orientations. In a row, spins flip."""
    ways = [(cubes, ())]
    for way, twists in ways:
        if at_origin(way) == at_origin(goal):
            return twists
        for twist in (Twist.ROLL, Twist.SPIN):
            other = turned(way, turn := turn_for(twist, 1, facing(0)))
            if row and not row.holds(other):
                other = turned(other, turn)
            if other not in dict(ways):
                ways.append((other, (*twists, twist)))
    raise ValueError("These are different shapes")
