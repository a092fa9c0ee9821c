"""Lets the players write the blank rule card, and choose the card that it replaces."""

from functools import partial

from brickparty3d.play.forms.cells import Cell, Custom, Options, Row, Sheet
from brickparty3d.play.forms.rule_tiles import rule_tiles
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.rule_card import rule_face
from brickparty3d.protocol.rule_cards import BOX_RULES, LONGEST_RULE, OwnRule, Rule
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.layout import FILL
from brickparty3d.ui.page import Act
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.playroom import PLUM

_EXAMPLE = Phrase("The architect must sing every word.")
_CARD_WIDTH, _TILE_HEIGHT = 330, 180


class YourRule(FormScreen):
    """Shows the card as it is typed. What was written is kept, however the screen is left."""

    wall = PLUM
    title = Phrase("Your Rule")
    line = Phrase("It is played for real: the table calls the fouls")
    width = 1090

    def __init__(self, services: Services, back: Act) -> None:
        super().__init__(services, partial(self._keep, services.settings.own_rule_dealt))
        self._leave = back
        own = services.settings.own_rule or OwnRule("", Rule.OFF_HAND)
        self._field = TextField(
            self.nav, "the-rule", tr("The rule"), tr(_EXAMPLE), own.text, LONGEST_RULE, lines=2
        )
        self.opening_field = self._field
        self._replaces = own.replaces if own.replaces in BOX_RULES else Rule.OFF_HAND

    def form(self) -> Cell:
        card = OwnRule(self._field.text or self._field.blank, self._replaces).face
        worths = {n: trn("{n} point", "{n} points", n) for n in (1, 2, 3)}
        choose = partial(setattr, self, "_replaces")
        rules, ticked = _rules_worth(card.points), [self._replaces]
        tiles = partial(rule_tiles, rules=rules, ticked=ticked, choose=choose, only_one=True)
        sheet = Sheet(
            self._field,
            Options("points", tr("It is worth"), worths, card.points, self._set_worth),
            Custom(tiles, _TILE_HEIGHT, tr("It replaces")),
        )
        picture = Custom(lambda page, room: rule_face(page, card, room))
        return Row(picture, sheet, widths=(_CARD_WIDTH, FILL))

    def buttons(self) -> list[Choice]:
        play = partial(self._keep, dealt=True) if self._field.text else None
        return [
            Choice("leave-it-out", tr("Leave it out"), partial(self._keep, dealt=False)),
            submit_button("play-with-it", tr("Play with it"), play, self._field),
        ]

    def _set_worth(self, points: int) -> None:
        if self._replaces not in _rules_worth(points):
            self._replaces = _rules_worth(points)[0]

    def _keep(self, dealt: bool) -> None:
        own = OwnRule(self._field.text, self._replaces) if self._field.text else None
        self.services.remember(own_rule=own, own_rule_dealt=dealt)
        self._leave()


def _rules_worth(points: int) -> list[Rule]:
    return [rule for rule in BOX_RULES if rule.card.points == points]
