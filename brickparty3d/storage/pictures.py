"""Chooses where a picture of a game is saved."""

from datetime import datetime
from pathlib import Path

import platformdirs

from brickparty3d.storage.folder import claim_name, data_folder


def new_picture_file(data: Path) -> Path:
    """Create an empty file with a name that no picture has yet. Raises OSError if it cannot.

    It is in the system's folder of pictures, unless the player chose the data folder.
    """
    usual = data == data_folder(None)
    folder = platformdirs.user_pictures_path() / "Brick Party 3D" if usual else data / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    day = datetime.now().date().isoformat()
    return claim_name(lambda number: folder / f"brick-party-{day}-{number}.png")
