"""Weighs a telling as mere talk against building it, and notes what it says of the whole shape."""

from dataclasses import replace

from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.phrases import LETTERS, Noun
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import Y


def skipping_cost(told: Telling, scene: Scene) -> float:
    """Return the cost of building nothing. It is 0 for what cannot be a part."""
    if _is_no_part(told, scene):
        return 0
    is_a_check = told.subject and told.has("is") and not (told.body or told.is_placed)
    if is_a_check and told.sizes == {"y": scene.size[Y]} and not told.names[1:]:
        return 0.1
    is_talk = told.is_talk or told.has("everything")
    is_counted = (told.kind == "step" and told.count > 1) or (told.kind == "layer" and told.body)
    if told.is_sized or told.removes or told.has("same", "fill") or is_counted:
        return 0.4 if is_talk else 2.5 if told.is_sized else 1.5
    # A part with no size is asked about, unless it is a cube or its place gives it a size.
    is_a_cube = told.kind == "cube" or told.count == 1 or told.has("colour")
    is_plain = is_a_cube or told.has("same width") or told.says("along")
    return 0.9 * (is_plain and bool(told.clues) and not is_talk)


def building_cost(told: Telling, scene: Scene) -> float:
    """Return the cost of building what sounded like talk, or of beginning with what has no size."""
    return 0.5 * told.is_talk + 1.0 * (not (scene.parts or told.is_sized or told.kind in LETTERS))


def _is_no_part(told: Telling, scene: Scene) -> bool:
    if told.is_a_hole and not told.removes:
        return not told.is_sized or any(part.kind == "ring" for part in scene.parts[-1:])
    is_for_all = told.has("everything") and not (told.body or told.subject or told.clues)
    # This is "an easy one", with no verb and no place.
    is_chat = told.body == Noun(number=1) and not (scene.parts or told.marks or told.is_placed)
    return told.has("pattern", "repeated") or is_for_all or is_chat or _is_a_heading(told, scene)


def _is_a_heading(told: Telling, scene: Scene) -> bool:
    """Return whether the words are like "it is an F, two high throughout", before any part."""
    return told.has("all") and not (scene.parts or told.amount) and len(told.sizes) == 1


def noted(told: Telling, scene: Scene) -> Scene:
    if told.has("planar") or (told.has("everything", "all") and told.sizes.get("thick") == 1):
        scene = replace(scene, planar=True)
    if (told.has("everything") and not told.body) or _is_a_heading(told, scene):
        sizes = {"y" if role == "thick" else role: n for role, n in told.sizes.items() if n > 1}
        scene = replace(scene, usual={**scene.usual, **sizes})
    return scene
