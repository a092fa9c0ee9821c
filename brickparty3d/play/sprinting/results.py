"""Shows the end of a sprint: a medal or the standings, the chart, and the code to share."""

import math
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.results.buttons import title_screen
from brickparty3d.play.results.snapshot import save_picture, signature
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.sprinting.chart import draw_chart
from brickparty3d.play.sprinting.history import SprintHistory
from brickparty3d.play.sprinting.times import against_ghost, time_facts
from brickparty3d.play.widgets.stars import draw_star, star_count
from brickparty3d.protocol.sprint import MOST_STARS, SEAT_COLOURS, SprintPace
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Theatre, Tint
from brickparty3d.scene.paints import PLASTICS, blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import winners_line
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Music, Sound
from brickparty3d.ui.widgets.buttons import Choice, main_button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.frame import foot_buttons, frame
from brickparty3d.ui.widgets.labels import Label, label_row, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, heading, panel, progress_bar

_COUNT_SECONDS, _MOVING_SECONDS = 1.1, 6
_NOTES = 7  # Counting every star climbs this many notes.
_SIZE, _SIDE_WIDTH = (1180, 512), 340
_HORIZON = 0.3
_SCORE_HEIGHT, _CODE_HEIGHT, _MEDAL, _BAR = 208, 70, 148, 14
_FACT_HEIGHT, _STARS_WIDTH = 32, 56
_PACES = {
    SprintPace.MINE: Phrase("Par is your own, so compare times with friends"),
    SprintPace.JUNIOR: Phrase("Junior pace"),
    SprintPace.RELAXED: Phrase("Relaxed pace"),
    SprintPace.STANDARD: Phrase("Standard pace"),
    SprintPace.EXPERT: Phrase("Expert pace"),
}


class SprintMedal(NamedTuple):
    """A medal is won with a share of all the stars that there were."""

    share: float
    tint: Tint
    headline: Phrase
    score: Phrase
    shortfall: Phrase


_MEDALS = (
    SprintMedal(0.85, theme.GOLD, Phrase("Gold medal!"),
                Phrase("Gold: {total} of {most} stars"), Phrase("{stars} more for gold")),
    SprintMedal(0.65, theme.SILVER, Phrase("Silver medal!"),
                Phrase("Silver: {total} of {most} stars"), Phrase("{stars} more for silver")),
    SprintMedal(0.33, theme.BRONZE, Phrase("Bronze medal!"),
                Phrase("Bronze: {total} of {most} stars"), Phrase("{stars} more for bronze")),
)  # fmt: skip


