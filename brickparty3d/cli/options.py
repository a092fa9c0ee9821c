"""Options that mean the same in every command that takes them."""

import secrets

import click

from brickparty3d.bricks.brix.lines import Variant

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
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
variant_option = click.option(
    "--variant",
    type=click.Choice([variant.value for variant in Variant]),
    default=Variant.SYMBOLS.value,
    show_default=True,
    help="In Brix, what makes a line.",
)
