"""Shows the computer builder at its table: what it lays, what it thinks and what it says."""

import math

from brickparty3d.bricks.brick import upright
from brickparty3d.bricks.cubes import GRID, Cubes
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.builder import markers
from brickparty3d.play.describing.thought_bubble import angles, cloud, draw_thought
from brickparty3d.protocol.chat import Chat, Thought, Tone
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Model, Pose, Shot, Tabletop
from brickparty3d.scene.motion import Glide, Moment, ease, ease_out, mix
from brickparty3d.scene.paints import cubes_of, pieces_of, plastic
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.table_animation import HOVER, TableAnimation
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button
from brickparty3d.ui.widgets.surfaces import panel

_FIGURE, _CLOUD, _TRAIL = (150, 170), (236, 188), 22
_TOP, _REPLY, _CLOCKS = 72, 84, 96  # The room kept for signs above, words below and clocks beside.
_THROW_SECONDS, _POP_SECONDS, _MOOD_SECONDS = 0.2, 0.25, 2.4
_LARGEST_CUBE = 74
_EMPTY_MAT: Cubes = (2, 0, 3), (9, 2, 8)


@cached_drawing
def _speak(page: Page, words: str, room: Rect) -> None:
    """Draw a bubble with its tail to the left. It is dark, to stand out against the mat."""
    width = min(room.w, page.measure(words, theme.BODY, True) + 2 * theme.MARGIN + 2)
    high = page.text_height(words, width - 2 * theme.MARGIN, theme.BODY, True) + theme.EDGE
    rect = aligned(room, width, high, across=0, down=0.4)
    panel(page, rect, theme.NIGHT, lift=3)
    page.add(
        Box(Rect.around(rect.at(0, 0.5), theme.MARGIN, theme.MARGIN), theme.NIGHT, 3, angle=45)
    )
    page.text(words, rect.inset(theme.MARGIN, theme.TIGHT), tint=theme.CREAM, bold=True, align=0)