class SprintResults(AppScreen):
    """Sums up one person's sprint, against the clock or against computers."""

    def __init__(
        self,
        services: Services,
        view: SprintView,
        history: SprintHistory,
        restart: Act,
        set_up: Act,
    ) -> None:
        super().__init__(services)
        self._view, self._history, self._restart, self._set_up = view, history, restart, set_up
        self._most = sum(leg.card.value + leg.bonus for leg in view.legs)
        self._stars, self._most_stars = view.stars(0), MOST_STARS * len(view.legs)
        self._medal = next((m for m in _MEDALS if self._stars >= m.share * self._most_stars), None)

    def draw(self, page: Page) -> None:
        if self._view.setup.solo:
            again = Choice("race-your-ghost", tr("Race your ghost"), self._restart, Control.RESTART)
        else:
            again = Choice("same-cards", tr("Same cards"), self._restart, Control.RESTART)
        picture = save_picture(self.services, lambda page: signature(page, self._draw_result(page)))
        new = main_button("new-sprint", tr("New sprint"), self._set_up)
        foot_buttons(page, self._draw_result(page), title_screen(self.nav), picture, again, new)

    def _draw_result(self, page: Page) -> Rect:
        """Draw all but the buttons, and return their place."""
        view, history = self._view, self._history
        page.add(Theatre(page.rect, _HORIZON))
        heading(page, self._headline(), self._subtitle())
        body, foot = frame(page, *_SIZE)
        side, plot = hbox(body, _SIDE_WIDTH, FILL, gap=theme.MARGIN)
        draw_chart(page, plot, view.legs, history.bests, self.opened, self._practise)
        panel(page, side)
        heights = _SCORE_HEIGHT, 1.5, FILL, _CODE_HEIGHT
        score, rule, facts, code = vbox(side.inset(theme.EDGE), *heights)
        counted = page.progress(self.opened, _COUNT_SECONDS)
        if view.setup.solo:
            self._draw_medal(page, score, counted)
            won = self._medal is not None or history.is_new_best
        else:
            self._draw_places(page, score, counted)
            won = 0 in view.winners
        page.add(Box(rule, theme.RULED))
        self._draw_facts(page, facts)
        if history.code:
            page.add(Box(code, theme.SAND, 12))
            offer = Label(tr("Give a friend the same cards"), theme.TINY, theme.SOFT_INK)
            letters = Label(history.code, theme.LEAD + 5, theme.ARCHITECT)
            labels(page, code.inset(theme.TIGHT), offer, letters)
        if won:
            confetti(page, self.opened + _COUNT_SECONDS, score.centre, 520)
        if counted == 1:
            page.cue("end", Sound.FANFARE if won else Sound.DONE)
        page.music(Music.PODIUM if won else Music.CALM)
        return foot

    def _practise(self, card: Card) -> None:
        self.services.practise(self.services, card, self._view.setup.support)

    def _headline(self) -> str:
        view = self._view
        if not view.setup.solo:
            winners = [view.names[seat] for seat in view.winners]
            return tr("A shared win!") if len(winners) > 1 else winners_line(winners)
        if self._history.is_new_best:
            return tr("You beat your ghost!")
        if self._stars == self._most_stars:
            return tr("Every star!")
        return tr(self._medal.headline) if self._medal else tr("Sprint finished")

    def _subtitle(self) -> str:
        day, streak = self._history.day, self._history.streak
        pace = tr(_PACES[self._view.setup.pace])
        if not self._view.setup.solo:
            return tr("Points decide the race, and stars are for your own speed")
        if not day:
            return pace
        daily = tr("The daily sprint of {day}", day=formats.day_and_month(day))
        run = [trn("{n} day in a row", "{n} days in a row", streak)] if streak > 1 else []
        return " · ".join([daily, *(run or [pace])])

    def _draw_medal(self, page: Page, rect: Rect, counted: float) -> None:
        total, most, medal = self._stars, self._most_stars, self._medal
        top, words = vbox(rect, _MEDAL + theme.GAP, FILL, gap=0)
        figure, picture = top.columns(2)
        mood = Mood.IDLE if counted < 1 else Mood.CHEER if medal else Mood.GROAN
        since = self.opened if page.now < self.opened + _MOVING_SECONDS else None
        draw_character(page, figure, self._view.setup.characters[0], mood, since)
        if shown := round(total * counted):
            page.cue(("counted", shown * _NOTES // most), Sound.STAR, step=shown * _NOTES // most)
        metal = medal.tint if medal and counted == 1 else theme.SAND
        pen = Sketch(page, picture.at(0.5, 0.55), _MEDAL, theme.BUILDER)
        pen.part(-15, -34, angle=-24).box(0, 0, 24, 50, 3)
        pen.with_ink(theme.ARCHITECT).part(15, -34, angle=24).box(0, 0, 24, 50, 3)
        pen.with_ink(blend(metal, theme.SHADE, 0.28)).dot(0, 10.5, 76)
        pen.with_ink(metal).dot(0, 8, 76)
        pen.with_ink(blend(metal, theme.WHITE, 0.55)).dot(0, 8, 66, outline=2)
        draw_star(page, pen.part(0, -10).centre, _MEDAL * 0.24)
        pen.with_ink(theme.INK).word(str(shown), 0, 18, 27)
        wording = medal.score if medal else Phrase("{total} of {most} stars")
        score = tr(wording, total=total, most=most)
        advice = ""
        if ahead := [each for each in _MEDALS if total < each.share * most]:
            advice = tr(ahead[-1].shortfall, stars=math.ceil(ahead[-1].share * most) - total)
        labels(page, words, Label(score), Label(advice, theme.SMALL, theme.SOFT_INK), gap=0)

    def _draw_places(self, page: Page, rect: Rect, counted: float) -> None:
        totals = self._view.totals
        seats = sorted(range(len(totals)), key=lambda seat: -totals[seat])
        for seat, row in zip(seats, rect.rows(len(SEAT_COLOURS), theme.TIGHT), strict=False):
            place = 1 + sum(other > totals[seat] for other in totals)
            points = totals[seat] * counted
            medal, face, words = hbox(row, theme.SMALL_CONTROL - theme.TIGHT, row.h, FILL, gap=2)
            mood = Mood.CHEER if place == 1 and counted == 1 else Mood.IDLE
            draw_character(page, face, self._view.setup.characters[seat], mood)
            fill = theme.GOLD if place == 1 else theme.SAND
            badge(page, str(place), medal.centre, medal.w, fill, theme.INK)
            upper, score = words.rows(2)
            name, stars = hbox(upper, FILL, _STARS_WIDTH)
            star_count(page, stars, str(self._view.stars(seat)), theme.SMALL, theme.SOFT_INK)
            page.text(self._view.names[seat], name, bold=True, align=0)
            track, figure = hbox(aligned(score, height=_BAR), FILL, theme.CONTROL, gap=0)
            page.text(str(round(points)), figure, theme.LEAD, bold=True, align=1)
            share = points / self._most or None
            progress_bar(page, track, share, theme.SAND, PLASTICS[SEAT_COLOURS[seat]])

    def _draw_facts(self, page: Page, rect: Rect) -> None:
        view, ghost = self._view, self._history.ghost
        points = tr("{won} of {all}", won=view.totals[0], all=self._most)
        facts = [(tr("Points"), points), *time_facts(view)]
        if ghost:
            facts.append((tr("Against ghost"), against_ghost(view, ghost)))
        rows = aligned(rect, height=_FACT_HEIGHT * len(facts)).rows(len(facts))
        for (what, figure), row in zip(facts, rows, strict=True):
            name = Label(what, theme.SMALL, theme.SOFT_INK)
            label_row(page, row, name, Label(figure, theme.SMALL + 1))
