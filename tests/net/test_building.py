"""Builders in browsers and the real screens, off screen."""

import json
import re
from collections import defaultdict
from functools import partial
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.cards.supply import load_supply
from brickparty3d.net import limits
from brickparty3d.net.messages import Goodbye, Show
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.decor import mat_named
from brickparty3d.protocol.actions import Ask, Done, GiveUp, Lay, Question, Take
from brickparty3d.protocol.requests import BuildOnOwnScreen
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.replay import replay
from brickparty3d.scene.items import Material
from brickparty3d.text.catalogue import language
from tests.support.browsers import building_party, deal_party, sit_down, to_the_building
from tests.support.couch import Couch, display_of, models_on_page, painter, standing
from tests.support.party_table import DOT, view
from tests.support.phones import BarePhone, code_of, until
from tests.support.proofreader import faults
from tests.support.pseudo_language import PseudoLanguage

pytestmark = pytest.mark.usefixtures("patient")

PLACE = standing(Shape.DOT, 4)
LAY_A_DOT = Take(DOT), Lay(PLACE)


@pytest.fixture
def play(tmp_path):
    couches = []

    def play(*args, **options):
        couches.append(made := building_party(tmp_path, *args, **options))
        return made

    yield play
    for couch, *_ in couches:
        couch.nav.go_home()


def drawn(couch, finish):
    """The cubes of every piece of this material that is on the big screen."""
    models = models_on_page(couch.services)
    return [each.cubes for model in models for each in model.shot.pieces if each.finish is finish]


@pytest.mark.parametrize(("deck", "is_a_wall"), [("walls", True), ("mixed", False)])
def test_a_builder_is_kept_to_a_row_only_where_the_deck_says_so(play, deck, is_a_wall):
    *_, browsers = play("bbbb", deck=deck)
    assert browsers[1].table_page()["scene"]["builds_a_wall"] is is_a_wall


def test_the_browsers_follow_the_games_mat_and_finish(play):
    couch, _, browsers = play("bbbb")
    browsers[1].table_page()
    assert browsers[1].latest["decor"] == {"is": "decor", "finish": "plastic", "mat": None}
    couch.services.remember(mat="moon", finish="wood")
    couch.wait(0)
    decor = browsers[1].hear("decor")
    assert decor["finish"] == "wood"
    assert decor["mat"] == json.loads(json.dumps(mat_named("moon").uniforms))


def test_four_teams_build_at_once_with_one_device_and_the_record_replays(play, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(999, 9999, 1))
    couch, game, browsers = play("b" * 8, names=[f"Wolfeschlegelstein {n}" for n in range(8)])
    assert not game.view.in_turns
    cards = [view(couch, seat).card for seat in (0, 2, 4, 6)]
    browsers[1].build(cards[0].plan)
    browsers[3].do(*LAY_A_DOT)
    assert len(drawn(couch, Material.PLASTIC)) >= len(cards[0].plan)
    for seat in (0, 2):
        browsers[seat].tell("play", round=0, action=Done())
    assert couch.sees("Done in") and not faults(couch.services)
    assert not any(couch.sees(card.name) for card in cards)
    for seat in (5, 7):
        browsers[seat].do(GiveUp())
    couch.wait(3)
    assert [verdict.points for verdict in game.view.verdicts] == [cards[0].value + 2, 0, 0, 0]
    assert replay(game.match.record()).public_view().verdicts == game.view.verdicts


def test_a_hover_reaches_the_big_screen_and_the_architect_but_not_the_record(play):
    couch, game, browsers = play("bb")
    ada, ben = browsers[0], browsers[1]
    ada.tell("play", round=0, action={"do": "point", "shape": "dot"})
    assert ben.do(Take(DOT))["page"]["scene"]["pointer"] == "dot"
    record = game.match.record()
    ben.tell("hover", cubes=standing(Shape.DOT, 4, y=5))
    until(lambda: ada.hear("watching")["hover"] == [list(PLACE[0])])
    assert drawn(couch, Material.GHOST) == [PLACE] and game.match.record() == record
    ben.tell("hover", cubes=standing(Shape.TEE, 4))  # not the brick in the hand
    assert not drawn(couch, Material.GHOST)


def test_a_repeated_early_or_stale_action_is_ignored_and_an_architect_moves_no_brick(play):
    _, game, browsers = play("bb")
    ben = browsers[1]
    stint, record = ben.do(*LAY_A_DOT)["stint"], game.match.record()
    for number, its_stint in ((2, stint), (4, stint), (3, "another")):
        ben.tell("build", stint=its_stint, number=number, action={"do": "clear"})
    browsers[0].tell("build", stint=stint, number=3, action={"do": "clear"})
    browsers[0].do({"do": "clear"})
    assert game.match.record() == record


