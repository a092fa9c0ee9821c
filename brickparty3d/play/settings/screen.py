"""Settings: look and sound, the rule cards in play, and the keys."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.settings.keys import KeySettings
from brickparty3d.protocol.rule_cards import BOX_RULES, RuleFace
from brickparty3d.protocol.setup import TIMER_SCALES
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import grid
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, choices, spot, tabs
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, dusk, heading, panel

_LOOK, RULES_TAB, _KEYS = "Look and sound", "Rule cards", "Keys"


class SettingsScreen(AppScreen):
    def __init__(self, services: Services, back: Act | None = None, tab: str = _LOOK) -> None:
        super().__init__(services)
        self._back = back or services.nav.go_home
        self._tab = tab
        self._keys = KeySettings(services)

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Settings")
        sheet = Rect.around(page.rect.at(0.5, 0.575), 1080, 550)
        panel(page, sheet)
        if self._keys.asking:
            self._keys.draw_question(page, sheet)
            return
        names = [_LOOK, RULES_TAB, _KEYS]
        tabs(
            page,
            "tab",
            sheet.inset(220, 0).band(-58, 46),
            [(each, each) for each in names],
            self._tab,
            self._open,
        )
        draw = {_LOOK: self._draw_look, RULES_TAB: self._draw_rules, _KEYS: self._keys.draw}
        draw[self._tab](page, sheet.inset(28, 22))
        back_button(page, self._back)

    def handle(self, event: Event) -> bool:
        return self._keys.handle(event)

    @property
    def takes_any_key(self) -> bool:
        return self._keys.listening

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _set(self, setting: str, value: object) -> None:
        self.services.remember(**{setting: value})
        if setting in ("volume", "muted"):
            self.services.speaker.play(Sound.LAND)

    def _draw_look(self, page: Page, room: Rect) -> None:
        percents = [(f"{n:.0%}", n) for n in (0.25, 0.5, 0.75, 1.0)]
        qualities = [(quality.title(), quality) for quality in ("auto", "fine", "fast")]
        rows: tuple[tuple[str, str, Sequence[tuple[str, object]], str], ...] = (
            ("Sound", "muted", [("On", False), ("Off", True)],
             f"{Control.MUTE.key} turns it off and on anywhere."),
            ("Volume", "volume", percents, "Nothing is told by sound alone."),
            ("Text", "text_scale", [("Usual", 1.0), ("Larger", 1.15), ("Largest", 1.3)],
             "Text grows as far as its place allows."),
            ("Motion", "calm", [("Full", False), ("Reduced", True)],
             "Reduced: nothing flies, bounces or sways."),
            ("Timers", "timer_scale", [(f"{n:g}x", n) for n in TIMER_SCALES],
             "For sand and par times, from the next game on."),
            ("Picture while moving", "quality", qualities,
             "A still picture is always at its best."),
        )  # fmt: skip
        cells = [cell for row in room.inset(10).rows(3, 24) for cell in row.columns(2, 48)]
        for (title, setting, options, note), cell in zip(rows, cells, strict=True):
            chosen = getattr(self.services.settings, setting)
            choices(
                page,
                slug(title),
                title,
                cell.band(0, 84),
                options,
                chosen,
                partial(self._set, setting),
            )
            page.text(note, cell.band(92, 28).inset(4, 0), theme.SMALL, theme.SOFT_INK, align=0)

    def _draw_rules(self, page: Page, room: Rect) -> None:
        words = "Leave out any card that does not suit your hands, eyes or voices."
        page.text(words, room.band(0, 30), theme.BODY)
        cells = grid(
            room.band(46, room.h - 46), -(-len(BOX_RULES) // 2), 2, 16, centred=len(BOX_RULES)
        )
        out = self.services.settings.left_out
        for rule, cell in zip(BOX_RULES, cells, strict=True):
            card, kept = RuleFace.of(rule), rule not in out
            toggled = tuple(r for r in BOX_RULES if (r in out) != (r is rule))
            lit = spot(page, slug(card.title), cell, partial(self._set, "left_out", toggled))
            page.add(Box(cell, theme.WHITE if lit else theme.SAND, theme.RADIUS))
            RULE_PICTURES[rule.card.picture](Sketch(page, cell.at(0.5, 0.44), 104, theme.INK))
            if not kept:
                page.add(Box(cell, faded(theme.CREAM, 0.7), theme.RADIUS))
            badge(page, f"+{card.points}", (cell.x + 26, cell.y + 26), 34, theme.GOLD, theme.INK)
            mark = cell.right - 26, cell.y + 26
            disc(page, mark, 28, theme.GOOD if kept else theme.BAD)
            (icons.tick if kept else icons.cross)(Sketch(page, mark, 24, theme.CREAM))
            page.text(card.title, cell.band(cell.h - 50, 36).inset(8, 0), theme.BODY, bold=True)
