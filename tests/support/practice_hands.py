"""What a person does and sees in practice, off screen or in the real window."""

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.hints import in_the_middle
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.supply import load_supply
from brickparty3d.modes.practice.game import open_card
from brickparty3d.scene.items import Material
from brickparty3d.scene.turning import Twist
from tests.support.couch import builder, column_of, grip_of, table_of, view_of
from tests.support.twists import twists_between


def cards_of(deck):
    return [load_supply(deck).card(entry) for entry in read_deck(deck).entries]


def practise(couch, card):
    open_card(couch.services, card, Support.BRIX, couch.nav.screen)
    couch.wait(0)
    couch.wait(1)


def on_the_mat(card):
    """The card's plan, in the middle of the mat."""
    by = tuple(a - b for a, b in zip(in_the_middle(card.cubes)[0], card.cubes[0], strict=True))
    return [Step(step.brick, shifted(step.cubes, by)) for step in card.plan]


def card_of(couch):
    return couch.ask(view_of, 0).card


def marked(services, finish):
    return sorted(
        c for piece in builder(services).marks if piece.finish is finish for c in piece.cubes
    )


def row_of(services):
    return builder(services).controller.hand.row


def guide_of(couch):
    return couch.ask(marked, Material.GUIDE)


def settle(couch):
    """Let frames pass until the screen asks for no more."""
    for _ in range(3000):
        if couch.services.nav.lay_out().next_frame_in > 60:
            return
        couch.wait(0.1)
    raise AssertionError("the screen never comes to rest")


def hint(couch):
    """Ask, and give it the few frames that it may need."""
    couch.key("C")
    for _ in range(50):
        couch.wait(0.01)


def lay(couch, shape, cubes):
    couch.lay(next(brick for brick in couch.ask(table_of).pool if brick.shape is shape), cubes)


def build(couch, card, at=(2, 0, 6)):
    for step in card.plan:
        lay(couch, step.brick, shifted(step.cubes, at))


class Keys:
    """Builds with the keyboard alone, from when a table opens."""

    def __init__(self, couch):
        self._couch, self._chosen = couch, 0

    def take(self, shape):
        index = list(Shape).index(shape)
        self._press("Left", "Right", index - self._chosen)
        self._chosen = index
        self._couch.key("Enter")

    def lay(self, shape, cubes):
        couch = self._couch
        couch.make_room_for(cubes)
        self.take(shape)
        for twist in twists_between(couch.ask(grip_of).cubes, cubes, couch.ask(row_of)):
            couch.key("O" if twist is Twist.ROLL else "J")
        held, (x, z) = couch.ask(grip_of).cubes, couch.ask(column_of)
        self._press("Left", "Right", cubes[0][0] - held[0][0] - x)
        self._press("Up", "Down", cubes[0][2] - held[0][2] - z)
        couch.key("Enter")

    def _press(self, less, more, times):
        self._couch.key(*[more if times > 0 else less] * abs(times))
