"""Draws the reveal's scene: a booth for each entry, under spotlights, with its words.

A booth's plinth, structure and characters are separate models, so that whatever stands still is
pasted and not rendered.
"""

import math
from collections.abc import Sequence

from brickparty3d.play.results.entry import RevealEntry, exclamation
from brickparty3d.play.results.running_order import RunningOrder
from brickparty3d.play.results.wanted_sign import WantedSign
from brickparty3d.play.widgets.stars import draw_stars
from brickparty3d.scene.booth import ACT_SECONDS, Booth, Sighting
from brickparty3d.scene.items import Beam, Theatre
from brickparty3d.scene.motion import ease_out, share_of, wobble
from brickparty3d.scene.paints import faded, tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import joined, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, panel, speech_bubble

_LAMP, _WARM_LAMP, _COLD_LAMP = tint(0xFFF3D6), tint(0xFFDF8A), tint(0x9DB8FF)
_SUPPORTING = 0.56  # The booth of computers is this wide beside one of people.
_SWING, _SWING_SECONDS = -26, 1.5  # The camera swings in by this many degrees.
_VERDICT, _LINE, _REMARK, _STARS = 46, 24, 64, 60
_CAPTION = _VERDICT + 2 * _LINE + theme.TIGHT


class Show:
    """Plays the scene from the time `start`. An entry's words may change, as after a foul."""

    def __init__(self, entries: Sequence[RevealEntry], start: float, brisk: bool = False) -> None:
        self.start = start
        self.order = RunningOrder([entry.starring for entry in entries], brisk)
        self._narrow = len(entries) > 2
        self._booths = [
            Booth(e.card, e.structure, e.characters, self._narrow, e.colourful, e.miscoloured)
            for e in entries
        ]
        self._cries = [exclamation(each) for each in entries]
        self._stars = [n for n, entry in enumerate(entries) if entry.starring]

    def seconds(self, page: Page) -> float:
        """Return how far the show is, and keep it moving. Reduced motion shows its end."""
        length = self.order.all_landed + ACT_SECONDS
        return length * page.progress(self.start, length)

    def cry(self, seconds: float) -> str:
        """Return the cry for the structure that the camera is on, once it has landed."""
        if not self._stars or (len(self._stars) > 1 and not self.order.closeness(seconds)):
            return ""
        n = round(self.order.focus(seconds)) if self.order.has_close_ups else self._stars[0]
        return self._cries[n] if seconds >= self.order.landings[n] else ""

    def columns(self, room: Rect) -> list[Rect]:
        """Return each entry's part of the room, once the camera shows them all."""
        small = _SUPPORTING if len(self._booths) < 4 else 0.75
        widths = (Fill(1 if n in self._stars else small) for n in range(len(self._booths)))
        return hbox(room, *widths, gap=theme.WIDE)

    def verdict_place(self, room: Rect, index: int) -> Point:
        return self.columns(room)[index].centre[0], room.bottom - _CAPTION + _VERDICT / 2

    def draw(self, page: Page, backdrop: Rect, room: Rect, entries: Sequence[RevealEntry]) -> None:
        seconds, order = self.seconds(page), self.order
        close, focus = order.closeness(seconds), order.focus(seconds)
        stride = 0.9 * backdrop.w
        swing = _SWING * (1 - ease_out(share_of(seconds, 0, min(_SWING_SECONDS, *order.landings))))
        places = []
        for n, column in enumerate(self.columns(room)):
            near = aligned(room, 0.8 * room.w).moved((n - focus) * stride, 0)
            far = self._stand_back(column, n)
            places.append(far.towards(near._replace(h=near.h + theme.AIRY), close))
        shown = [n for n, place in enumerate(places) if place.meets(backdrop)]
        above = 0 if entries[0].stars is None else _STARS
        stages = {n: vbox(places[n], above, FILL, _CAPTION, gap=theme.TIGHT)[1:] for n in shown}
        since = [seconds - landing for landing in order.landings]
        raised = (1 - close) * self._narrow
        signs = {n: WantedSign(self._booths[n], stages[n][0], since[n], raised) for n in shown}
        seen = {n: signs[n].sighting(swing) for n in shown}
        beams = tuple(_beam(seen[n], since[n], entries[n].happy) for n in shown)
        horizon = (room.y + 0.5 * room.h - backdrop.y) / backdrop.h
        page.add(Theatre(backdrop, horizon, beams, close * (focus + 0.2) * stride + 8 * swing))
        for n in shown:
            booth, entry, (stage, caption) = self._booths[n], entries[n], stages[n]
            top = seen[n].subject.y - theme.WIDE
            if signs[n].is_up:
                top = min(top, signs[n].draw(page, seen[n]).y)
            page.add(*booth.items(seen[n], since[n], order.leads[n], entry.happy))
            if entry.happy:
                burst = self.start + order.landings[n]
                confetti(page, burst, seen[n].subject.at(0.5, 0.3), 0.45 * stage.w)
            if entry.stars is not None:
                place = aligned(stage, 3 * _STARS, _STARS, down=0).moved(0, -_STARS)
                draw_stars(page, place, entry.stars, self.start + order.landings[n] + 0.3)
            _draw_caption(page, caption, entry, since[n], named=self._stars != [n])
            if entry.remark and since[n] > 0.5 and not close:
                bubble = stage._replace(y=max(room.y, top - theme.MARGIN - _REMARK), h=_REMARK)
                speaker = seen[n].plinth._replace(w=0)
                speech_bubble(page, entry.remark, bubble, speaker, theme.BODY)
        self._play_sounds(page, since, entries)

    def _stand_back(self, column: Rect, index: int) -> Rect:
        """Computers stand further back, which leaves room above them for their remark."""
        if index in self._stars or not self._stars:
            return column
        return vbox(column, _REMARK + theme.WIDE, FILL)[1]

    def _play_sounds(
        self, page: Page, since: Sequence[float], entries: Sequence[RevealEntry]
    ) -> None:
        if self._stars and -since[self._stars[0]] > 1:
            page.cue("drum roll", Sound.DRUM_ROLL)
        for n, entry in enumerate(entries):
            if since[n] >= 0 and entry.starring:
                page.cue(("landed", n), Sound.STING_RIGHT if entry.happy else Sound.STING_WRONG)
            elif 0 <= since[n] < 1:
                page.cue(("landed", n), Sound.RIGHT if entry.happy else Sound.WRONG)


