"""Tours the two-player game and the party, with their lobbies."""

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.protocol.actions import Done, Lay, Take
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.rule_cards import OwnRule, Rule
from tests.support import workbench
from tests.support.browsers import browser_party, to_the_building
from tests.support.couch import display_of, standing
from tests.support.pads import plug_in
from tests.support.party_table import DOT, make_teams, take_turn, view
from tests.tour.steps import (
    after,
    click_through,
    find_it_again,
    guests,
    let_it_run_out,
    only_rule,
    option_groups,
    pause,
    start_party,
)


def duo(couch, names):
    couch.services.remember(names=names[:2], secret=None, deck="mixed", **only_rule(Rule.YES_OR_NO))
    couch.click("duo")
    yield "warm-up"
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.call_done()
    yield from after(couch, 8, "warm-up missed")
    couch.click("play-for-real")
    yield "secret"
    couch.click("divider")
    yield "set-up"
    couch.click("first-player-character")
    yield from after(couch, 1, "characters")
    click_through(couch, "character:dragon", "options")
    yield from option_groups(couch)
    couch.click("deck:more")
    workbench.settle(couch)
    yield "decks"
    click_through(couch, "back", "start")
    yield from after(couch, 3, "curtain")
    couch.key("Space")
    yield from after(couch, 2, "choosing")
    couch.key("Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    yield "building"
    yield from pause(couch)
    couch.change_secret("peek")
    yield "face down"
    couch.key("Tab")
    yield "look away"
    couch.wait(2)
    couch.key("Tab", "Tab")
    yield from after(couch, 2, "second look")
    couch.change_secret("divider")
    couch.key("Space")
    yield "not done"
    yield from after(couch, 2, "done")
    couch.key("Space")
    yield "false alarm"
    couch.key("Space")
    yield from after(couch, 8, "check")
    let_it_run_out(couch)
    yield from after(couch, 8, "standings")
    yield from find_it_again(couch)


def printed(couch, names):
    couch.services.remember(names=names[:2], secret="printed", warmed_up=True, played_together=True)
    couch.services.nav.go_home()
    yield from after(couch, 5, "title for a pair")
    couch.click("duo")
    yield from after(couch, 3, "curtain")
    couch.key("Space")
    couch.type("7")
    couch.key("Enter")
    yield "wrong number"
    couch.services.nav.go_home()
    click_through(couch, "practice", "printed-card")
    yield "a printed card's number"
    couch.type(next(iter(numbered(read_deck("walls").entries))))
    yield "a printed card in Practice"


def _two_computers(couch, names):
    couch.services.remember(names=names[:2], brix_level=0, brix_browser=True)
    couch.click("brix")
    yield "Brix in a browser"
    couch.click("start")
    yield "inviting a friend"
    couch.nav.go_home()
    couch.services.remember(brix_browser=False)


def phones(couch, names):
    start_party(couch, names, "p" * 9, Rule.NO_TALKING, secret="phone")
    yield "lobby"
    yield from after(couch, 30, "no phone comes")
    couch.nav.go_home()
    yield from _two_computers(couch, names)
    couch.click("host")
    yield "open lobby"
    couch.click("play-here")
    couch.type(names[0])
    yield "joining at the computer"
    couch.key("Enter")
    roster = display_of(couch.services).server.roster
    for name in names[1:9]:
        roster.add_guest(online=())
        free = next(id for id in CAST if id not in roster.taken_characters())
        roster.name_guest(roster.guests[-1].number, name, free)
    yield from after(couch, 3, "full stage")
    couch.click("play")
    yield "latecomers are invited"


def party_in_turns(couch, names):
    own = OwnRule(names[0][0] * 60 + names[1][0] * 60, Rule.OFF_HAND)
    couch.services.remember(party_guests=guests(names, "p" * 9), own_rule=own, own_rule_dealt=True)
    couch.click("party")
    yield "set-up"
    couch.click("options")
    yield from option_groups(couch)
    couch.click("your-rule")
    yield "your rule"
    start_party(couch, names, "p" * 9, None)
    yield "first rule"
    couch.key("Space")
    yield from after(couch, 2, "picking")
    make_teams(couch)
    take_turn(couch, right=False)
    yield from after(couch, 2, "hand-over")
    couch.key("Space", "Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    yield "building"
    couch.call_done()
    take_turn(couch)
    take_turn(couch, right=False)
    yield from after(couch, 3, "race")
    couch.key("Space")
    yield from after(couch, 2, "close-up")
    yield from after(couch, 20, "check")
    yield from find_it_again(couch)


def party_at_once(couch, names):
    for _ in range(6):
        plug_in(couch)
    start_party(couch, names, "p" * 8, Rule.ALL_COLOURS)
    make_teams(couch)
    while not couch.offers("ready"):
        couch.key("Enter")
    yield "devices"
    couch.click("ready")
    yield from after(couch, 2, "choosing")
    couch.wait(30)
    yield "building"
    yield from pause(couch)


def arena(couch, names):
    for seats, rule in (("b" * 8, Rule.NO_TALKING), ("bbbbcc", Rule.BACKS_TURNED)):
        game, _browsers = browser_party(couch, seats, rule, names=names)
        to_the_building(couch, game)
        for step in view(couch).card.plan:
            game.seats[1].act(Take(Brick(step.brick, Colour.RED)))
            game.seats[1].act(Lay(step.cubes))
        game.seats[0].act(Done())
        yield from after(couch, 3, rule.value)
        couch.services.nav.go_home()


def party_with_computers(couch, names):
    start_party(couch, names, "p" + "c" * 7, Rule.BACKS_TURNED)
    make_teams(couch)
    yield "value"
    couch.click("value-8")
    couch.wait(1)
    yield from after(couch, 13, "listening")
    yield from pause(couch)
    start_party(couch, names, "pcc", Rule.NO_THUMBS)
    couch.key("Space", "Space")
    yield from after(couch, 20, "watching")
    start_party(couch, names, "c" * 9, Rule.NO_THUMBS)
    let_it_run_out(couch)
    yield from after(couch, 30, "final count")
