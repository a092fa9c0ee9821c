"""Surrounds a plot that is described by one of a pair, or by the world's guide."""

from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.modes.journey.coach import Coach
from brickparty3d.modes.journey.goals import GOALS_HEIGHT, draw_goals, within_reach
from brickparty3d.modes.journey.guide import draw_guide, guides_corner
from brickparty3d.modes.journey.outline_card import outline_card
from brickparty3d.modes.journey.tutorial_steps import LESSONS, TAKE_BACK, Course
from brickparty3d.modes.journey.twists import rule_of
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.practising.hints import Adviser, CardOutline, HintGiver
from brickparty3d.play.practising.magnet import Magnet
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.stage.station import Station
from brickparty3d.play.teams.one_team import OneTeamSurround, Titles
from brickparty3d.protocol.actions import AskHint
from brickparty3d.protocol.plot import JOURNEY, Twist
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.paints import cubes_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button, choice_button
from brickparty3d.ui.widgets.surfaces import banner, panel

_GOALS_WIDTH, _TOOLBAR = 214, 110


def printed_number(visit: Visit) -> str:
    """Return the number on a plot's paper card, unless paper would undo its twist."""
    if visit.deal.twist in (Twist.MEMORY, Twist.OUTLINES):
        return ""
    cards = numbered(read_deck(JOURNEY).entries).items()
    return next((number for number, entry in cards if entry == visit.plot.entry), "")


class PlotArchitect(PersonArchitect):
    """Holds a plot's card or its outlines. The game sees when it is built, so nobody calls done."""

    def __init__(self, visit: Visit, handle: SeatHandle[PartyView]) -> None:
        services = visit.trip.services
        super().__init__(handle, services.nav, services.speaker)
        self._number = printed_number(visit)

    def draw_card(self, page: Page, rect: Rect) -> None:
        view = self.view
        if view.card and view.plot and view.plot.outlines:
            table = view.own_team.table
            outline_card(page, view.plot.outlines, rect, cubes_of(table.structure if table else ()))
        else:
            super().draw_card(page, rect)

    def _main_choice(self, small: bool) -> Choice | None:
        choice = super()._main_choice(small)
        is_idle = choice and choice.id == "done" and self.view.covered
        return Choice("look", tr("Peek"), self.peek) if is_idle else choice

    def _words_on_the_back(self) -> str:
        view = self.view
        if self.seat in view.looking:
            return super()._words_on_the_back()
        if view.plot and view.plot.card_is_away:
            return tr("Describe it from memory. Another look costs a star.")
        if view.secrecy is Secrecy.PRINTED and self._number:
            return tr("Take card {number} of the printed Journey deck.", number=self._number)
        return tr("Peek as often as you like.")


class TeamPlotSurround(OneTeamSurround):
    """Puts the goals and a hint where a race has its rule card and its sandtimer."""

    def begin(self, visit: Visit, adviser: Adviser, course: Course | None) -> None:
        """Join the stage, which a game of teams has made, to its plot."""
        self._visit, card = visit, visit.deal.card
        self._outline = CardOutline(card.cubes)
        self._hints = HintGiver(card.cubes, adviser, self._outline)
        builder = self.station.builder
        visit.equip(builder)
        self._magnet = Magnet(builder)
        builder.controller.camera.choose(View.WALL if visit.is_known_wall else View.SOLID)
        builder.tray.offers_colours = not visit.trip.is_pair  # The guide names bricks by colour.
        self._course = course
        self.coach: Coach | None = None
        if course in LESSONS:  # The marks give these cards away, so they may fill the view.
            builder.controller.camera.suit(card.cubes)
        if course and course is not Course.SEAMS:
            self.coach = Coach(course, visit.deal.planned, builder, self._outline, self._hints)
        if course and isinstance(architect := self.station.describer, PersonArchitect):
            architect.holder.seams = True

    def update(self, moment: Moment) -> None:
        super().update(moment)
        builder = self.station.builder
        if self.coach:
            if builder.controller.table.open:
                self.coach.update(moment)
            builder.marks = self.coach.marks if builder.controller.table.open else ()
            return
        built = builder.controller.table.with_lifted
        self._outline.follow(built)
        self._hints.follow(built)
        if self._hints.level and builder.controller.table.open:
            self._hints.search(moment)
        builder.marks, self._magnet.target = self._hints.marks, self._hints.step
        self._magnet.update(moment)

    def titles(self) -> Titles:
        return super().titles()._replace(aside=self._visit.trip.heading(self._visit.plot)[1])

    def draw_over(self, page: Page, room: Rect) -> None:
        visit, view = self._visit, self.station.view
        assert view.plot
        table = self.station.builder.controller.table
        speech, corner = hbox(guides_corner(room, _TOOLBAR), FILL, _GOALS_WIDTH)
        goals, hint = vbox(corner, GOALS_HEIGHT + theme.SPACE, PAUSE_BUTTON, align=0)
        panel(page, goals, theme.NIGHT)
        lit = within_reach(visit.deal, view.plot, len(table.structure))
        draw_goals(page, goals.inset(theme.GAP, 6), visit.deal, lit)
        label = self._hints.next_question
        button(page, "hint", label or tr("Hint"), hint, self._ask if label else None, Control.HINT)
        choice_button(page, visit.exits()[0], hint.moved(0, hint.h + theme.GAP))
        if not view.looking:
            visit.draw_pin(page)
            self._draw_speech(page, speech)
        self._draw_architects_side(page)

    def _draw_speech(self, page: Page, room: Rect) -> None:
        visit, table = self._visit, self.station.builder.controller.table
        words = self._phone_news() or self._hints.words
        is_opening = not (words or table.held) and visit.is_untouched(table.structure)
        if (coach := self.coach) and coach.words and not self._phone_news():
            draw_guide(page, room, visit.trip.world, coach.words, self._advice(coach))
        elif visit.trip.is_pair:  # They have heard the plot's line at the curtain.
            draw_guide(page, room, visit.trip.world, rule_of(visit.deal) if is_opening else words)
        elif words := (visit.line or rule_of(visit.deal)) if is_opening else words:
            banner(page, words, aligned(room, height=GOALS_HEIGHT + theme.SPACE, down=0))

    def _advice(self, coach: Coach) -> str:
        """Tell the builder how while a brick is held, and until then what the architect can do."""
        if self._course not in LESSONS:
            return ""
        builder = self.station.builder
        if self.station.takes_input and (builder.controller.table.held or coach.step is TAKE_BACK):
            return tr(coach.step.by_mouse) if builder.device == MOUSE else coach.step.with_keys()
        return tr(
            "{name}, say what it looks like. Soon there will be no marks!", name=self._names[0]
        )

    def draw_station(self, page: Page, station: Station, cell: Rect) -> None:
        super().draw_station(page, station, cell)
        builder, shape = self.station.builder, self.coach and self.coach.shape
        if shape and builder.controller.table.open and not builder.controller.table.held:
            with page.on_top():
                builder.draw_finger(page, shape)

    def _ask(self) -> None:
        if self.coach:  # Its mark would come by itself, so this costs nothing.
            self.coach.hurry()
        elif self.station.act(AskHint()) is None:
            self._hints.ask()
            self._services.speaker.play(Sound.BUTTON)
