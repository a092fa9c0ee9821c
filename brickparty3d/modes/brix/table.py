"""Holds what the stages of a game share: the wall, the sidebar and a look at earlier moves."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.bricks.brix.wall import WallBrick
from brickparty3d.match.brix import BrixMatch, PuzzleMatch
from brickparty3d.modes.brix import sidebar
from brickparty3d.modes.brix.players import characters_in
from brickparty3d.modes.brix.wall_view import WallMarks, WallView
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.protocol.actions import TakeBack
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, button, button_row
from brickparty3d.ui.widgets.surfaces import dusk, panel, pill

if TYPE_CHECKING:
    from brickparty3d.modes.brix.friend import BrixFriend

_TRAY_WIDTH, _TRAY_HEIGHT, _SHEET_HEIGHT = 936, 116, 142
_CHOICE_WIDTH, _CHOICE_HEIGHT, _TOOL_HEIGHT = 242, 52, 40
_FIT_WIDTH = 210
_STEPS = {Control.SLIDE_LEFT: -1, Control.SLIDE_RIGHT: 1}


class BrixLayout(NamedTuple):
    """These are the rectangles of the parts of a Brix screen."""

    side: Rect
    table: Rect
    prompt: Rect
    stage: Rect
    tray: Rect
    footer: Rect
    sheet: Rect  # a warning or the result, in the place of the tray and the footer

    @classmethod
    def of(cls, page: Rect) -> "BrixLayout":
        side, table = hbox(page, sidebar.WIDTH, FILL, gap=0)
        heights = theme.TIGHT, theme.CONTROL, FILL, _TRAY_HEIGHT, theme.SMALL_CONTROL
        inside = table.inset(theme.SPACE, theme.TIGHT)
        _, prompt, stage, *foot = vbox(inside, *heights, gap=theme.TIGHT)
        tray, footer = (aligned(each, _TRAY_WIDTH) for each in foot)
        return cls(side, table, prompt, stage, tray, footer, tray._replace(h=_SHEET_HEIGHT))

    def aims_at_wall(self, pointer: Point) -> bool:
        return self.table.has(pointer) and pointer[1] < self.tray.y


class BrixTable:
    """Outlives the stages, so that the camera and the animation go on from one to the next."""

    def __init__(self, services: Services, match: BrixMatch, title: Callable[[], str]) -> None:
        self.services, self.match, self._title = services, match, title
        self.setup = match.public.view.setup
        self.characters = characters_in(services.settings, self.setup)
        # A puzzle is soon over, so its wall needs less room to grow and can be shown larger.
        growth = 2 * (match.puzzle.within - 1) if isinstance(match, PuzzleMatch) else None
        self.wall = WallView(self.position.wall, growth)
        self.friend: BrixFriend | None = None  # who plays the second seat in a browser
        self.past: Position | None = None  # an earlier position that is being looked at
        # Where things were in the last frame, which is what the player is looking at.
        self.layout = BrixLayout.of(Rect(0, 0, *theme.LEAST_PAGE))
        self.sight: Sight | None = None
        match.subscribe(lambda _: self.look_at_now())

    @property
    def position(self) -> Position:
        return self.match.public.view.position

    @property
    def shown(self) -> Position:
        return self.past or self.position

    def look(self, moves: int) -> None:
        """Show the wall as it was after this many moves."""
        now = self.position
        self.past = played(now.variant, now.moves[:moves]) if 0 <= moves < len(now.moves) else None

    def look_at_now(self) -> None:
        self.past = None

    def handle(self, event: Event) -> bool:
        """Take the keys that step through the list of moves."""
        control = control_of(event)
        if control in _STEPS:
            self.look(max(0, len(self.shown.moves) + _STEPS[control]))
        elif control is Control.BACK and self.past:
            self.look_at_now()
        else:
            return False
        return True

    def draw_wall(
        self,
        page: Page,
        shown: Position,
        lifted: WallBrick | None = None,
        marks_last: bool = True,
        pointer: Point | None = None,
    ) -> WallMarks:
        """Draw the wall. Its columns stand still while the `pointer` that plays is over them."""
        self.layout = BrixLayout.of(page.rect)
        aimed = pointer is not None and self.layout.aims_at_wall(pointer)
        marks = self.wall.draw(
            page, self.layout.table, self.layout.stage, shown, lifted, marks_last, aimed
        )
        self.sight = marks.sight
        return marks

    def draw_fit_button(self, page: Page) -> None:
        """Offer to frame the wall afresh, which the camera never does under the pointer unasked."""
        if self.wall.camera.is_behind:
            corner = aligned(self.layout.stage, _FIT_WIDTH, _TOOL_HEIGHT, across=0, down=0)
            fit = self.wall.camera.reset
            button(page, "fit-the-wall", tr("Fit the view"), corner, fit, Control.RESET_VIEW)

    def draw_prompt(self, page: Page, words: str) -> None:
        pill(page, words, self.layout.prompt, theme.NIGHT, theme.CREAM, align=0.5)

    def draw_sheet(self, page: Page, words: str, first: Choice, *others: Choice) -> None:
        """Draw a few words and some buttons. The first is the one that Enter presses."""
        panel(page, self.layout.sheet, lift=6)
        text, row = vbox(self.layout.sheet.inset(theme.MARGIN, theme.SPACE), FILL, _CHOICE_HEIGHT)
        page.text(words, text, theme.BODY + 2, bold=True)
        button_row(page, row, first._replace(primary=True), *others, widest=_CHOICE_WIDTH)

    def draw_side(self, page: Page, fixed: Position | None = None, named: int = 0) -> Rect:
        """Draw the side, and return the room for tools.

        A `fixed` position has no buttons, and the move with the number `named` is highlighted.
        """
        dusk(page, self.layout.side)
        view = self.match.public.view
        heights = PAUSE_BUTTON, FILL, span(_TOOL_HEIGHT, _TOOL_HEIGHT)
        head, body, foot = vbox(self.layout.side.inset(theme.MARGIN), *heights, gap=theme.SPACE)
        _, title = hbox(head.inset(0, theme.TIGHT), PAUSE_BUTTON, FILL)
        page.text(self._title(), title, theme.BODY, theme.CREAM, bold=True, align=0)
        look = None if fixed else self.look
        sidebar.draw_sidebar(page, body, view, fixed or self.shown, look, named, self.characters)
        upper, tools = foot.rows(2, theme.GAP)
        if not fixed:
            undo = partial(self.match.seat(view.seat).act, TakeBack())
            act = undo if (view.moved_last if self.friend else view.can_take_back) else None
            button(page, "take-back", tr("Take back"), upper, act, Control.UNDO)
        return tools
