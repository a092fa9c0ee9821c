"""Notes a pair's attempts and best score as their two-player game goes on."""

from brickparty3d.protocol.record import Entry
from brickparty3d.protocol.setup import DUO_TEAMS, PartySetup
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.referee.referee import Referee
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt, Best


class PairProgress:
    """It follows actions and not screens, so a game that is continued counts nothing twice."""

    def __init__(self, library: Library, referee: Referee[PartyView], setup: PartySetup) -> None:
        self._library, self._referee, self._setup = library, referee, setup
        self.pair = tuple(setup.seats[seat].name for seat in DUO_TEAMS[0])
        self.note = ""  # for the final standings
        self._phase = referee.view(0).phase
        referee.subscribe(self._notice)

    def _notice(self, entry: Entry) -> None:
        view = self._referee.view(0)
        before, self._phase = self._phase, view.phase
        if view.phase is not before and view.phase is Phase.CHECK:
            self._add_attempt(view, entry.at)
        if view.phase is not before and view.phase is Phase.OVER:
            self._offer_score(view.totals[0], entry.at)

    def _add_attempt(self, view: PartyView, at: float) -> None:
        verdict = view.verdicts[0]
        seconds = at - (view.build_started or 0) if verdict.done_at is None else verdict.done_at
        attempt = Attempt(
            verdict.card,
            "duo",
            seconds,
            verdict.matches,
            bricks=len(verdict.structure),
            support=self._setup.support,
        )
        self._library.add_attempt(self.pair, attempt)

    def _offer_score(self, points: int, seconds: float) -> None:
        rounds, rivals = self._setup.rounds, self._setup.seats[DUO_TEAMS[1][0]].computer
        contest = f"duo {rounds} {rivals}"
        old = self._library.best(self.pair, contest)
        self._library.offer_best(self.pair, contest, Best(points, seconds, self._referee.record()))
        best = f"best in {rounds} rounds against {rivals} rivals"
        if old and points > old.points:
            self.note = f"A new {best}! It was {old.points}"
        else:
            self.note = f"Your {best} is {old.points if old else points}"
