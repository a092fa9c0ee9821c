"""Readies a part's clues for the search, with one for where it most likely goes if none says."""

from dataclasses import replace

from brickparty3d.listener.parts.figures import figure_of
from brickparty3d.listener.parts.forms import copies_told
from brickparty3d.listener.parts.naming import parts_named
from brickparty3d.listener.parts.telling import CONTACTS, WAY_NAMES, Clue, Telling
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, UP, WAYS, opposite

_MOST_CLUES = 8
_WEAK = 0.5  # A clue of less weight than this does not place a part by itself.


def clues_of(told: Telling, scene: Scene) -> list[Clue]:
    clues = [_plainer(clue, told) for clue in told.clues if not _is_idle(clue, told)]
    clues = [*_with_one_owner(clues), *_by_its_name(told)]
    known = [clue for clue in clues if not _is_unknown(clue, scene)]
    clues = known if any(clue.says != "ground" for clue in known) else clues
    if all(clue.is_an_offset or clue.says == "ground" or clue.weight < _WEAK for clue in clues):
        clues.append(_usual_place(told))
    elif told.has("then") and told.says("on") and not any(t.selects for t in told.targets):
        clues.append(Clue("next", weight=0.3))
    # The first clue tells what the part is put by. Being on the table is left to habit.
    clues = [clue for clue in clues[-_MOST_CLUES:] if clue.says != "ground"]
    return sorted(clues, key=lambda clue: clue.is_an_offset)


def _with_one_owner(clues: list[Clue]) -> list[Clue]:
    """Make both of "on the north and the east of the tower" sides of the tower."""
    for at in range(len(clues) - 1, 0, -1):
        this, then = clues[at - 1].target, clues[at].target
        if clues[at].is_listed and this and then and this.selects and not this.of:
            clues[at - 1] = replace(clues[at - 1], target=replace(this, of=then.of))
    return clues


def _by_its_name(told: Telling) -> list[Clue]:
    """Return the clue in a name such as "the left arm", if nothing else picks a place."""
    name = told.subject
    if not name or name.ordinals or name.of or any(target.selects for target in told.targets):
        return []
    spots = set(name.spots) - {"other", "next", *["middle"] * told.has("one of several")}
    side = Noun("the", sides=name.sides, spots=name.spots, plural=name.plural)
    if len(name.sides) == 1 and name.sides[0] in AROUND:
        return [Clue("to", side, weight=_WEAK)]
    return [Clue("at", side, weight=0.4 if name.sides else _WEAK)] * bool(name.sides or spots)


def _is_unknown(clue: Clue, scene: Scene) -> bool:
    """Return whether a clue is about something that is not there, as in "it closes the yard"."""
    target = clue.target
    if not target or clue.says not in ("at", "from", "in", "to", "of") or target.kind == "gap":
        return False
    return bool(target.names) and not (target.selects or target.of or parts_named(target, scene))


def _is_idle(clue: Clue, told: Telling) -> bool:
    """Return whether a clue says nothing that the others do not say better."""
    if clue.says == "around" and told.has("shared"):
        return True
    if not clue.target:
        is_said_again = any(other.says == clue.says and other.target for other in told.clues)
        return (is_said_again and not clue.ways) or (clue.says == "between" and told.has("spaced"))
    if clue.target.sides and any("alternate" in target.spots for target in told.targets):
        return "alternate" not in clue.target.spots
    is_vague = clue.says == "has" and clue.target.is_pronoun and told.says(*CONTACTS)
    return is_vague or (clue.is_listed and told.has("spaced"))


def _plainer(clue: Clue, told: Telling) -> Clue:
    says, target = clue.says, clue.target
    is_each_way = says == "out" and len(clue.ways) == 2 and not told.says("top", "on")
    if is_each_way and (told.has("plural") or told.says("at", "from")):
        return Clue("to", Noun("the", sides=clue.ways, of=target))
    if says == "around" and figure_of(told) == "ring":
        return Clue("round", target)
    if target:
        is_a_nook = target.spots == ("inner", "corner") and not target.of
        return Clue("nook") if is_a_nook else replace(clue, target=_plainer_target(target, told))
    if says in ("back", "front") and told.says("top"):
        return Clue("at", Noun("the", sides=(WAYS[says],)))
    is_a_particle = says in ("over", "under") and told.says("to", "at", "beside")
    return replace(clue, weight=0.5 * clue.weight) if is_a_particle else clue


def _plainer_target(target: Noun, told: Telling) -> Noun:
    if target.number and told.has("each") and told.is_bare:
        return replace(target, det="each")  # This is "on the back two, put one each".
    if "alternate" in target.spots:
        sides = [way for other in told.targets for way in other.sides]
        starts = [*sides, *map(opposite, told.runs), target.counted_from]
        return replace(target, counted_from=starts[0])
    return target


def _usual_place(told: Telling) -> Clue:
    runs = [UP] if told.rises else [] if told.has("counted") else told.runs
    if runs:
        return Clue(WAY_NAMES[runs[0]], weight=0.7)
    if any(clue.says == "out" and len(clue.ways) == 1 for clue in told.clues):
        return Clue("beside", weight=0.3)
    is_apart = told.gap is not None and (copies_told(told) < 2 or told.has("of them"))
    if is_apart or told.has("one of several", "of them"):
        return Clue("after", weight=0.6)
    if told.has("cover", "stack") or told.kind == "layer" or told.says("centred"):
        return Clue("top", weight=0.6)
    if told.has("crosswise"):
        return Clue("from", Noun("the", spots=("end",)))
    return Clue("between" if told.has("fill", "join") else "next", weight=0.6)
