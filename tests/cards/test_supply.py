import json
import random

import pytest
from click.testing import CliRunner

from brickparty3d.bricks.support import Support
from brickparty3d.cards.supply import load_supply
from brickparty3d.cli.replay import replay
from brickparty3d.cli.simulate import simulate
from brickparty3d.errors import PlainError
from tests.cards import reference

OURS = '[[card]]\nname = "Ours"\nheights = "4221426"\n'


def own_deck(tmp_path, text):
    path = tmp_path / "ours.toml"
    path.write_text(text)
    return str(path)


@pytest.mark.parametrize(
    ("deck", "are_walls"), [("walls", {True}), ("solids", {False}), ("mixed", {True, False})]
)
def test_a_draw_gives_different_solved_cards_from_the_chosen_deck(deck, are_walls):
    cards = load_supply(deck).draw(7, 18, random.Random(1))
    assert len({card.cubes for card in cards}) == 18
    assert {card.is_wall for card in cards} == are_walls
    for card in cards:
        assert card.value == len(card.plan) == 7
        assert reference.builds(card.plan, card.cubes, Support.BRIX)


def test_the_seed_decides_the_draw():
    first, again, other = (load_supply("mixed").draw(5, 8, random.Random(s)) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("support", Support)
def test_the_built_in_decks_make_up_a_shortfall(tmp_path, support):
    supply = load_supply(own_deck(tmp_path, f'support = "{support}"\n' + OURS * 2))
    cards = supply.draw(6, 18, random.Random(1))
    assert supply.support == support
    assert [card.name for card in cards].count("Ours") == 1
    assert len({card.cubes for card in cards}) == 18
    assert {card.value for card in cards} == {6}


def test_asking_for_more_cards_than_exist_is_refused():
    with pytest.raises(PlainError, match="only 72"):
        load_supply("walls").draw(5, 73, random.Random(1))


def test_a_bad_card_is_found_before_the_game_starts(tmp_path):
    with pytest.raises(PlainError, match=r'card 1 "Ours".*value = 6'):
        load_supply(own_deck(tmp_path, OURS + "value = 5"))


@pytest.mark.parametrize("mode", ["duo", "sprint"])
def test_a_card_of_four_bricks_is_dealt_and_its_game_replays(tmp_path, mode):
    deck, record = own_deck(tmp_path, '[[card]]\nheights = "4432"\n'), tmp_path / "game.json"
    [ours] = [c for c in load_supply(deck).draw(5, 8, random.Random(1)) if c.value == 4]
    call = [mode, "--deck", deck, "--seed", "1", "--out", str(record)]
    assert CliRunner().invoke(simulate, call).exit_code == 0
    assert json.dumps(ours.cubes, separators=(",", ":")) in "".join(record.read_text().split())
    assert CliRunner().invoke(replay, [str(record), "--json"]).exit_code == 0
