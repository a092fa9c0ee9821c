"""Plays the Journey's plots and races through their matches, with no screen."""

import time

from brickparty3d.bricks.cubes import shifted, to_the_middle
from brickparty3d.cards.par_words import par_description
from brickparty3d.journey.deals import deal_lone_race, deal_pair_race, deal_plot
from brickparty3d.match.journey import journey_match
from brickparty3d.protocol.actions import Describe, Done, Lay, PickCard, Proceed, Ready, Take
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock

ALONE, PAIR = (Seat("Ada"),), (Seat("Ada"), Seat("Ben"))


def do(seat, *actions):
    for action in actions:
        assert (refusal := seat.act(action)) is None, (action, refusal.reason)


def table_of(seat):
    view = seat.view
    if hasattr(view, "own_team"):
        return view.own_team.table
    return view.tables[0] if hasattr(view, "tables") else view.table


def lay(seat, shape, cubes):
    brick = next(brick for brick in table_of(seat).pool if brick.shape is shape)
    do(seat, Take(brick), Lay(cubes))


def build(seat, card, steps):
    for step in steps:
        lay(seat, step.brick, shifted(step.cubes, to_the_middle(card.cubes)))


def wait(match, clock, until):
    """Run the clock. A computer builder thinks in a thread, which needs real time too."""
    deadline = time.monotonic() + 60
    while not until():
        assert time.monotonic() < deadline
        clock.seconds += min(match.tick(), 1) + 0.001
        time.sleep(0)


class PlotGame:
    """One plot in play. `listen` hears the match's events."""

    def __init__(self, world, plot, travellers=ALONE, turn=0, listen=None, **options):
        self.deal, self.clock = deal_plot(world, plot, travellers, turn), HandClock()
        self.match = journey_match(self.clock, self.deal, **options)
        if listen:
            self.match.subscribe(listen)

    @property
    def builder(self):
        return self.match.seat(1 - self.deal.architect if self.deal.team else 0)

    @property
    def architect(self):
        return self.match.seat(self.deal.architect)

    @property
    def table(self):
        return table_of(self.builder)

    @property
    def stars(self):
        return self.match.public.view.plot.stars

    def build(self, start=0, stop=None):
        """Lay some steps of the plan, less a brick that the twist has laid."""
        steps = self.deal.plan[self.deal.twist is Twist.LAID :]
        build(self.builder, self.deal.card, steps[start:stop])

    def finish(self):
        if self.deal.twist is Twist.DESCRIBING and not self.deal.team:
            do(self.architect, Describe(par_description(self.deal.card.cubes)))
            wait(self.match, self.clock, lambda: self.architect.view.chat.resting or self.stars)
        else:
            self.build()
        return self


def run_race(world, travellers, listen, builds=True):
    """Race a world's rivals, building each card at once, or else giving them all the time."""
    clock, alone = HandClock(), len(travellers) == 1
    if alone:
        deal = deal_lone_race(world, travellers[0], 1, Strength.NORMAL)
    else:
        deal = deal_pair_race(world, travellers, 1, Strength.NORMAL)
    match = journey_match(clock, deal, 1)
    match.subscribe(listen)
    public = match.public
    while (view := public.view).phase is not Phase.OVER:
        if view.phase in (Phase.CHECK, Phase.SCORE) or (view.phase is Phase.RULE and not alone):
            do(public, Proceed())
            continue
        if builds and view.phase is Phase.ROLES:
            do(match.seat(view.teams[0].architect), PickCard(-1 % _cards_left(match)), Ready())
        elif builds and view.phase is Phase.BUILD:
            _build_in_race(match, deal, alone)
        wait(match, clock, lambda phase=view.phase: public.view.phase is not phase)
    return match


def _cards_left(match):
    return len(match.seat(match.public.view.teams[0].architect).view.hand)


def _build_in_race(match, deal, alone):
    view = match.public.view
    if alone:
        architect = builder = match.seat(0)
        card = deal.cards[view.round]
    else:
        architect, builder = match.seat(view.teams[0].architect), match.seat(view.teams[0].builder)
        card = architect.view.card
    build(builder, card, card.plan)
    do(architect, Done())
