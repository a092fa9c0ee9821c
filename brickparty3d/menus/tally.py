"""Counts who has won what, over all the games that were ever finished here."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from brickparty3d.menus.lineup import lineup_of
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.play.services import Services
from brickparty3d.storage.games import summary_of
from brickparty3d.storage.progress import key_of

_GAMES_A_STEP = 200


@dataclass
class Honours:
    """Holds one person's results. Both counts are by mode."""

    name: str
    character: str
    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)


def count_honours(services: Services, seen_as: dict[str, str]) -> Iterator[list[Honours] | None]:
    """Yield None after each frame's worth of work, and last everyone's results, best first."""
    people: dict[str, Honours] = {}
    before, latest = math.inf, services.library.games.latest
    while games := latest(SAVED_MODES, _GAMES_A_STEP, before, deleted=None):
        before = games[-1].played_at
        for game in (game for game in games if game.finished):
            for name, _, won in lineup_of(services, game, seen_as, replayed=True):
                if won is not None:
                    key = key_of(name)
                    honours = people.setdefault(key, Honours(name, seen_as[key]))
                    honours.played[game.mode] += 1
                    honours.won[game.mode] += won
            if not summary_of(game):
                yield None
        yield None
    yield sorted(people.values(), key=lambda one: (-one.won.total(), one.played.total(), one.name))