class Bench:
    """It is given a table and a conversation, so nothing on it can depend on the card."""

    def __init__(self, speaker: SoundPlayer, character: str) -> None:
        self._speaker, self._character = speaker, character
        self.awakening: Awakening | None = None
        self.is_impressed = False  # It praises a description that was par or better.
        self._table: TableView | None = None
        self._chat = Chat()
        self._animation, self._glide, self._yaw = TableAnimation(), Glide(0.35), 0
        self._thrown: dict[Laid, float] = {}
        self._thought_at = -math.inf
        self._mood = Mood.IDLE, -math.inf

    def follow(self, moment: Moment, table: TableView | None, chat: Chat) -> None:
        """Catch up with the game. There is no table for an architect whose back is turned."""
        before = self._table
        if before and table and before.held and not table.held:
            for laid in table.structure[len(before.structure) :]:
                self._thrown[laid] = moment.now
        structure = table.structure if table else ()
        for laid, start in list(self._thrown.items()):
            if laid not in structure or moment.progress(start, _THROW_SECONDS) == 1:
                del self._thrown[laid]
                self._speaker.play(Sound.LAND, max(0, len(structure) - 1))
        landed = tuple(laid for laid in structure if laid not in self._thrown)
        self._animation.follow(moment.now, landed, table.held if table else None)
        if chat.thought != self._chat.thought:
            self._thought_at, self._yaw = moment.now, 360 * round(self._yaw / 360)
        self._table, self._chat = table, chat
        if (mood := self._mood_now()) is not self._mood[0]:
            self._mood = mood, moment.now

    @property
    def words(self) -> str:
        """Return what the builder is saying."""
        if not self.awakening:
            return self._chat.saying
        if self.is_impressed:
            return tr("That's it! Well described.")
        return tr("That's it! We got there.")

    def draw(self, page: Page, rect: Rect) -> None:
        inner = rect.inset(theme.SPACE)
        left, right = hbox(inner, _CLOUD[0], FILL)
        _, thought, figure = vbox(left, FILL, _CLOUD[1], _FIGURE[1], gap=_TRAIL)
        figure = aligned(figure, _FIGURE[0], across=0.1)
        _, middle, _ = vbox(right, _TOP, FILL, _REPLY)
        stage, _ = hbox(middle.inset(theme.MARGIN, 0), FILL, _CLOCKS - theme.EDGE)
        hand = figure.at(0.92, 0.52)
        self._draw_table(page, rect, stage, hand)
        mood, since = self._mood
        # It comes to rest after a while, so that waiting for words costs no frames.
        moves = not self._chat.resting and self._table and self._table.open
        moves = moves or page.progress(since + _MOOD_SECONDS, 0) < 1
        standing(page, figure, self._character, mood, since if moves else None)
        self._draw_held(page, hand)
        self._draw_thought(page, thought, figure.at(0.5, 0.08))
        reply = aligned(inner.indented(figure.right - inner.x + theme.SPACE), height=_REPLY, down=1)
        reply, corner = hbox(reply, FILL, theme.CONTROL)
        _speak(page, self.words, reply)
        if self._table and self._chat.thought.cubes:
            place = aligned(corner, height=theme.CONTROL, down=1)
            icon_button(page, "turn-table", icons.spin, place, self._turn)

    def draw_small(self, page: Page, rect: Rect) -> None:
        """Draw the table under the thought, with no figure, in a pane among several."""
        thought, stage = vbox(rect.inset(theme.TIGHT), FILL, FILL)
        self._draw_table(page, rect, stage.inset(theme.GAP), rect.at(0, 1))
        thought = aligned(thought, thought.h * _CLOUD[0] / _CLOUD[1])
        thought = aligned(thought, height=thought.w * _CLOUD[1] / _CLOUD[0])
        self._draw_thought(page, thought, thought.at(0.1, 1))

    def _mood_now(self) -> Mood:
        chat = self._chat
        if self.awakening:
            return Mood.CHEER
        if not chat.resting:
            return Mood.THINK if chat.unanswered else Mood.WORK
        tone = chat.lines[-1].tone if chat.lines else None
        if chat.trouble or tone is Tone.LOST:
            return Mood.FUMBLE
        return Mood.THINK if tone is Tone.QUESTION else Mood.IDLE

    def _turn(self) -> None:
        self._yaw += 90

    def _sight(self, page: Page, stage: Rect, built: Structure) -> Sight:
        thought = Thought(cubes_of(built)) if self._chat.trouble else self._chat.thought
        yaw, pitch = angles(thought)
        cubes, most = thought.cubes or cubes_of(built) or _EMPTY_MAT, _LARGEST_CUBE
        goal = Camera((0, 0, 0), yaw + self._yaw, pitch).framing(cubes, stage.w, stage.h, most)
        yaw, pitch, zoom, x, y, z = self._glide.towards(
            page, goal.yaw, pitch, goal.zoom, *goal.target
        )
        return Sight(Camera((x, y, z), yaw, pitch, zoom), stage.centre)

    def _draw_table(self, page: Page, rect: Rect, stage: Rect, hand: Point) -> None:
        if self._table is None:
            page.add(Box(rect, theme.NIGHT, fade_to=theme.DUSK))
            sign = aligned(stage, height=theme.LARGE_CONTROL)
            page.text(tr("Your back is turned"), sign, theme.LEAD, theme.MIST, bold=True)
            return
        sight = self._sight(page, stage, self._table.structure)
        page.add(Tabletop(rect, *sight, (GRID, GRID), page.mat))
        bricks = self._animation.standing(page, sight, rect)
        page.add(*self.awakening.over(bricks, page, sight, rect) if self.awakening else bricks)
        if self._yaw % 360:
            markers.side_names(page, sight, stage, True)
        page.add(*self._animation.leaving(page, sight, lambda _: hand))
        for laid, start in self._thrown.items():
            x, y, z = laid.cubes[len(laid.cubes) // 2]
            [(to_x, to_y)] = sight.camera.project([(x + 0.5, y + 0.5 + HOVER, z + 0.5)])
            t = ease(page.progress(start, _THROW_SECONDS))
            at = mix(hand[0] - to_x, sight.at[0], t), mix(hand[1] - to_y, sight.at[1], ease_out(t))
            shot = Shot(sight.camera, pieces_of((laid,), Pose(shift=(0, HOVER, 0))))
            page.add(Model(shot, at, rect))

    def _draw_held(self, page: Page, hand: Point) -> None:
        if self._table and (brick := self._table.held):
            cubes = upright(brick.shape)
            camera = Camera((0, 0, 0), 17, 20).framing(cubes, *_FIGURE, most=22)
            page.add(Model(Shot(camera, (plastic(brick.colour, cubes),), cubes), hand))

    def _draw_thought(self, page: Page, rect: Rect, thinker: Point) -> None:
        if self._table is None:
            return
        grown = 0.8 + 0.2 * ease_out(page.progress(self._thought_at, _POP_SECONDS))
        with page.placed(Transform2D(thinker, thinker, scale=grown)):
            room = cloud(page, rect, thinker)
            if self._chat.thought.cubes:
                draw_thought(page, room, self._chat.thought, self._yaw % 360)
            else:
                page.text("?", room, theme.HUGE, theme.SOFT_INK, bold=True)
        if self._chat.trouble:
            tag = aligned(rect.inset(theme.SPACE, 0), height=theme.WIDE, down=0).moved(
                0, -theme.GAP
            )
            panel(page, tag, theme.BAD, tag.h / 2, lift=2)
            page.text(tr("Can't build this"), tag, theme.TINY, theme.CREAM, bold=True)
