"""Writes a deck file that a person can read and change."""

from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

import tomlkit
from tomlkit.items import Table

from brickparty3d.bricks.cubes import Cube, Cubes, bounds, heights
from brickparty3d.cards.deck import FORMAT, Deck, DeckEntry
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr


def deck_toml(deck: Deck, comment: str) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment(comment))
    document.update(format=FORMAT, name=deck.name, support=deck.support.value)
    cards = tomlkit.aot()
    for entry in deck.entries:
        cards.append(card_table(entry))
    document["card"] = cards
    return tomlkit.dumps(document)


def card_table(entry: DeckEntry) -> Table:
    stated = {"name": entry.name or None, "family": entry.family, "value": entry.value}
    card = tomlkit.table()
    card.update({key: value for key, value in stated.items() if value is not None})
    if entry.motion:
        card["motion"] = entry.motion
    key, text = drawing(entry.cubes)
    card[key] = tomlkit.value(text)
    moving = dict.fromkeys(entry.look.moving(entry.cubes), "#")
    for key, marks in (("paint", entry.look.letters(entry.cubes)), ("part", moving)):
        if marks:
            card[key] = tomlkit.value(drawing(entry.cubes, marks)[1])
    return card


def drawing(cubes: Cubes, marks: Mapping[Cube, str] | None = None) -> tuple[str, str]:
    """Return the key and the TOML of the simplest drawing that can show the shape.

    With `marks`, it is the drawing of the same form that shows those in place of the cubes.
    """
    _, (right, top, near) = bounds(cubes)
    xs, ys, zs = range(right + 1), range(top + 1), range(near + 1)
    shown, tops = marks or dict.fromkeys(cubes, "#"), heights(cubes)

    def row(y: int, z: int) -> str:
        return "".join(shown.get((x, y, z), ".") for x in xs)

    def column(x: int, z: int) -> str:
        if not marks or (x, z) not in tops:
            return str(tops.get((x, z), "."))
        down = "".join(shown.get((x, y, z), ".") for y in reversed(range(tops[x, z])))
        # Without a separator, each letter of a lone column would be read as a column.
        return down.rstrip(down[-1]) + down[-1] + ("" if right else " .")

    if near == 0:
        return "front", _quoted(row(y, 0) for y in reversed(ys))
    if sum(tops.values()) == len(cubes):
        return "heights", _quoted(" ".join(column(x, z) for x in xs) for z in zs)
    return "layers", f"[{', '.join(_quoted(row(y, z) for z in zs) for y in ys)}]"


def _quoted(rows: Iterable[str]) -> str:
    return "\n".join(['"""', *rows, '"""'])


def save(content: str | bytes, path: Path) -> Path | None:
    """Write a file atomically. If it replaces other content, back that up and return its path."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    draft = path.parent / f".{path.name}.part"
    try:
        if path.exists() and not path.is_file():
            raise PlainError(tr("{path}: this is not a file. Give a file name.", path=path))
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            kept = _set_aside(path) if _holds_other_data(path, data) else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainError(
            tr(
                "{path}: the deck cannot be written ({cause}). Choose another place for it.",
                path=path,
                cause=error.strerror,
            )
        ) from None
    return kept


def _holds_other_data(path: Path, data: bytes) -> bool:
    size = path.stat().st_size if path.exists() else 0
    return size > 0 and (size != len(data) or path.read_bytes() != data)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
