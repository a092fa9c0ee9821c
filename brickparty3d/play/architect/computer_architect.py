"""Shows a computer architect to its builder."""

from functools import partial

from brickparty3d.desktop.speech import Tone
from brickparty3d.play.architect.card_choice import choosing_layout
from brickparty3d.play.architect.hand_in_sight import HandInSight
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.services import Services
from brickparty3d.play.stage.station import Describer
from brickparty3d.play.widgets.bubbles import conversation, latest_in_small
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.actions import Answer, Ask, PickValue, Question, Ready, Say
from brickparty3d.protocol.manners import MANNERS
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.talk_wording import opening_words, question_words, remark_words
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import (
    Choice,
    button_row,
    choice_button,
    hint_line,
    main_button,
    spot,
    tabs,
)
from brickparty3d.ui.widgets.surfaces import badge, dusk

# The builder asks with the keys that give help in Practice.
_QUESTION_KEYS = {
    Question.THIS_BRICK: Control.HINT,
    Question.AGAIN: Control.HINT,
    Question.SO_FAR: Control.GUIDE,
    Question.BACK: Control.GUIDE,
    Question.HERE: Control.DONE,
    Question.NEXT: Control.DONE,
}
_STEPS = {Control.LEFT: -1, Control.RIGHT: 1, Control.UP: -2, Control.DOWN: 2}
# A heap of as many bricks as each value needs.
_HEAPS = {
    5: ".yy. rggb RRbb",
    6: ".yYY rggb RRbb",
    7: "..G. .yYY rggb RRbb",
    8: ".BG. .yYY rggb RRbb",
}
_ASKING_VALUE = Phrase("How big a card shall I play?")
_LEAST_STRIP, _TALLEST_SPEECH = 88, 210


def question_key(question: Question, view: PartyView, by_pad: bool = False) -> Control:
    """Return what asks a question. A plot has real hints, which keep their usual key."""
    if view.plot and _QUESTION_KEYS[question] is Control.HINT:
        return Control.SHOW_ME if by_pad else Control.SEAMS
    return _QUESTION_KEYS[question]


