"""Shows the Brix puzzles as little walls on shelves."""

from functools import lru_cache, partial
from itertools import product

from brickparty3d.bots.brix.puzzles import LONGEST, Puzzle, shelf
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.match.brix import Solved, puzzle_contest
from brickparty3d.modes.brix.game import Menu, PuzzleGame
from brickparty3d.modes.brix.players import own_name
from brickparty3d.play.art.theatre import drapes
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import MEDAL_SIZE, MEDALS
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import back_button, button, spot, tabs
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.paged_grid import PagedGrid
from brickparty3d.ui.widgets.surfaces import heading, panel

CURTAIN = blend(theme.TEAMS[1], theme.SHADE, 0.15)
_GOALS = {1: Phrase("Win in one"), 2: Phrase("Win in two"), 3: Phrase("Win in three")}
_WIDTH, _GRID_HEIGHT, _TAB_WIDTHS, _LEGEND_WIDTH = 1104, 520, (450, 410), 360
_ACROSS, _SHELVES, _BOARD, _EDGE, _PLAY_WIDTH = 6, 2, 22, 44, 260


class PuzzleGallery(AppScreen):
    """Shows two shelves of puzzles for each variant and length, with the player's medals."""

    def __init__(self, services: Services, back: Menu) -> None:
        super().__init__(services)
        self._back = back
        self._grid = PagedGrid[Puzzle]("puzzles", _ACROSS, _SHELVES)
        self._player = own_name(services.settings)
        kinds = product(range(1, LONGEST + 1), Variant)
        self._grid.items = puzzles = [puzzle for kind in kinds for puzzle in shelf(*kind)]
        bests = {p: services.library.best(self._player, puzzle_contest(p)) for p in puzzles}
        self._marks = {p: best.points if best else Solved.NOT_YET for p, best in bests.items()}
        # It opens where the player has got to, and not at an easier shelf that they passed.
        furthest = max((n for n, puzzle in enumerate(puzzles) if self._marks[puzzle]), default=0)
        start = furthest - furthest % self._grid.per_page
        waiting = (n for n in range(start, len(puzzles)) if not self._marks[puzzles[n]])
        self._grid.turn_to(next(waiting, start))

    def update(self, moment: Moment) -> None:
        self._grid.reveal(moment)

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        line = tr(
            "{player} has solved {solved} of {total}",
            player=self._player,
            solved=sum(map(bool, self._marks.values())),
            total=len(self._marks),
        )
        drapes(page, page.rect, CURTAIN)
        heading(page, tr("Puzzles"), line)
        heights = theme.CONTROL, Fill(most=_GRID_HEIGHT), theme.CONTROL + theme.GAP
        bar, room, foot = vbox(frame(page, _WIDTH, foot=False).body, *heights, gap=theme.SPACE)
        left, right = hbox(bar, *_TAB_WIDTHS, gap=theme.WIDE)
        within, variant = self._grid.shown[0].within, self._grid.shown[0].variant
        goals = [(tr(words), moves) for moves, words in _GOALS.items()]
        tabs(page, "win-in", left, goals, within, partial(self._turn_to, variant=variant))
        variants = [(each.in_words, each) for each in Variant]
        tabs(page, "variant", right, variants, variant, partial(self._turn_to, within))
        for row in room.rows(_SHELVES, theme.SPACE):
            _draw_shelf(page, row)
        self._grid.draw(page, room, self._draw_puzzle)
        legend, middle, _ = hbox(foot, FILL, _PLAY_WIDTH, FILL, gap=theme.WIDE)
        for medal, cell in zip(MEDALS, aligned(legend, _LEGEND_WIDTH).columns(2), strict=False):
            medal.draw_with_title(page, cell)
        number = next((n for n, p in enumerate(self._grid.shown, 1) if not self._marks[p]), 1)
        label = tr("Play puzzle {number}", number=number)
        button(page, "play", label, middle, partial(self._play, number), primary=True)
        back_button(page, partial(self._open, self._back))

    def _draw_puzzle(self, page: Page, rect: Rect, puzzle: Puzzle, number: int) -> None:
        lit = spot(page, f"puzzle-{number}", rect, partial(self._play, number), radius=12)
        above, edge = vbox(rect, FILL, _EDGE, gap=0)
        if lit:
            page.add(Box(above.inset(theme.GAP), faded(theme.CREAM, 0.3), above.w / 2, blur=24))
        if puzzle in self._grid.revealed:
            room = above.inset(theme.GAP, theme.TIGHT)
            shot, depth = _picture(puzzle, room.w, room.h)
            page.add(Model(shot, (room.centre[0], room.bottom - depth)))
        plate = edge.inset(theme.GAP, 6)
        panel(page, plate, theme.GOLD if lit else theme.CREAM, theme.GAP, lift=1)
        name, *places = hbox(plate.inset(theme.GAP, 0), FILL, MEDAL_SIZE, MEDAL_SIZE, gap=2)
        page.text(tr("Puzzle {number}", number=number), name, theme.SMALL, bold=True, align=0)
        needs = Solved.WITH_A_HINT, Solved.UNAIDED
        for medal, cell, least in zip(MEDALS, places, needs, strict=False):
            medal.draw(page, cell.centre, MEDAL_SIZE, self._marks[puzzle] >= least)

    def _play(self, number: int) -> None:
        """Open a puzzle of this page. The rest of its variant comes next, the longer wins too."""
        chosen, puzzles = self._grid.shown[number - 1], self._grid.items
        onward = [p for p in puzzles[puzzles.index(chosen) :] if p.variant is chosen.variant]
        again = partial(PuzzleGallery, back=self._back)
        self._open(partial(PuzzleGame, puzzles=onward, menu=again))

    def _turn_to(self, within: int, variant: Variant) -> None:
        kinds = [(puzzle.within, puzzle.variant) for puzzle in self._grid.items]
        self._grid.turn_to(kinds.index((within, variant)))

    def _open(self, screen: Menu) -> None:
        self.nav.show(screen(self.services))


def _draw_shelf(page: Page, row: Rect) -> None:
    _, top, edge = vbox(row.inset(-theme.GAP, 0), FILL, _BOARD, _EDGE, gap=0)
    page.add(
        Box(edge.moved(0, theme.SPACE), faded(theme.SHADE, 0.5), theme.GAP, blur=12),
        Box(top, blend(theme.DARK_WOOD, theme.SHADE, 0.2), fade_to=theme.WOOD),
        Box(edge, theme.DARK_WOOD, fade_to=blend(theme.DARK_WOOD, theme.SHADE, 0.35)),
    )


@lru_cache(maxsize=128)
def _picture(puzzle: Puzzle, w: float, h: float) -> tuple[Shot, float]:
    """Return a puzzle's wall, and how far its foot is below its middle."""
    shot = portrait(puzzle.position.wall, w, h, 30)
    return shot, shot.camera.project([(shot.camera.target[0], 0, 1)])[0][1]
