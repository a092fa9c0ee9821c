"""Shows a replay's length as a bar, with a knob to drag."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.replay.playhead import Playhead
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.events import Button, Event, Move, Press, Release
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.surfaces import badge, disc

_STUD, _KNOB, _TRACK_HEIGHT = 22, 22, 10


class ScrubBar:
    """Moves a playhead with its knob, or to the numbered stud where a round starts."""

    def __init__(self, playhead: Playhead, marks: Sequence[float]) -> None:
        self._playhead, self._marks = playhead, marks
        self.rect = Rect(0, 0, 1, 0)
        self._was_playing: bool | None = None  # None unless the knob is held

    def handle(self, event: Event) -> bool:
        playhead = self._playhead
        match event:
            case Press(at, Button.LEFT) if self.rect.inset(-theme.SPACE, 0).has(at):
                self._was_playing = playhead.playing
                playhead.pause()
            case Move(at) if self._was_playing is not None:
                pass
            case Release(_, Button.LEFT) if self._was_playing is not None:
                if self._was_playing and playhead.place < playhead.length:
                    playhead.play()
                self.let_go()
                return True
            case _:
                return False
        playhead.seek((at[0] - self.rect.x) / self.rect.w * playhead.length)
        return True

    def let_go(self) -> None:
        self._was_playing = None

    def draw(self, page: Page, rect: Rect) -> None:
        self.rect = rect
        place = self._playhead.place
        knob, y = self._x(place), rect.centre[1]
        track = Rect.around(rect.centre, rect.w, _TRACK_HEIGHT)
        page.add(
            Box(track, faded(theme.WHITE, 0.22), 5),
            Box(track._replace(w=max(1, knob - track.x)), theme.GOLD, 5),
        )
        free = -_STUD
        for number, mark in enumerate(self._marks, start=1):
            x = self._x(mark)
            page.add(Box(Rect.around((x, y), 3, 14), theme.NIGHT))
            if x < free:  # its stud would overlap the one before
                continue
            free = x + _STUD + 2
            stud = Rect.around((x, rect.y - _STUD / 2), _STUD, _STUD)
            lit = spot(page, f"round-{number}", stud, partial(self._playhead.seek, mark))
            tint = theme.WHITE if lit else theme.GOLD if mark <= place else theme.MIST
            badge(page, str(number), stud.centre, _STUD, tint, theme.INK)
        disc(page, (knob, y), _KNOB, theme.CREAM)
        disc(page, (knob, y), _TRACK_HEIGHT, theme.DEEP_GOLD)

    def _x(self, place: float) -> int:
        return round(self.rect.x + self.rect.w * place / self._playhead.length)
