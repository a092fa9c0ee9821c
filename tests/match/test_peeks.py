"""Who may uncover a card, after what warning, and at what cost in time."""

import pytest

from brickparty3d.match.party import PartyMatch
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.requests import Peek, UseMouse
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from tests.match.test_seats import DOT, building, party, peek
from tests.support.players import Pile, against


def wait(match, seconds):
    """Return how much of this time the game's clock counted."""
    before = match.public.now
    match.clock.seconds += seconds
    match.tick()
    return round(match.public.now - before, 2)


def choosing(free_peeks=False):
    """Seat 0 describes to seat 2."""
    setup = PartySetup(against(Strength.EASY), duo=True, rules=(), free_peeks=free_peeks)
    clock = HandClock()
    match = PartyMatch.start(clock, setup, Pile(), 1, Secrecy.PEEK)
    match.clock = clock
    match.public.act(actions.Proceed())
    return match


def first_look(free_peeks=False):
    match = choosing(free_peeks)
    peek(match, match.seat(0))
    match.seat(0).act(actions.PickCard(0))
    match.seat(0).act(actions.Ready())
    return match


def test_the_card_stays_covered_until_the_countdown_is_over():
    match, counts = choosing(), []
    architect = match.seat(0)
    architect.act(Peek(True))
    while architect.view.covered:
        assert architect.view.hand == ()
        counts += [warning.count for warning in match.public.view.warnings]
        wait(match, match.tick())
    assert counts == [3, 2, 1] and match.clock() == pytest.approx(1.8)


def test_a_pause_calls_the_countdown_off():
    match = choosing()
    match.seat(0).act(Peek(True))
    match.pause("menu")
    match.resume("menu")
    wait(match, 5)
    assert match.seat(0).view.covered


def test_the_mouse_uncovers_only_for_an_architect_who_holds_it_among_several_teams():
    alone = choosing().seat(0)
    alone.act(UseMouse(True))
    assert alone.act(Peek(True, by_mouse=True)).code is Reason.BUILDERS_MOUSE
    match = building(party(secrecy=Secrecy.PEEK))
    match.seat(2).act(UseMouse(True))
    assert match.seat(0).act(Peek(True, by_mouse=True)).code is Reason.BUILDERS_MOUSE
    assert match.seat(2).act(Peek(True, by_mouse=True)) is None


def test_the_sand_runs_on_a_choice_only_once_the_hand_is_seen_and_covered_again():
    match = choosing()
    assert wait(match, 100) == 0
    peek(match, match.seat(0))
    assert wait(match, 100) == 0
    match.seat(0).act(Peek(False))
    wait(match, 30)
    view = match.public.view
    assert view.phase is Phase.BUILD and [team.by_chance for team in view.teams] == [True, False]
    peek(match, match.seat(0))
    assert wait(match, 100) == 0


@pytest.mark.parametrize("free", [False, True])
def test_the_first_look_is_free_and_later_ones_cost_time_unless_peeks_are_free(free):
    match = first_look(free)
    assert match.public.view.phase is Phase.BUILD and wait(match, 100) == 0
    match.seat(0).act(Peek(False))
    peek(match, match.seat(0))
    assert wait(match, 40) == (0 if free else 40)
    assert bool(match.public.view.teams[1].table.structure) != free
    assert match.seat(2).act(actions.Take(DOT)).code is Reason.CARD_UNCOVERED


def test_continuing_gives_no_second_first_look():
    match = first_look()
    match.seat(0).act(Peek(False))
    again = PartyMatch.resumed(match.clock, match.record(), match.notes, 1, None)
    again.clock = match.clock
    peek(again, again.seat(0))
    assert again.seat(0).view.card and wait(again, 5) == 5


def test_a_look_that_costs_time_rests_only_that_teams_builder():
    match = building(party(secrecy=Secrecy.PEEK, free_peeks=False))
    peek(match, match.seat(2))  # the last to choose has had the first look
    assert match.seat(3).act(actions.Take(DOT)) and not match.public.paused
    assert match.seat(1).act(actions.Take(DOT)) is None
