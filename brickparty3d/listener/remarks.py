"""Takes note of what is said about the whole shape, and weighs passing a clause over."""

from dataclasses import replace

from brickparty3d.listener.brick_parts import brick_named
from brickparty3d.listener.gathering import is_a_course
from brickparty3d.listener.heights import latest_height
from brickparty3d.listener.mirroring import says_other_side
from brickparty3d.listener.phrases import LETTERS, Clause, Noun
from brickparty3d.listener.references import resolve
from brickparty3d.listener.restating import names_the_middle
from brickparty3d.listener.scene import AXES, MOST_CUBES, Scene
from brickparty3d.listener.ways import BACK, FRONT, UP, X, Z, columns

MISSED = 3.5  # This is the cost of passing over a plain instruction.
_ORDERS = (
    "add", "stand", "lay", "stack", "remove", "move", "turn", "flip", "repeat", "fill", "cover",
    "join",
)  # fmt: skip


def noted(clause: Clause, scene: Scene) -> Scene:
    """Return the scene with what a clause tells of the manner of the description."""
    head = clause.thing or clause.subject or Noun()
    sizes = head.sizes | clause.sizes
    is_thin = 1 in (sizes.get("thick"), sizes.get("z")) and not scene.parts
    is_one_line = (
        not scene.parts and head.kind == "stack" and head.plural and "line" in clause.stances
    )
    words = {token.value for token in clause.tokens}
    mood = scene.mood | (words & {"half", "mirror", "middle", "outward"})
    is_even = clause.has("same") and says_other_side(clause)
    mood |= {"mirror"} if is_even and not scene.parts else set()
    mood |= {"slope"} if words & {"stairs", "step", "slope", "ramp", "pyramid"} else set()
    mood |= (
        {"rows"} if any(t.value in ("row", "layer") and t.plural for t in clause.tokens) else set()
    )
    mood |= (
        {"ground", "upright"} & set(clause.stances) if not (scene.parts or head.is_sized) else set()
    )
    planar = scene.planar or clause.has("planar") or (is_thin and len(sizes) == 1) or is_one_line
    if not scene.parts and _tells_of_every_part(clause, head):
        usual = {
            "z" if clause.run in (FRONT, BACK) and k == "long" else k: n for k, n in sizes.items()
        }
        scene = replace(scene, usual=usual)
    is_of_several = head.plural or clause.has("each") or head.det == "each" or not clause.thing
    if clause.alignments and not scene.parts and not head.is_sized and is_of_several:
        scene = replace(scene, aligned=clause.alignments[0])
    run = scene.run
    if (
        clause.run
        and not clause.thing
        and not clause.series
        and not scene.parts
        and (clause.has("in order") or clause.subject)
    ):
        run = clause.run
    return replace(
        scene, planar=planar, from_above=scene.from_above or clause.has("plan"), mood=mood, run=run
    )


def _tells_of_every_part(clause: Clause, head: Noun) -> bool:
    """Return whether a clause is like "everything is two high" or "three parts, each two wide"."""
    sizes = head.sizes | clause.sizes
    if sizes.keys() == {"y"}:
        is_of_all = head.kind == "whole" or head == Noun()
        return is_of_all and any(token.text in ("all", "everything") for token in clause.tokens)
    is_several = head.plural and bool(head.number) and clause.has("each") and not clause.gap
    is_lying = {"flat", "lying", "ground"} & set(clause.stances) or head.kind == "row"
    return is_several and bool(sizes) and "y" not in sizes and not (is_lying or head.colours)


def announced(clause: Clause, scene: Scene) -> Scene:
    """Return the scene with the sizes that a clause gives, taken as those of the whole shape."""
    if clause.gap and not clause.thing and scene.parts:
        ways = [way for place in clause.places for way in place.ways]
        return replace(scene, gap=min(12, clause.gap), heading=ways[0] if ways else scene.heading)
    if clause.run and not clause.thing and scene.parts:
        return replace(scene, heading=clause.run)
    if scene.parts and not (clause.subject and clause.subject.kind == "whole"):
        return scene
    if scene.usual.keys() - {"y"}:
        return scene
    head = clause.thing or clause.subject or Noun()
    sizes = head.sizes | clause.sizes
    declared = {AXES[name]: size for name, size in sizes.items() if name in AXES}
    if "long" in sizes:
        declared[Z if X in declared else X] = sizes["long"]
    if head.kind == "stack" and head.ordinals and head.amount:
        declared[X] = head.amount  # This is "column 4 of 7".
    if head.kind in ("stack", "step") and head.plural and head.number:
        declared.setdefault(X, head.number)
    dims = head.dims or clause.dims or (clause.likeness.dims if clause.likeness else ())
    if len(dims) == 2 and (head.kind in ("slab", "stack", "layer") or scene.from_above):
        declared |= {X: dims[0], Z: dims[1]}
    from_above = scene.from_above or (declared.get(Z, 1) > 1 and X in declared)
    return replace(
        scene,
        declared={**scene.declared, **declared},
        from_above=from_above
        and not scene.has_bricks
        and (scene.from_above or head.kind in ("slab", "stack")),
    )


