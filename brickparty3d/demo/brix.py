"""Two computers play Brix through the real screens, for the demo."""

import time

from brickparty3d.bricks.brix.wall import BRICKS
from brickparty3d.demo.run import Demo
from brickparty3d.modes.brix.context import POLL_SECONDS
from brickparty3d.modes.brix.ending import Review
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.setup import BrixMenu
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixResult, BrixSeat, BrixSetup
from brickparty3d.protocol.result import Result
from brickparty3d.referee.brix import simulate_brix

_SHOWN_MOVES = (0, 3, 6, 10, 15, BRICKS, BRICKS + 4)


def play_brix(demo: Demo) -> Result | BrixResult:
    services, snap = demo.services, demo.snap
    services.nav.show(BrixMenu(services))
    snap("set-up")
    seed = services.seed()
    setup = BrixSetup((BrixSeat("Ada", 3), BrixSeat("Ben", 2)), starter=seed % 2)
    game = Brix(services, setup, BrixMenu)
    services.nav.show(game)
    # The moves come from a simulation, which a seed repeats. Paused, the screen makes none itself.
    game.referee.pause("demo")
    for number, entry in enumerate(simulate_brix(setup, seed).record().actions):
        if number in _SHOWN_MOVES:
            snap(f"move-{number + 1}")
        assert entry.seat is not None and isinstance(entry.action, PlayMove)
        game.referee.act(entry.seat, entry.action)
    snap("result")
    game.review()
    review = game.stage
    assert isinstance(review, Review)
    while not review.thought.done:
        time.sleep(POLL_SECONDS)
    snap("review")
    services.nav.leave_game()
    return game.referee.result()
