"""Defines the reasons for which an action can be refused, and their wording."""

from enum import StrEnum
from typing import Self

from msgspec import Struct

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.brix.wall import Illegal
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Fault
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


class Reason(StrEnum):
    """Names the code of a refusal. Logic compares these, and players read their phrases."""

    phrase: Phrase

    def __new__(cls, code: str, phrase: Phrase) -> Self:
        reason = str.__new__(cls, code)
        reason._value_, reason.phrase = code, phrase
        return reason

    NOT_NOW = "not-now", Phrase("That can't be done now")
    NO_SUCH_SEAT = "no-such-seat", Phrase("There is no such seat")
    NO_SUCH_TEAM = "no-such-team", Phrase("There is no such team")
    SAND_RAN_OUT = "sand-ran-out", Phrase("The sand has run out")
    PAUSED = "paused", Phrase("The game is paused")
    CLOCKS_STOPPED = "clocks-stopped", Phrase("The clocks have stopped")
    ROUND_IS_OVER = "round-is-over", Phrase("That round is over")
    NOT_THE_HOST = "not-the-host", Phrase("Someone else moves the game on")
    CARD_UNCOVERED = "card-uncovered", Phrase("Wait until the card is covered")
    CARDS_UNCOVERED = "cards-uncovered", Phrase("Wait until the cards are covered")
    BUILDERS_MOUSE = "builders-mouse", Phrase("Only the architect's key uncovers")
    CARD_COVERED = "card-covered", Phrase("Uncover your cards first")

    # These are about bricks.
    OVERHANG = "overhang", Phrase("Every cube needs something under it")
    OFF_GRID = "off-grid", Phrase("That is off the mat")
    TOO_HIGH = "too-high", Phrase("That is too high")
    HAND_FULL = "hand-full", Phrase("Put that brick down first")
    HAND_EMPTY = "hand-empty", Phrase("There is no brick in your hand")
    NOT_LAID = "not-laid", Phrase("That brick is not on your table")
    TABLE_EMPTY = "table-empty", Phrase("The table is empty")
    TOO_MANY_BRICKS = "too-many-bricks", Phrase("You may have only {count} bricks")
    SHAPE_IN_USE = "shape-in-use", Phrase("You may have only one of each shape")
    NOT_IN_POOL = "not-in-pool", Phrase("That brick is not in the pool")
    BRICK_TAKEN = "brick-taken", Phrase("Another team has the {brick}")
    CARRIES_A_BRICK = "carries-a-brick", Phrase("Another brick is on top of it")
    BRICK_IS_FIXED = "brick-is-fixed", Phrase("That brick is glued down")
    CARRIES_NOTHING = "carries-nothing", Phrase("Nothing is on top of it")
    WRONG_SHAPE = "wrong-shape", Phrase("That is not the shape of the brick in your hand")
    SLIDE_TOO_FAR = "slide-too-far", Phrase("Slide one cell at a time")
    NOTHING_TO_UNDO = "nothing-to-undo", Phrase("There is nothing to undo")
    NOTHING_TO_REDO = "nothing-to-redo", Phrase("There is nothing to redo")
    NO_OTHER_FIT = "no-other-fit", Phrase("No other way fits here")
    TURN_IT_YOURSELF = "turn-it-yourself", Phrase("Crossed fingers: turn it yourself")
    SLIPPED = "slipped", Phrase("It slipped!")

    # These are about teams, roles and cards.
    NOT_YOUR_PICK = "not-your-pick", Phrase("It is not your turn to pick")
    PARTNER_TAKEN = "partner-taken", Phrase("Pick someone who is free")
    SITTING_OUT = "sitting-out", Phrase("You sit this round out")
    OTHER_TEAMS_TURN = "other-teams-turn", Phrase("It is another team's turn")
    NOT_YOUR_TURN = "not-your-turn", Phrase("It is not your turn")
    ARCHITECT_NOT_IN_TEAM = (
        "architect-not-in-team",
        Phrase("The architect must be one of your team"),
    )
    COMPUTER_DESCRIBES = "computer-describes", Phrase("This rule card allows no typing")
    NO_COMPUTER_BUILDS = "no-computer-builds", Phrase("Only a computer builder is typed to")
    NO_WORDS = "no-words", Phrase("This rule card allows no typing")
    MESSAGE_EMPTY = "message-empty", Phrase("Type something first")
    MESSAGE_TOO_LONG = "message-too-long", Phrase("A message has at most {count} characters")
    TOO_MANY_MESSAGES = "too-many-messages", Phrase("A card takes at most {count} messages")
    ONLY_ARCHITECT_PICKS = "only-architect-picks", Phrase("Only the architect picks the card")
    NO_CARD_PICKED = "no-card-picked", Phrase("Pick a card first")
    NO_SUCH_CARD = "no-such-card", Phrase("There is no such card in the hand")
    NO_PRINTED_VALUE_LEFT = (
        "no-printed-value-left",
        Phrase("You have no card of that value left to play"),
    )
    FOREIGN_CARD = "foreign-card", Phrase("That card is not for this game: {cause}")
    NO_SUCH_NUMBER = (
        "no-such-number",
        Phrase("No card of this deck has that number. Type all of its digits."),
    )
    CARD_PLAYED = "card-played", Phrase("That card has been played already")
    ONLY_PARTNER_PICKS = "only-partner-picks", Phrase("Only a computer's partner picks a value")
    NO_VALUE_LEFT = "no-value-left", Phrase("No card of that value is left")

    # These are about building and talking.
    ONLY_ARCHITECT_CALLS = "only-architect-calls", Phrase("Only the architect calls done")
    ONLY_ARCHITECT_POINTS = "only-architect-points", Phrase("Only the architect points")
    ONLY_ARCHITECT_DESCRIBES = "only-architect-describes", Phrase("Only the architect describes")
    ONLY_BUILDER_BUILDS = "only-builder-builds", Phrase("Only the builder moves bricks")
    GAVE_UP = "gave-up", Phrase("You have given up")
    CALLED_DONE = "called-done", Phrase("You have called done")
    DONE_STANDS = "done-stands", Phrase("There is no call of done to take back")
    DOUBLE_PRESS = "double-press", Phrase("One press is enough")
    NOTHING_BUILT = "nothing-built", Phrase("Build something first")
    QUESTION_NOT_ALLOWED = "question-not-allowed", Phrase("You can't ask that now")
    ASKED_WITHOUT_BRICK = "asked-without-brick", Phrase("Pick up a brick first")
    ASKED_WITHOUT_PLACE = "asked-without-place", Phrase("Hold a brick over the mat first")
    NO_POINTING = "no-pointing", Phrase("No pointing: only yes or no")
    ONLY_YES_OR_NO = "only-yes-or-no", Phrase("Only yes or no")
    NO_TALKING = "no-talking", Phrase("No talking: mime and point")
    SAYING_TOO_LONG = "saying-too-long", Phrase("Say it in 1 to {count} characters")
    CANNOT_MIME = "cannot-mime", Phrase("That cannot be mimed")
    NO_RULE_CARD = "no-rule-card", Phrase("There is no rule card to break")
    ONLY_JUDGE_CALLS = "only-judge-calls", Phrase("The judge calls the fouls")
    SEAT_IS_TAKEN = "seat-is-taken", Phrase("Only a computer's seat at a party can be taken")
    NAME_IS_TAKEN = "name-is-taken", Phrase("That name or character cannot be had")
    COLOURS_ARE_CHECKED = "colours-are-checked", Phrase("The game checks the colours itself")

    # These are for the sprint and for practice.
    DONE_IS_NOTICED = "done-is-noticed", Phrase("The game will notice when it is right")
    CARD_IS_BUILT = "card-is-built", Phrase("The card is built")
    NOT_IN_PRACTICE = "not-in-practice", Phrase("That is not a move in practice")
    SOLUTION_IS_SHOWN = "solution-is-shown", Phrase("Go back to your own bricks first")

    # These are for Brix.
    ILLEGAL_MOVE = "illegal-move", Phrase("That move is not allowed")
    NOT_IN_BRIX = "not-in-brix", Phrase("That is not part of Brix")
    OTHER_PLAYERS_MOVE = "other-players-move", Phrase("It is the other player's move")
    COMPUTER_TAKES_BACK = "computer-takes-back", Phrase("A computer takes nothing back")
    NOTHING_TO_TAKE_BACK = "nothing-to-take-back", Phrase("Nothing to take back")

    # Only a damaged record gets these.
    TIME_RUNS_BACKWARDS = "time-runs-backwards", Phrase("Time runs backwards")
    WRONG_SAND_TIME = "wrong-sand-time", Phrase("The sand does not run out then")
    WRONG_TIMER = "wrong-timer", Phrase("Another timer ends then")
    WRONG_SAND_EVENT = "wrong-sand-event", Phrase("That is not what the sand does now")
    WRONG_PICKS = "wrong-picks", Phrase("Chance picks one card for each architect who has none")
    PICKS_IN_SPRINT = "picks-in-sprint", Phrase("Chance picks nothing in a sprint")
    SAND_IN_PRACTICE = "sand-in-practice", Phrase("No timer runs out in practice")
    SAND_IN_BRIX = "sand-in-brix", Phrase("Brix has no sandtimer")


FAULT_REASONS = {
    Fault.OVERHANG: Reason.OVERHANG,
    Fault.OFF_GRID: Reason.OFF_GRID,
    Fault.TOO_HIGH: Reason.TOO_HIGH,
}


class Refusal(Struct, frozen=True, omit_defaults=True):
    code: Reason
    cubes: Cubes = ()  # These are the cubes at fault.
    # These fill in the phrases of the few codes that need them.
    count: int | None = None
    brick: Brick | None = None
    cause: str = ""
    illegal: Illegal | None = None

    @property
    def reason(self) -> str:
        """Return the reason in a few words of the player's language."""
        if self.illegal:
            return self.illegal.reason
        if brick := self.brick:
            return tr(self.code.phrase, brick=brick.in_words)
        return tr(self.code.phrase, count=self.count, cause=self.cause)
