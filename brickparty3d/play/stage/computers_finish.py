"""Shows the computers finishing, once people have turned the sand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.theatre import spotlight
from brickparty3d.play.replay.lanes import Lanes, LaneStyle, WatchedLane
from brickparty3d.play.rivals.board import RivalsBoard
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PublicView, TableView
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import choice_button, main_button
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import bare_table

_SIDE, _TITLE_HEIGHT, _CALLERS_HEIGHT, _FIGURE = 380, 170, 230, 190
_SAND_WIDTH, _TRACK = 110, (520, 96)
_STYLE = LaneStyle(mat=(0.08, 0.74), most_in_a_row=2, news_align=1)


class Side(NamedTuple):
    """Describes a team or a sprinter, with the characters that stand for it."""

    name: str
    characters: Sequence[str]
    table: TableView


# It returns those who called done, and then all who are let finish.
Sides = Callable[[], list[Side]]


def team_sides(view: PublicView) -> list[Side]:
    first = view.fastest or 0
    others = view.false_alarm or [n for n in range(len(view.teams)) if n != first]
    teams = (view.teams[index] for index in (first, *others))
    return [
        Side(
            view.team_name(team),
            [view.setup.characters[seat] for seat in team.members],
            team.table or TableView(),
        )
        for team in teams
    ]


def sprinter_sides(view: SprintView) -> list[Side]:
    _, first = min((at, seat) for seat, at in enumerate(view.done_at) if at is not None)
    return [
        Side(view.names[seat], [view.setup.characters[seat]], view.tables[seat])
        for seat in (first, *view.false_alarm)
    ]


class ComputersFinish(AppScreen, ABC):
    """Shows the computers' tables beside some news, while the match runs the clock forward."""

    def __init__(self, services: Services, sides: Sides, skip: Act) -> None:
        super().__init__(services)
        self._sides, self._skip = sides, skip
        self._lanes = Lanes()
        for lane in range(len(sides()) - 1):
            self._lanes.close_up(lane, ())

    def draw(self, page: Page) -> None:
        callers, *finishers = self._sides()
        side, room = hbox(page.rect, _SIDE, FILL, gap=0)
        lanes = [
            WatchedLane(
                each.table,
                each.name,
                blend(character(each.characters[0]).tint, theme.SHADE, 0.45),
                tr("Finishing…") if each.table.open else tr("Finished"),
                theme.CREAM if each.table.open else theme.GOLD,
            )
            for each in finishers
        ]
        bare_table(page, room)  # three lanes leave a fourth place empty
        cells = self._lanes.draw(page, room, lanes, _STYLE)
        for lane, (each, cell) in enumerate(zip(finishers, cells, strict=False)):
            size = min(_FIGURE, cell.h * 0.34, cell.w * 0.45 / len(each.characters))
            place = aligned(
                cell.inset(theme.GAP, theme.AIRY), size * len(each.characters), size, 0, 1
            )
            self._draw_figures(page, place, each, Mood.WORK if each.table.open else Mood.CHEER)
            laid = len(each.table.structure)
            page.cue((lane, laid), Sound.LAND, step=laid)
        self._draw_news(page, side, callers)

    @abstractmethod
    def _draw_news(self, page: Page, side: Rect, callers: Side) -> None: ...

    def _draw_side(self, page: Page, side: Rect, tint: Tint, cry: str, skip: str) -> list[Rect]:
        """Draw the news' frame, and return the places of the callers and of the words."""
        page.add(Box(side, tint, fade_to=blend(tint, theme.SHADE, 0.5)))
        heights = theme.CONTROL, _TITLE_HEIGHT, _CALLERS_HEIGHT, FILL, theme.LARGE_CONTROL
        _, title, figures, words, foot = vbox(side.inset(theme.WIDE, theme.EDGE), *heights, gap=0)
        slam = 1 - ease_out(page.progress(self.opened, 0.3))
        with page.placed(Transform2D(title.centre, title.centre, -5 - 12 * slam)):
            page.text(cry, title.inset(theme.WIDE, 0), theme.HUGE, theme.GOLD, True)
        spotlight(page, aligned(figures, figures.h))
        choice_button(page, main_button(skip, tr("Skip"), self._skip), foot)
        return [figures, words]

    def _draw_figures(self, page: Page, room: Rect, side: Side, mood: Mood) -> None:
        for id, place in zip(side.characters, room.columns(len(side.characters)), strict=True):
            standing(page, place, id, mood, self.opened)


class FalseAlarm(ComputersFinish):
    """Explains that the people's structure is wrong, and that the computers may finish."""

    def _draw_news(self, page: Page, side: Rect, callers: Side) -> None:
        page.cue("false-alarm", Sound.STING_WRONG)
        cry = tr("False alarm!")
        figures, words = self._draw_side(page, side, theme.BUILDER, cry, "skip-false-alarm")
        self._draw_figures(page, figures, callers, Mood.GROAN)
        cause = tr("{name} called done, but it is wrong.", name=callers.name)
        effect = tr("So the rivals get to finish.")
        labels(page, words, Label(cause, ink=theme.CREAM), Label(effect, theme.LEAD, theme.GOLD))


class Chase(ComputersFinish):
    """Lets the people gloat while the computers race the sand. It gives no verdict."""

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        board: RivalsBoard[PublicView],
        skip: Act,
    ) -> None:
        super().__init__(services, lambda: team_sides(public.view), skip)
        self._board = board
        self._public, self._sandtimer = public, SandtimerWidget(turned=public.view.sand)

    def update(self, moment: Moment) -> None:
        self._board.update(moment, chased=True, dragging=False)

    def draw(self, page: Page) -> None:
        super().draw(page)
        _, room = hbox(page.rect, _SIDE, FILL, gap=0)
        if self._board.rivals:
            track = aligned(room.inset(theme.SPACE), _TRACK[0], _TRACK[1], across=1, down=0)
            self._board.draw(page, track, tables=False)

    def _draw_news(self, page: Page, side: Rect, callers: Side) -> None:
        figures, below = self._draw_side(page, side, theme.GOOD, tr("First!"), "skip-wait")
        self._draw_figures(page, figures, callers, Mood.CHEER)
        sand, words = hbox(below, _SAND_WIDTH, FILL)
        self._sandtimer.draw(page, sand.at(0.5, 0.34), self._public.view.sand, self._public)
        labels(page, words, Label(tr("Can the rivals beat the sand?"), theme.LEAD, theme.CREAM))
