"""What a player does in the workshop, off screen or in the real window."""

from tests.support.couch import Couch, ids, until

TYPED = '''# Our family deck
Name = "Family"  # since last summer

# Ben made this one
[[card]]
name = "Steps"
value = 2  # checked
front = """
#..
##.
###"""  # do not touch

[[Card]]
heights = """
2 1
1 .
"""
'''


def is_still(services):
    """Also lets the screen look at its files, as the window does twice a second."""
    return not services.nav.screen.heartbeat() and services.nav.lay_out().next_frame_in > 1


def draft_of(services):
    return services.nav.screen.draft


def cut_texts(services):
    return services.nav.lay_out().cut


def point_of(services, place):
    services.nav.lay_out()
    camera, at = services.nav.screen.cubes.sight
    return camera.project([place], at)[0]


def settle(couch):
    until(couch, lambda: couch.ask(is_still))


def click(couch, *names):
    for name in names:
        until(couch, lambda name=name: name in couch.ask(ids))
        couch.click(name)


def stack(couch, *heights, z=6):
    """Click cubes into a wall, left to right."""
    for x, height in enumerate(heights, 4):
        for y in range(height):
            couch.click_at(couch.ask(point_of, (x + 0.5, y, z + 0.5)))


def in_workshop(folder, **options):
    couch = Couch(folder, **options)
    couch.click("workshop")
    settle(couch)
    return couch


def drag_in(services, path):
    """In the game's process: X11's start of a drag that offers only files, then the drop."""
    import pyglet
    from pyglet.libs.x11 import xlib

    [window] = pyglet.app.windows
    event, atoms = xlib.XEvent(), window._xdnd_atoms
    event.xclient.type, event.xclient.message_type = xlib.ClientMessage, atoms["XdndEnter"]
    event.xclient.display = window._x_display
    event.xclient.data.l[:3] = [window._window, 5 << 24, atoms["text/uri-list"]]
    window.dispatch_platform_event(event)
    assert window._xdnd_format == atoms["text/uri-list"]
    window.dispatch_event("on_file_drop", 0, 0, [str(path)])
