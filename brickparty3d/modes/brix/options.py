"""Asks for the names, who starts and the coach, which a game of Brix can do without."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.modes.brix.players import usual_names
from brickparty3d.play.forms.cells import Cell, Row, Sheet
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import FormScreen, start_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice


class BrixOptions(FormScreen):
    """Keeps its names for Brix alone, since the other games' names say whose progress they show."""

    title = Phrase("Names and options")
    line = Phrase("These names are for Brix and its puzzles")
    width = 820

    def __init__(self, services: Services, back: Screen, start: Act) -> None:
        super().__init__(services, partial(services.nav.show, back))
        self._start = start
        ids, titles = (
            ("your-name", "your-friends-name"),
            (tr("Your name"), tr("Your friend's name")),
        )
        known = usual_names(services.settings), services.settings.brix_names
        self._fields = [
            TextField(self.nav, id, title, usual, typed, on_typing=self._keep_names)
            for id, title, usual, typed in zip(ids, titles, *known, strict=True)
        ]
        self.opening_field = self._fields[0]

    def form(self) -> Cell:
        row = partial(setting_row, self.services)
        other = tr("Computer") if self.services.settings.brix_level else tr("Friend")
        starter = row("brix_starter", tr("Who starts"), {0: tr("You"), 1: other})
        why = tr("The coach shows threats, and warns of bad moves. A game in a browser has none")
        coach = row("brix_coach", tr("Coach"), {False: tr("Off"), True: tr("On")}, why)
        return Sheet(Row(*self._fields), Row(starter, coach))

    def buttons(self) -> Sequence[Choice]:
        return (start_button(self._start, *self._fields),)

    def _keep_names(self) -> None:
        self.services.remember(brix_names=tuple(field.text for field in self._fields))
