"""Deals a plot, and the race that ends a world, to one traveller or to a pair."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.cards.par_words import par_description
from brickparty3d.journey.plans import plan_of
from brickparty3d.journey.world import Plot, World
from brickparty3d.journey.worlds import worlds
from brickparty3d.protocol.chat import count_words
from brickparty3d.protocol.plot import PlotDeal, Twist
from brickparty3d.protocol.record import PartyDeal
from brickparty3d.protocol.rivals import rival_seats, rival_team
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import Course, SprintDeal, SprintSetup
from brickparty3d.text.catalogue import tr

TUTORIAL_PLOTS = 3  # The first world begins with these.
_COLOURS = Colour.BLUE, Colour.RED, Colour.GREEN  # The choice tells nothing of the card.
_SCORE_CARDS = 1, 2, 3  # The last round of a race is worth most, so that it stays open to the end.
_HAND, _SHORT_HAND = 3, 2


def deal_plot(
    world: World,
    plot: Plot,
    travellers: Sequence[Seat],
    turn: int = 0,
    secrecy: Secrecy = Secrecy.DIVIDER,
) -> PlotDeal:
    """Deal a plot. The first of a pair describes if `turn` is even, and else the second."""
    card, plan = plot.card, plan_of(plot)
    names = tuple(seat.name for seat in travellers)
    deal = PlotDeal(
        plot.id, names, card, plot.support, plot.twist, plan.steps, plan.missing,
        colour=_COLOURS[len(plot.id) % len(_COLOURS)],
    )  # fmt: skip
    if len(travellers) == 2:
        pair = PartySetup(tuple(travellers), rules=(), support=plot.support)
        return replace(deal, team=_kept_secret(pair, secrecy), architect=turn % 2)
    if plot.twist is Twist.BY_EAR:
        guide = Seat(tr(world.guide.name), Strength.NORMAL, world.guide.character)
        team = PartySetup((travellers[0], guide), rules=(), support=plot.support)
        return replace(deal, team=team, architect=1)
    if plot.twist is Twist.DESCRIBING:
        return replace(deal, words=plot.words or count_words(par_description(card.cubes)))
    return deal


def deal_lone_race(
    world: World,
    traveller: Seat,
    seed: int,
    strength: Strength = Strength.MATCHED,
    timer_scale: float = 1.0,
) -> SprintDeal:
    """Deal a sprint against both rivals, with a card from each third of the world."""
    cards = [third[0] for third in _shuffled_parts(world, len(_SCORE_CARDS), 1, seed)]
    setup = SprintSetup(
        (traveller, *_rivals(world, strength)), timer_scale=timer_scale, support=world.support,
        false_alarm=True, world=world.id,
        own_course=Course(tuple(sorted(card.value for card in cards)), _SCORE_CARDS),
    )  # fmt: skip
    return SprintDeal(setup, tuple(cards), _SCORE_CARDS, tuple(map(setup.par, cards)))


def deal_pair_race(
    world: World,
    pair: Sequence[Seat],
    seed: int,
    strength: Strength = Strength.MATCHED,
    timer_scale: float = 1.0,
    secrecy: Secrecy = Secrecy.DIVIDER,
) -> PartyDeal:
    """Deal a two-player game. Each hand has an early card of the world, and later ones."""
    rivals = _rivals(world, strength)
    setup = PartySetup(
        (pair[0], rivals[0], pair[1], rivals[1]), duo=True, rules=world.rules,
        support=world.support, timer_scale=timer_scale, false_alarm=True, rival_team=world.rival,
        world=world.id,
    )  # fmt: skip
    is_enough = len(_race_plots(world)) >= _HAND * len(setup.seats)
    parts = _shuffled_parts(world, _HAND if is_enough else _SHORT_HAND, len(setup.seats), seed)
    hands = (sorted(hand, key=lambda card: card.value) for hand in zip(*parts, strict=True))
    rules = Random(f"{seed} rules").sample(world.rules, len(world.rules))
    pile = tuple(islice(cycle(rules), setup.rounds))
    return PartyDeal(_kept_secret(setup, secrecy), tuple(map(tuple, hands)), pile)


def _kept_secret(setup: PartySetup, secrecy: Secrecy) -> PartySetup:
    return replace(setup, shared_screen=secrecy.shares_screen, browsers=True)


def _rivals(world: World, strength: Strength) -> tuple[Seat, Seat]:
    team = rival_team(world.rival)
    assert team
    return rival_seats(team, strength)


def _race_plots(world: World) -> tuple[Plot, ...]:
    """Return a world's plots, without the tutorial's."""
    return world.plots[TUTORIAL_PLOTS if world == worlds()[0] else 0 :] or world.plots


def _shuffled_parts(world: World, parts: int, each: int, seed: int) -> list[list[Card]]:
    """Cut a world into parts, and draw cards from each. Only a small world repeats a card."""
    plots = _race_plots(world)
    chance, count, drawn = Random(f"{seed} cards"), len(plots), []
    for n in range(parts):
        start = n * count // parts
        part = plots[start : max(start + 1, (n + 1) * count // parts)]
        drawn.append([plot.card for plot in islice(cycle(chance.sample(part, len(part))), each)])
    return drawn
