"""Playing Brix as a person does, off screen or in the real window."""

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import Relocation, read_move
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.scene.brix.orientation import Orientation
from tests.support.couch import Couch


def position_of(services):
    services.nav.lay_out()
    return services.nav.screen.view.position


def moves_of(services):
    return [str(move) for move in position_of(services).moves]


def aim_of(services):
    return services.nav.screen.stage.hand.aim


def point_of(services, x, y):
    """Return the middle of the front of a cell."""
    services.nav.lay_out()
    camera, at = services.nav.screen.table.sight
    return camera.project([(x + 0.5, y + 0.5, 1)], at)[0]


def slot_of(services, orientation):
    """Return a point on the left or bottom cube of a brick in the tray."""
    from brickparty3d.modes.brix.tray import slots

    services.nav.lay_out()
    return slots(services.nav.screen.table.layout.tray)[orientation].at(0.3, 0.7)


def hover(couch, text):
    """Drag a brick until letting go would make this move."""
    move = read_move(text)
    couch.wait(0.5)  # for the camera
    placement = move.placement if isinstance(move, Relocation) else move
    if isinstance(move, Relocation):
        couch.click_at(couch.ask(point_of, *move.taken[:2]))
    couch.move(couch.ask(slot_of, Orientation(placement.upright, placement.face)))
    couch.press()
    couch.move(couch.ask(point_of, placement.column, 0))


def play(couch, moves):
    for move in moves.split():
        hover(couch, move)
        couch.release()


def game(folder, opening=(), variant="symbols", level=None, names=("Ada", "Ben"), **options):
    couch = Couch(folder, **options)
    from brickparty3d.modes.brix.game import Brix
    from brickparty3d.modes.brix.setup import BrixMenu

    seats = BrixSeat(names[0]), BrixSeat(names[1], level)
    setup = BrixSetup(seats, Variant(variant), 0, tuple(opening))
    couch.services.nav.show(Brix(couch.services, setup, BrixMenu))
    couch.wait(0)
    return couch
