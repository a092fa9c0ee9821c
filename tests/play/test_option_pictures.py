"""The picker for the secret and All options show, in pictures, the game that they make."""

import pytest

from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.characters import character
from brickparty3d.scene.items import Hourglass, Material, Model
from tests.support.couch import Couch, ids


def options_of(folder, mode, **settings):
    couch = Couch(folder, warmed_up=True, secret="divider", **settings)
    couch.click(mode)
    couch.click("options")
    return couch


def picture_in(couch, id):
    """The models and sandtimers within a spot."""
    page = couch.nav.lay_out()
    place = next(spot.rect for spot in page.spots if spot.id == id)
    models = [item for item in page.items if isinstance(item, Model) and place.has(item.at)]
    glasses = (item for item in page.items if isinstance(item, Hourglass))
    return models + [glass for glass in glasses if place.has(glass.rect.centre)]


def test_each_way_to_keep_the_secret_shows_the_pair_with_bricks_in_a_scene_of_its_own(tmp_path):
    couch = Couch(tmp_path, warmed_up=True, characters={"Player 1": "owl", "Player 2": "pig"})
    couch.click("duo")
    scenes = set()
    for way in Secrecy:
        shots = tuple(model.shot for model in picture_in(couch, way))
        pieces = [piece for shot in shots for piece in shot.pieces]
        assert {character("owl").tint, character("pig").tint} <= {piece.tint for piece in pieces}
        assert Material.PLASTIC in {piece.finish for piece in pieces}
        scenes.add(shots)
    assert len(scenes) == len(Secrecy)


@pytest.mark.parametrize(
    ("mode", "changes"),
    [
        ("duo", {"cards": ["deck:solids", "seams:false", "long-game:true"],
                 "race": ["strength:hard", "timer-scale:2.0"], "secret": ["secret:printed"]}),
        ("sprint", {"cards": ["deck:mixed", "sprint-seams:true", "sprint-quick:false"],
                    "race": ["sprint-rivals:2", "strength:easy"], "time": ["timer-scale:1.5"]}),
    ],
)  # fmt: skip
def test_a_choice_changes_the_picture_of_its_group(tmp_path, mode, changes):
    couch = options_of(tmp_path, mode)
    for group, choices in changes.items():
        couch.click(f"group:{group}")
        for choice in choices:
            before = picture_in(couch, f"group:{group}")
            assert couch.offers(choice)
            couch.click(choice)
            assert picture_in(couch, f"group:{group}") != before, choice


def test_the_rule_card_on_top_is_gentle_only_if_the_deal_is(tmp_path):
    couch = options_of(tmp_path, "party")
    assert couch.sees("+1") and not couch.sees("+3")
    couch.click("rule-order:shuffled")
    assert couch.sees("+3") and not couch.sees("+1")


def test_the_keys_reach_every_group_and_no_group_moves(tmp_path):
    couch = options_of(tmp_path, "party")

    def groups():
        return {s.id: s.rect for s in couch.nav.lay_out().spots if s.id.startswith("group:")}

    first, seen = groups(), set()
    while couch.nav.focused != "group:cards":
        couch.key("Tab")
    for _ in first:
        couch.key("Enter")
        seen |= {id.partition(":")[0] for id in couch.ask(ids)}
        couch.key("Right")
        assert groups() == first
    assert {"deck", "any-bricks", "your-rule", "voice", "secret", "free-peeks"} <= seen


def test_someone_alone_is_offered_no_secret(tmp_path):
    couch = options_of(tmp_path, "duo", alone=True)
    assert couch.offers("group:race") and not couch.offers("group:secret")
