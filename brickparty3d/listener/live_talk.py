"""Follows the short messages of someone who watches the builder and puts it right.

It takes a message only if it knows every word of it, so longer descriptions pass it by.
"""

import re
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.correcting.moves import lifted, reseated, slid, trimmed
from brickparty3d.listener.correcting.outcrops import with_an_outcrop
from brickparty3d.listener.figures import figure_in, in_columns, in_rows
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.retouches import retouched, stood_up
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.short_talk import gist_of, numbers_in
from brickparty3d.listener.sliding import side_named
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import WAYS, Group

_LONGEST = 120  # A message with more characters is no short talk.
_OPPOSITES = {
    "tall": "shorter", "high": "lower", "long": "shorter", "wide": "narrower",
    "low": "taller", "short": "longer", "narrow": "wider",
}  # fmt: skip
_MORE = r"(taller|higher|shorter|lower)"
_PLACE = r"(?:behind|in front|on top|beside|(?:on )?the (?:left|right))(?: it)?"
_REWORDINGS = (
    (r"(?:that's |it's )?(?:wrong|not right|not it|not what i meant|not(?: like)? that)", "undo"),
    (rf"(?:make it )?(?:a bit |a little )?{_MORE}", r"make it 1 \1"),
    (rf"make (the [a-z ]+?) (?:a bit |a little )?{_MORE}", r"make \1 1 \2"),
    (r"(?:only|just) (\d (?:high|tall))", r"no, \1"),
    (r"not (?:on |in |at )?the \w+ (?:on |at )?the (left|right)(?: end)?", r"no, on the \1 end"),
    (rf"({_PLACE}) not {_PLACE}", r"no, \1"),
    (r"(?:make |with )?an? (?:hole|window) in the (?:middle|centre)", "remove the middle cube"),
)  # fmt: skip
_WAY_OF_LISTING = re.compile(
    r"(?:(?:those|they|these) (?:are|were) |as |in )?(?:not \w+ )?(rows|layers|columns|heights)"
    r"(?: not \w+)?"
)
_FAR_END = re.compile(r"\b(on|at) the (?:far|very|extreme) (left|right)(?: end)?(?=[.!]*$)")
_ANOTHER_HOST = re.compile(
    r"(?:(?:put )?(it|the \w+) (?:goes |is |sits |stands |should (?:be|go) )?)?"
    r"on (?:top of )?the (\w+)(?: not (?:on )?(?:top of )?the \w+)?"
)
_A_MOVE = re.compile(
    r"(?:move|shift|slide|nudge|push) (?:it|them|that|this|those|the|his|her|its) "
)
_ON_LEGS = re.compile(
    r",? (?:and )?(?:stand|rest|sit)(?:s|t?ing) on (?:a|one) (?:(?:short|stubby|little|small) )*"
    r"(leg|foot|wheel) (?:at|on|under) (?:each|either) end(?=[.!]|$)"
)
_A_SIZE = re.compile(r"\d (?:cubes? )?(?:high|tall|wide|long|deep)")
_FURTHER = re.compile(r"(?:a bit |a little |1 )?(?:more|further)")
_SIZE = re.compile(
    r"(?:\d (?:steps? |cubes? )?(?:by |x |and |high |tall |wide |long |deep )*)+"
    r"|(?:going )?(?:up|down)(?: to the (?:left|right))? "
)


class LiveFollower:
    def __init__(self) -> None:
        self._opening = ""  # This is the gist of what was said while the mat was empty.
        self._opened: Scene | None = None  # This is what came of it.
        self._last = Message("")
        self._earlier: Group = frozenset()  # These cubes were there before the latest change.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message, and leave to `otherwise` what is not its kind."""
        now = readings[0]
        words, count = _ON_LEGS.subn(r". Put a \1 one high under each end", message.text)
        message = replace(message, said=words) if count else message
        if now.scene.has_bricks or len(message.said) > _LONGEST:
            return otherwise(message, readings)
        if _FURTHER.fullmatch(gist_of(message.text)) and self._last.text.startswith("move "):
            message = self._last
        self._last, gist = message, gist_of(message.text)
        is_untouched = bool(self._opened and self._opened.cubes == now.scene.cubes)
        opening = self._opening if is_untouched else ""
        if reopened := _opened(gist, opening, now.scene):
            gist, scene = reopened
            after = [_reading(scene, now, message)]
        elif now.scene.parts and (changed := self._corrected(gist, now.scene)):
            is_refused = changed.cubes == now.scene.cubes
            after = [_refusal(now, message) if is_refused else _reading(changed, now, message)]
        elif now.scene.parts and (changed := retouched(_with_its_side(gist, now), now.scene)):
            after = [_reading(changed, now, message)]
        else:
            if now.scene.parts:
                message = replace(message, said=_reworded(_as_a_wish(gist)) or _far_ends(message))
            if now.scene.parts and now.step and not now.step.is_done and _A_SIZE.fullmatch(gist):
                # The size answers a question, so the thing is read again with it.
                message = replace(message, said=f"{now.step.clause.words} {gist}")
                readings = [replace(now, scene=_marked(now.scene), step=now.step.before.step)]
            after = _held_up(otherwise(message, readings), now, message)
            if _is_overdone(message, now.scene, after[0].scene):
                after = [_refusal(replace(now, scene=_marked(now.scene)), message)]
        if reopened or not now.scene.parts:
            self._opening, self._opened = gist, after[0].scene
        if after[0].scene.cubes != now.scene.cubes:
            self._earlier = now.scene.cubes
        return after

    def _corrected(self, gist: str, scene: Scene) -> Scene | None:
        """Return the scene after a correction, which is the same if it cannot be made."""
        if _names_an_unknown_colour(self._last, scene):
            return scene
        return (
            lifted(gist, scene)
            or slid(gist, scene)
            or trimmed(gist, scene)
            or reseated(gist, scene, self._earlier)
            or with_an_outcrop(gist, scene)
        )


