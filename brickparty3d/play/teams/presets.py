"""Defines the presets with which the set-ups of team games begin, and draws them as tiles."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from brickparty3d.cards.supply import MIXED
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.protocol.setup import Strength
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, panel

_EMBLEM, _TICK = 62, 30


class Preset(NamedTuple):
    """Holds a named value for each of the settings that make a game easy or hard."""

    id: str
    title: Phrase
    line: Phrase
    emblem: str  # a drawing for play/art/brick_illustration.py
    settings: Mapping[str, object]


_FIRST = {
    "deck": MIXED, "step_by_step": True, "rule_order": "gentle-at-first", "on_screen": False,
    "strength": Strength.MATCHED, "seams": True, "timer_scale": 1.0, "by_the_book": False,
    "free_peeks": False, "long_game": False, "any_bricks": False,
}  # fmt: skip
_CLASSIC = _FIRST | {"step_by_step": False, "rule_order": "shuffled"}
PRESETS = (
    Preset(
        "first-game", Phrase("First game"),
        Phrase("Walls and gentle rules, and a bit more with each game"), "g.. gyy", _FIRST,
    ),
    Preset(
        "young-children", Phrase("Young children"),
        Phrase("Only walls, gentle rules, slow rivals and more time"), ".r. yry",
        _CLASSIC | {"deck": "walls", "rule_order": "gentle", "strength": Strength.EASY,
                    "timer_scale": 2.0, "free_peeks": True},
    ),
    Preset(
        "classic", Phrase("Classic"),
        Phrase("Walls, solids and every rule, with rivals at your pace"), "b.. bgg rry", _CLASSIC,
    ),
    Preset(
        "expert", Phrase("Expert"),
        Phrase("Solids, no seams, hard rivals and enforced twists"), "r.b r.b rgg yyg",
        _CLASSIC | {"deck": "solids", "strength": Strength.HARD, "seams": False, "on_screen": True},
    ),
)  # fmt: skip


def preset_tile(
    page: Page, rect: Rect, preset: Preset, chosen: bool, choose: Callable[[Preset], object]
) -> None:
    lit = spot(page, f"preset:{preset.id}", rect, partial(choose, preset))
    panel(page, rect, theme.WHITE if lit or chosen else theme.SAND, lift=3)
    emblem, words = hbox(rect.inset(theme.SPACE, theme.GAP), _EMBLEM, FILL, gap=theme.SPACE)
    toy(page, preset.emblem, emblem, 19)
    title = Label(tr(preset.title), theme.BODY + 2)
    labels(
        page, words, title, Label(tr(preset.line), theme.SMALL - 1, theme.SOFT_INK), align=0, gap=0
    )
    if chosen:
        corner = rect.x + theme.GAP, rect.y + theme.GAP
        page.add(Box(rect, theme.GOOD, theme.RADIUS, outline=4))
        disc(page, corner, _TICK, theme.GOOD)
        icons.tick(Sketch(page, corner, _TICK - 6, theme.CREAM))
