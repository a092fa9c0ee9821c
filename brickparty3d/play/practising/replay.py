"""Replays a practice game."""

from typing import Any

from brickparty3d.play.replay.lanes import LaneStyle
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.play.replay.talk import Utterance, draw_talks, latest_words
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.protocol.views import PracticeView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.paints import is_one_set
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page

_LONGEST_THOUGHT = 3.0  # seconds for which a table that nobody touches is shown
_CARD = 300, 400


class PracticeReplay(ReplayScene[PracticeView]):
    """Shows the table, beside the card if there is one."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        super().__init__(timeline)
        self.lanes.colourful = is_one_set(self.view(0).table.pool)

    def length(self, step: int, seconds: float) -> float:
        return min(seconds, _LONGEST_THOUGHT)

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.view(step)
        lane = self.lane(step, lambda at: self.view(at).table)
        if self.view(len(self.timeline.times) - 1).chat.lines:
            message, reply = latest_words((), view.chat, replies=True)
            talk = Utterance(tr("Architect"), "", message), Utterance(tr("Builder"), "", reply)
            rect = draw_talks(page, rect, [talk])
        if view.solved_at is not None:
            time = minutes(view.solved_at)
            hinted = tr("Solved in {time}, with a hint", time=time)
            lane = lane._replace(news=hinted if view.hinted else tr("Solved in {time}", time=time))
        style = LaneStyle(mat=(0.07, 0.86), indent=_CARD[0] + theme.WIDE if view.card else 0)
        self.lanes.draw(page, rect, [lane], style)
        if view.card:
            shape_card(page, view.card, aligned(rect.inset(theme.WIDE), *_CARD, across=0))
