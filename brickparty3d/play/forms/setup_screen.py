"""The set-ups of the modes that deal cards from a deck share this form screen."""

from contextlib import suppress
from pathlib import Path

from brickparty3d.cards.checked_decks import is_slow_to_load
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.supply import MIXED
from brickparty3d.errors import PlainError
from brickparty3d.play.decks.checking import CheckDeck
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.picker import pick_deck
from brickparty3d.play.forms.cells import Options
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.services import Services
from brickparty3d.play.step_by_step import STEP_BY_STEP
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.deck_names import find_deck
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.page import Act
from brickparty3d.ui.widgets.labels import Label

_USUAL = {MIXED: Phrase("Mixed"), "walls": Phrase("Walls"), "solids": Phrase("Solids")}
_MORE = "more"
_EXPLANATIONS = {
    MIXED: Phrase("Walls and solids, shuffled together"),
    "walls": Phrase("Flat shapes, one cube thick, which are the easiest"),
    "solids": Phrase("Shapes with depth, which are harder"),
    _MORE: Phrase(
        "Figures with overhangs, or a deck of your own. Built-in cards top up a small one"
    ),
}


class SetupScreen(FormScreen):
    """Holds the chosen `deck`, as `load_supply` takes it. Remember it when the game starts."""

    steps: Phrase  # says how "Step by step" brings in the solids in this mode

    def __init__(self, services: Services, back: Act | None = None) -> None:
        super().__init__(services, back)
        self.deck = services.deck or services.settings.deck
        with suppress(PlainError):  # The settings may have any of a deck's names.
            self.deck = find_deck(self.deck, services.decks)
        if self.deck not in (MIXED, *BUILT_IN) and not Path(self.deck).is_file():
            name = Path(self.deck).name
            services.nav.warn(
                tr("The deck {name} is no longer there, so the cards are mixed.", name=name)
            )
            self.deck, services.deck = MIXED, None
            services.remember(deck=MIXED)
        self._last_ready = MIXED
        self._step_by_step = services.settings.step_by_step and not services.deck
        # A deck that is not among the usual ones is read, so that its name can be shown.
        # A large one waits for its check, which would otherwise share the processor with this.
        self._other = DeckList(
            lambda: [] if self.deck in _USUAL or is_slow_to_load(self.deck) else [self.deck]
        )

    def update(self, moment: Moment) -> None:
        super().update(moment)
        self.read_deck(moment)

    def read_deck(self, moment: Moment) -> None:
        """Take in the chosen deck's file. A large one is checked first, on a screen of its own."""
        self._other.collect(moment)
        if is_slow_to_load(self.deck):
            self.nav.show(CheckDeck(self.services, self.deck, self._after_checking))
        else:
            self._last_ready = self.deck

    def _after_checking(self, is_ready: bool) -> None:
        if is_ready:
            self._other.refresh()
            return
        if self.services.deck == self.deck:
            self.services.deck = None
        self.take_deck(MIXED if self._last_ready == self.deck else self._last_ready)

    @property
    def deal(self) -> str:
        """Return the deck, or `STEP_BY_STEP` if the cards depend on the players' experience."""
        return STEP_BY_STEP if self._step_by_step and self.deck == MIXED else self.deck

    @property
    def other_deck(self) -> DeckFile | None:
        """Return the chosen deck's file, unless it is one of the usual decks."""
        return self._other.decks.get(self.deck)

    def deck_row(self) -> Options:
        """Return the row that offers the usual decks, and a way to all the others."""
        usual = {deck: tr(name) for deck, name in _USUAL.items()}
        labels = {STEP_BY_STEP: tr("Step by step"), **usual, _MORE: tr("More…")}
        chosen = self.deal if self.deck in _USUAL else _MORE
        other = self.other_deck
        aside = Label(other.name, theme.SMALL, theme.ARCHITECT) if other else None
        why = {deck: tr(words) for deck, words in _EXPLANATIONS.items()}
        why[STEP_BY_STEP] = tr(self.steps)
        return Options("deck", tr("Cards"), labels, chosen, self._choose_deck, why, aside)

    def take_deck(self, deck: str) -> None:
        self._step_by_step = deck == STEP_BY_STEP
        self.deck = MIXED if self._step_by_step else deck
        self._other.refresh()
        self.services.remember(deck=self.deck, step_by_step=self._step_by_step)

    def _choose_deck(self, deck: str) -> None:
        if deck == _MORE:
            pick_deck(self.services, self.take_deck)
        else:
            self.take_deck(deck)
