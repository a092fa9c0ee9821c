"""Weighs building nothing for a clause: cheap for mere talk, and dear for a plain instruction."""

from typing import NamedTuple

from brickparty3d.listener.gathering import is_a_course
from brickparty3d.listener.heights import latest_height
from brickparty3d.listener.phrases import Clause, Noun
from brickparty3d.listener.references import resolve
from brickparty3d.listener.remarks import ORDERS, is_an_outline, tells_of_every_part
from brickparty3d.listener.restating import names_the_middle
from brickparty3d.listener.scene import MOST_CUBES, Scene
from brickparty3d.listener.ways import UP, columns

MISSED = 3.5  # This is the cost of passing over a plain instruction.
_DOUBTFUL = 2.2  # This is the cost for what may be an instruction.


class _Signs(NamedTuple):
    """What shows a clause to be an instruction."""

    is_an_order: bool
    has_size: bool
    is_placed: bool


def skipping_cost(clause: Clause, scene: Scene) -> float:
    """Return the cost of building nothing for a clause. It is 0 for mere chat."""
    thing = clause.thing
    is_an_order = (
        clause.does(*ORDERS)
        or bool(clause.does("make") and thing and thing.is_sized)
        or (clause.does("take") and clause.has("out", "away"))
    )
    has_size = bool(clause.sizes or clause.dims or clause.series or clause.cells)
    has_size |= any(noun and noun.is_sized for noun in (thing, clause.subject))
    signs = _Signs(
        is_an_order, has_size, bool(scene.parts and (clause.places or clause.alignments))
    )
    for weigh in (_as_talk, _as_said_twice, _as_a_forecast, _as_a_bare_name):
        if (cost := weigh(clause, scene, signs)) is not None:
            return cost
    return _as_an_instruction(clause, scene, signs)


def _as_talk(clause: Clause, scene: Scene, signs: _Signs) -> float | None:
    thing, subject = clause.thing, clause.subject
    is_room = thing and thing.kind == "gap" and thing.dims and not clause.places
    is_a_boast = thing and (thing.number or 0) > MOST_CUBES and not signs.is_an_order
    if clause.has("preamble") or is_room or is_a_boast or _is_small_talk(clause, scene):
        return -0.8
    if not scene.parts and tells_of_every_part(clause, thing or subject or Noun()):
        return -0.2
    if subject and names_the_middle(clause) and (found := resolve(subject, scene)):
        return -0.2 if found[0].cost < 0.8 else _DOUBTFUL
    if clause.does("note") and not (_is_new(thing) and thing and not thing.of):
        return -0.2
    is_about_them = clause.does("point") or (subject and subject.det == "them")
    if clause.has("same") and is_about_them and not (clause.places or thing):
        return -0.5
    return None


def _is_new(thing: Noun | None) -> bool:
    return thing is not None and thing.is_sized and not thing.is_definite


def _as_said_twice(clause: Clause, scene: Scene, signs: _Signs) -> float | None:
    """Weigh a clause that only asks for what was just done."""
    if not scene.parts:
        return None
    last, subject = scene.parts[-1], clause.subject
    is_more = _is_new(clause.thing) or clause.series or clause.does("remove", "take", "mirror")
    if last.is_an_image and last.message == scene.message and not is_more:
        return -0.3
    is_on_both = any(len(place.ways) > 1 for place in clause.places) and len(last.groups) > 1
    if is_on_both and not (clause.thing or subject or signs.has_size or clause.verbs):
        return -0.2
    is_the_top = subject is not None and subject.sides == (UP,) and not subject.of
    is_the_top = is_the_top or (clause.thing == Noun(number=1) and not clause.places)
    is_trimmed = scene.message - scene.trimmed < 2 and not clause.has("then", "and")
    return -0.3 if is_the_top and is_trimmed and clause.does("remove", "take") else None


def _as_a_forecast(clause: Clause, scene: Scene, signs: _Signs) -> float | None:
    """Weigh a clause that tells of what is to come, or of what is not to be done."""
    thing, (is_an_order, has_size, is_placed) = clause.thing, signs
    if clause.picks or (clause.spared and is_an_order):
        return MISSED
    if clause.has("future", "ask") and not (is_an_order and (is_placed or clause.has("ask"))):
        return -0.8 if has_size or thing else 0
    is_a_remark = not (any(signs) or clause.run) and "match" in clause.words
    is_a_remark &= not (clause.subject and clause.subject.selects)
    if is_a_remark or (clause.has("not") and not has_size and not clause.does("make")):
        return 0
    if not is_an_outline(clause, scene):
        return None
    if thing and thing.kind == "slab" and not clause.verbs:
        return 1.5
    if len((thing.sizes if thing else {}) | clause.sizes) > 2:
        return 0.9
    if (thing and clause.does("be")) or not clause.sizes:
        return 0.3
    return 0.8 if thing or not clause.verbs else 0


