"""Defines the `cards` commands, which list, check, solve, generate and print decks.

Each command imports the cards package itself, so that the other commands start quickly.
"""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from brickparty3d.bricks.brick import Shape
from brickparty3d.cli.console import say
from brickparty3d.cli.options import deck_folder_option, json_option, named_deck, seed_option
from brickparty3d.text.catalogue import tr, tr_name, trn


def deck_argument(command: Callable[..., None]) -> Callable[..., None]:
    return click.argument("source", metavar="DECK", callback=named_deck)(
        deck_folder_option(command)
    )


def out_option(metavar: str, words: str) -> Callable[[Any], Any]:
    path = click.Path(path_type=Path, readable=False)
    return click.option("--out", required=True, metavar=metavar, type=path, help=words)


@click.group()
@deck_folder_option
def cards() -> None:
    """List, check, solve, generate and print decks.

    DECK is mixed, walls, solids, figures, journey, a deck in the data folder, or a file.
    """


@cards.command("list")
@deck_argument
@json_option
def list_cards(source: str, as_json: bool) -> None:
    """List a deck's cards."""
    from brickparty3d.cards.reader import read_deck
    from brickparty3d.cards.reports import listing

    _print_report(listing(read_deck(source)), as_json)


@cards.command()
@deck_argument
def check(source: str) -> None:
    """Check that every card can be built and has its stated value."""
    from brickparty3d.cards.check import checked
    from brickparty3d.cards.reader import read_deck

    deck = checked(read_deck(source), source)
    say(
        trn(
            "{deck}: {n} card checked, and all is well.",
            "{deck}: {n} cards checked, and all is well.",
            len(deck.entries),
            deck=tr_name(deck.name),
        )
    )


@cards.command()
@deck_argument
@click.option("--count", is_flag=True, help="Also count the ways to build each card.")
@json_option
def solve(source: str, count: bool, as_json: bool) -> None:
    """Give each card's value and one way to build it."""
    from brickparty3d.cards.reader import read_deck
    from brickparty3d.cards.reports import solutions

    _print_report(solutions(read_deck(source), count), as_json)


@cards.command()
@click.option(
    "--kind",
    required=True,
    type=click.Choice(["walls", "solids"]),
    help="Walls are one cube thick.",
)
@out_option("FILE", "The deck file to write.")
@seed_option
@deck_folder_option
def generate(kind: str, out: Path, seed: int) -> None:
    """Write a new deck of 144 cards."""
    from brickparty3d.cards import generator, writer
    from brickparty3d.cards.motifs import Kind

    deck = generator.generate(kind.title(), generator.candidates(Kind(kind)), seed)
    origin = f"Written by: brickparty3d cards generate --kind {kind} --seed {seed}"
    _save(writer.deck_toml(deck, origin).encode(), out)
    say(
        trn(
            "Wrote {n} card to {path}, with seed {seed}.",
            "Wrote {n} cards to {path}, with seed {seed}.",
            len(deck.entries),
            path=out,
            seed=seed,
        )
    )


@cards.command("print")
@deck_argument
@out_option("FILE.pdf", "The PDF to write.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="A4 or US Letter.",
)
@click.option("--backs/--no-backs", default=True, help="Follow each page with its backs.")
def print_cards(source: str, out: Path, paper: str, backs: bool) -> None:
    """Write cards to print and cut."""
    from brickparty3d.cards.check import checked
    from brickparty3d.cards.supply import read_decks
    from brickparty3d.printing.sheets import printout

    decks = [checked(deck, source) for deck in read_decks(source)]
    printed = printout(decks, paper, backs)
    _save(printed.pdf, out)
    count = trn("{n} card", "{n} cards", sum(len(deck.entries) for deck in decks))
    sheets = trn("{n} sheet", "{n} sheets", printed.sheets)
    say(tr("Wrote {cards} on {sheets} to {path}.", cards=count, sheets=sheets, path=out))
    if backs:
        say(tr("Print at actual size, on both sides, flipping on the long edge."))
    else:
        say(tr("Print at actual size."))
    if printed.lacking:
        marks = ", ".join(f"U+{ord(mark):04X}" for mark in sorted(printed.lacking)[:10])
        click.echo(
            tr(
                'No font on this computer has {characters}, so "?" stands in. '
                "Install a font for that script, and print again.",
                characters=marks,
            ),
            err=True,
        )


def _save(content: bytes, path: Path) -> None:
    from brickparty3d.storage.output import write_output

    if backup := write_output(path, content):
        say(tr("The file that was there is now {path}.", path=backup))


def _print_report(report: dict[str, Any], as_json: bool) -> None:
    say(json.dumps(report) if as_json else "\n".join(_in_words(report)))


def _in_words(report: dict[str, Any]) -> Iterator[str]:
    yield trn(
        "{deck}: {n} card, {support} support",
        "{deck}: {n} cards, {support} support",
        len(report["cards"]),
        deck=tr_name(report["name"]),
        support=report["support"],
    )
    for number, card in enumerate(report["cards"], 1):
        facts = [
            tr("value {value}", value=card["value"]) if card["value"] else tr("cannot be built"),
            trn("{n} cube", "{n} cubes", len(card["cubes"])),
        ]
        if "ways" in card:
            facts.append(trn("{n} way", "{n} ways", card["ways"]))
        yield f"{number:3}. {tr_name(card['name'])}: {', '.join(facts)}"
        for step in card.get("bricks", ()):
            cubes = " ".join(str(list(cube)) for cube in step["cubes"])
            yield f"     {Shape(step['brick']).in_words:12} {cubes}"