def _is_only_a_move(message: Message) -> bool:
    return len(message.clauses) == 1 and bool(_A_MOVE.match(gist_of(message.text)))


def _names_an_unknown_colour(message: Message, scene: Scene) -> bool:
    """Return whether a move goes by the colour of a builder's brick, which no reader can see."""
    colours = {token.value for token in message.tagged[0] if token.tag is Tag.COLOUR}
    return _is_only_a_move(message) and not colours <= {part.colour for part in scene.parts}


def _is_overdone(message: Message, before: Scene, after: Scene) -> bool:
    """Return whether an order to move something has added cubes, or lost some."""
    is_as_many = len(after.cubes) == len(before.cubes)
    return bool(before.parts) and not is_as_many and _is_only_a_move(message)


def _refusal(before: Reading, message: Message) -> Reading:
    clause = Clause(message.tagged[0], marks=frozenset(["refused"]))
    return replace(before, notes=(Note(Act.MISSED, clause, before.scene, before.scene),))


def _opened(gist: str, opening: str, scene: Scene) -> tuple[str, Scene] | None:
    """Return the opening words and their scene, if a message gives or amends a whole figure."""
    empty = replace(scene, parts=())
    numbers, way = numbers_in(opening), _WAY_OF_LISTING.fullmatch(gist)
    if way and scene.parts and len(numbers) > 1 and 0 < max(numbers) <= GRID:
        centred = bool(re.search("cent|pyramid|middle", opening))
        cubes = in_rows(numbers, centred) if way[1] in ("rows", "layers") else in_columns(numbers)
        return opening, empty.with_part(Part((cubes,), "series"))
    if opening and _SIZE.fullmatch(gist + " "):
        outdated = r"\d ?" if numbers_in(gist) else r"\b(?:up|down|left|right)\b ?"
        gist = f"{re.sub(outdated, '', opening).strip()} {gist}".removeprefix("it's ")
    elif scene.parts:
        return None
    if figure := figure_in(gist):
        return gist, empty.with_part(Part((figure[1],), figure[0]))
    return None


def _as_a_wish(gist: str) -> str:
    """Turn a complaint such as "too long" into "make it shorter"."""
    said = re.fullmatch(rf"(?:(the \w+) is |it's |that's )?too ({'|'.join(_OPPOSITES)})", gist)
    return f"make {said[1] or 'it'} {_OPPOSITES[said[2]]}" if said else gist


def _with_its_side(gist: str, now: Reading) -> str:
    """Return a wish, in which "it goes on the hull" keeps the end that was named before."""
    said = _ANOTHER_HOST.fullmatch(gist)
    if not (said and now.step and (side := side_named(now.step.clause))):
        return _as_a_wish(gist)
    end = next(name for name, way in WAYS.items() if way == side)
    return f"put {said[1] or 'it'} on the {end} end of the {said[2]}"


def _reworded(gist: str) -> str | None:
    """Return words that the other followers know, for a correction that leaves much unsaid."""
    matches = ((re.fullmatch(pattern, gist), words) for pattern, words in _REWORDINGS)
    return next((said.expand(words) for said, words in matches if said), None)


def _far_ends(message: Message) -> str:
    """Take the far end as the whole shape's, where a plain end may be the latest part's."""
    words, count = _FAR_END.subn(r"\1 the \2 end of the whole thing", message.text)
    return words if count and "end" in message.text.split()[-1] else message.said


def _held_up(readings: Readings, before: Reading, message: Message) -> Readings:
    """Stand up a new sheet that would hang in the air, unless it was said to lie flat."""
    scene = readings[0].scene
    hangs = scene.support is Support.BRIX and scene.hovering > before.scene.hovering
    if not hangs or scene.has_bricks or re.search("flat|lying|lay|deep|slab", message.text):
        return readings
    stood = stood_up(scene)
    return [_reading(stood, before, message)] if stood and not stood.hovering else readings


def _reading(scene: Scene, before: Reading, message: Message) -> Reading:
    clause = Clause(message.tagged[0], marks=frozenset(["drawn"]))  # The grammar cannot redo it.
    if not scene.fits_the_mat:
        return replace(before, notes=(Note(Act.TOO_BIG, clause, before.scene, before.scene),))
    scene = _marked(scene)
    note = Note(Act.BUILT, clause, before.scene, scene)
    return Reading(scene, before.cost, Step(clause, before, True), (note,))


def _marked(scene: Scene) -> Scene:
    """Mark a scene as one that the grid follower has not seen made, and so must leave alone."""
    return replace(scene, outline=False, mood=scene.mood | {"retouched"})
