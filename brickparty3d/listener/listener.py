"""Follows a description, one message at a time."""

from dataclasses import replace
from functools import cache

from brickparty3d.bricks.cubes import GRID, Cube, bounds, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.jobs.garbage import loading_for_good
from brickparty3d.listener.effort import for_a_reply
from brickparty3d.listener.following import Follower, Message, in_turn
from brickparty3d.listener.grids.follower import GridFollower
from brickparty3d.listener.laying.follower import BrickFollower
from brickparty3d.listener.live_talk import LiveFollower
from brickparty3d.listener.meant import MeantShape, Placed, Reply, ReplyKind
from brickparty3d.listener.mirrors.half_follower import HalfFollower
from brickparty3d.listener.mirrors.mirror_follower import MirrorFollower
from brickparty3d.listener.parts.follower import PartFollower
from brickparty3d.listener.readings import Reading
from brickparty3d.listener.replying.idle_replies import (
    contented_reply,
    finished_reply,
    harmless_reply,
    help_reply,
    idle_reply,
)
from brickparty3d.listener.replying.replies import reply_to
from brickparty3d.listener.replying.unheeded import Unheeded, names_in, names_of, unheeded
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.tokens import Token, tokens_of
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import X, Z
from brickparty3d.text.catalogue import ENGLISH, language, tr
from brickparty3d.text.help_words import asks_for_help

LONGEST_MESSAGE = 2000
_MOST_CLAUSES = 40
_STEPS = 22  # The readers of a message share this much effort.
_MOST_STEPS = 27
# Every reader goes through these once, so that the first reply is as quick as the rest.
_REHEARSALS = (
    ("A hull 3 long", "a mast 2 high on each end", "not quite", "mirror it"),
    ("The T flat, the single on it",),
)


class Listener:
    """A builder's understanding. The same messages always lead to the same shape and replies."""

    def __init__(self, support: Support = Support.BRIX) -> None:
        _load()
        self.support = support
        self.shape = MeantShape()
        self._readings = [Reading(Scene(support))]
        self._follow = in_turn(_followers(support))
        self._facing = "north"
        self._offset: Cube | None = None
        self._answers: tuple[str, ...] = ()
        self._rival: Reading | None = None
        self._names: set[str] = set()  # The speaker has used these words for parts.
        self._unsized: Unheeded | None = None

    @language(ENGLISH)
    def hear(self, message: str) -> Reply:
        """Take in one message, bring `shape` up to date, and reply."""
        if len(message) > LONGEST_MESSAGE:
            text = tr(
                "That is over {most:,} characters. Tell me a step at a time.", most=LONGEST_MESSAGE
            )
            return Reply(ReplyKind.LOST, text)
        if asks_for_help(message):
            return help_reply()
        unsized, self._unsized = self._unsized, None
        message = unsized.sized(message) if unsized else message
        heard = Message(message, self._facing)
        tokens, self._facing = heard.tagged
        reply = (
            self._answered(tokens)
            or finished_reply(heard)
            or contented_reply(heard, self._readings[0])
            or self._followed(heard)
        )
        self._answers = reply.answers
        self.shape = self._on_the_mat(self._readings[0].scene)
        return reply

    def _answered(self, tokens: list[Token]) -> Reply | None:
        """Take a message as the answer to the last question, if it is no more than that."""
        if not self._answers:
            return None
        said = _gist(tokens)
        ours, theirs = (_gist(tokens_of(answer, self._facing)[0]) for answer in self._answers)
        if said in (ours, {"yes"}):
            self._readings = self._readings[:1]
            return Reply(ReplyKind.OK, tr("Good."))
        if said not in (theirs, {"fix"}):
            return None
        if self._rival is None:
            return Reply(ReplyKind.QUESTION, tr("Then how should it go? “Undo” takes it back."))
        before = self._readings[0].scene
        self._readings = [self._rival]
        return reply_to(self._readings, before, asks=False)[0]

    def _followed(self, message: Message) -> Reply:
        if len(message.clauses) > _MOST_CLAUSES:
            return Reply(ReplyKind.LOST, tr("That is too much at once. Tell me a step at a time."))
        before = self._readings[0].scene
        readings = [each.awaiting() for each in self._readings]
        if before.parts:
            # The speaker has seen what was built and gone on, so it was more than an outline.
            readings = [replace(r, cost=r.cost + 0.8 * (not r.scene.parts)) for r in readings]
        with for_a_reply(_STEPS, _MOST_STEPS):
            self._readings = self._follow(message, readings)
        return self._reply(message, before)

    def _reply(self, message: Message, before: Scene) -> Reply:
        best, tokens = self._readings[0], message.tagged[0]
        is_idle = best.scene.cubes == before.cubes
        missed = [] if is_idle else list(unheeded(tokens, self._names | names_of(best.scene)))
        self._names |= names_in(tokens) - names_in(t for each in missed for t in each.tokens)
        self._unsized = next((each for each in missed[::-1] if each.place), None)
        reply, self._rival = reply_to(self._readings, before, missed)
        if is_idle and (harmless := harmless_reply(message, best)):
            return harmless
        if is_idle and reply.kind is ReplyKind.OK:
            return idle_reply(message, best)
        return reply if reply.text else Reply(ReplyKind.OK, tr("Changed."))

    def _on_the_mat(self, scene: Scene) -> MeantShape:
        """Place a scene on the mat: centred at first, and then moved only to keep it on."""
        if not scene.parts:
            self._offset = None
            return MeantShape()
        low, high = bounds(scene.cubes)
        wanted = self._offset or tuple((GRID - 1 - low[a] - high[a]) // 2 for a in range(3))
        x, z = (max(-low[a], min(GRID - 1 - high[a], wanted[a])) for a in (X, Z))
        self._offset = by = (x, -scene.floor, z)
        colours = {
            c: part.colour for part in scene.parts if part.colour for c in shifted(part.cubes, by)
        }
        bricks = tuple(Placed(p.brick, shifted(p.cubes, by)) for p in scene.parts if p.brick)
        return MeantShape(shifted(scene.cubes, by), colours, bricks)


def _followers(support: Support) -> list[Follower]:
    return [
        LiveFollower(),
        HalfFollower(support),
        MirrorFollower(),
        PartFollower(support),
        GridFollower(support),
        BrickFollower(),
    ]


@cache
def _load() -> None:
    """Load the vocabularies, compile the patterns, and exempt them from the collector's search."""
    with loading_for_good():
        for messages in _REHEARSALS:
            follow, readings = in_turn(_followers(Support.BRIX)), [Reading(Scene(Support.BRIX))]
            for said in messages:
                with for_a_reply(0, 0):
                    readings = follow(Message(said), [each.awaiting() for each in readings])


def _gist(tokens: list[Token]) -> set[str]:
    """Return the meanings of a short answer, so that "standing up, please" is "upright"."""
    alike = {"lying": "flat", "lay": "flat", "stand": "upright", "end": "upright", "up": "top"}
    idle = (Tag.BREAK, Tag.DET, Tag.PRONOUN)
    values = {alike.get(t.value, t.value) for t in tokens if t.tag not in idle}
    return values - {"on", "to", "at", "be", "side", "more", "one"}
