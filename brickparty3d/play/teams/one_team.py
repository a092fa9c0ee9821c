"""Surrounds the table of a team that has the screen to itself."""

import math
from functools import partial
from typing import NamedTuple

from brickparty3d.play.architect.computer_architect import ComputerArchitect
from brickparty3d.play.architect.pane import draw_architect
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.describing.architect import TypingArchitect
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.teams.stakes import stakes
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.teams.surround import RULE_CHIP, TeamSurround, chance_news
from brickparty3d.play.widgets.rule_card import rule_chip
from brickparty3d.play.widgets.sandtimer import HURRY_SECONDS, seconds_left
from brickparty3d.protocol.actions import NameArchitect
from brickparty3d.protocol.requests import SkipWait
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import minutes, whole_seconds
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button_width, choice_button
from brickparty3d.ui.widgets.labels import Label, labels, labels_height
from brickparty3d.ui.widgets.surfaces import banner, dusk, panel, pill

_WIDEST = 600  # of the architect's pane
_ROUND_WIDTH, _TYPISTS_CARD = 104, 390
_STRIP_HEIGHT, _LOW_BOARD_HEIGHT = 88, 56  # of the rivals over the table, and under a dark one
_CLOCK_WIDTH, _SAND_HEIGHT, _STOPWATCH_HEIGHT = 104, 138, 92
_NEWS_SECONDS = 4


class Titles(NamedTuple):
    """Holds the words at the top of the architect's pane, beside those, and over the builder."""

    architect: str
    aside: str
    builder: str


