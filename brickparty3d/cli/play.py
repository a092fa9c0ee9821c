"""Defines the commands that open a mode in the window, and the `demo` command."""

import re
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from brickparty3d.cards.progress_bars import tally
from brickparty3d.cli.options import (
    DECK_HELP,
    check_quick,
    data_dir_option,
    given_language,
    json_option,
    named_deck,
    quick_option,
    seed_option,
)
from brickparty3d.cli.results import print_journey, print_result
from brickparty3d.jobs.garbage import loading_for_good
from brickparty3d.play.mode import Mode
from brickparty3d.text.catalogue import tr, trc, trn

_LARGEST_SIDE = 8192


def _size(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if not found or not all(0 < int(side) <= _LARGEST_SIDE for side in found.groups()):
        raise click.BadParameter(
            tr("give a size such as 1280x720, each side up to {most}.", most=_LARGEST_SIDE)
        )
    return int(found[1]), int(found[2])


def _deck(context: click.Context, option: click.Parameter, deck: str | None) -> str | None:
    """Report a bad deck before any window opens. A large one is left for the window to check."""
    if deck is None:
        return None
    from brickparty3d.cards.checked_decks import is_slow_to_load
    from brickparty3d.cards.reader import BUILT_IN
    from brickparty3d.cards.supply import MIXED, load_supply

    deck = named_deck(context, option, deck)
    if not is_slow_to_load(deck):
        load_supply(deck)
    return deck if deck in (MIXED, *BUILT_IN) else str(Path(deck).resolve())


def check_deck(deck: str | None) -> None:
    """Check even a large deck now, for a command in which nobody watches the screens."""
    from brickparty3d.cards.checked_decks import checked_deck

    if deck:
        checked_deck(deck)


def window_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that become the fields of `Launch` to a command."""
    for option in (
        data_dir_option,
        click.option(
            "--fullscreen", is_flag=True, help="Fill the screen. A key does so too: usually F11."
        ),
        click.option("--size", metavar="WxH", callback=_size, help="In pixels, such as 1280x720."),
        click.option(
            "--deck",
            metavar="DECK",
            callback=_deck,
            help=DECK_HELP,
        ),
        seed_option,
    ):
        command = option(command)
    return command


def play(mode: str | None, **options: Any) -> None:
    with loading_for_good():
        from brickparty3d.launch import Launch, open_game

        window, _ = open_game(Launch(**options, language=given_language()), mode)
    window.run()


def play_unless_commanded(
    context: click.Context, mode: str | None, options: dict[str, Any]
) -> None:
    """Open the window for a command group, unless one of its subcommands was given."""
    if context.invoked_subcommand is None:
        play(mode, **options)
        return
    assert isinstance(context.command, click.Group)
    command = context.command.commands[context.invoked_subcommand]
    for name in options:
        given = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        if given and name != "data_dir":
            raise click.UsageError(
                tr("Put --{option} after the command.", option=name)
                if _takes(command, name)
                else tr("{command} has no use for --{option}.", command=command.name, option=name)
            )


def _takes(command: click.Command, option: str) -> bool:
    below = command.commands.values() if isinstance(command, click.Group) else ()
    return any(param.name == option for each in (command, *below) for param in each.params)


@click.command()
@window_options
def host(**options: Any) -> None:
    """Open a lobby for phones, and print its address."""
    check_deck(options["deck"])  # A check on the screen would withdraw the printed code.
    with loading_for_good():
        from brickparty3d.launch import Launch, open_game

        window, services = open_game(Launch(**options, language=given_language()), None)
        from brickparty3d.menus.open_lobby import open_for_command

        click.echo(open_for_command(services))
    window.run()


def mode_command(mode: Mode) -> click.Command:
    @click.command(mode.name, help=mode.command_help)
    @window_options
    def command(**options: Any) -> None:
        play(mode.name, **options)

    return command


@click.command()
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where the pictures go.",
)
@click.option(
    "--mode",
    type=click.Choice(["duo", "party", "sprint", "brix", "journey"]),
    default="duo",
    show_default=True,
)
@quick_option
@json_option
@window_options
def demo(out: Path, mode: str, quick: bool, as_json: bool, **options: Any) -> None:
    """Save pictures of computers playing the real screens. It opens no window."""
    from brickparty3d.launch import Launch, open_services
    from brickparty3d.referee.clock import HandClock

    check_quick(mode, quick)
    check_deck(options["deck"])
    clock = HandClock()
    # The demo neither reads nor changes what players have stored.
    with tempfile.TemporaryDirectory() as scratch:
        launch = Launch(**options)._replace(data_dir=Path(scratch))
        _, services = open_services(launch, clock, offscreen=True)
        from brickparty3d.demo.games import play_brix, play_duo, play_party, play_sprint
        from brickparty3d.demo.journey import show_journey
        from brickparty3d.demo.run import Demo

        with (
            closing(services.library),
            tally(tr("Saving"), trc("progress bar unit", "pictures")) as saved,
        ):
            plays = {"duo": play_duo, "party": play_party, "brix": play_brix}
            show = Demo(services, clock, out, saved)
            if mode == "journey":
                report = partial(print_journey, show_journey(show))
            else:
                result = play_sprint(show, quick) if mode == "sprint" else plays[mode](show)
                report = partial(print_result, result)
    report(as_json)
    click.echo(tr("The pictures are in {folder}", folder=out.resolve()), err=True)
    if show.backups:
        kept = trn(
            "{n} file that was there is kept with the ending .bak.",
            "{n} files that were there are kept with the ending .bak.",
            show.backups,
        )
        click.echo(kept, err=True)
