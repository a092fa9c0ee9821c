"""Finds the languages that the game has, and picks one for a person's wishes."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from brickparty3d.resources import ASSETS
from brickparty3d.text.language import ENGLISH, Language
from brickparty3d.text.system_language import system_languages

LOCALES = ASSETS / "locales"


def language_codes() -> tuple[str, ...]:
    """Return the code of every language, with English first."""
    return ENGLISH.code, *_files(LOCALES)


def languages() -> list[Language]:
    return [language for code in language_codes() if (language := language_for([code]))]


def language_for(wishes: Iterable[str]) -> Language | None:
    """Return the first wish that can be met. Each is like "es", "es-MX" or "de_DE.UTF-8"."""
    codes = {code.lower(): code for code in language_codes()}
    for wish in wishes:
        tag = re.split("[.@]", wish.strip())[0].replace("_", "-").lower()
        family = tag.partition("-")[0]
        relatives = (code for key, code in codes.items() if key.startswith(f"{family}-"))
        if code := codes.get(tag) or codes.get(family) or next(relatives, None):
            return ENGLISH if code == ENGLISH.code else _translation(_files(LOCALES)[code])
    return None


def usual_language() -> Language:
    """Return the system's language if the game has it, and otherwise English."""
    return language_for(system_languages()) or ENGLISH


@cache
def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("[!.]*.po"))
    return {path.stem.replace("_", "-"): path for path in paths if path.stem != ENGLISH.code}


@cache
def _translation(path: Path) -> Language:
    from brickparty3d.text.translation import Translation  # English does not wait for it.

    return Translation(path)
