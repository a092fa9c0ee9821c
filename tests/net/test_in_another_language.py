"""Every page of a phone in real Chromium at 360 px, in a language with longer, accented words."""

import os
import re
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from brickparty3d.bricks.brick import Shape
from brickparty3d.cards.supply import load_supply
from brickparty3d.net.addresses import Address
from brickparty3d.net.page_parts import Naming, Person, PhoneButton
from brickparty3d.net.page_text import PAGE_TEXT, translated_page_text
from brickparty3d.net.phone_pages import Halt, seat_page
from brickparty3d.net.roster import Guest
from brickparty3d.net.server import PhoneServer
from brickparty3d.net.sideline_pages import watcher_page, with_podium, with_results
from brickparty3d.play.secrecy.phone_files import phone_files
from brickparty3d.protocol.actions import (
    GiveUp,
    NameArchitect,
    PickCard,
    PickPartner,
    Proceed,
    Ready,
)
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.rule_cards import BOX_RULES
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.resources import ASSETS
from brickparty3d.text.catalogue import tr
from tests.support.phones import HOST, PATIENCE, browser, real_phone
from tests.support.players import Party

expect.set_options(timeout=PATIENCE * 1000)

NAMES = "Wolfeschlegelsteinha", "Ben", "Cleo", "Dev", "Eve"
PEOPLE = tuple(map(Seat, NAMES))

# All that is seen or that a screen reader says.
_WORDS = """() => [
    document.title,
    document.body.innerText.replace(document.querySelector("#language")?.innerText ?? "", ""),
    ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
].join(" ")"""
# Each text that reaches out of an element that holds it. A badge may hang out of its parent.
_OVERFLOWING = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) {
        const range = new Range();
        range.selectNode(texts.currentNode);
        const text = range.getBoundingClientRect();
        if (!text.width) continue;
        for (let box = texts.currentNode.parentElement; box; box = box.parentElement) {
            if (getComputedStyle(box).display === "contents") continue;
            const { left, right, top, bottom } = box.getBoundingClientRect();
            const sideways = Math.max(left - text.left, text.right - right);
            const upright = Math.max(top - text.top, text.bottom - bottom);
            if (Math.max(sideways, upright) > 2) found.push(texts.currentNode.data);
            if (getComputedStyle(box).position === "absolute") break;
        }
    }
    return found;
}"""


@pytest.fixture(scope="module")
def chrome():
    with browser() as chrome:
        yield chrome


@pytest.fixture
def phone(chrome):
    # A browser whose language the game lacks is served in the game's own.
    with real_phone(chrome, locale="zu") as page:
        page.emulate_media(reduced_motion="reduce")
        yield page


class Host:
    """A server with five seats, which shows whatever pages a test gives it."""

    def __init__(self):
        self.server = PhoneServer(phone_files, lambda: None)
        self.url = f"http://{self.server.listen(Address(HOST, 0))}/"
        self.server.roster.seat_players(
            dict(enumerate(NAMES)), tuple(zip(NAMES, CAST, strict=False))
        )
        self.code, _ = self.server.roster.invite()


@pytest.fixture
def host(pseudo_language):
    host = Host()
    yield host
    if host.server:
        host.server.close()


def faults_of(phone):
    phone.evaluate("document.fonts.ready.then(() => {})")
    plain = set(re.findall("[A-Za-z]+", phone.evaluate(_WORDS))) - set(NAMES)
    size = phone.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    return [*plain, *phone.evaluate(_OVERFLOWING), *([] if size == [360, 640] else [size])]


def proofread(phone, message_id):
    expect(phone.locator("body")).to_contain_text(tr(PAGE_TEXT[message_id]))
    assert not faults_of(phone), message_id


def views_of_a_round(party):
    """Play a round of people who all give up, and yield each seat's view after every move."""
    while party.phase is not Phase.OVER and party.view(0).round == 0:
        views = [party.view(seat) for seat in range(len(party.setup.seats))]
        yield from (view for view in views if view.seat not in view.computers)
        if party.phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
            party.do(0, Proceed())
        elif not any(party.act(view.seat, move) is None for view in views for move in moves(view)):
            party.wait(20)


def moves(view):
    if view.seat in view.computers:
        return []
    if view.phase is Phase.TEAMS:
        return map(PickPartner, range(len(view.names)))
    if view.phase is not Phase.ROLES:
        return [GiveUp()]
    if view.team is None or view.own_team.ready:
        return []
    if view.own_team.architect is None:
        return [NameArchitect(view.seat)]
    return [Ready() if view.card else PickCard(len(view.hand) - 1)] if view.hand else []


def sideline_pages(views):
    """Return the results and the podium of a full table, and a watcher's page."""
    check = next(view for view in views if view.takes_fouls and view.seat == view.judge)
    over, cast = views[-1], tuple(CAST)
    teams = [Person(f"{NAMES[0]} & Ben", cast[:2], tr("Nothing was built"))] * len(check.teams)
    ranks = [Person(NAMES[n % 5], cast[n : n + 1], tr("Gave up"), place=n + 1) for n in range(9)]
    again = PhoneButton("play-again", tr("Play again"), look="primary")
    return [
        with_results(seat_page(check, None), check, teams),
        replace(
            with_podium(seat_page(over, None), over, ranks, over.seat),
            choices=(again,),
            can_pause=True,
        ),
        replace(
            watcher_page(over, Guest(100, "Ben", "owl"), paused=False),
            naming=Naming(tr("Change"), ()),
            people=tuple(replace(each, note=tr("Computer")) for each in ranks),
            layout="stage",
            warm_up=True,
            choices=(again,),
        ),
    ]


