"""Asks before a run is wiped. Like the pause, it covers the card while the clocks stand."""

from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.stars import draw_stars
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.characters import Mood
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, button_row
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import bare_table, panel

_SHEET, _FIGURE, _STARS_WIDTH = (680, 440), 170, 110


def has_progress(view: SprintView) -> bool:
    """Return whether a run that is not over has a card behind it, or a person's brick in play."""
    tables = (view.tables[seat] for seat in view.setup.people)
    return not view.winners and bool(view.legs or any(t.structure or t.held for t in tables))


class WipeQuestion(AppScreen):
    """Going on is the default, so that no slip of a key ends the run."""

    def __init__(
        self, services: Services, view: SprintView, question: str, wipe: Choice, resume: Act
    ) -> None:
        super().__init__(services)
        self._view, self._question, self._wipe, self._resume = view, question, wipe, resume

    def draw(self, page: Page) -> None:
        view = self._view
        bare_table(page)
        sheet = aligned(page.rect, *_SHEET)
        panel(page, sheet)
        heights = _FIGURE, FILL, theme.SMALL_CONTROL, theme.LARGE_CONTROL
        figure, words, stars, foot = vbox(sheet.inset(theme.WIDE), *heights, gap=theme.SPACE)
        draw_character(page, figure, view.setup.characters[view.seat], Mood.THINK)
        loss = tr("You would lose what you have built.")
        if played := len(view.legs):
            loss = trn(
                "You would lose {n} card's result.", "You would lose {n} cards' results.", played
            )
        labels(page, words, Label(self._question, theme.TITLE), Label(loss, ink=theme.SOFT_INK))
        if view.legs and len(view.setup.people) == 1:
            cells = aligned(stars, _STARS_WIDTH * played).columns(played, theme.GAP)
            for leg, cell in zip(view.legs, cells, strict=True):
                draw_stars(page, cell, leg.finishes[0].stars)
        go_on = Choice("go-on", tr("Go on"), self._resume, Control.BACK, primary=True)
        button_row(page, foot, self._wipe, go_on)
