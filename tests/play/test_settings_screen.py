"""Settings take effect at once and are remembered."""

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import extent
from brickparty3d.desktop.draft_quality import DraftPolicy
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.scene.items import Text
from tests.support.couch import Couch, duo, ghost_of, standing, view_of

FOUR = Brick(Shape.FOUR, Colour.RED)


def in_settings(folder, tab, **settings):
    couch = Couch(folder, **settings)
    couch.click("settings")
    couch.click(tab)
    return couch


def holding_the_long_bar(folder):
    couch = Couch(folder)
    couch.click("duo")
    couch.hover(FOUR, standing(Shape.FOUR, 4))
    return couch


def test_a_new_key_works_after_a_restart_and_the_old_one_does_not(tmp_path):
    couch = in_settings(tmp_path, "tab:keys")
    couch.click("key:roll")
    couch.key("F5")
    couch = holding_the_long_bar(tmp_path)
    couch.key("O")
    assert extent(couch.ask(ghost_of).cubes) == (4, 1, 1)
    couch.key("F5")
    assert extent(couch.ask(ghost_of).cubes) == (1, 4, 1)


def test_a_clash_is_shown_and_swapping_leaves_both_controls_a_key(tmp_path):
    couch = in_settings(tmp_path, "tab:keys")
    couch.click("key:roll")
    couch.key("J")
    assert couch.sees("J already does “Spin”") and not couch.services.settings.keys
    couch.click("swap-them")
    couch = holding_the_long_bar(tmp_path)
    couch.key("O")
    assert extent(couch.ask(ghost_of).cubes) == (1, 1, 4)


def test_escape_cannot_be_given_away_even_by_hand(tmp_path):
    couch = in_settings(tmp_path, "tab:keys", keys={"back": "Q", "roll": "Esc", "nonsense": "R"})
    couch.click("key:spin")
    couch.key("Esc", "Esc")
    assert couch.sees("Play together")


def test_rule_cards_that_are_left_out_are_never_dealt(tmp_path):
    couch = in_settings(tmp_path, "tab:rules", warmed_up=True, secret="divider")
    for rule in set(BOX_RULES) - {Rule.OFF_HAND}:
        couch.click(f"rule:{rule}")
    couch.key("Esc")
    couch.click("duo")
    couch.click("start")
    assert couch.ask(view_of, 0).rule is Rule.OFF_HAND
    assert set(couch.services.nav.screen.match._referee.record().setup.rule_pile) == {Rule.OFF_HAND}


def test_the_mute_key_works_anywhere(tmp_path):
    couch = holding_the_long_bar(tmp_path)
    couch.key("F8")
    assert couch.services.speaker.muted and Couch(tmp_path).services.speaker.muted


def test_larger_text_is_larger(tmp_path):
    def size_of(label):
        items = couch.services.nav.lay_out().items
        return next(item.size for item in items if isinstance(item, Text) and item.text == label)

    couch = in_settings(tmp_path, "tab:look")
    usual = size_of("Reduced")
    couch.click("text-scale:1.3")
    assert size_of("Reduced") >= 1.25 * usual


def test_with_reduced_motion_nothing_moves_by_itself(tmp_path):
    couch = duo(tmp_path, Rule.UPSIDE_DOWN, calm=True)
    couch.key("Space", "Space", "E")
    couch.lay(FOUR, standing(Shape.FOUR, 4))
    before = couch.pixels()
    couch.wait(0.4)
    assert couch.pixels() == before


def test_a_slow_machine_gets_drafts_while_things_move_and_the_best_when_still():
    for quality, seconds, drafts in (
        ("auto", 0.05, 7),
        ("auto", 0.01, 0),
        ("fine", 0.05, 0),
        ("fast", 0.01, 9),
    ):
        pacing, wanted = DraftPolicy(), []
        for frame in range(10):
            wanted.append(pacing.wants_draft(quality, frame * seconds))
            pacing.drew((frame + 1) * seconds, seconds)
        assert sum(wanted) == drafts and not pacing.wants_draft(quality, 5)
