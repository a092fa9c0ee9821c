"""Advice as sentences, or as gestures."""

from typing import assert_never

from brickparty3d.bots.architect.advice import Advice, Finish, MakeRoom, Nudge, Place, Remove, Wait
from brickparty3d.bots.architect.places import NUMBERS, name_among, place
from brickparty3d.bots.architect.poses import pose
from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import at_origin, extent
from brickparty3d.protocol.actions import Mime, Point, Sign

_ONE_BREATH = 15  # a longer step is told in two sentences: how to turn it, and where it goes


def whole_shape(card: Card) -> str:
    """The size and the name, never the number of bricks: that is the value."""
    width, height, depth = (NUMBERS[n] for n in extent(card.cubes))
    size = f"It is {width} wide, {depth} deep and {height} high."
    if card.is_wall:
        size = f"It is a flat wall, {width} wide and {height} high."
    # A name from a deck of one's own could be a speech, or give the value away.
    words = card.name.split()
    plain = 0 < len(words) <= 6 and not any(letter.isdigit() for letter in card.name)
    return f'We are building "{" ".join(words)}". {size}' if plain else size


def sentences(advice: Advice) -> str:
    match advice:
        case Place():
            return f"Not quite, it needs turning. {_step(advice)}" if advice.mend else _step(advice)
        case Nudge(_, x, z):
            return f"Nearly! {_further(x, z).capitalize()}."
        case Remove(brick, among, for_its_colour):
            why = "We need another colour." if for_its_colour else "That won't work."
            return f"{why} Take the {name_among(brick, among)} off."
        case MakeRoom(x, z):
            return f"We need more room. Slide everything {_further(x, z)}."
        case Wait():
            return "Hold on. Another team has a brick that we need."
        case Finish():
            return "That's it. Done!"
        case _:
            assert_never(advice)


def gesture(advice: Advice) -> Mime | None:
    match advice:
        case Place(step):
            return Mime(Sign.LIKE_THIS, at_origin(step.cubes))
        case Nudge(_, x, z):
            return Mime(Sign.MOVE, x=x, z=z)
        case Remove():
            return Mime(Sign.TAKE_OFF)
        case MakeRoom(x, z):
            return Mime(Sign.SLIDE, x=x, z=z)
        case Wait():
            return Mime(Sign.WAIT)
    return None


def pointing(advice: Advice) -> Point:
    if isinstance(advice, Place):
        return Point(advice.step.brick, advice.colour)
    return Point(advice.brick.shape if isinstance(advice, Nudge | Remove) else None)


def _step(advice: Place) -> str:
    shape, cubes = advice.step.brick, advice.step.cubes
    name = f"{advice.colour} {shape.in_words}" if advice.colour else shape.in_words
    in_sight = advice.among
    if advice.mend:
        name, in_sight = name_among(advice.mend.brick, in_sight), (*in_sight, advice.mend)
    how, where = pose(shape, cubes, name), place(cubes, advice.among, in_sight)
    short = len(f"{how} {where}".split()) <= _ONE_BREATH and "," not in how
    if shape is Shape.DOT:
        return f"{how} {where}." if short else f"Take the {name}. Put it {where}."
    return f"{how}, {where}." if short else f"{how}. Put it {where}."


def _further(x: int, z: int) -> str:
    moves = ((x, ("left", "right")), (z, ("back", "forward")))
    return " and ".join(f"{NUMBERS[abs(n)]} further {ways[n > 0]}" for n, ways in moves if n)
