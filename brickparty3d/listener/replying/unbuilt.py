"""Finds the clauses that a reading passed over although they asked for something."""

from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note
from brickparty3d.listener.restating import is_already_so
from brickparty3d.listener.vocabulary import Tag

_EDITS = ("remove", "move", "turn", "flip", "fill", "cover", "join")


def dropped_in(notes: tuple[Note, ...]) -> list[Note]:
    """Return the clauses that brought in a part or a change, of which nothing came."""
    return [
        note
        for at, note in enumerate(notes)
        if note.act in (Act.AWAITED, Act.PASSED)
        and note.before.parts
        and (_brings_in_a_part(note) or _is_a_change(note.clause))
        and not is_only_talk(note)
        and not (note.act is Act.AWAITED and any(n.act is Act.AMENDED for n in notes[at:]))
    ]


def _is_a_change(clause: Clause) -> bool:
    compares = any(t.tag is Tag.ADJECTIVE and t.text.endswith("er") for t in clause.tokens)
    return clause.does(*_EDITS) or (compares and clause.subject is not None and not clause.thing)


def _brings_in_a_part(note: Note) -> bool:
    clause, thing = note.clause, note.clause.thing
    if not thing or thing.is_definite or thing.kind == "gap":
        return False
    if clause.subject and clause.said.isdisjoint(("has", "have", "got")):
        return False
    if thing.names and clause.does("add"):
        return True
    return bool(clause.places) or (clause.has("and", "then") and thing.det in ("a", "another"))


def awaited_in(notes: tuple[Note, ...], dropped: list[Note]) -> Note | None:
    """Return the last clause, if it only needs a size to be built."""
    if not notes or (last := notes[-1]).act is not Act.AWAITED:
        return None
    is_an_order = last.clause.does("add", "stack", "stand", "lay", "remove")
    return last if is_an_order or any(note is last for note in dropped) else None


def is_only_talk(note: Note) -> bool:
    return note.clause.has("future", "not", "total") or is_already_so(note.clause, note.before)
