"""Replays a sprint."""

from typing import Any

from brickparty3d.play.replay.lanes import LaneStyle, WatchedLane
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.play.widgets.shape_card import card_back, shape_card
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import dusk

_SIDE, _CARD_HEIGHT = 320, 410
_BETWEEN_ROUNDS = 4.0  # seconds, however long the sprinter rested
_STYLE = LaneStyle(mat=(0.16, 0.8), most_in_a_row=2, small_news=True)


class SprintReplay(ReplayScene[SprintView]):
    """Shows the card and the clock beside every sprinter's table."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        super().__init__(timeline)
        self.lanes.colourful = self.view(0).setup.solo

    def marks(self) -> list[int]:
        return self.changes(lambda view: view.round)

    def length(self, step: int, seconds: float) -> float:
        view = self.view(step)
        return seconds if view.building or view.phase is Phase.RULE else _BETWEEN_ROUNDS

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.view(step)
        side, room = hbox(rect, _SIDE, FILL, gap=0)
        self.lanes.draw(page, room, [self._lane(step, n) for n in range(len(view.tables))], _STYLE)
        dusk(page, side)
        heights = theme.SMALL_CONTROL, Fill(most=_CARD_HEIGHT), theme.CONTROL
        title, card, clock = vbox(side.inset(theme.MARGIN, theme.SPACE), *heights, gap=theme.SPACE)
        page.text(
            round_of(view.round + 1, view.setup.rounds), title, theme.BODY, theme.CREAM, bold=True
        )
        if not (view.card and view.par and view.started_at is not None):
            card_back(page, card)
            return
        shape_card(page, view.card, card)
        spent = seconds - view.started_at if view.building else view.legs[-1].seconds
        time, par = formats.whole_seconds(spent), formats.round_tenths(view.par)
        words = tr("{time} · Par {par}", time=time, par=par)
        page.text(words, clock, theme.LEAD, theme.CREAM, bold=True)

    def _lane(self, step: int, seat: int) -> WatchedLane:
        view = self.view(step)
        points, done = view.totals[seat], view.done_at[seat]
        name = trn("{name}: {n} point", "{name}: {n} points", points, name=view.names[seat])
        news = [] if done is None else [tr("Done in {time}", time=formats.tenths(done))]
        if len(view.legs) > view.round:
            finish = view.legs[-1].finishes[seat]
            news += [f"+{finish.points}", trn("{n} star", "{n} stars", finish.stars)]
        lane = self.lane(step, lambda at: self.view(at).tables[seat])
        return lane._replace(name=name, news=" · ".join(news))
