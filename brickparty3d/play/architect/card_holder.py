"""Shows the card that a player is holding."""

import math
from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.play.stage.station import Describer
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.scene.motion import Glide, ease_out
from brickparty3d.scene.orbit_camera import OrbitCamera
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button

_DEAL_SECONDS = 0.3
_SWAY_FRAME_RATE = 20
_TURNS = {Control.CARD_LEFT: 1, Control.CARD_RIGHT: -1}
_TURN_BUTTONS = ("card-left", 1), ("card-right", -1)
_BUTTON = theme.SMALL_CONTROL + theme.TIGHT


class CardHolder(Describer):
    """Deals a card in, and lets the player turn it and show its seams.

    Where the builder may see the card, this is the station's describer.
    """

    def __init__(self, now: float, seams: bool = False) -> None:
        self.seams = seams
        # Where one person sees both, the card and this camera's table turn together.
        self.camera: OrbitCamera | None = None
        self._dealt_at = now
        self._quarters = 0
        self._yaw = Glide(0.3)

    def toggle_seams(self) -> None:
        self.seams = not self.seams

    def handle(self, event: Event) -> bool:
        if (control := control_of(event)) in _TURNS:
            self._turn(_TURNS[control])
            return True
        return False

    def draw(self, page: Page, card: Card, rect: Rect, upside_down: bool = False) -> None:
        turned_by = self.camera.turned_by if self.camera else 90 * self._quarters
        [yaw] = self._yaw.towards(page, 0 if card.is_wall else turned_by)
        to_go = 1 - ease_out(page.progress(self._dealt_at, _DEAL_SECONDS))
        angle = -5 * to_go
        if upside_down and page.calm:
            angle += 180
        elif upside_down:
            page.wake_in(1 / _SWAY_FRAME_RATE)
            beat = math.floor(page.now * _SWAY_FRAME_RATE) / _SWAY_FRAME_RATE
            angle += 180 + 3 * math.sin(beat * 1.7)
        x, y = rect.centre
        with page.placed(Transform2D((x, y), (x, y + 50 * to_go), angle)):
            shape_card(page, card, rect, self.seams, yaw)
        if card.is_wall or to_go:
            return
        down = 0 if upside_down else 1
        for across, (id, way) in enumerate(_TURN_BUTTONS):
            place = aligned(rect.inset(theme.EDGE), _BUTTON, _BUTTON, across, down)
            icon = icons.turned(icons.spin, flip=way)
            icon_button(page, id, icon, place, partial(self._turn, way))

    def _turn(self, way: int) -> None:
        self._quarters += way
        if self.camera and self.camera.knows_a_solid:
            self.camera.orbit(90 * way, 0)
