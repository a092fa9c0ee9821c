"""Plays 100 rounds through the real screens, and compares memory after 10 and after 100.

python -m tools.soak
"""

import gc
import tempfile
from pathlib import Path

import psutil

from brickparty3d.desktop.opengl import configure_pyglet
from brickparty3d.protocol.views import Phase
from tests.support.couch import duo, view_of

_KINDS = ("Texture", "Buffer", "Framebuffer", "Renderbuffer", "VertexArray", "Program")


def gl_objects():
    """Asks the driver, so that an object which Python has forgotten still counts."""
    from pyglet import gl

    return {kind: sum(map(getattr(gl, f"glIs{kind}"), range(1, 60_000))) for kind in _KINDS}


def play_a_round(couch):
    def look():
        for _ in range(3):
            couch.wait(0.3)
            couch.services.desktop.painter.paint(couch.services.nav.page.items)

    for key in ("Space", "Space"):
        look()
        couch.key(key)
    architect = couch.ask(view_of, 0).teams[0].architect
    release = couch.release
    couch.release = lambda *button: (look(), release(*button))
    couch.build(couch.ask(view_of, architect).card)
    couch.release = release
    while couch.ask(view_of, 0).phase is not Phase.RULE:
        couch.wait(2)  # a call of done stands after this
        couch.key("Space")
        look()


def main():
    configure_pyglet(offscreen=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        couch = duo(Path(scratch))
        for number in range(1, 101):
            play_a_round(couch)
            couch.heard.clear()
            if number in (10, 50, 100):
                gc.collect()
                objects, megabytes = gl_objects(), psutil.Process().memory_info().rss / 1e6
                print(
                    f"round {number}: {megabytes:.0f} MB, {sum(objects.values())} GL objects",
                    objects,
                )


if __name__ == "__main__":
    main()
