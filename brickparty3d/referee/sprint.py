"""Deals a sprint, seats its computer players, and follows a recorded run as a ghost."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from brickparty3d.bots.matched import Timing
from brickparty3d.bots.sprinter import Sprinter
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Structure
from brickparty3d.cards.sprint_code import CODED_DECKS, SprintCode
from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.sprint import SprintDeal, SprintSetup, difficulty
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.referee import Referee
from brickparty3d.referee.replay import replay_sprint
from brickparty3d.rules.game import Game, after
from brickparty3d.rules.sprint.checks import deal_fault
from brickparty3d.rules.sprint.game import SprintGame
from brickparty3d.text.catalogue import tr


def deal_sprint(setup: SprintSetup, deck: str, seed: int) -> SprintDeal:
    """Deal a sprint from a built-in deck or a file. The deck decides the support rule."""
    if setup.in_turns:
        return _deal_in_turns(setup, deck, seed)
    if deck in CODED_DECKS:
        return deal_code(setup, SprintCode.seeded(deck, seed, setup.quick))
    supply, chance = load_supply(deck), Random(f"{seed} cards")
    counts = Counter(setup.course.card_values).items()
    cards = [card for value, count in counts for card in supply.draw(value, count, chance)]
    chance.shuffle(cards)
    setup = replace(setup, support=supply.support)
    return _deal(setup, cards, _score_cards(setup, chance), None)


def _deal_in_turns(setup: SprintSetup, deck: str, seed: int) -> SprintDeal:
    supply, chance = load_supply(deck), Random(f"{seed} cards")
    sets = [
        alike
        for value, count in Counter(setup.course.card_values).items()
        for alike in supply.draw_alike(value, count, len(setup.seats), chance)
    ]
    chance.shuffle(sets)
    setup = replace(setup, support=supply.support)
    deal = _deal(setup, [alike[0] for alike in sets], _score_cards(setup, chance), None)
    return replace(deal, twins=tuple(tuple(alike[1:]) for alike in sets))


def deal_code(setup: SprintSetup, code: SprintCode) -> SprintDeal:
    """Deal the cards of a code, which also decides the length of the sprint."""
    if setup.in_turns:
        raise PlainError(
            tr("A code gives everyone the same cards. Build at once, or take new cards.")
        )
    setup = replace(setup, quick=code.quick)
    values, score_cards = setup.course
    return _deal(setup, code.cards(values), code.shuffled(score_cards), str(code))


def _score_cards(setup: SprintSetup, chance: Random) -> list[int]:
    return chance.sample(setup.course.score_cards, setup.rounds)


def _deal(
    setup: SprintSetup, cards: Sequence[Card], score_cards: Sequence[int], code: str | None
) -> SprintDeal:
    played, unseen = list(cards[: setup.rounds]), cards[setup.rounds :]
    if setup.solo:
        played.sort(key=lambda card: (difficulty(card), card.value))
    pars = tuple(map(setup.par, played))
    return SprintDeal(setup, (*played, *unseen), tuple(score_cards), pars, code)


def start_sprint(
    deal: SprintDeal, seed: int, clock: Clock, form: Sequence[Timing] = ()
) -> Referee[SprintView]:
    """Start a new sprint, with its first card still face down."""
    if fault := deal_fault(deal):
        raise PlainError(tr("This game cannot start: {fault}. Change the set-up.", fault=fault))
    return _referee(SprintGame(deal), Record(FORMAT, deal, ()), seed, clock, form)


def resume_sprint(
    record: Record, seed: int, clock: Clock, form: Sequence[Timing] = ()
) -> Referee[SprintView]:
    return _referee(replay_sprint(record), record, seed, clock, form)


def _referee(
    game: Game[SprintView], so_far: Record, seed: int, clock: Clock, form: Sequence[Timing]
) -> Referee[SprintView]:
    seats = game.view(0).setup.seats
    unattended = all(seat.computer for seat in seats)
    computers = {
        n: Sprinter(seat, Random(f"{seed} seat {n}"), unattended and n == 0, form)
        for n, seat in enumerate(seats)
        if seat.computer
    }
    return Referee(game, so_far, clock, Random(seed), computers)


class Ghost:
    """Follows the first seat of a recorded sprint, against which a player races round by round."""

    def __init__(self, record: Record) -> None:
        self.view = replay_sprint(record).view(0)
        self._tables: list[list[tuple[float, Structure]]] = [
            [] for _ in range(self.view.setup.rounds)
        ]
        game = replay_sprint(replace(record, actions=()))
        for entry in record.actions:
            outcome = after(game, entry)
            assert not isinstance(outcome, Refusal)
            game, view = outcome, outcome.view(0)
            moment = entry.at - (view.started_at or 0), view.tables[0].structure
            self._tables[view.round].append(moment)

    def structure(self, number: int, seconds: float) -> Structure:
        """Return what the ghost had built this many seconds into the round `number`."""
        moments = self._tables[number]
        passed = bisect_right(moments, seconds, key=lambda moment: moment[0])
        return moments[passed - 1][1] if passed else ()
