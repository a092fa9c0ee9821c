"""The page in real Chromium at phone size. Set PHONE_PICTURES to a folder to keep photographs."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Turn, at_origin, heights, turned
from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.storage.settings import FILE_NAME
from tests.support.browser_table import Hands
from tests.support.couch import duo, view_of
from tests.support.describing import chat_of, let_it_build
from tests.support.party_table import party
from tests.support.phones import HOST, PATIENCE, browser, code_of, port_of, real_phone, until
from tests.support.real_couch import RealCouch

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def chrome():
    with browser() as chrome:
        yield chrome


@pytest.fixture
def phone(chrome):
    with real_phone(chrome) as page:
        yield page


def tap(phone, button_id, name):
    """Find a button by its id, and check what it is called before tapping it."""
    button = phone.locator(f"button#{button_id}")
    expect(button).to_have_accessible_name(name)
    button.tap()


def sit_down(phone, couch, seat, name):
    phone.goto(f"http://{HOST}:{couch.ask(port_of)}/#{couch.ask(code_of)}")
    tap(phone, f"seat-{seat}", name)
    reads(phone, "You're in!", couch)
    couch.wait(0)  # the seat may have been taken after the last frame


def reads(phone, words, couch=None):
    """Off screen there is no window to wake, so the couch draws the frames."""
    until(lambda: (couch and couch.wait(0)) or words in phone.inner_text("body"))


def photograph(phone, name):
    size = phone.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    if folder := os.environ.get("PHONE_PICTURES"):
        phone.wait_for_timeout(300)
        phone.screenshot(path=Path(folder, f"{name}.png"))
    assert size == [360, 640], "the page does not fit the screen"


def drag(phone, across):
    box = phone.locator(".large canvas").bounding_box()
    x, y = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    Hands(phone).drag((x, y), (x + across, y))


def plan_on(phone):
    cells = phone.locator(".plan i").evaluate_all(
        "cells => cells.map(i => [i.style.gridColumnStart, i.style.gridRowStart, i.textContent])"
    )
    return {(int(x) - 1, int(z) - 1): int(height) for x, z, height in cells}


def test_a_phone_picks_a_card_and_calls_done_while_the_real_window_builds(phone, display, tmp_path):
    left_out = [rule.value for rule in Rule if rule not in (Rule.NO_TALKING, Rule.YOUR_RULE)]
    settings = f'warmed_up = true\nnames = ["Ada", "Ben"]\ndeck = "walls"\nleft_out = {left_out}\n'
    (tmp_path / FILE_NAME).write_text(settings)
    with RealCouch(display, tmp_path) as couch:
        couch.click("phone")
        couch.click("start")
        phone.goto(f"http://{HOST}:{couch.ask(port_of)}/")
        photograph(phone, "code")
        expect(phone.locator("#code")).to_have_accessible_name("Code")
        phone.locator("#code").fill(couch.ask(code_of).lower())
        tap(phone, "join", "Join")
        reads(phone, "Who are you?")
        photograph(phone, "seats")
        tap(phone, "seat-0", "Ada")
        reads(phone, "You're in!")
        couch.click("play")
        reads(phone, "No talking")
        photograph(phone, "rule")
        couch.click("ready")
        expect(phone.locator("#card-1")).to_be_visible()
        hand = couch.ask(view_of, 0).hand
        tap(phone, "card-1", f"{hand[1].name}, {hand[1].value} points")
        photograph(phone, "hand")
        tap(phone, "play-card", "Play this card")
        reads(phone, "Ben builds")
        assert couch.ask(view_of, 0).card == hand[1]
        expect(phone.locator(".large h2")).to_have_text(hand[1].name)
        tap(phone, "seams", "Seams")
        expect(phone.locator("#point-tee")).to_be_hidden()
        tap(phone, "point", "Point at a brick")
        photograph(phone, "pointers")
        tap(phone, "point-tee", "Point at the T")
        expect(phone.locator("#point-tee")).to_have_attribute("aria-pressed", "true")
        assert couch.ask(view_of, 2).teams[0].pointer is Shape.TEE
        photograph(phone, "wall")
        couch.build(hand[1])
        tap(phone, "done", "Done!")
        until(lambda: couch.ask(view_of, 0).teams[0].done_at)
        expect(phone.locator("#not-done .shrinking")).to_be_visible()
        photograph(phone, "not-done")
        couch.wait(2)
        fastest = couch.ask(view_of, 0).fastest == 0
        while not couch.ask(view_of, 0).won:
            couch.key("Space")
        points = hand[1].value + 2 * fastest
        assert couch.ask(view_of, 0).won == couch.ask(view_of, 2).won == (points,)
        expect(phone.locator(".total")).to_have_text(f"{points}points")
        photograph(phone, "score")


def test_a_finger_turns_a_solid_and_its_plan_and_a_reload_loses_nothing(phone, tmp_path):
    couch = duo(tmp_path, Rule.YES_OR_NO, "solids", "phone")
    sit_down(phone, couch, 0, "Ada")
    couch.key("Space", "Space")
    phone.locator("#card-7").tap()
    photograph(phone, "solid-hand")
    tap(phone, "play-card", "Play this card")
    reads(phone, "Ben builds", couch)
    card, canvas = couch.ask(view_of, 0).card, phone.locator(".large canvas")
    until(lambda: plan_on(phone) == heights(card.cubes))
    before = canvas.screenshot()
    photograph(phone, "solid")
    drag(phone, -150)
    until(lambda: plan_on(phone) == heights(at_origin(turned(card.cubes, Turn(1, -1)))))
    assert canvas.screenshot() != before
    photograph(phone, "solid-turned")
    phone.reload()
    tap(phone, "yes", "Yes")
    until(lambda: couch.sees("Yes") and couch.ask(view_of, 2).teams[0].talk)
    couch.key("Esc")
    reads(phone, "The cards are covered")
    expect(canvas).to_have_count(0)
    photograph(phone, "paused")
    couch.click("leave-the-game")
    reads(phone, "The game has ended")


def test_a_phone_comes_back_from_sleep_and_from_a_lost_line(phone, tmp_path):
    phone.clock.install()
    phone.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(to) { window.last = super(to) } }"
    )
    couch = duo(tmp_path, Rule.UPSIDE_DOWN, "walls", "phone")
    sit_down(phone, couch, 0, "Ada")
    couch.key("Space", "Space")
    reads(phone, "Pick a card")
    for hidden in (True, False):
        phone.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        until(lambda hidden=hidden: couch.sees("Ada's phone is away") == hidden)
    couch.wait(12)
    until(lambda: int(phone.get_by_role("timer").inner_text()) <= 18)
    phone.evaluate("last.onmessage = null")  # a line that dies with the network just falls silent
    couch.wait(19)  # the sand picks a card meanwhile
    phone.clock.fast_forward(6000)
    reads(phone, "Chance picked this card", couch)
    expect(phone.locator(".upside-down h2")).to_have_text(couch.ask(view_of, 0).card.name)
    photograph(phone, "upside-down")
    couch.services.nav.go_home()


def test_in_a_party_a_phone_picks_a_teammate_and_a_role_and_names_stay_text(phone, tmp_path):
    names = "Ada", "Wolfeschlegelsteinha", "<img src=x><b>Cy", *"DEFGHI"
    couch = party(tmp_path, "p" * 9, names=names)
    couch.change_secret("phone")
    phone.goto(f"http://{HOST}:{couch.ask(port_of)}/#AAAA")
    reads(phone, "That is not the code")
    sit_down(phone, couch, 1, names[1])
    couch.key("Space", "Space")
    reads(phone, "Pick a teammate")
    photograph(phone, "teammate")
    tap(phone, "partner-2", names[2])
    until(lambda: couch.ask(view_of, 0).teams or couch.wait(0))
    while couch.ask(view_of, 0).phase is Phase.TEAMS:
        couch.key("Enter")
    reads(phone, f"You play with {names[2]}")
    photograph(phone, "role")
    tap(phone, "describe", "I describe")
    reads(phone, "You describe", couch)
    couch.key("Space", "Space")
    reads(phone, "Pick a card")
    photograph(phone, "party-hand")
    assert couch.ask(view_of, 1).teams[0].architect == 1
    couch.services.nav.go_home()


@pytest.mark.long
def test_an_architect_types_to_the_computer_and_a_reply_leaves_the_draft(phone, tmp_path):
    couch = party(tmp_path, "pcpc", Rule.OFF_HAND)
    couch.change_secret("phone")
    sit_down(phone, couch, 0, "Ada")
    couch.key("Space", "Space")
    phone.locator("#partner-1").tap()
    until(lambda: couch.wait(0) or couch.ask(view_of, 0).teams)
    couch.key("Space")
    tap(phone, "swap-roles", "Swap roles")
    reads(phone, "You describe", couch)
    couch.key("Space")
    tap(phone, "play-card", "Play this card")
    reads(phone, "I can't see your card", couch)
    message = phone.locator("#message")
    message.fill("columns 2, 3, 1")
    message.press("Enter")
    reads(phone, "Hmm…", couch)
    expect(phone.locator("#done")).to_be_disabled()
    message.fill("語" * 300)
    let_it_build(couch)
    reads(phone, chat_of(couch).saying, couch)
    expect(phone.locator("#done")).to_be_enabled()
    expect(message).to_be_focused()
    assert len(chat_of(couch).thought.cubes) == 6
    photograph(phone, "typing")
    tap(phone, "send", "Send")
    until(lambda: couch.wait(0) or chat_of(couch).messages[-1] == "語" * 300)
    couch.services.nav.go_home()


def test_a_printed_card_is_played_by_its_number(tmp_path, phone):
    number, entry = next(iter(numbered(read_deck("walls").entries).items()))
    couch = duo(tmp_path, secret="phone")
    sit_down(phone, couch, 0, "Ada")
    couch.key("Space", "Space")
    reads(phone, "Pick a card", couch)
    photograph(phone, "hand with paper")
    tap(phone, "printed-card", "Printed card")
    for digits, words in (("7", "No card of this deck"), (number, "Ben builds")):
        photograph(phone, "number")
        phone.fill("#number", digits)
        phone.press("#number", "Enter")
        reads(phone, words, couch)
    assert couch.ask(view_of, 0).card.name == entry.name
    couch.nav.go_home()
