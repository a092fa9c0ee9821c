"""Says what a message was taken to mean, what is in doubt, or which words were not followed."""

from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, Turn, at_origin, bounds, extent, turned
from brickparty3d.bricks.support import Support
from brickparty3d.listener.meant import Reply, ReplyKind
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.restating import is_already_so
from brickparty3d.listener.scene import MOST_CUBES, Scene
from brickparty3d.listener.sliding import is_on_top, on_the_end, side_named
from brickparty3d.listener.ways import Group, X, Y, Z, columns, islands
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import listed

_CLOSE = 0.2  # Two readings whose scores differ by less are worth a question.
_STRAINED = 1.25
_CUTTING = ("remove", "take", "make")
_LONGEST_QUOTE = 60
_MOST_TOLD = 3


def reply_to(readings: list[Reading], before: Scene) -> tuple[Reply, Reading | None]:
    """Return the reply to a message, and the rival reading that a question is about."""
    best = readings[0]
    changes = [note for note in best.notes if note.before.cubes != note.after.cubes]
    told = [_told(note) for note in changes]
    if len(told) > _MOST_TOLD:
        told = (
            [tr("So far: {shape}.", shape=_form(best.scene.cubes))]
            if best.scene.parts
            else told[-1:]
        )
    told += _warnings(best.scene, before)
    unread = [word for note in changes for word in note.clause.unread]
    if len(unread) > 1 or any(word.isdigit() for word in unread):
        told.append(tr("I passed over “{words}”.", words=shortened(" ".join(unread))))
    dropped = _dropped(best.notes) if changes else []
    awaited = _awaited(best.notes, dropped)
    told += [
        tr("I passed over “{words}”.", words=_quoted(note))
        for note in dropped[-_MOST_TOLD:]
        if note is not awaited
    ]

    def reply(kind: ReplyKind, text: str, *answers: str) -> Reply:
        return Reply(kind, " ".join([*told, text]).strip(), answers)

    for note in best.notes:
        if note.act is Act.TOO_BIG:
            text = tr(
                "“{words}” would go past the mat, which is {size} cubes each way.",
                words=_quoted(note),
                size=GRID,
            )
            return reply(ReplyKind.LOST, text), None
        if note.act is Act.MISSED:
            return reply(ReplyKind.LOST, lost_at(note, _quoted(note))), None
    if awaited:
        return reply(ReplyKind.QUESTION, asked_for_a_size(awaited)), None
    if changes and not changes[-1].is_unplaced and (rival := _rival(readings)):
        rival = _kept_to_its_side(rival, best)
        question, *answers = _question(best.scene.cubes, rival.scene.cubes, before.cubes)
        return reply(ReplyKind.QUESTION, question, *answers), rival
    if strained := _guess(best, before):
        question = tr("I guessed at “{words}”. Is this right?", words=_quoted(strained))
        rival = next((each for each in readings if each.scene.cubes != best.scene.cubes), None)
        return reply(ReplyKind.QUESTION, question, tr("yes"), tr("no")), rival
    return reply(ReplyKind.OK, ""), None


def _dropped(notes: tuple[Note, ...]) -> list[Note]:
    """Return the clauses that brought in a part, of which nothing came."""
    return [
        note
        for at, note in enumerate(notes)
        if note.act in (Act.AWAITED, Act.PASSED)
        and note.before.parts
        and _brings_in_a_part(note)
        and not _is_only_talk(note)
        and not (note.act is Act.AWAITED and any(n.act is Act.AMENDED for n in notes[at:]))
    ]


def _brings_in_a_part(note: Note) -> bool:
    clause, thing = note.clause, note.clause.thing
    if not thing or thing.is_definite or thing.kind == "gap":
        return False
    if clause.subject and clause.said.isdisjoint(("has", "have", "got")):
        return False
    return bool(clause.places) or (clause.has("and", "then") and thing.det in ("a", "another"))