def seat_pages():
    """Return one page of each kind, and every rule card both in full and above a card."""
    mixed = load_supply("mixed")
    last_round = Party(PEOPLE[:4], None, supply=mixed)
    while last_round.phase is not Phase.OVER:
        last_round.to_build().to_check().do(0, Proceed(), Proceed())
    views = [
        *views_of_a_round(Party(PEOPLE, supply=mixed)),
        *views_of_a_round(Party(PEOPLE[:4], supply=mixed, devices=2)),
        *views_of_a_round(Party((PEOPLE[0], Seat("Ben", Strength.EASY)), supply=mixed)),
        *map(last_round.view, range(4)),
    ]
    pages = [seat_page(view, halt) for view in views for halt in (None, *Halt)]
    for rule in BOX_RULES:
        party = Party(PEOPLE[:2], rule, supply=mixed)
        pages += [seat_page(view, None) for view in views_of_a_round(party) if view.seat == 0]
    pages += sideline_pages(views)
    kinds = {
        (page.title, page.line, page.rule, bool(page.card), page.layout): page for page in pages
    }
    return list(kinds.values())


def test_every_page_of_a_seat_is_translated_and_fits(phone, host):
    phone.goto(f"{host.url}#{host.code}")
    phone.locator("#seat-0").tap()
    pages, faults = seat_pages(), {}
    buttons = {choice.id for page in pages for choice in page.choices}
    assert buttons >= {"partner-2", "describe", "swap-roles", "value-5", "yes", "done"}
    for number, page in enumerate(pages):
        phone.evaluate("document.querySelector('main').replaceChildren()")
        host.server.show({0: page}, page.sand.turned_at if page.sand else 0, False)
        expect(phone.locator(".bar ~ * h1")).to_have_text(page.title)
        if found := faults_of(phone):
            faults[number, page.title] = found
        if folder := os.environ.get("PHONE_PICTURES"):
            phone.screenshot(path=Path(folder, f"pseudo-{number}.png"))
    assert not faults, str(faults)


def test_every_page_of_joining_and_leaving_is_translated_and_fits(phone, host):
    roster = host.server.roster
    phone.goto(host.url)
    proofread(phone, "type_code")
    phone.locator("#code").fill("AAAA")
    phone.locator("#join").tap()
    proofread(phone, "wrong_code")
    roster.claim(1)
    phone.goto(f"{host.url}#{host.code}")
    proofread(phone, "seat_is_kept")
    for seat in range(len(NAMES)):
        roster.claim(seat)
    host.server.refresh()
    proofread(phone, "all_seats_taken")
    roster.free(0)
    host.server.show({0: (lobby := seat_page(Party(PEOPLE).view(0), Halt.LOBBY))}, 0, False)
    phone.locator("#seat-0").tap()
    expect(phone.locator("h1")).to_have_text(lobby.title)
    other_tab = phone.context.new_page()
    other_tab.goto(host.url)
    proofread(phone, "opened_elsewhere")
    phone.locator("#play-here").tap()
    expect(phone.locator("h1")).to_have_text(lobby.title)
    roster.free(0)
    host.server.refresh()
    proofread(phone, "no_seat")
    for _ in range(5):
        roster.check_code("AAAA", HOST)
    phone.goto(f"{host.url}#{host.code}")
    proofread(phone, "too_many_codes")


def test_the_notices_of_a_lost_connection_and_an_ended_game_are_translated_and_fit(phone, host):
    phone.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(to) { window.last = super(to) } }"
    )
    phone.clock.install()
    phone.goto(f"{host.url}#{host.code}")
    proofread(phone, "who_are_you")
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 3)  # so that it does not retry yet
    phone.evaluate("last.onclose({ code: 1006 })")
    proofread(phone, "reconnecting")
    phone.clock.resume()
    expect(phone.locator("#notice")).to_be_empty()
    host.server.close()
    host.server = None
    proofread(phone, "game_left")


def test_the_proofreader_finds_english_and_text_that_overflows(phone, host):
    phone.goto(host.url)
    proofread(phone, "type_code")
    phone.locator("#join").evaluate(
        "join => { join.textContent = 'Join ' + 'é'.repeat(40); join.style.whiteSpace = 'nowrap' }"
    )
    assert {"Join", "Join " + "é" * 40} <= {str(fault) for fault in faults_of(phone)}


def test_the_html_is_translated_too(pseudo_language):
    html = phone_files()["index.html"].decode()
    assert tr(PAGE_TEXT["needs_scripts"]) in html
    assert not re.search("[A-Za-z]", re.sub("<[^>]*>", "", html))


def test_the_page_uses_every_message_and_asks_for_no_other():
    paths = (path for path in (ASSETS / "phone").rglob("*.*") if path.suffix != ".webp")
    source = "".join(path.read_text("utf-8") for path in paths)
    by_shape = {f"point_{shape}" for shape in Shape}
    assert set(re.findall(r'\btext\("(\w+)"', source)) | by_shape <= translated_page_text().keys()
    assert PAGE_TEXT.keys() - by_shape <= set(re.findall(r'["$](\w+)', source))
