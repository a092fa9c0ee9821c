"""A page collects one frame: what to draw, what can be clicked and what to play."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from brickparty3d.scene.items import Item, MatPrint, Text, Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import current_language, shown_name
from brickparty3d.text.graphemes import cut_to, graphemes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, hints_for
from brickparty3d.ui.devices import MOUSE, Device
from brickparty3d.ui.sounds import Music, Sound

# A measure must always give one text the same width. A new scale needs a new function.
Measure = Callable[[str, float, bool], float]
Act = Callable[[], object]

P = ParamSpec("P")
T = TypeVar("T")

_SMALLEST = 11
_LEADING = 1.4
_SQUEEZED, _SQUEEZED_LEADING = 10, 1.15  # the last resort before a text is cut


class Spot(NamedTuple):
    """Something that can be clicked, or reached with the keyboard."""

    id: str  # the same in every language; tests and the focus find a spot by it
    rect: Rect
    act: Act
    control: Control | None = None
    default: bool = False  # has the focus until the player moves it
    owners: tuple[Device, ...] = ()  # if any, no other device can work it

    def answers(self, device: Device) -> bool:
        return not self.owners or device in self.owners


class Attention(NamedTuple):
    """Holds the position of the pointer, and the ids of the pressed spot and the focused one."""

    pointer: Point = (-1, -1)
    pressed: str | None = None
    focus: str | None = None


def cached_drawing(
    draw: Callable[Concatenate["Page", P], T],
) -> Callable[Concatenate["Page", P], T]:
    """Remember what a function draws for its arguments, since most frames repeat the last.

    The function may only measure, translate, and add items and text. It must not add spots, name
    keys, or read anything else of the page, such as the time.
    """

    @lru_cache(maxsize=256)
    def record(
        measure: Measure, text_scale: float, _language: object, *args: Any, **kwargs: Any
    ) -> tuple[list[Item], list[str], list[str], T]:
        sheet = Page(0, Rect(0, 0, 0, 0), measure, Attention(), text_scale=text_scale)
        result = draw(sheet, *args, **kwargs)
        return sheet.items, sheet.texts, sheet.cut, result

    @wraps(draw)
    def replay(page: "Page", /, *args: Any, **kwargs: Any) -> T:
        items, texts, cut, result = record(
            page._measure, page.text_scale, current_language(), *args, **kwargs
        )
        page.items += items
        page.texts += texts
        page.cut += cut
        return result

    return replay


class Page(Moment):
    """A screen draws on this. It also measures text, and fits it into boxes."""

    def __init__(
        self,
        now: float,
        rect: Rect,
        measure: Measure,
        attention: Attention,
        calm: bool = False,
        text_scale: float = 1,
    ) -> None:
        super().__init__(now, calm)
        self.rect, self.attention = rect, attention
        self._measure, self.text_scale = measure, text_scale
        self.device = MOUSE  # whose buttons the hints show
        self.mouse_only = False  # in the pane of someone who has no keys, none are named
        self.mat: MatPrint | None = None  # the player's own, unless a screen lays another
        self.items: list[Item] = []
        self.uppermost: list[Item] = []  # joins the items once the screen is drawn
        self.spots: list[Spot] = []
        self.cut: list[str] = []  # texts that lost their end for want of room
        self.texts: list[str] = []  # every text, before it is broken into lines
        self.cues: dict[Hashable, tuple[Sound, int]] = {}  # each with its step
        self.piece, self.music_lowered = Music.CALM, False

    def add(self, *items: Item) -> None:
        self.items += items

    def cue(self, occasion: Hashable, sound: Sound, step: int = 0) -> None:
        """Ask for a sound, `step` notes higher. It plays once, however often it is asked for."""
        self.cues[occasion] = sound, step

    def music(self, piece: Music, lowered: bool = False) -> None:
        """Ask for a piece of music, which plays for as long as every frame asks for it."""
        self.piece, self.music_lowered = piece, lowered

    @contextmanager
    def placed(self, placing: Transform2D) -> Iterator[None]:
        """Move, turn or shrink all that is drawn inside the block."""
        first, first_spot = len(self.items), len(self.spots)
        yield
        if placing != Transform2D(placing.origin, placing.origin):
            self.items[first:] = placing.items(self.items[first:])
            moved = (s._replace(rect=placing.rect(s.rect)) for s in self.spots[first_spot:])
            self.spots[first_spot:] = moved

    @contextmanager
    def shown_for(self, device: Device) -> Iterator[None]:
        """Inside the block, hints name this device's buttons."""
        before, self.device = self.device, device
        with hints_for(device.is_pad):
            yield
        self.device = before

    @contextmanager
    def only_for(self, *devices: Device) -> Iterator[None]:
        """Let only these devices work the spots that are added inside the block."""
        first = len(self.spots)
        yield
        self.spots[first:] = (spot._replace(owners=devices) for spot in self.spots[first:])

    @contextmanager
    def owned_by(self, device: Device, who: str) -> Iterator[None]:
        """Draw one player's pane. Its spots answer only to that device, and get ids `who/id`."""
        first, attention = len(self.spots), self.attention
        prefix, pressed = f"{who}/", attention.pressed or ""
        own = pressed.removeprefix(prefix) if pressed.startswith(prefix) else None
        self.mouse_only = device == MOUSE
        self.attention = Attention(attention.pointer, own) if self.mouse_only else Attention()
        with self.shown_for(device), self.only_for(device):
            yield
        self.attention, self.mouse_only = attention, False
        self.spots[first:] = (spot._replace(id=prefix + spot.id) for spot in self.spots[first:])

    @contextmanager
    def on_top(self) -> Iterator[None]:
        """Put what is drawn inside the block over all that the screen draws later."""
        first = len(self.items)
        yield
        self.uppermost += self.items[first:]
        del self.items[first:]

    def measure(self, text: str, size: float, bold: bool) -> float:
        """Measure the width of a text on one line, at the player's text scale."""
        return self._measure(shown_name(text), self._grown(size), bold)

    def line_height(self, size: float) -> float:
        """Measure one line of text, at the player's text scale."""
        return self._grown(size) * _LEADING

    def text_height(self, text: str, width: float, size: float, bold: bool) -> float:
        """Measure a text when it is wrapped to this width."""
        text = shown_name(text)
        lines = self._wrapped(text, width, self._grown(size), bold, room=len(text) + 1)
        return len(lines) * self.line_height(size) + 1

    @cached_drawing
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
        text = shown_name(text)
        self.texts.append(text)
        asked = size
        size = max(size, min(self._grown(size), int(rect.h / _SQUEEZED_LEADING)))
        while True:
            room = max(1, int(rect.h / (size * _LEADING)))
            lines = self._wrapped(text, rect.w, size, bold, room)
            if size <= _SMALLEST or self._fit(lines, rect.w, size, bold):
                break
            # Text that was made larger never ends up smaller than it would have been.
            size = max(asked if size > asked else _SMALLEST, int(size * 0.9))
        leading = _LEADING
        if not self._fit(lines, rect.w, size, bold):
            lines, size, leading = self._squeezed(text, rect, size, bold)
        elif len(lines) > 1:
            lines = self._balanced(lines, rect.w, size, bold)
        x, y = rect.at(align, 0.5)
        for i, line in enumerate(lines):
            down = (i - (len(lines) - 1) / 2) * size * leading
            line = self._shortened(line, rect.w, size, bold)
            self.add(Text(line, (x, y + down), size, tint, bold, align))

    def _squeezed(
        self, text: str, rect: Rect, size: float, bold: bool
    ) -> tuple[list[str], float, float]:
        """Return the lines, size and leading of a text that is too long for its box."""
        tight = min(size, _SQUEEZED), _SQUEEZED_LEADING
        # Only a long name, or a script without spaces, is broken between its letters.
        for between, (tried, leading) in ((" ", tight), ("", (size, _LEADING)), ("", tight)):
            room = max(1, int(rect.h / (tried * leading)))
            lines = self._wrapped(text, rect.w, tried, bold, room, between=between)
            if self._fit(lines, rect.w, tried, bold):
                break
        return lines, tried, leading

    def _fit(self, lines: list[str], width: float, size: float, bold: bool) -> bool:
        return all(self._measure(line, size, bold) <= width for line in lines)

    def _grown(self, size: float) -> float:
        return round(size * self.text_scale) if size < theme.TITLE and self.text_scale > 1 else size

    def _wrapped(
        self, text: str, width: float, size: float, bold: bool, room: int, between: str = " "
    ) -> list[str]:
        if room == 1 or self._measure(text, size, bold) <= width:
            return [text]
        lines: list[str] = []
        used, space = 0.0, self._measure(between, size, bold)
        for word in text.split(between) if between else graphemes(text):
            length = self._measure(word, size, bold)
            if not between and 0 < len(lines) < room:
                # A joined letter, as in Arabic, is not as wide as it is alone.
                used = self._measure(lines[-1] + word, size, bold) - length
            # The last line takes all that is left, so that too much text shows as too wide.
            if lines and (used + space + length <= width - 2 or len(lines) == room):
                lines[-1] += between + word
                used += space + length
            else:
                lines.append(word)
                used = length
        return lines

    def _balanced(self, lines: list[str], width: float, size: float, bold: bool) -> list[str]:
        """Wrap a text again into as many lines of even length, so that the last is not one word."""
        text = " ".join(lines)
        even = self._measure(text, size, bold) / len(lines) + 2.5 * size
        evened = self._wrapped(text, min(even, width), size, bold, len(lines))
        return evened if self._fit(evened, width, size, bold) else lines

    def _shortened(self, line: str, width: float, size: float, bold: bool) -> str:
        if self._measure(line, size, bold) <= width:
            return line
        self.cut.append(line)
        while line and self._measure(f"{line}…", size, bold) > width:
            line = cut_to(line, len(line) * 9 // 10)
        return f"{line}…"
