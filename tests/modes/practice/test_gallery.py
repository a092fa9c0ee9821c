import time

import pytest

from brickparty3d.bricks.cubes import extent
from brickparty3d.cards.starters import next_card
from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.practice.shelves import SHELVES
from brickparty3d.protocol.plot import Twist
from brickparty3d.resources import ASSETS
from brickparty3d.scene.items import Model
from brickparty3d.storage.progress import Attempt
from tests.support.couch import Couch, until, words
from tests.support.practice_hands import build, card_of, settle

OWN = """
name = "Ours"
[[card]]
name = "Post"
front = "####"
[[card]]
name = "Slab"
heights = "9 9 9 9"
"""


@pytest.fixture
def couch(tmp_path):
    (tmp_path / "decks").mkdir()
    couch = Couch(tmp_path, size=(1024, 640))
    yield couch
    couch.services.library.close()


def enter(couch, shelves=False):
    couch.click("practice")
    while not couch.services.nav.screen.filter.files.is_read:
        time.sleep(0.01)
        couch.wait(0)
    if not shelves and couch.offers("all-cards"):
        couch.click("all-cards")
    settle(couch)


def pictures(couch):
    return sum(isinstance(item, Model) for item in couch.services.nav.page.items)


def test_it_opens_on_shelves_that_hold_every_card_once_and_count_what_is_solved(couch):
    couch.services.library.add_attempt("Player 1", Attempt(next_card(), "practice", 9, True))
    enter(couch, shelves=True)
    cards = couch.nav.screen.grid.items
    assert all(sum(shelf.holds(card) for shelf in SHELVES) == 1 for card in cards)
    assert all(any(s.holds(card) and card.name == s.cover for card in cards) for s in SHELVES)
    assert couch.sees("Patterns 1 of") and couch.sees("Vehicles 0 of")
    couch.click("shelf:vehicles")
    settle(couch)
    assert couch.sees("Locomotive") and not couch.sees("Armchair")
    couch.key("Esc")
    assert couch.offers("shelf:animals")


def test_filters_narrow_the_cards_by_deck_value_and_kind(couch):
    enter(couch)
    secret = Twist.MEMORY, Twist.BY_EAR, Twist.OUTLINES
    shown = [plot.entry for world in worlds() for plot in world.plots if plot.twist not in secret]
    journey = [(e.value, extent(e.cubes)[2] == 1) for e in shown]
    for click, count in (
        ("value:none", 384 + len(journey)),
        ("kind:walls", 238 + sum(is_wall for _, is_wall in journey)),
        ("value:3", 6 + journey.count((3, True))),
        ("kind:solids", journey.count((3, False))),
        ("value:7", 36 + journey.count((7, False))),
        ("kind:all", 93 + sum(value == 7 for value, _ in journey)),
        ("next-deck", 12),
    ):
        couch.click(click)
        settle(couch)
        assert f"{count} cards" in couch.ask(words) and not couch.services.nav.page.cut


def test_every_built_in_name_fits_its_tile(couch):
    enter(couch)
    settle(couch)
    pages = next(int(each.split()[-1]) for each in couch.ask(words) if each.startswith("Page 1 of"))
    for page in range(1, pages + 1):
        settle(couch)
        assert couch.sees(f"Page {page} of {pages}") and not couch.services.nav.page.cut
        couch.key("PageDown")


def test_own_decks_are_listed_and_a_damaged_one_is_named_without_hiding_them(couch, tmp_path):
    (tmp_path / "decks" / "broken.toml").write_text("[[card")
    (tmp_path / "decks" / "ours.TOML").write_text(OWN)
    enter(couch)
    assert couch.sees("broken.toml")
    couch.click("ok")
    couch.click("previous-deck")
    couch.click("previous-deck")
    settle(couch)
    assert couch.sees("Ours") and couch.sees("Cannot be built")
    couch.click("card-2")
    assert couch.sees("Slab cannot be built")
    couch.click("ok")
    couch.click("card-1")
    assert card_of(couch).value == 1


def test_the_deck_from_the_command_line_is_the_one_shown(couch, tmp_path):
    (tmp_path / "elsewhere.toml").write_text(OWN)
    couch.services.deck = str(tmp_path / "elsewhere.toml")
    enter(couch)
    assert "2 cards" in couch.ask(words)


def test_a_deck_of_1440_gets_one_new_picture_a_frame_and_is_solved_only_where_seen(couch, tmp_path):
    cards = (ASSETS / "decks" / "solids.toml").read_text().partition("[[card]]")[1:]
    (tmp_path / "big.toml").write_text("".join(cards) * 10)
    couch.services.deck = str(tmp_path / "big.toml")
    enter(couch)
    assert couch.sees("1,440 cards")
    couch.click("cards-later-by-10")
    counts = [pictures(couch)]
    for _ in range(20):
        couch.wait(0.02)
        counts.append(pictures(couch))
    assert counts == [min(counts[0] + n, 16) for n in range(21)] and counts[0] <= 2
    cards = couch.services.nav.screen.filter.files.decks[couch.services.deck].cards
    assert sum(card.solved for card in cards) == 30


def test_filtering_by_value_works_out_the_values_that_a_deck_does_not_state(couch, tmp_path):
    posts = '[[card]]\nfront = "####"\n' * 20
    (tmp_path / "ours.toml").write_text(posts + '[[card]]\nheights = "4 4"\n')
    couch.services.deck = str(tmp_path / "ours.toml")
    enter(couch)
    couch.click("value:1")
    until(couch, lambda: "20 cards" in couch.ask(words))


def test_a_card_got_wrong_is_listed_until_it_is_solved(couch):
    card = next_card()
    couch.services.remember(names=("Ada", "Ben"), player="Ben")
    couch.services.library.add_attempt(("Ada", "Ben"), Attempt(card, "duo", 9, solved=False))
    couch.services.library.add_attempt(
        "Ben", Attempt(next_card(after=card.cubes), "sprint", 9, False)
    )
    enter(couch)
    couch.click("got-wrong")
    couch.click("card-2")
    build(couch, card)
    couch.click("all-cards")
    settle(couch)
    assert "1 card" in couch.ask(words) and couch.sees("Steamer") and not couch.sees("Stairs")


def test_a_pairs_success_earns_its_players_marks(couch):
    couch.services.remember(names=("Ada", "Ben"))
    couch.services.library.add_attempt(("Ada", "Ben"), Attempt(next_card(), "duo", 9, True))
    enter(couch)
    assert couch.sees("Solved 1 Without a hint 1 Fewest bricks 0")


def test_each_player_has_their_own_marks(couch):
    name = "W" * 20
    couch.services.library.add_attempt("Player 1", Attempt(next_card(), "practice", 9, True))
    enter(couch)
    assert couch.sees("Solved 1")
    couch.click("player")
    couch.type(name + "too long")
    couch.key("Enter")
    assert couch.sees("Solved 0") and not couch.services.nav.page.cut
    assert couch.sees(f"Playing as {name}")
    couch.click("player")
    assert not couch.services.nav.page.cut
    couch.click("player-2")
    assert couch.sees("Solved 1")


def test_keys_alone_reach_a_card_of_the_gallery(couch):
    enter(couch)
    couch.key("Right", "Right", "Enter")
    assert card_of(couch).name == "Locomotive"