def test_under_a_colour_rule_the_reminder_counts_the_builders_colours(play):
    _, _, browsers = play("bb", Rule.ALL_COLOURS)
    assert browsers[1].do(*LAY_A_DOT)["page"]["rule"]["gist"] == "3 colours to go"


def test_under_a_colour_rule_the_slower_hand_is_told_who_has_the_brick(play):
    _, game, browsers = play("bbbb", Rule.ALL_COLOURS)
    browsers[1].do(Take(DOT))
    told = browsers[3].do(*LAY_A_DOT)["notice"]
    assert told["number"] == 1 and told["words"].startswith("Another team has the blue")
    assert not game.view.teams[1].table.structure


def test_a_browser_that_is_away_or_paused_gives_up_the_brick_in_its_hand(play):
    couch, game, browsers = play("bbbb")
    other = Brick(Shape.TEE, Colour.RED)
    browsers[1].do(Take(DOT))
    browsers[3].do(Take(other))
    browsers[1].socket.close()
    until(lambda: couch.sees("Ben's phone is away"))
    couch.nav.calm = True
    assert couch.nav.lay_out().next_frame_in <= limits.AWAY_SECONDS
    couch.wait(limits.AWAY_SECONDS - 0.1)
    assert [team.table.held for team in game.view.teams] == [DOT, other]
    couch.wait(0.2)
    assert [team.table.held for team in game.view.teams] == [None, other]
    couch.key("Esc")
    browsers[3].building(lambda message: not message["page"])
    assert game.view.teams[1].table.held is None


def test_someone_without_a_browser_builds_at_the_laptop_and_a_builder_may_move_there(play):
    couch, game, browsers = play("bpbb", devices=2)
    assert [station.seat for station in game.stage.stations] == [1]
    couch.hover(DOT, PLACE)
    until(lambda: browsers[0].hear("watching")["hover"] == [list(PLACE[0])])
    couch.release()
    assert browsers[3].do(BuildOnOwnScreen(False))["page"] is None
    assert [station.seat for station in game.stage.stations] == [1, 3]
    browsers[3].tell("play", round=0, action=BuildOnOwnScreen(True))
    assert browsers[3].table_page() and len(game.stage.stations) == 1


def test_teams_take_turns_if_too_few_have_browsers_or_the_game_is_from_before_them(play):
    assert play("bpbp")[1].view.in_turns
    _, game, _ = play("bbbb", browsers=False)
    assert game.view.in_turns and game.stage.stations[0].takes_input


def test_an_architect_without_a_browser_peeks_and_watches_at_the_laptop(play):
    couch, game, browsers = play("pb")
    browsers[1].do(*LAY_A_DOT)
    assert PLACE in drawn(couch, Material.PLASTIC) and not faults(couch.services)
    couch.key("Enter", "Ctrl+Z")
    assert game.view.teams[0].table.structure and not game.view.teams[0].table.held


def test_a_computer_architect_talks_and_answers_on_the_page(play):
    couch, _, browsers = play("bcbc", Rule.YES_OR_NO)
    ada = browsers[0]
    asked = [each["id"] for each in ada.table_page()["choices"]]
    assert asked == ["ask-this-brick", "ask-here", "ask-so-far"]
    ada.do(Take(DOT), Ask(Question.THIS_BRICK))
    couch.wait(5)
    bubble = ada.building(lambda now: now["page"]["bubble"]["number"] > 0)["page"]["bubble"]
    assert (bubble["yes"], bubble["words"]) in ((True, "Yes"), (False, "No"))


def test_a_computer_architect_talks_in_the_browsers_language_and_not_the_windows(play):
    couch, _, browsers = play("bcbc", Rule.NO_THUMBS)
    with language(PseudoLanguage()):
        couch.wait(0)
        couch.wait(10)
        told = browsers[0].building(lambda now: now["page"] and now["page"]["bubble"]["number"] > 0)
    words = told["page"]["bubble"]["words"]
    assert words.isascii() and words.endswith(".")


@pytest.mark.parametrize("rule", [Rule.EYES_CLOSED, Rule.BACKS_TURNED])
def test_the_big_screen_and_the_pages_keep_what_a_rule_card_hides(play, rule):
    couch, _, browsers = play("bb", rule)
    ada, ben = browsers[0], browsers[1]
    ada.tell("play", round=0, action={"do": "point", "shape": "dot"})
    before = couch.nav.lay_out().items
    scene = ben.do(*LAY_A_DOT, Take(Brick(Shape.TWO, Colour.RED)))["page"]["scene"]
    ben.tell("hover", cubes=standing(Shape.TWO, 6))
    assert couch.nav.lay_out().items == before and couch.sees("No peeking!")
    blind = rule is Rule.EYES_CLOSED
    assert scene["effects"]["blinds_builder"] == (not scene["pointer"]) == blind
    couch.nav.go_home()
    ada.goodbye()
    assert any(b'"structure":[{' in data for data in ada.heard) == blind


