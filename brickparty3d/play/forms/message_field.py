"""Implements a text field for sentences, with a caret, a selection, the clipboard and a history."""

import re
from collections.abc import Callable
from itertools import accumulate, pairwise

from brickparty3d.desktop.facilities import pasted
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.graphemes import cut_to, graphemes
from brickparty3d.text.names import printable
from brickparty3d.ui import theme
from brickparty3d.ui.events import Caret, Event, Key, Motion, Typed
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import spot

_CARET = 2


class MessageField(TextField):
    """Takes all typing for as long as its screen hands it events, and so needs no focus."""

    def __init__(self, services: Services, id: str, blank: str, longest: int) -> None:
        self.caret = self._anchor = 0  # The selection lies between these two.
        self.history: list[str] = []  # Up and Down go through these, of which the last is latest.
        self.overflowed = False  # The last thing typed or pasted did not all fit.
        self._clipboard = services.desktop.clipboard
        self._recalled, self._draft = 0, ""
        super().__init__(services.nav, id, "", blank, longest=longest)

    def put(self, text: str) -> None:
        super().put(text)
        self.caret = self._anchor = len(self.typed)
        self.overflowed = False

    def clear(self) -> None:
        self.put("")
        self._recalled = 0

    def insert(self, text: str) -> None:
        """Put text in the place of the selection, as much of it as fits."""
        start, end = self._selection
        new = printable(re.sub(r"\s*[\r\n\t]\s*", " ", text[: 4 * self.longest]))
        new = new if start else new.lstrip()
        fitting = cut_to(new, self.longest - len(self.typed) + end - start)
        self.typed = self.typed[:start] + fitting + self.typed[end:]
        self.caret = self._anchor = start + len(fitting)
        self.overflowed = fitting != new

    def handle(self, event: Event) -> bool:
        match event:
            case Typed("\b"):
                self._delete(Motion.LEFT)
            case Typed(text):
                if printable(text):  # Enter and Tab arrive as text too.
                    self.insert(text)
            case Caret(Motion.DELETE):
                self._delete(Motion.RIGHT)
            case Caret(Motion.UP | Motion.DOWN as way):
                self._recall(1 if way is Motion.UP else -1)
            case Caret(motion, selects):
                self._move(motion, selects)
            case Key(name):
                return self._command(name)
            case _:
                return False
        return True

    def _command(self, key: str) -> bool:
        start, end = self._selection
        if key in ("Ctrl+C", "Ctrl+X") and start < end:
            self._clipboard.set_clipboard_text(self.typed[start:end])
            if key == "Ctrl+X":
                self.insert("")
        elif key in ("Ctrl+V", "Shift+Insert"):
            self.insert(pasted(self._clipboard))
        elif key == "Ctrl+A":
            self._anchor, self.caret = 0, len(self.typed)
        elif key in ("Ctrl+Backspace", "Ctrl+Del"):
            self._delete(Motion.WORD_RIGHT if key == "Ctrl+Del" else Motion.WORD_LEFT)
        else:
            return False
        return True

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self.caret, self._anchor), max(self.caret, self._anchor)

    @property
    def _stops(self) -> list[int]:
        """Return the places between graphemes, where the caret can stand."""
        return [0, *accumulate(map(len, graphemes(self.typed)))]

    def _move(self, motion: Motion, selects: bool) -> None:
        (start, end), words = self._selection, list(re.finditer(r"\S+", self.typed))
        before = {Motion.LEFT: self._stops, Motion.WORD_LEFT: [word.start() for word in words]}
        after = {Motion.RIGHT: self._stops, Motion.WORD_RIGHT: [word.end() for word in words]}
        if start < end and not selects and motion in (Motion.LEFT, Motion.RIGHT):
            self.caret = start if motion is Motion.LEFT else end
        elif motion in before or motion is Motion.START:
            self.caret = max((at for at in before.get(motion, ()) if at < self.caret), default=0)
        else:
            later = (at for at in after.get(motion, ()) if at > self.caret)
            self.caret = min(later, default=len(self.typed))
        if not selects:
            self._anchor = self.caret

    def _delete(self, reach: Motion) -> None:
        if self.caret == self._anchor:
            self._move(reach, selects=True)
        self.insert("")

    def _recall(self, back: int) -> None:
        if not 0 <= self._recalled + back <= len(self.history):
            return
        if not self._recalled:
            self._draft = self.typed
        self._recalled += back
        self.put(self.history[-self._recalled] if self._recalled else self._draft)

    def draw(self, page: Page, rect: Rect) -> None:
        """Draw as many lines as fit, of which one has the caret."""
        room, high = rect.inset(theme.SPACE + 2, theme.TIGHT), page.line_height(theme.BODY)

        def width(start: int, end: int) -> float:
            return page.measure(self.typed[start:end], theme.BODY, False)

        lines = self._lines(lambda start, end: width(start, end) <= room.w - theme.GAP)
        at = max(n for n, (start, _) in enumerate(lines) if start <= self.caret)
        count = min(len(lines), max(1, int(room.h / high)))
        first, top = max(0, at + 1 - count), room.centre[1] - count * high / 2
        shown = lines[first : first + count]

        def click() -> None:
            x, y = self.nav.page.attention.pointer
            start, end = shown[min(max(0, int((y - top) / high)), count - 1)]
            stops = (stop for stop in self._stops if start <= stop <= end)
            self.caret = self._anchor = min(stops, key=lambda s: abs(room.x + width(start, s) - x))

        spot(page, self.id, rect, click, radius=12)
        edge = theme.BAD if self.overflowed else theme.GOLD
        page.add(Box(rect, theme.WHITE, 12), Box(rect, edge, 12, outline=3))
        if not self.typed:
            page.text(self.blank, room.indented(theme.TIGHT), tint=theme.SOFT_INK, align=0)
        for n, (start, end) in enumerate(shown):
            line = Rect(room.x, top + n * high, room.w + theme.GAP, high)
            left, right = (width(start, min(max(each, start), end)) for each in self._selection)
            if left < right:
                lit = line._replace(x=line.x + left, w=right - left)
                page.add(Box(lit, faded(theme.GOLD, 0.5), 3))
            page.text(self.typed[start:end].rstrip(), line, align=0)
            if n == at - first:
                x = line.x + min(width(start, self.caret), room.w)
                page.add(Box(Rect(x, line.y + 1, _CARET, high - 2), theme.BUILDER))

    def _lines(self, fits: Callable[[int, int], bool]) -> list[tuple[int, int]]:
        """Break the text between words, or inside a word that is longer than a line."""
        starts = [0]
        for word in re.finditer(r"\S+", self.typed):
            if word.start() > starts[-1] and not fits(starts[-1], word.end()):
                starts.append(word.start())
            if not fits(starts[-1], word.end()):
                for stop, following in pairwise(self._stops):
                    if starts[-1] < stop < word.end() and not fits(starts[-1], following):
                        starts.append(stop)
        return list(pairwise((*starts, len(self.typed))))
