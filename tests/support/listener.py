"""A builder who gets nothing but the architect's sentences, as text, and sees its own table.

It shares no wording with the game. Each phrase is read as a test on where a brick could lie, and
a step must leave exactly one way to turn the brick and one place for it.
"""

import re
from itertools import product

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import bounds, extent, shifted
from brickparty3d.bricks.structure import landing
from brickparty3d.protocol.actions import Lay, Lift, Return, ShowBrick, Slide, Take

SHAPES = {
    "single cube": Shape.DOT,
    "short bar": Shape.TWO,
    "medium bar": Shape.THREE,
    "long bar": Shape.FOUR,
    "small corner": Shape.CORNER,
    "square": Shape.SQUARE,
    "T": Shape.TEE,
    "big L": Shape.ELL,
    "zigzag": Shape.ZIGZAG,
}
BRICK = rf"the (?:(red|yellow|green|blue) )?({'|'.join(SHAPES)})\b"
COUNTS = "none one two three four five six seven eight nine ten eleven".split()  # noqa: SIM905
WAYS = {
    "right": (0, 1),
    "left": (0, -1),
    "up": (1, 1),
    "down": (1, -1),
    "towards you": (2, 1),
    "away from you": (2, -1),
}
WAY = f"({'|'.join(WAYS)})"
ENDS = {"left": (0, 0), "right": (0, 1), "back": (2, 0), "front": (2, 1)}
SIDES = {"left of": (0, 0), "right of": (0, 1), "behind": (2, 0), "in front of": (2, 1)}


def reach(cubes, way):
    """For each cube, how many more follow it in a straight line that way."""
    axis, sign = WAYS[way]
    return [
        sum(
            all(o[a] == c[a] for a in range(3) if a != axis) and (o[axis] - c[axis]) * sign > 0
            for o in cubes
        )
        for c in cubes
    ]


def has_arms(cubes, first, length, second):
    return (length, 1) in zip(reach(cubes, first), reach(cubes, second), strict=True)


def is_turned_as_told(cubes, text):
    width, height, depth = size = extent(cubes)
    tests = {
        "Lay ": height == 1,
        "Stand ": height > 1,
        "on end": height == max(size),
        "on its side": height < max(size),
        "facing you": depth == 1,
        "edge-on": width == 1,
        "left to right": width == max(size),
        "front to back": depth == max(size),
    }
    if not all(holds for words, holds in tests.items() if words in text):
        return False
    if told := re.search(f"stem pointing {WAY}", text):
        return sorted(reach(cubes, told[1])) == [0, 0, 0, 1] and _bar_is_behind(cubes, told[1])
    if told := re.search(f"long arm pointing {WAY}, short arm {WAY}", text):
        return has_arms(cubes, told[1], 2, told[2])
    if told := re.search(f"arms pointing {WAY} and {WAY}", text):
        return has_arms(cubes, told[1], 1, told[2])
    if told := re.search(f"(top|far) half (?:to the )?{WAY}", text):
        level = {c: c[1] if told[1] == "top" else -c[2] for c in cubes}
        axis, sign = WAYS[told[2]]
        near, far = (
            min(c[axis] for c in cubes if level[c] == end(level.values())) for end in (min, max)
        )
        return sign * (far - near) > 0
    return True


def _bar_is_behind(cubes, way):
    axis, sign = WAYS[way]
    along = sorted(sign * cube[axis] for cube in cubes)
    return along[0] == along[2]


