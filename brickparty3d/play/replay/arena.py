"""Shows every table live on the reveal's stage, whenever nobody builds in the game's window."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from brickparty3d.bricks.structure import Landing
from brickparty3d.play.art.portraits import name_plate, standing
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.replay.growing_plinth import GrowingPlinth
from brickparty3d.play.replay.lanes import Lanes, WatchedLane
from brickparty3d.play.rivals.remarks import next_remark
from brickparty3d.play.rivals.watch import REMARK_SECONDS, Rival, Watch
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import RULE_CHIP_SIZE, face_chip
from brickparty3d.play.widgets.sandtimer import ClockSource, SandtimerWidget
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.views import Sandtimer, TableView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Beam, Box, Theatre, Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import cubes_of, faded, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, choice_button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import ink_on, panel, pill, speech_bubble

_LAMP, _DONE_LAMP, _DIM_LAMP = faded(tint(0xFFF3D6), 0.7), tint(0xFFDF8A), faded(theme.MIST, 0.3)
_SKY = tint(0x121A42)
_HEAD, _SAND_WIDTH, _PLATE, _WIDEST_PLATE, _BUBBLE = 72, 130, 42, 320, 64
_SKIP_WIDTH, _LARGEST_FIGURE = 250, 170
_SCREEN = 5.6, 4.4  # It stands on a concealed table, and is measured in cubes.
_CHEER_SECONDS = 4
# Eight characters' pictures must all stay kept, or each frame would render some of them again.
_POSES, _LIVELY = 3, (Mood.WORK, Mood.FUMBLE, Mood.CHEER)


class Contestant(NamedTuple):
    """Describes a team or a sprinter. Their `rival.table` is None while a rule card conceals it."""

    rival: Rival
    tint: Tint
    is_computer: bool
    ghost: Landing | None = None
    news: str = ""
    fastest: bool = False


class ArenaContent(NamedTuple):
    """Says what the arena shows at one moment. There is no place in it for a card."""

    title: str
    line: str
    contestants: Sequence[Contestant]
    sand: Sandtimer | None
    rule: RuleFace | None = None
    skip: Choice | None = None


class _Place(NamedTuple):
    table: Rect
    figures: tuple[Rect, Rect]
    plate: Rect
    news: Rect
    pool: Rect


class Arena(AppScreen):
    """Gives each contestant a plinth in a spotlight, with their characters beside it."""

    def __init__(
        self, services: Services, clock: ClockSource, content: Callable[[], ArenaContent]
    ) -> None:
        super().__init__(services)
        self._clock, self._content = clock, content
        self._lanes, self._sandtimer = Lanes(), SandtimerWidget()
        self._plinths: defaultdict[int, GrowingPlinth] = defaultdict(GrowingPlinth)
        self._watch = Watch(partial(next_remark, services))
        self._finished_at: dict[int, float] = {}
        self._shown = content()

    @property
    def is_menu(self) -> bool:
        """While people build, their time counts, so the game is saved and can be paused."""
        return self._shown.skip is not None

    def update(self, moment: Moment) -> None:
        before, self._shown = self._shown, self._content()
        rivals = [each.rival for each in self._shown.contestants]
        chased = any(each.fastest for each in self._shown.contestants)
        self._watch.update(rivals, chased, moment.now, self._clock.now)
        for n, (was, rival) in enumerate(zip(before.contestants, rivals, strict=True)):
            if rival.done and not was.rival.done:
                self._finished_at[n] = moment.now
            if _laid(rival.table) > _laid(was.rival.table) and not was.is_computer:
                self.services.speaker.play(Sound.NOTE, _laid(rival.table) - 1)

    def draw(self, page: Page) -> None:
        content = self._shown
        head, room = vbox(page.rect.inset(theme.EDGE, theme.SPACE), _HEAD, FILL)
        places = _places(room, len(content.contestants))
        pairs = list(zip(content.contestants, places, strict=True))
        beams = tuple(Beam(place.pool, _lamp(each.rival)) for each, place in pairs)
        horizon = (places[0].pool.y - theme.AIRY) / page.rect.h
        page.add(Theatre(page.rect, horizon, beams))
        for n, (each, place) in enumerate(pairs):
            self._draw_table(page, n, each, place.table)
            self._draw_figures(page, n, each, place)
            name_plate(page, each.rival.name, place.plate, each.tint, ink_on(each.tint))
            if each.news:
                paint = theme.GOLD if each.fastest else theme.CREAM
                pill(page, each.news, place.news, paint, theme.INK, align=0.5)
            if n in self._finished_at:
                page.cue(("done", n, self._finished_at[n]), Sound.DONE)
        said = self._watch.said
        if said and (left := said.at + REMARK_SECONDS - page.now) > 0:
            page.wake_in(left)
            speaker = places[said.rival].figures[0]
            bubble = Rect(speaker.x, speaker.y - _BUBBLE, places[said.rival].plate.w, _BUBBLE)
            speech_bubble(page, said.words, bubble, speaker, theme.BODY)
        page.add(Box(page.rect.band(0, room.y), faded(_SKY, 0.9)))
        self._draw_head(page, head, content)

    def _draw_head(self, page: Page, head: Rect, content: ArenaContent) -> None:
        widths = theme.AIRY + theme.GAP, FILL, _SAND_WIDTH, RULE_CHIP_SIZE[0] * bool(content.rule)
        _, words, sand, chip, skip = hbox(head, *widths, _SKIP_WIDTH * bool(content.skip))
        title, line = vbox(words, theme.CONTROL, FILL, gap=0)
        page.text(content.title, title, theme.TITLE, theme.CREAM, bold=True, align=0)
        page.text(content.line, line, theme.BODY, theme.GOLD, bold=True, align=0)
        if content.rule:
            face_chip(page, content.rule, aligned(chip, *RULE_CHIP_SIZE))
        if content.skip:
            choice_button(page, content.skip, aligned(skip, height=RULE_CHIP_SIZE[1]))
        centre = aligned(sand, sand.h, across=0).centre
        self._sandtimer.draw(page, centre, content.sand, self._clock, small=True)

    def _draw_table(self, page: Page, n: int, each: Contestant, room: Rect) -> None:
        table, plinth = each.rival.table, self._plinths[n]
        lane = WatchedLane(table or TableView()).with_ghost(each.ghost)
        hovering = lane.coming.cubes if lane.coming else ()
        built = cubes_of(lane.table.structure)
        sight = plinth.sight(page, room, built, hovering)
        page.add(plinth.model(sight, built))
        if table:
            lane = lane if plinth.is_under(hovering) else lane._replace(coming=None)
            self._lanes.draw_bricks(page, n, sight, lane, room, wood=None)
        elif rule := self._shown.rule:
            [foot] = sight.camera.project([plinth.middle], sight.at)
            width, height = _SCREEN[0] * sight.camera.zoom, _SCREEN[1] * sight.camera.zoom
            screen = Rect.around(foot, width, height).moved(0, -height / 2)
            panel(page, screen)
            picture, words = vbox(screen.inset(theme.GAP), FILL, theme.SMALL_CONTROL, gap=0)
            RULE_PICTURES[rule.picture](Sketch(page, picture.centre, picture.h * 0.8, theme.INK))
            page.text(tr("No peeking!"), words, theme.BODY, bold=True)

    def _draw_figures(self, page: Page, n: int, each: Contestant, place: _Place) -> None:
        rival = each.rival
        moods = self._watch.moods(n, rival, page.now, self._clock.now)
        is_over = rival.done or rival.gave_up
        if not (each.is_computer or is_over):
            at_work = not rival.table or rival.table.held
            moods = Mood.THINK, Mood.WORK if at_work else Mood.IDLE
        cheers = page.progress(self._finished_at.get(n, -math.inf) + _CHEER_SECONDS, 0) < 1
        count = len(rival.characters)
        for id, mood, room in zip(
            rival.characters, moods[-count:], place.figures[-count:], strict=True
        ):
            moves = cheers if is_over else mood in _LIVELY and not self._clock.paused
            standing(page, room, id, mood, 0.0 if moves else None, _POSES)


def _laid(table: TableView | None) -> int:
    return len(table.structure) if table else 0


def _lamp(rival: Rival) -> Tint:
    return _DONE_LAMP if rival.done else _DIM_LAMP if rival.gave_up else _LAMP


@lru_cache(maxsize=8)
def _places(room: Rect, count: int) -> tuple[_Place, ...]:
    """Lay out up to three contestants in a row, or four in two rows."""
    cells = grid(room, 2, 2, theme.GAP) if count > 3 else room.columns(count, theme.WIDE)
    places = []
    for cell in cells:
        cell = aligned(cell, 1.9 * cell.h)
        stage, foot = vbox(cell, FILL, _PLATE, gap=theme.TIGHT)
        size = min(_LARGEST_FIGURE, 0.5 * stage.h, 0.32 * stage.w)
        if stage.w > 1.5 * stage.h:
            _, table, _ = hbox(stage, 0.8 * size, FILL, 0.8 * size, gap=0)
        else:  # The characters stand in front of a narrow stage.
            table, _ = vbox(stage, FILL, 0.72 * size, gap=0)
            stage = stage.inset(0.08 * stage.w, 0)
        left, right = (aligned(stage, size, size, across, down=1) for across in (0, 1))
        pool = Rect.around(table.at(0.5, 1), cell.w, 0.3 * cell.w).moved(0, -0.08 * cell.w)
        news = aligned(cell, height=theme.CONTROL - theme.TIGHT, down=0)
        if count <= 3:
            news = news.moved(0, theme.WIDE)
        places.append(_Place(table, (left, right), aligned(foot, _WIDEST_PLATE), news, pool))
    return tuple(places)
