"""Writing the blank rule card, and choosing the card that it replaces."""

from functools import partial

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import rule_face
from brickparty3d.protocol.rule_cards import BOX_RULES, LONGEST_RULE, OwnRule, Rule
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, button, captioned, choices, spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField

_EXAMPLE = "The architect must sing every word."


class YourRule(AppScreen):
    def __init__(self, services: Services, back: Act) -> None:
        super().__init__(services)
        self._back = back
        own = services.settings.own_rule or OwnRule("", Rule.OFF_HAND)
        self._field = NameField(
            services.nav, "the-rule", "The rule", _EXAMPLE, own.text, LONGEST_RULE
        )
        self._replaces = own.replaces if own.replaces in BOX_RULES else Rule.OFF_HAND
        self._field.wants_focus = True

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Your Rule", "It is played for real: the table calls the fouls")
        room = Rect.around(page.rect.at(0.5, 0.51), 1090, 470)
        card = OwnRule(self._field.name or _EXAMPLE, self._replaces).face
        rule_face(page, card, Rect(room.x, room.y, 330, room.h))
        sheet = Rect(room.x + 354, room.y, room.w - 354, room.h)
        panel(page, sheet)
        form = sheet.inset(26, 20)
        self._field.draw(page, form.band(0, 116))
        worths = [(f"{n} point{'s' * (n > 1)}", n) for n in (1, 2, 3)]
        choices(
            page,
            "it-is-worth",
            "It is worth",
            form.band(130, 74),
            worths,
            card.points,
            self._set_worth,
        )
        self._draw_replaced(
            page, captioned(page, "It replaces", form.band(218, form.h - 218)), card.points
        )
        out, play = Rect.around((sheet.centre[0], sheet.bottom + 54), 620, 62).columns(2, 16)
        button(
            page,
            "play-with-it",
            "Play with it",
            play,
            partial(self._keep, True) if self._field.name else None,
            Control.GRAB if self._field.focused else None,
            primary=True,
        )
        button(page, "leave-it-out", "Leave it out", out.inset(0, 5), partial(self._keep, False))
        dealt = self.services.settings.own_rule_dealt
        back_button(page, partial(self._keep, dealt))

    def handle(self, event: Event) -> bool:
        return self._field.handle(event)

    def _draw_replaced(self, page: Page, room: Rect, points: int) -> None:
        for rule, cell in zip(
            _worth(points), room.columns(max(4, len(_worth(points))), 12), strict=False
        ):
            title = tr(rule.card.title)
            lit = spot(page, slug(title), cell, partial(self._replace, rule))
            page.add(Box(cell, theme.WHITE if lit else theme.SAND, theme.RADIUS))
            RULE_PICTURES[rule.card.picture](Sketch(page, cell.at(0.5, 0.42), 96, theme.INK))
            page.text(title, cell.inset(8, 0).band(cell.h - 42, 32), theme.SMALL, bold=True)
            if rule is self._replaces:
                page.add(Box(cell, theme.ARCHITECT, theme.RADIUS, outline=4))
                disc(page, (cell.right - 24, cell.y + 24), 28, theme.ARCHITECT)
                icons.tick(Sketch(page, (cell.right - 24, cell.y + 24), 24, theme.CREAM))

    def _set_worth(self, points: int) -> None:
        if self._replaces not in _worth(points):
            self._replaces = _worth(points)[0]

    def _replace(self, rule: Rule) -> None:
        self._replaces = rule

    def _keep(self, dealt: bool) -> None:
        own = OwnRule(self._field.name, self._replaces) if self._field.name else None
        self.services.remember(own_rule=own, own_rule_dealt=dealt)
        self._back()


def _worth(points: int) -> list[Rule]:
    return [rule for rule in BOX_RULES if rule.card.points == points]
