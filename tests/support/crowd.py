"""A party with a device for everyone."""

from msgspec.structs import replace

from brickparty3d.cards.supply import load_supply
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.protocol.actions import PickPartner, Proceed
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from tests.support.couch import Couch
from tests.support.pads import Thumbs, plug_in

NAMES = "Ada", "Maximiliana Wolfgang", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal"


class Crowd:
    """`seats` has a p for each person and a c for each computer. Neighbours are a team."""

    def __init__(
        self, folder, seats, rule=Rule.ALL_COLOURS, secret="divider", size=(1024, 640), deck="walls"
    ):
        couch = self.couch = Couch(folder, size, secret=secret)

        self.pads = [plug_in(couch) for _ in range(seats.count("p") - 2)]
        seated = tuple(
            Seat(name, Strength.EASY if kind == "c" else None)
            for name, kind in zip(NAMES, seats, strict=False)
        )
        setup = PartySetup(seated, rules=(rule,), devices=2 + len(self.pads), on_screen=True)
        game = PartyScreen.start(
            couch.services,
            replace(setup, shared_screen=secret in ("peek", "printed")),
            load_supply(deck),
        )
        couch.services.nav.show(game)
        self.referee = game.match._referee
        self.referee.act(0, Proceed())
        for seat in range(0, len(seats) - 2, 2):
            self.referee.act(seat, PickPartner(seat + 1))
        while not couch.offers("ready"):
            couch.wait(1)
            couch.key("Enter")

    @property
    def stage(self):
        self.couch.services.nav.lay_out()
        return self.couch.services.nav.screen.stage

    @property
    def panes(self):
        return {station.seat: station.builder for station in self.stage.stations}

    def device(self, seat):
        return self.stage._seating[seat]

    def pad(self, seat):
        return self.pads[self.device(seat).number - 1]

    def confirm(self, seat, id):
        """Press the main button of this seat's pane, with whatever they hold."""
        if self.device(seat) == MOUSE:
            self.couch.click(f"seat-{seat + 1}/{id}")
        elif self.device(seat) == KEYBOARD:
            self.couch.key("Space")
        else:
            self.pad(seat).press("Y")

    def choose_cards(self):
        self.couch.click("ready")
        for station in self.stage.stations:
            seat = station.describer.seat
            self.confirm(seat, "play-value" if seat == station.seat else "play-card")
        return self

    def thumbs(self, seat):
        pane = self.panes[seat]
        if self.device(seat) == KEYBOARD:
            return Thumbs.on_keys(pane, self.couch)
        return Thumbs(pane, self.pad(seat).press)
