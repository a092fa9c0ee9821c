"""Lets a person type to a friend who builds at another computer, and read what the friend types."""

from collections.abc import Sequence

from msgspec.structs import replace

from brickparty3d.play.describing.architect import TypingArchitect
from brickparty3d.play.describing.conversation import DONE_KEY, Conversation
from brickparty3d.play.services import Services
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.surfaces import panel

_WIDTH, _MOST_HEIGHT = 230, 300
_LEFT, _TOP = 128, 70  # This is clear of the tools and the builder's name.


class _Letters(Conversation):
    advice = Phrase("Talk over a call, or type. What you send shows beside your friend's table.")
    is_with_a_person = True

    def _offers(self) -> tuple[str, list[Choice]]:
        return tr("Type to your builder"), []


class WritingArchitect(TypingArchitect):
    """Types as to a computer, but need not type at all, and calls done with no wait."""

    def __init__(self, services: Services, handle: SeatHandle[PartyView]) -> None:
        super().__init__(services, handle)
        self.conversation = _Letters(services, self.chat, self._describe)

    def chat(self) -> Chat:
        return replace(super().chat(), resting=True)

    def _main_choice(self, small: bool) -> Choice | None:
        if self.is_typing:
            return Choice("done", tr("Done!"), self._call_done, primary=True, key=DONE_KEY)
        return super()._main_choice(small)


def draw_messages(page: Page, table: Rect, name: str, messages: Sequence[str]) -> None:
    """Draw the latest messages that fit down the side of a builder's table, the newest lowest."""
    page.cue(("message", len(messages)), Sound.NOTE)
    x, y, inner = table.x + _LEFT, table.y + _TOP, _WIDTH - 2 * theme.SPACE
    shown: list[tuple[str, float]] = []
    for words in reversed(messages):
        high = page.text_height(words, inner, theme.SMALL, True) + theme.MARGIN
        if shown and sum(each + theme.TIGHT for _, each in shown) + high > _MOST_HEIGHT:
            break
        shown.insert(0, (words, high))
    title = Rect(x, y, _WIDTH, theme.WIDE)
    page.text(tr("{name} writes:", name=name), title, theme.TINY, theme.INK, bold=True, align=0)
    y = title.bottom
    for n, (words, high) in enumerate(shown, 1):
        rect, is_latest = Rect(x, y, _WIDTH, high), n == len(shown)
        panel(page, rect, theme.NIGHT if is_latest else theme.CREAM, radius=12, lift=2)
        ink = theme.CREAM if is_latest else theme.INK
        page.text(words, rect.inset(theme.SPACE, theme.TIGHT), theme.SMALL, ink, bold=True, align=0)
        y += high + theme.TIGHT
