"""Two people at the game. They find things on the screen, and use the mouse and the keys.

`Couch` sends events straight to the services, off screen, on a clock that moves only when told.
`RealCouch` in real_couch.py does the same things to a real window, through xdotool.
"""

import os
import time
from functools import cache, partial

from brickparty3d.bricks.brick import Brick, Colour, upright
from brickparty3d.bricks.cubes import at_origin, heights, shifted
from brickparty3d.cards.supply import load_supply
from brickparty3d.desktop.opengl import open_window
from brickparty3d.launch import Launch, make_services
from brickparty3d.match.peeks import WARNING_SECONDS
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.requests import ChangeSecrecy
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import GRACE_SECONDS, PartySetup, Seat, Strength
from brickparty3d.referee.clock import HandClock
from brickparty3d.scene.hand import MIDDLE
from brickparty3d.scene.items import Material, Model, Text
from brickparty3d.ui import events

LEFT, RIGHT = events.Button.LEFT, events.Button.RIGHT

# Whoever chooses Phone from a couch, a monkey included, opens a port on loopback only.
os.environ["BRICKPARTY3D_PHONE_ADDRESS"] = "127.0.0.1:0"

# While a couch lays a brick nothing else acts, so its last event has already drawn the screen.
_up_to_date = []


# What the eyes can find. Each takes the services, so that it can also run in the game's process.


def words(services):
    return [item.text for item in services.nav.lay_out().items if isinstance(item, Text)]


def models_on_page(services):
    return [item for item in services.nav.lay_out().items if isinstance(item, Model)]


def shapes_in_sight(services):
    """The pieces of every card and structure on the page. People's figures do not count."""
    pieces = (piece for model in models_on_page(services) for piece in model.shot.pieces)
    return [piece for piece in pieces if piece.finish not in (Material.FIGURE, Material.PRINT)]


def display_of(services):
    """Where the cards are shown, if not on the main screen. It stays through a pause."""
    return next((each for each in services.nav.listeners if isinstance(each, CardDisplay)), None)


def side_words(services):
    """What the architect's own window was last painted with."""
    services.nav.lay_out()
    return [
        item.text for item in display_of(services).window._painter._shown if isinstance(item, Text)
    ]


def ids(services):
    return [spot.id for spot in services.nav.lay_out().spots]


def place_of(services, name):
    spots = {spot.id: spot.rect.centre for spot in services.nav.lay_out().spots}
    assert name in spots, f"no {name!r} among {list(spots)}"
    return spots[name]


def builder(services):
    if services.nav not in _up_to_date:
        services.nav.lay_out()
    stage = services.nav.screen.stage
    return stage.stations[0].builder if isinstance(stage, BuildStage) else stage.builder


def pip_of(services, brick):
    return builder(services).tray.pip(brick).centre


def top_of(services, column):
    """The middle of whatever faces up in a column."""
    pane = builder(services)
    height = heights(pane.controller.built).get(column, 0)
    camera, at = pane.mouse.sight
    return camera.project([(column[0] + 0.5, height, column[1] + 0.5)], at)[0]


def table_of(services):
    return builder(services).controller.table


def grip_of(services):
    return builder(services).controller.hand.grip


def column_of(services):
    return builder(services).controller.hand.column


def ring_place_of(services, cubes):
    choices = builder(services).mouse.ring.choices
    return next(each.at for each in choices if at_origin(each.cubes) == at_origin(cubes))


def ghost_of(services):
    return builder(services).controller.hand.landing


def view_of(services, seat):
    return services.nav.screen.match._referee.view(seat)


def break_the_screen(services):
    services.nav.screen.stage.draw = lambda page: 1 / 0


