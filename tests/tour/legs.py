"""The tour's legs. Each plays from the title screen, and yields a name at every stop."""

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.modes.registry import MODES
from brickparty3d.play.decks.checking import CheckDeck
from brickparty3d.play.rewards.screen import open_rewards
from brickparty3d.protocol.actions import Done, Lay, PickPartner, Take
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.plot import Star
from brickparty3d.protocol.rule_cards import BOX_RULES, OwnRule, Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.storage.settings import Guest
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import PadPress
from tests.support import brix_hands as brix_hands
from tests.support import describing as typing
from tests.support import practice_hands as practice_hands
from tests.support import speaking, sprinters, workbench
from tests.support.brix_games import moves_of
from tests.support.browsers import browser_party, to_the_building
from tests.support.couch import display_of, standing, until
from tests.support.dioramas import world_with
from tests.support.pads import plug_in
from tests.support.party_table import DOT, make_teams, take_turn, view
from tests.tour import journey


def menus(couch, names):

    yield from _after(couch, 5, "title")
    couch.click("more")
    yield "more of the title"
    couch.click("how-to-play")
    for tab in ("building", *MODES):
        couch.click(f"lesson:{tab}")
        yield f"How to play {tab}"
    couch.services.nav.go_home()
    _click(couch, "settings", "tab:look")
    yield "Settings Look and sound"
    couch.click("tab:rules")
    yield "Settings Rule cards"
    couch.click("tab:keys")
    yield "keys"
    couch.click("key:undo")
    couch.key("Space")
    yield "key clash"
    _click(couch, "cancel", "tab:gamepad")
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
    yield from _after(couch, 1, "toy box")
    couch.services.nav.warn(
        tr("The library could not be read, so it was set aside and a new one was made.")
    )
    yield "notice"


def worlds(couch, names):
    world_with(couch, "harbour", 0, names[:1])
    yield from _after(couch, 1, "an empty world")
    world_with(couch, "harbour", 10, names[:2])
    couch.click("plot-1")
    yield from _after(couch, 1, "a close look")
    world_with(couch, "harbour", 12, names[:1], arriving=True)
    yield from _after(couch, 4, "a full world")
    world_with(couch, "moon", 0, names[:1])
    yield from _after(couch, 1, "a closed world")


