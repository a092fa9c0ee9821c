"""Tours the title, its menus and the workshop."""

from brickparty3d.modes.registry import MODES
from brickparty3d.play.decks.checking import CheckDeck
from brickparty3d.play.rewards.screen import open_rewards
from brickparty3d.protocol.plot import Star
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import PadPress
from tests.support import workbench
from tests.support.couch import until
from tests.tour.steps import (
    after,
    click_through,
)


def menus(couch, names):
    yield from after(couch, 5, "title")
    couch.click("more")
    yield "more of the title"
    couch.click("how-to-play")
    for tab in ("building", *MODES):
        couch.click(f"lesson:{tab}")
        yield f"How to play {tab}"
    couch.services.nav.go_home()
    click_through(couch, "settings", "tab:look")
    yield "Settings Look and sound"
    couch.click("tab:rules")
    yield "Settings Rule cards"
    couch.click("tab:keys")
    yield "keys"
    couch.click("key:undo")
    couch.key("Space")
    yield "key clash"
    click_through(couch, "cancel", "tab:gamepad")
    yield "gamepad buttons"
    couch.click("button:fit")
    couch.send(PadPress("Select", Device("gamepad", 1)))
    yield "button clash"
    couch.click("cancel")
    couch.services.nav.go_home()
    couch.click("past-games")
    yield "no past games"
    couch.click("trophies")
    yield "no trophies"
    couch.services.library.journeys.award(names[0], "tour", list(Star))
    open_rewards(couch.services, names[0])
    yield from after(couch, 1, "toy box")
    couch.services.nav.warn(
        tr("The library could not be read, so it was set aside and a new one was made.")
    )
    yield "notice"


def workshop(couch, names):
    couch.click("workshop")
    workbench.settle(couch)
    yield "decks"
    couch.click("new-deck")
    couch.type(names[0])
    yield "new deck"
    couch.key("Enter")
    workbench.click(couch, "surprise-me")
    yield "surprise"
    workbench.click(couch, "back", "make-a-card")
    yield "empty card"
    workbench.click(couch, "build-with:add", "name")
    couch.type(names[1])
    workbench.stack(couch, 2, 3, 1)
    workbench.settle(couch)
    yield "card"
    couch.click("build-with:paint")
    yield "paint"
    couch.click("hinging:true")
    yield "parts that swing"
    couch.click("save-the-card")
    workbench.settle(couch)
    yield "own deck"
    couch.click("print")
    yield "print"
    couch.click("back")
    card = f'[[card]]\nname = "{names[1]}"\nfront = "#.\\n##"\n'
    large = couch.services.decks.add("Large", f'name = "{names[0]}"\n{card * 6000}'.encode())
    couch.services.nav.show(CheckDeck(couch.services, str(large), lambda is_ready: None))
    until(couch, lambda: couch.services.nav.screen.checked)
    yield "checking a large deck"
    couch.click("back")
