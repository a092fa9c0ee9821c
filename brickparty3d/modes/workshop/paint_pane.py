"""In this pane a card's cubes are painted, and its motion is chosen and tried."""

import math
from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.card import Card, Grade
from brickparty3d.bricks.cubes import Cube, bounds
from brickparty3d.cards.motions import motions
from brickparty3d.cards.palette import palette
from brickparty3d.cards.schemes import motion_of
from brickparty3d.desktop.sound import Speaker
from brickparty3d.modes.workshop.cube_editor import CubePane
from brickparty3d.scene.alive import alive_pieces, loop_seconds, painted
from brickparty3d.scene.items import Box, Material, Piece, Pose
from brickparty3d.scene.orbit_camera import OrbitCamera
from brickparty3d.scene.paints import MISSING, blend, swollen, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, key_names
from brickparty3d.ui.layout import FILL, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import (
    Choice,
    button,
    button_row,
    captioned,
    icon_button,
    spot,
    tabs,
)
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import ink_on, panel
from brickparty3d.workshop.draft import Draft

_POTS_IN_A_ROW, _MOTION_HEIGHT, _LOOPS = 7, 70, 2
_PALE = 0.8  # While parts are chosen, the cubes that stay still are this much paler.


class PaintPane(CubePane):
    """Shows `draft()` in its paint, and calls `do` with each change to its look."""

    def __init__(
        self,
        speaker: Speaker,
        camera: OrbitCamera,
        now: Callable[[], float],
        draft: Callable[[], Draft],
        do: Callable[[Draft], None],
    ) -> None:
        super().__init__(speaker, camera, lambda: draft().cubes)
        self._now, self._draft, self._do = now, draft, do
        self._letter = next(iter(palette()))
        self._hinging = False  # A click says which cubes swing, and does not paint.
        self._moves_from = -math.inf

    def draw_box(self, page: Page, rect: Rect) -> None:
        """Draw the paint box: what a click does, the colours and the motion."""
        panel(page, rect)
        small = theme.SMALL_CONTROL
        heights = small, FILL, small, _MOTION_HEIGHT
        brush, pots, whole, motion = vbox(rect.inset(theme.SPACE), *heights, gap=theme.SPACE)
        brushes = (tr("Colours"), False), (tr("Parts that swing"), True)
        tabs(page, "hinging", brush, brushes, self._hinging, self._set_hinging)
        draft = self._draft()
        if self._hinging:
            words = tr("Click the cubes of a tail, a wing or an arm. Each swings from its joint.")
            page.text(words, pots)
        else:
            self._draw_pots(page, pots)
            fill = partial(self._do, draft.painted(draft.cubes, self._letter))
            clean = partial(self._do, draft.painted(draft.cubes, "."))
            button_row(
                page,
                whole,
                Choice("paint-all", tr("Paint it all"), fill),
                Choice("wash", tr("Wash it off"), clean if draft.dressed.paint else None),
            )
        back, name, on = hbox(captioned(page, tr("How it moves"), motion), small, FILL, small)
        left = icons.turned(icons.chevron, flip=-1)
        icon_button(page, "motion-before", left, back, partial(self._change_motion, -1))
        button(page, "try-motion", tr_name(self._motion.capitalize()), name, self._move)
        icon_button(page, "motion-after", icons.chevron, on, partial(self._change_motion, 1))

    @property
    def hints(self) -> list[tuple[str, str]]:
        does = tr("Swing or stay") if self._hinging else tr("Paint")
        if self._by_keys:
            depth = key_names(Control.SLIDE_AWAY, Control.SLIDE_NEAR)
            return [(arrows(), tr("Move")), (depth, tr("Depth")), (Control.GRAB.key, does)]
        return [(tr("Click"), does), (tr("Drag"), tr("Look round"))]

    def _draw_pots(self, page: Page, rect: Rect) -> None:
        rows = vbox(rect, *[FILL] * math.ceil(len(palette()) / _POTS_IN_A_ROW), gap=theme.GAP)
        cells = (cell for row in rows for cell in hbox(row, *[FILL] * _POTS_IN_A_ROW))
        for (letter, colour), cell in zip(palette().items(), cells, strict=False):
            lit = spot(page, f"pot:{letter}", cell, partial(self._dip, letter), radius=10)
            paint, pot = tint(colour.rgb), cell.inset(0 if lit else 2)
            page.add(Box(pot, paint, 10), Box(pot, theme.RULED, 10, outline=1))
            if letter == self._letter:
                icons.tick(Sketch(page, cell.centre, min(cell.w, cell.h) * 0.7, ink_on(paint)))

    @property
    def _card(self) -> Card:
        """Return the draft as a card that can come alive.

        Nothing here reads its value or its plan.
        """
        entry = self._draft().dressed
        return Card(entry.name, 0, entry.cubes, Grade.EASY, (), entry.look)

    @property
    def _motion(self) -> str:
        card = self._card
        chosen = motion_of(card.cubes, card.look)
        return next(name for name, motion in motions().items() if motion is chosen)

    def _dip(self, letter: str) -> None:
        self._letter = letter

    def _set_hinging(self, hinging: bool) -> None:
        self._hinging = hinging

    def _change_motion(self, by: int) -> None:
        names = list(motions())
        self._do(self._draft().moving_as(names[(names.index(self._motion) + by) % len(names)]))
        self._move()

    def _move(self) -> None:
        self._moves_from = self._now()

    def _pieces(self, page: Page) -> tuple[Piece, ...]:
        card, (left, _, far) = self._card, bounds(self._cubes())[0]
        seconds = _LOOPS * loop_seconds(card)
        moved = page.progress(self._moves_from, seconds) % 1 * seconds
        if moved:
            return alive_pieces(card, moved, Pose((left, 0, far)))
        # At rest the cubes are in their own cells, so that they stand in the table's light.
        swinging = card.look.moving(card.cubes)
        return tuple(
            Piece(
                self._draft().on_mat([cube]),
                blend(paint, theme.CREAM, _PALE * (self._hinging and cube not in swinging)),
            )
            for cube, paint in painted(card).items()
        )

    def _marks(self, cell: Cube | None) -> tuple[Piece, ...]:
        return (Piece((cell,), MISSING, Material.HOLLOW, pose=swollen(*cell)),) if cell else ()

    def _pointed_at(self, other_button: bool) -> Cube | None:
        return self._cube_pointed_at()

    def _touch(self, cell: Cube) -> None:
        draft = self._draft()
        if cell not in draft.cubes:
            self._speaker.play(Sound.REFUSE)
            return
        self._speaker.play(Sound.STEP)
        self._moves_from = -math.inf
        self._do(draft.hinged(cell) if self._hinging else draft.painted([cell], self._letter))
