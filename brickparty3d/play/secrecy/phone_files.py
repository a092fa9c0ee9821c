"""Gathers the files that a phone can fetch, and generates those made from the game's own data."""

from html import escape
from string import Template

import msgspec

from brickparty3d.bricks.brick import Shape, upright
from brickparty3d.net.http import is_servable
from brickparty3d.net.joining import joined_files
from brickparty3d.net.page_text import translated_page_text
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.art.svg import css_colour, svg_picture
from brickparty3d.play.secrecy.table_files import table_files
from brickparty3d.protocol.cast import CAST
from brickparty3d.resources import ASSETS
from brickparty3d.scene.brix import looks
from brickparty3d.scene.characters import character
from brickparty3d.scene.paints import PAPER, PLASTICS
from brickparty3d.text.catalogue import current_language
from brickparty3d.text.languages import languages
from brickparty3d.ui import theme


def phone_files() -> dict[str, bytes]:
    """Return the files that are served."""
    return joined_files(loose_files())


def loose_files() -> dict[str, bytes]:
    """Return each file's content by its name, with all text in the current language."""
    folder = ASSETS / "phone"
    paths = (path for path in folder.rglob("*") if is_servable(path.name))
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    messages = translated_page_text()
    return files | {
        "index.html": _fill_in_html(files["index.html"], messages),
        "Comfortaa-Bold.ttf": (ASSETS / "fonts/Comfortaa-Bold.ttf").read_bytes(),
        "icon.png": (ASSETS / "icon.png").read_bytes(),
        "theme.css": _theme(),
        "bricks.js": _script_constant("BRICKS", {shape: upright(shape) for shape in Shape}),
        "messages.js": _script_constant("MESSAGES", messages),
        **{f"rule-{rule}.svg": svg_picture(drawing) for rule, drawing in RULE_PICTURES.items()},
        **table_files(),
        "languages.js": _script_constant(
            "LANGUAGES", {each.code: each.name for each in languages()}
        ),
        "cast.js": _script_constant("CAST", list(CAST)),
    }


def _fill_in_html(template: bytes, messages: dict[str, str]) -> bytes:
    """Replace `$language` with the language's tag, and any other `$id` with that message."""
    tag = current_language().code
    values = {key: escape(words) for key, words in (messages | {"language": tag}).items()}
    return Template(template.decode()).substitute(values).encode()


def _script_constant(name: str, value: object) -> bytes:
    return b"export const %s = %s;" % (name.encode(), msgspec.json.encode(value))


def _theme() -> bytes:
    """Return a style sheet with a variable for each colour of the game's palette."""
    tints = {name: v for name, v in vars(theme).items() if _is_tint(v)}
    tints |= {colour.name: paint for colour, paint in PLASTICS.items()} | {"PAPER": PAPER}
    tints |= {"BRIX_ORANGE": looks.ORANGE, "BRIX_BLUE": looks.BLUE}
    lines = (f"--{name.lower().replace('_', '-')}: {css_colour(v)};" for name, v in tints.items())
    return "\n".join([f":root {{ {' '.join(lines)} }}", *map(_character_style, CAST)]).encode()


def _character_style(id: str) -> str:
    """Give a character its colours, and its place in the strips of tools/cast_sprites.py."""
    who, along = character(id), 100 * list(CAST).index(id) / (len(CAST) - 1)
    colours = f"--own: {css_colour(who.tint)}; --deep: {css_colour(who.deep_tint)};"
    return f".is-{id} {{ {colours} --along: {along:.3f}%; --cast: {len(CAST)}; }}"


def _is_tint(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 4 and isinstance(value[0], float)
