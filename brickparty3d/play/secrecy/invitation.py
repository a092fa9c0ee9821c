"""Draws the ways in which a phone is invited: the QR code, its letters, and a corner's card."""

from functools import lru_cache

from brickparty3d.bricks.brick import Colour
from brickparty3d.net.addresses import Address
from brickparty3d.net.qr import dark_runs
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import PLASTICS, blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import panel

_QR_CODE, _LETTERS = 304, (280, 64)
_CORNER_CARD, _AWAITED, _TITLE = (136, 190), (240, 52), 62


def link(address: Address, code: str) -> str:
    return f"http://{address}/#{code}"


def draw_invitation(page: Page, room: Rect, address: Address, code: str) -> None:
    square, words, letters = vbox(room, _QR_CODE, FILL, _LETTERS[1], gap=theme.TIGHT)
    page.add(*_qr_code(link(address, code), aligned(square, _QR_CODE)))
    how = Label(tr("Scan it, or open this and type the code"), theme.SMALL, theme.SOFT_INK)
    where = Label(str(address), theme.LEAD + 4, theme.ARCHITECT)
    labels(page, words.band(0, words.h - theme.GAP), how, where, gap=2)
    cells = grid(aligned(letters, *_LETTERS), len(Colour), 1)
    for letter, colour, cell in zip(code, Colour, cells, strict=False):
        _letter_brick(page, letter, colour, cell)


def draw_corners(page: Page, awaited: str, address: Address | None, code: str, low: bool) -> None:
    """Say whom the game waits for, and invite latecomers if there is a code.

    The note hangs below any title or score. The code does so only if it is drawn `low`.
    """
    room = page.rect.inset(theme.SPACE)
    if awaited:
        place = aligned(room.moved(0, _TITLE + theme.GAP), *_AWAITED, across=0, down=0)
        page.add(
            Box(place, theme.NIGHT, theme.RADIUS), Box(place, theme.GOLD, theme.RADIUS, outline=2)
        )
        page.text(awaited, place.inset(theme.GAP, theme.TIGHT), theme.BODY, theme.GOLD, bold=True)
    if address and code:
        card = aligned(room.moved(0, low * _TITLE), *_CORNER_CARD, across=1, down=0)
        panel(page, card, theme.WHITE, lift=2)
        square, words = vbox(card.inset(2), card.w - 4, FILL, gap=0)
        page.add(*_qr_code(link(address, code), square))
        lines = tr("Late? Join at"), str(address), tr("Code {code}", code=" ".join(code))
        rows = grid(words.inset(2, 0).moved(0, -theme.TIGHT), 1, len(lines), gap=0)
        for line, row in zip(lines, rows, strict=True):
            page.text(line, row, theme.TINY, bold=True)


def _letter_brick(page: Page, letter: str, colour: Colour, rect: Rect) -> None:
    plastic = PLASTICS[colour]
    stud = Rect.around((rect.centre[0], rect.y - 2), rect.w / 2, 16)
    page.add(Box(stud, blend(plastic, theme.SHADE, 0.18), 4))
    page.add(Box(rect, blend(plastic, theme.WHITE, 0.12), 9, blend(plastic, theme.SHADE, 0.15)))
    page.add(Box(rect.inset(9, 8), theme.CREAM, 7))
    page.text(letter, rect, theme.TITLE, bold=True)


@lru_cache(maxsize=2)
def _qr_code(text: str, square: Rect) -> tuple[Box, ...]:
    across, runs = dark_runs(text)
    unit = square.w / across
    # They overlap a little, or smoothing would leave pale seams between the rows.
    dark = (Rect(x, y, n, 1).scaled(unit).moved(*square[:2]).inset(-0.4) for x, y, n in runs)
    return Box(square, theme.WHITE, 12), *(Box(rect, theme.DARK) for rect in dark)