def is_an_outline(clause: Clause, scene: Scene) -> bool:
    """Return whether a clause may tell of the whole shape, as "it is a wall six wide" does."""
    if scene.parts or clause.series or clause.cells:
        return False
    is_stated = (clause.does("be") or not clause.verbs) and not clause.does(*_ORDERS, "make")
    is_about_it = (
        clause.subject is None or clause.subject.is_pronoun or clause.subject.kind == "whole"
    )
    head = clause.thing or Noun()
    is_big = len(head.sizes | clause.sizes) > 1 or head.dims or clause.dims or not clause.thing
    is_named = (
        head.kind in (*LETTERS, "wall", "whole", "") and clause.does("be") and not head.amount
    )
    return (
        is_stated
        and is_about_it
        and bool(is_big or is_named)
        and not head.brick
        and not (clause.gap and head.plural)
        and not (head.colours and head.is_sized)
    )


def skipping_cost(clause: Clause, scene: Scene) -> float:
    """Return the cost of building nothing for a clause. It is 0 for mere chat."""
    thing, subject = clause.thing, clause.subject
    is_an_order = (
        clause.does(*_ORDERS)
        or bool(clause.does("make") and thing and thing.is_sized)
        or (clause.does("take") and clause.has("out", "away"))
    )
    has_size = bool(clause.sizes or clause.dims or clause.series or clause.cells)
    has_size |= any(noun and noun.is_sized for noun in (thing, subject))
    is_placed = bool(scene.parts and (clause.places or clause.alignments))
    is_a_cube = bool(
        thing and thing.kind in ("cube", "one", "") and not thing.plural and not thing.names
    )
    if (
        clause.has("preamble")
        or (thing and thing.kind == "gap" and thing.dims and not clause.places)
        or _is_small_talk(clause, scene)
    ):
        return -0.8
    is_new = thing and thing.is_sized and not thing.is_definite
    is_mirrored = any(p.is_an_image and p.message == scene.message for p in scene.parts[-1:])
    if is_mirrored and not (is_new or clause.series or clause.does("remove", "take", "mirror")):
        return -0.3
    if not scene.parts and _tells_of_every_part(clause, thing or subject or Noun()):
        return -0.2
    if scene.parts and names_the_middle(clause) and subject and resolve(subject, scene)[:1]:
        return -0.2 if resolve(subject, scene)[0].cost < 0.8 else 2.2
    is_the_top = (
        subject and subject.sides == (UP,) and not (subject.of or clause.has("then", "and"))
    )
    is_on_both = any(len(p.ways) > 1 for p in clause.places) and not (thing or subject or has_size)
    if is_on_both and not clause.verbs and scene.parts and len(scene.parts[-1].groups) > 1:
        return -0.2
    if thing and (thing.number or 0) > MOST_CUBES and not is_an_order:
        return -0.8
    if is_the_top and clause.does("remove", "take") and scene.message - scene.trimmed < 2:
        return -0.3  # It is what the correction just before has done.
    if clause.does("note") and not (is_new and thing and not thing.of):
        return -0.2
    is_about_them = clause.does("point") or (subject and subject.det == "them")
    if clause.has("same") and is_about_them and not (clause.places or thing):
        return -0.5
    if clause.does("mirror") and not scene.parts and not (thing or clause.series):
        return -0.3
    head = thing or subject
    is_posed = clause.does("lay", "stand") or (
        scene.has_bricks
        or clause.pointings
        or (head and head.stances)
        or (clause.stances and not clause.does("be"))
    )
    if (
        head
        and brick_named(head)
        and is_posed
        and not head.is_sized
        and not clause.has("future")
        and not has_size
    ):
        is_new = all(part.brick is not brick_named(head) for part in scene.parts)
        if is_new or thing:
            return MISSED if head.kind != "cube" or is_placed else 1.0
    if clause.picks or (clause.spared and is_an_order):
        return MISSED
    if clause.has("future", "ask") and not (is_an_order and (is_placed or clause.has("ask"))):
        return -0.8 if has_size or thing else 0
    is_a_remark = (
        not (has_size or is_placed or is_an_order or clause.run) and "match" in clause.words
    )
    is_a_remark &= not (subject and subject.selects)
    if (clause.has("not") and not has_size and not clause.does("make")) or is_a_remark:
        return 0
    if is_an_outline(clause, scene) and thing and thing.kind == "slab" and not clause.verbs:
        return 1.5
    if is_an_outline(clause, scene) and len((thing.sizes if thing else {}) | clause.sizes) > 2:
        return 0.9
    if is_an_outline(clause, scene):
        return (
            0.3
            if (thing and clause.does("be")) or not clause.sizes
            else 0.8
            if thing or not clause.verbs
            else 0
        )
    if (
        thing
        and not thing.is_sized
        and not has_size
        and not is_placed
        and not (subject and is_a_course(subject) and scene.parts)
    ):
        if thing.kind == "cube" and thing.det == "a" and not thing.plural:
            return MISSED if is_an_order or thing.colours else 1.0
        if (
            thing.colours
            and not thing.kind
            and not thing.plural
            and clause.has("then")
            and scene.parts
            and not clause.verbs
        ):
            return 1.5  # In a list of colours, each is one more cube.
        is_a_copy = thing.det == "another" or "same" in thing.adjectives
        if scene.parts and (is_a_copy or (clause.has("same") and "match" not in clause.words)):
            return 2.2
        if not scene.parts or not (is_an_order and (thing.det or thing.more) and thing.kind):
            return -0.3  # It names a colour or a likeness, or its size is still to come.
    if (
        thing
        and thing.plural
        and thing.kind in ("stack", "step", "part", "row", "layer", "")
        and not scene.parts
        and not has_size
    ):
        return 0
    if has_size:
        is_faint = thing and not thing.kind and not is_an_order and not is_placed and thing.names
        return 0.5 if is_faint else MISSED if is_an_order or is_placed or clause.series else 2.2
    if is_an_order and (thing or subject or is_placed) and scene.parts:
        is_vague = not is_placed and not clause.does(
            "remove", "move", "turn", "flip", "repeat", "fill"
        )
        return 0.5 if is_vague and not (subject and subject.brick) else MISSED
    if scene.parts and (
        clause.does("mirror", "repeat")
        or clause.has("same", "again")
        or clause.change
        or clause.until
        or clause.times
    ):
        return MISSED if is_placed or is_an_order or clause.change or clause.until else 2.2
    if is_placed and thing and (is_a_cube or thing.kind or thing.det == "another"):
        return MISSED if is_a_cube else 2.2
    if (
        subject
        and not subject.is_pronoun
        and subject.kind in ("L", "T", "square", "bar")
        and (is_an_order or is_placed or clause.stances)
    ):
        return MISSED
    if any(each.kind == "shift" and each.ways for each in clause.alignments) and scene.parts:
        return MISSED
    if subject and is_a_course(subject) and scene.parts:
        return 2.2
    if scene.parts and (
        clause.alignments
        or clause.pointings
        or any(
            p.target and (p.target.of or p.target.brick or p.target.colours or p.target.names)
            for p in clause.places
        )
    ):
        return 2.0 if not clause.has("fix") or clause.verbs else 0.9
    if clause.stances or clause.pointings or clause.alignments or is_placed:
        return 0.9
    return 0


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
    if not scene.parts and thing.brick:
        return (
            not clause.places
            and not clause.pointings
            and set(clause.verbs) <= {"be"}
            and bool(clause.verbs or not thing.det)
            and not thing.stances
            and bool(clause.subject or clause.verbs)
        )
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
    if is_a_count and not clause.subject and not clause.does(*_ORDERS) and scene.parts:
        counts = (len(scene.cubes), len(scene.parts[-1].cubes))
        if (clause.has("total") and thing.number in counts) or (
            clause.has("each") and thing.number == 1
        ):
            return True
    is_stacking = not scene.parts or scene.parts[-1].kind in ("stack", "series")
    is_bare = is_a_count and not (thing.kind or thing.colours or thing.more or clause.subject)
    return bool(
        is_bare and not is_stacking and (clause.unread or thing.names) and not clause.does(*_ORDERS)
    )
