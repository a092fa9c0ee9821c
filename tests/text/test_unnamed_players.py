"""An unnamed player is stored as "Player 1", and shown in the language of whoever reads it."""

import pytest

from brickparty3d.text.catalogue import joined, shown_name, tr, unnamed_player
from tests.support.couch import Couch, words
from tests.tour.legs import LEGS
from tests.tour.walk import stops


def says_player(services):
    return [text for text in words(services) if "Player" in text]


@pytest.mark.usefixtures("pseudo_language")
def test_only_the_whole_stand_in_name_is_translated():
    own = tr("Player {number}", number=2)
    assert shown_name("Player 2") == own != "Player 2"
    assert joined(" & ", ["Ada", "Player 2"]) == f"Ada & {own}"
    assert own in tr("{name} wins!", name="Player 2")
    for name in ("Player", "Player 2b", "Top Player 2", "Player 007"):
        assert shown_name(name) == name


@pytest.mark.parametrize(("code", "name"), [("es", "Jugador 1"), ("de", "Spieler 1")])
def test_progress_is_shared_by_every_language(tmp_path, code, name):
    couch = Couch(tmp_path, language=code, warmed_up=True, secret="divider")
    for entry in ("duo", "party", "brix", "sprint"):
        couch.click(entry)
        assert couch.sees(name) and not couch.ask(says_player)
        couch.nav.go_home()
    couch.click("sprint")
    couch.click("start")
    couch.wait(2)
    card = couch.nav.screen.match.deal.cards[0]
    couch.build(card)
    couch.nav.go_home()
    couch.click("past-games")
    assert couch.sees(name) and not couch.ask(says_player)
    couch.services.remember(language="en")
    assert couch.sees("Player 1") and couch.services.library.marks("Player 1")[card.cubes].solved


def test_a_typed_name_may_not_look_like_the_partners_stand_in(tmp_path):
    couch = Couch(
        tmp_path, language="es", warmed_up=True, secret="divider", names=("Jugador 2", "")
    )
    couch.click("duo")
    setup = couch.nav.screen
    couch.nav.focus(None)
    couch.click("start")
    assert couch.nav.screen is setup and couch.sees("Jugador 2,")


@pytest.mark.long
@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("leg", LEGS)
def test_no_screen_shows_the_stored_name(tmp_path, leg):
    names = tuple(map(unnamed_player, range(1, 10)))
    tour = stops(leg, tmp_path, names=names, text_scale=1.0)
    assert [(stop, text) for stop, services in tour for text in says_player(services)] == []
