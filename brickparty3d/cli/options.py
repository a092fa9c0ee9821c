"""Defines the options that mean the same in every command that takes them."""

import secrets
from functools import partial
from pathlib import Path

import click

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.text.catalogue import set_language, tr
from brickparty3d.text.formats import listed
from brickparty3d.text.languages import language_for, languages

DECK_HELP = "mixed, walls, solids, figures, journey, a deck in the data folder, or a file."
_DATA_DIR = "brickparty3d.data_dir"
_LANGUAGE = "brickparty3d.language"


def _data_dir(context: click.Context, option: click.Parameter, folder: Path | None) -> Path | None:
    """Hand the folder down to subcommands, so that it may stand anywhere in the call."""
    if folder is not None:
        context.meta[_DATA_DIR] = folder
    return context.meta.get(_DATA_DIR)


def _language(context: click.Context, option: click.Parameter, code: str | None) -> None:
    if code is None:
        return
    if not (chosen := language_for([code])):
        known = listed([f"{each.code} ({each.name})" for each in languages()])
        raise click.BadParameter(
            tr("the game has no language “{code}”. It has {known}.", code=code, known=known)
        )
    set_language(chosen)
    context.meta[_LANGUAGE] = chosen.code


def given_language() -> str | None:
    """Return the code of the language that `--language` has set anywhere in the call."""
    return click.get_current_context().meta.get(_LANGUAGE)


def named_deck(context: click.Context, option: click.Parameter, name: str) -> str:
    """Turn any name of a deck into the one that `read_deck` takes."""
    # These are imported here so that a command with no deck starts quickly.
    from brickparty3d.storage.deck_names import find_deck
    from brickparty3d.storage.decks import DeckFolder
    from brickparty3d.storage.folder import data_folder

    return find_deck(name, DeckFolder(data_folder(context.meta.get(_DATA_DIR))))


seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    default=lambda: secrets.randbelow(10**9),
    help="The same number gives the same game. Without it, chance decides.",
)
deck_option = click.option(
    "--deck",
    metavar="DECK",
    default="mixed",
    show_default=True,
    callback=named_deck,
    help=DECK_HELP,
)
variant_option = click.option(
    "--variant",
    type=click.Choice([variant.value for variant in Variant]),
    default=Variant.SYMBOLS.value,
    show_default=True,
    help="In Brix, what makes a line.",
)
quick_option = click.option(
    "--quick", is_flag=True, help="In a sprint, play the quick one of five cards instead of ten."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
language_option = click.option(
    "--language",
    metavar="CODE",
    is_eager=True,  # What is wrong with another option is told in this language.
    expose_value=False,
    callback=_language,
    help="Use this language, such as en, instead of the usual one.",
)
_data_dir_option = partial(
    click.option,
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    is_eager=True,  # A deck's name is looked up in this folder.
    callback=_data_dir,
    help="Use this data folder instead of the usual one.",
)
data_dir_option = _data_dir_option()
# This is for a command that has no use for the folder beyond finding a deck in it.
deck_folder_option = _data_dir_option(expose_value=False)


def check_quick(mode: str, quick: bool) -> None:
    if quick and mode != "sprint":
        raise click.UsageError(tr("--quick is for a sprint. Leave it out for {mode}.", mode=mode))
