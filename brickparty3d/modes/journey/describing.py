"""Lets one traveller describe a plot to the world's guide, who builds it."""

from brickparty3d.cards.par_words import par_description
from brickparty3d.modes.journey.goals import GOALS_HEIGHT, draw_goals, within_reach
from brickparty3d.modes.journey.twists import rule_of
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.practising.describing import DescribingStage
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.protocol.actions import AskHint
from brickparty3d.protocol.chat import count_words
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, button_row, choice_button
from brickparty3d.ui.widgets.labels import Label, labels

_CARD_HEIGHT, _WAY_BACK = 310, 214


class DescribingPlot(DescribingStage):
    """Offers two ways on to one who is not understood: words that work, or their own hands."""

    def __init__(self, visit: Visit, seat: SeatHandle[PracticeView], take_over: Act) -> None:
        trip = visit.trip
        guide = trip.world.guide.character
        super().__init__(trip.services, seat, trip.travellers[0], visit.exits, guide)
        self._visit, self._take_over = visit, take_over
        self._par = visit.deal.words

    def update(self, moment: Moment) -> None:
        """Leave the celebration to the plot's own screen."""
        self.conversation.update(moment)
        self._bench.follow(moment, self._seat.view.table, self._seat.view.chat)

    def _draw_counts(self, page: Page, rect: Rect) -> None:
        super()._draw_counts(page, rect)
        leave = Rect(rect.right - _WAY_BACK, rect.bottom + theme.AIRY, _WAY_BACK, PAUSE_BUTTON)
        choice_button(page, self._visit.exits()[0], leave)

    def _heading(self) -> tuple[str, str]:
        return self._visit.trip.heading(self._visit.plot)

    def _draw_side(self, page: Page, side: Rect) -> None:
        view, deal = self._seat.view, self._visit.deal
        assert view.plot
        rows = _CARD_HEIGHT, FILL, GOALS_HEIGHT, theme.WIDE + PAUSE_BUTTON
        card, log, goals, foot = vbox(side, *rows)
        price, foot = vbox(foot, FILL, PAUSE_BUTTON, gap=theme.TIGHT)
        if self._costs_a_star:
            page.text(tr("Either of these costs a star"), price, theme.TINY, theme.GOLD, bold=True)
        self._holder.draw(page, self._card, card)
        if view.chat.lines:
            self.conversation.draw_log(page, log)
        else:
            line = Label(self._visit.line, theme.SMALL + 1, theme.CREAM)
            rule = (
                rule_of(deal)
                if is_english()
                else tr("Tell me in English, or build it yourself for the same stars.")
            )
            labels(page, log, line, Label(rule, theme.SMALL, theme.GOLD))
        lit = within_reach(deal, view.plot, words=count_words(*view.chat.messages))
        draw_goals(page, goals.inset(theme.GAP, 0), deal, lit)
        button_row(page, foot, *self._ways_on())

    @property
    def _costs_a_star(self) -> bool:
        plot = self._seat.view.plot
        return is_english() and not (plot and plot.hinted)

    def pause_choices(self) -> list[Choice]:
        """Return the ways on, each with its price. While typing, keys reach no other button."""
        return [
            way._replace(
                primary=False,
                label=tr("{way} (costs a star)", way=way.label)
                if self._costs_a_star
                else way.label,
            )
            for way in self._ways_on()
        ]

    def _ways_on(self) -> list[Choice]:
        take_over = Choice(
            "build-it-myself", tr("Build it myself"), self._take_over, primary=not is_english()
        )
        return [Choice("hint", tr("Hint"), self._hint), take_over]

    def _hint(self) -> None:
        """Put words in the field that describe the whole card, ready to be sent."""
        self._seat.act(AskHint())
        afresh = self._seat.view.chat.messages
        words = par_description(self._card.cubes)
        self.conversation.field.put(f"Start again. {words}" if afresh else words)