class Hands:
    """Everything that is done the same way off screen and in a real window."""

    def sees(self, text):
        return text in " ".join(self.ask(words))

    def offers(self, id):
        return id in self.ask(ids)

    def click_at(self, point, button=LEFT):
        self.move(point)
        self.press(button)
        self.release(button)

    def click(self, name):
        if not self.offers(name) and self.offers("more") and self.offers("quit"):
            self.click("more")  # The title keeps the rest one step away.
        elif not self.offers(name) and self.offers("less"):
            self.click("less")
        elif not self.offers(name):  # All options shows one group of them at a time.
            for group in (id for id in self.ask(ids) if id.startswith("group:")):
                if not self.offers(name):
                    self.click(group)
        self.click_at(self.ask(place_of, name))

    def call_done(self, skip=True):
        """Call done, let the moment to take it back pass, and skip any wait for the rivals."""
        self.key("Space")
        self.wait(GRACE_SECONDS)
        while self.offers("not-done"):  # a real window may have got the key a little late
            self.wait(0.1)
        if skip and self.offers("skip-wait"):
            self.key("Space")

    def peek(self, key="Tab"):
        """Ask to see the card, and sit out the countdown."""
        self.key(key)
        self.wait(WARNING_SECONDS + 0.01)

    def pick_up(self, brick):
        """Press on its pip, and keep the button down."""
        self.move(self.ask(pip_of, brick))
        self.press()

    def point_at(self, column):
        self.move(self.ask(top_of, column))

    def turn_to(self, cubes):
        """Pick an orientation from the ring, unless the held brick has it already."""
        if at_origin(self.ask(grip_of).cubes) != at_origin(cubes):
            self.press(RIGHT)
            self.move(self.ask(ring_place_of, cubes))
            self.release(RIGHT)
            self.point_at(cubes[0][::2])

    def make_room_for(self, cubes):
        """Change to 3D if the Wall view would keep a brick from these cubes."""
        if self.ask(is_off_the_row, cubes):
            self.key("V")

    def hover(self, brick, cubes):
        """Drag a brick from the tray and turn it, until its ghost is on these cubes."""
        self.make_room_for(cubes)
        self.pick_up(brick)
        self.point_at(cubes[0][::2])
        self.turn_to(cubes)
        held = self.ask(grip_of).cubes
        column = cubes[0][0] - held[0][0], cubes[0][2] - held[0][2]
        self.point_at(column)
        if self.ask(column_of) is None:  # The place is behind the tray, so keys must reach it.
            self.point_at(MIDDLE)
        if (reached := self.ask(column_of)) != column:
            self.nudge(column[0] - reached[0], column[1] - reached[1])

    def nudge(self, right, near):
        self.key(*["Right"] * right, *["Left"] * -right, *["Down"] * near, *["Up"] * -near)

    def lay(self, brick, cubes):
        self.hover(brick, cubes)
        self.release()

    def build(self, card, colours=tuple(Colour), at=(2, 0, 6)):
        """Follow the card's plan, in whichever of these colours is still in the pool."""
        for i, step in enumerate(card.plan):
            pool = self.ask(table_of).pool
            wanted = [Brick(step.brick, colours[(i + n) % len(colours)]) for n in range(4)]
            self.lay(next(brick for brick in wanted if brick in pool), shifted(step.cubes, at))


def is_off_the_row(services, cubes):
    controller = builder(services).controller
    row = controller.hand.row
    return bool(row and not controller.lesson_row and not row.holds((*cubes, *controller.built)))


def until(couch, condition):
    """The thinker, the solver and the files are in other processes and threads, on real time."""
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        couch.wait(0.02)
        time.sleep(0.005)


def standing(shape, x, z=6, y=0):
    return shifted(upright(shape), (x, y, z))


