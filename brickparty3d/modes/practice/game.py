"""A practice game as a screen, and the ways into one."""

from functools import partial
from typing import Any

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.learning_path import next_card
from brickparty3d.cards.solver import solved_card
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.modes.practice.building import CardBuilding, FreeBuilding
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.protocol.views import PracticeView
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen

_COLOURS = Colour.BLUE, Colour.RED, Colour.GREEN  # a yellow ghost looks like a hint's golden mark


def new_record(services: Services, card: Card | None, support: Support = Support.BRIX) -> Record:
    """A card comes with one colour, which goes by its value. No card comes with all 36 bricks."""
    colour = _COLOURS[card.value % len(_COLOURS)] if card else None
    return Record(FORMAT, PracticeDeal(services.player, card, support, colour), ())


def solved_cards(services: Services) -> set[Cubes]:
    marks = services.library.progress(services.settings)
    return {cubes for cubes, mark in marks.items() if mark.solved}


def try_again(
    services: Services,
    card: Card,
    support: Support = Support.BRIX,
    way_back: str = "Back to the game",
) -> None:
    """Practise one card, then come back to the screen that is showing now.

    The caller's clock is not stopped, so offer this only where no time counts.
    """
    if not card.plan:  # a view leaves it out while the seams are hidden
        card = solved_card(card.name, card.cubes, support) or card
    services.nav.show(
        Practice(services, new_record(services, card, support), services.nav.screen, aside=way_back)
    )


class Practice(GameScreen[PracticeView]):
    pause_line = Phrase("Your bricks stay as they are")

    def __init__(self, services: Services, record: Record, back: Screen, aside: str = "") -> None:
        """`back` is the gallery, or what this is aside from; `aside` names the way there."""
        super().__init__(services, PracticeMatch(services.nav.clock, record), saved=not aside)
        assert isinstance(record.setup, PracticeDeal)
        self._deal, self._back, self._aside = record.setup, back, aside
        # A card that was only looked at is no game to continue.
        self.saves_before_first_action = bool(record.actions)

    def new_stage(self) -> Screen:
        if card := self._deal.card:
            return CardBuilding(self.services, self.referee, card, self.pause_choices())
        return FreeBuilding(self.services, self.referee, self._leave)

    def pause_choices(self) -> dict[str, Act]:
        if (card := self._deal.card) is None:
            return {"All cards": self._leave}
        again = partial(self._open, card, self._deal.support)
        if self._aside:
            return {self._aside: self._leave, "Restart": again}
        return {
            "Next card": partial(self._next, card),
            "All cards": self._leave,
            "Restart": again,
        }

    def pause_keys(self) -> Any:
        laid = Control.NEXT_LAID.key, "Choose a laid brick"
        if self._deal.card is None:
            return "Free building", [laid]
        return "Practice", [
            (Control.HINT.key, "Hint"),
            (Control.GUIDE.key, "Guide"),
            (Control.SHOW_ME.key, "Show me"),
            (key_names(Control.CARD_LEFT, Control.CARD_RIGHT), "Turn a solid card"),
            laid,
        ]

    def _next(self, card: Card) -> None:
        self._open(next_card(solved_cards(self.services), card.cubes), Support.BRIX)

    def _open(self, card: Card, support: Support) -> None:
        services = self.services
        services.nav.show(
            Practice(services, new_record(services, card, support), self._back, self._aside)
        )

    def _leave(self) -> None:
        self.nav.show(self._back)
