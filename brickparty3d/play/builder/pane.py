"""Implements the builder's pane.

It is given only a table, so nothing in it can depend on a card.
"""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID, Cubes
from brickparty3d.bricks.structure import Landing, carried_by
from brickparty3d.play.builder import markers, toolbar
from brickparty3d.play.builder.colour_pips import colour_sign
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.hints import BUILD_BEHIND, footer_hints
from brickparty3d.play.builder.keys import NEED_A_BRICK, KeyBuilder
from brickparty3d.play.builder.mouse import MouseBuilder
from brickparty3d.play.builder.pane_layout import PaneLayout, compact_layout, full_layout
from brickparty3d.play.builder.tray import Tray
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.colour_count import ColourCount
from brickparty3d.protocol.refusal import FAULT_REASONS, Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.held_brick import HeldBrick, HeldBrickItems, hiding
from brickparty3d.scene.items import Box, Item, Material, Model, Piece, Shot, Tabletop
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import OrbitCamera, View
from brickparty3d.scene.paints import crossed, faded, glowing, pieces_of
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.table_animation import TableAnimation
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.events import Away, Event, Key
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import hints

_REFUSAL_SECONDS = 1.8
_COMPACT_ROOM = 16.6, 10.4  # cubes across and down: closer than a whole window needs to be

Overdraw = Callable[[list[Item], Moment, Sight, Rect], list[Item]]


