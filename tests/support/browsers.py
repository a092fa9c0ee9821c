"""Games in which people build in browsers, with bare WebSockets that send what a page does."""

import threading

import msgspec

from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import shifted
from brickparty3d.cards.supply import load_supply
from brickparty3d.match.peeks import WARNING_SECONDS
from brickparty3d.protocol import actions
from brickparty3d.protocol.requests import GoOn, Peek
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from tests.support.couch import Couch, display_of
from tests.support.party_table import NAMES
from tests.support.phones import BarePhone, code_of, port_of, until


class Browser(BarePhone):
    """It waits for each message to be taken in, and has the game draw the frame that follows."""

    couch, number = None, 0

    @classmethod
    def on(cls, phone, couch):
        """Go on with a phone that has joined in another way."""
        phone.__class__, phone.couch = cls, couch
        return phone

    def next_stint(self):
        self.building(lambda message: message["page"] and not message["done"])
        self.number = 0
        return self

    def tell(self, kind, **fields):
        woken = threading.Event()
        self.couch.services.desktop.wake = woken.set
        self.say(kind, **msgspec.to_builtins(fields))
        until(woken.is_set)
        self.couch.wait(0)

    def building(self, holds=lambda message: True):
        """Return the latest message about this seat's table, once it is as `holds` wants."""
        while not (self.latest.get("building") and holds(self.latest["building"])):
            self.hear("building")
        return self.latest["building"]

    def table_page(self):
        return self.building(lambda message: message["page"])["page"]

    def do(self, *done):
        for action in done:
            self.number += 1
            self.tell("build", stint=self.building()["stint"], number=self.number, action=action)
            self.building(lambda message: message["done"] >= self.number)
        return self.building()

    def build(self, steps, colour=Colour.RED, at=(2, 0, 5)):
        for step in steps:
            self.do(actions.Take(Brick(step.brick, colour)), actions.Lay(shifted(step.cubes, at)))
        return self.building()


def sit_down(couch, seats):
    browsers = {n: Browser.seated(couch.ask(port_of), couch.ask(code_of), n) for n in seats}
    until(lambda: set(seats) <= display_of(couch.services).server.online)
    couch.wait(0)
    for browser in browsers.values():
        browser.couch = couch
    return browsers


def deal_party(couch, seats, rule=Rule.NO_TALKING, deck="walls", names=NAMES, **options):
    """Deal a party with one device. A seat is b with a browser, p without, or c for a computer."""
    from brickparty3d.modes.party.game import PartyScreen

    couch.services.remember(secret="phone")
    seated = tuple(
        Seat(name, Strength.EASY if kind == "c" else None)
        for name, kind in zip(names, seats, strict=False)
    )
    options = {"devices": 1, "own_screens": True, "browsers": True, "on_screen": True} | options
    setup = PartySetup(seated, rules=(rule,), shared_screen=True, **options)
    return PartyScreen.start(couch.services, setup, load_supply(deck))


def browser_party(couch, seats, *args, **options):
    game = deal_party(couch, seats, *args, **options)
    couch.services.nav.show(game)
    browsers = sit_down(couch, [n for n, kind in enumerate(seats) if kind == "b"])
    game.resume()
    return game, browsers


def to_the_building(couch, game, card=0):
    """Neighbours pair off. The first of each pair describes, unless the other is a computer."""
    couch.wait(0)
    game.proceed()
    while (picker := game.view.picker) is not None:
        game.seats[picker].act(actions.PickPartner(picker + 1))
    for _ in range(2):
        game.name_architects(t.members[0] for t in game.view.teams_up if t.architect is None)
        game.public.act(GoOn())
    for team in game.view.teams_up:
        if team.architect in game.seats:
            if game.seats[team.architect].view.covered:
                game.seats[team.architect].act(Peek(True))
                couch.wait(WARNING_SECONDS + 0.01)
            game.seats[team.architect].act(actions.PickCard(card))
            game.seats[team.architect].act(actions.Ready())
            game.seats[team.architect].act(Peek(False))
        else:
            game.seats[team.builder].act(actions.PickValue(5))
            game.seats[team.builder].act(actions.Ready())
    couch.wait(0)


def building_party(folder, seats, rule=Rule.NO_TALKING, size=(1280, 720), card=0, **options):
    couch = Couch(folder, size)
    game, browsers = browser_party(couch, seats, rule, **options)
    to_the_building(couch, game, card)
    return couch, game, browsers
