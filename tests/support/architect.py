"""Seats a builder opposite a computer architect, and supplies the cards that they build."""

from functools import cache
from random import Random

from msgspec.structs import replace

from brickparty3d.bricks.cubes import ordered
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.supply import load_supply
from brickparty3d.protocol.actions import (
    Answer,
    Lay,
    Mime,
    PickValue,
    Ready,
    Say,
)
from brickparty3d.protocol.setup import Seat, Strength
from tests.support.players import Party

ME, MATE = Seat("Me"), Seat("Mate", Strength.NORMAL)


@cache
def deck(name):
    supply = load_supply(name)
    return [card for value in (5, 6, 7, 8) for card in supply.draw(value, 36, Random(1))]


def card_named(name):
    return next(card for card in deck("walls") + deck("solids") if card.name == name)


class Only:
    """A supply whose every card has one shape."""

    def __init__(self, card, support=Support.BRIX):
        self.card, self.support = card, support

    def draw(self, value, count, rng):
        return [replace(self.card, value=value)] * count


class Pair(Party):
    """Seat 0 builds for a computer architect. Any further seats are people of another team."""

    def __init__(self, card, rule=None, others=(), support=Support.BRIX, **options):
        super().__init__((ME, MATE, *others), rule, supply=Only(card, support), **options)
        self.heard = []
        self.referee.subscribe(self._hear)
        self.to_roles().do(0, PickValue(5), Ready()).wait(30 if others else 0).wait(15)

    def _hear(self, entry):
        if isinstance(entry.action, Say | Mime | Answer):
            self.heard.append(entry.action)

    @property
    def table(self):
        return self.team(0).table

    @property
    def words(self):
        return self.heard[-1].text

    def reply_to(self, *actions):
        """All that the architect says within half a second."""
        before = len(self.heard)
        self.do(0, *actions).wait(0.5)
        return self.heard[before:]

    def follow(self, listener, steps=240):
        for _ in range(steps):
            if not self.table.open:
                break
            assert self.reply_to(*listener.follow(self.words, self.table)), self.words
        return self

    def up_to_a_drop(self, listener):
        """Follow the words until they ask for a drop, and return that without making it."""
        while not isinstance((actions := listener.follow(self.words, self.table))[-1], Lay):
            assert self.reply_to(*actions)
        return actions[-1]

    def lay_as_told(self, listener, bricks=1):
        for _ in range(bricks):
            self.reply_to(self.up_to_a_drop(listener))
        return self

    def is_right(self):
        assert self.team(0).done_at is not None
        return self.to_check().points()[0] > 0


def wall(*heights):
    cubes = ordered((x, y, 0) for x, height in enumerate(heights) for y in range(height))
    return solved_card("Test", cubes, Support.BRIX)
