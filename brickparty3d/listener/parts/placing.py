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
    known = [clue for clue in clues if not _is_unknown(clue, scene)]
    clues = (
        known
        if any(clue.says != "ground" for clue in known) or (told.subject and told.subject.selects)
        else clues
    )
    for at in range(len(clues) - 1, 0, -1):
        # In "on the north and the east of the tower", both are sides of the tower.
        this, then = clues[at - 1].target, clues[at].target
        if clues[at].is_listed and this and then and this.selects and not this.of:
            clues[at - 1] = replace(clues[at - 1], target=replace(this, of=then.of))
    subject = told.subject
    if subject and subject.selects and not any(target.selects for target in told.targets):
        spots = set(subject.spots) - {"other", "next", *["middle"] * told.has("one of several")}
        if (subject.sides or spots) and not (subject.ordinals or subject.of):
            side = Noun("the", sides=subject.sides, spots=subject.spots, plural=subject.plural)
            is_beside = len(subject.sides) == 1 and subject.sides[0] in AROUND
            is_placed = is_beside or not subject.sides
            clues.append(
                Clue("to" if is_beside else "at", side, weight=_WEAK if is_placed else 0.4)
            )
    if all(clue.is_an_offset or clue.says == "ground" or clue.weight < _WEAK for clue in clues):
        clues.append(_usual_place(told))
    elif told.has("then") and not any(t.selects for t in told.targets) and told.says("on"):
        clues.append(Clue("next", weight=0.3))
    # The first clue tells what the part is put by. Being on the table is left to habit.
    clues = [clue for clue in clues[-_MOST_CLUES:] if clue.says != "ground"]
    return sorted(clues, key=lambda clue: clue.is_an_offset)


def _is_unknown(clue: Clue, scene: Scene) -> bool:
    """Return whether a clue is about something that is not there, as in "it closes the yard"."""
    target = clue.target
    is_a_name = (
        target and target.names and not (target.selects or target.of or target.kind == "gap")
    )
    is_loose = clue.says in ("at", "from", "in", "to", "of")
    return bool(target and is_a_name and is_loose and not parts_named(target, scene))


def _is_idle(clue: Clue, told: Telling) -> bool:
    """Return whether a clue says nothing that the others do not say better."""
    if not clue.target and clue.says == "between" and told.has("spaced"):
        return True
    if not clue.target:
        return (
            any(other.says == clue.says and other.target for other in told.clues) and not clue.ways
        )
    if clue.target.sides and any("alternate" in target.spots for target in told.targets):
        return "alternate" not in clue.target.spots
    is_vague = clue.says == "has" and clue.target.is_pronoun and told.says(*CONTACTS)
    return is_vague or (clue.is_listed and told.has("spaced"))


def _plainer(clue: Clue, told: Telling) -> Clue:
    if clue.says in ("back", "front") and not clue.target and told.says("top"):
        return Clue("at", Noun("the", sides=(WAYS[clue.says],)))
    if clue.target and clue.target.number and told.has("each") and told.is_bare:
        return replace(clue, target=replace(clue.target, det="each"))
    if clue.says in ("over", "under") and not clue.target and told.says("to", "at", "beside"):
        return replace(clue, weight=0.5 * clue.weight)
    if clue.target and clue.target.spots == ("inner", "corner") and not clue.target.of:
        return Clue("nook")
    if clue.says == "around" and figure_of(told) == "ring":
        return Clue("round", clue.target)
    is_each_way = clue.says == "out" and len(clue.ways) == 2
    is_each_way &= told.has("plural") or told.says("at", "from")
    if clue.target and "alternate" in clue.target.spots:
        starts = [way for target in told.targets for way in target.sides] or [
            opposite(way) for way in told.runs
        ]
        return replace(
            clue,
            target=replace(clue.target, counted_from=next(iter(starts), clue.target.counted_from)),
        )
    if is_each_way and not told.says("top", "on"):
        return Clue("to", Noun("the", sides=clue.ways, of=clue.target))
    return clue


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
