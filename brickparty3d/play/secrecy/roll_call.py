"""Lets the phones press the big screen's main button, once those whom it concerns agree."""

from collections.abc import Collection, Hashable, Sequence

from brickparty3d.net.page_parts import PhoneButton
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase, PublicView
from brickparty3d.text.catalogue import joined, tr, trn
from brickparty3d.text.phrase import Phrase

# These are the big screen's buttons, by id. None of them cuts a show short.
LABELS = {
    "turn-it-up": Phrase("Turn up the rule"),
    "make-teams": Phrase("Make teams"),
    "lets-build": Phrase("Ready"),
    "ready": Phrase("Ready"),
    "skip-wait": Phrase("Skip the wait"),
    "next-round": Phrase("Next round"),
    "final-count": Phrase("Final count"),
    "show-my-card": Phrase("Show my card"),
    "next-card": Phrase("Next card"),
    "results": Phrase("Results"),
    "new-players": Phrase("Back to the lobby"),
    "next-rivals": Phrase("Next rivals"),
    "play-again": Phrase("Play again"),
}
GameView = PublicView | SprintView
WITHOUT_THEM = "without-them"
PATIENCE_SECONDS = 12


class RollCall:
    """Counts one vote for each seat, and forgets them all when the question changes."""

    def __init__(self) -> None:
        self.offered: tuple[str, ...] = ()
        self._votes: dict[int, str] = {}
        self._voters: tuple[int, ...] = ()  # If there are none, any seat's word is enough.
        self._question: Hashable = None
        self._since: float | None = None  # Somebody has been waiting since then.
        self._impatient = False
        self._insisted = ""

    def ask(
        self, view: GameView, ids: Collection[str], online: Collection[int], now: float
    ) -> float | None:
        """Follow the big screen, and return the seconds until the others may be left behind."""
        offered = tuple(id for id in LABELS if id in ids)
        question = _question(view, offered)
        if question != self._question:
            self._question, self._votes, self._since, self._insisted = question, {}, None, ""
        if offered == ("ready",):
            self._votes = dict.fromkeys(self._votes, "ready")
        self.offered = offered
        self._voters = tuple(n for n in _concerned(view) if n in online and offered)
        if self._since is None and offered and (self._votes or _is_leaders_turn(view)):
            self._since = now
        left = None if self._since is None else self._since + PATIENCE_SECONDS - now
        self._impatient = left is not None and left <= 0
        return None if self._impatient else left

    def vote(self, seat: int, id: str) -> None:
        if id == WITHOUT_THEM:
            self._insisted = self._votes.get(seat, self.offered[-1])
        else:
            self._votes[seat] = id

    def decide(self) -> str | None:
        """Return the id of the button to press now, if any. That uses up the votes for it."""
        wishes = {self._votes.get(seat) for seat in self._voters or self._votes}
        agreed = self._insisted or (wishes.pop() if len(wishes) == 1 else None)
        if agreed not in self.offered:
            return None
        if agreed != "lets-build":  # Those may count for the next screen too.
            self._question = None
        elif self._insisted:
            self._insisted = "ready"
        return agreed

    @property
    def state(self) -> Hashable:
        return self.offered, self._voters, tuple(self._votes.items()), self._impatient

    def buttons(self, seat: int) -> tuple[PhoneButton, ...]:
        if not self.offered:
            return ()
        may_vote = seat in self._voters or not self._voters
        ids = [id for id in self.offered if may_vote and id != self._votes.get(seat)]
        buttons = [
            PhoneButton(id, tr(LABELS[id]), look="primary" if id == self.offered[-1] else "quiet")
            for id in ids
        ]
        if self._impatient and (seat in self._votes or not may_vote):
            buttons.append(PhoneButton(WITHOUT_THEM, tr("Go on without them"), look="quiet"))
        return tuple(buttons)

    def awaited(self, names: Sequence[str], reader: int | None = None) -> str:
        """Say whose word is awaited. The one who reads it is told only once they have voted."""
        missing = [seat for seat in self._voters if seat not in self._votes]
        if reader in missing or not self._voters:
            return ""
        if not missing:
            return tr("Waiting for everyone to choose the same")
        first = joined(", ", (names[seat] for seat in missing[: 2 if len(missing) == 2 else 1]))
        if len(missing) <= 2:
            return tr("Waiting for {names}", names=first)
        more = len(missing) - 1
        return trn(
            "Waiting for {name} and {n} other",
            "Waiting for {name} and {n} others",
            more,
            name=first,
        )


def _is_leaders_turn(view: GameView) -> bool:
    return isinstance(view, PublicView) and view.phase is Phase.RULE and not view.setup.duo


def _concerned(view: GameView) -> Sequence[int]:
    people = view.setup.people
    if isinstance(view, SprintView):
        return people if view.up is None or view.waits_for else [view.up]
    if _is_leaders_turn(view):
        return [min(people, key=lambda seat: (seat - view.leader) % len(view.names))]
    if view.phase is Phase.ROLES:
        return [seat for seat in people if any(seat in team.members for team in view.teams_up)]
    return people


def _question(view: GameView, offered: tuple[str, ...]) -> Hashable:
    if isinstance(view, SprintView):
        return view.round, view.phase, offered, view.up
    # With a phone each there are no devices to share out, so one Ready does for two screens.
    if offered == ("lets-build",) and view.own_screens == view.setup.people:
        offered = ("ready",)
    up = tuple(team.members for team in view.teams_up)
    # A foul changes what people agreed to.
    return view.round, view.phase, offered, up, tuple(verdict.foul for verdict in view.verdicts)