def _beam(seen: Sighting, since: float, happy: bool) -> Beam:
    """Return a booth's light. It flashes at the landing, and is then warm or cold."""
    plinth = seen.plinth
    pool = Rect.around(plinth.at(0.5, 0.68), plinth.w * 1.62, plinth.h * 1.25)
    if since < 0:
        return Beam(pool, faded(_LAMP, 0.7))
    # Three steps of the flash are enough, and each costs a new backdrop.
    flash = math.ceil(3 * (1 - share_of(since, 0, 0.3))) / 3
    return Beam(pool, faded(_WARM_LAMP, 1 + flash) if happy else faded(_COLD_LAMP, 0.75))


def _draw_caption(page: Page, room: Rect, entry: RevealEntry, since: float, named: bool) -> None:
    plate, who, note = vbox(room, _VERDICT, _LINE, _LINE, gap=theme.TIGHT / 2)
    page.text(entry.who, who, theme.BODY, theme.CREAM, bold=True)
    if since < 0:
        return
    details = tr_name(entry.card.name) if named else "", entry.note
    page.text(joined(" · ", filter(None, details)), note, theme.SMALL, theme.MIST)
    size = theme.LEAD if room.w > 420 else theme.BODY
    width = page.measure(entry.verdict, size, True) + _VERDICT + theme.WIDE
    plate = aligned(plate, width).moved(0, 14 * wobble(since, 0.5, 1.5))
    panel(page, plate, theme.GOLD if entry.happy else theme.CREAM, plate.h / 2)
    mark, words = hbox(plate.inset(theme.GAP, 2), 30, FILL, gap=0)
    disc(page, mark.centre, 28, theme.GOOD if entry.happy else theme.BAD)
    (icons.tick if entry.happy else icons.cross)(Sketch(page, mark.centre, 25, theme.CREAM))
    page.text(entry.verdict, words, size, bold=True)
