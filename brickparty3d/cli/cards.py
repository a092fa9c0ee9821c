"""`cards`: list, check, solve and generate decks.

Each command imports the cards package itself, so that the other commands start quickly.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from brickparty3d.cli.options import json_option, seed_option

deck_argument = click.argument("source", metavar="DECK")


@click.group()
def cards() -> None:
    """List, check, solve and generate decks. DECK is walls, solids or a deck file."""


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
    _print(f"{deck.name}: {_counted(len(deck.entries), 'card')} checked, and all is well.")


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
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    help="The deck file to write.",
)
@seed_option
def generate(kind: str, out: Path, seed: int) -> None:
    """Write a new deck of 144 cards."""
    from brickparty3d.cards import generator, writer
    from brickparty3d.cards.motifs import Kind

    deck = generator.generate(kind.title(), generator.candidates(Kind(kind)), seed)
    origin = f"Written by: brickparty3d cards generate --kind {kind} --seed {seed}"
    if kept := writer.save(writer.deck_toml(deck, origin), out):
        _print(f"The file that was there is now {kept}.")
    _print(f"Wrote {len(deck.entries)} cards to {out}, with seed {seed}.")


def _print_report(report: dict[str, Any], as_json: bool) -> None:
    # JSON escapes all but ASCII, so it reads the same through any console or pipe.
    _print(json.dumps(report) if as_json else "\n".join(_in_words(report)))


def _in_words(report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['name']}: {_counted(len(report['cards']), 'card')}, {report['support']} support"
    for number, card in enumerate(report["cards"], 1):
        facts = [
            f"value {card['value']}" if card["value"] else "cannot be built",
            _counted(len(card["cubes"]), "cube"),
        ]
        if "ways" in card:
            facts.append(_counted(card["ways"], "way"))
        yield f"{number:3}. {card['name']}: {', '.join(facts)}"
        for step in card.get("bricks", ()):
            yield f"     {step['brick']:7}" + " ".join(str(list(cube)) for cube in step["cubes"])


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _print(text: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    click.echo(text.encode(encoding, errors="replace").decode(encoding))
