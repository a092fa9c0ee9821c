"""An evening that is run from bare phones, with nobody at the computer."""

from brickparty3d.protocol.rule_cards import Rule
from tests.support.couch import Couch, display_of
from tests.support.phones import BarePhone, code_of, port_of, until

PEOPLE = {"Ada": "fox", "Ben": "frog", "Cleo": "duck", "Dev": "panda"}


class Evening:
    def __init__(self, folder, size=(1280, 720), **settings):
        left_out = tuple(rule for rule in Rule if rule not in (Rule.NO_TALKING, Rule.YOUR_RULE))
        self.couch = Couch(folder, size, **{"deck": "walls", "left_out": left_out, **settings})
        self.couch.click("host")
        self.port = self.couch.ask(port_of)

    @property
    def server(self):
        return display_of(self.couch.services).server

    @property
    def view(self):
        return self.couch.nav.screen.view

    def frames(self):
        """A press takes one frame, what it decides another, and the new pages a third."""
        for _ in range(4):
            self.couch.wait(0)

    def scan(self, **headers):
        phone = BarePhone(self.port, **headers)
        phone.say("hello", code=self.couch.ask(code_of))
        phone.hear("seated")
        self.frames()
        return phone

    def join(self, name, character=None, **headers):
        phone = self.scan(**headers)
        self.say(phone, "name", name=name, character=character or PEOPLE[name])
        return phone

    def say(self, phone, kind, **fields):
        phone.say(kind, **fields)
        phone.catch_up()
        self.frames()

    def page(self, phone):
        """The page that the game has for this phone, once the phone has it too."""
        wanted = self.server._shared.pages[self.server.roster.number_of(phone.token)]
        until(lambda: phone.shows(wanted))
        return wanted

    def offers(self, phone):
        page = self.page(phone)
        rows = (row.button for row in page.people if row.button)
        return {button.id: button for button in (*page.choices, *page.options, *rows)}

    def tap(self, id, *phones):
        for phone in phones:
            actions = self.offers(phone)[id].actions
            for action in actions:
                self.say(phone, "play", round=self.page(phone).round, action=action)
            if not actions:
                self.say(phone, "press", id=id)

    def play(self, phone, do, **fields):
        self.say(phone, "play", round=self.view.round, action={"do": do, **fields})

    def pick_card(self, phone, index=0):
        self.play(phone, "pick-card", index=index)
        self.play(phone, "ready")

    def wait(self, seconds):
        self.couch.wait(seconds)
        self.frames()
