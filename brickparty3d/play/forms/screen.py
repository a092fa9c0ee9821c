"""Puts a heading, a Back button and a row of buttons around a form."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from brickparty3d.cards.check import first_fault
from brickparty3d.errors import PlainError
from brickparty3d.play.forms.cells import Cell
from brickparty3d.play.forms.form import draw_form, explanation, form_height, type_into
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.layout import aligned, span
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, back_button
from brickparty3d.ui.widgets.frame import foot_buttons, frame
from brickparty3d.ui.widgets.playroom import TEAL, playroom
from brickparty3d.ui.widgets.surfaces import heading

_SET_BACK = 72  # A form stands on the table, and this much of it is in front of the wall.


class FormScreen(AppScreen, ABC):
    """A subclass gives a `title` and a `form`, and this lays them out and does the typing."""

    title: Phrase
    line = Phrase("")  # under the title, unless some options are being explained there
    width = 1040
    wall = TEAL

    def __init__(self, services: Services, back: Act | None = None) -> None:
        super().__init__(services)
        self.back = back or services.nav.go_home
        self.opening_field: TextField | None = None  # takes the focus in the next frame

    @abstractmethod
    def form(self) -> Cell:
        """Describe the form as it is now."""

    def buttons(self) -> Sequence[Choice]:
        """Return the buttons under the form."""
        return ()

    def subtitle(self, page: Page, form: Cell) -> str:
        return explanation(page, form) or tr(self.line)

    def horizon(self, form: Rect) -> float:
        """Return the height of the table's far edge, behind a form that has this place."""
        return form.y + _SET_BACK

    def update(self, moment: Moment) -> None:
        if self.opening_field:
            self.opening_field.focus()
            self.opening_field = None

    def draw(self, page: Page) -> None:
        form, buttons = self.form(), self.buttons()
        height = span(form_height(page, form))
        body, foot = frame(page, self.width, height if buttons else math.inf, bool(buttons))
        place = aligned(body, height=height, down=0.3)
        playroom(page, self.horizon(place), self.wall)
        draw_form(page, place, form)
        heading(page, tr(self.title), self.subtitle(page, form))
        foot_buttons(page, foot, *buttons)
        back_button(page, self.back)

    def handle(self, event: Event) -> bool:
        return isinstance(event, Key | Typed) and type_into(self.form(), event)

    def launch(self, make_screen: Callable[[], Screen]) -> None:
        """Go on to another screen, or warn the player if it cannot be made."""
        try:
            self.nav.show(make_screen())
        except PlainError as error:
            self.nav.warn(first_fault(error))


def submit_button(id: str, label: str, act: Act | None, *fields: TextField) -> Choice:
    """Return a primary button that Enter also presses from within these fields."""
    is_typing = any(field.focused for field in fields)
    return Choice(id, label, act, Control.GRAB if is_typing else None, primary=True)


def start_button(act: Act, *fields: TextField) -> Choice:
    """Return a submit button that says Start, and always shows its key."""
    return submit_button("start", tr("Start"), act, *fields)._replace(key=Control.GRAB.key)
