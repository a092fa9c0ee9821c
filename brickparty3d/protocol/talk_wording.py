"""Words a team's questions, answers and gestures, for the game's window and for browsers."""

from brickparty3d.protocol.actions import Answer, Ask, Mime, Question, Say, Sign
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.speech import PutBrick, TurnBrick
from brickparty3d.protocol.speech_wording import in_words
from brickparty3d.protocol.views import Remark
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase

_QUESTIONS = {
    Question.THIS_BRICK: Phrase("This brick?"),
    Question.HERE: Phrase("Here?"),
    Question.SO_FAR: Phrase("All right so far?"),
    Question.AGAIN: Phrase("Once more"),
    Question.NEXT: Phrase("Got it. Next!"),
    Question.BACK: Phrase("Go back"),
}
_SIGNS = {
    Sign.LIKE_THIS: Phrase("Like this"),
    Sign.MOVE: Phrase("Move it"),
    Sign.TAKE_OFF: Phrase("Take it off"),
    Sign.SLIDE: Phrase("Slide everything"),
    Sign.WAIT: Phrase("Wait"),
}
_BEFORE_A_WORD = {
    Speech.YES_OR_NO: Phrase("I may say only yes or no. Pick up a brick and ask me."),
    Speech.MIME: Phrase("No talking: watch my finger and my signs."),
}


def question_words(question: Question) -> str:
    return tr(_QUESTIONS[question])


def remark_words(said: Say | Mime | Answer) -> str:
    if isinstance(said, Answer):
        return tr("Yes") if said.yes else tr("No")
    return said.in_words if isinstance(said, Say) else tr(_SIGNS[said.sign])


def lone_words(talk: tuple[Remark, ...]) -> str:
    """Return the architect's latest words, for a bubble that has no older ones beside it."""
    told = [remark.said for remark in talk if not isinstance(remark.said, Ask)]
    words = remark_words(told[-1]) if told else ""
    match [said.meaning if isinstance(said, Say) else None for said in told[-2:]]:
        # The pose stays in sight, unless the brick has been seen to have it.
        case [TurnBrick(brick, pose), PutBrick(lead=None, simpler=False)]:
            return f"{in_words(TurnBrick(brick, pose))} {words}"
    return words


def opening_words(speech: Speech) -> str:
    """Return what a computer architect explains before its first remark, if anything."""
    return tr(_BEFORE_A_WORD[speech]) if speech in _BEFORE_A_WORD else ""


def moves_of(mime: Mime) -> list[tuple[str, float]]:
    """Return the words and the arrow's angle for each direction in which a mime says to move."""
    x, z = abs(mime.x), abs(mime.z)
    ways = (
        (mime.x < 0, trn("{n} to the left", "{n} to the left", x), 180),
        (mime.x > 0, trn("{n} to the right", "{n} to the right", x), 0),
        (mime.z < 0, trn("{n} back", "{n} back", z), 270),
        (mime.z > 0, trn("{n} forward", "{n} forward", z), 90),
    )
    return [(words, angle) for applies, words, angle in ways if applies]
