"""Defines the outcome of a game of Brix: who won, and why."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brix.lines import Line, Player
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


class Ending(StrEnum):
    OWN_LINE = "own-line"
    BOTH_LINES = "both-lines"  # The move made a line for each player, so the mover wins.
    OPPONENTS_LINE = "opponents-line"  # The mover made the opponent's line, and loses.
    FALL = "fall"
    NO_MOVE = "no-move"
    REPETITION = "repetition"


_SENTENCES = {
    Ending.OWN_LINE: Phrase("{winner} wins with a line of {mark}."),
    Ending.BOTH_LINES: Phrase("{winner} wins: the move made a line for both, so the mover wins."),
    Ending.OPPONENTS_LINE: Phrase("{winner} wins: {loser} made their line of {mark} for them."),
    Ending.FALL: Phrase("{winner} wins: {loser} made the wall fall."),
    Ending.NO_MOVE: Phrase("{winner} wins: {loser} has no brick to move."),
}


class Outcome(Struct, frozen=True):
    winner: Player | None  # This is None for a draw.
    ending: Ending
    lines: tuple[Line, ...] = ()  # These are the lines of both players.

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.owner is self.winner)

    def in_words(self, first: str, second: str) -> str:
        """Describe the outcome in one sentence, given the names of the two players."""
        if self.winner is None:
            return tr("A draw: the same position came up for the third time.")
        winner, loser = (first, second) if self.winner is Player.FIRST else (second, first)
        mark = next((line.mark.in_words for line in self.winning_lines), None)
        return tr(_SENTENCES[self.ending], winner=winner, loser=loser, mark=mark)


def by_lines(lines: tuple[Line, ...], mover: Player) -> Outcome:
    owners = {line.owner for line in lines}
    if mover not in owners:
        return Outcome(mover.other, Ending.OPPONENTS_LINE, lines)
    return Outcome(mover, Ending.BOTH_LINES if len(owners) == 2 else Ending.OWN_LINE, lines)


def winner_name(outcome: Outcome | None) -> str | None:
    """Return the JSON value for the winner: "first", "second", "draw", or None during play."""
    if outcome is None:
        return None
    return outcome.winner.value if outcome.winner else "draw"
