"""Lets a person type to the computer builder, and shows what the two have said."""

from collections.abc import Callable
from functools import partial

from brickparty3d.play.describing.examples import FOR_WALLS
from brickparty3d.play.describing.push_to_talk import PushToTalk, talk_key
from brickparty3d.play.forms.message_field import MessageField
from brickparty3d.play.services import Services
from brickparty3d.play.stage.legend import KeyGroup
from brickparty3d.protocol.actions import Describe
from brickparty3d.protocol.chat import LONGEST_MESSAGE, Chat, Line
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import KEY_SEPARATOR, Control, key_label
from brickparty3d.ui.events import Caret, Event, Key, Typed
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button, button_width, choice_button
from brickparty3d.ui.widgets.surfaces import dusk

SEND_KEY, DONE_KEY = "Enter", "Ctrl+Enter"
_FIELD, _SPEAK_WIDTH, _SEND_WIDTH = 72, 136, 156
DOCK_HEIGHT = span(theme.SMALL_CONTROL, _FIELD) + 2 * theme.SPACE


class Conversation:
    """Holds the message being written. Any other source of words goes through `field.insert`."""

    advice = Phrase("Say it a bit at a time, and watch the thought bubble. Stuck? Type “help”.")
    is_with_a_person = False

    def __init__(
        self,
        services: Services,
        chat: Callable[[], Chat],
        act: Callable[[Describe], Refusal | None],
    ) -> None:
        self._speaker, self.chat, self._act = services.speaker, chat, act
        self.field = MessageField(services, "message", self._blank(), LONGEST_MESSAGE)
        self.talk = PushToTalk(services, self.field)
        self.examples = FOR_WALLS
        self._refusal: Refusal | None = None
        self._replies = len(chat().replies)

    def _blank(self) -> str:
        if self.is_with_a_person or is_english():
            return tr("Describe the shape in your own words")
        return tr("Type in English: the builder knows no other language")

    def send(self, text: str | None = None) -> None:
        """Send some words, or else what is in the field."""
        if text is None and self.talk.finish(self.send):
            return
        self.talk.trouble = ""
        self._refusal = self._act(Describe(self.field.text if text is None else text))
        self._speaker.play(Sound.REFUSE if self._refusal else Sound.BUTTON)
        if text is None and not self._refusal:
            self.field.clear()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Caret) or (isinstance(event, Typed) and event.text != "\r"):
            self._refusal, self.talk.trouble = None, ""
        if isinstance(event, Key) and event.name == SEND_KEY and not event.device.is_pad:
            if self.field.text or self.talk.is_busy:
                self.send()
            return True
        return self.talk.handle(event) or self.field.handle(event)

    def update(self, moment: Moment) -> None:
        self.talk.update(moment)
        chat = self.chat()
        self.field.history = chat.messages
        if len(chat.replies) > self._replies:
            self._replies = len(chat.replies)
            self._speaker.play(Sound.NOTE, 4 if chat.replies[-1].answers else 0)

    @property
    def warning(self) -> str:
        if self.field.overflowed:
            return Refusal(Reason.MESSAGE_TOO_LONG, count=LONGEST_MESSAGE).reason
        return self.talk.trouble or (self._refusal.reason if self._refusal else "")

    def draw_dock(self, page: Page, rect: Rect) -> None:
        """Draw the field under a row of answers or examples, on a backdrop `DOCK_HEIGHT` high."""
        dusk(page, rect)
        above, below = vbox(rect.inset(theme.MARGIN, theme.SPACE), theme.SMALL_CONTROL, FILL)
        field, speak, send = hbox(below, FILL, _SPEAK_WIDTH, _SEND_WIDTH)
        self.field.draw(page, field)
        self.talk.draw_button(page, aligned(speak, height=56))
        act = self.send if self.field.text or self.talk.is_busy else None
        button(page, "send", tr("Send"), aligned(send, height=56), act, key=key_label(SEND_KEY))
        if self.talk.is_busy:
            self.talk.draw_sign(page, above)
            return
        if self.warning:
            page.text(self.warning, above, theme.BODY, theme.GOLD, bold=True, align=0)
            return
        title, choices = self._offers()
        label, room = hbox(above, page.measure(title, theme.SMALL, True) + 2, FILL)
        page.text(title, label, theme.SMALL, theme.MIST, bold=True, align=0)
        for choice in choices:
            if (width := button_width(page, choice, room.h) + theme.GAP) <= room.w:
                choice_button(page, choice, room._replace(w=width))
                room = room.indented(width + theme.GAP)

    def _offers(self) -> tuple[str, list[Choice]]:
        """An answer is sent at one press. An example only fills the field, to be changed."""
        chat = self.chat()
        if answers := chat.answers:
            return tr("Answer:"), [
                Choice(f"answer-{n}", answer, partial(self.send, answer), primary=True)
                for n, answer in enumerate(answers, 1)
            ]
        examples = self.examples.follow_ups if chat.thought.cubes else self.examples.openings
        return tr("Try:"), [
            Choice(f"example-{n}", example, partial(self.field.put, example))
            for n, example in enumerate(examples, 1)
        ]

    def draw_log(self, page: Page, room: Rect) -> None:
        """Draw the latest lines that fit, but for the reply that the builder is still saying."""
        lines = list(self.chat().lines)
        if lines and lines[-1].tone and lines[-1].text in self.chat().saying:
            lines.pop()
        if not lines:
            page.text(tr(self.advice), room.inset(theme.SPACE, 0), theme.SMALL, theme.MIST)
        bottom = room.bottom
        for age, line in enumerate(reversed(lines)):
            widest = room.w - theme.WIDE
            high = page.text_height(line.text, widest - theme.WIDE, theme.SMALL, False) + theme.GAP
            if age and bottom - high < room.y:
                return
            row = Rect(room.x, max(room.y, bottom - high), room.w, min(high, room.h))
            width = min(widest, page.measure(line.text, theme.SMALL, False) + theme.WIDE + 2)
            _draw_line(page, line, aligned(row, width, across=0 if line.tone else 1))
            bottom = row.y - theme.TIGHT


def typing_keys(calls_done: bool) -> KeyGroup:
    keys = [
        (key_label(SEND_KEY), tr("Send the message")),
        (KEY_SEPARATOR.join(map(key_label, ("Up", "Down"))), tr("Earlier messages")),
        (key_label("Ctrl+Backspace"), tr("Delete a word")),
        (key_label("Ctrl+V"), tr("Paste")),
    ]
    keys += [(talk_key(), Control.TALK.title)] if talk_key() else []
    done = [(key_label(DONE_KEY), tr("Call done"))] if calls_done else []
    return KeyGroup(tr("Typing"), keys + done)


def _draw_line(page: Page, line: Line, rect: Rect) -> None:
    page.add(Box(rect, faded(theme.WHITE, 0.13) if line.tone else theme.MIST, 12))
    ink = theme.MIST if line.tone else theme.NIGHT
    page.text(line.text, rect.inset(theme.SPACE, theme.TIGHT), theme.SMALL, ink, align=0)
