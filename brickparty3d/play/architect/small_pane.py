"""An architect's pane that shares the architects' side of the screen with others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from brickparty3d.play.architect.pane import ArchitectPane
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of, key_names
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, hints, icon_button
from brickparty3d.ui.widgets.surfaces import pill

_ROW, _GAP = 32, 5
_LEAST_CARD = 240, 250  # a smaller card is a shrunken picture of one this size


class SmallArchitectPane(ArchitectPane):
    def handle(self, event: Event) -> bool:
        # There is no room for a button that carries this key.
        if control_of(event) is Control.SEAMS:
            self.holder.toggle_seams()
            return True
        return super().handle(event)

    def draw(
        self, page: Page, room: Rect, draw_table: Callable[[Rect], None], guiding: bool
    ) -> None:
        """In a wide room the card is beside the table and the controls, and otherwise above.

        One who is `guiding` a builder's hand needs more of the table and less of the card.
        """
        choosing = self.view.phase is Phase.ROLES
        if room.w > room.h:
            card = room._replace(w=room.w * (0.4 if guiding else 0.54))
            rest = Rect(card.right + 8, room.y, room.w - card.w - 8, room.h)
        else:
            card = room.band(
                0, room.h - (2 * (_ROW + _GAP) if choosing else room.h * (0.6 if guiding else 0.46))
            )
            rest = room.band(card.h + _GAP, room.h - card.h - _GAP)
        upper, lower = rest.band(rest.h - 2 * _ROW - _GAP, 2 * _ROW + _GAP).rows(2, _GAP)
        with _shrunk(page, card) as whole:
            if choosing and not self._covered:
                shape_card(page, self.view.card or self.view.hand[self._choice.chosen], whole)
            else:
                self.draw_card(page, whole)
        if choosing:
            self._draw_choosing(page, upper, lower)
            return
        if room.w > room.h and page.device != MOUSE and not self._says_yes_or_no:
            upper = upper.band(-22, upper.h + 22)  # two lines of hints
        draw_table(rest.band(0, upper.y - rest.y - _GAP))
        self._draw_building(page, upper, lower)
        if refusal := self._refusal(page):
            pill(page, refusal, card.band(card.h - 30, 28), theme.INK, theme.CREAM, 0.5, theme.TINY)

    def _draw_choosing(self, page: Page, upper: Rect, lower: Rect) -> None:
        hand, choice = self.view.hand, self._choice
        if self._covered and not self.team.ready:
            button(
                page, "uncover", "Uncover", lower, self._toggle_cover, Control.DONE, primary=True
            )
        elif not self.team.ready:
            words = f"{choice.chosen + 1} of {len(hand)}"
            _stepper(page, upper, words, "card", partial(choice.step, hand))
            play = partial(self._play, choice.chosen)
            button(page, "play-it", "Play it", lower, play, Control.DONE, primary=True)
        elif self.peeking:
            button(
                page, "cover-it", "Cover it", lower, self._toggle_cover, Control.DONE, primary=True
            )
        else:
            page.text("Ready", lower, theme.SMALL, theme.GOLD, bold=True)

    def _draw_building(self, page: Page, upper: Rect, lower: Rect) -> None:
        building = self.team.done_at is None and not self.team.gave_up
        if self.peeking:
            button(
                page, "cover-it", "Cover it", lower, self._toggle_cover, Control.DONE, primary=True
            )
        elif building:
            button(page, "done", "Done!", lower, self._call_done, Control.DONE, primary=True)
        if not building:
            return
        if self._says_yes_or_no:
            self._draw_yes_and_no(page, upper)
        else:
            self._draw_pointing(page, upper)

    def _draw_pointing(self, page: Page, row: Rect) -> None:
        card, pointing = self.view.card, self.view.effects.speech is not Speech.YES_OR_NO
        seams = bool(card and card.plan and not self._covered)
        if page.device == MOUSE:
            if seams:
                place = Rect(row.right - 66, row.y, 66, row.h)
                button(page, "seams", "Seams", place, self.holder.toggle_seams)
                row = row._replace(w=row.w - place.w - _GAP)
            if pointing:
                _stepper(page, row, "Point", "brick", self._point)
            return
        keys = key_names(Control.POINT_LEFT, Control.POINT_RIGHT)
        pairs = [(Control.PEEK.key, "Peek")] * self._covered
        pairs += [("Stick" if page.device.is_pad else keys, "Point")] * pointing
        pairs += [(Control.SEAMS.key, "Seams")] * seams
        lines = row.rows(2) if row.h > _ROW else [row]
        for first, line in enumerate(lines):
            hints(page, line, pairs[first : first + 1] if len(lines) > 1 else pairs, theme.MIST)


@contextmanager
def _shrunk(page: Page, rect: Rect) -> Iterator[Rect]:
    scale = min(1, rect.w / _LEAST_CARD[0], rect.h / _LEAST_CARD[1])
    with page.placed(Placing(rect.centre, rect.centre, scale=scale)):
        yield Rect.around(rect.centre, rect.w / scale, rect.h / scale)


def _stepper(page: Page, row: Rect, words: str, what: str, step: Callable[[int], None]) -> None:
    page.text(words, row.inset(31, 0), theme.SMALL, theme.CREAM, bold=True)
    for name, way, x in (("Previous", -1, row.x), ("Next", 1, row.right - 30)):
        icon = icons.turned(icons.chevron, flip=way)
        icon_button(
            page, slug(f"{name} {what}"), icon, Rect(x, row.y, 30, row.h), partial(step, way)
        )
