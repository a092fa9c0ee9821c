"""People in a sprint, for tests: they build through the referee."""

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import shifted
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.sprint import SEAT_COLOURS


def card_of(referee):
    """With its plan, which a sprinter's view may lack."""
    return referee.record().setup.cards[referee.view(0).round]


def build(referee, seat=0, upto=None):
    """Go on with the card's plan, to its end or as far as this many bricks."""
    laid = len(referee.view(seat).tables[seat].structure)
    for step in card_of(referee).plan[laid:upto]:
        assert referee.act(seat, Take(Brick(step.brick, SEAT_COLOURS[seat]))) is None
        assert referee.act(seat, Lay(shifted(step.cubes, (1, 0, 5)))) is None


def card_on_the_table(services):
    return card_of(services.nav.screen.match._referee)
