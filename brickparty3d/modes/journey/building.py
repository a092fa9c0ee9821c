"""Surrounds the table of a lone builder, with as much of the card as the twist leaves."""

from itertools import product

from brickparty3d.bricks.cubes import extent, ordered
from brickparty3d.modes.journey.coach import Coach
from brickparty3d.modes.journey.goals import GOALS_HEIGHT, draw_goals, within_reach
from brickparty3d.modes.journey.guide import draw_guide, guides_corner
from brickparty3d.modes.journey.outline_card import outline_card
from brickparty3d.modes.journey.tutorial_steps import Course
from brickparty3d.modes.journey.twists import TITLES, rule_of
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.practising.hints import Adviser
from brickparty3d.play.practising.surround import CardSurround
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.actions import AskHint
from brickparty3d.protocol.plot import PlotView, Twist
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button, button_row
from brickparty3d.ui.widgets.surfaces import panel, pill

_TALLEST_CARD, _FLIP_SECONDS = 470, 0.36


class PlotSurround(CardSurround):
    """Shows the card as its twist allows, over the goals. The guide speaks the hints."""

    def __init__(
        self, visit: Visit, seat: SeatHandle[PracticeView], adviser: Adviser, course: Course | None
    ) -> None:
        super().__init__(visit.trip.services, seat, visit.deal.planned, adviser)
        self._visit, self._opened = visit, self.services.nav.now
        self._is_away, self._flipped_at = self._plot.card_is_away, -_FLIP_SECONDS
        visit.equip(self.builder)
        if visit.trip.hides(visit.plot):  # The camera frames the card's box, not its shape.
            box = product(*map(range, extent(self._card.cubes)))
            self.builder.controller.camera.suit(ordered((x, y, z) for x, y, z in box))
        self.builder.names_the_sides = visit.deal.twist is Twist.OUTLINES
        self._holder.seams = course is not None
        self.coach: Coach | None = None
        if course and course is not Course.SEAMS:
            self.coach = Coach(course, self._card, self.builder, self._outline, self.hints)

    @property
    def _plot(self) -> PlotView:
        assert self._seat.view.plot
        return self._seat.view.plot

    def update(self, moment: Moment) -> None:
        super().update(moment)
        if self._plot.card_is_away != self._is_away:
            self._is_away, self._flipped_at = not self._is_away, moment.now
            self.services.speaker.play(Sound.DEAL)

    def _update_help(self, moment: Moment, table: TableView) -> None:
        super()._update_help(moment, table)
        if (coach := self.coach) and not self._demo:
            coach.update(moment)
            self._words, self._pointed_at = coach.words, coach.shape
            marked = (cube for piece in coach.marks for cube in piece.cubes)
            guide = self._outline.marks((*self.builder.controller.built, *marked))
            self.builder.marks = (guide if self._shows_guide else ()) + coach.marks

    def _ask_for_hint(self) -> None:
        """Where a mark would come by itself, asking for it costs nothing."""
        if self.coach:
            self.coach.hurry()
        else:
            super()._ask_for_hint()

    def draw_over(self, page: Page, room: Rect) -> None:
        self._visit.draw_pin(page)
        words, aside = self._speech()
        mood = Mood.THINK if self.hints.level else Mood.IDLE
        world = self._visit.trip.world
        draw_guide(page, guides_corner(room), world, words, aside, mood, self._opened)

    def _speech(self) -> tuple[str, str]:
        """Return the hint on show or, while the table is bare, the plot's line and its twist."""
        table = self._seat.view.table
        is_untouched = self._visit.is_untouched(table.structure)
        if self.coach and self._words and is_untouched:
            return self._words, self._visit.line
        if self._words or table.held or self._shows_guide or not is_untouched:
            return self._words, ""
        return self._visit.line, rule_of(self._visit.deal)

    def _heading(self) -> tuple[str, str]:
        return self._visit.trip.heading(self._visit.plot)

    def _draw_side(self, page: Page, room: Rect) -> None:
        deal, rows = self._visit.deal, (GOALS_HEIGHT, theme.CONTROL, PAUSE_BUTTON)
        card, goals, asking, foot = vbox(room, FILL, *rows)
        self._draw_card(page, aligned(card, height=_TALLEST_CARD, down=0))
        if deal.twist is not Twist.NONE:
            tag = card.band(-theme.SPACE, theme.WIDE + 2)
            pill(page, tr(TITLES[deal.twist]), tag, theme.GOLD, theme.INK, 0.5, theme.TINY)
        lit = within_reach(deal, self._plot, len(self._seat.view.table.structure))
        draw_goals(page, goals.inset(theme.GAP, 0), deal, lit)
        helps = self._help_choices()
        button_row(page, asking, *helps[:2])
        button_row(page, foot, *helps[2:], self._visit.exits()[0])

    def _draw_card(self, page: Page, rect: Rect) -> None:
        controller, flip = self.builder.controller, page.progress(self._flipped_at, _FLIP_SECONDS)
        if outlines := self._plot.outlines:
            landing = controller.hand.landing
            outline_card(page, outlines, rect, controller.built, landing.cubes if landing else ())
        elif flip < 1:
            shows_back = self._is_away == (flip > 0.5)
            edge_on = aligned(rect, max(theme.TIGHT, rect.w * abs(1 - 2 * flip)))
            panel(page, edge_on, theme.BUILDER if shows_back else theme.CREAM)
        elif self._is_away:
            place = aligned(card_back(page, rect), height=theme.CONTROL + theme.GAP)
            button(page, "look-again", tr("Look again"), place, self._note_hint, Control.PEEK)
        else:
            self._holder.draw(page, self._card, rect)

    def _help_choices(self) -> list[Choice]:
        choices = super()._help_choices()
        if self._shows_guide or self._plot.hinted or not self._visit.trip.hides(self._visit.plot):
            return choices
        label = tr("Guide (a hint)")
        return [each._replace(label=label) if each.id == "guide" else each for each in choices]

    def _note_hint(self) -> None:
        if self._plot.card_is_away or not self._plot.hinted:
            self._seat.act(AskHint())

    def _toggle_guide(self) -> None:
        """Where the card is hidden, its outline on the table is a hint."""
        if not self._shows_guide and self._visit.trip.hides(self._visit.plot):
            self._note_hint()
        super()._toggle_guide()
