"""Scratch languages, written as translators write them."""

from contextlib import contextmanager
from unittest.mock import patch

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from brickparty3d.text import languages, po_file
from brickparty3d.text.catalogue import ENGLISH, current_language, set_language

SPANISH = {
    ("language", "English"): "Español",
    ("language", "en"): "es-MX",
    ("decimal separator", "."): ",",
    ("thousands separator", ","): ".",
    "Settings": "Ajustes",
    "Join": "Entrar",
    "Leave": "Salir",
    "Who are you?": "¿Quién eres?",
    "Type your name first": "Escribe tu nombre",
    "There are no saved games.": "No hay partidas.",
    "Take the {brick}.": "Toma {brick:el}.",
    "long bar": "barra|el=la barra|del=de la barra|g=f",
    "square": "cuadrado|el=el cuadrado|del=del cuadrado|g=m",
    "red": "rojo|f=roja",
    ("brick", "{colour} {shape}"): "{shape} {colour:{shape:g}}"
    "|el={shape:el} {colour:{shape:g}}|del={shape:del} {colour:{shape:g}}",
}
GERMAN = {
    ("language", "English"): "Deutsch",
    "Settings": "Einstellungen",
    "Leave": "Gehen",
    "Your bricks stay as they are": "Die Steine bleiben",
    "Skip the warm-up": "Überspringen",
}


def write_language(folder, code, texts):
    """A key is the English, or a context and the English. A plural has a tuple for its value."""
    catalog = Catalog(locale=code, fuzzy=False)
    for key, text in texts.items():
        has_context = isinstance(key, tuple) and isinstance(text, str)
        catalog.add(key[1] if has_context else key, text, context=key[0] if has_context else None)
    with (folder / f"{code}.po").open("wb") as file:
        write_po(file, catalog)


@contextmanager
def only_languages(folder, **catalogues):
    """Give the game these languages in place of those that it ships with."""
    (locales := folder / "locales").mkdir()
    for code, texts in catalogues.items():
        write_language(locales, code, texts)
    with (
        patch.object(languages, "LOCALES", locales),
        patch.object(po_file, "user_cache_path", lambda *_, **__: folder / "cache"),
    ):
        try:
            yield locales
        finally:
            set_language(ENGLISH)


def language_of_a_task(stop):
    return current_language().code