def _awaited(notes: tuple[Note, ...], dropped: list[Note]) -> Note | None:
    """Return the last clause, if it only needs a size to be built."""
    if not notes or (last := notes[-1]).act is not Act.AWAITED:
        return None
    is_an_order = last.clause.does("add", "stack", "stand", "lay", "remove")
    return last if is_an_order or any(note is last for note in dropped) else None


def _kept_to_its_side(rival: Reading, best: Reading) -> Reading:
    """Offer "on top" at the end that was named, when the best reading is beside that end."""
    ours, theirs = best.scene, rival.scene
    side = side_named(best.step.clause) if best.step else None
    if not (side and ours.parts and theirs.parts) or ours.has_bricks:
        return rival
    if is_on_top(ours.parts[-1], ours) or not is_on_top(theirs.parts[-1], theirs):
        return rival
    is_bare = best.step and all(p.loose and not p.target for p in best.step.clause.places)
    scene = on_the_end(theirs, theirs.parts[-1], side) if is_bare else None
    if not scene:
        return rival
    *earlier, last = rival.notes
    return replace(rival, scene=scene, notes=(*earlier, replace(last, after=scene)))


def _guess(best: Reading, before: Scene) -> Note | None:
    """Return the clause that was most of a guess, if any was enough of one to ask about."""
    strained = max(best.notes, key=lambda note: note.strain, default=None)
    if strained and strained.strain >= _STRAINED:
        return strained
    for note in best.notes:
        old, new, clause = note.before.cubes, note.after.cubes, note.clause
        is_too_many = len(new) > MOST_CUBES >= len(old) and len(best.scene.cubes) > MOST_CUBES
        may_cut = clause.does(*_CUTTING) or note.after.corrected or clause.has("brick", "not")
        is_cut = note.act is Act.AMENDED and len(new) < len(old) and not may_cut
        is_dropped = (
            note.act in (Act.PASSED, Act.AWAITED) and clause.thing and clause.thing.is_sized
        )
        is_dropped = is_dropped and bool(old) and best.scene.cubes == before.cubes
        if (is_too_many and old) or is_cut or (is_dropped and not _is_only_talk(note)):
            return note
    return None


def _is_only_talk(note: Note) -> bool:
    return note.clause.has("future", "not", "total") or is_already_so(note.clause, note.before)


def _warnings(scene: Scene, before: Scene) -> list[str]:
    if scene.support is Support.BRIX and scene.hovering and not before.hovering:
        return [tr("Part of it has nothing under it yet.")]
    if len(scene.cubes) > MOST_CUBES >= len(before.cubes):
        return [
            tr(
                "That is {cubes} cubes, and my bricks have {most}.",
                cubes=len(scene.cubes),
                most=MOST_CUBES,
            )
        ]
    return []


def shortened(words: str) -> str:
    words = "".join(letter for letter in words if letter.isprintable())
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"


def _quoted(note: Note) -> str:
    return shortened(note.clause.words)


def _named(note: Note) -> str:
    head = note.clause.thing or note.clause.subject
    return shortened(" ".join(head.names)) if head and head.names else _quoted(note)


def asked_for_a_size(note: Note) -> str:
    return tr("How big is “{words}”? I have not built it yet.", words=_named(note))


def lost_at(note: Note, words: str) -> str:
    clause = note.clause
    if clause.does("remove", "take"):
        example = tr("take two off the third column")
    elif clause.does("move", "turn", "flip"):
        example = tr("move it one to the left")
    elif clause.does("mirror", "repeat") or clause.has("same", "again"):
        example = tr("the same again behind it")
    elif note.before.has_bricks:
        example = tr("stand the square on the left end of the long bar")
    elif note.before.parts:
        example = tr("a stack of three on the left end")
    else:
        example = tr("columns of 3, 1, 2 from the left")
    return tr("You lost me at “{words}”. Try “{example}”.", words=words, example=example)


