"""Chooses where a picture of a game, or a PDF of cards, is saved."""

from datetime import datetime
from pathlib import Path

import platformdirs

from brickparty3d.storage.folder import claim_name, data_folder


def new_picture_file(data: Path) -> Path:
    return _new_file(data, platformdirs.user_pictures_path(), "pictures", "png")


def new_printout_file(data: Path) -> Path:
    return _new_file(data, platformdirs.user_documents_path(), "printouts", "pdf")


def _new_file(data: Path, usual: Path, kind: str, suffix: str) -> Path:
    """Create an empty file with a name that no file has yet. Raises OSError if it cannot.

    It is in the system's usual folder, unless the player chose the data folder.
    """
    folder = usual / "Brick Party 3D" if data == data_folder(None) else data / kind
    folder.mkdir(parents=True, exist_ok=True)
    day = datetime.now().date().isoformat()
    return claim_name(lambda number: folder / f"brick-party-{day}-{number}.{suffix}")
