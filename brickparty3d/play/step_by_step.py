"""Eases newcomers in: what a game deals depends on how many these players have finished."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from brickparty3d.cards.supply import MIXED, Supply, load_supply, mostly_walls
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat
from brickparty3d.storage.games import SavedGame, summary_of
from brickparty3d.storage.progress import key_of
from brickparty3d.storage.settings import Settings

STEP_BY_STEP = "step-by-step"  # This stands in the place of a deck's name.
_RECENT = 200  # how many games are looked through


def games_finished(
    services: Services, seats: Sequence[Seat], modes: Collection[str] = ("duo", "party")
) -> int:
    """Count the games that the least experienced person in these seats has finished."""
    games = services.library.games.latest(modes, _RECENT, deleted=None)
    counts = Counter(key_of(name) for game in games if game.finished for name in _people(game))
    return min((counts[key_of(seat.name)] for seat in seats if not seat.computer), default=_RECENT)


def wants_gentle_rules(settings: Settings, finished: int) -> bool:
    order = settings.rule_order
    return order == "gentle" or (order == "gentle-at-first" and not finished)


def supply_for(services: Services, setup: PartySetup, deck: str, secrecy: Secrecy) -> Supply:
    """Load a deck, or choose the cards for these players' next step."""
    if deck != STEP_BY_STEP:
        return load_supply(deck)
    # Players with printed cards choose their own, and any of them must be known by its number.
    if secrecy.is_on_paper or (finished := games_finished(services, setup.seats)) > 1:
        return load_supply(MIXED)
    return mostly_walls() if finished else load_supply("walls")


def sprint_deck(services: Services, seats: Sequence[Seat], deck: str) -> str:
    """Return the deck for new cards. Only the deck differs, so codes deal as they always have."""
    if deck != STEP_BY_STEP:
        return deck
    return MIXED if games_finished(services, seats, ("sprint",)) else "walls"


def _people(game: SavedGame) -> list[str]:
    if summary := summary_of(game):
        return [summary.names[seat] for seat in summary.people]
    return re.split(", | & ", game.players)  # The first release kept only this text.
