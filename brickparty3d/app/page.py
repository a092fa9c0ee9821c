"""One frame in the making: what to draw, and what can be clicked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.scene.items import Item, Text, Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.placing import Placing
from brickparty3d.scene.rect import Point, Rect

Measure = Callable[[str, float, bool], float]
Act = Callable[[], object]

_SMALLEST = 11
_LEADING = 1.4


class Spot(NamedTuple):
    """Something that can be clicked, or reached with the keyboard."""

    name: str
    rect: Rect
    act: Act
    control: Control | None = None
    default: bool = False  # has the focus until the player moves it


class Attention(NamedTuple):
    """Where the player is, and the names of the spots that this singles out."""

    pointer: Point = (-1, -1)
    pressed: str | None = None
    focus: str | None = None


class Page(Moment):
    def __init__(self, now: float, rect: Rect, measure: Measure, attention: Attention) -> None:
        super().__init__(now)
        self.rect, self.measure, self.attention = rect, measure, attention
        self.items: list[Item] = []
        self.uppermost: list[Item] = []  # joins the items once the screen is drawn
        self.spots: list[Spot] = []
        self.cut: list[str] = []  # texts that lost their end for want of room

    def add(self, *items: Item) -> None:
        self.items += items

    @contextmanager
    def placed(self, placing: Placing) -> Iterator[None]:
        """Move, turn or shrink all that is drawn inside the block."""
        first = len(self.items)
        yield
        if placing != Placing(placing.origin, placing.origin):
            self.items[first:] = placing.items(self.items[first:])

    @contextmanager
    def on_top(self) -> Iterator[None]:
        """What is drawn inside the block goes over all that the screen draws later."""
        first = len(self.items)
        yield
        self.uppermost += self.items[first:]
        del self.items[first:]

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = theme.BODY,
        tint: Tint = theme.INK,
        bold: bool = False,
        align: float = 0.5,
    ) -> None:
        """Write inside a box: on as many lines as it has room for, then smaller, then cut short."""
        while True:
            room = max(1, int(rect.h / (size * _LEADING)))
            lines = self._wrapped(text, rect.w, size, bold, room)
            if size <= _SMALLEST or all(self.measure(n, size, bold) <= rect.w for n in lines):
                break
            size = max(_SMALLEST, int(size * 0.9))
        x, y = rect.at(align, 0.5)
        for i, line in enumerate(lines):
            down = (i - (len(lines) - 1) / 2) * size * _LEADING
            line = self._shortened(line, rect.w, size, bold)
            self.add(Text(line, (x, y + down), size, tint, bold, align))

    def _wrapped(self, text: str, width: float, size: float, bold: bool, room: int) -> list[str]:
        if room == 1 or self.measure(text, size, bold) <= width:
            return [text]
        lines: list[str] = []
        used, space = 0.0, self.measure(" ", size, bold)
        for word in text.split(" "):
            length = self.measure(word, size, bold)
            # The last line takes all that is left, so that too much text shows as too wide.
            if lines and (used + space + length <= width - 2 or len(lines) == room):
                lines[-1] += f" {word}"
                used += space + length
            else:
                lines.append(word)
                used = length
        return lines

    def _shortened(self, line: str, width: float, size: float, bold: bool) -> str:
        if self.measure(line, size, bold) <= width:
            return line
        self.cut.append(line)
        while line and self.measure(f"{line}…", size, bold) > width:
            line = line[: len(line) * 9 // 10]
        return f"{line}…"
