"""Two computers play Brix through the real screens, for the demo."""

from brickparty3d.bricks.brix.wall import BRICKS
from brickparty3d.demo.run import Demo
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.setup import BrixMenu
from brickparty3d.modes.brix.stages import TurningPointStage
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixResult, BrixSeat, BrixSetup
from brickparty3d.protocol.result import Result
from brickparty3d.referee.brix import simulate_brix

_SHOWN_MOVES = (0, 3, 6, 10, 15, BRICKS, BRICKS + 4)


def play_brix(demo: Demo) -> Result | BrixResult:
    services = demo.services
    demo.show(BrixMenu(services), "set-up")
    seed = services.seed()
    setup = BrixSetup((BrixSeat("Ada", 3), BrixSeat("Ben", 2)), starter=seed % 2)
    game = Brix(services, setup, BrixMenu)
    services.nav.show(game)
    # The moves come from a simulation, which a seed repeats. The match makes none of its own,
    # since it is paused for every picture and ticks at no other time.
    for number, entry in enumerate(simulate_brix(setup, seed).record().actions):
        if number in _SHOWN_MOVES:
            demo.snap_once(game.match, f"move-{number + 1}")
        assert entry.seat is not None and isinstance(entry.action, PlayMove)
        game.match.seat(entry.seat).act(entry.action)
    demo.snap("result")
    game.review()
    assert isinstance(game.stage, TurningPointStage)
    game.stage.search.result()  # waits for the coach
    demo.snap("review")
    services.nav.leave_game()
    return game.match.result()
