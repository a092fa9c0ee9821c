"""From the open lobby to the podium, on phones alone."""

import json
import os
import re
import subprocess
import sys
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from brickparty3d.cards.supply import load_supply
from brickparty3d.journey.rewards import locked_figures
from brickparty3d.menus.open_lobby import OpenLobby
from brickparty3d.net import limits
from brickparty3d.net.messages import Goodbye
from brickparty3d.protocol.actions import GiveUp
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from brickparty3d.resources import ASSETS
from brickparty3d.ui.events import Away
from tests.support.couch import Couch, painter
from tests.support.evening import Evening
from tests.support.phones import BarePhone, code_of, port_of
from tests.support.proofreader import faults
from tools import cast_sprites

pytestmark = pytest.mark.usefixtures("patient", "unhurried")


@pytest.fixture
def unhurried(monkeypatch):
    """Bare phones tap far faster than thumbs."""
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(400, 400, 0.001))


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    yield evening
    evening.couch.nav.leave_game()


def started(evening, *names, computers=0):
    phones = [evening.join(name) for name in names]
    evening.tap("add-computer", *phones[:1] * computers)
    evening.tap("start", phones[0])
    return phones


def three_building(evening):
    """Ada is the judge, and Ben describes to Cleo."""
    ada, ben, cleo = started(evening, "Ada", "Ben", "Cleo")
    evening.tap("turn-it-up", ada)
    evening.tap("describe", ben)
    evening.tap("lets-build", ben, cleo)
    evening.pick_card(ben)
    assert evening.view.phase is Phase.BUILD
    return ada, ben, cleo


def give_up(evening):
    game = evening.couch.nav.screen
    for seat in game.seats.values():
        seat.act(GiveUp())
    game.match.skip_while(lambda: game.view.phase is not Phase.CHECK)
    evening.frames()


def test_two_people_play_a_whole_game_against_rivals_and_again_without_the_computer(evening):
    ada, ben = started(evening, "Ada", "Ben")
    setup = evening.view.setup
    assert setup.duo and [seat.name for seat in setup.seats[::2]] == ["Ada", "Ben"]
    assert (
        setup.characters[::2] == ("fox", "frog") and evening.couch.services.settings.secret is None
    )
    for architect in (ada, ben, ada, ben):
        evening.tap("ready", ben)
        assert evening.page(ben).awaited == "Waiting for Ada" and evening.couch.sees(
            "Waiting for Ada"
        )
        evening.tap("ready", ada)
        evening.pick_card(architect)
        give_up(evening)
        evening.wait(20)
        assert evening.page(ada).title == "No points this round"
        assert evening.page(ada).people[0].note == "Gave up"
        evening.tap("final-count" if evening.view.round == 3 else "next-round", ada, ben)
    assert evening.page(ada).people == ()  # The count is still running.
    evening.wait(20)
    assert [row.place for row in evening.page(ada).people] == [1, 2]
    evening.tap("play-again", ada)
    evening.tap("next-rivals", ben)
    assert evening.view.phase is Phase.OVER
    evening.tap("play-again", ben)
    assert (evening.view.phase, evening.view.own_screens) == (Phase.RULE, (0, 2))


def test_names_are_tidied_and_no_two_people_share_a_name_or_a_character(evening):
    evening.join("Zoë", "fox")
    phone = evening.scan()
    for name, character, words in (
        (" zoe\u0308", "frog", "There is a zoë here already"),
        ("Ben", "fox", "Somebody else has that character"),
        ("Ben", "yeti", "Somebody else has that character"),
        ("\u200b \n", "frog", "Type your name first"),
    ):
        phone.say("name", name=name, character=character)
        assert words in phone.hear("refused")["reason"].replace("\u2068", "").replace("\u2069", "")
    naming = evening.page(phone).naming
    assert naming.at_once and naming.taken == ("fox", *locked_figures(0))
    evening.say(phone, "name", name="\u202e<b>李\x1b" + "x" * 30, character="frog")
    assert evening.page(phone).name == "<b>李" + "x" * 16
    assert not faults(evening.couch.services)
    evening.say(phone, "press", id="leave")
    assert phone.goodbye() == Goodbye.NO_SEAT and len(evening.server.roster.guests) == 1


def test_only_the_first_to_join_sets_the_game_up_and_the_next_takes_over(evening):
    ada, ben, _ = map(evening.join, ("Ada", "Ben", "Cleo"))
    for id in ("start", "add-computer", "preset-expert"):
        evening.say(ben, "press", id=id)
    assert evening.page(ben).awaited == "Waiting for Ada to start"
    assert len(evening.page(ben).people) == 3 and evening.couch.services.settings.seams
    evening.tap("preset-expert", ada)
    evening.tap("add-computer", ada, ada)
    evening.tap("remove-computer", ada)
    evening.tap("leave", ada)
    evening.tap("start", ben)
    setup = evening.view.setup
    assert (setup.duo, setup.seams, setup.people, len(setup.seats)) == (False, False, (0, 1), 3)
    assert evening.couch.nav.screen.match.deck == "solids"