class BuilderPane:
    """Draws one builder's mat, tray and toolbar, with the input that works them."""

    def __init__(
        self,
        services: Services,
        table: Callable[[], TableView],
        act: Callable[[TableAction], Refusal | None],
        seat: int | None = None,
        colourful: bool = False,
    ) -> None:
        """With a `seat`, the camera starts where that seat orbited it for its last card.

        `colourful` shows a set of nine bricks in nine colours. The game still has them in one.
        """
        orbit = None if seat is None else services.orbits[seat]
        self.controller = BuildController(
            table, act, services.speaker, services.nav.clock, orbit, colourful
        )
        self.tray = Tray(self.controller)
        self.mouse = MouseBuilder(self.controller, self.tray)
        self.keys = KeyBuilder(self.controller, self.tray)
        # See-through pieces for the table, such as a guide. The camera keeps them in view.
        self.marks: tuple[Piece, ...] = ()
        # The device that was used last. Someone who came here with a gamepad goes on with it.
        self.device = services.nav.devices.last if services.nav.devices.last.is_pad else MOUSE
        self.names_the_sides = False  # for a builder who is given directions from the front
        self.headroom = 0.0  # The camera keeps the structure this far below the usual top.
        self.colours: ColourCount | None = None  # under a rule card that counts them
        self._compact = False
        self._walked_off: Cubes = ()
        self._animation = TableAnimation(colourful)
        self._pieces_of = partial(pieces_of, colourful=colourful)
        self._held_brick: HeldBrick | None = None
        self._in_hand: HeldBrickItems | None = None
        self._turn_pointed_at: Cubes | None = None  # what the button under the pointer would give

    @property
    def compact(self) -> bool:
        """Say whether the pane shares the screen, and so has one device and little room."""
        return self._compact

    @compact.setter
    def compact(self, compact: bool) -> None:
        self._compact = compact
        self.controller.camera.room = _COMPACT_ROOM if compact else OrbitCamera().room

    def update(self, moment: Moment) -> None:
        """Suit the view to the structure, and forget an offer that can no longer be taken."""
        self.controller.follow_structure()
        self.tray.follow_pool(moment.now)
        if not self.controller.offer:
            self.controller.withdraw_offer()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.put_down()
            return False
        control = control_of(event)
        if control is Control.BACK:
            return self.mouse.close_ring() or self.controller.cancel()
        if isinstance(event, Key) and control in self.keys.commands:
            if event.device.is_pad and control in NEED_A_BRICK and not self.controller.hand.grip:
                return False  # the button has a second meaning for an empty hand
            # A key that nudges or turns a dragged brick leaves the mouse in charge.
            if not self.mouse.gestures.strokes:
                self.device = event.device
            self.mouse.close_ring(keep=True)
            self.keys.commands[control]()
            return True
        used = self.mouse.handle(event)
        if used:
            self.device = MOUSE
        return used

    @property
    def _by_keys(self) -> bool:
        return self.device != MOUSE

    def put_down(self) -> None:
        """End any drag. The brick goes back where it came from."""
        self.mouse.close_ring()
        self.mouse.gestures.cancel()
        self.controller.cancel()

    def draw(self, page: Page, rect: Rect, pointed_at: Shape | None = None) -> None:
        self.draw_table(page, rect)
        self.draw_controls(page, rect)
        with page.on_top():
            self.draw_hands(page, rect, pointed_at)

    def draw_table(self, page: Page, rect: Rect, over: Overdraw | None = None) -> None:
        """Draw the mat with its bricks, and the tray. `over` may put something in their place."""
        sight = self._lay_out(page, rect)
        table = self.controller.table
        carried = self._in_hand = self._carried(page, sight, rect)
        self._animation.follow(page.now, table.structure, table.held)
        landing = self.controller.hand.landing
        in_the_way = hiding(sight.camera, table.structure, landing.cubes) if landing else ()
        page.add(Tabletop(rect, *sight, (GRID, GRID), page.mat))
        if (site := self.controller.camera.site) and table.open and not self.marks:
            markers.building_site(page, sight, site)
        markers.footprint(page, sight, rect, self.mouse.outline)
        bricks = self._animation.standing(page, sight, rect, see_through=in_the_way)
        page.add(*over(bricks, page, sight, rect) if over else bricks)
        free = table.open and not table.held
        if free:
            self._draw_reached(page, sight, rect)
        self._draw_marks(page, sight, rect)
        if self.controller.view is View.TOP:
            markers.column_heights(page, sight, rect, self.controller.built)
        if self.names_the_sides:
            self._draw_sides(page, sight, rect)
        page.add(*carried.ghost if carried else ())
        lit = self.tray.shown(self.keys.shape) if self._by_keys else self.mouse.over_tray
        self.tray.draw(page, lit if free else None)

    def draw_hands(self, page: Page, rect: Rect, pointed_at: Shape | None = None) -> None:
        """Draw what is in the air over the table that was just drawn."""
        sight, carried = self.mouse.sight, self._in_hand
        assert sight
        page.add(*self._animation.leaving(page, sight, lambda b: self.tray.slot(b.shape).centre))
        page.add(*carried.brick if carried and not self.mouse.ring else ())
        if carried and (column := self.controller.hand.column) and not self._by_keys:
            markers.aim_dot(page, sight.top_of(column, self.controller.built))
        if self._held_brick and self._turn_pointed_at:
            page.add(self._held_brick.preview(sight, rect, self._turn_pointed_at))
        if pointed_at:
            self.draw_finger(page, pointed_at)
        if ring := self.mouse.ring:
            ring.draw(page)
        else:
            self._draw_refusal(page, sight, rect, carried)

    def draw_controls(self, page: Page, rect: Rect) -> None:
        """Draw the buttons and hints over the table that was just drawn."""
        layout = self._layout(rect)
        toolbar.support_rule(page, layout.support_label, self.controller.table.support)
        if self.colours:
            self._draw_colours(page, layout, rect, self.colours)
        if (loss := self.tray.last_loss) and self.controller.table.open:
            markers.lost_brick(page, self.tray.slot(loss.shape), loss.at, rect, self.compact)
        self._turn_pointed_at = None
        with page.shown_for(self.device):
            self._draw_tools(page, layout)
            self._draw_offer(page, rect)

    def _draw_colours(self, page: Page, layout: PaneLayout, rect: Rect, count: ColourCount) -> None:
        if not self.compact:
            colour_sign(page, count, layout.colours, 0.5, worded=True)
        elif self.controller.table.open:  # Afterwards, that corner says "Done!".
            corner = rect.inset(theme.GAP).band(0, layout.support_label.h)
            colour_sign(page, count, corner, 1, worded=False)

    def _draw_tools(self, page: Page, layout: PaneLayout) -> None:
        table, commands, footer = self.controller.table, self.keys.commands, layout.footer
        if footer is None or (self.compact and not table.open):
            return
        # The wood in a corner, or the rim of a mat, is too dark behind hints.
        page.add(Box(footer.inset(-3, 0), faded(theme.CREAM, 0.55), 9))
        if not (self.compact and self._by_keys):
            shown = toolbar.tools(page, layout.tools, commands, self.controller, self.compact)
            self._turn_pointed_at = shown
            toolbar.view_tabs(page, layout.views, self.controller)
            footer = toolbar.history(page, footer, commands, table, self.compact)
        if table.open:
            spins = self.controller.camera.view is not View.WALL
            wanted = footer_hints(self.device, bool(table.held), self.compact, spins)
            may_be_solid = table.structure and not self.controller.builds_a_wall
            if may_be_solid and not (spins or self._by_keys):
                wanted = [wanted[0], BUILD_BEHIND, *wanted[1:]]
            hints(page, footer, [hint.shown() for hint in wanted], theme.INK)

    def _draw_offer(self, page: Page, rect: Rect) -> None:
        controller = self.controller
        if (offer := controller.offer) and self.mouse.sight:
            load = carried_by(controller.table.structure, offer)
            key = Control.GRAB.key if self._by_keys else ""
            markers.take_off_button(
                page, self.mouse.sight, rect, load, controller.accept_offer, key
            )

    def _layout(self, rect: Rect) -> PaneLayout:
        if self.compact:
            return compact_layout(rect, not self._by_keys, self.tray.has_pips)
        return full_layout(rect)

    def _lay_out(self, page: Page, rect: Rect) -> Sight:
        """Note where everything is in this frame, which is what the mouse will aim at."""
        stage, self.tray.rect, self.mouse.tools, _ = self._layout(rect)
        stage = stage.band(self.headroom, stage.h - self.headroom)
        if self.controller.camera.frames_a_card and not self.compact:
            # A known card fills the stage, so the stage must not reach under the toolbar.
            stage = stage.indented(self.mouse.tools.right - stage.x)
        self.mouse.pane = rect
        self.mouse.places = [piece.cubes for piece in self.marks if piece.finish is Material.GHOST]
        guides = (piece for piece in self.marks if piece.finish is Material.GUIDE)
        self.mouse.outline = tuple(cube for piece in guides for cube in piece.cubes)
        marked = tuple(cube for piece in self.marks for cube in piece.cubes)
        shown, still = self.controller.built + marked, self.controller.table.held is not None
        if self._by_keys and (landing := self.controller.hand.landing):
            # Keys can walk a brick out of the picture, and have no pointer for a move to upset.
            self._walked_off = self._walked_off if self._is_seen(landing, stage) else landing.cubes
            shown, still = shown + self._walked_off, not self._walked_off
        else:
            self._walked_off = ()
        self.mouse.sight = self.controller.camera.sight(page, stage, shown, still)
        return self.mouse.sight

    def _is_seen(self, ghost: Landing, stage: Rect) -> bool:
        sight, middles = self.mouse.sight, [(x + 0.5, y + 0.5, z + 0.5) for x, y, z in ghost.cubes]
        return not sight or all(map(stage.has, sight.camera.project(middles, sight.at)))

    def _carried(self, page: Page, sight: Sight, rect: Rect) -> HeldBrickItems | None:
        """Animate the brick in the hand, and let one that was put back fly to the tray."""
        hand, table = self.controller.hand, self.controller.table
        grip = hand.grip
        last = self._held_brick.as_last_seen() if self._held_brick else None
        if last and last.brick != table.held:
            if last.brick in table.pool:
                self._animation.send_off(page.now, last)
            self._held_brick = None
        if not grip:
            return None
        if not self._held_brick:
            origin: Vec3 | None = None
            if table.lifted:
                (x, y, z), (dx, dy, dz) = table.lifted.cubes[0], grip.cubes[0]
                origin = x - dx, y - dy, z - dz
            self._held_brick = HeldBrick(page.now, grip, origin, self.controller.colourful)
        pointer = self.mouse.hand_at
        return self._held_brick.draw(
            page, sight, rect, pointer, grip, hand.landing, table.structure
        )

    def _draw_marks(self, page: Page, sight: Sight, clip: Rect) -> None:
        for _, alike in groupby(self.marks, lambda piece: piece.finish):
            built = self._pieces_of(self.controller.table.structure)
            shot = Shot(sight.camera, tuple(alike), behind=built, x_ray=True)
            page.add(Model(shot, sight.at, clip))

    def _draw_sides(self, page: Page, sight: Sight, rect: Rect) -> None:
        """Name the front of the mat, and the other sides too once the view has turned."""
        left = self.mouse.tools.right
        bottom = self._layout(rect).support_label.y - theme.TIGHT
        room = Rect(left, rect.y, rect.right - left, bottom - rect.y)
        markers.side_names(page, sight, room, bool(self.controller.camera.facing.quarters))

    def _draw_reached(self, page: Page, sight: Sight, clip: Rect) -> None:
        """Light up the brick that a press would lift, or those that the offer would take off."""
        structure = self.controller.table.structure
        laid = (self.keys if self._by_keys else self.mouse).over_laid
        if self.controller.offer:
            lit, glow = carried_by(structure, self.controller.offer), 0.45
        elif laid and not self._animation.is_moving(page.now):
            lit, glow = (laid,), 0.2
        else:
            return
        pieces = tuple(glowing(piece, glow) for piece in self._pieces_of(lit))
        others = self._pieces_of(tuple(laid for laid in structure if laid not in lit))
        page.add(Model(Shot(sight.camera, pieces, self.controller.built, others), sight.at, clip))

    def draw_finger(self, page: Page, shape: Shape) -> None:
        """Point at a shape on the table that was just drawn, or else in the tray."""
        if not (sight := self.mouse.sight):
            return
        table = self.controller.table
        if table.held and table.held.shape is shape:
            return  # It is in hand, so there is only an empty place to point at.
        ours = [laid for laid in table.structure if laid.brick.shape is shape]
        if ours:
            markers.finger(page, markers.over(sight, ours[-1]), 36 if self.compact else 56)
        else:
            markers.finger_in_slot(page, self.tray.slot(shape), 22 if self.compact else 40)

    def _draw_refusal(
        self, page: Page, sight: Sight, rect: Rect, carried: HeldBrickItems | None
    ) -> None:
        landing, refused = self.controller.hand.landing, self.controller.last_refusal
        x, y = self.tray.rect.centre[0], self.tray.rect.y - theme.SMALL_CONTROL
        if refused and page.now < refused.at + _REFUSAL_SECONDS:
            page.wake_in(refused.at + _REFUSAL_SECONDS - page.now)
            words = refused.refusal.reason
            shot = Shot(sight.camera, crossed(refused.refusal.cubes))
            page.add(Model(shot, sight.at, rect, opacity=0.8))
        elif carried and landing and landing.fault:
            words, (x, y) = Refusal(FAULT_REASONS[landing.fault]).reason, carried.foot
        elif not carried and (left := self.mouse.missed_at + _REFUSAL_SECONDS - page.now) > 0:
            page.wake_in(left)
            words = tr("Off the mat, so it is back in the tray")
        else:
            return
        if self.compact:  # Anywhere but over the tray, it would hide most of the mat.
            x, y = self.tray.rect.at(0.5, 0.3)
        markers.reason(page, words, (x, y), rect)
