"""People choose their devices on this screen before they build at once."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.art.portraits import medallion
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.device_assignment import DeviceUser, Seating
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control, key_label
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button, main_button
from brickparty3d.ui.widgets.device_pictures import picture_of
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import ink_on, panel, pill

_CARD_WIDTH, _ONE_CARD, _TWO_CARDS = 260, 340, 504
_HEAD, _LINE, _LARGEST_PICTURE = 66, 28, 140
_HOP, _HOP_SECONDS = 22, 0.35
_STEPS = (("previous", -1, icons.turned(icons.chevron, 180)), ("next", 1, icons.chevron))


class DevicePicker(AppScreen):
    """Shows each team as a column of cards, one for each seat, with arrows to change its device."""

    def __init__(
        self,
        services: Services,
        seating: Seating,
        teams: Sequence[Sequence[DeviceUser]],
        start: Act,
    ) -> None:
        super().__init__(services)
        self._seating, self._teams, self._start = seating, list(teams), start
        self._answered: dict[Device, float] = {}  # when A was first pressed on each gamepad
        seating.share_out(self._players)

    @property
    def _players(self) -> list[DeviceUser]:
        return [player for team in self._teams for player in team if not player.instead]

    def handle(self, event: Event) -> bool:
        """Make a gamepad's picture hop at its first A, since gamepads all look alike."""
        if not (isinstance(event, Key) and event.device.is_pad):
            return False
        pad, seating = event.device, self._seating
        if CONTROLS.get(event.name) is not Control.GRAB or pad in self._answered:
            return False
        self._answered[pad] = self.nav.now
        self.services.speaker.play(Sound.PICK)
        padless = [player for player in self._players if not seating[player.seat].is_pad]
        if seating.seat_of(pad) is None and padless:
            seating.give(padless[-1].seat, pad)
        return True

    def update(self, moment: Moment) -> None:
        self._seating.share_out(self._players)

    def draw(self, page: Page) -> None:
        line = tr("Everyone plays at once, each with a device of their own")
        if short := sum(not self._seating.has_own(player.seat) for player in self._players):
            line = trn(
                "Plug in {n} more gamepad, or share the mouse",
                "Plug in {n} more gamepads, or share the mouse",
                short,
            )
        ready = main_button("ready", tr("Ready"), self._start)
        body = menu(page, tr("Who takes what?"), line, page.rect.w, _TWO_CARDS, ready)
        room = aligned(body, height=_ONE_CARD if len(self._teams[0]) == 1 else _TWO_CARDS)
        columns = hbox(room, *[_CARD_WIDTH] * len(self._teams), gap=theme.MARGIN)
        for index, column in enumerate(columns):
            self._draw_team(page, column, index)

    def _draw_team(self, page: Page, column: Rect, index: int) -> None:
        team = self._teams[index]
        for player, cell in zip(team, column.rows(len(team), theme.CONTROL), strict=True):
            self._draw_player(page, cell, player)

    def _draw_player(self, page: Page, cell: Rect, player: DeviceUser) -> None:
        device = self._seating[player.seat]
        ink = ink_on(player.tint)
        panel(page, cell)
        top, room, name, foot = vbox(cell.inset(theme.GAP), _HEAD, FILL, _LINE, _LINE, gap=2)
        page.add(Box(top, player.tint, 10))
        if player.character:
            face, top = hbox(top, _HEAD, FILL, gap=0)
            medallion(page, face.centre, _HEAD - theme.GAP, player.character)
        title, job = vbox(top.inset(theme.GAP, theme.TIGHT), Fill(3), Fill(2), gap=0)
        page.text(player.name, title, theme.LEAD, ink, bold=True)
        page.text(player.job, job, theme.SMALL, ink, bold=True)
        x, y = room.at(0.5, 0.54)
        if player.instead:
            words, picture = player.instead
            picture(Sketch(page, (x, y), room.h * 0.85, player.tint))
            page.text(words, name, bold=True)
            return
        if device in self._answered:
            y -= _HOP * (1 - ease_out(page.progress(self._answered[device], _HOP_SECONDS)))
            pill(page, tr("Got it!"), foot, theme.GOOD, theme.CREAM, 0.5, theme.SMALL)
        elif device.is_pad:
            words = tr("Press {button} to find it", button=key_label(Control.GRAB.bound_button))
            pill(page, words, foot, theme.GOLD, theme.INK, 0.5, theme.SMALL)
        picture_of(device)(Sketch(page, (x, y), min(room.h * 1.15, _LARGEST_PICTURE), theme.INK))
        for across, (id, way, icon) in enumerate(_STEPS):
            place = aligned(room.inset(theme.TIGHT), theme.SMALL_CONTROL, theme.CONTROL, across)
            step = partial(self._seating.step, player.seat, way)
            icon_button(page, f"{id}-device-for-seat-{player.seat + 1}", icon, place, step)
        has_own = self._seating.has_own(player.seat)
        page.text(device.title if has_own else tr("Shares the mouse"), name, bold=True)
