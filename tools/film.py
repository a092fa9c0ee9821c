"""Films the README's animation, and two stills, from the real screens, with a drawn pointer.

python -m tools.film
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.support import Support
from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.rivals import rival_seats, rival_team
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.motion import ease, mix
from tests.support.couch import Couch, table_of, view_of
from tools.manual_pictures import PICTURES, keep, screenshot

SIZE, STILL_SIZE, FRAMES_A_SECOND = (864, 486), (1280, 720), 14
_ARROW = [(0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 11), (12, 11)]


class Camera:
    """Slows a couch's hand to a person's pace, and takes a frame at every step of it."""

    def __init__(self, couch):
        self.couch, self.frames = couch, []
        move = couch.move
        couch.move = lambda point: self._glide(move, point)

    def roll(self, seconds, pointer=True):
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self.couch.wait(1 / FRAMES_A_SECOND)
            frame = Image.frombytes("RGB", SIZE, b"".join(self.couch.pixels()))
            x, y = (n * SIZE[1] / 720 for n in self.couch.pointer)
            if pointer:
                ImageDraw.Draw(frame).polygon([(x + a, y + b) for a, b in _ARROW], "white", "black")
            self.frames.append(frame)

    def save(self, path):
        # One palette for all, so that what stands still is stored once.
        samples = self.frames[:: len(self.frames) // 8]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for i, frame in enumerate(samples):
            strip.paste(frame, (0, SIZE[1] * i))
        palette = strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(
            path, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0
        )

    def _glide(self, move, to):
        x, y = self.couch.pointer
        for step in range(1, 6):
            move((mix(x, to[0], ease(step / 5)), mix(y, to[1], ease(step / 5))))
            self.roll(1 / FRAMES_A_SECOND)


def _game(folder):
    """Return a pair at the first curtain. With this seed, their first card is the Duck."""
    couch = Couch(folder, SIZE, seed=3, warmed_up=True, secret="divider")
    team = rival_team("nuts-and-hoots")
    first, second = rival_seats(team, Strength.HARD)
    seats = Seat("Ada", character="fox"), first, Seat("Ben", character="frog"), second
    rules = (Rule.NO_TALKING,)
    setup = PartySetup(seats, duo=True, rules=rules, support=Support.STUDS, rival_team=team.id)
    couch.nav.show(DuoScreen.start(couch.services, setup, "figures"))
    return couch


def _rivals_bricks(couch):
    return len(couch.ask(view_of, 0).teams[1].table.structure)


def _still(couch, name):
    couch.services.nav.resize(*STILL_SIZE)
    keep(screenshot(couch.services, STILL_SIZE), name)
    couch.services.nav.resize(*SIZE)


def main():
    configure_pyglet(offscreen=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        couch = _game(Path(scratch))
        couch.key("Space", "Space")
        plan = couch.ask(view_of, 0).card.plan

        def hover(number):
            step, pool = plan[number], couch.ask(table_of).pool
            bricks = [Brick(step.brick, list(Colour)[(number + n) % 4]) for n in range(4)]
            couch.hover(next(b for b in bricks if b in pool), shifted(step.cubes, (3, 0, 7)))

        for number in range(len(plan) - 3):
            hover(number)
            couch.release()
        while _rivals_bricks(couch) < 5 and couch.ask(view_of, 0).phase is Phase.BUILD:
            couch.wait(0.5)
        camera = Camera(couch)
        for number in range(len(plan) - 3, len(plan)):
            hover(number)
            camera.roll(0.35)
            if number == len(plan) - 3:
                _still(couch, "split-view")
            couch.release()
            camera.roll(0.3)
        couch.call_done()
        camera.roll(6.5, pointer=False)
        camera.save(PICTURES / "play.gif")
        _still(couch, "reveal")


if __name__ == "__main__":
    main()
