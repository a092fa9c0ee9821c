"""Makes a sprinter's page for the times when they do not build, and a watcher's."""

from collections.abc import Sequence

from msgspec.structs import replace

from brickparty3d.net.page_parts import Person, PhoneButton, SeatPage, WatchedTeam
from brickparty3d.net.phone_pages import Halt
from brickparty3d.net.roster import Guest
from brickparty3d.protocol.requests import BuildOnOwnScreen
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn


def sprinter_page(view: SprintView, halt: Halt | None) -> SeatPage:
    seat, total = view.seat, view.totals[view.seat]
    unit = trn("point", "points", total)
    page = SeatPage(view.names[seat], view.round, view.setup.rounds, total, unit, sand=view.sand)
    page = replace(page, character=view.setup.characters[seat])
    if halt is Halt.LOBBY:
        return replace(page, covered=True, title=tr("You're in!"))
    if halt is Halt.PAUSE:
        return replace(page, covered=True, title=tr("Paused"), line=tr("The cards are covered"))
    if view.phase in (Phase.CHECK, Phase.OVER):
        return replace(page, title=tr("Is it right?"), line=tr("Watch the big screen"))
    if halt or not view.building:
        line = tr("You get the card and a table. First done turns the sand")
        return replace(page, title=tr("Get ready"), line=line)
    if view.tables[seat].open:
        here = PhoneButton("build-here", tr("Build on this screen"), (BuildOnOwnScreen(True),))
        return replace(page, title=tr("You build"), builds=True, choices=(here,))
    if (time := view.done_at[seat]) is not None:
        title = tr("Done: {time}", time=formats.tenths(time))
        return replace(page, title=title, line=tr("The others are still building"), mood="cheer")
    return replace(page, title=tr("Hands off!"), line=tr("The others are still building"))


def with_finishes(
    page: SeatPage, view: SprintView, sprinters: Sequence[Person], seat: int | None
) -> SeatPage:
    """Add how everyone did with the last card."""
    page = replace(page, title=tr("Cards on the table"), line="", people=tuple(sprinters))
    if seat is None:
        return page
    won = view.legs[-1].finishes[seat].points
    title = tr("+{points} this round", points=won) if won else tr("No points this round")
    return replace(page, title=title, mood="cheer" if won else "groan")


def sprint_watcher_page(view: SprintView, guest: Guest, paused: bool) -> SeatPage:
    """Return what someone without a seat sees, which has no card."""
    page = SeatPage(guest.name, view.round, view.setup.rounds, None, character=guest.character)
    if paused:
        return replace(page, title=tr("Paused"), line=tr("Waiting for a player to go on"))
    sprinters = zip(view.names, view.setup.characters, view.tables, strict=True)
    teams = tuple(WatchedTeam(name, (who,), table) for name, who, table in sprinters)
    page = replace(page, title=tr("You are watching"), sand=view.sand)
    return replace(page, teams=teams) if view.building else page