def _told(note: Note) -> str:
    old, new = note.before.cubes, note.after.cubes
    if not new:
        return tr("Starting again.")
    if not new - old:
        return trn("Took {n} cube off.", "Took {n} cubes off.", len(old - new))
    if old and at_origin(old) == at_origin(new):
        return tr("Moved the whole thing. Its shape is the same.")
    last = note.after.parts[-1]
    is_a_part = last.cubes >= new - old
    cubes = last.cubes if is_a_part else new - old
    what = last.brick.in_words if is_a_part and last.brick else _form(cubes)
    where = _where(cubes, new - cubes)
    text = tr("{what}, {where}.", what=what, where=where) if where else tr("{what}.", what=what)
    if old - new:
        return tr("Changed: {what}", what=text)
    return text[:1].upper() + text[1:]


def _form(cubes: Group) -> str:
    width, height, depth = extent(cubes)
    count, stacks = len(cubes), columns(cubes)
    if count == width * height * depth:
        if count == 1:
            return tr("one cube")
        if count == height:
            return tr("a stack of {n}", n=count)
        if count in (width, depth):
            return (
                tr("a row of {n}", n=count)
                if width > 1
                else tr("a row of {n}, front to back", n=count)
            )
        if depth == 1:
            return tr("a wall {width} wide and {height} high", width=width, height=height)
        if height == 1:
            return tr("a slab {width} wide and {depth} deep", width=width, depth=depth)
        return tr(
            "a block {width} wide, {depth} deep and {height} high",
            width=width,
            depth=depth,
            height=height,
        )
    if 1 in (width, depth) and height > 1:
        return tr("columns of {heights}", heights=listed([str(len(stack)) for stack in stacks]))
    return trn("{n} cube", "{n} cubes", count)


def _where(cubes: Group, others: Group) -> str:
    if not others:
        return ""
    (low, high), (first, last) = bounds(cubes), bounds(others)
    if low[X] < first[X] and high[X] > last[X] and len(islands(cubes)) > 1:
        return tr("on both sides")
    if any((x, y - 1, z) in others for x, y, z in cubes):
        return tr("on top")
    if high[Z] > last[Z] or low[Z] < first[Z]:
        return tr("in front") if high[Z] > last[Z] else tr("behind")
    if high[X] > last[X] or low[X] < first[X]:
        return tr("on the right") if high[X] > last[X] else tr("on the left")
    return tr("in the gap")


def _is_a_turn_of(cubes: Group, others: Group) -> bool:
    if not cubes or not others:
        return cubes == others
    return any(at_origin(turned(cubes, Turn(Y, n))) == at_origin(others) for n in range(4))


def _rival(readings: list[Reading]) -> Reading | None:
    """Return a reading that is nearly as good as the best, and differs from it in this message."""
    best = readings[0]
    for other in readings[1:]:
        is_new = other.notes[0].before.cubes == best.notes[0].before.cubes
        if (
            is_new
            and other.score - best.score < _CLOSE
            and not _is_a_turn_of(best.scene.cubes, other.scene.cubes)
        ):
            return other
    return None


def _question(cubes: Group, rival: Group, before: Group) -> tuple[str, str, str]:
    """Return a question that tells two shapes apart, and its answers, that for `cubes` first."""
    ours, theirs = cubes - before, rival - before
    if ours and theirs and len(ours) == len(theirs):
        is_flat = extent(ours)[Y] == 1
        if is_flat != (extent(theirs)[Y] == 1):
            first, second = (tr("flat"), tr("upright"))[:: 1 if is_flat else -1]
            return tr("Flat or upright?"), first, second
        for axis, words in (
            (Y, (tr("beside"), tr("on top"))),
            (X, (tr("left"), tr("right"))),
            (Z, (tr("back"), tr("front"))),
        ):
            one, other = (sum(cube[axis] for cube in each) for each in (ours, theirs))
            if one != other:
                first, second = words[:: 1 if one < other else -1]
                question = {
                    Y: tr("Is that right, or should it go {place}?", place=second),
                    X: tr("More to the left, or the right?"),
                    Z: tr("More to the front, or the back?"),
                }
                return question[axis], first, second
    return tr("Is this right?"), tr("yes"), tr("no")
