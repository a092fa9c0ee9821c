"""Writing a deck file that a person can read and change."""

from itertools import count
from pathlib import Path

import tomlkit

from brickparty3d.bricks.cubes import Cubes, bounds, heights
from brickparty3d.cards.deck import FORMAT, Deck
from brickparty3d.errors import PlainError


def deck_toml(deck: Deck, comment: str) -> str:
    """For decks with no overhang, as the generator makes them."""
    document = tomlkit.document()
    document.add(tomlkit.comment(comment))
    document.update(format=FORMAT, name=deck.name, support=deck.support.value)
    cards = tomlkit.aot()
    for entry in deck.entries:
        stated = {"name": entry.name, "family": entry.family, "value": entry.value}
        card = tomlkit.table()
        card.update({key: value for key, value in stated.items() if value is not None})
        key, rows = _drawing(entry.cubes)
        card[key] = tomlkit.value("\n".join(['"""', *rows, '"""']))
        cards.append(card)
    document["card"] = cards
    return tomlkit.dumps(document)


def _drawing(cubes: Cubes) -> tuple[str, list[str]]:
    _, (right, top, near) = bounds(cubes)
    xs = range(right + 1)
    if near == 0:
        ys = range(top, -1, -1)
        return "front", ["".join("#" if (x, y, 0) in cubes else "." for x in xs) for y in ys]
    tops = heights(cubes)
    return "heights", [" ".join(str(tops.get((x, z), ".")) for x in xs) for z in range(near + 1)]


def save(text: str, path: Path) -> Path | None:
    """Writes all or nothing. Another file of that name is kept, at the path that is returned."""
    data = text.encode("utf-8")
    draft = path.parent / f".{path.name}.part"
    try:
        if path.exists() and not path.is_file():
            raise PlainError(f"{path}: this is not a file. Give a file name, such as deck.toml.")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            kept = _set_aside(path) if _holds_other_data(path, data) else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainError(
            f"{path}: the deck cannot be written ({error.strerror}). Choose another place for it."
        ) from None
    return kept


def _holds_other_data(path: Path, data: bytes) -> bool:
    size = path.stat().st_size if path.exists() else 0
    return size > 0 and (size != len(data) or path.read_bytes() != data)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
