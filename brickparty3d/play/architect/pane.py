"""The architect's pane: the card, the tables in small, the pointer and the done call.

It gives no verdict. Judging when the structure is right is the architect's job.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.match.match import Match
from brickparty3d.play.architect.card_choice import CardChoice
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.art.portraits import only_computers_choose
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol import actions
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, control_of, key_names
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from brickparty3d.ui.events import Event, device_of
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, hint_line, hints, spot
from brickparty3d.ui.widgets.surfaces import pill

_POINTS: list[Shape | None] = [None, *Shape]
_REFUSAL_SECONDS = 2
_DOUBLE_PRESS_SECONDS = 0.8
# Under yes or no there is no pointer, so its keys answer.
_ANSWERS = {Control.POINT_LEFT: True, Control.POINT_RIGHT: False}


class ArchitectPane:
    def __init__(
        self, services: Services, match: Match[PartyView], seat: int, peeks: Callable[[], bool]
    ) -> None:
        self._services, self._match, self._seat, self._peeks = services, match, seat, peeks
        self._choice = CardChoice(services.speaker, self._play)
        self.holder = CardHolder(services.nav.now)
        self.device = KEYBOARD  # whichever plays the card is the architect's
        self._uncovered = False
        self._turned_at = -math.inf
        self._refused: tuple[str, float] | None = None

    @property
    def view(self) -> PartyView:
        return self._match.referee.view(self._seat)

    @property
    def team(self) -> TeamView:
        return self.view.own_team

    @property
    def peeking(self) -> bool:
        """The builder is looking away."""
        return self._peeks() and self._uncovered

    def cover(self) -> None:
        self._uncovered = False
        self.keep_time()

    def keep_time(self) -> None:
        referee = self._match.referee
        (referee.pause if self._stops_time else referee.resume)(f"peek {self._seat}")

    @property
    def _stops_time(self) -> bool:
        """The build's clocks stop for a peek. The sand for choosing a card does not."""
        return self.peeking and self.view.phase in (Phase.BUILD, Phase.LAST_SECONDS)

    def answers(self, event: Event) -> bool:
        """Any gamepad may choose the card. From then on, the other gamepads build."""
        device = device_of(event)
        return self.view.phase is Phase.ROLES or device in (MOUSE, KEYBOARD, self.device)

    @contextmanager
    def own_controls(self, page: Page) -> Iterator[None]:
        if self.view.phase is Phase.ROLES:
            yield
            return
        with page.shown_for(self.device), page.only_for(MOUSE, KEYBOARD, self.device):
            yield

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if control is Control.PEEK and self._peeks():
            self._toggle_cover()
        elif self.view.phase is Phase.ROLES:
            return not self._covered and self._choice.handle(event, self.view.hand)
        elif control in (Control.POINT_LEFT, Control.POINT_RIGHT):
            self._point(1 if control is Control.POINT_RIGHT else -1)
        else:
            return self.holder.handle(event)
        return True

    def draw_choice(self, page: Page, room: Rect) -> None:
        if not self._covered:
            self._choice.draw(page, self.view.hand, room.band(0, room.h - 34))
            words = "Choose. More points, more bricks"
            hint_line(page, room.band(room.h - 24, 24), arrows(), words, theme.MIST)
            return
        self._draw_back(page, room.band(0, room.h - 112).inset(10, 0), "your cards")
        place = room.band(room.h - 96, 62)
        button(
            page,
            "uncover-my-cards",
            "Uncover my cards",
            place,
            self._toggle_cover,
            Control.DONE,
            primary=True,
        )

    def draw_card(self, page: Page, rect: Rect) -> None:
        if self._covered:
            self._draw_back(page, rect, "the card")
        elif card := self.view.card:
            self.holder.draw(page, card, rect, self.view.effects.card_upside_down)

    def draw_controls(self, page: Page, room: Rect, skip: Act) -> None:
        """`skip` ends the wait for the other teams."""
        main, side = room.band(0, 62), Rect(room.right - 118, room.y + 9, 118, 44)
        card, building = self._shown_card, self.team.done_at is None and not self.team.gave_up
        keys: list[tuple[str, str]] = []
        if card:
            if card.plan:
                main = Rect(main.x, main.y, main.w - side.w - 12, main.h)
                button(page, "seams", "Seams", side, self.holder.toggle_seams, Control.SEAMS)
            if not card.is_wall:
                keys.append((key_names(Control.CARD_LEFT, Control.CARD_RIGHT), "Turn card"))
        if self.peeking:
            button(
                page, "cover-it", "Cover it", main, self._toggle_cover, Control.DONE, primary=True
            )
        elif building:
            button(page, "done", "Done!", main, self._call_done, Control.DONE, primary=True)
        else:
            button(page, "skip-the-wait", "Skip the wait", main, skip, Control.DONE)
        if self._covered:
            keys.append((Control.PEEK.key, "Peek"))
        if building and self.view.effects.speech is not Speech.YES_OR_NO:
            both = key_names(Control.POINT_LEFT, Control.POINT_RIGHT)
            keys.append((arrows() if page.device.is_pad else both, "Point at a brick"))
        hints(page, room.band(room.h - 24, 24), keys, theme.MIST)
        if refusal := self._refusal(page):
            pill(page, refusal, room.band(-42, 32), theme.INK, theme.CREAM, 0.5, theme.SMALL)

    def draw_answers(self, page: Page, room: Rect) -> Rect:
        """Yes and no along the bottom, where the rule card has them. Returns the room left."""
        if not self._says_yes_or_no:
            return room
        self._draw_yes_and_no(page, room.band(room.h - 48, 48))
        return room.band(0, room.h - 60)

    def _refusal(self, page: Page) -> str:
        if self._refused and (left := self._refused[1] - page.now) > 0:
            page.wake_in(left)
            return self._refused[0]
        return ""

    def _draw_yes_and_no(self, page: Page, row: Rect) -> None:
        for (control, yes), cell in zip(_ANSWERS.items(), row.columns(2, row.h / 5), strict=True):
            key = ("<" if yes else ">") * page.device.is_pad
            button(
                page,
                slug("Yes" if yes else "No"),
                "Yes" if yes else "No",
                cell,
                partial(self._answer, yes),
                control,
                key=key,
            )

    @property
    def _says_yes_or_no(self) -> bool:
        return self.view.effects.answer_buttons

    def _answer(self, yes: bool) -> None:
        self._act(actions.Answer(yes), Sound.RIGHT if yes else Sound.REFUSE)

    @property
    def _covered(self) -> bool:
        return self._peeks() and not self._uncovered

    @property
    def _shown_card(self) -> Card | None:
        return None if self._covered else self.view.card

    def _draw_back(self, page: Page, rect: Rect, what: str) -> None:
        spot(page, "peek", rect, self._toggle_cover)
        assert self.team.builder is not None
        words = f"Uncover {what} once {self.view.names[self.team.builder]} is looking away."
        page.text(words, card_back(page, rect), theme.BODY, theme.CREAM, bold=True)

    def _toggle_cover(self) -> None:
        self._uncovered = not self._uncovered
        self._turned_at = self._services.nav.now
        self._services.speaker.play(Sound.DEAL)
        self.keep_time()

    def _play(self, index: int) -> None:
        self.device = self._services.nav.devices.last
        self._act(actions.PickCard(index), Sound.DEAL)
        self._match.referee.act(self._seat, actions.Ready())
        self.holder = CardHolder(self._services.nav.now)
        self._match.skip_while(lambda: only_computers_choose(self.view))
        self.keep_time()

    def _point(self, way: int) -> None:
        shape = _POINTS[(_POINTS.index(self.team.pointer) + way) % len(_POINTS)]
        self._act(actions.Point(shape), Sound.TOUCH)

    def _call_done(self) -> None:
        # One key covers the card and calls done, so a double press must not end the round.
        if self._services.nav.now - self._turned_at > _DOUBLE_PRESS_SECONDS:
            self._act(actions.Done(), Sound.DONE)

    def _act(self, action: actions.Action, sound: Sound) -> None:
        refusal = self._match.referee.act(self._seat, action)
        self._refused = (
            (refusal.reason, self._services.nav.now + _REFUSAL_SECONDS) if refusal else None
        )
        self._services.speaker.play(Sound.REFUSE if refusal else sound)