class OneTeamSurround(TeamSurround):
    """Draws a narrow pane for whoever describes, and signs over the builder's table."""

    @property
    def station(self) -> TeamStation:
        return self._stations[0]

    def titles(self) -> Titles:
        view, (architect, builder) = self.station.view, self._names
        return Titles(
            tr("{name} describes", name=architect),
            round_of(view.round + 1, view.rounds),
            tr("{name} builds", name=builder),
        )

    def news(self, page: Page) -> str:
        """Return one line for the builder."""
        view, (architect, builder) = self.station.view, self._names
        if away := self._phone_news():
            return self._race_news(page) or away
        if view.looking:
            return self._race_news(page)  # the table carries the sign to look away
        if view.phase is Phase.ROLES and view.values:
            return tr("Choose what {name} plays for", name=architect)
        if view.phase is Phase.ROLES and view.is_typed(view.own_team):
            return ""
        if view.phase is Phase.ROLES:
            return tr("{name} is choosing a card", name=architect)
        if news := self._race_news(page):
            return news
        if news := chance_news(view):
            return news
        # On a screen that both partners see, they keep these rules themselves.
        on_honour = view.secrecy.is_overlooked and not set(view.own_team.members) & set(
            view.computers
        )
        if on_honour and view.effects.blinds_builder:
            return tr("Keep your eyes shut, {name}", name=builder)
        if on_honour and view.effects.blinds_architect:
            return tr("Turn your back to the screen, {name}", name=architect)
        return ""

    def news_room(self, below_the_top: Rect) -> Rect:
        return aligned(below_the_top.inset(_CLOCK_WIDTH, 0), height=theme.LARGE_CONTROL, down=0)

    def draw_behind(self, page: Page) -> Rect:
        strip, room = self._strip_and_table(page.rect)
        if self._board.rivals:
            self._draw_strip(page, strip, tables=self.station.view.own_team.table is not None)
        return room

    def pause_corner(self, page: Rect) -> Rect:
        return self._strip_and_table(page)[1]

    def _strip_and_table(self, page: Rect) -> tuple[Rect, Rect]:
        high = _STRIP_HEIGHT if self._board.rivals else 0
        strip, table = vbox(self._builders_side(page), high, FILL, gap=0)
        return strip, table

    def draw_over(self, page: Page, room: Rect) -> None:
        view = self.station.view
        inner = room.inset(theme.SPACE, theme.MARGIN)
        top, below = vbox(inner, RULE_CHIP[1], FILL, gap=theme.MARGIN)
        _, middle, chip = hbox(top, PAUSE_BUTTON, FILL, RULE_CHIP[0])
        name = aligned(middle, height=PAUSE_BUTTON, down=0)
        pill(page, self.titles().builder, name, theme.BUILDER, theme.CREAM)
        rule_chip(page, view, chip)
        self._draw_clocks(page, aligned(below, _CLOCK_WIDTH, across=1))
        if self._rivals_are_done:
            page.cue("chased", Sound.DONE)
            hurry = view.sand and view.sand.left(self._public.now) <= HURRY_SECONDS
            _draw_alarm(page, room, theme.SPACE if hurry else theme.TIGHT)
        if news := self.news(page):
            draw = _draw_warning if self._rivals_are_done else banner
            draw(page, news, self.news_room(below))
        if not self._has_architects and view.own_team.is_finished and not view.own_team.grace:
            place = aligned(room, RULE_CHIP[0] + theme.WIDE, theme.LARGE_CONTROL, down=0.26)
            choice_button(page, self._skip, place)
        super().draw_over(page, room)

    @property
    def _has_architects(self) -> bool:
        return self.station.view.own_team.architect not in self.station.view.own_screens

    @property
    def _names(self) -> tuple[str, str]:
        """Return the architect's name and the builder's."""
        view = self.station.view
        return view.names[view.own_team.architect or 0], view.names[view.own_team.builder or 0]

    @property
    def _rivals_are_done(self) -> bool:
        """Say whether another team has turned the sand."""
        view = self.station.view
        return view.phase is Phase.LAST_SECONDS and view.fastest != view.team

    @property
    def _skip(self) -> Choice:
        skip = partial(self._public.act, SkipWait())
        return Choice("skip-wait", tr("Skip the wait"), skip, Control.DONE)

    def _race_news(self, page: Page) -> str:
        view = self.station.view
        if view.own_team.grace:
            return tr("Done! Hands off")
        if view.own_team.is_finished:
            return tr("Hands off! The rivals are still building")
        if not (self._rivals_are_done and view.sand):
            return ""
        left = view.sand.turned_at + _NEWS_SECONDS - self._public.now
        if left <= 0:
            return ""
        page.wake_in(left)
        news = tr("That was the time to beat!") if view.in_turns else tr("The rivals are done!")
        n = round(view.sand.seconds)
        return trn("{news} {n} second to finish", "{news} {n} seconds to finish", n, news=news)

    def _draw_clocks(self, page: Page, column: Rect) -> None:
        view, clock = self.station.view, self._public
        sand, under = vbox(column, _SAND_HEIGHT, _STOPWATCH_HEIGHT, gap=0)
        if view.sand or len(view.teams) > 1:
            self._sandtimer.draw(page, sand.centre, view.sand, clock)
        if view.phase is not Phase.BUILD or len(view.teams) == 1:
            return
        if view.in_turns:
            seconds = clock.now - (view.build_started or 0)
            beat = view.time_to_beat
            page.wake_in(math.inf if clock.paused else 1 - seconds % 1)
            lines = [
                Label(whole_seconds(seconds), theme.LEAD + 4),
                Label(tr("To beat"), theme.TINY, theme.SOFT_INK),
                Label(tr("Nobody") if beat is None else minutes(beat), ink=theme.BUILDER),
            ]
        else:
            lines = [Label(tr("First done turns the sand"), theme.TINY)]
            high = labels_height(page, under.w - theme.GAP, *lines) + theme.GAP
            under = aligned(under, height=high, down=0)
        panel(page, under, radius=12, lift=2)
        labels(page, under.inset(theme.TIGHT), *lines, gap=0)

    def _draw_architects(self, page: Page, room: Rect) -> None:
        dusk(page, room)
        inner = aligned(room, _WIDEST).inset(theme.EDGE, theme.SPACE).moved(0, theme.TIGHT)
        head, body = vbox(inner, PAUSE_BUTTON, FILL, gap=theme.MARGIN)
        left, right = hbox(head, FILL, _ROUND_WIDTH, gap=theme.TIGHT)
        titles = self.titles()
        pill(page, titles.architect, left, theme.CREAM, theme.ARCHITECT)
        view = self.station.view
        if self._rivals_are_done and view.sand:
            seconds_left(page, right, view.sand.left(self._public.now), align=1)
        else:
            page.text(titles.aside, right, theme.SMALL, theme.MIST, bold=True, align=1)
        describer = self.station.describer
        assert isinstance(describer, ComputerArchitect | PersonArchitect)
        if view.phase is Phase.ROLES:
            if line := stakes(view):
                words, body = vbox(body, theme.WIDE, FILL)
                page.text(line, words, theme.SMALL, theme.GOLD, bold=True)
            describer.draw_choice(page, self._draw_other_role(page, body))
        elif isinstance(describer, TypingArchitect):
            self._draw_typist(page, describer, body)
        elif isinstance(describer, ComputerArchitect):
            self._draw_computer(page, describer, body)
        else:
            self._draw_person(page, describer, body)

    def _draw_other_role(self, page: Page, body: Rect) -> Rect:
        """Offer a computer's partner the other role, and return the room that is left."""
        view = self.station.view
        if not view.may_type(view.own_team) or view.own_team.ready:
            return body
        rest, place = vbox(body, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
        types = view.is_typed(view.own_team)
        label = tr("I'd rather build") if types else tr("I'd rather describe")
        swap = partial(self.station.act, NameArchitect(view.own_team.builder or 0))
        choice_button(page, Choice("other-role", label, swap, Control.PEEK), place)
        return rest

    def _draw_typist(self, page: Page, architect: TypingArchitect, body: Rect) -> None:
        card, log, main = vbox(body, _TYPISTS_CARD, FILL, theme.LARGE_CONTROL, gap=theme.SPACE)
        architect.draw_card(page, card.inset(theme.GAP, 0))
        architect.conversation.draw_log(page, log)
        if architect.view.card and architect.view.card.plan:
            seams = Choice("seams", tr("Seams"), architect.holder.toggle_seams)
            main, side = hbox(main, FILL, button_width(page, seams, theme.SMALL_CONTROL))
            choice_button(page, seams, aligned(side, height=theme.SMALL_CONTROL))
        if not architect.draw_main_button(page, main):
            choice_button(page, self._skip, main)
        architect.draw_refusal(page, aligned(log, height=theme.SMALL_CONTROL, down=1), theme.SMALL)

    def _draw_person(self, page: Page, architect: PersonArchitect, body: Rect) -> None:
        height = body.h * 0.19
        if self.station.in_the_dark:  # the architect then sees the builder's whole pane
            pane = self.pause_corner(page.rect)
            height = min(body.w * pane.h / pane.w * 0.86, body.h * 0.385)
            height += _LOW_BOARD_HEIGHT if self._board.rivals else 0
        tables = partial(self._draw_tables, page, architect.view)
        with page.shown_for(architect.device), page.only_for(MOUSE, KEYBOARD, architect.device):
            draw_architect(page, architect, body, tables, height, self._skip)

    def _draw_computer(self, page: Page, architect: ComputerArchitect, body: Rect) -> None:
        questions = architect.draw_talk(page, body, self._skip)
        self.station.builder.mouse.questions = questions.inset(-theme.SPACE)

    def _draw_tables(self, page: Page, view: PartyView, room: Rect) -> None:
        blind, dark = view.effects.blinds_architect, self.station.in_the_dark
        title = self._names[1] if view.rounds > 1 else tr("What is being built")
        if self._board.rivals:
            room, board = vbox(room, FILL, _LOW_BOARD_HEIGHT) if dark else hbox(room, FILL, FILL)
            # Several little tables would be too small here to tell anything.
            tables = not (blind or dark) and len(self._board.rivals) == 1
            self._board.draw(page, board, tables)
        self.station.draw_for_architect(
            page, room, title, tr("Your back is turned") if blind else ""
        )


def _draw_warning(page: Page, news: str, room: Rect) -> None:
    panel(page, room, theme.BUILDER)
    page.text(news, room.inset(theme.SPACE, 2), theme.LEAD + 4, theme.CREAM, bold=True)


def _draw_alarm(page: Page, room: Rect, width: float) -> None:
    """Frame the table in red. Four strips cost far fewer pixels than one outline."""
    top, _, bottom = vbox(room, width, FILL, width, gap=0)
    left, _, right = hbox(room, width, FILL, width, gap=0)
    page.add(*(Box(strip, theme.BUILDER) for strip in (top, bottom, left, right)))
