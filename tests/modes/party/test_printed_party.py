"""A party with cards on paper."""

import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.match.party import PartyMatch
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from tests.support.couch import standing
from tests.support.crowd import Crowd
from tests.support.party_table import DOT, make_teams, party, team_up, view
from tests.support.proofreader import faults

WALLS = [(n.replace("-", ""), e.name) for n, e in numbered(read_deck("walls").entries).items()]


def pick_digits(pad, digits):
    """Walk the cursor from the 5 to each digit, and back."""
    for digit in digits:
        row, column = divmod("123456789 0".index(digit), 3)
        down, right = row - 1, column - 1
        pad.press(*["Down"] * down, *["Up"] * -down, *["Right"] * right, *["Left"] * -right, "A")
        pad.press(*["Left"] * right, *["Right"] * -right, *["Up"] * down, *["Down"] * -down)


def test_teams_at_once_enter_their_numbers_by_keyboard_mouse_and_gamepad(tmp_path):
    crowd = Crowd(tmp_path, "pppppp", secret="printed")
    couch = crowd.couch
    couch.click("ready")
    seats = [station.describer.seat for station in crowd.stage.stations]
    for seat, device in zip(seats, (KEYBOARD, MOUSE), strict=False):
        couch.nav.screen.seating.give(seat, device)
    typist, clicker, thumbs = seats
    crowd.pad(thumbs).press("A", "Y")
    couch.wait(120)
    assert couch.sees("No card of this deck") and not faults(couch.services)
    couch.type(WALLS[0][0])
    crowd.pad(thumbs).press("A", "X")
    pick_digits(crowd.pad(thumbs), WALLS[109][0])
    for digit in WALLS[50][0]:
        couch.click(f"seat-{clicker + 1}/{digit}")
    for seat in seats:
        crowd.confirm(seat, "play-card")
    names = [crowd.referee.view(seat).card.name for seat in (typist, clicker, thumbs)]
    assert names == [WALLS[n][1] for n in (0, 50, 109)] and not any(map(couch.sees, names))
    assert replay(crowd.referee.record()).view(0).phase is Phase.BUILD


def test_teams_in_turns_each_play_from_paper(tmp_path):
    couch = party(tmp_path, "pppp")
    couch.change_secret("printed")
    make_teams(couch)
    for digits, name in WALLS[:2]:
        couch.key("Space")
        couch.type(digits)
        couch.key("Enter")
        assert view(couch, team_up(couch).architect).card.name == name and not couch.sees(name)
        couch.wait(1)
        couch.lay(DOT, standing(Shape.DOT, 4))
        couch.call_done(skip=False)
    assert [verdict.card.name for verdict in view(couch).verdicts] == [n for _, n in WALLS[:2]]


@pytest.mark.parametrize(("older", "way"), [(True, Secrecy.PEEK), (False, Secrecy.PRINTED)])
def test_a_party_that_began_when_printed_meant_peek_goes_on_with_peek(tmp_path, older, way):
    couch = party(tmp_path, "pppp")
    couch.change_secret("printed")
    match = couch.nav.screen.match
    notes = {"secret": "printed"} if older else match.notes
    resumed = PartyMatch.resumed(couch.clock, match.record(), notes, 1, None)
    assert resumed.public.view.secrecy is way


def test_a_team_with_a_computer_plays_from_the_screen_beside_one_on_paper(tmp_path):
    crowd = Crowd(tmp_path, "pppc", secret="printed")
    crowd.couch.click("ready")
    on_paper, partner = (station.describer.seat for station in crowd.stage.stations)
    crowd.confirm(partner, "play-value")
    crowd.couch.nav.screen.seating.give(on_paper, KEYBOARD)
    crowd.couch.type(WALLS[0][0])
    crowd.couch.key("Enter")
    crowd.couch.wait(8)
    assert crowd.referee.view(on_paper).card.name == WALLS[0][1]
    assert crowd.referee.view(partner).own_team.talk
