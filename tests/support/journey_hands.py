"""What travellers do and see on the Journey, off screen or in the real window."""

from brickparty3d.bricks.cubes import shifted, to_the_middle
from brickparty3d.journey.worlds import world_named, worlds
from brickparty3d.modes.journey.entrance import world_screen
from brickparty3d.protocol.plot import Star, Twist
from brickparty3d.scene.items import Material
from brickparty3d.storage.progress import travellers_of
from tests.support.couch import builder, ids, table_of
from tests.support.practice_hands import lay, marked

_ONWARD = (
    "give-up", "ready", "play-card", "skip-wait", "skip-ahead", "next-card", "next-round",
    "results", "final-count",
)  # fmt: skip


def deal_of(services):
    return services.nav.screen.match.plot_deal


def progress_of(services):
    return services.library.journeys.progress(travellers_of(services.settings))


def pointed_at(services):
    builder(services)
    return services.nav.screen.stage.surround.coach.shape


def first_with(twist):
    return next((w, plot) for w in worlds() for plot in w.plots if plot.twist is twist)


def travel_to(couch, world, plot=None):
    """Show a world, with a star for each plot that comes before this one, or for all of its own."""
    services = couch.services
    travellers = travellers_of(services.settings)
    world = world_named(world) if isinstance(world, str) else world
    for each in (each for w in worlds() if w.order <= world.order for each in w.plots):
        if each == plot:
            break
        services.library.journeys.award(travellers, each.id, [Star.BUILT])
    services.nav.leave_game()
    services.nav.show(world_screen(services, travellers, world))


def visit(couch, world, plot):
    travel_to(couch, world, plot)
    couch.click(f"plot-{world.plots.index(plot) + 1}")
    couch.wait(1)


def build(couch, start=0, stop=None):
    """Lay some steps of the plan that are not yet on the table, in the middle of the mat."""
    deal = couch.ask(deal_of)
    for step in deal.plan[deal.twist is Twist.LAID :][start:stop]:
        if step.brick not in (laid.brick.shape for laid in couch.ask(table_of).structure):
            lay(couch, step.brick, shifted(step.cubes, to_the_middle(deal.card.cubes)))


def follow_the_mark(couch):
    """Lay the brick that the tutorial points at on its golden mark."""
    lay(couch, couch.ask(pointed_at), tuple(couch.ask(marked, Material.GHOST)))


def see_it_solved(couch):
    couch.wait(0.5)
    couch.wait(3)


def give_up_the_race(couch):
    """Give up every round, and pass each show, until the way back to the world is offered."""
    for _ in range(60):
        spots = couch.ask(ids)
        if "to-the-world" in spots:
            return
        if onward := next((id for id in _ONWARD if id in spots), None):
            couch.click(onward)
        elif "seams" in spots:  # A pair's way to give up is in the pause.
            for id in ("pause", "give-up", "confirm"):
                couch.click(id)
        couch.wait(1)
    raise AssertionError(f"the race is stuck at {spots}")
