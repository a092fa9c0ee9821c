"""Lets a person be the architect."""

import math

from brickparty3d.bricks.brick import Shape
from brickparty3d.play.architect.card_choice import CardChoice, choosing_layout
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.stage.station import Describer
from brickparty3d.play.widgets.not_done import not_done_button
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, control_of
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from brickparty3d.ui.events import Event, Move, device_of
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.buttons import (
    Choice,
    choice_button,
    hint_line,
    main_button,
    spot,
)
from brickparty3d.ui.widgets.surfaces import pill

_POINTS: list[Shape | None] = [None, *Shape]
_REFUSAL_SECONDS = 2
# One key covers the card and calls done.
_SECONDS_FROM_COVER_TO_DONE = 0.8


class PersonArchitect(Describer):
    """Takes an architect's input. It never says whether a build is right: that is their job."""

    def __init__(self, handle: SeatHandle[PartyView], nav: Navigator, speaker: SoundPlayer) -> None:
        self._handle, self._nav, self._speaker = handle, nav, speaker
        self.seat = handle.view.seat
        self.choice = CardChoice(speaker, self.play)
        self.holder = CardHolder(nav.now)
        self.device = KEYBOARD  # whichever plays the card is the architect's
        self._peeked_at = -math.inf
        self._refusal: Refusal | None = None
        self._acted_at = -math.inf

    @property
    def view(self) -> PartyView:
        return self._handle.view

    @property
    def is_here(self) -> bool:
        """Say whether the architect's pane is on this machine, and not on a screen of their own."""
        return self.seat not in self.view.own_screens

    def handle(self, event: Event) -> bool:
        view, control = self.view, control_of(event)
        choosing = view.phase is Phase.ROLES
        alone = len(view.teams_up) == 1
        # Any gamepad may choose the card. From then on, the other gamepads build.
        other_pad = alone and device_of(event) not in (MOUSE, KEYBOARD, self.device)
        if not self.is_here or (other_pad and not choosing):
            return False
        if control is Control.PEEK and (view.covered or self.seat in view.looking):
            self.peek()
        elif choosing and isinstance(event, Move):
            self.choice.hover(self._nav.page.spots, event.at)
            return False
        elif choosing:
            return not view.own_team.ready and self.choice.handle(event, view.hand)
        elif control in (Control.POINT_LEFT, Control.POINT_RIGHT):
            self.point(1 if control is Control.POINT_RIGHT else -1)
        elif control is Control.SEAMS and not alone:
            self.holder.toggle_seams()  # a small pane has no button that carries this key
        else:
            return self.holder.handle(event)
        return True

    def keeps_from_builder(self, event: Event) -> bool:
        own_pad = self.device.is_pad and device_of(event) == self.device
        return self.view.phase is Phase.ROLES or (own_pad and len(self.view.teams_up) == 1)

    def draw_main_button(self, page: Page, rect: Rect, small: bool = False) -> bool:
        """Draw the one big button that applies now, and say whether there is one."""
        if grace := self.view.own_team.grace:
            not_done_button(page, rect, grace, self._handle, self._take_back)
            return True
        choice = self._main_choice(small)
        if self.view.plot and (not choice or choice.id == "done"):  # Nobody calls done in a plot.
            page.text(tr("The game sees when it is built"), rect, theme.SMALL, theme.MIST)
            return True
        if choice:
            choice_button(page, choice, rect)
        return choice is not None

    def _main_choice(self, small: bool) -> Choice | None:
        view = self.view
        if self.seat in view.looking and view.covered:
            return main_button("warning", tr("Wait…"), None)
        if not view.own_team.ready and view.covered:
            label = tr("Uncover") if small else tr("Uncover my cards")
            return self._peek_button("uncover", label, Control.DONE)
        if not view.own_team.ready:
            label = tr("Play it") if small else tr("Play this card")
            return main_button("play-card", label, self.play)
        if self.seat in view.peeking:
            # After a digit or a click, the next press may still be meant for "Play this card".
            control = Control.PEEK if self.choice.was_picked else Control.DONE
            return self._peek_button("cover", tr("Cover it"), control)
        if view.own_team.is_finished or view.phase is Phase.ROLES:
            return None
        table = view.own_team.table
        if view.covered and not view.is_on_paper and table and not table.structure:
            # The Done key must not peek here, or the first brick would change what it does.
            return self._peek_button("look", tr("Peek"))
        return main_button("done", tr("Done!"), self._call_done)

    def _peek_button(self, id: str, label: str, control: Control = Control.PEEK) -> Choice:
        """Return a gold button that turns the card over. It always names the key for peeking."""
        return Choice(id, label, self.peek, control, primary=True, key=Control.PEEK.key)

    def draw_card(self, page: Page, rect: Rect) -> None:
        view = self.view
        if view.card:
            self.holder.draw(page, view.card, rect, view.effects.card_upside_down)
        elif view.covered:
            if not view.own_team.is_finished:
                spot(page, "peek", rect, self.peek)
            words = self._words_on_the_back()
            page.text(words, card_back(page, rect), theme.BODY, theme.CREAM, bold=True)

    def _words_on_the_back(self) -> str:
        view = self.view
        builder = view.names[view.own_team.builder or 0]
        if view.own_team.is_finished:
            return ""
        if self.seat in view.looking:
            return tr("Is {name} looking away?", name=builder)
        if not view.own_team.ready:
            return tr("Only you uncover these. {name} is warned first.", name=builder)
        if self.seat in view.paying:
            return tr("Another look costs time.")
        return tr("The clocks stop while you look.")

    def draw_choice(self, page: Page, room: Rect) -> None:
        """Draw the hand to choose from, in a pane of full height."""
        above, main, foot = choosing_layout(room)
        self.draw_main_button(page, main)
        if self.view.covered:
            self.draw_card(page, above.inset(theme.GAP, 0))
            self.draw_refusal(page, aligned(above, height=theme.SMALL_CONTROL, down=1), theme.SMALL)
            return
        hand = self.view.hand
        self.choice.draw(page, hand, above)
        if page.device.is_pad:
            hint_line(page, foot, arrows(), tr("Choose. More points, more bricks"), theme.MIST)
        else:
            keys = f"1-{len(hand)}"
            hint_line(page, foot, keys, tr("Or click. More points, more bricks"), theme.MIST)

    def draw_refusal(self, page: Page, place: Rect, size: float) -> None:
        left = self._acted_at + _REFUSAL_SECONDS - page.now
        if self._refusal and left > 0:
            page.wake_in(left)
            pill(page, self._refusal.reason, place, theme.INK, theme.CREAM, align=0.5, size=size)

    def peek(self) -> None:
        self._peeked_at = self._nav.now
        uncover = self.seat not in self.view.looking
        by_mouse = self._nav.devices.last == MOUSE
        self.act(requests.Peek(uncover, by_mouse), Sound.TOUCH if uncover else Sound.RETURN)

    def play(self) -> None:
        self.device = self._nav.devices.last
        self.act(actions.PickCard(self.choice.chosen), Sound.DEAL)
        self._handle.act(actions.Ready())
        self.holder = CardHolder(self._nav.now)

    def point(self, way: int) -> None:
        shape = _POINTS[(_POINTS.index(self.view.own_team.pointer) + way) % len(_POINTS)]
        self.act(actions.Point(shape), Sound.TOUCH)

    def answer(self, yes: bool) -> None:
        self.act(actions.Answer(yes), Sound.RIGHT if yes else Sound.REFUSE)

    def act(self, action: Action | Request, sound: Sound) -> Refusal | None:
        refusal = self._handle.act(action)
        self._refusal, self._acted_at = refusal, self._nav.now
        self._speaker.play(Sound.REFUSE if refusal else sound)
        return refusal

    def _take_back(self) -> None:
        self.act(actions.NotDone(), Sound.RETURN)

    def _call_done(self) -> None:
        if self._nav.now - self._peeked_at > _SECONDS_FROM_COVER_TO_DONE:
            self.act(actions.Done(), Sound.DONE)
