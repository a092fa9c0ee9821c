"""Opens and runs a practice game."""

from functools import partial

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.starters import next_card
from brickparty3d.match.practice import PracticeMatch, describing_contest
from brickparty3d.modes.practice.building import FreeSurround, PracticeSurround
from brickparty3d.play.describing.conversation import typing_keys
from brickparty3d.play.practising.describing import DescribingStage
from brickparty3d.play.practising.describing_lesson import DescribingLesson
from brickparty3d.play.practising.surround import CARD_KEYS, LAID_BRICK_KEY
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.views import PracticeView
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice

_COLOURS = Colour.BLUE, Colour.RED, Colour.GREEN  # for the record, and so for its replay


def next_to_build(services: Services, after: Cubes = ()) -> Card:
    """Return the next card that the player has not yet solved."""
    marks = services.library.progress(services.settings)
    return next_card(lambda cubes: cubes in marks and marks[cubes].solved, after)


def open_card(
    services: Services, card: Card | None, support: Support, back: Screen, way_back: str = ""
) -> None:
    """Practise a card in a colour that goes by its value. With no card, build with all bricks."""
    colour = _COLOURS[card.value % len(_COLOURS)] if card else None
    deal = PracticeDeal(services.player, card, support, colour)
    services.nav.show(PracticeScreen(services, deal, back, way_back))


def describe_card(services: Services, card: Card, support: Support, back: Screen) -> None:
    """Describe a card to the computer. The first time, a lesson comes before it."""
    if services.settings.describing_taught:
        deal = PracticeDeal(services.player, card, support, None, described=True)
        services.nav.show(PracticeScreen(services, deal, back))
    else:
        go_on = partial(describe_card, services, card, support, back)
        services.nav.show(DescribingLesson(services, go_on, partial(services.nav.show, back)))


def next_to_describe(services: Services, after: Cubes = ()) -> Card:
    """Return the next card that the player has not yet described."""
    best, name = services.library.best, services.player
    return next_card(lambda cubes: best(name, describing_contest(cubes)) is not None, after)


def try_again(
    services: Services, card: Card, support: Support = Support.BRIX, way_back: str = ""
) -> None:
    """Practise one card, and then return to the present screen, whose clock is not stopped."""
    if not card.plan:  # a view leaves it out while the seams are hidden
        card = solved_card(card.name, card.cubes, support, card.look) or card
    open_card(services, card, support, services.nav.screen, way_back or tr("Back to the game"))


class PracticeScreen(GameScreen[PracticeView]):
    """Shows one card to practise on, or else all the bricks for free building."""

    pause_line = Phrase("Your bricks stay as they are")
    match: PracticeMatch

    def __init__(
        self, services: Services, source: PracticeDeal | Record, back: Screen, way_back: str = ""
    ) -> None:
        """If `back` is not the gallery, `way_back` labels its button and the game is not saved."""
        super().__init__(services, PracticeMatch(services.nav.clock, source), saved=not way_back)
        self._back, self._way_back = back, way_back
        self._leave = partial(self.nav.show, back)
        # A card that was only looked at is no game to continue.
        self.saves_before_first_action = isinstance(source, Record)

    def new_stage(self) -> Screen:
        if (deal := self.match.deal).described:
            return DescribingStage(self.services, self.match.seat(0), deal.name, self.pause_choices)
        if self.view.card:
            return PracticeSurround(self.services, self.match.seat(0), self.pause_choices).stage
        return FreeSurround(self.services, self.match.seat(0), self._leave).stage

    def pause_choices(self) -> list[Choice]:
        deal = self.match.deal
        all_cards = Choice("all-cards", tr("All cards"), self._leave)
        if deal.card is None:
            return [all_cards]
        again = partial(
            open_card, self.services, deal.card, deal.support, self._back, self._way_back
        )
        if deal.described:
            again = partial(describe_card, self.services, deal.card, deal.support, self._back)
        restart = Choice("restart", tr("Restart"), again)
        if self._way_back:
            return [Choice("go-back", self._way_back, self._leave), restart]
        following = partial(self._open_next, deal.card)
        return [Choice("next-card", tr("Next card"), following), all_cards, restart]

    def legend(self) -> list[KeyGroup]:
        if self.match.deal.described:
            return [typing_keys(calls_done=False)]
        if self.view.card:
            return [KeyGroup(tr("Practice"), CARD_KEYS), *builder_keys()]
        return [KeyGroup(tr("Free building"), [LAID_BRICK_KEY]), *builder_keys()]

    def _open_next(self, card: Card) -> None:
        if self.match.deal.described:
            following = next_to_describe(self.services, card.cubes)
            describe_card(self.services, following, Support.BRIX, self._back)
            return
        following = next_to_build(self.services, card.cubes)
        open_card(self.services, following, Support.BRIX, self._back)
