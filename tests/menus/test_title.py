import pytest

from tests.support.couch import Couch, ids


@pytest.mark.parametrize("entry", ["brix", "party", "workshop", "how-to-play", "past-games"])
def test_leaving_a_screen_returns_to_the_page_that_opened_it(tmp_path, entry):
    couch = Couch(tmp_path)
    couch.click("more")
    second_page = couch.ask(ids)
    couch.click(entry)
    couch.click("back")
    assert couch.offers(entry) and couch.offers("less") and set(second_page) <= set(couch.ask(ids))
    couch.key("Esc")
    couch.click("sprint")
    couch.click("back")
    assert couch.offers("more") and not couch.offers(entry)


def test_the_keys_go_on_from_the_entry_that_was_opened(tmp_path):
    couch = Couch(tmp_path)
    couch.click("more")
    while couch.nav.focused != "past-games":
        couch.key("Tab")
    couch.key("Enter", "Esc")
    assert couch.nav.focused == "past-games"
