"""Walks a leg of the tour, and knows which screens there are to see."""

from importlib import import_module
from pkgutil import walk_packages

from brickparty3d.play.stage.build_stage import Surround
from brickparty3d.ui.screen import Screen
from tests.support.couch import Couch, painter

# The widest letters of two scripts, by turns. The last letter tells the people apart.
LONGEST = tuple("W龍"[seat % 2] * 19 + "W龍M龜Q鬱O龘G"[seat] for seat in range(9))
LARGEST_TEXT = 1.3


def stops(leg, folder, size=(1024, 640), names=LONGEST, **settings):
    """Each stop's name and the services, once what has just come up has settled."""
    usual = {"text_scale": LARGEST_TEXT, "secret": "divider", "deck": "walls", "on_screen": True}
    couch = Couch(folder, size, player=names[0], **usual | settings)
    try:
        for stop in leg(couch, names):
            couch.move((-1, -1))
            couch.wait(0.8)
            yield stop, couch.services
    finally:
        couch.services.nav.go_home()
        couch.services.library.close()


def showing(services):
    screen = services.nav.screen
    return {type(screen), type(screen.stage), type(getattr(screen.stage, "surround", screen))}


def every_screen():
    painter()
    import brickparty3d

    for module in walk_packages(brickparty3d.__path__, "brickparty3d."):
        if module.name.split(".")[1] in ("menus", "modes", "play"):
            import_module(module.name)
    found = [Screen, Surround]
    for screen in found:
        found += screen.__subclasses__()
    return {screen for screen in found if screen.__module__.startswith("brickparty3d.")}
