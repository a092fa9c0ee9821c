"""Holds the steps that several legs of the tour take."""

from brickparty3d.protocol.rule_cards import BOX_RULES
from brickparty3d.protocol.views import Phase
from brickparty3d.storage.settings import Guest
from tests.support.couch import until


def click_through(couch, *names):
    for name in names:
        couch.click(name)


def after(couch, seconds, stop):
    couch.wait(0)
    couch.wait(seconds)
    yield stop


def let_it_run_out(couch):
    game = couch.services.nav.screen
    for _ in range(100):
        game.match.skip_while(lambda: True)
        if game.view.phase is Phase.OVER:
            return
        couch.key("Space")
    raise AssertionError("the game does not end")


def pause(couch):
    couch.click("pause")
    yield "pause"
    couch.click("go-on")


def find_it_again(couch):
    """Leave the game, and find it again."""
    couch.services.nav.go_home()
    if couch.offers("continue"):
        yield from after(couch, 5, "continue")
    couch.click("past-games")
    yield "past games"
    couch.click("delete-1")
    yield "a deleted game"
    click_through(couch, "bring-back-1", "trophies")
    until(couch, lambda: couch.nav.screen.is_counted)
    yield "trophies"
    couch.click("back")
    couch.click("watch-1")
    playhead = couch.services.nav.screen.playhead
    for stop, share in (("replay", 0.35), ("end of the replay", 1)):
        playhead.pause()
        playhead.seek(playhead.length * share)
        yield from after(couch, 8, stop)


def only_rule(rule):
    return {"left_out": tuple(other for other in BOX_RULES if other is not rule)}


def guests(names, seats):
    return tuple(Guest(name, kind == "c") for name, kind in zip(names, seats, strict=False))


def start_party(couch, names, seats, rule, **settings):
    """`seats` has a p for each person and a c for each computer."""
    couch.services.nav.go_home()
    couch.services.remember(party_guests=guests(names, seats), **only_rule(rule), **settings)
    click_through(couch, "party", "start")


def option_groups(couch):
    for id in [spot.id for spot in couch.nav.page.spots if spot.id.startswith("group:")]:
        couch.click(id)
        yield f"options {id.removeprefix('group:')}"
