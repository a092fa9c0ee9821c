"""Draws one structure laid against its card, with the reason for every point."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.widgets.shape_card import blank_card, card_camera
from brickparty3d.play.widgets.towers import Tower
from brickparty3d.scene import reveal
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, pill

_LINE, _LINE_SECONDS = 36, 0.3
_ICON, _NAME_PLATE, _SMALL_POINTS, _LARGE_POINTS = 24, 50, 54, 76
_NARROW = 400  # a narrower pane has its points beside the card's name
PANE_SECONDS = reveal.SECONDS + 3 * _LINE_SECONDS
_MARKS = {
    True: (theme.GOOD, icons.tick),
    False: (theme.BAD, icons.cross),
    None: (theme.SOFT_INK, icons.minus),
}


class ScoreLine(NamedTuple):
    """Gives one reason for a score, and the points that it earned."""

    words: str
    good: bool | None  # None is neither good nor bad
    points: int = 0


class RevealEntry(NamedTuple):
    """Holds what a reveal shows of one team or one sprinter."""

    who: str
    tint: Tint
    card: Card
    structure: Structure
    reasons: Sequence[ScoreLine]
    points: int | None = None  # None where no score is kept
    buttons: Sequence[Choice] = ()  # they go under the pane
    total: Tower | None = None  # the score so far, on a plate under the pane


def shape_reason(card: Card, structure: Structure, points: int = 0) -> ScoreLine:
    """Say whether a structure has its card's shape, or how it differs."""
    built = occupied(structure)
    fit = best_fit(built, card.cubes)
    if fit.exact:
        return ScoreLine(tr("Exactly the shape on the card"), True, points)
    if not built:
        return ScoreLine(tr("Nothing was built"), False)
    if best_fit([(-x, y, z) for x, y, z in built], card.cubes).exact:
        return ScoreLine(tr("A mirror image of the card"), False)
    missing = trn("{n} cube missing", "{n} cubes missing", len(fit.missing))
    extra = trn("{n} cube too many", "{n} cubes too many", len(fit.extra))
    if fit.missing and fit.extra:
        return ScoreLine(tr("{missing}, {extra}", missing=missing, extra=extra), False)
    return ScoreLine(missing if fit.missing else extra, False)


def points_badge(page: Page, points: int, centre: Point, size: float = _SMALL_POINTS) -> None:
    fill = theme.GOLD if points else theme.SAND
    badge(page, f"+{points}" if points else "0", centre, size, fill, theme.INK)


class VerdictPane:
    """The structure moves onto the card at `start`. The reasons follow, and then the points."""

    def __init__(self, entry: RevealEntry, start: float) -> None:
        self.start = start
        camera = card_camera(entry.card, on_table=True)
        self._model = reveal.Reveal(entry.card.cubes, entry.structure, camera)

    def draw(self, page: Page, rect: Rect, entry: RevealEntry) -> None:
        """Draw the entry as it is now, since a foul changes its reasons and its points."""
        face = blank_card(page, rect).inset(theme.SPACE)
        narrow = face.w < _NARROW
        corner, body = _draw_head(page, face, entry, narrow)
        picture, rule, notes = vbox(body, FILL, 1.5, _LINE * len(entry.reasons), gap=theme.TIGHT)
        picture = picture.inset(-theme.SPACE, 0)
        page.add(*self._model.draw(page, self.start, picture), Box(rule, theme.RULED))
        landed = self.start + reveal.SECONDS
        size = _SMALL_POINTS
        if entry.points is not None and not narrow:
            notes, corner = hbox(notes, FILL, _LARGE_POINTS, gap=theme.EDGE)
            size = min(_LARGE_POINTS, int(notes.h))
        for n, line in enumerate(notes.rows(len(entry.reasons))):
            if page.progress(landed + n * _LINE_SECONDS, 0):
                _draw_reason(page, entry.reasons[n], line)
        if entry.points is not None and page.progress(self.start + PANE_SECONDS, 0):
            points_badge(page, entry.points, corner.centre, size)
        good = all(reason.good is not False for reason in entry.reasons)
        if good:
            confetti(page, landed, picture.centre, picture.w / 2)
        if page.now >= landed:
            page.cue(self, Sound.RIGHT if good else Sound.WRONG)


def _draw_head(page: Page, face: Rect, entry: RevealEntry, narrow: bool) -> tuple[Rect, Rect]:
    """Name the card and the team. Return the corner beside the names, and the room below."""
    stacked = narrow or page.measure(entry.who, theme.SMALL, True) > face.w * 0.55
    if stacked:
        plate, face = vbox(face, _NAME_PLATE, FILL, gap=theme.TIGHT)
        name_plate(page, entry.who, plate.inset(-theme.TIGHT, 0), entry.tint)
    head, body = vbox(face, theme.CONTROL, FILL)
    for_points = head.h if narrow else 0
    value, name, corner = hbox(head, head.h, FILL, for_points if stacked else head.w / 2)
    badge(page, str(entry.card.value), value.centre, value.h, theme.ARCHITECT, theme.CREAM)
    page.text(tr_name(entry.card.name), name, bold=True, align=0)
    if not stacked:
        place = corner.inset(0, theme.TIGHT)
        pill(page, entry.who, place, entry.tint, theme.CREAM, align=1, size=theme.SMALL)
    return corner, body


def _draw_reason(page: Page, reason: ScoreLine, line: Rect) -> None:
    mark, words = hbox(line, _ICON + theme.TIGHT, FILL)
    tint, icon = _MARKS[reason.good]
    disc(page, mark.centre, _ICON, tint)
    icon(Sketch(page, mark.centre, _ICON - 3, theme.CREAM))
    points = Label(f"+{reason.points}" if reason.points else "", ink=theme.GOOD)
    label_row(page, words, Label(reason.words, theme.SMALL + 1), points)
