"""Plays one long game in a row of processes, killing each with SIGKILL. Prints what each saw.

Each is forked from this one, which has done the importing, and gets into the game by the title
screen's Continue. Game time runs as fast as the disk allows: a process never calls the writer, but
waits for it when it is more than a heartbeat behind, as half a real second would.
"""

import gc
import json
import os
import signal
import sys
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec

from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.launch import Launch, make_services
from brickparty3d.menus.saved_games import continue_game
from brickparty3d.protocol.setup import PartySetup, Strength
from brickparty3d.referee.clock import HandClock
from tests.support.players import Pile, seats
from tests.support.saved import open_library

configure_pyglet(offscreen=True)

from brickparty3d.menus.saved_games import game_to_continue  # noqa: E402
from brickparty3d.modes.duo.mode import DUO  # noqa: E402
from brickparty3d.play.teams.duo_screen import DuoScreen  # noqa: E402

HEARTBEAT = 0.5


def is_stored(library, clock, actions):
    return any(
        game.clock >= clock and len(library.games.load(game.id)[1].actions) >= actions
        for game in library.games.latest(["duo"], 1)
    )


def live(folder, seed, tell):
    clock, onlooker = HandClock(), open_library(folder)
    painter = SimpleNamespace(
        measure=lambda text, size, bold: len(text) * size / 2,
        resize=lambda *_: None,
        use_finish=lambda _: None,
    )
    services = make_services(painter, clock, Launch(seed, data_dir=folder))
    services.speaker.play = lambda sound, step=0: None
    found = ()
    if game := game_to_continue(services):
        [saved] = onlooker.games.latest(["duo"], 9)
        found = onlooker.games.load(saved.id)[1].actions
        continue_game(services, game.id)
        next(spot for spot in services.nav.page.spots if spot.id == "go-on").act()
    else:
        services.nav.show(
            DuoScreen.start(services, PartySetup(seats(4, Strength.HARD), duo=True, laps=2), Pile())
        )
    screen, told = services.nav.screen, len(found)
    services.nav.lay_out()
    tell(found=found, clock=screen.match._referee.now, warnings=onlooker.warnings)
    while True:
        # A menu saves its actions, but not the time that passes in it.
        was_timed = not screen.is_menu
        due = screen.match._referee.now if was_timed else 0
        clock.seconds += HEARTBEAT
        screen.match._referee.advance()
        services.nav.heartbeat()
        give_up = time.monotonic() + 30
        while not is_stored(onlooker, due, told):
            assert time.monotonic() < give_up, "the writer has stopped"
            time.sleep(0.002)
        actions = screen.match._referee.record().actions
        tell(
            new=actions[told:],
            clock=screen.match._referee.now,
            timed=was_timed and not screen.is_menu,
        )
        told = len(actions)


def one_life(folder, seed, beats, then):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            live(folder, seed, lambda **news: os.write(writer, msgspec.json.encode(news) + b"\n"))
        except BaseException:
            sys.excepthook(*sys.exc_info())
        os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        lines = [pipe.readline() for _ in range(1 + beats)]
        time.sleep(then)
        os.kill(child, signal.SIGKILL)
        lines += pipe.readlines()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status == -signal.SIGKILL, "the game ended by itself"
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


if __name__ == "__main__":
    DUO.screens()  # These imports are done once here, instead of in every life.
    gc.freeze()
    chance = Random(3)
    moments = [(chance.randrange(28), chance.uniform(0, 0.004)) for _ in range(int(sys.argv[2]))]
    lives = [one_life(Path(sys.argv[1]), seed, *moment) for seed, moment in enumerate(moments)]
    json.dump(lives, sys.stdout)
