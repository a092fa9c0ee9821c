"""Answers a message that changed nothing, so that it never sounds as if it had been followed."""

import re

from brickparty3d.listener.following import Message
from brickparty3d.listener.meant import Reply, ReplyKind
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.readings import Act, Reading
from brickparty3d.listener.replying.confirming import is_borne_out, is_content
from brickparty3d.listener.replying.quoting import shortened
from brickparty3d.listener.replying.replies import asked_for_a_size, lost_at
from brickparty3d.listener.restating import is_already_so
from brickparty3d.listener.short_talk import gist_of
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.text.catalogue import tr

_SHAPE_TAGS = (
    Tag.NUMBER, Tag.NOUN, Tag.BRICK, Tag.LIMB, Tag.SIDE, Tag.SPOT, Tag.DIMENSION,
    Tag.WAY, Tag.STANCE, Tag.ALIGN,
)  # fmt: skip
_BUILDING = ("add", "make", "stack", "stand", "lay", "remove")
# Before the first cube, these tell of the card as a whole or of where to begin.
_SETTING_THE_SCENE = re.compile(
    r"\b(?:(?:this|next|first|another|\w+er) (?:one|round|is)|looks?|will|going to|we're \w+ing"
    r"|we'll|start (?:on|in|at)|go to)\b",
    re.IGNORECASE,
)
_FINISHED = re.compile(
    r"(?:(?:perfect|great|good|yes|lovely|thanks|and|i think) )*"
    r"(?:(?:we're |we are |i'm |it's |all |you're )?(?:done|finished)|that's (?:it|all))"
    r"(?: thanks)?"
)


def has_shape_words(message: Message) -> bool:
    return any(token.tag in _SHAPE_TAGS for token in message.tagged[0])


def help_reply() -> Reply:
    text = tr(
        "Name a part, its size and its place: “a row of five”, “a tower of two on the left end”, "
        "“the same again behind it”. Mend it with “taller”, “other side” or “undo”."
    )
    return Reply(ReplyKind.CHAT, text)


def finished_reply(message: Message) -> Reply | None:
    """Say how a card is ended, if the message only says that it is."""
    if not _FINISHED.fullmatch(gist_of(message.text)):
        return None
    text = tr("In a race, press the Done! button. Otherwise the card ends once it matches.")
    return Reply(ReplyKind.CHAT, text)


def contented_reply(message: Message, reading: Reading) -> Reply | None:
    """Answer "either end is fine", which a reader might take for a place to build."""
    is_settled = reading.scene.parts and not (reading.step and not reading.step.is_done)
    is_so = is_settled and is_content(message)
    return Reply(ReplyKind.CHAT, tr("That is how I have it.")) if is_so else None


def harmless_reply(message: Message, reading: Reading) -> Reply | None:
    """Answer a message that was not meant to change anything."""
    if not reading.scene.parts:
        is_harmless = _sets_the_scene(message, reading)
        return Reply(ReplyKind.CHAT, tr("Nothing built yet. Go on.")) if is_harmless else None
    if is_borne_out(message, reading.scene):
        return Reply(ReplyKind.CHAT, tr("That is how I have it."))
    return None


def _sets_the_scene(message: Message, reading: Reading) -> bool:
    """Return whether words before the first cube tell of what is to come, and order nothing."""
    lost = [note for note in reading.notes if note.act in (Act.MISSED, Act.TOO_BIG)]
    if lost and any(token.tag is Tag.NUMBER for token in message.tagged[0]):
        return False
    if any(note.clause.does(*_BUILDING) for note in lost):
        return False
    if _SETTING_THE_SCENE.search(message.said):
        return True
    for clause in message.clauses:
        thing = clause.thing or Noun()
        is_ordered = clause.does(*_BUILDING) and bool(thing.kind or thing.names)
        is_one_cube = thing.kind == "cube" and not thing.plural
        is_sized = thing.is_sized and not (reading.scene.declared and clause.does("be"))
        if (is_ordered or is_one_cube or is_sized) and not clause.has("future"):
            return False
    return True


def idle_reply(message: Message, reading: Reading) -> Reply:
    """Ask, or own up. Only words that say nothing of a shape are simply acknowledged."""
    notes, is_begun = reading.notes, bool(reading.scene.parts)
    awaited = next((note for note in notes[::-1] if note.act is Act.AWAITED), None)
    if awaited and not any(token.tag is Tag.ASIDE for token in awaited.clause.tokens):
        return Reply(ReplyKind.QUESTION, asked_for_a_size(awaited))
    is_an_order = any(clause.has("fix") or set(clause.verbs) - {"be"} for clause in message.clauses)
    tags = [token.tag for token in message.tagged[0][:2]]
    is_an_order |= tags == [Tag.NAME, Tag.PRONOUN]  # Its verb is unknown, as in "jiggle it".
    if not has_shape_words(message) and not (is_begun and is_an_order):
        text = tr("Nothing changed. What next?") if is_begun else tr("Nothing built yet. Go on.")
        return Reply(ReplyKind.CHAT, text)
    words = shortened(message.said.strip(" .!?"))
    if not is_begun:
        text = tr("I built nothing from “{words}”. What comes first, and how big?", words=words)
        return Reply(ReplyKind.QUESTION, text)
    is_a_check = message.text.lstrip().startswith("so ")
    if is_a_check and notes and all(is_already_so(n.clause, n.before) for n in notes):
        return Reply(ReplyKind.CHAT, tr("Good."))
    if not notes or any(n.act is Act.BUILT or is_already_so(n.clause, n.before) for n in notes):
        text = tr("“{words}” changed nothing. What should be different?", words=words)
        return Reply(ReplyKind.QUESTION, text)
    return Reply(ReplyKind.LOST, lost_at(notes[-1], words))