def starts_as_told(size, other, text):
    """For x and z, where a brick of this size starts if it lies by `other` as the text says."""
    low, high = bounds(other)
    starts = {}

    def put(axis, end, out):
        assert axis not in starts, text
        starts[axis] = high[axis] + out - size[axis] + 1 if end else low[axis] - out

    gaps = {0: 0, 2: 0}
    if told := re.search(r"leaving a full-height gap of (\w+)", text):
        gaps = dict.fromkeys(gaps, COUNTS.index(told[1]))
    for count, way in re.findall(r"(?:of|and) (\w+) (across|deep)", text):
        gaps[0 if way == "across" else 2] = COUNTS.index(count)
    for words, (axis, end) in SIDES.items():
        if words in text:
            put(axis, end, gaps[axis] + size[axis])
    for count, edge in re.findall(
        r"(?:Line it up|(?:out|and)(?: (\w+))?) (?:on|at) the (\w+)", text
    ):
        if edge in ENDS:
            put(*ENDS[edge], COUNTS.index(count or "none"))
    for count, edge in re.findall(r"(\w+) in from the (\w+)", text):
        put(*ENDS[edge], -COUNTS.index(count))
    for axis, words in ((0, "centred left to right"), (2, "centred front to back")):
        if words in text:
            put(axis, 0, (size[axis] - extent(other)[axis]) // 2)
    for axis in {0, 2} - set(starts):
        assert size[axis] == extent(other)[axis], text
        put(axis, 0, 0)
    return starts[0], 0, starts[2]


class Listener:
    def __init__(self, chance, misplaces=0.0):
        self.chance, self.misplaces, self.misplaced = chance, misplaces, 0
        self.pose = ()

    def follow(self, text, table):
        """The actions that the words ask for."""
        moves = {
            way: COUNTS.index(n) for n, way in re.findall(r"(\w+) further (\w+)", text.lower())
        }
        x = moves.get("right", 0) - moves.get("left", 0)
        z = moves.get("forward", 0) - moves.get("back", 0)
        if "Slide everything" in text:
            return [Slide(x // abs(x or 1), 0)] * abs(x) + [Slide(0, z // abs(z or 1))] * abs(z)
        if moves:
            last = table.structure[-1]
            return [Lift(last.brick), self._lay(shifted(last.cubes, (x, 0, z)), last.brick, table)]
        if told := re.search(f"Take {BRICK} off", text):
            return [Lift(self._laid(told, table).brick), Return()]
        if told := re.search(f"(?:Take|Lay|Stand) {BRICK}", text):
            return self._pick_up(told, text[told.start() :], table)
        if "needs turning" in text:
            # These are the simpler words for the pose that it was last told.
            brick = table.structure[-1].brick
            return [Lift(brick), ShowBrick(brick, self.pose)]
        if "Put it " in text:
            return self._put(text[text.index("Put it ") :], table)
        return []

    def _pick_up(self, named, how, table):
        """Get the brick into the hand, and turn it if the words say how."""
        shape, brick, actions = SHAPES[named[2]], table.held, []
        if not brick and re.search("needs turning|Flip it|upside down", named.string):
            brick = table.structure[-1].brick
            actions = [Lift(brick)]
        elif not brick:
            choices = [b for b in table.pool if b.shape is shape and named[1] in (None, b.colour)]
            brick = self.chance.choice(choices)
            actions = [Take(brick)]
        if how.startswith("Take") and shape is not Shape.DOT:
            return actions
        (self.pose,) = [each for each in orientations(shape) if is_turned_as_told(each, how)]
        return [*actions, ShowBrick(brick, self.pose)]

    def _put(self, where, table):
        size = extent(self.pose)
        if by := re.search(BRICK, where):
            start = starts_as_told(size, self._laid(by, table).cubes, where)
        else:
            x = 2 if "left" in where else 10 if "right" in where else 6
            z = 2 if "back" in where else 10 if "front" in where else 6
            start = x - size[0] // 2, 0, z - size[2] // 2
        return [self._lay(shifted(self.pose, start), table.held, table)]

    def _laid(self, named, table):
        (laid,) = [
            laid
            for laid in table.structure
            if laid.brick.shape is SHAPES[named[2]] and named[1] in (None, laid.brick.colour)
        ]
        return laid

    def _lay(self, cubes, brick, table):
        if self.chance.random() >= self.misplaces:
            return Lay(cubes)
        others = tuple(laid for laid in table.structure if laid.brick != brick)
        (x, _, z), _ = bounds(cubes)
        meant = landing(others, cubes, table.support)
        tries = list(product(orientations(brick.shape), range(-2, 3), range(-2, 3)))
        self.chance.shuffle(tries)
        for turned, dx, dz in tries:
            rest = landing(others, shifted(turned, (x + dx, 0, z + dz)), table.support)
            if not rest.fault and rest != meant:
                self.misplaced += 1
                return Lay(rest.cubes)
        return Lay(cubes)
