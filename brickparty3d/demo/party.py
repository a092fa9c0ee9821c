"""The demo's party. Stand-ins play the people's seats, so that the people's screens show."""

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import GRID, extent, shifted
from brickparty3d.demo.run import BRICKS_WORTH_SHOWING, Demo
from brickparty3d.match.party import PartyMatch
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.modes.party.guests import Guests
from brickparty3d.modes.party.setup import PartyMenu
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.protocol import actions
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.setup import PartySetup, Strength
from brickparty3d.protocol.views import Phase, TableView, Wait
from brickparty3d.storage.settings import Guest
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Key

_BRICK_SECONDS = 6
_GUESTS = Guest("Ada"), Guest("Ben"), Guest(computer=True), Guest("Cleo"), Guest("Dev")
_WAITS = {Wait.TEAMS: "teams-set", Wait.HAND_OVER: "hand-over", Wait.RACE: "race"}


def play_party(demo: Demo) -> Result | BrixResult:
    services, nav = demo.services, demo.services.nav
    services.remember(
        party_guests=_GUESTS, secret="divider", on_screen=True, strength=Strength.NORMAL
    )
    demo.show(PartyMenu(services), "set-up")
    setup = PartySetup(
        Guests(services.settings).as_seats(Strength.NORMAL), on_screen=True, devices=1
    )
    nav.show(game := PartyScreen.start(services, setup, demo.deck))
    while game.view.phase is not Phase.OVER:
        nav.lay_out()
        view, stage = game.view, game.stage
        table = (
            stage.stations[0].builder.controller.table if isinstance(stage, BuildStage) else None
        )
        if not table or not table.open or len(table.structure) >= BRICKS_WORTH_SHOWING:
            moment = _WAITS[view.waits_for] if view.waits_for else view.phase
            demo.snap_once(
                game.match, f"round-{view.round + 1}-{moment}", 6 if view.waits_for else 10
            )
        if table or view.picker in game.seats:
            _play_a_move(game.match, table)
            demo.clock.seconds += _BRICK_SECONDS
        else:
            demo.clock.seconds += nav.guard.seconds_to_wait
            nav.handle(Key(Control.DONE.key))
    demo.snap("final-count", 3)
    demo.snap("standings", 30)
    return game.match.result()


def _play_a_move(match: PartyMatch, table: TableView | None) -> None:
    """Make one move for the people who are up. They build in turns, so every brick is there."""
    view = match.public.view
    if (picker := view.picker) is not None:
        # Across the table if that seat is free. The referee refuses the others.
        seats = len(view.names)
        partners = ((picker + seats // 2 + step) % seats for step in range(seats))
        next(n for n in partners if not match.seat(picker).act(actions.PickPartner(n)))
        return
    [team] = view.teams_up
    architect, builder = match.seat(team.architect or 0), match.seat(team.builder or 0)
    if view.phase is Phase.ROLES:
        if values := builder.view.values:
            builder.act(actions.PickValue(values[view.round % len(values)]))
        else:
            architect.act(actions.PickCard(2 * view.round % len(architect.view.hand)))
        builder.act(actions.Ready())
        return
    card = architect.view.card
    assert card and table
    if (laid := len(table.structure)) == len(card.plan):
        architect.act(actions.Done())
        return
    colours, (wide, _, deep) = list(Colour)[view.effects.all_colours is False :], extent(card.cubes)
    builder.act(actions.Take(Brick(card.plan[laid].brick, colours[laid % len(colours)])))
    builder.act(
        actions.Lay(shifted(card.plan[laid].cubes, ((GRID - wide) // 2, 0, (GRID - deep) // 2)))
    )
    for question in {actions.Question.HERE, actions.Question.NEXT}.intersection(
        builder.view.questions
    ):
        builder.act(actions.Ask(question))
