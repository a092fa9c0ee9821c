"""The builder's pane. It is given a table and nothing else, so it cannot depend on a card."""

import math
from collections.abc import Callable
from itertools import groupby

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.structure import Laid, carried_by
from brickparty3d.play.builder import toolbar, tray
from brickparty3d.play.builder.controller import Bench
from brickparty3d.play.builder.keys import NEED_A_BRICK, KeyBuilder
from brickparty3d.play.builder.mouse import MouseBuilder
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import FAULT_REASONS, Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.held_brick import Carried, Carrying
from brickparty3d.scene.items import Finish, Model, Piece, Shot, Tabletop
from brickparty3d.scene.paints import crossed, pieces_of, plastic
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.table_animation import Settling
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.events import Away, Event, Key
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import sketched
from brickparty3d.ui.widgets.surfaces import pill

_REMARK_SECONDS = 1.8
_FOOTER = 46
_SIDES = {
    "Front": (GRID / 2, GRID + 0.8),
    "Back": (GRID / 2, -0.8),
    "Left": (-1.2, GRID / 2),
    "Right": (GRID + 1.2, GRID / 2),
}


class BuilderPane:
    def __init__(
        self,
        services: Services,
        table: Callable[[], TableView],
        act: Callable[[TableAction], Refusal | None],
    ) -> None:
        self.bench = Bench(table, act, services.speaker, services.nav.clock)
        self.tray = tray.Tray(self.bench)
        self.mouse = MouseBuilder(self.bench, self.tray)
        self._keys = KeyBuilder(self.bench, self.tray)
        # See-through pieces for the table, such as a guide. The camera keeps them in view.
        self.marks: tuple[Piece, ...] = ()
        # What it was last worked with. Someone who came here with a gamepad goes on with it.
        self.device = services.nav.devices.last if services.nav.devices.last.is_pad else MOUSE
        self.names_the_sides = False  # for a builder who is given directions from the front
        self._settling = Settling()
        self._carrying: Carrying | None = None
        self._in_hand: Carried | None = None

    def handle(self, event: Event) -> bool:
        match event:
            case Away():
                self.put_down()
                return False
            case Key(name) if CONTROLS.get(name) is Control.BACK:
                return self.bench.cancel()
            case Key(name, device) if name in CONTROLS and CONTROLS[name] in self._keys.commands:
                if device.is_pad and CONTROLS[name] in NEED_A_BRICK and not self.bench.hand.grip:
                    return False  # the button has a second meaning for an empty hand
                self.device = device
                self._keys.commands[CONTROLS[name]]()
                return True
        used = self.mouse.handle(event)
        if used:
            self.device = MOUSE
        return used

    @property
    def shape(self) -> Shape:
        """The place in the tray that the arrows have come to."""
        return self._keys.shape

    @property
    def _by_keys(self) -> bool:
        return self.device != MOUSE

    def put_down(self) -> None:
        """End any drag. The brick goes back where it came from."""
        self.mouse.let_go()
        self.bench.cancel()

    def draw(self, page: Page, rect: Rect, pointed_at: Shape | None = None) -> None:
        self.draw_table(page, rect)
        self.draw_controls(page, rect)
        with page.on_top():
            self.draw_hands(page, rect, pointed_at)

    def draw_table(self, page: Page, rect: Rect) -> None:
        """The mat with what is on it, and the tray."""
        sight, table = self._lay_out(page, rect), self.bench.table
        carried = self._in_hand = self._carried(page, sight, rect)
        self._settling.follow(page.now, table.structure, table.held)
        page.add(Tabletop(rect, *sight, (GRID, GRID)), *self._settling.standing(page, sight, rect))
        free = table.open and not table.held
        if free:
            self._draw_reached(page, sight, rect)
        self._draw_marks(page, sight, rect)
        if self.names_the_sides:
            self._draw_sides(page, sight, rect)
        page.add(*carried.ghost if carried else ())
        lit = self.tray.shown(self._keys.shape) if self._by_keys else self.mouse.over_tray
        self.tray.draw(page, lit if free else None)

    def draw_hands(self, page: Page, rect: Rect, pointed_at: Shape | None = None) -> None:
        """What is in the air over the table that was just drawn."""
        sight, carried = self.mouse.sight, self._in_hand
        assert sight
        page.add(*self._settling.leaving(page, sight, lambda b: self.tray.slot(b.shape).centre))
        page.add(*carried.brick if carried else ())
        if pointed_at:
            self._draw_finger(page, sight, pointed_at)
        self._draw_remark(page, sight, rect, carried)

    def draw_controls(self, page: Page, rect: Rect) -> None:
        toolbar.support_rule(page, self.tray.rect.band(-32, 26), self.bench.table.support)
        with page.shown_for(self.device):
            self._draw_tools(page, rect)
            self._draw_offer(page, rect)

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        bench, commands = self.bench, self._keys.commands
        toolbar.tools(page, self.mouse.tools, commands, bench.table)
        footer = rect.inset(12, 0).band(rect.h - _FOOTER + 7, 32)
        toolbar.footer(page, footer, commands, bench.table, self._by_keys)

    def _draw_offer(self, page: Page, rect: Rect) -> None:
        bench = self.bench
        if (offer := bench.offer) and self.mouse.sight:
            load = carried_by(bench.table.structure, offer)
            label = (
                "Take off the brick on top"
                if len(load) == 1
                else f"Take off the {len(load)} on top"
            )
            x, y = _over(self.mouse.sight, max(load, key=_top))
            place = _kept_in(Rect.around((x, y - 34), 330, 48), rect)
            key = Control.GRAB.key if self._by_keys else ""
            button(page, slug(label), label, place, bench.accept_offer, primary=True, key=key)

    def _places(self, rect: Rect) -> tuple[Rect, Rect, Rect]:
        """Of the tray, the mat and the tools."""
        pool = rect.inset(12, 0).band(rect.h - _FOOTER - tray.HEIGHT, tray.HEIGHT)
        stage = Rect(rect.x + 16, rect.y + 30, rect.w - 16, pool.y - rect.y - 44)
        return pool, stage, Rect(rect.x + 12, rect.y + 72, *toolbar.TOOLS_SIZE)

    def _lay_out(self, page: Page, rect: Rect) -> Sight:
        self.tray.rect, stage, self.mouse.tools = self._places(rect)
        self.mouse.pane = rect
        self.mouse.places = [piece.cubes for piece in self.marks if piece.finish is Finish.GHOST]
        marked = tuple(cube for piece in self.marks for cube in piece.cubes)
        self.mouse.sight = self.bench.rig.sight(page, stage, self.bench.built + marked)
        return self.mouse.sight

    def _carried(self, page: Page, sight: Sight, rect: Rect) -> Carried | None:
        hand, table = self.bench.hand, self.bench.table
        grip = hand.grip
        if self._carrying and (last := self._carrying.as_last_seen()).brick != table.held:
            if last.brick in table.pool:
                self._settling.send_off(page.now, last)
            self._carrying = None
        if not grip:
            return None
        if not self._carrying:
            origin: Vec3 | None = None
            if table.lifted:
                (x, y, z), (dx, dy, dz) = table.lifted.cubes[0], grip.cubes[0]
                origin = x - dx, y - dy, z - dz
            self._carrying = Carrying(page.now, grip, origin)
        pointer = self.mouse.hand_at
        return self._carrying.draw(page, sight, rect, pointer, grip, hand.landing, table.structure)

    def _draw_marks(self, page: Page, sight: Sight, clip: Rect) -> None:
        for _, alike in groupby(self.marks, lambda piece: piece.finish):
            built = pieces_of(self.bench.table.structure)
            shot = Shot(sight.camera, tuple(alike), behind=built, x_ray=True)
            page.add(Model(shot, sight.at, clip))

    def _draw_sides(self, page: Page, sight: Sight, rect: Rect) -> None:
        """The front always has its name, and the other sides once the view has turned."""
        left = self.mouse.tools.right
        room = Rect(left, rect.y, rect.right - left, self.tray.rect.y - rect.y - 4)
        for side, (x, z) in _SIDES.items():
            if side == "Front" or self.bench.rig.facing.quarters:
                [(across, down)] = sight.camera.project([(x, 0, z)], sight.at)
                place = _kept_in(Rect.around((across, min(down, room.bottom - 13)), 84, 26), room)
                pill(page, side, place, theme.ARCHITECT, theme.CREAM, 0.5, theme.SMALL)

    def _draw_reached(self, page: Page, sight: Sight, clip: Rect) -> None:
        """Light up the brick that a press would lift, or those that the offer would take off."""
        structure = self.bench.table.structure
        laid = (self._keys if self._by_keys else self.mouse).over_laid
        if self.bench.offer:
            lit, glow = carried_by(structure, self.bench.offer), 0.45
        elif laid and not self._settling.is_moving(page.now):
            lit, glow = (laid,), 0.2
        else:
            return
        pieces = tuple(plastic(laid.brick.colour, laid.cubes, glow=glow) for laid in lit)
        others = pieces_of(tuple(laid for laid in structure if laid not in lit))
        page.add(Model(Shot(sight.camera, pieces, self.bench.built, others), sight.at, clip))

    def _draw_finger(self, page: Page, sight: Sight, shape: Shape) -> None:
        ours = [laid for laid in self.bench.table.structure if laid.brick.shape is shape]
        x, y = _over(sight, ours[-1]) if ours else self.tray.slot(shape).at(0.5, 0.12)
        if not page.calm:
            page.wake_in(1 / 30)
            y += 4 * math.sin(page.now * 6)
        size = 56 if self.tray.rect.h == tray.HEIGHT else 36  # or it would hide a small table
        centre = round(x + size * 0.09), round(y - size * 0.54)
        page.add(*sketched(icons.pointing_hand, centre, size, theme.ARCHITECT))

    def _draw_remark(self, page: Page, sight: Sight, rect: Rect, carried: Carried | None) -> None:
        landing, remark = self.bench.hand.landing, self.bench.remark
        x, y = self.tray.rect.centre[0], self.tray.rect.y - 32
        if remark and (left := remark.at + _REMARK_SECONDS - page.now) > 0:
            page.wake_in(left)
            words = remark.refusal.reason
            shot = Shot(sight.camera, crossed(remark.refusal.cubes))
            page.add(Model(shot, sight.at, rect, 0.8))
        elif carried and landing and landing.fault:
            words, (x, y) = Refusal(FAULT_REASONS[landing.fault]).reason, carried.foot
        else:
            return
        width = page.measure(words, theme.SMALL, True) + 40
        place = self._remark_place(Rect.around((x, y), min(width, rect.w - 16), 32))
        pill(page, words, _kept_in(place, rect), theme.INK, theme.CREAM, 0.5, theme.SMALL)

    def _remark_place(self, near_the_brick: Rect) -> Rect:
        return near_the_brick


def _top(laid: Laid) -> int:
    return max(y for _, y, _ in laid.cubes)


def _over(sight: Sight, laid: Laid) -> Point:
    x, y, z = max(laid.cubes, key=lambda cube: cube[1])
    return sight.camera.project([(x + 0.5, y + 1.2, z + 0.5)], sight.at)[0]


def _kept_in(rect: Rect, pane: Rect) -> Rect:
    x = min(max(rect.x, pane.x + theme.GAP), pane.right - theme.GAP - rect.w)
    return Rect(x, max(rect.y, pane.y + theme.GAP), rect.w, rect.h)
