"""The reveal and the podium, as a pair at one laptop see them."""

import math

import pytest
from PIL import Image

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import shifted
from brickparty3d.protocol import actions
from brickparty3d.protocol.rivals import next_rival
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.alive import painted
from brickparty3d.scene.items import Material
from brickparty3d.ui.sounds import Sound
from tests.support.couch import duo, models_on_page, standing, words
from tests.support.proofreader import faults


def play_to_the_reveal(couch, left_out=0, stray=False):
    """Build the first card but for its last bricks, and return the card."""
    game = couch.nav.screen
    game.proceed()
    team = game.view.teams[0]
    architect, builder = game.seats[team.architect], game.seats[team.builder]
    architect.act(actions.PickCard(0))
    architect.act(actions.Ready())
    while game.view.phase is not Phase.BUILD:
        couch.wait(0.5)
    card = architect.view.card
    laying = [(s.brick, shifted(s.cubes, (2, 0, 6))) for s in card.plan][: -left_out or None]
    unused = next(shape for shape in Shape if shape not in [step.brick for step in card.plan])
    for shape, cubes in laying + stray * [(unused, standing(unused, 0, z=0))]:
        next(c for c in Colour if not builder.act(actions.Take(Brick(shape, c))))
        assert not builder.act(actions.Lay(cubes))
    architect.act(actions.Done())
    while not game.view.verdicts:
        couch.clock.seconds += 0.5
        game.match.tick()
    couch.wait(0)
    return card


def pieces(couch):
    models = models_on_page(couch.services)
    return [piece for model in models for piece in model.shot.pieces]


def at_the_end(tmp_path, **options):
    couch = duo(tmp_path, **options)
    for left_out in (0, 1, 0, 0):
        play_to_the_reveal(couch, left_out)
        couch.wait(8)
        couch.key("Space")
    couch.wait(20)
    return couch


def test_a_right_structure_takes_its_paint_and_moves_and_then_the_screen_rests(tmp_path):
    couch = duo(tmp_path)
    card = play_to_the_reveal(couch)
    couch.wait(1)
    assert not couch.sees(card.name) and Sound.STING_RIGHT not in couch.heard
    couch.wait(1.3)
    assert couch.sees(f"It's the {card.name}!") and Sound.STING_RIGHT in couch.heard
    paints = {(piece.cubes, piece.tint): piece.pose for piece in pieces(couch)}
    assert all(((cube,), tint) in paints for cube, tint in painted(card).items())
    couch.wait(0.2)
    assert any(paints.get((p.cubes, p.tint), p.pose) != p.pose for p in pieces(couch))
    couch.wait(12)
    assert couch.nav.lay_out().next_frame_in == math.inf


def test_a_wrong_structure_has_only_its_difference_marked(tmp_path):
    couch = duo(tmp_path)
    card = play_to_the_reveal(couch, left_out=1, stray=True)
    couch.wait(2.7)  # The camera is still on the pair alone.
    marked = {Material.GHOST: set(), Material.CROSSED: set()}
    for piece in pieces(couch):
        marked.get(piece.finish, set()).update(piece.cubes)
    assert marked[Material.GHOST] == set(card.plan[-1].cubes)
    assert marked[Material.CROSSED] and marked[Material.CROSSED].isdisjoint(card.cubes)
    assert couch.sees("Wanted") and Sound.STING_WRONG in couch.heard


def test_the_points_join_the_score_one_by_one(tmp_path):
    couch = duo(tmp_path, Rule.NO_THUMBS)
    card = play_to_the_reveal(couch)
    totals = []
    for _ in range(140):
        couch.wait(0.05)
        totals += [int(word) for word in couch.ask(words) if word.isdigit()][:1]
    assert list(dict.fromkeys(totals)) == list(range(card.value + 3 + 1))
    assert couch.heard.count(Sound.POINT) == card.value + 3


def test_one_press_skips_the_show_and_the_next_starts_the_next_round(tmp_path):
    couch = duo(tmp_path)
    play_to_the_reveal(couch)
    couch.key("Space")
    assert couch.sees("Fastest, in") and couch.nav.screen.view.round == 0
    couch.key("Space")
    assert couch.nav.screen.view.round == 1


def test_reduced_motion_shows_the_end_of_the_reveal_at_once_and_keeps_still(tmp_path):
    couch = duo(tmp_path, calm=True)
    card = play_to_the_reveal(couch)
    couch.wait(0.05)
    first = couch.nav.lay_out().items
    assert couch.sees(f"It's the {card.name}!") and couch.offers("next-round")
    for _ in range(6):
        couch.wait(0.9)
        assert couch.nav.lay_out().items == first


def test_the_end_shows_what_was_built_and_awards_and_leads_to_the_next_rivals(tmp_path):
    couch = at_the_end(tmp_path, names=("W" * 20, "M" * 20))
    game = couch.nav.screen
    cards = [verdicts[0].card.name for verdicts in game.view.past_rounds]
    shown = couch.ask(words)
    assert all(name in " ".join(shown) for name in cards) and couch.sees(f"{cards[1]}?")
    assert 2 <= len(game.stage.awards) <= 3
    assert all(couch.sees(award.title) for award in game.stage.awards)
    assert faults(couch.services) == []
    couch.click("next-rivals")
    assert couch.nav.screen.view.setup.rival_team == next_rival(game.view.setup.rival_team).id
    assert couch.nav.screen.view.names[::2] == game.view.names[::2]


@pytest.mark.parametrize("writable", [True, False])
def test_one_press_saves_a_picture_and_never_replaces_one(tmp_path, writable):
    couch = at_the_end(tmp_path, size=(576, 360))
    if not writable:
        (tmp_path / "pictures").write_text("in the way")
        couch.click("save-picture")
        assert couch.sees("could not be saved")
        return
    couch.click("save-picture")
    couch.nav.screen.stage.draw(page := couch.nav.lay_out())
    next(spot for spot in page.spots if spot.id == "save-picture").act()
    first, second = sorted((tmp_path / "pictures").iterdir())
    assert couch.sees("The picture is saved as") and first.read_bytes() == second.read_bytes()
    with Image.open(first) as picture:
        assert picture.size == (576, 360) and len(set(picture.getdata())) > 1000
