"""The demo's party. Stand-ins play the people's seats, so that the people's screens show."""

from collections.abc import Callable
from itertools import cycle

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import GRID, extent, shifted
from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.modes.party.game import Party
from brickparty3d.modes.party.guests import Guests
from brickparty3d.modes.party.picking import Picking
from brickparty3d.modes.party.setup import PartyMenu
from brickparty3d.play.replay.race_replay import RaceReplay
from brickparty3d.play.services import Services
from brickparty3d.play.teams.build_view import BuildView
from brickparty3d.protocol import actions
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.setup import PartySetup, Strength
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import Referee
from brickparty3d.storage.settings import Guest
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Key
from brickparty3d.ui.screen import Screen

_BRICK_SECONDS = 6
_GUESTS = Guest("Ada"), Guest("Ben"), Guest(computer=True), Guest("Cleo"), Guest("Dev")


def play_party(
    services: Services, clock: HandClock, snap: Callable[[str, float], None]
) -> Result | BrixResult:
    """`snap` saves a picture of the screen as it is some seconds later."""
    services.remember(
        party_guests=_GUESTS, secret="divider", on_screen=True, strength=Strength.NORMAL
    )
    services.nav.show(PartyMenu(services))
    snap("set-up", 1)
    setup = PartySetup(
        Guests(services.settings).as_seats(Strength.NORMAL), on_screen=True, devices=1
    )
    game = Party(services, setup, load_supply(services.deck or MIXED))
    services.nav.show(game)
    referee, shown = game.referee, set()
    while game.view.phase is not Phase.OVER:
        services.nav.lay_out()
        view, stage = game.view, game.stage
        name = f"round-{view.round + 1}-{_moment(view, stage)}"
        if (name, type(stage)) not in shown and _is_worth_showing(view, stage):
            shown.add((name, type(stage)))
            referee.pause("picture")
            snap(name, 6 if isinstance(stage, RaceReplay) else 10)
            referee.resume("picture")
        if isinstance(stage, BuildView) or view.picker not in (None, *view.computers):
            _play_a_move(referee)
            clock.seconds += _BRICK_SECONDS
        else:
            clock.seconds += services.nav.guard.seconds_to_wait
            services.nav.handle(Key(Control.DONE.bound_key))
    snap("final-count", 3)
    snap("standings", 30)
    return referee.result()


def _moment(view: PartyView, stage: Screen) -> str:
    if isinstance(stage, RaceReplay):
        return "race"
    if view.phase is Phase.ROLES and not isinstance(stage, BuildView):
        return "teams-set" if isinstance(stage, Picking) else "hand-over"
    return view.phase


def _is_worth_showing(view: PartyView, stage: Screen) -> bool:
    if view.phase is Phase.BUILD and isinstance(stage, BuildView):
        return len(stage.builder.controller.table.structure) >= 3
    return True


def _play_a_move(referee: Referee[PartyView]) -> None:
    """One move for the people who are up. They build in turns, so every brick is there."""
    view = referee.view(0)
    if (picker := view.picker) is not None:
        # Across the table if that seat is free. The referee refuses the others.
        seats = len(view.names)
        for far in range(seats // 2, seats // 2 + seats):
            if referee.act(picker, actions.PickPartner((picker + far) % seats)) is None:
                return
    [team] = view.teams_up
    assert team.architect is not None and team.builder is not None
    architect, builder = team.architect, team.builder
    secret = referee.view(architect)
    if view.phase is Phase.ROLES:
        if values := referee.view(builder).values:
            referee.act(builder, actions.PickValue(values[view.round % len(values)]))
        else:
            referee.act(architect, actions.PickCard(2 * view.round % len(secret.hand)))
        referee.act(builder, actions.Ready())
        return
    table = referee.view(builder).teams[view.teams.index(team)].table
    assert secret.card and table
    if (laid := len(table.structure)) == len(secret.card.plan):
        referee.act(architect, actions.Done())
        return
    colours = cycle(list(Colour)[view.effects.all_colours is False :])
    step, colour = list(zip(secret.card.plan, colours, strict=False))[laid]
    wide, _, deep = extent(secret.card.cubes)
    referee.act(builder, actions.Take(Brick(step.brick, colour)))
    referee.act(
        builder, actions.Lay(shifted(step.cubes, ((GRID - wide) // 2, 0, (GRID - deep) // 2)))
    )
    if view.effects.speech is Speech.YES_OR_NO:
        referee.act(builder, actions.Ask(actions.Question.HERE))
    elif view.effects.blinds_architect:
        referee.act(builder, actions.Ask(actions.Question.NEXT))
