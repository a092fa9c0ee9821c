"""A computer architect, as its builder meets it. It is given the builder's view, and no card."""

from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import only_computers_choose
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.bubbles import conversation, latest_in_small, question_words
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.actions import Answer, Ask, PickValue, Question, Ready, Say
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, hint_line, spot, tabs
from brickparty3d.ui.widgets.surfaces import badge, dusk

# The builder asks with the keys that give help in Practice.
QUESTION_KEYS = {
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
_BEFORE_A_WORD: dict[Speech, str] = {
    Speech.YES_OR_NO: "I may say only yes or no. Pick up a brick and ask me.",
    Speech.MIME: "No talking: watch my finger and my signs.",
}


class TeammatePane:
    def __init__(
        self, services: Services, match: Match[PartyView], builder: int, controller: BuildController
    ) -> None:
        self._services, self._match, self._seat, self._controller = (
            services,
            match,
            builder,
            controller,
        )
        self._chosen = 0
        self._heard, self._heard_at = -1, services.nav.now

    @property
    def view(self) -> PartyView:
        return self._match.referee.view(self._seat)

    @property
    def team(self) -> TeamView:
        return self.view.own_team

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if not (values := self.view.values):
            return False
        if control in _STEPS:
            self._chosen = (self._chosen + _STEPS[control]) % len(values)
            self._services.speaker.play(Sound.TURN)
        elif control is Control.GRAB:
            self.play(values[self._chosen])
        else:
            return False
        return True

    def play(self, value: int) -> None:
        self._services.speaker.play(Sound.DEAL)
        self._match.referee.act(self._seat, PickValue(value))
        self._match.referee.act(self._seat, Ready())
        self._match.skip_while(lambda: only_computers_choose(self.view))

    def ask(self, question: Question) -> None:
        landing = self._controller.hand.landing
        cubes = landing.cubes if landing and question is Question.HERE else ()
        if refusal := self._match.referee.act(self._seat, Ask(question, cubes=cubes)):
            self._controller.refuse(refusal)

    def draw_choice(self, page: Page, room: Rect) -> None:
        values = self.view.values
        page.text("How big a card shall I play?", room.band(0, 40), theme.LEAD, theme.CREAM, True)
        rows = room.band(52, room.h - 170).inset(6, 0).rows(2, 16)
        cells = [cell for row in rows for cell in row.columns(2, 16)]
        for index, (value, cell) in enumerate(zip(values, cells, strict=False)):
            lit = spot(page, f"value-{value}", cell, partial(self.play, value))
            if lit or index == self._chosen:
                page.add(
                    Box(cell.inset(-5), theme.GOLD if index == self._chosen else theme.MIST, 14)
                )
            face = blank_card(page, cell)
            badge(page, str(value), (face.x + 30, face.y + 30), 44, theme.ARCHITECT, theme.CREAM)
            toy(page, _HEAPS[value], face.inset(16, 0).band(54, face.h - 98), 26)
            page.text(f"{value} bricks", face.band(face.h - 40, 30), theme.BODY, bold=True)
        value = values[self._chosen]
        label = f"Play for {value} points"
        button(
            page,
            slug(label),
            label,
            room.band(room.h - 96, 62),
            partial(self.play, value),
            Control.DONE,
            True,
        )
        words = "Choose. More points, more bricks"
        hint_line(page, room.band(room.h - 24, 24), arrows(), words, theme.MIST)

    def draw_talk(self, page: Page, room: Rect) -> None:
        self._listen()
        speech = self.view.effects.speech
        if not self.team.talk and speech in _BEFORE_A_WORD:
            page.text(_BEFORE_A_WORD[speech], room.inset(20), theme.BODY, theme.CREAM, True)
        conversation(page, room, self.team, self._heard_at)

    def draw_questions(self, page: Page, room: Rect) -> None:
        """The one that is asked most has the bottom row to itself."""
        questions = self.view.questions
        main = next((q for q in questions if QUESTION_KEYS[q] is Control.DONE), None)
        others = [question for question in questions if question is not main]
        row = room.band(0, 44) if main else room.band(room.h - 52, 52)
        for question, cell in zip(others, row.columns(len(others) or 1, 8), strict=False):
            button(
                page,
                slug(question_words(question)),
                question_words(question),
                cell,
                partial(self.ask, question),
                QUESTION_KEYS[question],
            )
        if main:
            place = room.band(room.h - 52, 52)
            button(
                page,
                slug(question_words(main)),
                question_words(main),
                place,
                partial(self.ask, main),
                QUESTION_KEYS[main],
                True,
            )

    def draw_in_small(self, page: Page, cell: Rect) -> Rect:
        """A strip of a pane that shares the screen. Returns the rest, which is for the table.

        It stays silent: nobody could tell several voices apart.
        """
        view, beside = self.view, cell.w > 1.5 * cell.h
        strip = cell._replace(w=cell.w * 0.3) if beside else cell.band(0, max(88, cell.h * 0.24))
        dusk(page, strip)
        room, count = strip.inset(5), max(len(view.questions), 2)
        if beside:
            row = room.band(room.h - count * 38, count * 38)
            places = row.rows(count, 4)
        else:
            tall = min(38, room.h * 0.35)
            row = room.band(room.h - tall, tall)
            places = row.columns(count, 4)
        speech = room.band(0, min(row.y - room.y - 4, 210))
        if view.phase is Phase.ROLES:
            self._draw_values(page, speech, places)
        else:
            latest_in_small(page, speech, self.team, _BEFORE_A_WORD.get(view.effects.speech, "..."))
            for question, place in zip(view.questions, places, strict=False):
                control, ask = QUESTION_KEYS[question], partial(self.ask, question)
                button(
                    page,
                    slug(question_words(question)),
                    question_words(question),
                    place,
                    ask,
                    control,
                    control is Control.DONE,
                )
        if beside:
            return Rect(strip.right, cell.y, cell.w - strip.w, cell.h)
        return cell.band(strip.h, cell.h - strip.h)

    def _draw_values(self, page: Page, speech: Rect, places: list[Rect]) -> None:
        values = self.view.values
        words = "Ready!" if self.team.ready else "How big a card shall I play?"
        latest_in_small(page, speech, self.team, words)
        if not self.team.ready:
            value, names = values[self._chosen], [str(value) for value in values]
            tabs(
                page,
                "tab",
                places[0],
                [(each, each) for each in names],
                str(value),
                lambda name: self.play(int(name)),
            )
            play = partial(self.play, value)
            button(
                page,
                f"play-for-{value}",
                f"Play for {value}",
                places[1],
                play,
                Control.DONE,
                primary=True,
            )

    def _listen(self) -> None:
        talk, settings = self.team.talk, self._services.settings
        if not talk or talk[-1].number == self._heard:
            return
        self._heard, self._heard_at = talk[-1].number, self._services.nav.now
        match talk[-1].said:
            case Say(in_words=text):
                words = text
            case Answer(yes):
                words = "Yes" if yes else "No"
            case _:
                return
        if settings.voice and not settings.muted:
            self._services.desktop.voice.say(words)
