"""Takes note of what is said about the whole shape, and of how it is being described."""

from dataclasses import replace

from brickparty3d.listener.phrases import LETTERS, Clause, Noun
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import BACK, FRONT, X, Z

ORDERS = (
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
    mood |= (
        {"ground", "upright"} & set(clause.stances) if not (scene.parts or head.is_sized) else set()
    )
    planar = scene.planar or clause.has("planar") or (is_thin and len(sizes) == 1) or is_one_line
    if not scene.parts and tells_of_every_part(clause, head):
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


def tells_of_every_part(clause: Clause, head: Noun) -> bool:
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
    is_stated = (clause.does("be") or not clause.verbs) and not clause.does(*ORDERS, "make")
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
