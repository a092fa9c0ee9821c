"""Shows a world of the Journey as a diorama, and leads to its plots, its race and other worlds."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from brickparty3d.journey.worlds import Plot, World, worlds
from brickparty3d.modes.journey.world_panels import (
    guide_corner,
    label_under,
    plot_label,
    plot_name,
    plot_row,
    world_heading,
)
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.diorama.controls import DioramaControls
from brickparty3d.play.diorama.plots import Standing, layout_of, plot_states
from brickparty3d.play.diorama.view import DioramaView
from brickparty3d.play.rewards.screen import open_rewards
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.stars import draw_star
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.events import Event, Key, Press
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music, Sound
from brickparty3d.ui.widgets.buttons import (
    Choice,
    back_button,
    choice_button,
    hint_line,
    main_button,
    spot,
)
from brickparty3d.ui.widgets.surfaces import panel

Travellers = tuple[str, ...]

_HEADING, _CORNER = (540, 56), 250
_GUIDE, _ROW, _BUTTON, _BUBBLE = 124, 620, 310, (400, 74)
_TOY_BOX = 130
_LABEL_TOP, _LABEL_FOOT, _GREETING_SECONDS = 146, 170, 1.2
_CLEAR_OF_TOY_BOX = 206
_SWING = 14  # A world turns into view by this many degrees.


class Ways(NamedTuple):
    """Opens the screens that lead back to a world, and so cannot be imported here."""

    plot: Callable[[Services, Travellers, Plot], Screen]
    race: Callable[[Services, Travellers, World], Screen]
    travellers_button: Callable[[Page, Rect, Services, Travellers, World], None]


def corner(page: Page) -> Rect:
    """Return the place at the top right, which says who is travelling."""
    return aligned(page.rect.inset(theme.EDGE), _CORNER, theme.CONTROL, across=1, down=0)


class WorldScreen(AppScreen):
    def __init__(
        self,
        services: Services,
        travellers: Travellers,
        world: World,
        ways: Ways,
        arriving: Plot | None = None,
    ) -> None:
        """An `arriving` plot has just been built, and its card flies to its place."""
        super().__init__(services)
        self.travellers, self.world, self._ways = travellers, world, ways
        self.progress = services.library.journeys.progress(travellers)
        self._plots = {plot.entry.name: plot for plot in world.plots}
        self._states = plot_states(world, self.progress, is_pair=len(travellers) > 1)
        self.view = DioramaView(layout_of(world), self._states, self.opened)
        self._controls = DioramaControls(self.view, self._choose)
        self._answer = ""  # The guide says this when something cannot be done yet.
        self._label: tuple[Rect, str] | None = None
        self._daily = self.progress.plot_of_the_day(world, date.today().toordinal())
        self._pressed_at: Point = 0, 0
        self._greetings, self._greeted_at = 0, -math.inf
        if arriving and self.progress.is_built(arriving):
            built = self.progress.built(world)
            fills = len(built) == len(world.plots) and self.progress.latest_built == arriving.id
            self.view.welcome(arriving.entry.name, self.opened, celebrate=fills)
        else:
            self.view.turntable.swing_in(_SWING)

    def draw(self, page: Page) -> None:
        page.music(Music.named(self.world.music))
        inside = page.rect.inset(theme.EDGE)
        top, room, foot = vbox(inside, _HEADING[1] - 4, FILL, theme.LARGE_CONTROL, gap=0)
        guide, row, main = hbox(foot, _GUIDE, FILL, _BUTTON, gap=theme.MARGIN)
        first = len(page.items)
        choose, race = self._choose, self._race
        row = aligned(row, _ROW)
        lit = plot_row(page, row, self.world, self.progress, self._states, choose, race)
        # The row says which plot is lit, so it is laid out first, but it lies on top.
        over, page.items[first:] = page.items[first:], []
        lit = self.view.watched or lit or self._controls.hovered
        # The front of the ground may pass behind the row.
        self.view.draw(page, room.band(theme.GAP, room.h + theme.WIDE), lit)
        self._draw_label(page, lit)
        page.add(*over)
        self._draw_hints(page)
        self._draw_guide(page, guide)
        self._draw_buttons(page, main)
        self._draw_heading(page, aligned(top._replace(h=_HEADING[1]), _HEADING[0]).moved(0, -6))
        if self.view.turntable.is_close:
            back_button(page, partial(self.view.watch, None), tr("Whole world"))
        else:
            back_button(page, self.nav.go_home)
        toys = partial(open_rewards, self.services, self.travellers[0])
        under_back = aligned(room.inset(0, theme.TIGHT), _TOY_BOX, theme.CONTROL, across=0, down=0)
        choice_button(page, Choice("toy-box", tr("Toy box"), toys), under_back)
        self._ways.travellers_button(page, corner(page), self.services, self.travellers, self.world)
        self._draw_notice(page, room)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Press | Key) and self._is_in_show():
            self.view.skip_show()
            return True
        if isinstance(event, Press) and self._label and self._label[0].has(event.at):
            self._choose(self._label[1])
            return True
        if isinstance(event, Press):
            self._pressed_at = event.at
        return self._controls.handle(event, self.nav.now)

    def _is_in_show(self) -> bool:
        return not self.nav.calm and self.nav.now < self.view.show_ends()

    def _draw_heading(self, page: Page, rect: Rect) -> None:
        in_flight = not page.calm and page.now < self.view.landing_time
        built = len(self.progress.built(self.world)) - in_flight
        steps = self._visit(self._neighbour(-1)), self._visit(self._neighbour(1))
        world_heading(page, rect, self.world, built, self.progress.total, steps)

    def _draw_label(self, page: Page, lit: str | None) -> None:
        """Name the plot that is singled out, or else the next one."""
        self._label, coming = None, self.progress.next_plot(self.world) or self._daily
        name = lit or (coming.entry.name if coming and not self.view.turntable.is_close else None)
        if not name or self._is_in_show() or not (place := self.view.place_of(name)):
            return
        plot, state = self._plots[name], self._states[name]
        stars = len(self.progress.stars(plot)) if state.standing is Standing.BUILT else None
        tint = theme.GOLD if state.standing is Standing.NEXT else theme.CREAM
        words = plot_name(plot, state)
        if name == self.view.watched:  # Close up, it hangs below, out of the way of the trick.
            foot = place.centre[0], min(place.bottom, page.rect.bottom - _LABEL_FOOT)
            self._label = label_under(page, foot, words, stars or 0), name
            return
        place = place._replace(y=max(place.y, _LABEL_TOP))
        # High up, it keeps to the right of the toy box's button.
        left = theme.EDGE + _TOY_BOX + theme.GAP if place.y < _CLEAR_OF_TOY_BOX else 0
        if page.rect.inset(100, 0).has(place.at(0.5, 0)):
            self._label = plot_label(page, place, words, stars, tint, left), name

    def _draw_hints(self, page: Page) -> None:
        turn = key_names(Control.ORBIT_LEFT, Control.ORBIT_RIGHT)
        pairs = (turn, tr("Turn")), (key_names(Control.ZOOM_IN, Control.ZOOM_OUT), tr("Zoom"))
        rect = Rect(theme.EDGE, theme.EDGE + 2 * (theme.CONTROL + theme.GAP), 130, 64)
        if self._label and self._label[0].inset(-theme.WIDE).meets(rect):
            return
        page.add(Box(rect, faded(theme.NIGHT, 0.85), 12))
        for pair, line in zip(pairs, rect.inset(theme.GAP, 5).rows(2), strict=True):
            hint_line(page, line, *pair, theme.CREAM)

    def _draw_guide(self, page: Page, foot: Rect) -> None:
        figure = Rect(foot.x, foot.bottom - 150, foot.w, 138)
        bubble = Rect(figure.right + theme.GAP, foot.y - theme.GAP - _BUBBLE[1], *_BUBBLE)
        cheers = self.view.landing_time
        is_cheering = not page.calm and cheers <= page.now < self.view.show_ends() + 1.2
        if page.progress(self._greeted_at, _GREETING_SECONDS) < 1:
            cheers, is_cheering = self._greeted_at, True
        spot(page, "guide", figure, self._greet)
        is_quiet = self.view.turntable.is_close and not self._answer
        line = "" if is_quiet else self._line()
        guide_corner(page, figure, bubble, self.world, line, cheers if is_cheering else None)

    def _greet(self) -> None:
        """The guide cheers, and says the next of its tips."""
        tips = (
            tr("Tap what you have built, and watch!"),
            tr("Drag the world to see it from every side."),
            tr("Stars open new worlds, and toys in the toy box."),
            tr(self.world.guide.welcome),
        )
        self._answer, self._greeted_at = tips[self._greetings % len(tips)], self.nav.now
        self._greetings += 1

    def _line(self) -> str:
        progress, guide, coming = (
            self.progress,
            self.world.guide,
            self.progress.next_plot(self.world),
        )
        if self._answer:
            return self._answer
        # The farewell is for those who have not yet moved on.
        if self._daily and progress.latest_built not in [plot.id for plot in self.world.plots]:
            card = tr_name(self._daily.entry.name)
            return tr("Today's plot is “{card}”. A star is still hiding there!", card=card)
        if progress.is_complete(self.world):
            return tr(guide.farewell)
        if not progress.built(self.world):
            return tr(guide.welcome)
        if not coming:
            return tr(guide.race)
        # A line may hint at its card, which one of a pair must not know.
        if coming.line and len(self.travellers) == 1:
            return tr(coming.line)
        return tr(guide.race) if self._race_waits() else tr("Tap what you have built, and watch!")

    def _race_waits(self) -> bool:
        return self.progress.is_race_open(self.world) and not self.progress.has_raced(self.world)

    def _draw_buttons(self, page: Page, main: Rect) -> None:
        choice_button(page, first := self._main_choice(), main)
        above = Rect(main.x, main.y - theme.GAP - theme.CONTROL, main.w, theme.CONTROL)
        if watched := self.view.watched:
            again = partial(self._build, self._plots[watched])
            choice_button(
                page, Choice("again", tr("Build it again"), again, Control.RESTART), above
            )
        elif self._race_waits() and (team := rival_team(self.world.rival)):
            if first.id != "race":
                choice_button(page, Choice("race", tr("Run the race"), self._race), above)
            under = main if first.id == "race" else above
            places = Rect(under.right - 150, under.y - 84, 140, 88).columns(2)
            for character, place in zip(team.characters, places, strict=True):
                draw_character(page, place.inset(-theme.GAP, 0), character, yaw=-17)
        elif self._daily:
            daily = Choice("daily", tr("Plot of the day"), partial(self._build, self._daily))
            choice_button(page, daily, above)

    def _main_choice(self) -> Choice:
        progress, world = self.progress, self.world
        if plot := progress.next_plot(world):
            return main_button("build", self._invitation(plot), partial(self._build, plot))
        if self._race_waits():
            return main_button("race", tr("Run the race"), self._race)
        current, later = progress.current_world(worlds()), self._neighbour(1)
        if onward := current if current is not world else later:
            name = tr(onward.name)
            is_behind = onward.order < world.order
            words = (
                tr("Back to {world}", world=name) if is_behind else tr("Next: {world}", world=name)
            )
            return main_button("onward", words, self._visit(onward))
        return main_button("race", tr("Race again"), self._race)

    def _invitation(self, plot: Plot) -> str:
        if self._states[plot.entry.name].secret:
            return tr("Build the next one")
        if plot.twist is Twist.DESCRIBING:
            return tr("Describe the {card}", card=tr_name(plot.entry.name))
        return tr("Build the {card}", card=tr_name(plot.entry.name))

    def _draw_notice(self, page: Page, room: Rect) -> None:
        """Say what opens a closed world, or that this one has just become full."""
        rect = aligned(room.inset(0, theme.WIDE), 560, 72, down=0)
        began, ends = self.view.celebration
        if wanted := self.progress.stars_to_open(self.world):
            words = trn("{n} more star opens this world", "{n} more stars open this world", wanted)
        elif began <= page.now < ends:
            page.cue("full", Sound.FANFARE)
            page.wake_in(ends - page.now)
            words = tr("You have built it all!")
            rect = rect.moved(0, -30 * (1 - ease_out(page.progress(began, 0.3))))
        else:
            return
        panel(page, rect, theme.NIGHT, rect.h / 2)
        star, line = hbox(rect.inset(theme.WIDE, theme.GAP), 48, FILL)
        draw_star(page, star.centre, star.w)
        page.text(words, line, theme.LEAD + 3, theme.CREAM, bold=True)

    def _choose(self, name: str | None) -> None:
        """Do what a tap on a plot does. One on scenery steps back, or stirs what is near."""
        self._answer = ""
        if name is None and self.view.turntable.is_close:
            self.view.watch(None)
        elif name is None:
            if not self.view.stir(self._pressed_at, self.nav.now):
                self._answer = tr("Nobody lives here yet. Tap the golden one!")
        elif (standing := self._states[name].standing) is Standing.BUILT:
            self.view.watch(name)
            self.view.tap(name, self.nav.now)
        elif standing is not Standing.CLOSED:
            self._build(self._plots[name])
        elif self.progress.is_open(self.world):
            self._answer = tr("That one opens later. Build a bright one first.")

    def _build(self, plot: Plot) -> None:
        self.nav.show(self._ways.plot(self.services, self.travellers, plot))

    def _race(self) -> None:
        if self.progress.is_race_open(self.world):
            self.nav.show(self._ways.race(self.services, self.travellers, self.world))
        else:
            self._answer = trn(
                "Build {n} more, and the race can start.",
                "Build {n} more, and the race can start.",
                self.progress.plots_to_race(self.world),
            )

    def _neighbour(self, step: int) -> World | None:
        place = worlds().index(self.world) + step
        return worlds()[place] if 0 <= place < len(worlds()) else None

    def _visit(self, world: World | None) -> Act | None:
        if world is None:
            return None
        return lambda: self.nav.show(WorldScreen(self.services, self.travellers, world, self._ways))
