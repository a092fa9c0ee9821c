"""The two-player game between the game's window and a friend's browser."""

import pytest
from playwright.sync_api import expect

from brickparty3d.bricks.cubes import shifted
from brickparty3d.net import limits
from brickparty3d.protocol.chat import LONGEST_MESSAGE
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import FRIEND_SEAT, GRACE_SECONDS, HOST_SEAT
from tests.net.test_in_a_browser import photograph, reads
from tests.net.test_in_a_browser import sit_down as sit_down_in
from tests.support.browser_table import Hands
from tests.support.browsers import sit_down
from tests.support.couch import Couch, duo, view_of
from tests.support.party_table import party
from tests.support.phones import (
    HOST,
    BarePhone,
    browser,
    code_of,
    keep_picture,
    port_of,
    real_phone,
    until,
)

pytestmark = pytest.mark.usefixtures("patient")
MARKUP = "<img src=x> two on top 李"


def with_a_friend(folder, rule, friend_describes):
    couch = duo(folder, rule, secret="friend")
    couch.wait(0)
    friend = sit_down(couch, [FRIEND_SEAT])[FRIEND_SEAT]
    couch.click("play")
    if friend_describes:
        couch.click("swap-roles")
    couch.click("ready")
    if friend_describes:
        for action in ({"do": "pick-card", "index": 0}, {"do": "ready"}):
            friend.tell("play", round=0, action=action)
    else:
        couch.click("play-card")
    couch.wait(0)
    return couch, friend


def write(couch, friend, text):
    friend.play("describe", text=text)
    friend.catch_up()
    couch.wait(0)


def messages(couch):
    chat = couch.ask(view_of, HOST_SEAT).own_team.chat
    return chat.messages if chat else []


def test_the_window_sees_only_its_own_card_and_the_friend_never_does(tmp_path):
    couch, friend = with_a_friend(tmp_path, Rule.ALL_COLOURS, friend_describes=False)
    card = couch.ask(view_of, HOST_SEAT).card
    assert couch.sees(card.name), "there is nobody to hide it from"
    assert [button["id"] for button in friend.table_page()["more"]] == ["give-up"]
    write(couch, friend, "a builder has no say")
    assert not messages(couch) and card.name.encode() not in b"".join(friend.heard)
    couch.nav.go_home()
    couch.click("continue")
    back = BarePhone(friend.port)
    back.say("hello", token=friend.token)
    back.hear("show", name="Ben", title="Paused")
    couch.nav.leave_game()