def _as_a_bare_name(clause: Clause, scene: Scene, signs: _Signs) -> float | None:
    """Weigh a thing that has neither a size nor a place."""
    thing = clause.thing
    if not thing or signs.has_size or signs.is_placed:
        return None
    if clause.subject and is_a_course(clause.subject) and scene.parts:
        return None
    if thing.kind == "cube" and thing.det == "a" and not thing.plural:
        return MISSED if signs.is_an_order or thing.colours else 1.0
    if not scene.parts:
        return -0.3
    is_a_colour = thing.colours and not (thing.kind or thing.plural or clause.verbs)
    if is_a_colour and clause.has("then"):
        return 1.5  # In a list of colours, each is one more cube.
    is_a_copy = thing.det == "another" or "same" in thing.adjectives
    if is_a_copy or (clause.has("same") and "match" not in clause.words):
        return _DOUBTFUL
    # Unless it is asked for, it names a colour or a likeness, or its size is still to come.
    return None if signs.is_an_order and (thing.det or thing.more) and thing.kind else -0.3


def _as_an_instruction(clause: Clause, scene: Scene, signs: _Signs) -> float:
    thing, subject, (is_an_order, has_size, is_placed) = clause.thing, clause.subject, signs
    if has_size:
        is_faint = bool(thing and thing.names and not (thing.kind or is_an_order or is_placed))
        is_faint = is_faint and not (clause.gap or clause.sizes)
        is_plain = is_an_order or is_placed or clause.series
        return 0.5 if is_faint else MISSED if is_plain else _DOUBTFUL
    is_a_letter = subject and subject.kind in ("L", "T", "square", "bar")
    if not scene.parts:
        is_posed = clause.stances or clause.pointings or clause.alignments
        return MISSED if is_a_letter and (is_an_order or clause.stances) else 0.9 * bool(is_posed)
    if is_an_order and (thing or subject or is_placed):
        is_an_edit = clause.does("remove", "move", "turn", "flip", "repeat", "fill")
        return MISSED if is_placed or is_an_edit or (subject and subject.brick) else 0.5
    is_a_copy = clause.does("mirror", "repeat") or clause.has("same", "again") or clause.times
    if is_a_copy or clause.change or clause.until:
        return MISSED if is_placed or is_an_order or clause.change or clause.until else _DOUBTFUL
    if is_placed and thing:
        if thing.kind in ("cube", "one", "") and not (thing.plural or thing.names):
            return MISSED
        if thing.kind or thing.det == "another":
            return _DOUBTFUL
    is_a_nudge = any(each.kind == "shift" and each.ways for each in clause.alignments)
    if is_a_nudge or (is_a_letter and (is_placed or clause.stances)):
        return MISSED
    if subject and is_a_course(subject):
        return _DOUBTFUL
    targets = [place.target for place in clause.places if place.target]
    is_set_by_a_part = any(each.of or each.brick or each.colours or each.names for each in targets)
    if clause.alignments or clause.pointings or is_set_by_a_part:
        return 2.0 if not clause.has("fix") or clause.verbs else 0.9
    return 0.9 if clause.stances or is_placed else 0


def _is_small_talk(clause: Clause, scene: Scene) -> bool:
    """Return whether a clause has a number or a brick's name, and yet asks for nothing."""
    thing = clause.thing
    if (
        not thing
        or clause.sizes
        or clause.dims
        or clause.series
        or clause.stances
        or clause.has("fix")
    ):
        return False
    if (
        scene.parts
        and thing.number == 1
        and clause.has("each")
        and not clause.verbs
        and len(scene.parts[-1].groups) > 1
        and not thing.colours
    ):
        return True
    if (
        scene.corrected
        and scene.parts
        and clause.does("be")
        and thing.number == latest_height(scene)
    ):
        return True
    if not scene.parts and thing.kind in ("cube", "square") and not thing.colours:
        is_a_distance = any(place.ways and place.target for place in clause.places)
        return is_a_distance and not clause.verbs
    is_on_each = any(p.target and p.target.det == "each" and p.target.of for p in clause.places)
    if (
        is_on_each
        and thing.number == 1
        and not clause.verbs
        and not thing.colours
        and not thing.kind
        and scene.parts
    ):
        return (
            len(scene.parts[-1].cubes) == len(columns(scene.parts[-1].cubes)) > 1
            and scene.heading == UP
        )
    is_of_them = thing.of and thing.of.is_pronoun and not (clause.places or clause.gap)
    if is_of_them and not clause.does("remove", "take", "make"):
        return True
    is_a_count = thing.kind in ("", "cube") and thing.number and not clause.places
    if is_a_count and not clause.subject and not clause.does(*ORDERS) and scene.parts:
        counts = (len(scene.cubes), len(scene.parts[-1].cubes))
        if (clause.has("total") and thing.number in counts) or (
            clause.has("each") and thing.number == 1
        ):
            return True
    is_stacking = not scene.parts or scene.parts[-1].kind in ("stack", "series")
    is_bare = is_a_count and not (thing.kind or thing.colours or thing.more or clause.subject)
    return bool(
        is_bare and not is_stacking and (clause.unread or thing.names) and not clause.does(*ORDERS)
    )
