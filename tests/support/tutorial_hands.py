"""What a person does in the tutorial, for its tests and for the tour."""

from brickparty3d.bricks.brick import Shape
from tests.support.couch import standing
from tests.support.practice_hands import lay

POST = ((7, 0, 6), (7, 1, 6), (7, 2, 6))
RAFT = (
    (Shape.TEE, ((4, 0, 7), (5, 0, 6), (5, 0, 7), (6, 0, 7))),
    (Shape.TWO, ((5, 1, 6), (5, 2, 6))),
    (Shape.THREE, ((4, 0, 5), (5, 0, 5), (6, 0, 5))),
)


def build_the_wall(couch):
    """Do each step before Done, and yield the name of the step that it leads to."""
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 3))
    yield "turn"
    lay(couch, Shape.THREE, POST)
    yield "stack"
    lay(couch, Shape.SQUARE, standing(Shape.SQUARE, 4, y=1))
    yield "overhang"
    lay(couch, Shape.ZIGZAG, standing(Shape.ZIGZAG, 4, z=9))
    yield "take back"
    couch.key("Backspace")
    yield "orbit"
    couch.key("N", "H")
    yield "done"
