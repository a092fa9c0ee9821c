"""Says what a message was taken to mean, what is in doubt, or which words were not followed."""

from collections.abc import Sequence

from brickparty3d.bricks.cubes import GRID, at_origin, bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.meant import Reply, ReplyKind
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.replying.doubts import doubt_about
from brickparty3d.listener.replying.quoting import quoted, shortened
from brickparty3d.listener.replying.unbuilt import awaited_in, dropped_in
from brickparty3d.listener.replying.unheeded import Unheeded
from brickparty3d.listener.scene import MOST_CUBES, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import Group, X, Y, Z, columns, islands
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import listed

_MOST_TOLD = 3


def reply_to(
    readings: list[Reading], before: Scene, unheeded: Sequence[Unheeded] = (), *, asks: bool = True
) -> tuple[Reply, Reading | None]:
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
    dropped = dropped_in(best.notes) if changes else []
    awaited = awaited_in(best.notes, dropped)
    owned = [*dropped, *(note for note in best.notes if note.act is Act.MISSED or note is awaited)]
    unheeded = [each for each in unheeded if all(each.words not in n.clause.words for n in owned)]
    sizeless = next((each for each in unheeded[::-1] if each.name and not awaited), None)
    passed = [quoted(note) for note in dropped if note is not awaited]
    passed += [shortened(each.words) for each in unheeded if each is not sizeless]
    told += [tr("I passed over “{words}”.", words=words) for words in passed[-_MOST_TOLD:]]

    def reply(kind: ReplyKind, text: str, *answers: str) -> Reply:
        return Reply(kind, " ".join([*told, text]).strip(), answers)

    for note in best.notes:
        if note.act is Act.TOO_BIG:
            text = tr(
                "“{words}” would go past the mat, which is {size} cubes each way.",
                words=quoted(note),
                size=GRID,
            )
            return reply(ReplyKind.LOST, text), None
        if note.act is Act.MISSED:
            return reply(ReplyKind.LOST, lost_at(note, quoted(note))), None
    if awaited:
        return reply(ReplyKind.QUESTION, asked_for_a_size(awaited)), None
    if sizeless:
        return reply(ReplyKind.QUESTION, _how_big(sizeless.name)), None
    if asks and (doubt := doubt_about(readings, before)):
        return reply(ReplyKind.QUESTION, doubt.question, *doubt.answers), doubt.rival
    return reply(ReplyKind.LOST if passed else ReplyKind.OK, ""), None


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


def asked_for_a_size(note: Note) -> str:
    head = note.clause.thing or note.clause.subject
    return _how_big(" ".join(head.names) if head and head.names else note.clause.words)


def _how_big(words: str) -> str:
    return tr("How big is “{words}”? I have not built it yet.", words=shortened(words))


def lost_at(note: Note, words: str) -> str:
    clause = note.clause
    if clause.has("refused"):
        return _refused(note, words)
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


def _refused(note: Note, words: str) -> str:
    colours = {token.value for token in note.clause.tokens if token.tag is Tag.COLOUR}
    if colours - {part.colour for part in note.before.parts}:
        return tr("I changed nothing, as I cannot tell the bricks by colour. Name the part.")
    return tr("I changed nothing. Either “{words}” is so already, or it does not fit.", words=words)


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
    return tr("underneath") if low[Y] < first[Y] else tr("in the gap")
