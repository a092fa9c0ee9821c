"""Draws a person who describes: in a pane of full height, or in one that is shared with others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from brickparty3d.play.architect.card_choice import choosing_layout
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.architect.printed_card import PrintedArchitect
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, key_names
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import (
    Choice,
    button,
    button_width,
    choice_button,
    hints,
    icon_button,
)

DrawTables = Callable[[Rect], None]

_LEAST_CARD = 240, 250  # a smaller card is a shrunken picture of one this size
_SEAMS_WIDTH = 118


def draw_architect(
    page: Page,
    architect: PersonArchitect,
    room: Rect,
    tables: DrawTables,
    tables_height: float,
    skip: Choice,
) -> None:
    """Draw the card over the tables, and the controls under them."""
    view, card = architect.view, architect.view.card
    above, main, foot = choosing_layout(room)
    if view.effects.answer_buttons:
        above, answers = vbox(above, FILL, theme.CONTROL + theme.TIGHT, gap=theme.SPACE)
        _draw_answers(page, architect, answers)
    upper, lower = vbox(above, FILL, tables_height, gap=theme.MARGIN)
    architect.draw_card(page, upper.inset(theme.GAP, 0))
    tables(lower)
    if card and card.plan:
        main, side = hbox(main, FILL, _SEAMS_WIDTH, gap=theme.SPACE)
        place = aligned(side, height=theme.CONTROL)
        button(page, "seams", tr("Seams"), place, architect.holder.toggle_seams, Control.SEAMS)
    if not architect.draw_main_button(page, main):
        choice_button(page, skip, main)
    keys = _keys(page, architect, tr("Point at a brick"))
    if card and not card.is_wall:
        keys.insert(0, (key_names(Control.CARD_LEFT, Control.CARD_RIGHT), tr("Turn card")))
    hints(page, foot, keys, theme.MIST)
    architect.draw_refusal(page, aligned(above, height=theme.SMALL_CONTROL, down=1), theme.SMALL)


def draw_small_architect(
    page: Page, architect: PersonArchitect, room: Rect, table: DrawTables, guiding: bool
) -> None:
    """Draw the card beside the table and the controls in a wide room, and otherwise above them.

    One who is `guiding` a builder's hand needs more of the table and less of the card.
    """
    view, row, gap = architect.view, theme.SMALL_CONTROL, theme.TIGHT
    choosing = view.phase is Phase.ROLES
    if choosing and isinstance(architect, PrintedArchitect) and not view.own_team.ready:
        architect.draw_small_choice(page, room)
        return
    wide = room.w > room.h
    if wide:
        card, rest = hbox(room, room.w * (0.4 if guiding else 0.54), FILL)
    else:
        below = span(0, row, row, gap=gap) if choosing else room.h * (0.6 if guiding else 0.46)
        card, rest = vbox(room, FILL, below - gap, gap=gap)
    two_lines = wide and page.device != MOUSE and not (choosing or view.effects.answer_buttons)
    above, upper, lower = vbox(rest, FILL, row + theme.WIDE if two_lines else row, row, gap=gap)
    with _shrunk(page, card) as whole:
        if choosing and not view.covered:
            shape_card(page, view.card or view.hand[architect.choice.chosen], whole)
        else:
            architect.draw_card(page, whole)
    if not architect.draw_main_button(page, lower, small=True) and choosing:
        page.text(tr("Ready"), lower, theme.SMALL, theme.GOLD, bold=True)
    if not choosing:
        table(above)
        _draw_talking(page, architect, upper)
        architect.draw_refusal(page, aligned(card, height=row - gap, down=1), theme.TINY)
    elif view.hand and not view.own_team.ready:
        words = tr("{number} of {count}", number=architect.choice.chosen + 1, count=len(view.hand))
        _stepper(page, "card", words, upper, partial(architect.choice.step, view.hand))


def _draw_talking(page: Page, architect: PersonArchitect, row: Rect) -> None:
    view = architect.view
    seams = bool(view.card and view.card.plan)
    if view.own_team.is_finished:
        return
    if view.effects.answer_buttons:
        _draw_answers(page, architect, row)
    elif page.device == MOUSE:
        if seams:
            choice = Choice("seams", tr("Seams"), architect.holder.toggle_seams)
            row, place = hbox(row, FILL, button_width(page, choice, row.h), gap=theme.TIGHT)
            choice_button(page, choice, place)
        if view.effects.speech is not Speech.YES_OR_NO:
            _stepper(page, "brick", tr("Point"), row, architect.point)
    else:
        keys = _keys(page, architect, tr("Point"))
        if seams:
            keys.append((Control.SEAMS.key, tr("Seams")))
        lines = [keys[:1], keys[1:2]] if row.h > theme.SMALL_CONTROL else [keys]
        for line, place in zip(lines, row.rows(len(lines)), strict=True):
            hints(page, place, line, theme.MIST)


def _keys(page: Page, architect: PersonArchitect, pointing: str) -> list[tuple[str, str]]:
    """Return the hints for peeking and for pointing, where each is allowed."""
    view = architect.view
    keys = []
    if view.covered and not view.is_on_paper and not view.own_team.is_finished:
        keys.append((Control.PEEK.key, tr("Peek")))
    if not view.own_team.is_finished and view.effects.speech is not Speech.YES_OR_NO:
        names = key_names(Control.POINT_LEFT, Control.POINT_RIGHT)
        keys.append((arrows() if page.device.is_pad else names, pointing))
    return keys


def _draw_answers(page: Page, architect: PersonArchitect, row: Rect) -> None:
    """Draw yes and no. There is no pointer under such a rule card, so its keys answer."""
    left, right = row.columns(2, row.h / 5)
    yes, no = partial(architect.answer, True), partial(architect.answer, False)
    yes_key, no_key = ("<", ">") if page.device.is_pad else ("", "")
    button(page, "yes", tr("Yes"), left, yes, Control.POINT_LEFT, key=yes_key)
    button(page, "no", tr("No"), right, no, Control.POINT_RIGHT, key=no_key)


def _stepper(page: Page, id: str, words: str, row: Rect, step: Callable[[int], None]) -> None:
    left, middle, right = hbox(row, row.h, FILL, row.h, gap=0)
    page.text(words, middle, theme.SMALL, theme.CREAM, bold=True)
    for name, way, place in (("previous", -1, left), ("next", 1, right)):
        icon = icons.turned(icons.chevron, flip=way)
        icon_button(page, f"{name}-{id}", icon, place, partial(step, way))


@contextmanager
def _shrunk(page: Page, rect: Rect) -> Iterator[Rect]:
    scale = min(1, rect.w / _LEAST_CARD[0], rect.h / _LEAST_CARD[1])
    with page.placed(Transform2D(rect.centre, rect.centre, scale=scale)):
        yield Rect.around(rect.centre, rect.w / scale, rect.h / scale)
