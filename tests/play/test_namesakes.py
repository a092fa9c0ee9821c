"""Two people whom progress would take for one cannot start a game."""

import pytest

from brickparty3d.modes.party.guests import Guests
from brickparty3d.play.cast import person
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.rivals import RIVAL_TEAMS
from brickparty3d.storage.settings import Guest, Settings
from brickparty3d.text.names import folded
from tests.support.couch import Couch


@pytest.mark.parametrize(
    "other", ["zoë ann", " ZOË  ANN ", "Zoe\u0308\u00a0Ann", "\uff3aoë An\u200bn"]
)
def test_a_name_is_the_same_however_it_is_typed(other):
    assert folded(other) == folded("Zoë Ann") != folded("Zoe Ann")
    assert person(Settings(characters={"Zoë Ann": "fox"}), other).character == "fox"


@pytest.mark.parametrize(
    ("clicks", "settings"),
    [
        ("duo start", {"names": ("Sam", "sam")}),
        ("duo start", {"names": ("player 2", "")}),
        ("party start", {"party_guests": (Guest("Sam"), Guest("Jo"), Guest("SAM "))}),
        ("sprint start start", {"sprint_friends": True, "sprint_names": ("Sam", "sam")}),
    ],
)
def test_namesakes_are_told_to_change_a_name(tmp_path, clicks, settings):
    couch = Couch(tmp_path, warmed_up=True, secret="divider", **settings)
    for name in clicks.split():
        couch.click(name)
    assert couch.sees("Two players are called")
    assert not isinstance(couch.services.nav.screen, GameScreen)


def test_a_seat_with_no_name_gets_none_that_a_guest_has_typed():
    rival = RIVAL_TEAMS[0].members[0].upper()
    guests = Guest("player 2"), Guest(), Guest(rival), Guest(computer=True)
    assert len(set(map(folded, Guests(Settings(party_guests=guests)).names))) == 4