@pytest.mark.parametrize(
    "message",
    [
        {"is": "hover", "cubes": [[0, 0, 0]] * 5},
        {"is": "hover", "cubes": [[0, 0, 10**6]]},
        {"is": "build", "stint": "", "number": 1, "action": {"do": "proceed"}},
        {"is": "build", "stint": "x" * 2000, "number": 1, "action": {"do": "undo"}},
        {"is": "play", "round": 0, "action": {"do": "bring-browsers", "seats": [0]}},
        None,
    ],
)
def test_a_bad_message_or_a_flood_of_hovers_closes_the_connection(message, request):
    from tests.net.test_server import Room

    room = Room()
    request.addfinalizer(room.server.close)
    seated, stranger = room.seated(0), room.greeting(code=room.code)
    for _ in range(1 if message else limits.MESSAGES.each + 1):
        seated.socket.send(msgspec.json.encode(message or {"is": "hover", "cubes": []}))
    stranger.say("hover", cubes=[])
    assert seated.goodbye() in (Goodbye.MISBEHAVED, 1009)
    assert stranger.goodbye() == Goodbye.MISBEHAVED


def overheard(folder, shuffle):
    """The cards, the big screen, and every byte to two builders and a stranger, up to the check."""
    couch = Couch(folder)
    game = deal_party(couch, "bbbb")
    record, supply, chance = game.match.record(), load_supply("solids"), Random(shuffle)
    cards = [card for value in (5, 6, 7, 8) for card in supply.draw(value, 8, chance)]
    # A builder may look through their own hand before the roles are settled.
    hands = tuple(cards[::4]), record.setup.hands[1], tuple(cards[1::4]), record.setup.hands[3]
    couch.nav.go_home()
    record = replace(record, setup=replace(record.setup, hands=hands))
    game = type(game).resumed(couch.services, record, {"secret": "phone"})
    couch.nav.show(game)
    browsers = sit_down(couch, range(4))
    stranger = BarePhone(browsers[0].port)
    stranger.say("hello", code=couch.ask(code_of))
    stranger.hear("seats")
    builders, server = (browsers[1], browsers[3]), display_of(couch.services).server

    lay_out = couch.nav.lay_out

    def lay_out_and_listen():
        """Nothing queues for a slow reader, so every change is read before the next is made."""
        page = lay_out()
        for seat, builder in zip((1, 3), builders, strict=True):
            for told in (*server._shared.tables[seat], Show(server._shared.pages[seat])):
                wanted = json.loads(msgspec.json.encode(told))
                while builder.latest.get(wanted["is"]) != wanted:
                    builder.hear(None)
        return page

    couch.nav.lay_out = lay_out_and_listen
    couch.wait(0)
    for builder in builders:  # Which pages of the lobby were skipped depends on the threads.
        builder.heard = list(map(msgspec.json.encode, builder.latest.values()))
    game.resume()
    to_the_building(couch, game, shuffle)
    for builder in builders:
        builder.do(*LAY_A_DOT)
    browsers[0].tell("play", round=0, action=Done())
    assert game.view.phase is Phase.LAST_SECONDS
    seen = view(couch).card, couch.nav.lay_out().items
    del couch.nav.lay_out
    couch.nav.go_home()
    return *seen, [by_kind(each) for each in (*builders, stranger)]


def by_kind(phone):
    """How messages are batched, and so how often the time is repeated, depends on the threads."""
    phone.goodbye()
    kinds = defaultdict(dict)
    for data in phone.heard:
        # The token and the stint's name are drawn by chance, and by nothing else.
        kinds[json.loads(data)["is"]][re.sub(rb'"(token|stint)":"[^"]*"', b"", data)] = None
    return {kind: list(each) for kind, each in kinds.items()}


def test_no_byte_to_a_builder_or_a_stranger_and_nothing_in_the_arena_depends_on_a_card(
    tmp_path, monkeypatch
):
    painter()  # the screens cannot be imported before there is a context
    timeless = partial(PhoneServer, clock=HandClock())
    monkeypatch.setattr("brickparty3d.play.secrecy.phone_host.PhoneServer", timeless)
    (card, *seen), (other, *seen_again) = (overheard(tmp_path / f"{n}", n) for n in (0, 7))
    assert card.value != other.value and card.cubes != other.cubes
    assert seen == seen_again