@cache
def painter():
    """One context for all tests."""
    window, gl = open_window((64, 64), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter

    made = Painter(gl)
    made.window = window
    return made


class Couch(Hands):
    def __init__(self, folder, size=(1280, 720), seed=1, **settings):
        painter()
        self.clock = HandClock()
        self.services = make_services(painter(), self.clock, Launch(seed, size, data_dir=folder))
        self.nav = self.services.nav
        # People look before they press. So that this costs no game time, the guard has its own.
        self._looked = 0
        self.nav.guard.clock = lambda: self.clock() + self._looked
        if settings:
            self.services.remember(**settings)
        self.services.speaker.play = self._hear
        self.heard, self.steps = [], []
        self.pointer = (0, 0)
        self.nav.draw = partial(self._draw_and_change_nothing, self.nav.draw)
        self.services.nav.go_home()

    def _hear(self, sound, step=0):
        self.heard.append(sound)
        self.steps.append((sound, step))

    @property
    def music(self):
        """The piece that plays, and whether it is lowered."""
        jukebox = self.services.speaker.jukebox
        return jukebox.piece, jukebox.lowered

    def _draw_and_change_nothing(self, draw):
        """Every test on a couch holds every screen to this."""
        before = self._state()
        page = draw()
        assert self._state() == before, f"drawing {self.nav.screen} changed something"
        return page

    def _state(self):
        nav, match = self.nav, getattr(self.nav.screen, "match", None)
        game = match and (id(match.public.view), match.public.paused, dict(match.notes))
        return nav.screen, nav.focused, id(self.services.settings), len(self.heard), game

    def ask(self, question, *args):
        return question(self.services, *args)

    def hover(self, brick, cubes):
        self.nav.lay_out()
        _up_to_date.append(self.nav)
        try:
            super().hover(brick, cubes)
        finally:
            _up_to_date.pop()

    def send(self, event):
        if isinstance(event, events.Key | events.Press | events.PadPress):
            self.look()
        self.nav.handle(event)
        self.nav.lay_out()

    def look(self):
        """Take the time to see what is on screen."""
        assert self.nav.page
        self._looked += 1

    def hurriedly(self, *sent, apart=0.1):
        """Send events with no time to look in between, as in a double click."""
        self.look()
        for event in sent:
            self.nav.handle(event)
            self.wait(apart)

    def move(self, point):
        self.pointer = point
        self.send(events.Move(point))

    def press(self, button=LEFT):
        self.send(events.Press(self.pointer, button))

    def release(self, button=LEFT):
        self.send(events.Release(self.pointer, button))

    def scroll(self, notches):
        self.wait(0.1)
        self.send(events.Scroll(self.pointer, notches))

    def key(self, *names):
        for name in names:
            self.send(events.Key(name))

    def type(self, text):
        for character in text:
            self.send(events.Typed(character))

    def change_secret(self, way):
        """Change how the game in progress keeps its secret, as its pause does."""
        assert self.nav.screen.public.act(ChangeSecrecy(Secrecy(way))) is None
        self.wait(0)

    def look_away(self):
        self.send(events.Away())

    def wait(self, seconds):
        self.clock.seconds += seconds
        self.services.nav.lay_out()

    def pixels(self):
        """Rows of red, green and blue bytes, top first."""
        self.services.desktop.painter.paint(self.services.nav.lay_out().items)
        return self.services.desktop.painter.rows()

    def photograph(self, path):
        self.pixels()
        self.services.desktop.painter.save(path)


def duo(folder, rule=None, deck="walls", secret="divider", names=("Ada", "Ben"), **options):
    """A pair behind the first curtain of a game in which every round has this rule card."""
    couch = Couch(folder, warmed_up=True, secret=secret, **options)

    rival = Seat("Rival", Strength.EASY)
    seats = Seat(names[0]), rival, Seat(names[1]), rival
    rules = (rule or Rule.NO_THUMBS,)
    setup = PartySetup(
        seats,
        duo=True,
        rules=rules,
        shared_screen=secret in ("peek", "friend"),
        browsers=secret == "friend",
        on_screen=couch.services.settings.on_screen,
    )
    couch.services.nav.show(DuoScreen.start(couch.services, setup, load_supply(deck)))
    return couch