class ComputerArchitect(Describer):
    """Shows what the computer says, and asks it questions. It is never given the card."""

    def __init__(
        self, builder: SeatHandle[PartyView], controller: BuildController, services: Services
    ) -> None:
        self._handle, self._controller, self._services = builder, controller, services
        self.seat = builder.view.seat
        self._hand = HandInSight(builder, controller)
        self._chosen = 0
        self._heard, self._heard_at = -1, services.nav.now

    def handle(self, event: Event) -> bool:
        control, values = control_of(event), self._handle.view.values
        if values and control in _STEPS:
            self._chosen = (self._chosen + _STEPS[control]) % len(values)
            self._services.speaker.play(Sound.TURN)
        elif values and control is Control.GRAB:
            self._play(values[self._chosen])
        else:
            return False
        return True

    def keeps_from_builder(self, event: Event) -> bool:
        return self._handle.view.phase is Phase.ROLES

    def put_away(self) -> None:
        self._services.desktop.voice.hush()

    def update(self, moment: Moment) -> None:
        self._hand.update(moment.now)
        view, settings = self._handle.view, self._services.settings
        talk = view.own_team.talk
        if not talk or talk[-1].number == self._heard:
            return
        self._heard, self._heard_at = talk[-1].number, moment.now
        said = talk[-1].said
        # Nobody could tell several voices apart.
        aloud = settings.voice and not settings.muted and len(view.teams_up) == 1
        if aloud and isinstance(said, Say | Answer):
            manner = MANNERS[view.setup.characters[talk[-1].seat]]
            self._services.desktop.voice.say(remark_words(said), Tone(manner.pitch, manner.rate))

    def draw_choice(self, page: Page, room: Rect) -> None:
        values = self._handle.view.values
        above, main, foot = choosing_layout(room)
        title, cards, _ = vbox(above, theme.CONTROL, FILL, 0)
        page.text(tr(_ASKING_VALUE), title, theme.LEAD, theme.CREAM, bold=True)
        cells = grid(cards.inset(theme.GAP, 0), 2, 2, theme.MARGIN)
        for value, cell in zip(values, cells, strict=False):
            chosen = value == values[self._chosen]
            if spot(page, f"value-{value}", cell, partial(self._play, value)) or chosen:
                page.add(Box(cell.inset(-5), theme.GOLD if chosen else theme.MIST, 14))
            face = blank_card(page, cell).inset(theme.GAP)
            top, heap, name = vbox(face, theme.CONTROL, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
            corner = aligned(top, top.h, across=0)
            badge(page, str(value), corner.centre, corner.h, theme.ARCHITECT, theme.CREAM)
            toy(page, _HEAPS[value], heap.inset(theme.GAP, 0), 26)
            page.text(trn("{n} brick", "{n} bricks", value), name, theme.BODY, bold=True)
        label = trn("Play for {n} point", "Play for {n} points", values[self._chosen])
        choice_button(page, self._play_choice(label), main)
        hint_line(page, foot, arrows(), tr("Choose. More points, more bricks"), theme.MIST)

    def draw_talk(self, page: Page, room: Rect, skip: Choice) -> Rect:
        """Draw the conversation over the builder's questions, and return the questions' place."""
        view, questions = self._handle.view, self._questions()
        # The question that is asked most has the bottom row to itself.
        rows = [[c for c in questions if not c.primary], [c for c in questions if c.primary]]
        rows = [row for row in rows if row] or [[skip]]
        heights = (theme.CONTROL, theme.CONTROL + theme.GAP)[-len(rows) :]
        talk, asking, _ = vbox(room, FILL, span(*heights), 0, gap=theme.SPACE)
        opening = opening_words(view.effects.speech)
        if opening and not view.own_team.talk:
            page.text(opening, talk.inset(theme.EDGE), theme.BODY, theme.CREAM, bold=True)
        architect = view.setup.characters[view.own_team.architect or 0]
        conversation(page, talk, view.own_team, architect, self._heard_at)
        for row, place in zip(rows, vbox(asking, *heights), strict=True):
            button_row(page, place, *row)
        return asking

    def draw_strip(self, page: Page, cell: Rect) -> Rect:
        """Draw in a strip of a pane that shares the screen, and return the rest for the table."""
        view = self._handle.view
        count = max(len(view.questions), 2)
        row = theme.SMALL_CONTROL + theme.TIGHT
        if cell.w > 1.5 * cell.h:  # a wide pane has the strip beside its table
            strip, rest = hbox(cell, cell.w * 0.3, FILL, gap=0)
            speech, *places = vbox(strip.inset(theme.TIGHT), FILL, *[row] * count, gap=theme.TIGHT)
            speech = aligned(speech, height=_TALLEST_SPEECH, down=0)
        else:
            strip, rest = vbox(cell, max(_LEAST_STRIP, cell.h * 0.24), FILL, gap=0)
            speech, below = vbox(strip.inset(theme.TIGHT), Fill(2), Fill(most=row), gap=theme.TIGHT)
            places = below.columns(count, theme.TIGHT)
        dusk(page, strip)
        words = opening_words(view.effects.speech) or "..."
        if view.phase is Phase.ROLES:
            words = tr("Ready!") if view.own_team.ready else tr(_ASKING_VALUE)
        latest_in_small(page, speech, view.own_team, words)
        for choice, place in zip(self._questions(), places, strict=False):
            choice_button(page, choice, place)
        if view.values and not view.own_team.ready:
            value = view.values[self._chosen]
            tabs(page, "value", places[0], [(str(n), n) for n in view.values], value, self._play)
            choice_button(page, self._play_choice(tr("Play for {value}", value=value)), places[1])
        return rest

    def _questions(self) -> list[Choice]:
        choices, view, by_pad = [], self._handle.view, self._services.nav.devices.last.is_pad
        for question in view.questions:
            words, key = question_words(question), question_key(question, view, by_pad)
            ask = partial(self._ask, question)
            choices.append(Choice(f"ask-{question}", words, ask, key, primary=key is Control.DONE))
        return choices

    def _play_choice(self, label: str) -> Choice:
        play = partial(self._play, self._handle.view.values[self._chosen])
        return main_button("play-value", label, play)

    def _play(self, value: int) -> None:
        self._services.speaker.play(Sound.DEAL)
        self._handle.act(PickValue(value))
        self._handle.act(Ready())

    def _ask(self, question: Question) -> None:
        landing = self._controller.hand.landing
        cubes = landing.cubes if landing and question is Question.HERE else ()
        if refusal := self._handle.act(Ask(question, cubes=cubes)):
            self._controller.refuse(refusal)
