"""Draws a living diorama: its cards, the ghosts of its empty plots, their tricks and its shows."""

import math

from msgspec.structs import replace

from brickparty3d.play.diorama.plots import PlotState, Standing
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.diorama import effects, shows
from brickparty3d.scene.diorama.clock import LifeClock
from brickparty3d.scene.diorama.framing import close_view, whole_view
from brickparty3d.scene.diorama.life import (
    Life,
    Showing,
    ghost_of,
    land_of,
    resident_at,
    scenery_at,
)
from brickparty3d.scene.diorama.picking import outline_of, thing_at
from brickparty3d.scene.diorama.reader import Layout
from brickparty3d.scene.diorama.turntable import Turntable
from brickparty3d.scene.items import Diorama, Placed, SpriteShape
from brickparty3d.scene.motion import FRAME, ease
from brickparty3d.scene.paints import faded, tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound

AWAKE_SECONDS = 20
_VEILS = {
    Standing.NEXT: tint(0xFFD84A),
    Standing.OPEN: faded(theme.WHITE, 0.95),
    Standing.CLOSED: faded(tint(0x474D82), 0.8),
}
_LIT, _SECRET = tint(0xFFF0A8), tint(0xF0306A)  # No scenery has the colour of a secret.
_PULSE_SECONDS, _TRICKS_APART = 1.6, 0.3


