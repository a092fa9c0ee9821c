"""The page in the system's Firefox, with a mouse."""

import numpy as np
import pytest
from PIL import Image

from brickparty3d.bricks.cubes import shifted
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import GRACE_SECONDS
from tests.net.test_in_a_browser import reads
from tests.support import brix_hands
from tests.support.couch import duo, view_of
from tests.support.firefox import MouseHands, firefox_page
from tests.support.phones import HOST, code_of, keep_picture, port_of, until

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def page(display, tmp_path_factory):
    with firefox_page(display, tmp_path_factory.mktemp("firefox") / "profile") as page:
        yield page


def join(page, couch, seat):
    page.goto(f"http://{HOST}:{couch.ask(port_of)}/#{couch.ask(code_of)}")
    page.locator(f"#seat-{seat}").click()
    reads(page, "You're in!", couch)
    couch.click("play")


def share_of_wood(page, folder):
    """Only WebGL draws the table's grain, so a blank canvas would give one colour or none."""
    page.screenshot(folder / "page.png")
    red, green, blue = np.asarray(Image.open(folder / "page.png").convert("RGB"), int).T
    is_wood = (red > green + 20) & (green > blue + 30) & (blue > 60)
    assert len(np.unique(red[is_wood])) > 30
    return is_wood.mean()


def test_a_friend_builds_a_card(page, tmp_path):
    couch = duo(tmp_path, Rule.UPSIDE_DOWN, secret="friend")
    join(page, couch, 2)
    couch.click("ready")
    couch.key("1")
    couch.click("play-card")
    reads(page, "Listen to Ada", couch)
    card, hands = couch.ask(view_of, 0).card, MouseHands(page)
    for n, step in enumerate(card.plan, 1):
        hands.lay_by_mouse(step.brick, shifted(step.cubes, (3, 0, 6)))
        until(lambda n=n: couch.wait(0) or len(couch.ask(view_of, 0).own_team.table.structure) == n)
    hands.photograph("firefox-table")
    assert share_of_wood(page, tmp_path) > 0.03
    couch.click("done")
    couch.wait(GRACE_SECONDS)
    couch.click("skip-wait")
    reads(page, "What was built", couch)
    assert couch.ask(view_of, 0).verdicts[0].matches
    couch.nav.leave_game()


def test_a_friend_plays_brix(page, tmp_path):
    couch = brix_hands.game(tmp_path, ["0vbO"])
    couch.nav.screen.invite()
    join(page, couch, 1)
    reads(page, "Lay a brick", couch)
    page.locator("#way-5").click()
    page.locator("#confirm").click()
    until(lambda: couch.ask(brix_hands.moves_of) == ["0vbO", "0voO"])
    reads(page, "Ada is thinking", couch)
    page.wait_for_selector('.wall[aria-busy="false"]')
    keep_picture(page, "firefox-brix")
    assert share_of_wood(page, tmp_path) > 0.1
    couch.nav.leave_game()