def test_someone_at_the_computer_takes_a_seat_beside_the_phones(evening):
    ada, couch = evening.join("Ada"), evening.couch
    assert "start" not in evening.offers(ada)
    couch.click("play-here")
    couch.type("Lee")
    couch.key("Enter")
    evening.tap("start", ada)
    assert evening.view.names[::2] == ("Ada", "Lee") and evening.view.own_screens == (0,)


def test_the_judge_sees_the_card_and_calls_the_foul_and_no_tap_cuts_the_show_short(evening):
    ada, ben, cleo = three_building(evening)
    assert evening.page(ada).teams[0].card == evening.page(ben).card
    give_up(evening)
    for id in ("skip-ahead", "next-round", "without-them"):
        for phone in (ada, ben, cleo):
            evening.say(phone, "press", id=id)
    assert evening.couch.offers("skip-ahead") and evening.page(ben).people == ()
    evening.wait(20)
    assert "foul-0" not in evening.offers(ben)
    evening.tap("next-round", ben, cleo)
    evening.tap("foul-0", ada)
    assert evening.view.verdicts[0].foul
    evening.tap("next-round", ada, ben)
    assert evening.view.round == 0 and "without-them" not in evening.offers(ada)
    evening.wait(12)
    evening.tap("without-them", ada)
    assert (evening.view.round, evening.view.phase) == (1, Phase.RULE)
    assert len(evening.page(ben).kept) == 7


def test_a_phone_pauses_and_resumes_and_the_focus_does_not_matter(evening):
    _, ben, cleo = three_building(evening)
    game = evening.couch.nav.screen
    evening.couch.look_away()
    assert evening.couch.nav.screen is game and not game.public.paused
    evening.say(cleo, "press", id="pause")
    assert game.public.paused and evening.page(ben).card is None
    evening.tap("go-on", ben)
    assert not game.public.paused and evening.page(ben).card
    evening.couch.send(Away(stops=True))
    assert game.public.paused


def test_the_code_between_rounds_claims_no_persons_seat(evening):
    evening.server.roster.add_guest_without_phone("Lee", "cat")
    started(evening, "Ada")
    late = evening.scan()
    evening.say(late, "claim", seat=0)
    evening.say(late, "press", id="seat-0")
    assert evening.server.roster.claim(0) is None and evening.view.own_screens == (2,)


def test_a_latecomer_watches_and_then_takes_a_computers_seat(evening):
    ada, ben = started(evening, "Ada", "Ben", computers=2)
    code, game = evening.couch.ask(code_of), evening.couch.nav.screen
    assert evening.couch.sees(" ".join(code)) and not faults(evening.couch.services)
    late = evening.scan()
    evening.tap("turn-it-up", ada)
    evening.tap("partner-1", ada)
    evening.tap("describe", ada)
    evening.tap("lets-build", ada, ben)
    evening.pick_card(ada)
    too_late = BarePhone(evening.port)
    too_late.say("hello", code=code)
    assert too_late.goodbye() == Goodbye.WRONG_CODE
    assert [team.card for team in evening.page(late).teams] == [None, None]
    for id in ("pause", "take-seat-2", "seat-0"):
        evening.say(late, "press", id=id)
    evening.play(late, "done")
    assert not game.public.paused and not evening.offers(late)
    evening.say(late, "name", name="Cleo", character="duck")
    evening.tap("take-seat-2", late)
    assert evening.view.computers == (2, 3)
    give_up(evening)
    evening.wait(20)
    evening.tap("next-round", ada, ben)
    assert evening.view.own_screens == (0, 1, 2) and len(evening.page(late).kept) >= 7
    assert replay(game.match.record()).public_view().setup.seats[2].character == "duck"


def test_after_a_game_everyone_can_return_to_the_lobby_with_the_watchers(evening):
    ada, ben = started(evening, "Ada", "Ben")
    late = evening.join("Dev")
    assert "next game" in evening.page(late).awaited
    game = evening.couch.nav.screen
    while game.view.phase is not Phase.OVER:
        game.proceed()
        evening.wait(31)
        give_up(evening)
        game.proceed(), game.proceed()
    evening.frames(), evening.wait(20)
    evening.tap("new-players", ada, ben)
    assert isinstance(evening.couch.nav.screen, OpenLobby)
    evening.tap("start", ada)
    assert evening.view.names == ("Ada", "Ben", "Dev") and evening.view.own_screens == (0, 1, 2)


def test_nobody_counts_as_away_while_the_server_has_yet_to_hear_of_new_seats(evening, monkeypatch):
    ada, _ = map(evening.join, ("Ada", "Ben"))
    monkeypatch.setattr(evening.server, "refresh", lambda: None)
    evening.tap("start", ada)
    assert evening.server.online == {0, 2}


