"""One structure laid against its card, with the reason for every point."""

from typing import NamedTuple

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.desktop.sound import Speaker
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.widgets.shape_card import blank_card, card_camera
from brickparty3d.scene import reveal
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, pill

_LINE, _LINE_SECONDS = 36, 0.3
_NARROW = 400
SECONDS = reveal.SECONDS + 3 * _LINE_SECONDS


class ScoreLine(NamedTuple):
    words: str
    good: bool | None  # None is neither here nor there
    points: int = 0


def shape_reason(card: Card, structure: Structure, points: int = 0) -> ScoreLine:
    built = occupied(structure)
    fit = best_fit(built, card.cubes)
    if fit.exact:
        return ScoreLine("Exactly the shape on the card", True, points)
    if not built:
        return ScoreLine("Nothing was built", False)
    if best_fit([(-x, y, z) for x, y, z in built], card.cubes).exact:
        return ScoreLine("A mirror image of the card", False)
    faults = [
        f"{len(cubes)} {'cube' if len(cubes) == 1 else 'cubes'} {what}"
        for cubes, what in ((fit.missing, "missing"), (fit.extra, "too many"))
        if cubes
    ]
    return ScoreLine(", ".join(faults), False)


class VerdictPane:
    def __init__(self, speaker: Speaker, card: Card, structure: Structure, start: float) -> None:
        self._speaker, self._card, self.start = speaker, card, start
        self._reveal = reveal.Reveal(card.cubes, structure, card_camera(card, on_table=True))
        self._announced = False

    def draw(
        self,
        page: Page,
        rect: Rect,
        who: str,
        tint: Tint,
        reasons: list[ScoreLine],
        points: int | None,
    ) -> None:
        """With `points` None there is no score to show."""
        face = blank_card(page, rect).inset(14, 12)
        # With too little room beside the card's name, the team has a line of its own.
        narrow = face.w < _NARROW
        stacked = narrow or page.measure(who, theme.SMALL, True) > face.w * 0.55
        if stacked:
            name_plate(page, who, face.inset(-8, 0).band(-4, 50), tint)
            face = face.band(52, face.h - 52)
        badge(
            page,
            str(self._card.value),
            (face.x + 22, face.y + 22),
            44,
            theme.ARCHITECT,
            theme.CREAM,
        )
        half = face.w if stacked else face.w / 2
        page.text(
            self._card.name,
            Rect(face.x + 54, face.y, half - 58 - 54 * narrow, 44),
            theme.BODY,
            bold=True,
            align=0,
        )
        if not stacked:
            place = Rect(face.x + half, face.y + 4, half, 36)
            pill(page, who, place, tint, theme.CREAM, 1, theme.SMALL)
        notes = face.band(face.h - _LINE * len(reasons), _LINE * len(reasons))
        picture = Rect(face.x - 12, face.y + 50, face.w + 24, notes.y - face.y - 60)
        page.add(*self._reveal.draw(page, self.start, picture))
        page.add(Box(notes.band(-6, 1.5), theme.RULED))
        landed = self.start + reveal.SECONDS
        good = all(reason.good is not False for reason in reasons)
        if page.now >= landed and not self._announced:
            self._announced = True
            self._speaker.play(Sound.RIGHT if good else Sound.WRONG)
        lines = Rect(notes.x, notes.y, notes.w - (0 if points is None or narrow else 96), notes.h)
        for i, (reason, line) in enumerate(zip(reasons, lines.rows(len(reasons)), strict=True)):
            if page.progress(landed + i * _LINE_SECONDS, 0):
                _draw_reason(page, reason, line)
        if points is not None and page.progress(self.start + SECONDS, 0):
            centre = (
                (face.right - 22, face.y + 22) if narrow else (notes.right - 40, notes.centre[1])
            )
            fill, size = theme.GOLD if points else theme.SAND, 54 if narrow else min(76, notes.h)
            badge(page, f"+{points}" if points else "0", centre, size, fill, theme.INK)
        if good:
            confetti(page, landed, picture.centre, picture.w / 2)


def _draw_reason(page: Page, reason: ScoreLine, line: Rect) -> None:
    centre = line.x + 14, line.centre[1]
    tint, icon = {
        True: (theme.GOOD, icons.tick),
        False: (theme.BAD, icons.cross),
        None: (theme.SOFT_INK, icons.minus),
    }[reason.good]
    disc(page, centre, 24, tint)
    icon(Sketch(page, centre, 21, theme.CREAM))
    page.text(
        reason.words,
        Rect(line.x + 36, line.y, line.w - (66 if reason.points else 36), line.h),
        theme.SMALL + 1,
        bold=True,
        align=0,
    )
    if reason.points:
        page.text(f"+{reason.points}", line, theme.BODY, theme.GOOD, True, 1)
