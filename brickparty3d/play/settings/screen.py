"""The settings screen has tabs for look and sound, the rule cards in play, and the keys."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.form import draw_form
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.rule_tiles import rule_tiles
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.services import Services
from brickparty3d.play.settings.buttons import ButtonSettings
from brickparty3d.play.settings.keys import KeySettings
from brickparty3d.play.settings.remapping import Remapping
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.protocol.setup import TIMER_SCALES
from brickparty3d.text.catalogue import current_language, tr
from brickparty3d.text.languages import language_codes, languages
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import back_button
from brickparty3d.ui.widgets.surfaces import dusk, heading

LOOK_TAB, RULES_TAB, KEYS_TAB, PAD_TAB = "look", "rules", "keys", "gamepad"
_TABS_WIDTH, _HEIGHT = 760, 608
_LANGUAGES_WIDTH, _MOST_LANGUAGES = 330, 3
_VOLUMES = 0.25, 0.5, 0.75, 1.0


class SettingsScreen(FormScreen):
    """Shows the settings. Each change is saved and takes effect at once."""

    title = Phrase("Settings")
    width = 1080

    def __init__(self, services: Services, back: Act | None = None, tab: str = LOOK_TAB) -> None:
        super().__init__(services, back)
        self._tab = tab
        # A set-up that opens another tab holds words, and would keep their language.
        self._offers_languages = tab == LOOK_TAB and len(language_codes()) > 1
        self._remappings = {KEYS_TAB: KeySettings(services), PAD_TAB: ButtonSettings(services)}

    @property
    def _keys(self) -> Remapping:
        return self._remappings.get(self._tab, self._remappings[KEYS_TAB])

    @property
    def takes_any_key(self) -> bool:
        return self._keys.listening

    def handle(self, event: Event) -> bool:
        return self._keys.handle(event)

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, tr(self.title))
        # The tabs stand where other forms have a line under their title.
        room = aligned(page.rect, self.width, _HEIGHT, down=0.72)
        draw_form(page, room, self.form())
        if not self._keys.asking:
            back_button(page, self.back)

    def form(self) -> Cell:
        if question := self._keys.question():
            return Column(Row(height=theme.CONTROL), question, gap=theme.SPACE)
        titles = {
            LOOK_TAB: tr("Look and sound"),
            RULES_TAB: tr("Rule cards"),
            KEYS_TAB: tr("Keys"),
            PAD_TAB: tr("Gamepad"),
        }
        tabs = Options("tab", "", titles, self._tab, partial(setattr, self, "_tab"))
        sheet = {LOOK_TAB: self._look, RULES_TAB: self._rules}.get(self._tab, self._keys.sheet)
        head = Row(tabs, widths=[_TABS_WIDTH])
        if self._offers_languages:  # It is on every tab, for someone who cannot read this one.
            head = Row(tabs, self._language(), widths=[FILL, _LANGUAGES_WIDTH])
        return Column(head, sheet(), gap=theme.SPACE)

    def _language(self) -> Options:
        """Offer the languages, or as many around the current one as there is room for."""
        every, own = languages(), current_language()
        before = every.index(own) - 1 if own in every and len(every) > _MOST_LANGUAGES else 0
        shown = (every[(before + n) % len(every)] for n in range(min(len(every), _MOST_LANGUAGES)))
        names = {each.code: each.name for each in shown}
        return setting_row(self.services, "language", "", names)._replace(chosen=own.code)

    def _look(self) -> Sheet:
        volumes = {n: tr("{percent}%", percent=round(100 * n)) for n in _VOLUMES}
        shares = {0.0: tr("Off"), **volumes}
        sizes = {1.0: tr("Usual"), 1.15: tr("Larger"), 1.3: tr("Largest")}
        timers = {n: tr("{times:g}x", times=n) for n in TIMER_SCALES}
        qualities = {"auto": tr("Auto"), "fine": tr("Fine"), "fast": tr("Fast")}
        table = (
            ("muted", tr("Sound"), {False: tr("On"), True: tr("Off")},
             tr("{key} turns it off and on anywhere.", key=Control.MUTE.key)),
            ("volume", tr("Volume"), volumes, tr("Nothing is told by sound alone.")),
            ("music_volume", tr("Music"), shares, tr("It steps back for a computer's voice.")),
            ("effects_volume", tr("Effects"), shares, tr("Bricks, cards, buttons and the sand.")),
            ("text_scale", tr("Text"), sizes, tr("Text grows as far as its place allows.")),
            ("calm", tr("Motion"), {False: tr("Full"), True: tr("Reduced")},
             tr("Reduced: nothing flies, bounces or sways.")),
            ("timer_scale", tr("Timers"), timers,
             tr("For sand and par times, from the next game on.")),
            ("quality", tr("Picture while moving"), qualities,
             tr("A still picture is always at its best.")),
        )  # fmt: skip
        cells = [self._setting(*entry) for entry in table]
        rows = (Row(*pair, gap=theme.AIRY) for pair in zip(cells[::2], cells[1::2], strict=True))
        return Sheet(*rows, gap=theme.MARGIN, padding=theme.WIDE)

    def _setting(self, name: str, title: str, labels: Mapping[Any, str], note: str) -> Cell:
        row = setting_row(self.services, name, title, labels)
        if name in ("muted", "volume", "effects_volume"):
            row = row._replace(choose=partial(self._set_audibly, name))
        return Column(row, Note(note, bold=False, align=0), gap=theme.TIGHT)

    def _set_audibly(self, name: str, value: object) -> None:
        self.services.remember(**{name: value})
        self.services.speaker.play(Sound.LAND)

    def _rules(self) -> Sheet:
        advice = tr("Leave out any card that does not suit your hands, eyes or voices.")
        kept = self.services.settings.rules
        tiles = partial(rule_tiles, rules=BOX_RULES, ticked=kept, choose=self._toggle)
        note = Note(advice, theme.BODY, theme.INK, bold=False)
        return Sheet(note, Custom(tiles), padding=theme.WIDE)

    def _toggle(self, rule: Rule) -> None:
        out = set(self.services.settings.left_out) ^ {rule}
        self.services.remember(left_out=tuple(each for each in BOX_RULES if each in out))
