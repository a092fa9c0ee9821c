"""Ends a game of any mode with a podium, the structures that were built and a few awards."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.results.awards import Award, awards
from brickparty3d.play.results.builds import builds_of
from brickparty3d.play.results.buttons import skip_ahead, title_screen
from brickparty3d.play.results.podium import Podium, Standing, seat_standings
from brickparty3d.play.results.shelf import draw_shelf
from brickparty3d.play.results.snapshot import save_picture, signature
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.motion import FRAME, ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.scores import winners_line
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Music, Sound
from brickparty3d.ui.widgets.buttons import Choice, choice_button, main_button
from brickparty3d.ui.widgets.frame import foot_buttons
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import heading, panel

_HEADING, _SHELF, _SIDE, _AWARD, _CHALLENGE = 96, 124, 350, 88, 196
_FIRST_AWARD, _APART, _SLIDE = 0.8, 0.45, 0.35  # seconds


class Challenge(NamedTuple):
    """Holds the offer of the next rivals."""

    characters: Sequence[str]
    name: str
    remark: str
    accept: Choice


class Ending(NamedTuple):
    """Says how a game ended."""

    title: str
    line: str
    standings: Sequence[Standing]
    won: bool  # by people, or by some of them
    again: Choice
    suspense: bool = False  # the totals were secret until now
    challenge: Challenge | None = None
    others: Sequence[Choice] = ()


class Finale(AppScreen):
    """Counts the points on the podium. The rest of the screen follows once the winner is known."""

    def __init__(self, services: Services, view: PublicView | SprintView, ending: Ending) -> None:
        super().__init__(services)
        self._ending, self._characters = ending, view.setup.characters
        self._podium = Podium(ending.standings, self.opened, ending.suspense)
        builds, people = builds_of(view), view.setup.people
        self._built = [b for b in builds if not people or {b.architect, b.builder} & set(people)]
        self.awards = awards(view.names, builds, people, view.winners)

    def draw(self, page: Page) -> None:
        ending, podium = self._ending, self._podium
        offer, foot = self._draw_result(page)
        if podium.seconds(page) < podium.counted:
            foot_buttons(page, foot, skip_ahead(self._skip))
            return
        page.music(Music.PODIUM if ending.won else Music.CALM)
        page.cue("end", Sound.FANFARE if ending.won else Sound.DONE)
        if ending.challenge:
            _draw_challenge(page, offer, ending.challenge)
        picture = save_picture(self.services, self._draw_picture)
        foot_buttons(page, foot, title_screen(self.nav), picture, *ending.others, ending.again)

    def _draw_picture(self, page: Page) -> None:
        signature(page, self._draw_result(page)[1])

    def _draw_result(self, page: Page) -> tuple[Rect, Rect]:
        """Draw all but the buttons, and return the places of the challenge and of the foot."""
        ending, podium = self._ending, self._podium
        inside = page.rect.inset(theme.EDGE, theme.SPACE)
        _, body, foot = vbox(inside, _HEADING, FILL, theme.LARGE_CONTROL, gap=theme.SPACE)
        if len(ending.standings) > 5:  # So many steps need the whole width.
            stage, lower = vbox(body, FILL, 2 * _AWARD + theme.WIDE)
            shelf, row = vbox(lower, FILL, _AWARD - theme.SPACE)
            places, offer = hbox(row, *[FILL] * len(self.awards)), row
        else:
            left, side = hbox(body, FILL, _SIDE if self.awards else 0, gap=theme.WIDE)
            stage, shelf = vbox(left, FILL, _SHELF)
            heights = [*[_AWARD] * len(self.awards), _CHALLENGE * bool(ending.challenge)]
            *places, offer = vbox(side, *heights, gap=theme.SPACE, align=0.5)
        podium.draw(page, page.rect, stage, celebrate=ending.won)
        if (seconds := podium.seconds(page)) < podium.counted:
            heading(page, tr("The final count"), self._who_is_left(seconds))
            return offer, foot
        heading(page, ending.title, ending.line)
        known = podium.start + podium.counted
        draw_shelf(page, shelf, self._built, known)
        for n, (award, place) in enumerate(zip(self.awards, places, strict=True)):
            due = known + _FIRST_AWARD + n * _APART
            if slid := ease_out(page.progress(due, _SLIDE)):
                self._draw_award(page, place.moved((1 - slid) * _SIDE, 0), award)
            if 0 < slid < 1:
                page.cue(award, Sound.STAR, step=2 * n)
        return offer, foot

    def _draw_award(self, page: Page, rect: Rect, award: Award) -> None:
        panel(page, rect)
        figure, words = hbox(rect.inset(theme.GAP), rect.h * 0.72, FILL)
        draw_character(page, figure, self._characters[award.seat])
        title = Label(award.title, ink=theme.BUILDER)
        labels(page, words, title, Label(award.reason, theme.SMALL, bold=False), align=0, gap=0)

    def _who_is_left(self, seconds: float) -> str:
        if not self._ending.suspense:
            return ""
        if (left := self._podium.still_running(seconds)) == 1:
            return tr("And the winner is...")
        return trn("{n} still in the running", "{n} still in the running", left)

    def _skip(self) -> None:
        self._podium.start = self.nav.now - self._podium.counted - FRAME


def seats_finale(
    services: Services, view: PublicView | SprintView, again: Act, *others: Choice
) -> Finale:
    """Return the end of a game in which everyone scores for themselves."""
    ending = Ending(
        winners_line([view.names[seat] for seat in view.winners]),
        trn("With {n} point", "With {n} points", max(view.totals)),
        seat_standings(view),
        won=not view.setup.people or not set(view.winners).isdisjoint(view.setup.people),
        again=main_button("play-again", tr("Play again"), again),
        suspense=isinstance(view, PublicView),
        others=others,
    )
    return Finale(services, view, ending)


def _draw_challenge(page: Page, rect: Rect, challenge: Challenge) -> None:
    panel(page, rect, theme.NIGHT)
    upper, button = vbox(rect.inset(theme.SPACE), FILL, theme.CONTROL + theme.TIGHT)
    figures, words = hbox(upper, 0.42 * upper.w, FILL)
    for who, place in zip(challenge.characters, figures.columns(2), strict=False):
        draw_character(page, aligned(place, height=1.5 * place.w), who)
    remark = Label(tr("“{remark}”", remark=challenge.remark), theme.SMALL, theme.MIST, bold=False)
    labels(page, words, Label(challenge.name, ink=theme.GOLD), remark, align=0)
    choice_button(page, challenge.accept, button)
