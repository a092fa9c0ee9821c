from datetime import date, timedelta

import pytest

from brickparty3d.cards.sprint_code import SprintCode
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.protocol.actions import Proceed
from brickparty3d.storage.settings import read_settings
from tests.support.couch import Couch, view_of
from tests.support.sprinters import build

TODAY = date(2027, 1, 1)


@pytest.fixture
def couch(tmp_path):
    made = Couch(tmp_path, (1024, 640))
    open_menu(made)
    yield made
    made.services.library.close()


def open_menu(couch):
    couch.nav.go_home()
    couch.nav.show(SprintMenu(couch.services, lambda: TODAY))


def enter_code(couch, code):
    couch.click("their-code")
    couch.type(str(code))
    couch.key("Enter")
    return couch.nav.screen.match.deal


def run(couch, share_of_par):
    match = couch.nav.screen.match
    couch.wait(2)
    for par in match.deal.pars:
        couch.wait(par * share_of_par)
        build(match._referee)
        match.public.act(Proceed())
    open_menu(couch)
    return match.deal


def test_one_press_starts_a_quick_sprint_of_about_five_minutes(couch):
    couch.key("Enter")
    deal = couch.nav.screen.match.deal
    assert (len(deal.pars), deal.options.pace) == (5, "mine") and 280 < sum(deal.pars) < 440


@pytest.mark.parametrize(
    ("preset", "rounds", "seats", "pace"),
    [("young-children", 5, 1, "junior"), ("ten-cards", 10, 1, "relaxed"), ("rivals", 5, 4, "mine")],
)
def test_a_preset_sets_the_length_the_rivals_and_the_pace(couch, preset, rounds, seats, pace):
    couch.click(f"preset:{preset}")
    assert couch.sees("All options")
    couch.click("start")
    setup = couch.ask(view_of, 0).setup
    assert (setup.rounds, len(setup.seats), setup.pace) == (rounds, seats, pace)


def test_par_follows_the_player_but_cards_with_a_ghost_keep_theirs(couch):
    couch.click("run-daily")
    daily = run(couch, 0.5)
    assert couch.sees("Par is 6.5 s a brick") and couch.sees("Your best: 40 points in 3:09")
    couch.click("run-daily")
    assert couch.nav.screen.match.deal == daily and couch.sees("Your ghost")
    open_menu(couch)
    couch.click("start")
    assert couch.nav.screen.match.deal.options.own_pace == 6.5


@pytest.mark.parametrize(
    ("code", "rounds", "pace"), [("9FQH-VRQM", 10, "relaxed"), ("Q9FQ-HVRX7", 5, "mine")]
)
def test_a_code_brings_its_length_and_that_lengths_pace(couch, code, rounds, pace):
    deal = enter_code(couch, code.lower())
    assert (deal.code, len(deal.pars), deal.options.pace) == (code, rounds, pace)


def test_a_quick_code_is_not_called_wrong_before_its_last_character(couch):
    couch.click("their-code")
    couch.type("q9fqhvrx")
    assert not couch.sees("mistake")
    couch.type("8")
    assert couch.sees("typing mistake") and not couch.nav.page.cut


def test_ten_card_dailies_count_for_the_row_but_are_no_ghost_for_five(couch):
    for day in (TODAY - timedelta(1), TODAY):
        enter_code(couch, SprintCode.daily(day))
        run(couch, 0.5)
    assert couch.sees("2 days in a row") and not couch.sees("Your best")
    couch.click("run-daily")
    assert couch.sees("Round 1 of 5") and not couch.sees("ghost")


@pytest.mark.parametrize(("old", "quick"), [("junior", "junior"), ("expert", "mine")])
def test_an_older_settings_file_keeps_its_pace_for_ten_cards(tmp_path, old, quick):
    (tmp_path / "settings.toml").write_text(f'sprint_pace = "{old}"')
    settings = read_settings(tmp_path / "settings.toml").settings
    assert (settings.sprint_pace, settings.quick_pace) == (old, quick)


@pytest.mark.parametrize("seed", range(3))
def test_a_first_sprint_has_only_walls_and_its_code_gives_the_same_cards(tmp_path, seed):
    couch = Couch(tmp_path, seed=seed)
    open_menu(couch)
    couch.click("start")
    first = couch.nav.screen.match.deal
    assert all(card.is_wall for card in first.cards)
    open_menu(couch)
    assert enter_code(couch, first.code).cards == first.cards


def test_solids_come_after_each_persons_first_sprint_or_when_they_are_asked_for(couch):
    def dealt_from(*clicks):
        open_menu(couch)
        for id in clicks:
            couch.click(id)
        return SprintCode.read(couch.nav.screen.match.deal.code).kind

    assert dealt_from("run-daily") == "daily"
    assert dealt_from("start") == "walls"
    run(couch, 0.1)
    assert dealt_from("start") == "mixed"
    couch.services.remember(player="Ben")
    assert dealt_from("start") == "walls"
    assert dealt_from("options", "deck:mixed", "start") == "mixed"
