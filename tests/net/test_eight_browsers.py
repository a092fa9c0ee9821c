"""Eight phones in real Chromium and the real window play a round of four teams at once."""

from collections import Counter
from contextlib import ExitStack
from itertools import product

import pytest
from playwright.sync_api import expect

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import shifted, to_the_middle
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import TIMER_SCALES
from brickparty3d.protocol.views import Phase
from brickparty3d.storage.settings import FILE_NAME
from tests.net.test_in_a_browser import reads
from tests.support.browser_table import Hands
from tests.support.couch import view_of
from tests.support.party_table import NAMES
from tests.support.phones import HOST, browser, code_of, keep_picture, port_of, real_phone, until
from tests.support.real_couch import RealCouch

ONWARD = "#turn-it-up, #make-teams, #lets-build, #ready, #describe, [id^=partner-]"
BONUS = 2  # for the first, under either of the rule cards that are left in


def keep_pictures(couch, phones, name):
    for n, phone in enumerate(phones):
        keep_picture(phone, f"eight-{name}-{n}")
    keep_picture(couch, f"eight-{name}")


def go_on_until_the_cards_are_dealt(phones):
    def press_one():
        for phone in phones:
            phone.evaluate("(ids) => document.querySelector(ids)?.click()", ONWARD)
        return sum(phone.locator("#play-card").count() for phone in phones) == 4

    until(press_one)


def easiest_with_one_solid(hands):
    """Return a card's index for each hand. The teams share the bricks, so those must go round."""

    def bricks(choice):
        return Counter(
            step.brick for hand, n in zip(hands, choice, strict=True) for step in hand[n].plan
        )

    choices = (
        choice
        for choice in product(*(range(len(hand)) for hand in hands))
        if sum(not hand[n].is_wall for hand, n in zip(hands, choice, strict=True)) == 1
        if max(bricks(choice).values()) <= len(Colour)
    )
    return min(choices, key=lambda choice: bricks(choice).total())


@pytest.mark.long
def test_four_teams_build_at_once_by_touch_and_score(display, tmp_path):
    left_out = [rule.value for rule in Rule if rule not in (Rule.NO_TALKING, Rule.YOUR_RULE)]
    settings = f'deck = "mixed"\nstep_by_step = false\nleft_out = {left_out}\n'
    (tmp_path / FILE_NAME).write_text(f"{settings}timer_scale = {max(TIMER_SCALES)}\n")
    with RealCouch(display, tmp_path, None) as couch, browser() as chrome, ExitStack() as stack:
        couch.click("host")
        phones = [stack.enter_context(real_phone(chrome, sharpness=1)) for _ in range(8)]
        link = f"http://{HOST}:{couch.ask(port_of)}/#{couch.ask(code_of)}"
        for phone in phones:
            phone.emulate_media(reduced_motion="reduce")
            phone.goto(link, wait_until="commit")  # They all load at once, from one address.
        for phone, name, character in zip(phones, NAMES, CAST, strict=False):
            phone.locator("#name").fill(name)
            phone.locator(f"#pick-{character}").tap()
            phone.locator("#thats-me").tap()
            reads(phone, "You're in!")
        phones[0].locator("#start").tap()
        go_on_until_the_cards_are_dealt(phones)

        teams = couch.ask(view_of, 0).teams
        hands = [couch.ask(view_of, team.architect).hand for team in teams]
        cards = []
        for team, hand, n in zip(teams, hands, easiest_with_one_solid(hands), strict=True):
            phones[team.architect].locator(f"#card-{n}").tap()
            phones[team.architect].locator("#play-card").tap()
            cards.append(hand[n])
        until(lambda: couch.ask(view_of, 0).phase is Phase.BUILD)
        assert [couch.ask(view_of, team.architect).card for team in teams] == cards
        builders = [Hands(phones[team.builder]) for team in teams]
        for builder, card in zip(builders, cards, strict=True):
            if not card.is_wall:
                builder.tap("#tool-view-solid")  # The Wall view pulls a thumb to its row.
        for number in range(max(len(card.plan) for card in cards)):
            for n, (builder, card) in enumerate(zip(builders, cards, strict=True)):
                for step in card.plan[number : number + 1]:
                    builder.lay_by_touch(step.brick, shifted(step.cubes, to_the_middle(card.cubes)))
                    until(lambda n=n, laid=number + 1: bricks_laid(couch, n) == laid)
        keep_pictures(couch, phones, "built")

        phones[teams[0].architect].locator("#done").tap()
        until(lambda: couch.ask(view_of, 0).fastest == 0)
        for team in teams[1:]:
            phones[team.architect].locator("#done").tap()
        points = [card.value + BONUS * (n == 0) for n, card in enumerate(cards)]
        for team, won in zip(teams, points, strict=True):
            for seat in team.members:
                reads(phones[seat], f"+{won} this round")
        keep_pictures(couch, phones, "result")
        for phone in phones:
            phone.locator("#next-round").tap()
        until(lambda: couch.ask(view_of, 0).round == 1)
        for team, won in zip(teams, points, strict=True):
            for seat in team.members:
                expect(phones[seat].locator(".total")).to_have_text(f"{won}points")
                assert couch.ask(view_of, seat).won == (won,)


def bricks_laid(couch, team):
    return len(couch.ask(view_of, 0).teams[team].table.structure)
