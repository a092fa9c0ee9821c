"""Tours the sprint, practice, describing to the computer, and Brix."""

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.setup import BrixMenu
from brickparty3d.protocol.actions import PickPartner
from brickparty3d.protocol.brix import BrixSeat, BrixSetup
from brickparty3d.protocol.rule_cards import Rule
from tests.support import brix_hands, practice_hands, speaking, sprinters
from tests.support import describing as typing
from tests.support.brix_games import moves_of
from tests.support.pads import plug_in
from tests.support.party_table import view
from tests.tour.steps import (
    after,
    click_through,
    find_it_again,
    only_rule,
    option_groups,
    pause,
    start_party,
)


def sprint(couch, names):
    couch.click("sprint")
    yield "set-up"
    couch.click("player")
    yield "who is playing"
    click_through(couch, "back", "start")
    yield "countdown"
    couch.wait(2)
    for number in range(5):
        couch.wait(20)
        if number == 1:
            click_through(couch, "pause", "give-up")
        else:
            if number == 2:
                yield "building"
                yield from pause(couch)
                couch.click("restart")
                yield "restart"
                couch.click("go-on")
            sprinters.build(couch.services.nav.screen.match._referee)
        if number in (1, 2):
            yield from after(couch, 3, f"reveal {number}")
        couch.wait(1)
        couch.wait(3)
        couch.key("Space")
    yield from after(couch, 4, "results")
    yield from find_it_again(couch)
    couch.services.nav.go_home()
    click_through(couch, "sprint", "preset:rivals")
    yield "set-up with rivals"
    couch.click("options")
    yield from option_groups(couch)
    couch.click("start")
    couch.wait(2)
    yield from after(couch, 20, "rivals")


def sprint_with_friends(couch, names):
    couch.services.remember(sprint_names=names[:4], sprint_friends=True)
    click_through(couch, "sprint", "start")
    yield "line-up"
    couch.click("start")
    yield "hand-over"
    couch.wait(1)
    couch.key("Space")
    yield from after(couch, 2, "run")
    plug_in(couch), plug_in(couch)
    couch.services.nav.go_home()
    click_through(couch, "sprint", "start", "start")
    yield "devices"
    couch.click("ready")
    yield from after(couch, 2, "heat")
    click_through(couch, "pause", "give-up")
    yield from after(couch, 8, "verdicts")


def describing(couch, names):
    couch.services.remember(
        player=names[0], names=names[:2], alone=True, **only_rule(Rule.NO_THUMBS)
    )
    click_through(couch, "practice", "describe:true", "next-card")
    yield "lesson"
    couch.click("turn")
    yield "lesson on solids"
    couch.click("start")
    yield from after(couch, 1, "a card to describe")
    yield from speaking.tour(couch)
    typing.tell(couch, "12, 12, 12")
    yield "cannot be built"
    couch.services.nav.screen.pause_choices()[-1].act()
    typing.tell(couch, "1, 2, 3, 4")
    yield from after(couch, 5, "described")
    click_through(couch, "all-cards", "all-cards")
    yield from after(couch, 2, "cards described")
    couch.services.nav.go_home()
    couch.click("duo")
    yield "set-up alone"
    couch.click("start")
    yield from after(couch, 3, "curtain")
    couch.key("Space")
    yield from after(couch, 2, "choosing")
    couch.key("Space")
    typing.tell(couch, "2, 3, 1")
    yield "typing"
    yield from pause(couch)
    start_party(couch, names, "pcpc", Rule.ALL_COLOURS, secret="divider")
    game = couch.services.nav.screen
    game.proceed()
    game.seats[0].act(PickPartner(1))
    game.go_on()
    couch.wait(0)
    click_through(couch, "swap-roles-in-team-1", "ready")
    couch.wait(31)
    typing.tell(couch, "2, 3, 1")
    yield "typing beside another team"
    speaking.start_speaking(couch)
    yield "speaking beside another team"


def practice(couch, names):
    couch.click("practice")
    practice_hands.settle(couch)
    yield "shelves"
    couch.click("shelf:animals")
    practice_hands.settle(couch)
    yield "gallery"
    couch.click("next-card")
    practice_hands.hint(couch)
    yield "hint"
    yield from pause(couch)
    practice_hands.build(couch, view(couch).card)
    yield from after(couch, 5, "solved")
    click_through(couch, "all-cards", "free-building")
    yield "free building"
    yield from find_it_again(couch)


def brix(couch, names):
    couch.services.remember(names=names[:2], brix_level=0, brix_coach=True, brix_variant="versus")
    couch.click("brix")
    yield "set-up"
    couch.click("options")
    yield "options"
    couch.click("start")
    brix_hands.play(couch, "0hoX")
    couch.services.nav.go_home()
    yield from after(couch, 5, "continue")
    click_through(couch, "brix", "puzzles")
    practice_hands.settle(couch)
    yield "puzzles"
    couch.key("Enter")
    yield "puzzle"
    seats, moves = (BrixSeat(names[0]), BrixSeat(names[1])), tuple(moves_of("versus", 24))
    couch.services.nav.leave_game()
    couch.services.nav.show(
        Brix(couch.services, BrixSetup(seats, Variant.VERSUS, 0, moves), BrixMenu)
    )
    yield "playing"
    yield from pause(couch)
    couch.click_at(couch.ask(brix_hands.point_of, 2, 0))
    yield "warning"
    couch.click("pull-it-anyway")
    yield from after(couch, 4, "ending")
    couch.click("where-it-turned")
    yield "review"
    yield from find_it_again(couch)
