"""People round one laptop, playing a party."""

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.cards.supply import load_supply
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from tests.support.couch import Couch, standing, view_of

NAMES = "Ada", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy"
DOT = Brick(Shape.DOT, Colour.BLUE)


def party(folder, seats, rule=Rule.NO_THUMBS, names=NAMES, size=(1280, 720), **options):
    """`seats` has a p for each person and a c for each computer. They build in turns."""
    couch = Couch(folder, size, secret="divider")
    from brickparty3d.modes.party.game import PartyScreen

    seated = tuple(
        Seat(name, Strength.EASY if kind == "c" else None)
        for name, kind in zip(names, seats, strict=False)
    )
    setup = PartySetup(seated, rules=(rule,) if rule else (), devices=1, **options)
    couch.services.nav.show(PartyScreen.start(couch.services, setup, load_supply("walls")))
    return couch


def view(couch, seat=0):
    return couch.ask(view_of, seat)


def team_up(couch):
    return next(team for team in view(couch).teams if team.playing)


def make_teams(couch):
    """Each picks the next free seat. It ends at the first hand-over, if there is one."""
    while not couch.offers("ready") and couch.services.nav.screen.is_menu:
        couch.key("Enter")


def take_turn(couch, seconds=5, right=True):
    """Two people go from their hand-over to their done call."""
    couch.key("Space", "Space")
    couch.wait(seconds)
    if right:
        couch.build(view(couch, team_up(couch).architect).card)
    else:
        couch.lay(DOT, standing(Shape.DOT, 4))
    couch.call_done(skip=False)
