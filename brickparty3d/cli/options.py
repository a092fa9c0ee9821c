"""Defines the options that mean the same in every command that takes them."""

import secrets
from pathlib import Path

import click

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.text.catalogue import tr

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
    help="The cards to deal: mixed, the name of a built-in deck, or a deck file.",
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
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="Use this data folder instead of the usual one.",
)


def check_quick(mode: str, quick: bool) -> None:
    if quick and mode != "sprint":
        raise click.UsageError(tr("--quick is for a sprint. Leave it out for {mode}.", mode=mode))