def test_a_continued_game_knows_its_phones_at_the_same_port_but_stores_no_token(tmp_path):
    evening = Evening(tmp_path)
    old = three_building(evening)
    card, game = evening.page(old[1]).card, evening.couch.nav.screen
    evening.couch.key("Esc")
    evening.couch.click("leave-the-game")
    evening.couch.services.library.close()
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    hashes = json.loads(game.notes["phones"])["hashes"].values()
    assert not any(phone.token.encode() in stored for phone in old) and len(hashes) == 3
    assert not any(each.encode() in msgspec.json.encode(game.match.record()) for each in hashes)
    evening.couch = Couch(tmp_path)
    evening.couch.click("continue")
    assert evening.couch.ask(port_of) == evening.port
    ben = BarePhone(evening.port)
    ben.say("hello", token=old[1].token)
    ben.hear("seated")
    evening.frames()
    evening.tap("go-on", ben)
    assert evening.couch.sees("No phone yet")
    spare = BarePhone.seated(evening.port, evening.couch.ask(code_of), 2)
    evening.frames()
    evening.tap("play", spare)
    assert evening.page(ben).card == card
    assert [evening.server.roster.seat_of(phone.token) for phone in old] == [0, 1, None]
    evening.couch.nav.leave_game()


def test_a_full_room_makes_way_only_for_those_who_are_here(evening, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", 2)
    ada, gone = evening.join("Ada"), evening.scan()
    extra = BarePhone(evening.port)
    extra.say("hello", code=evening.couch.ask(code_of))
    assert extra.goodbye() == Goodbye.FULL
    roster = evening.server.roster
    assert roster.add_guest(online=[]) and roster.number_of(gone.token) is None
    assert roster.number_of(ada.token)


def overheard(folder, shuffle):
    """All that a builder and a watcher are sent up to the check, when others hold other cards."""
    evening = Evening(folder)
    ada, ben, cleo = started(evening, "Ada", "Ben", "Cleo")
    late, first = evening.join("Dev"), evening.couch.nav.screen
    record, supply, chance = first.match.record(), load_supply("solids"), Random(shuffle)
    cards = [card for value in (5, 6, 7, 8) for card in supply.draw(value, 4, chance)]
    hands = tuple(cards[::2]), tuple(cards[1::2]), record.setup.hands[2]
    record = replace(record, setup=replace(record.setup, hands=hands))
    game = type(first).resumed(evening.couch.services, record, dict(first.notes))
    game.display = first.display
    evening.couch.nav.show(game)
    pages = []
    for step in (
        evening.frames,
        lambda: evening.tap("turn-it-up", ada),
        lambda: evening.tap("describe", ben),
        lambda: evening.tap("lets-build", ben, cleo),
        lambda: evening.pick_card(ben, shuffle),
        lambda: evening.say(ben, "press", id="pause"),
    ):
        card = game.seats[1].view.card
        step()
        pages += [msgspec.json.encode(evening.page(phone)) for phone in (cleo, late)]
    evening.couch.nav.leave_game()
    return card, pages


def test_no_byte_of_a_builders_or_a_watchers_page_depends_on_anothers_card(tmp_path):
    (card, pages), (other, pages_again) = (overheard(tmp_path / f"{n}", n) for n in (0, 7))
    assert card.value != other.value and card.cubes != other.cubes
    assert pages == pages_again


def test_the_pictures_of_the_cast_are_those_that_the_game_draws():
    for mood, id in zip(cast_sprites.MOODS, ("fox", "rabbit", "octopus"), strict=True):
        side, drawn = cast_sprites.SIDE, cast_sprites.strip(painter(), mood, [id])
        kept = Image.open(ASSETS / f"phone/cast-{mood.name.lower()}.webp")
        assert kept.width == side * len(CAST), "run python -m tools.cast_sprites"
        left = side * list(CAST).index(id)
        kept = kept.crop((left, 0, left + side, side))
        apart = np.asarray(kept.convert("RGBa"), float) - np.asarray(drawn.convert("RGBa"), float)
        assert np.abs(apart).mean() < 3, "run python -m tools.cast_sprites"


def test_host_prints_the_address_first_and_a_phone_starts_the_game(display, tmp_path):
    command = [sys.executable, "-m", "brickparty3d", "host", "--data-dir", str(tmp_path)]
    options = "--seed", "3", "--deck", "figures", "--size", "320x200"
    environment = {**os.environ, "DISPLAY": display}
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, env=environment) as game:
        try:
            found = re.fullmatch(rb"http://127.0.0.1:(\d+)/#([A-Z]{4})\n", game.stdout.readline())
            phones = [BarePhone(int(found[1])) for _ in range(2)]
            for phone, name, character in zip(phones, ("Ada", "Ben"), CAST, strict=False):
                phone.say("hello", code=found[2].decode())
                phone.say("name", name=name, character=character)
                phone.hear("show", name=name)
            phones[0].say("press", id="start")
            assert phones[1].hear("show", title="Get ready")["page"]["rounds"] == 4
        finally:
            game.kill()
