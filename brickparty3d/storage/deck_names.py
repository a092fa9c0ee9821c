"""Finds the deck that a player means, by any of its names."""

import os
from contextlib import suppress
from pathlib import Path

from brickparty3d.cards.deck import DeckFault, printable
from brickparty3d.cards.reader import BUILT_IN, MIXED, stated_name
from brickparty3d.errors import PlainError
from brickparty3d.storage.decks import DeckFolder
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import listed
from brickparty3d.text.names import folded

_MOST_LISTED = 12


def find_deck(name: str, folder: DeckFolder) -> str:
    """Return a built-in name or a path, as `read_deck` takes it.

    A built-in name comes first, then a file, then a deck in the data folder.
    """
    built_in, wanted = (MIXED, *BUILT_IN), folded(name)
    if name in built_in:
        return name
    # The functions of os.path are used because those of Path raise for a forbidden or odd name.
    path = name if os.path.exists(name) else os.path.expanduser(name)  # noqa: PTH110, PTH111
    if os.path.isfile(path):  # noqa: PTH113
        return path
    if wanted in built_in:
        return wanted
    files = folder.files()
    found = (
        [file for file in files if name in (file.name, file.stem)]
        or [file for file in files if wanted in (folded(file.name), folded(file.stem))]
        or [file for file in files if wanted == folded(_title(file))]
    )
    if len(found) > 1:
        raise PlainError(
            tr(
                "{deck}: several decks have this name. Give one of their files: {files}.",
                deck=name,
                files=listed([file.name for file in found]),
            )
        )
    if found:
        return str(found[0])
    if os.path.isfile(f"{path}.toml"):  # noqa: PTH113
        return f"{path}.toml"
    if os.path.lexists(path) or Path(path).parent != Path():
        return path  # The reader reads a pipe, and says what is wrong with any other path.
    names = [*built_in, *(file.stem for file in files)]
    raise PlainError(
        tr(
            "{deck}: there is no such deck or file, here or in {folder}. "
            "Give the path of a deck file, or one of these: {decks}.",
            deck=printable(name),
            folder=folder.path,
            decks=", ".join(names[:_MOST_LISTED] + ["..."] * (len(names) > _MOST_LISTED)),
        )
    )


def _title(file: Path) -> str:
    with suppress(DeckFault):
        return stated_name(file) or file.stem
    return file.stem
