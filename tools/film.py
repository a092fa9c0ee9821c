"""Films the README's animation and screenshot from the real screens, with a drawn pointer.

python -m tools.film
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import shifted
from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.motion import ease, mix
from tests.support.couch import duo, table_of, view_of

DOCS = Path(__file__).parent.parent / "docs"
SIZE, FRAMES_A_SECOND = (960, 540), 20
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
        samples = self.frames[:: len(self.frames) // 5]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for i, frame in enumerate(samples):
            strip.paste(frame, (0, SIZE[1] * i))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(
            path, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0
        )

    def _glide(self, move, to):
        x, y = self.couch.pointer
        for step in range(1, 8):
            move((mix(x, to[0], ease(step / 7)), mix(y, to[1], ease(step / 7))))
            self.roll(1 / FRAMES_A_SECOND)


def main():
    configure_pyglet(offscreen=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        couch = duo(Path(scratch), Rule.NO_TALKING, size=SIZE, seed=4)
        couch.key("Space", *["Right"] * 4, "Space")
        plan = couch.ask(view_of, 0).card.plan

        def hover(number):
            step, pool = plan[number], couch.ask(table_of).pool
            bricks = [Brick(step.brick, list(Colour)[(number + n) % 4]) for n in range(4)]
            couch.hover(next(b for b in bricks if b in pool), shifted(step.cubes, (2, 0, 7)))

        for number in range(len(plan) - 3):
            hover(number)
            couch.release()
        while couch.ask(view_of, 0).phase is Phase.BUILD:
            couch.wait(1)
        couch.wait(6)
        camera = Camera(couch)
        for number in range(len(plan) - 3, len(plan)):
            hover(number)
            camera.roll(0.35)
            if number == len(plan) - 3:
                couch.services.nav.resize(1600, 900)
                couch.photograph(DOCS / "split-view.png")
                couch.services.nav.resize(*SIZE)
            couch.release()
            camera.roll(0.3)
        couch.call_done()
        camera.roll(6, pointer=False)
        camera.save(DOCS / "play.gif")


if __name__ == "__main__":
    main()
