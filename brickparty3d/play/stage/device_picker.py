"""Before people build at once: who takes which device. No timer runs."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.device_assignment import Player, Seating
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, icon_button
from brickparty3d.ui.widgets.device_pictures import picture_of
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import dusk, heading, ink_on, panel, pill

_HOP_SECONDS = 0.35
_STEPS = (("Previous", -1, icons.turned(icons.chevron, 180)), ("Next", 1, icons.chevron))


class WhoTakesWhat(AppScreen):
    def __init__(
        self, services: Services, seating: Seating, teams: Sequence[Sequence[Player]], start: Act
    ) -> None:
        """Each team is a column."""
        super().__init__(services)
        self._seating, self._teams, self._start = seating, list(teams), start
        self._answered: dict[Device, float] = {}
        seating.share_out(self._players)

    @property
    def _players(self) -> list[Player]:
        return [player for team in self._teams for player in team if not player.instead]

    def handle(self, event: Event) -> bool:
        """Gamepads all look alike, so each one's first A makes its picture hop."""
        if not (isinstance(event, Key) and event.device.is_pad):
            return False
        pad, seating = event.device, self._seating
        if CONTROLS.get(event.name) is not Control.GRAB or pad in self._answered:
            return False
        self._answered[pad] = self.services.nav.now
        self.services.speaker.play(Sound.PICK)
        padless = [player for player in self._players if not seating[player.seat].is_pad]
        if seating.seat_of(pad) is None and padless:
            seating.give(padless[-1].seat, pad)
        return True

    def draw(self, page: Page) -> None:
        self._seating.share_out(self._players)
        dusk(page, page.rect)
        line = "Everyone plays at once, each with a device of their own"
        if short := sum(not self._seating.has_own(player.seat) for player in self._players):
            line = f"Plug in {short} more gamepad{'s' * (short > 1)}, or share the mouse"
        heading(page, "Who takes what?", line)
        count, tall = len(self._teams), 340 if len(self._teams[0]) == 1 else 504
        room = Rect.around(page.rect.at(0.5, 0.503), 276 * count - 16, tall)
        for index, column in enumerate(room.columns(count, 16)):
            self._draw_team(page, column, index)
        place = Rect.around((room.centre[0], page.rect.h - 58), 310, 66)
        button(page, "ready", "Ready", place, self._start, Control.DONE, primary=True)

    def _draw_team(self, page: Page, column: Rect, index: int) -> None:
        team = self._teams[index]
        for player, cell in zip(team, column.rows(len(team), 42), strict=True):
            self._draw_player(page, cell, player)

    def _draw_player(self, page: Page, cell: Rect, player: Player) -> None:
        device, ink = self._seating[player.seat], ink_on(player.tint)
        panel(page, cell)
        top = cell.inset(8).band(0, 66)
        page.add(Box(top, player.tint, 10))
        page.text(player.name, top.inset(10, 0).band(6, 32), theme.LEAD, ink, bold=True)
        page.text(player.job, top.inset(10, 0).band(38, 22), theme.SMALL, ink, bold=True)
        room = Rect(cell.x, top.bottom, cell.w, cell.bottom - top.bottom - 70)
        x, y = room.at(0.5, 0.54)
        if player.instead:
            words, picture = player.instead
            picture(Sketch(page, (x, y), room.h * 0.85, player.tint))
            page.text(words, cell.band(cell.h - 70, 28), theme.BODY, bold=True)
            return
        if device in self._answered:
            y -= 22 * (1 - ease_out(page.progress(self._answered[device], _HOP_SECONDS)))
        picture_of(device)(Sketch(page, (x, y), min(room.h * 1.15, 140), theme.INK))
        for (word, way, icon), across in zip(_STEPS, (0, 1), strict=True):
            place = Rect.around(room.inset(28, 0).at(across, 0.54), 34, 44)
            step = partial(self._seating.step, player.seat, way)
            icon_button(page, slug(f"{word} device for seat {player.seat + 1}"), icon, place, step)
        title = device.title if self._seating.has_own(player.seat) else "Shares the mouse"
        page.text(title, cell.band(cell.h - 70, 28), theme.BODY, bold=True)
        foot = cell.inset(16, 0).band(cell.h - 39, 28)
        if device in self._answered:
            pill(page, "Got it!", foot, theme.GOOD, theme.CREAM, 0.5, theme.SMALL)
        elif device.is_pad:
            pill(page, "Press A to find it", foot, theme.GOLD, theme.INK, 0.5, theme.SMALL)
