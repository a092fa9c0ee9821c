"""Tours the Journey's worlds, plots and races."""

from brickparty3d.journey.worlds import world_named
from brickparty3d.protocol.plot import Twist
from tests.support import journey_hands as hands
from tests.support.dioramas import world_with
from tests.support.practice_hands import hint
from tests.tour.steps import after


def worlds(couch, names):
    world_with(couch, "harbour", 0, names[:1])
    yield from after(couch, 1, "an empty world")
    world_with(couch, "harbour", 10, names[:2])
    couch.click("plot-1")
    yield from after(couch, 1, "a close look")
    world_with(couch, "harbour", 12, names[:1], arriving=True)
    yield from after(couch, 4, "a full world")
    world_with(couch, "moon", 0, names[:1])
    yield from after(couch, 1, "a closed world")


def tutorial(couch, names):
    couch.click("tutorial")
    yield "first plot"
    hands.build(couch)
    hands.see_it_solved(couch)
    yield "solved"
    harbour, town = world_named("harbour"), world_named("town")
    hands.visit(couch, harbour, harbour.plots[2])
    hands.follow_the_mark(couch)
    yield "turning"
    hands.visit(couch, harbour, harbour.plots[3])
    yield "fading help"
    hands.visit(couch, town, town.plots[0])
    yield "solid"


def twists(couch, names):
    couch.services.remember(tutored=True)
    for twist in Twist.LAID, Twist.MISSING, Twist.BY_EAR, Twist.DESCRIBING, Twist.OUTLINES:
        hands.visit(couch, *hands.first_with(twist))
        yield twist
    hint(couch)
    yield "hint"
    couch.click("to-the-world")
    couch.click("travellers")
    yield "who travels"


def pair(couch, names):
    couch.services.remember(names=names[:2], travels_as_pair=True, secret="divider")
    harbour = world_named("harbour")
    hands.visit(couch, harbour, harbour.plots[1])
    couch.click("ready")
    couch.wait(1)
    yield "lesson"
    couch.services.remember(names=names[:2], travels_as_pair=True, secret="printed")
    hands.visit(couch, *hands.first_with(Twist.MEMORY))
    yield "curtain"
    couch.click("ready")
    yield "covered"
    couch.click("pause")
    couch.click("to-the-world")
    couch.click("travellers")
    yield "who travels"


def races(couch, names):
    for is_pair in (False, True):
        couch.services.remember(names=names[:2], travels_as_pair=is_pair)
        hands.travel_to(couch, "harbour")
        couch.click("race")
        yield f"start line for {1 + is_pair}"
        couch.click("start-race")
        yield f"start for {1 + is_pair}"
    hands.give_up_the_race(couch)
    couch.wait(3)
    yield "result"
