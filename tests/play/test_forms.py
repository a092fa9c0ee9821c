"""A form is made from records, and one component measures it, draws it and types into it."""

from itertools import combinations

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.play.forms.cells import Custom, Row, Sheet
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.rule_tiles import rule_tiles
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.text.phrase import Phrase
from tests.support.couch import Couch


def showing(couch, form, *buttons):
    class Example(FormScreen):
        title = Phrase("Example")

        def form(self):
            return form()

        def buttons(self):
            return [button() for button in buttons]

    couch.nav.show(Example(couch.services))
    return couch.nav.screen


@pytest.fixture
def couch(tmp_path):
    return Couch(tmp_path)


def test_a_setting_row_changes_its_setting_and_is_explained_while_it_has_the_focus(couch):
    labels = {False: "Four", True: "Eight"}
    showing(couch, lambda: setting_row(couch.services, "long_game", "Rounds", labels, "How long"))
    assert not couch.sees("How long")
    couch.key("Tab", "Enter")
    assert couch.nav.focused == "long-game:true" and couch.services.settings.long_game
    assert couch.sees("How long")


def test_typing_goes_to_the_focused_field_and_enter_submits(couch):
    first, second = (TextField(couch.nav, id, id, "") for id in ("first", "second"))
    sent = []
    screen = showing(
        couch,
        lambda: Sheet(Row(first, second)),
        lambda: submit_button("send", "Send", lambda: sent.append(second.text), first, second),
    )
    screen.opening_field = second
    couch.wait(0)
    couch.type("Ada")
    couch.key("Space")
    assert not sent
    couch.key("Enter")
    assert sent == ["Ada"] and not first.text


def test_a_screen_that_cannot_be_made_is_a_warning(couch):
    def fail():
        raise PlainError("No cards.")

    screen = showing(couch, Sheet)
    screen.launch(fail)
    assert couch.nav.screen is screen and couch.sees("No cards.")


@pytest.mark.parametrize("only_one", [False, True])
def test_an_eleventh_rule_card_gets_a_tile(couch, only_one):
    def draw(page, room):
        rule_tiles(page, room, list(Rule), [], print, only_one)

    showing(couch, lambda: Custom(draw, 400))
    page = couch.nav.lay_out()
    tiles = [spot.rect for spot in page.spots if spot.id.startswith("rule:")]
    assert len(tiles) == len(Rule) >= 11 and not page.cut
    assert not any(one.meets(other) for one, other in combinations(tiles, 2))


def test_the_arrow_keys_go_straight_along_the_three_buttons_of_the_sprint(couch):
    couch.click("sprint")
    for key, id in (("Right", "run-these-cards"), ("Left", "start"), ("Left", "options")):
        couch.key(key)
        assert couch.nav.focused == id
