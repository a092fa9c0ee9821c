"""The puzzles, a page for each variant and length, with the player's marks."""

from functools import lru_cache, partial

from brickparty3d.bots.brix.puzzles import Puzzle, load_puzzles
from brickparty3d.modes.brix.game import Menu
from brickparty3d.modes.brix.puzzle import GOALS, PuzzleGame, Solved, mark_of
from brickparty3d.modes.brix.tokens import VARIANT_NAMES
from brickparty3d.modes.practice.medals import MEDALS
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import back_button, spot, tabs
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel

_ROWS = 2


class PuzzleGallery(AppScreen):
    def __init__(self, services: Services, back: Menu) -> None:
        super().__init__(services)
        self._back = back
        self._puzzles = load_puzzles()
        self._marks = {puzzle: mark_of(services, puzzle) for puzzle in self._puzzles}
        unsolved = (puzzle for puzzle in self._puzzles if not self._marks[puzzle])
        self._next = next(unsolved, self._puzzles[0])
        self._goal, self._variant = GOALS[self._next.within], VARIANT_NAMES[self._next.variant]
        self._pictured: set[Puzzle] = set()

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        solved = sum(map(bool, self._marks.values()))
        heading(
            page, "Puzzles", f"{self.services.player} has solved {solved} of {len(self._puzzles)}"
        )
        room = Rect.around(page.rect.at(0.5, 0.57), 1104, 456)
        bar = Rect.around((room.centre[0], room.y - 40), 760, 46)
        goals = list(dict.fromkeys(GOALS[puzzle.within] for puzzle in self._puzzles))
        tabs(
            page,
            "tab",
            bar._replace(w=320),
            [(each, each) for each in goals],
            self._goal,
            self._choose_goal,
        )
        variants = Rect(bar.right - 410, bar.y, 410, bar.h)
        tabs(
            page,
            "tab",
            variants,
            [(each, each) for each in list(VARIANT_NAMES.values())],
            self._variant,
            self._choose_variant,
        )
        shown = [
            puzzle
            for puzzle in self._puzzles
            if (GOALS[puzzle.within], VARIANT_NAMES[puzzle.variant]) == (self._goal, self._variant)
        ]
        # One new picture a frame: making them is what takes the time.
        if waiting := next((puzzle for puzzle in shown if puzzle not in self._pictured), None):
            self._pictured.add(waiting)
            page.wake_in()
        across = -(-len(shown) // _ROWS)
        cells = [cell for row in room.rows(_ROWS, 14) for cell in row.columns(across, 14)]
        for index, (puzzle, cell) in enumerate(zip(shown, cells, strict=False)):
            self._draw_tile(page, cell, puzzle, shown[index:])
        key = Rect.around((room.centre[0], room.bottom + 36), 400, 28).columns(2)
        for medal, cell in zip(MEDALS, key, strict=False):
            medal.draw(page, (cell.x + 40, cell.centre[1]), 24)
            page.text(medal.title, cell.indented(60), theme.SMALL, theme.MIST, True, 0)
        back = partial(self._open, self._back)
        back_button(page, back)

    def _draw_tile(self, page: Page, rect: Rect, puzzle: Puzzle, onward: list[Puzzle]) -> None:
        again = partial(PuzzleGallery, back=self._back)
        play = partial(self._open, partial(PuzzleGame, puzzles=onward, menu=again))
        lit = spot(page, slug(puzzle.name), rect, play, default=puzzle == self._next, radius=12)
        panel(page, rect, theme.GOLD if lit else theme.SAND, 12, lift=3)
        face = rect.inset(4).band(0, rect.h - 40)
        page.add(Box(face, theme.CREAM, 9))
        if puzzle in self._pictured:
            page.add(Model(_picture(puzzle, face.w - 20, face.h - 24), face.centre))
        foot = Rect(rect.x + 12, face.bottom + 4, rect.w - 72, 28)
        page.text(puzzle.name, foot, theme.SMALL, bold=True, align=0)
        for i, least in enumerate((Solved.WITH_A_HINT, Solved.UNAIDED)):
            at = rect.right - 46 + 26 * i, foot.centre[1]
            MEDALS[i].draw(page, at, 23, self._marks[puzzle] >= least)

    def _choose_goal(self, goal: str) -> None:
        self._goal = goal

    def _choose_variant(self, variant: str) -> None:
        self._variant = variant

    def _open(self, screen: Menu) -> None:
        self.nav.show(screen(self.services))


@lru_cache(maxsize=128)
def _picture(puzzle: Puzzle, w: float, h: float) -> Shot:
    return portrait(puzzle.position.wall, w, h, 26)
