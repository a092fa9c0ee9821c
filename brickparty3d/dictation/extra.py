"""Says how to get the optional extra `voice`, wherever one of its libraries is missing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr


class MissingExtra(PlainError):
    """The libraries for speech are not installed, or cannot be loaded."""


@contextmanager
def importing_the_extra() -> Iterator[None]:
    """Turn a failed import inside the block into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(how_to_get_it()) from error
    except (ImportError, OSError) as error:
        words = tr("The speech libraries cannot be loaded ({cause}). Reinstall them.", cause=error)
        raise MissingExtra(words) from error


def how_to_get_it() -> str:
    if getattr(sys, "frozen", False):
        return tr("This app comes without the speech libraries. To speak, play from the source.")
    if sys.platform == "win32":
        return tr(
            "To install the speech libraries, start the game once with "
            'py scripts/play.py --voice, or in its folder run pip install ".[voice]"'
        )
    return tr(
        "To install the speech libraries, start the game once with "
        'python3 scripts/play.py --voice, or in its folder run pip install ".[voice]"'
    )
