"""Shows the start of a world's race: the guide, the rivals, and how the race is won."""

from collections.abc import Callable

from brickparty3d.modes.journey.trip import Trip
from brickparty3d.modes.journey.world_panels import guide_corner
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.diorama.plots import layout_of, plot_states
from brickparty3d.play.diorama.view import DioramaView
from brickparty3d.play.services import AppScreen
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, choice_button, main_button
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import panel, pill

_RULES, _FIGURES, _GUIDE, _RIVALS, _BUTTON, _BUBBLE = (660, 124), 138, 124, 230, 310, (400, 74)


class StartLine(AppScreen):
    """Waits in the world, with no clock running, for the one press that starts the race."""

    def __init__(self, trip: Trip, open_race: Callable[[Trip], Screen]) -> None:
        super().__init__(trip.services)
        self._trip, self._open_race = trip, open_race
        states = plot_states(trip.world, trip.progress, is_pair=trip.is_pair)
        self._view = DioramaView(layout_of(trip.world), states, self.opened)

    def draw(self, page: Page) -> None:
        world = self._trip.world
        page.music(self._trip.music)
        top, room, foot = vbox(page.rect.inset(theme.EDGE), _RULES[1], FILL, _FIGURES, gap=0)
        self._view.draw(page, room.band(0, room.h + _FIGURES / 2), None)
        self._draw_rules(page, aligned(top, _RULES[0]))
        guide, middle, rivals = hbox(foot.moved(0, -theme.GAP), _GUIDE, FILL, _RIVALS)
        bubble = Rect(middle.x, middle.y - theme.GAP, *_BUBBLE)
        guide_corner(page, guide, bubble, world, tr(world.guide.race), None)
        self._draw_rivals(page, rivals)
        start = main_button("start-race", tr("Start the race"), self._start)
        choice_button(page, start, aligned(foot, _BUTTON, theme.LARGE_CONTROL, down=1))
        back_button(page, self._trip.show_world)

    def _draw_rules(self, page: Page, rect: Rect) -> None:
        if self._trip.is_pair:
            goal = tr("One describes and one builds: score more than the rivals in four rounds.")
        else:
            goal = tr(
                "Build three cards faster than the rivals. You keep the stars of your best race."
            )
        how = tr(
            "When a card is built, press Done or {key}. The first to be right wins a bonus.",
            key=Control.DONE.key,
        )
        panel(page, rect, lift=2)
        texts = Label(goal), Label(how, theme.SMALL + 1, theme.ARCHITECT)
        labels(page, rect.inset(theme.MARGIN, theme.SPACE), *texts)

    def _draw_rivals(self, page: Page, rect: Rect) -> None:
        team = rival_team(self._trip.world.rival)
        assert team
        for character, place in zip(team.characters, rect.columns(2), strict=True):
            draw_character(page, place, character, yaw=-17)
        name = aligned(rect.inset(0, -theme.GAP), height=24, down=1)
        pill(page, tr(team.name), name, theme.NIGHT, theme.CREAM, 0.5, theme.TINY)

    def _start(self) -> None:
        self.nav.show(self._open_race(self._trip))
