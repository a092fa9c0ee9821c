"""Measures and draws a form, and hands it what is typed."""

from collections.abc import Iterator

from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import Fill, Size, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, button_width, captioned, choice_button, tabs
from brickparty3d.ui.widgets.surfaces import panel

_CAPTION, _INPUT = 26, 50  # the heights of a title and of the field or options under it
_EXTRA_LINE, _NOTE_LINE = 40, 20


def draw_form(page: Page, room: Rect, form: Cell) -> None:
    """Draw a form, or one of its cells, so that it fills the room."""
    match form:
        case Row(cells=cells):
            widths = form.widths or [Fill(least=_width(page, cell)) for cell in cells]
            has_titles = any(isinstance(cell, Options | TextField) for cell in cells)
            for cell, place in zip(cells, hbox(room, *widths, gap=form.gap), strict=True):
                is_low = has_titles and isinstance(cell, Choice | Note)
                draw_form(page, aligned(place, height=_INPUT, down=1) if is_low else place, cell)
        case Column(cells=cells):
            if isinstance(form, Sheet):
                panel(page, room)
                room = room.inset(form.padding + theme.TIGHT, form.padding)
            places = vbox(room, *(form_height(page, cell) for cell in cells), gap=form.gap)
            for cell, place in zip(cells, places, strict=True):
                draw_form(page, place, cell)
        case Options():
            _draw_options(page, room, form)
        case TextField():
            form.draw(page, room)
        case Choice():
            choice_button(page, form, room)
        case Note():
            page.text(form.text, room, form.size, form.ink, form.bold, form.align)
        case Custom():
            form.draw(page, captioned(page, form.title, room) if form.title else room)


def form_height(page: Page, form: Cell) -> Size:
    """Measure how high a form or one of its cells would like to be."""
    match form:
        case Row():
            return form.height or max((form_height(page, cell) for cell in form.cells), key=span)
        case Column():
            inside = span(*(form_height(page, cell) for cell in form.cells), gap=form.gap)
            return Fill(least=inside + (2 * form.padding if isinstance(form, Sheet) else 0))
        case TextField():
            return _CAPTION + _INPUT + (form.lines - 1) * _EXTRA_LINE
        case Options():
            return _CAPTION + _INPUT if form.title else theme.CONTROL
        case Choice():
            return theme.LARGE_CONTROL if form.primary else theme.CONTROL
        case Note():
            return form.lines * page.line_height(form.size) + 1
        case Custom():
            return Fill(least=form.height + (_CAPTION if form.title else 0))


def type_into(form: Cell, event: Event) -> bool:
    """Offer an event to the form's text fields, and say whether one of them used it."""
    return any(cell.handle(event) for cell in _leaves(form) if isinstance(cell, TextField))


def explanation(page: Page, form: Cell) -> str:
    """Explain the options under the pointer, or else those with the focus. Draw the form first."""
    pointed = [spot.id for spot in page.spots if spot.rect.has(page.attention.pointer)]
    wanted = pointed[-1] if pointed else page.attention.focus
    for row in (cell for cell in _leaves(form) if isinstance(cell, Options)):
        for value in row.labels:
            if f"{row.id}:{value}".lower() == wanted:
                return _meaning(row, value)
    return ""


def explained(row: Options, lines: int = 2) -> Column:
    """Put under some options what the one under the pointer means, or else the chosen one."""

    def draw(page: Page, room: Rect) -> None:
        words = explanation(page, row) or _meaning(row, row.chosen)
        room = room.inset(theme.TIGHT, 0)
        height = page.text_height(words, room.w, theme.TINY, False)
        page.text(words, aligned(room, height=height, down=0), theme.TINY, theme.SOFT_INK, align=0)

    return Column(row, Custom(draw, lines * _NOTE_LINE), gap=theme.TIGHT)


def _meaning(row: Options, value: object) -> str:
    words = row.explanation
    return words if isinstance(words, str) else words.get(value, "")


def _leaves(form: Cell) -> Iterator[Cell]:
    if isinstance(form, Row | Column):
        for cell in form.cells:
            yield from _leaves(cell)
    else:
        yield form


def _width(page: Page, cell: Cell) -> float:
    if isinstance(cell, Options):
        labels = cell.labels.values()
        return sum(page.measure(label, theme.SMALL, True) + theme.MARGIN for label in labels)
    return button_width(page, cell, theme.CONTROL) if isinstance(cell, Choice) else 0


def _draw_options(page: Page, room: Rect, row: Options) -> None:
    if row.aside:
        above = aligned(room.inset(theme.TIGHT, 0), height=page.line_height(theme.TINY), down=0)
        _, place = hbox(above, page.measure(row.title, theme.SMALL, True), Fill())
        page.text(row.aside.text, place, row.aside.size, row.aside.ink, row.aside.bold, align=1)
    if row.title:
        room = captioned(page, row.title, room)
    options = [(label, value) for value, label in row.labels.items()]
    tabs(page, row.id, room, options, row.chosen, row.choose)
