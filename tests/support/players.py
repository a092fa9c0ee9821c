"""People at a party, for tests: they sit down, choose and build through the referee."""

from functools import cache
from itertools import product
from random import Random

from brickparty3d.bricks.brick import Brick, Colour, Shape, orientations
from brickparty3d.bricks.card import Card, Grade, Step
from brickparty3d.bricks.cubes import bounds, ordered, shifted
from brickparty3d.bricks.structure import Laid, landing, occupied, slid
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import (
    Done,
    GiveUp,
    Lay,
    NameArchitect,
    PickCard,
    PickPartner,
    Proceed,
    Ready,
    Take,
)
from brickparty3d.protocol.rivals import rival_seats
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import start_party
from brickparty3d.referee.referee import play_out

RED_DOT = Brick(Shape.DOT, Colour.RED)


class Pile:
    """A supply of heaped-up cards, so that these tests do not change with the shipped decks."""

    support = Support.BRIX
    deck = "walls"

    def __init__(self, depths=(1, 3)):
        self.depths = depths

    def draw(self, value, count, rng):
        cards = [_heap(value, self.depths[n % len(self.depths)], n) for n in range(18)]
        return rng.sample(cards, count)


@cache
def _heap(value, depth, number):
    chance, structure = Random(f"{value} {depth} {number}"), ()
    while len(structure) < value:
        structure = ()
        for shape in chance.sample(list(Shape), value):
            tries = product(orientations(shape), range(6), range(depth))
            rests = (landing(structure, shifted(c, (x, 0, z)), Support.BRIX) for c, x, z in tries)
            fits = [r.cubes for r in rests if not r.fault and all(z < depth for *_, z in r.cubes)]
            if fits:
                structure += (Laid(Brick(shape, Colour.RED), chance.choice(fits)),)
    (x, _, z), _ = bounds(occupied(structure))
    structure = slid(structure, (-x, 0, -z))
    plan = tuple(Step(laid.brick.shape, laid.cubes) for laid in structure)
    return Card(f"Heap {number}", value, ordered(occupied(structure)), Grade.MEDIUM, plan)


def seats(count, computer=None):
    return tuple(Seat(name, computer) for name in "ABCDEFGHI"[:count])


def against(rival):
    """Two people in seats 0 and 2, against a computer team."""
    return (Seat("A"), Seat("B", rival), Seat("C"), Seat("D", rival))


def facing(team, strength):
    """Two people in seats 0 and 2, against one of the rival teams."""
    first, second = rival_seats(team, strength)
    return Seat("A"), first, Seat("C"), second


class Party:
    def __init__(self, who=4, rule=Rule.OFF_HAND, seed=1, supply=None, form=(), **options):
        options.setdefault("rules", (rule,) if rule else ())
        self.setup = PartySetup(seats(who) if isinstance(who, int) else who, **options)
        self.clock = HandClock()
        self.referee = start_party(self.setup, supply or Pile(), seed, self.clock, form)
        self.act = self.referee.act
        self.view = self.referee.view

    @property
    def phase(self):
        return self.view(0).phase

    def team(self, index):
        return self.referee.public_view().teams[index]

    def card(self, team):
        return self.view(self.team(team).architect).card

    def do(self, seat, *actions):
        for action in actions:
            assert (refusal := self.act(seat, action)) is None, (action, refusal)
        return self

    def wait(self, seconds):
        self.clock.seconds += seconds
        self.referee.advance()
        return self

    def play_out(self):
        play_out(self.referee, self.clock)
        return self

    def to_roles(self):
        """Each picker takes the next free seat clockwise."""
        self.do(0, Proceed())
        while (picker := self.view(0).picker) is not None:
            self.do(picker, PickPartner((picker + 1) % len(self.setup.seats)))
        return self

    def to_build(self, pick=0):
        self.to_roles()
        for team in self.view(0).teams:
            architect = team.members[0] if team.architect is None else team.architect
            if not self.setup.seats[architect].computer:
                self.do(architect, NameArchitect(architect), PickCard(pick), Ready())
        while self.phase is Phase.ROLES:
            self.wait(0.5)
        return self

    def build(self, team, colours=None, move=lambda cubes: cubes):
        """Build the team's card by its plan, by default in a colour that is the team's alone."""
        colours = colours or [list(Colour)[team]]
        for number, step in enumerate(self.card(team).plan):
            brick = Brick(step.brick, colours[number % len(colours)])
            self.do(self.team(team).builder, Take(brick), Lay(move(step.cubes)))
        return self

    def botch(self, team):
        dot = Brick(Shape.DOT, list(Colour)[team])
        return self.do(self.team(team).builder, Take(dot), Lay(((0, 0, 0),)))

    def done(self, *teams):
        for team in teams:
            self.do(self.team(team).architect, Done())
        return self

    def to_check(self):
        for index, team in enumerate(self.view(0).teams):
            if self.team(index).table.open:
                self.do(team.architect, GiveUp())
        return self

    def to_next_round(self):
        return self.to_check().do(0, Proceed(), Proceed())

    def points(self):
        return [verdict.points for verdict in self.view(0).verdicts]
