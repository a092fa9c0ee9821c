"""Measures how often pointing at the spot where a cube should rest puts the brick there."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Column, Cubes, heights, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.hints import in_the_middle
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.supply import load_supply
from brickparty3d.modes.practice.game import PracticeScreen
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.referee.clock import HandClock
from brickparty3d.ui.events import Move

DECKS = "walls", "solids", "figures"
# Each aim is off by up to this much across, and as much down. At 1280x720 the unit is a pixel.
_JITTER = 5


class Aim(NamedTuple):
    """Holds the column that was meant, and the one that the brick went to."""

    meant: Column
    reached: Column | None


def share_that_hits(services: Services, clock: HandClock, deck: str, stride: int) -> float:
    found = list(aims(services, clock, deck, stride))
    return round(sum(aim.meant == aim.reached for aim in found) / len(found), 4)


def aims(services: Services, clock: HandClock, name: str, stride: int = 1) -> Iterator[Aim]:
    """Build a deck's cards in Practice, and aim once at each column under each brick.

    The brick is held by its cube in that column. The aim comes from the tray, as a pointer event,
    in the view that the game chose. The brick is still held while each aim is yielded.
    """
    deck, supply, chance = read_deck(name), load_supply(name), Random(name)
    for card in map(supply.card, deck.entries[::stride]):
        pane = _open(services, card, deck.support)
        controller, to_middle = pane.controller, in_the_middle(card.cubes)[0]
        x, _, z = (a - b for a, b in zip(to_middle, card.cubes[0], strict=True))
        for step in card.plan:
            for _ in range(2):  # The camera sets off in one frame, and has arrived in the next.
                services.nav.lay_out()
                clock.seconds += 1
            controller.take(pane.tray.shown(step.brick))
            for column in heights(cubes := shifted(step.cubes, (x, 0, z))):
                yield _aim(services, pane, cubes, column, chance)
            controller.aim(column)
            controller.drop()
    services.nav.go_home()


def _open(services: Services, card: Card, support: Support) -> BuilderPane:
    deal = PracticeDeal(services.player, card, support)
    # With a way back, the game is not saved.
    services.nav.show(screen := PracticeScreen(services, deal, services.nav.screen, "-"))
    assert isinstance(screen.stage, BuildStage)
    return screen.stage.stations[0].builder


def _aim(
    services: Services, pane: BuilderPane, cubes: Cubes, column: Column, chance: Random
) -> Aim:
    controller, (x, z) = pane.controller, column
    y = min(cube[1] for cube in cubes if cube[::2] == column)
    controller.hand.hold_as(shifted(cubes, (-x, -y, -z)))
    assert pane.mouse.sight
    spot = pane.mouse.sight.top_of(column, controller.built)
    across, down = (n + chance.uniform(-_JITTER, _JITTER) for n in spot)
    services.nav.handle(Move(pane.tray.rect.centre))
    services.nav.handle(Move((across, down)))
    return Aim(column, controller.hand.column)
