"""Follows talk about what is built already: a fact that is true of it, or a name for a part."""

from dataclasses import replace

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.letters import looks_like
from brickparty3d.listener.phrases import LETTERS, Clause, Noun
from brickparty3d.listener.recency import latest
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import UP, Group, columns, outermost


def is_already_so(clause: Clause, scene: Scene) -> bool:
    """Return whether a clause only states a size or a count that the scene has."""
    subject, thing = clause.subject, clause.thing or Noun()
    is_a_statement = set(clause.verbs) == {"be"} or (clause.has("total") and not clause.verbs)
    if not scene.parts or not is_a_statement or clause.places or clause.series or thing.more:
        return False
    if clause.has("then", "same", "again") or thing.det == "another" or thing.colours:
        return False
    if subject is None or subject.is_pronoun or subject.kind == "whole":
        if subject is None and not (clause.has("total", "each") or _follows_so(clause)):
            return False
        views = [*([] if clause.has("each") else [scene.cubes]), *latest(scene)[0].groups]
    elif subject.selects:
        return False
    else:
        views = [g for found in resolve(subject, scene) if found.cost < 0.5 for g in found.groups]
    return any(_is_true_of(cubes, clause, thing) for cubes in views)


def _follows_so(clause: Clause) -> bool:
    return any(token.text.split()[0] == "so" for token in clause.tokens[:2] if token.text)


def _is_true_of(cubes: Group, clause: Clause, thing: Noun) -> bool:
    size = extent(cubes)
    facts = [
        n == size[AXES[name]] if name in AXES else n in size
        for name, n in (thing.sizes | clause.sizes).items()
    ]
    if dims := thing.dims or clause.dims:
        facts.append(all(dims.count(n) <= size.count(n) for n in dims))
    if thing.kind == "stack" and not thing.plural:
        facts.append(len(columns(cubes)) == 1)
    if thing.kind == "cube" and thing.det == "a" and not facts:
        facts.append(len(cubes) == 1)
    if thing.amount:
        facts.append(thing.amount == len(cubes))
    elif thing.number:
        facts.append(thing.number == len(columns(cubes) if thing.kind == "stack" else cubes))
    if thing.kind in LETTERS or "ring" in thing.names:
        facts.append(bool(looks_like(thing.kind, cubes)))
    return bool(facts) and all(facts)


def is_as_foretold(clause: Clause, scene: Scene) -> bool:
    """Return whether a scene has the size of "so that it is eight long"."""
    like = clause.likeness
    if not (like and (like.is_sized or like.number) and scene.parts):
        return False
    if "tall" in like.adjectives:
        return like.number == len(outermost(scene.cubes, UP))
    return _is_true_of(scene.cubes, Clause(), like)


def pointed_out(clause: Clause, scene: Scene) -> Scene:
    """Return the scene with the cubes of "go to the fourth one" as what "it" next means."""
    noun = clause.subject or clause.thing
    if not noun or not scene.parts or not clause.does("note", "take", "add") or noun.is_pronoun:
        return scene
    if noun.of and not noun.selects:
        noun = Noun("the", "cube", spots=("corner",), of=noun.of)  # Any one will do.
    found = resolve(noun, scene) if noun.selects else []
    return replace(scene, pointed=found[0].cubes) if found else scene


def names_the_middle(clause: Clause) -> bool:
    """Return whether a clause is like "the last one is the centre"."""
    is_told = clause.thing or clause.sizes or clause.series or clause.dims
    values = [token.value for token in clause.tokens]
    is_after = "be" in values and "middle" in values[values.index("be") :]
    return is_after and not is_told and set(clause.verbs) <= {"be", "mirror"}


def christened(clause: Clause, scene: Scene) -> Scene:
    """Return the scene with a name given to a part, as by "that is the river"."""
    nouns = [noun for noun in (clause.subject, clause.thing) if noun and not noun.is_pronoun]
    if not scene.parts or not clause.does("be") or clause.places or not nouns:
        return scene
    names = [name for noun in nouns for name in noun.names if not noun.kind]
    if any(token.value == "middle" for token in clause.tokens):
        names.append("middle")
    at = max(
        (at for at, part in enumerate(scene.parts) if set(names) & set(part.names) - {"middle"}),
        default=len(scene.parts) - 1,
    )
    part = replace(scene.parts[at], names=(*scene.parts[at].names, *names))
    return replace(scene, parts=(*scene.parts[:at], part, *scene.parts[at + 1 :]))
