"""Merge the template into each language's .po file, and list what is left to translate.

    python -m tools.update_languages        # every language
    python -m tools.update_languages fr     # one language, which is started if it is new

A message that is close to an old one gets that one's translation as a hint, marked fuzzy. The game
shows English for it until the mark is taken off.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import click
from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po, write_po

from brickparty3d.text.languages import LOCALES
from brickparty3d.text.po_file import FORM, can_be_filled, key_of, placeholders

TEMPLATE_NAME = "messages.pot"
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: Brick Party 3D\n"
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def read_catalogue(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    """Write the messages under the file's own header, to which Babel would add dates."""
    header = re.split(r"\n\s*\n", path.read_text("utf-8"), maxsplit=1)[0].strip()
    body = BytesIO()
    write_po(
        body, catalogue, width=100, omit_header=True, include_lineno=False, ignore_obsolete=True
    )
    path.write_bytes(f"{header}\n\n".encode() + body.getvalue())


def update(path: Path) -> None:
    """Give a file the template's messages and comments. One that does not exist is started."""
    if not path.exists():
        header = _HEADER.format(code=path.stem, plurals=get_plural(path.stem).plural_forms)
        path.write_bytes(header.encode())
    catalogue = read_catalogue(path)
    catalogue.update(read_catalogue(path.with_name(TEMPLATE_NAME)))
    write_catalogue(path, catalogue)


def faults(path: Path) -> Iterator[str]:
    """Yield each way in which a file falls short of the template beside it."""
    catalogue = read_catalogue(path)
    own, wanted = _by_key(catalogue), _by_key(read_catalogue(path.with_name(TEMPLATE_NAME)))
    forms = {form for each in own.values() for t in _texts(each.string) for form in FORM.findall(t)}
    for key, message in (wanted | own).items():
        if key not in wanted:
            fault = "not in the template"
        else:
            fault = _fault_of(message, catalogue.num_plurals, forms)
        if fault:
            context = f"[{message.context}] " if message.context else ""
            yield f"{path.name}: {fault}: {context}{_texts(message.id)[0]}"


def _fault_of(message: Message, plurals: int, forms: set[str]) -> str:
    english, texts = _texts(message.id), _texts(message.string)
    if not all(texts) or len(texts) != (plurals if message.pluralizable else 1):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if not all(can_be_filled(text, english) for text in texts):
        return "wrong placeholders"
    # A plural form may spell its number out, so it needs only what both English forms have.
    needed = set.intersection(*({name for name, _ in placeholders(each)} for each in english))
    needed -= {"n"} if message.pluralizable else set()
    formats = {"", *(spec for each in english for _, spec in placeholders(each))}
    for text in texts:
        used = list(placeholders(text))
        if not needed <= {name for name, _ in used}:
            return "wrong placeholders"
        for _, spec in used:
            if spec not in formats and spec.lower() not in forms and "{" not in spec:
                return f"no translation has the form {spec}"
    return ""


def _by_key(catalogue: Catalog) -> dict[str, Message]:
    messages = ((_texts(each.id), each) for each in catalogue if each.id)
    return {key_of(ids[0], each.context or "", *ids[1:]): each for ids, each in messages}


def _texts(one_or_many: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [one_or_many] if isinstance(one_or_many, str) else list(one_or_many or [""])


@click.command(help=__doc__)
@click.argument("codes", nargs=-1)
@click.option("--folder", type=click.Path(exists=True, path_type=Path), default=LOCALES)
def main(codes: tuple[str, ...], folder: Path) -> None:
    named = [folder / f"{code.replace('-', '_')}.po" for code in codes]
    for path in named or sorted(folder.glob("*.po")):
        try:
            update(path)
        except (UnknownLocaleError, PoFileError, ValueError) as error:
            raise click.ClickException(f"{path.name}: {error}") from error
        found = list(faults(path))
        click.echo("\n".join([*found, f"{path.name}: {len(found)} left to do"]))


if __name__ == "__main__":
    main()
