"""The pair's standings after a round and at the end. `names` are the pair's and the rivals'."""

from collections.abc import Sequence

from brickparty3d.play.results.buttons import next_round
from brickparty3d.play.results.standings import Standings, StandingsScreen, final_count
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.towers import Tower
from brickparty3d.protocol.views import PublicView
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.page import Act

_MOST_A_ROUND = 11


def round_scores(
    services: Services, view: PublicView, names: Sequence[str], proceed: Act
) -> StandingsScreen:
    won, top = view.open_scores[0], view.top_cards[1]
    gain = tr("{points} this round", points=won[-1])
    hint = tr("No card won yet") if top is None else tr("Their top card is a {value}", value=top)
    standings = Standings(
        tr("After round {round} of {rounds}", round=view.round + 1, rounds=view.rounds),
        tr("The rivals' total stays secret until the end"),
        [Tower(names[0], theme.TEAMS[0], sum(won), gain), Tower(names[1], theme.INK, None, hint)],
        _MOST_A_ROUND * view.rounds,
        count_from=sum(won[:-1]),
    )
    return StandingsScreen(services, standings, next_round(view, proceed))


def final_scores(
    services: Services, view: PublicView, names: Sequence[str], note: str, again: Act
) -> StandingsScreen:
    ours, theirs = view.totals[:2]
    towers = [
        Tower(names[0], theme.TEAMS[0], ours, " + ".join(map(str, view.open_scores[0]))),
        Tower(names[1], theme.INK, theirs, tr("The computer")),
    ]
    winner = tr("{team} win!", team=names[0]) if ours > theirs else tr("The rivals win")
    title = tr("A shared win!") if ours == theirs else winner
    standings = Standings(title, note, towers, _MOST_A_ROUND * view.rounds, won=ours >= theirs)
    return final_count(services, standings, again)