def duo(couch, names):
    couch.services.remember(names=names[:2], secret=None, deck="mixed", **_only(Rule.YES_OR_NO))
    couch.click("duo")
    yield "warm-up"
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.call_done()
    yield from _after(couch, 8, "warm-up missed")
    couch.click("play-for-real")
    yield "secret"
    couch.click("divider")
    yield "set-up"
    couch.click("first-player-character")
    yield from _after(couch, 1, "characters")
    _click(couch, "character:dragon", "options")
    yield "options"
    couch.click("deck:more")
    workbench.settle(couch)
    yield "decks"
    _click(couch, "back", "start")
    yield from _after(couch, 3, "curtain")
    couch.key("Space")
    yield from _after(couch, 2, "choosing")
    couch.key("Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    yield "building"
    yield from _pause(couch)
    couch.change_secret("peek")
    yield "face down"
    couch.key("Tab")
    yield "look away"
    couch.wait(2)
    couch.key("Tab", "Tab")
    yield from _after(couch, 2, "second look")
    couch.change_secret("divider")
    couch.key("Space")
    yield "not done"
    yield from _after(couch, 2, "done")
    couch.key("Space")
    yield "false alarm"
    couch.key("Space")
    yield from _after(couch, 8, "check")
    _let_it_run_out(couch)
    yield from _after(couch, 8, "standings")
    yield from _saved(couch)


def printed(couch, names):
    couch.services.remember(names=names[:2], secret="printed", warmed_up=True, played_together=True)
    couch.services.nav.go_home()
    yield from _after(couch, 5, "title for a pair")
    couch.click("duo")
    yield from _after(couch, 3, "curtain")
    couch.key("Space")
    couch.type("7")
    couch.key("Enter")
    yield "wrong number"
    couch.services.nav.go_home()
    _click(couch, "practice", "printed-card")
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
    _start_party(couch, names, "p" * 9, Rule.NO_TALKING, secret="phone")
    yield "lobby"
    yield from _after(couch, 30, "no phone comes")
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
    yield from _after(couch, 3, "full stage")
    couch.click("play")
    yield "latecomers are invited"


def party_in_turns(couch, names):
    own = OwnRule(names[0][0] * 60 + names[1][0] * 60, Rule.OFF_HAND)
    couch.services.remember(party_guests=_guests(names, "p" * 9), own_rule=own, own_rule_dealt=True)
    couch.click("party")
    yield "set-up"
    couch.click("options")
    yield "options"
    couch.click("your-rule")
    yield "your rule"
    _start_party(couch, names, "p" * 9, None)
    yield "first rule"
    couch.key("Space")
    yield from _after(couch, 2, "picking")
    make_teams(couch)
    take_turn(couch, right=False)
    yield from _after(couch, 2, "hand-over")
    couch.key("Space", "Space")
    couch.lay(DOT, standing(Shape.DOT, 4))
    yield "building"
    couch.call_done()
    take_turn(couch)
    take_turn(couch, right=False)
    yield from _after(couch, 3, "race")
    couch.key("Space")
    yield from _after(couch, 2, "close-up")
    yield from _after(couch, 20, "check")
    yield from _saved(couch)


def party_at_once(couch, names):
    for _ in range(6):
        plug_in(couch)
    _start_party(couch, names, "p" * 8, Rule.ALL_COLOURS)
    make_teams(couch)
    while not couch.offers("ready"):
        couch.key("Enter")
    yield "devices"
    couch.click("ready")
    yield from _after(couch, 2, "choosing")
    couch.wait(30)
    yield "building"
    yield from _pause(couch)


def arena(couch, names):
    for seats, rule in (("b" * 8, Rule.NO_TALKING), ("bbbbcc", Rule.BACKS_TURNED)):
        game, _browsers = browser_party(couch, seats, rule, names=names)
        to_the_building(couch, game)
        for step in view(couch).card.plan:
            game.seats[1].act(Take(Brick(step.brick, Colour.RED)))
            game.seats[1].act(Lay(step.cubes))
        game.seats[0].act(Done())
        yield from _after(couch, 3, rule.value)
        couch.services.nav.go_home()


def party_with_computers(couch, names):
    _start_party(couch, names, "p" + "c" * 7, Rule.BACKS_TURNED)
    make_teams(couch)
    yield "value"
    couch.click("value-8")
    couch.wait(1)
    yield from _after(couch, 13, "listening")
    yield from _pause(couch)
    _start_party(couch, names, "pcc", Rule.NO_THUMBS)
    couch.key("Space", "Space")
    yield from _after(couch, 20, "watching")
    _start_party(couch, names, "c" * 9, Rule.NO_THUMBS)
    _let_it_run_out(couch)
    yield from _after(couch, 30, "final count")


def sprint(couch, names):
    couch.click("sprint")
    yield "set-up"
    couch.click("player")
    yield "who is playing"
    _click(couch, "back", "start")
    yield "countdown"
    couch.wait(2)
    for number in range(5):
        couch.wait(20)
        if number == 1:
            _click(couch, "pause", "give-up")
        else:
            if number == 2:
                yield "building"
                yield from _pause(couch)
                couch.click("restart")
                yield "restart"
                couch.click("go-on")
            sprinters.build(couch.services.nav.screen.match._referee)
        if number in (1, 2):
            yield from _after(couch, 3, f"reveal {number}")
        couch.wait(1)
        couch.wait(3)
        couch.key("Space")
    yield from _after(couch, 4, "results")
    yield from _saved(couch)
    couch.services.nav.go_home()
    _click(couch, "sprint", "preset:rivals")
    yield "set-up with rivals"
    couch.click("options")
    yield "options"
    couch.click("start")
    couch.wait(2)
    yield from _after(couch, 20, "rivals")


def sprint_with_friends(couch, names):
    couch.services.remember(sprint_names=names[:4], sprint_friends=True)
    _click(couch, "sprint", "start")
    yield "line-up"
    couch.click("start")
    yield "hand-over"
    couch.wait(1)
    couch.key("Space")
    yield from _after(couch, 2, "run")
    plug_in(couch), plug_in(couch)
    couch.services.nav.go_home()
    _click(couch, "sprint", "start", "start")
    yield "devices"
    couch.click("ready")
    yield from _after(couch, 2, "heat")
    _click(couch, "pause", "give-up")
    yield from _after(couch, 8, "verdicts")


def describing(couch, names):
    couch.services.remember(player=names[0], names=names[:2], alone=True, **_only(Rule.NO_THUMBS))
    _click(couch, "practice", "describe:true", "next-card")
    yield "lesson"
    couch.click("start")
    yield from _after(couch, 1, "a card to describe")
    yield from speaking.tour(couch)
    typing.tell(couch, "12, 12, 12")
    yield "cannot be built"
    couch.services.nav.screen.pause_choices()[-1].act()
    typing.tell(couch, "1, 2, 3, 4")
    yield from _after(couch, 5, "described")
    couch.services.nav.go_home()
    couch.click("duo")
    yield "set-up alone"
    couch.click("start")
    yield from _after(couch, 3, "curtain")
    couch.key("Space")
    yield from _after(couch, 2, "choosing")
    couch.key("Space")
    typing.tell(couch, "2, 3, 1")
    yield "typing"
    yield from _pause(couch)
    _start_party(couch, names, "pcpc", Rule.ALL_COLOURS, secret="divider")
    game = couch.services.nav.screen
    game.proceed()
    game.seats[0].act(PickPartner(1))
    game.go_on()
    couch.wait(0)
    _click(couch, "swap-roles-in-team-1", "ready")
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
    yield from _pause(couch)
    practice_hands.build(couch, view(couch).card)
    yield from _after(couch, 5, "solved")
    _click(couch, "all-cards", "free-building")
    yield "free building"
    yield from _saved(couch)


def brix(couch, names):
    from brickparty3d.bricks.brix.lines import Variant
    from brickparty3d.modes.brix.game import Brix
    from brickparty3d.modes.brix.setup import BrixMenu
    from brickparty3d.protocol.brix import BrixSeat, BrixSetup

    couch.services.remember(names=names[:2], brix_level=0, brix_coach=True, brix_variant="versus")
    couch.click("brix")
    yield "set-up"
    couch.click("options")
    yield "options"
    couch.click("start")
    brix_hands.play(couch, "0hoX")
    couch.services.nav.go_home()
    yield from _after(couch, 5, "continue")
    _click(couch, "brix", "puzzles")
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
    yield from _pause(couch)
    couch.click_at(couch.ask(brix_hands.point_of, 2, 0))
    yield "warning"
    couch.click("pull-it-anyway")
    yield from _after(couch, 4, "ending")
    couch.click("where-it-turned")
    yield "review"
    yield from _saved(couch)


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


LEGS = (
    menus,
    worlds,
    journey.tutorial,
    journey.twists,
    journey.pair,
    journey.races,
    duo,
    printed,
    phones,
    party_in_turns,
    party_at_once,
    arena,
    party_with_computers,
    sprint,
    sprint_with_friends,
    practice,
    describing,
    brix,
    workshop,
)


def _click(couch, *names):
    for name in names:
        couch.click(name)


def _after(couch, seconds, stop):
    couch.wait(0)
    couch.wait(seconds)
    yield stop


def _let_it_run_out(couch):
    game = couch.services.nav.screen
    for _ in range(100):
        game.match.skip_while(lambda: True)
        if game.view.phase is Phase.OVER:
            return
        couch.key("Space")
    raise AssertionError("the game does not end")


def _pause(couch):
    couch.click("pause")
    yield "pause"
    couch.click("go-on")


def _saved(couch):
    """Leave the game, and find it again."""
    couch.services.nav.go_home()
    if couch.offers("continue"):
        yield from _after(couch, 5, "continue")
    couch.click("past-games")
    yield "past games"
    couch.click("delete-1")
    yield "a deleted game"
    _click(couch, "bring-back-1", "trophies")
    until(couch, lambda: couch.nav.screen.is_counted)
    yield "trophies"
    couch.click("back")
    couch.click("watch-1")
    playhead = couch.services.nav.screen.playhead
    for stop, share in (("replay", 0.35), ("end of the replay", 1)):
        playhead.pause()
        playhead.seek(playhead.length * share)
        yield from _after(couch, 8, stop)


def _only(rule):
    return {"left_out": tuple(other for other in BOX_RULES if other is not rule)}


def _guests(names, seats):
    return tuple(Guest(name, kind == "c") for name, kind in zip(names, seats, strict=False))


def _start_party(couch, names, seats, rule, **settings):
    """`seats` has a p for each person and a c for each computer."""
    couch.services.nav.go_home()
    couch.services.remember(party_guests=_guests(names, seats), **_only(rule), **settings)
    _click(couch, "party", "start")