def test_typed_messages_are_limited_in_length_and_rate(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TYPED", limits.TYPED._replace(seconds=1000))
    couch, friend = with_a_friend(tmp_path, Rule.ALL_COLOURS, friend_describes=True)
    assert not couch.sees(couch.ask(view_of, FRIEND_SEAT).card.name)
    longest = "李" * LONGEST_MESSAGE
    for text in ("x" * (LONGEST_MESSAGE + 1), longest, "a\nb\0", "c", "d", "too soon"):
        write(couch, friend, text)
    assert messages(couch) == [longest, "ab", "c", "d"] and couch.sees("Ben writes:")
    couch.nav.leave_game()


@pytest.mark.parametrize("rule", [Rule.NO_TALKING, Rule.YES_OR_NO])
def test_a_rule_card_that_forbids_talk_forbids_typing(tmp_path, rule):
    couch, friend = with_a_friend(tmp_path, rule, friend_describes=True)
    write(couch, friend, "three high")
    assert not messages(couch) and not friend.page["chat"]
    couch.nav.leave_game()


def test_the_window_types_and_the_friend_is_shown_the_race_and_what_was_wanted(tmp_path):
    couch, friend = with_a_friend(tmp_path, Rule.NOT_ALL_COLOURS, friend_describes=False)
    card = couch.ask(view_of, HOST_SEAT).card
    couch.type(MARKUP)
    couch.key("Enter")
    couch.wait(0)
    friend.building(
        lambda message: message["page"] and message["page"]["bubble"]["words"] == MARKUP
    )
    assert len(friend.page["race"]) == 1 and not friend.page["comparison"]
    friend.build(card.plan[:1])
    couch.click("done")
    couch.wait(GRACE_SECONDS)
    couch.click("skip-wait")
    until(lambda: couch.wait(5) or couch.ask(view_of, HOST_SEAT).verdicts)
    page = friend.hear("show", title="No points this round")["page"]
    assert page["comparison"]["card"]["name"] == card.name
    assert len(page["comparison"]["built"]) == 1
    couch.nav.leave_game()


def test_a_friend_types_on_a_small_phone(tmp_path):
    couch = duo(tmp_path, Rule.NO_THUMBS, deck="solids", secret="friend")
    with browser() as chrome, real_phone(chrome, sharpness=1) as page:
        page.emulate_media(reduced_motion="reduce")
        sit_down_in(page, couch, FRIEND_SEAT, "Ben")
        for id in ("play", "swap-roles", "ready"):
            couch.click(id)
        reads(page, "Pick a card", couch)
        page.locator("#play-card").tap()
        reads(page, "Ada builds", couch)
        page.locator("#message").fill(MARKUP)
        page.locator("#send").tap()
        reads(page, f"Sent: {MARKUP}", couch)
        assert couch.sees(MARKUP) and not page.locator("img[src=x]").count()
        photograph(page, "friend-on-a-phone")
        keep_picture(couch, "window-reads")
        expect(page.locator("#done")).to_be_in_viewport(ratio=1)
        couch.nav.leave_game()


@pytest.mark.parametrize("friend_describes", [False, True])
@pytest.mark.parametrize("rule", [Rule.EYES_CLOSED, Rule.BACKS_TURNED])
def test_only_whoever_may_look_is_shown_the_table(tmp_path, rule, friend_describes):
    couch, friend = with_a_friend(tmp_path, rule, friend_describes)
    assert not couch.sees("Keep your eyes shut, Ada") and not couch.sees(
        "Turn your back to the screen, Ben"
    )
    if not friend_describes:
        assert couch.sees("No peeking!") == (rule is Rule.BACKS_TURNED)
        assert friend.table_page()["scene"]["effects"]["blinds_builder"] == (
            rule is Rule.EYES_CLOSED
        )
    elif rule is Rule.EYES_CLOSED:
        assert couch.sees("Ben can see your hand. Listen, and feel for the bricks.")
        until(lambda: friend.hear("watching")["table"])
    else:
        friend.hear("show", title="Ada builds")
        friend.catch_up()
        assert not any(b'"structure"' in each for each in friend.heard)
    couch.nav.leave_game()


def test_a_party_uses_phones_instead(tmp_path):
    couch = party(tmp_path, "pppp")
    couch.change_secret("friend")
    assert couch.sees("Take out your phones")
    couch.nav.leave_game()


def the_window_describes(couch, page, hands):
    reads(page, "Ada is choosing a card", couch)
    couch.key("1")
    couch.click("play-card")
    reads(page, "What Ada types shows here", couch)
    for words in ("Start on the left", MARKUP):
        couch.type(words)
        couch.key("Enter")
    reads(page, MARKUP, couch)
    card = couch.ask(view_of, HOST_SEAT).card
    for n, step in enumerate(card.plan, 1):
        hands.lay_by_mouse(step.brick, shifted(step.cubes, (3, 0, 6)))
        until(lambda n=n: couch.wait(0) or len(couch.ask(view_of, 0).own_team.table.structure) == n)
    couch.wait(1)
    hands.photograph("friend-builds")
    keep_picture(couch, "window-describes")
    couch.click("done")
    return card


def the_friend_describes(couch, page, hands):
    reads(page, "Pick a card", couch)
    page.locator("#card-0").click()
    page.locator("#play-card").click()
    reads(page, "Ada builds", couch)
    for words in ("Start on the left", MARKUP):
        page.locator("#message").fill(words)
        page.keyboard.press("Enter")
        until(lambda words=words: couch.sees(words))
    card = couch.ask(view_of, FRIEND_SEAT).card
    couch.build(card)
    expect(page.locator(".reply")).to_have_text(f"Sent: {MARKUP}")
    expect(page.locator("main .race .track")).to_be_visible()
    hands.photograph("friend-describes")
    keep_picture(couch, "window-builds")
    page.locator("#done").click()
    reads(page, "Not done!", couch)
    return card


@pytest.mark.long
def test_a_whole_game_between_the_window_and_a_desktop_browser(tmp_path):
    left_out = tuple(rule for rule in Rule if rule not in (Rule.OFF_HAND, Rule.NO_THUMBS))
    options = {"warmed_up": True, "on_screen": False, "strength": "easy", "left_out": left_out}
    couch = Couch(tmp_path, names=("Ada", "Ben"), deck="walls", **options)
    couch.click("duo")
    keep_picture(couch, "secret-picker")
    for id in ("friend", "start"):
        couch.click(id)
    with browser() as chrome, real_phone(chrome, desktop=True) as page:
        hands, won = Hands(page), []
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"http://{HOST}:{couch.ask(port_of)}/#{couch.ask(code_of)}")
        page.locator(f"#seat-{FRIEND_SEAT}").click()
        reads(page, "Start playing", couch)
        page.locator("#play").click()
        for number in range(4):
            reads(page, "Get ready", couch)
            keep_picture(couch, "curtain")
            couch.click("ready")
            card = (the_friend_describes if number % 2 else the_window_describes)(
                couch, page, hands
            )
            couch.wait(GRACE_SECONDS)
            if couch.offers("skip-wait"):
                couch.click("skip-wait")
            reads(page, "What was built", couch)
            won.append(couch.ask(view_of, HOST_SEAT).verdicts[0].points)
            assert won[-1] >= card.value
            expect(page.locator("h1").first).to_have_text(f"+{won[-1]} this round")
            expect(page.locator("figcaption").first).to_have_text(card.name)
            keep_picture(page, "friend-result")
            onward = "final-count" if number == 3 else "next-round"
            until(lambda id=onward: couch.wait(3) or couch.offers(id))
            couch.click(onward)
        until(lambda: couch.wait(0) or page.locator(".podium").count())
        assert couch.ask(view_of, HOST_SEAT).totals[0] == sum(won)
        keep_picture(page, "friend-podium")
        until(lambda: couch.wait(0) or page.inner_text(".total").startswith(str(sum(won))))
        assert not page.locator("img[src=x]").count()
        couch.nav.leave_game()
