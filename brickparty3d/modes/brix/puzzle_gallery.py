"""Lists the Brix puzzles."""

from functools import lru_cache, partial

from brickparty3d.bots.brix.puzzles import Puzzle, load_puzzles
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.match.brix import Solved, puzzle_contest
from brickparty3d.modes.brix.game import Menu, PuzzleGame
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import MEDAL_SIZE, MEDALS
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import spot, tabs
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.paged_grid import PagedGrid
from brickparty3d.ui.widgets.surfaces import panel

_WIDTH, _GRID_HEIGHT, _TAB_WIDTHS, _LEGEND_WIDTH = 1104, 456, (320, 410), 360


class PuzzleGallery(AppScreen):
    """Shows a page of puzzles for each variant and length, with the player's medals."""

    def __init__(self, services: Services, back: Menu) -> None:
        super().__init__(services)
        self._back = back
        self._grid = PagedGrid[Puzzle]("puzzles", 6, 2)
        self._grid.items = puzzles = load_puzzles()
        bests = {p: services.library.best(services.player, puzzle_contest(p)) for p in puzzles}
        self._marks = {p: best.points if best else Solved.NOT_YET for p, best in bests.items()}
        self._next = next((puzzle for puzzle in puzzles if not self._marks[puzzle]), puzzles[0])
        self._grid.turn_to(puzzles.index(self._next))

    def update(self, moment: Moment) -> None:
        self._grid.reveal(moment)

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        line = tr(
            "{player} has solved {solved} of {total}",
            player=self.services.player,
            solved=sum(map(bool, self._marks.values())),
            total=len(self._marks),
        )
        body = menu(page, tr("Puzzles"), line, _WIDTH, back=partial(self._open, self._back))
        heights = theme.CONTROL, Fill(most=_GRID_HEIGHT), theme.SMALL_CONTROL
        bar, room, legend = vbox(body, *heights, gap=theme.MARGIN, align=0.4)
        left, right = hbox(bar, *_TAB_WIDTHS, gap=theme.WIDE)
        within, variant = self._grid.shown[0].within, self._grid.shown[0].variant
        goals = (tr("Win in two"), 2), (tr("Win in three"), 3)
        tabs(page, "win-in", left, goals, within, partial(self._turn_to, variant=variant))
        variants = [(each.in_words, each) for each in Variant]
        tabs(page, "variant", right, variants, variant, partial(self._turn_to, within))
        self._grid.draw(page, room, self._draw_tile)
        for medal, cell in zip(MEDALS, aligned(legend, _LEGEND_WIDTH).columns(2), strict=False):
            medal.draw_with_title(page, cell)

    def _draw_tile(self, page: Page, rect: Rect, puzzle: Puzzle, place: int) -> None:
        number = self._grid.items.index(puzzle) + 1
        onward = list(self._grid.shown[place - 1 :])
        again = partial(PuzzleGallery, back=self._back)
        play = partial(self._open, partial(PuzzleGame, puzzles=onward, menu=again))
        lit = spot(page, f"puzzle-{number}", rect, play, default=puzzle == self._next, radius=12)
        panel(page, rect, theme.GOLD if lit else theme.SAND, 12, lift=3)
        face, foot = vbox(rect.inset(theme.TIGHT), FILL, theme.SMALL_CONTROL, gap=0)
        page.add(Box(face, theme.CREAM, 9))
        if puzzle in self._grid.revealed:
            room = face.inset(theme.SPACE)
            page.add(Model(_picture(puzzle, room.w, room.h), room.centre))
        name, *places = hbox(foot.inset(theme.GAP, 0), FILL, MEDAL_SIZE, MEDAL_SIZE, gap=2)
        page.text(tr("Puzzle {number}", number=number), name, theme.SMALL, bold=True, align=0)
        needs = Solved.WITH_A_HINT, Solved.UNAIDED
        for medal, cell, least in zip(MEDALS, places, needs, strict=False):
            medal.draw(page, cell.centre, MEDAL_SIZE, self._marks[puzzle] >= least)

    def _turn_to(self, within: int, variant: Variant) -> None:
        kinds = [(puzzle.within, puzzle.variant) for puzzle in self._grid.items]
        self._grid.turn_to(kinds.index((within, variant)))

    def _open(self, screen: Menu) -> None:
        self.nav.show(screen(self.services))


@lru_cache(maxsize=128)
def _picture(puzzle: Puzzle, w: float, h: float) -> Shot:
    return portrait(puzzle.position.wall, w, h, 26)