class DioramaView:
    """It lives for a while after each touch, and then asks for no more frames."""

    def __init__(
        self,
        layout: Layout,
        states: dict[str, PlotState],
        now: float,
        awake_seconds: float = AWAKE_SECONDS,
        frame_seconds: float = FRAME,
    ) -> None:
        self.layout, self.states, self.turntable = layout, states, Turntable()
        self.watched: str | None = None  # The camera looks closely at this card.
        self.is_held = False  # The player is dragging it round.
        self.sight: Sight | None = None
        self.whole: Camera | None = None
        built = (name for name, state in states.items() if state.standing is Standing.BUILT)
        self._land, self._frame_seconds = land_of(layout, frozenset(built)), frame_seconds
        self._clock = LifeClock(awake_seconds)
        self._clock.wake(now)
        self._tricks: dict[str, float] = {}  # These are the times at which they began.
        self._tapped: tuple[str, float] | None = None
        self._arriving, self._arrived_at, self._celebrated_at = "", -math.inf, -math.inf
        self._targets: dict[str, Placed] = {}

    def wake(self, now: float) -> None:
        self._clock.wake(now)

    def tap(self, name: str, now: float) -> None:
        """Make a built card do its trick."""
        self.wake(now)
        self._tricks[name], self._tapped = now, (name, now)

    def stir(self, point: Point, now: float) -> bool:
        """Make the built card nearest to a point do its trick, and say whether there is one."""
        built = (name for name, state in self.states.items() if state.standing is Standing.BUILT)
        places = [(place.centre, name) for name in built if (place := self.place_of(name))]
        if places:
            self.tap(min(places, key=lambda each: math.dist(each[0], point))[1], now)
        return bool(places)

    def watch(self, name: str | None) -> None:
        """Look closely at a card, or with None at the whole diorama."""
        self.watched = name
        if not name:
            self.turntable.step_back()

    def welcome(self, name: str, now: float, celebrate: bool) -> None:
        """Fly a card to its plot, where it does its trick. A celebration can follow."""
        self._arriving, self._arrived_at = name, now
        self._tricks[name] = settled = now + shows.ARRIVAL_SECONDS
        self._tapped = name, settled
        if celebrate:
            self._celebrated_at = settled
            for n, other in enumerate(self.states, 1):
                self._tricks.setdefault(other, settled + n * _TRICKS_APART)

    @property
    def landing_time(self) -> float:
        return self._arrived_at + shows.LANDS_AFTER

    @property
    def celebration(self) -> tuple[float, float]:
        """The times at which it begins and ends. Both are long past if there is none."""
        return self._celebrated_at, self._celebrated_at + shows.FIREWORKS_SECONDS

    def show_ends(self) -> float:
        return max(self.landing_time, self.celebration[1])

    def skip_show(self) -> None:
        self._arrived_at = self._celebrated_at = -math.inf
        self._tricks, self._tapped = {}, None

    def card_at(self, point: Point) -> str | None:
        return self.sight and thing_at(point, self._targets, self.sight)

    def place_of(self, name: str) -> Rect | None:
        """Return where a card or its ghost was last drawn."""
        thing = self._targets.get(name)
        return outline_of(thing, self.sight) if thing and self.sight else None

    def draw(self, page: Page, room: Rect, lit: str | None = None) -> None:
        """Fill the page with the sky, and fit the diorama into a room. A `lit` plot stands out."""
        life = Life(left=0) if page.calm else self._clock.life(page.now)
        if life.left:
            page.wake_in(self._frame_seconds)
        whole = self.whole = whole_view(self.layout, room.w, room.h)
        if self.watched:
            watched = self.layout.cards[self.watched]
            self.turntable.aim(whole, close_view(whole, watched, life.travelled, room.h))
        camera, turning = self.turntable.camera(page, whole)
        party = page.progress(self._celebrated_at, shows.FIREWORKS_SECONDS) % 1
        if party:
            further = 1 - 0.25 * math.sin(math.pi * party) ** 0.5
            camera = replace(camera, yaw=camera.yaw + 360 * ease(party), zoom=camera.zoom * further)
        self.sight, self._targets = Sight(camera, room.centre), {}
        things, sprites = showing = scenery_at(self.layout, life, camera.standpoint)
        for name, state in self.states.items():
            if state.standing is Standing.BUILT:
                self._add_card(page, showing, name, life, camera)
            else:
                self._add_plot(showing, name, life, camera, name == lit)
        if party:
            sprites += shows.fireworks(whole, party * shows.FIREWORKS_SECONDS, camera.standpoint)
        turning = turning or self.is_held or party > 0
        page.add(
            Diorama(page.rect, camera, room.centre, self._land, (*things,), (*sprites,), turning)
        )
        if self._tapped and (page.calm or page.now >= self._tapped[1]):
            page.cue(self._tapped, Sound(self.layout.tricks[self._tapped[0]].sound))

    def _add_card(
        self, page: Page, showing: Showing, name: str, life: Life, camera: Camera
    ) -> None:
        card, trick = self.layout.cards[name], None
        home = card.pose(life.travelled)
        self._targets[name] = Placed(card.sculpture, home)
        if name == self._arriving and page.progress(self._arrived_at, shows.ARRIVAL_SECONDS) < 1:
            thing, sprites = shows.arriving(card, home, camera, page.now - self._arrived_at)
            things = [thing]
            if page.now >= self.landing_time:
                page.cue("landed", Sound.LAND)
        else:
            if not page.calm and (began := self._tricks.get(name, math.inf)) <= page.now:
                trick = self.layout.tricks[name], page.now - began
            things, sprites = resident_at(self.layout, card, life, camera.standpoint, trick)
        showing.things.extend(things)
        showing.sprites.extend(sprites)

    def _add_plot(self, showing: Showing, name: str, life: Life, camera: Camera, lit: bool) -> None:
        card, (standing, secret) = self.layout.cards[name], self.states[name]
        x, y, z = card.home
        foot = x, math.ceil(y), z
        if secret and standing is Standing.CLOSED:
            showing.sprites.append(
                effects.lying(foot, 1.5, faded(theme.WHITE, 0.6), SpriteShape.RING)
            )
            return
        veil = _LIT if lit and standing is not Standing.CLOSED else _VEILS[standing]
        if secret and standing is Standing.OPEN and not lit:
            veil = _SECRET
        self._targets[name] = ghost = ghost_of(card, veil, secret, camera.yaw)
        showing.things.append(ghost)
        if standing is Standing.NEXT:
            for late in (0.3, 0.8):
                age = (life.travelled / _PULSE_SECONDS + late) % 1
                showing.sprites.append(effects.ripple(foot, 3.2, age, veil))
