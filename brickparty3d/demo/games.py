"""Plays one whole game of each mode for the demo, through the real screens."""

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.brix.wall import BRICKS
from brickparty3d.bricks.cubes import GRID, extent, shifted
from brickparty3d.demo.run import BRICKS_WORTH_SHOWING, Demo
from brickparty3d.match.party import PartyMatch
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.review import TurningPointStage
from brickparty3d.modes.brix.setup import BrixMenu
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.modes.party.guests import Guests
from brickparty3d.modes.party.setup import PartyMenu
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.play.sprinting.game import SprintScreen
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixResult, BrixSeat, BrixSetup
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.rivals import RIVAL_TEAMS, rival_seats
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.views import Phase, TableView, Wait
from brickparty3d.referee.brix import simulate_brix
from brickparty3d.referee.sprint import deal_sprint
from brickparty3d.storage.settings import Guest
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Key

_BRICK_SECONDS = 6
_GUESTS = Guest("Ada"), Guest("Ben"), Guest(computer=True), Guest("Cleo"), Guest("Dev")
_WAITS = {Wait.TEAMS: "teams-set", Wait.HAND_OVER: "hand-over", Wait.RACE: "race"}
_SHOWN_MOVES = (0, 3, 6, 10, 15, BRICKS, BRICKS + 4)


def play_duo(demo: Demo) -> Result | BrixResult:
    demo.show(demo.services.nav.home(), "title")
    first, second = rival_seats(RIVAL_TEAMS[0], Strength.NORMAL)
    seats = Seat("Ada", Strength.NORMAL), first, Seat("Ben", Strength.NORMAL), second
    game = DuoScreen.start(demo.services, PartySetup(seats, duo=True), demo.deck)

    def built() -> int:
        return max(len(team.table.structure) for team in game.view.teams if team.table)

    return demo.watch(game, built, over="standings")


def play_sprint(demo: Demo, quick: bool) -> Result | BrixResult:
    services = demo.services
    demo.show(SprintMenu(services), "set-up")
    seats = tuple(Seat(name, Strength.NORMAL) for name in ("Ada", "Ben", "Cleo", "Dev"))
    deal = deal_sprint(SprintSetup(seats, quick=quick), demo.deck, services.seed())
    game = SprintScreen(services, deal, set_up=SprintMenu)

    def built() -> int:
        return len(game.view.tables[0].structure)

    return demo.watch(game, built, rule="ready", over="results")


def play_brix(demo: Demo) -> Result | BrixResult:
    services = demo.services
    demo.show(BrixMenu(services), "set-up")
    seed = services.seed()
    setup = BrixSetup((BrixSeat("Ada", 3), BrixSeat("Ben", 2)), starter=seed % 2)
    game = Brix(services, setup, BrixMenu)
    services.nav.show(game)
    # The moves come from a simulation, which a seed repeats. The match makes none of its own,
    # since it is paused for every picture and ticks at no other time.
    for number, entry in enumerate(simulate_brix(setup, seed).record().actions):
        if number in _SHOWN_MOVES:
            demo.snap_once(game.match, f"move-{number + 1}")
        assert entry.seat is not None and isinstance(entry.action, PlayMove)
        game.match.seat(entry.seat).act(entry.action)
    demo.snap("result")
    game.review()
    assert isinstance(game.stage, TurningPointStage)
    game.stage.search.result()  # waits for the coach
    demo.snap("review")
    services.nav.leave_game()
    return game.match.result()


def play_party(demo: Demo) -> Result | BrixResult:
    """Play the people's seats too, so that the screens that only people see are shown."""
    services, nav = demo.services, demo.services.nav
    services.remember(
        party_guests=_GUESTS, secret="divider", on_screen=True, strength=Strength.NORMAL
    )
    demo.show(PartyMenu(services), "set-up")
    seats = Guests(services.settings).as_seats(Strength.NORMAL)
    game = PartyScreen.start(services, PartySetup(seats, on_screen=True, devices=1), demo.deck)
    nav.show(game)
    while game.view.phase is not Phase.OVER:
        nav.lay_out()
        view, stage = game.view, game.stage
        table = describer = None
        if isinstance(stage, BuildStage):
            table = stage.stations[0].builder.controller.table
            describer = type(stage.stations[0].describer)  # each kind has its own screen
        if not table or not table.open or len(table.structure) >= BRICKS_WORTH_SHOWING:
            moment = _WAITS[view.waits_for] if view.waits_for else view.phase
            after = 6 if view.waits_for else 10
            demo.snap_once(game.match, f"round-{view.round + 1}-{moment}", after, describer)
        if table or view.picker in game.seats:
            _play_a_move(game.match, table)
            demo.clock.seconds += _BRICK_SECONDS
        elif view.phase is Phase.CHECK and not view.waits_for:
            game.proceed()  # The button would go past the score, which has a picture too.
        else:
            demo.clock.seconds += nav.guard.seconds_to_wait
            nav.handle(Key(Control.DONE.key))
    demo.snap("final-count", after=3)
    demo.snap("standings", after=30)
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
    laid = len(table.structure)
    if laid == len(card.plan):
        architect.act(actions.Done())
        return
    step = card.plan[laid]
    colours = list(Colour)[1:] if view.effects.all_colours is False else list(Colour)
    wide, _, deep = extent(card.cubes)
    builder.act(actions.Take(Brick(step.brick, colours[laid % len(colours)])))
    builder.act(actions.Lay(shifted(step.cubes, ((GRID - wide) // 2, 0, (GRID - deep) // 2))))
    for question in {actions.Question.HERE, actions.Question.NEXT} & set(builder.view.questions):
        builder.act(actions.Ask(question))
