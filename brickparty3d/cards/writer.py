"""Makes the text of a deck file that a person can read and change."""

from collections.abc import Iterable, Mapping

import tomlkit
from tomlkit.items import Table

from brickparty3d.bricks.cubes import Cube, Cubes, bounds, heights
from brickparty3d.cards.deck import FORMAT, Deck, DeckEntry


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
