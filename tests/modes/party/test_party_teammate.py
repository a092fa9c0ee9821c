"""A person builds what a computer describes."""

from types import SimpleNamespace

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import shifted
from brickparty3d.protocol.actions import Answer, Say
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.items import Material, Text
from tests.support.couch import builder, models_on_page, place_of, standing, words
from tests.support.pads import plug_in
from tests.support.party_table import DOT, make_teams, party, team_up, view
from tests.support.proofreader import faults


def with_a_computer(folder, rule=Rule.NO_THUMBS, value=5, seats="pc", **options):
    couch = party(folder, seats, rule, **options)
    couch.spoken, couch.tones = [], set()

    def say(text, tone):
        couch.spoken.append(text)
        couch.tones.add(tone)

    couch.services.desktop.voice = SimpleNamespace(say=say, hush=lambda: None)
    make_teams(couch)
    if couch.sees("Ready"):
        couch.key("Space")
    couch.click(f"value-{value}")
    couch.wait(1)
    couch.wait(13)
    return couch


def last_said(couch):
    return team_up(couch).talk[-1].said


def test_the_person_picks_the_value_and_the_computer_calls_done(tmp_path):
    couch = with_a_computer(tmp_path, value=7)
    couch.build(view(couch, 1).card)
    couch.wait(1)
    assert view(couch).phase is Phase.CHECK and view(couch).verdicts[0].points == 10


def test_the_colour_that_it_names_lies_on_top_in_the_tray(tmp_path):
    couch = with_a_computer(tmp_path, Rule.NOT_ALL_COLOURS)
    for step in view(couch, 1).card.plan[:-1]:
        brick = couch.ask(builder).tray.shown(team_up(couch).pointer)
        assert f"{brick.colour} {brick.shape.in_words}" in last_said(couch).text
        couch.lay(Brick(step.brick, Colour.RED), shifted(step.cubes, (2, 0, 6)))
        couch.wait(1)


def test_the_value_can_be_picked_with_keys(tmp_path):
    couch = party(tmp_path, "pc")
    couch.key("Space", "Right", "Down", "Enter")
    assert view(couch, 1).card.value == 8


def test_its_words_are_shown_and_spoken_and_the_card_is_not(tmp_path):
    couch = with_a_computer(tmp_path)
    said = [remark.said.text for remark in team_up(couch).talk]
    assert len(said) == 2 and all(map(couch.sees, said)) and couch.spoken == said
    models = models_on_page(couch.services)
    assert not any(piece.finish is Material.PAPER for m in models for piece in m.shot.pieces)


@pytest.mark.parametrize("keys", [("F8",), ("Esc",)])
def test_the_voice_can_be_turned_off(tmp_path, keys):
    couch = with_a_computer(tmp_path)
    couch.key(*keys)
    if couch.sees("Paused"):
        couch.click("voice")
    couch.spoken.clear()
    couch.click("ask-again")
    couch.wait(1)
    assert isinstance(last_said(couch), Say) and couch.spoken == []


def test_the_front_is_named_and_moves_with_the_view(tmp_path):
    def front():
        items = couch.services.nav.lay_out().items
        return next(item.at for item in items if isinstance(item, Text) and item.text == "Front")

    couch = with_a_computer(tmp_path)
    near = front()
    couch.key(*["M"] * 6)
    couch.wait(1)
    assert front()[1] < near[1] - 150 and {"Left", "Right", "Back"} < set(couch.ask(words))


def test_with_its_back_turned_it_goes_on_when_asked_and_then_calls_done(tmp_path):
    couch = with_a_computer(tmp_path, Rule.BACKS_TURNED)
    first = last_said(couch)
    couch.lay(DOT, standing(Shape.DOT, 4))
    for question, same in (("ask-next", False), ("ask-back", True)):
        couch.click(question)
        couch.wait(1)
        assert (last_said(couch) == first) is same
    for _ in range(10):
        couch.key("Space")
        couch.wait(1)
    assert view(couch).phase is Phase.CHECK


def test_under_yes_or_no_it_answers_about_the_brick_where_it_hovers(tmp_path):
    couch = with_a_computer(tmp_path, Rule.YES_OR_NO)
    couch.click("ask-this-brick")
    assert couch.sees("Pick up a brick first")
    first, second, *_ = view(couch, 1).card.plan
    couch.lay(Brick(first.brick, Colour.RED), shifted(first.cubes, (2, 0, 6)))
    couch.hover(Brick(second.brick, Colour.RED), shifted(second.cubes, (2, 0, 6)))
    for yes in (True, False):
        couch.key("Space")
        couch.wait(1)
        assert last_said(couch) == Answer(yes) and couch.spoken[-1] == ("Yes" if yes else "No")
        couch.point_at((0, 0))


def test_here_can_be_asked_with_the_mouse_alone(tmp_path):
    couch = with_a_computer(tmp_path, Rule.YES_OR_NO)
    first = view(couch, 1).card.plan[0]
    couch.hover(Brick(first.brick, Colour.RED), shifted(first.cubes, (2, 0, 6)))
    couch.wait(1)
    couch.move(couch.ask(place_of, "ask-here"))
    couch.release()
    couch.click("ask-here")
    couch.wait(1)
    assert last_said(couch) == Answer(True)


def test_under_no_talking_it_points_and_gestures(tmp_path):
    couch = with_a_computer(tmp_path, Rule.NO_TALKING, on_screen=True)
    models = models_on_page(couch.services)
    shown = [p.cubes for m in models for p in m.shot.pieces if p.finish is Material.PAPER]
    assert shown == [last_said(couch).pose] and team_up(couch).pointer and couch.spoken == []


def test_a_builder_with_a_gamepad_can_ask_every_question(tmp_path):
    couch = with_a_computer(tmp_path, Rule.YES_OR_NO)
    plug_in(couch).press("A", "Select", "Y", "LT+A")
    assert {r.said.question for r in team_up(couch).talk} == set(view(couch).questions)


@pytest.mark.parametrize("rule", [Rule.BACKS_TURNED, Rule.YES_OR_NO, Rule.NO_TALKING])
def test_the_talk_can_be_read_beside_three_rivals_in_the_largest_text(tmp_path, rule):
    couch = with_a_computer(tmp_path, rule, 8, "p" + "c" * 7, size=(1024, 640))
    couch.services.remember(text_scale=1.3)
    couch.lay(DOT, standing(Shape.DOT, 4))
    couch.key("Space")
    couch.wait(1)
    couch.wait(1)
    assert faults(couch.services) == []


def test_the_pause_lists_only_the_questions_that_the_rule_card_allows(tmp_path):
    couch = with_a_computer(tmp_path, Rule.YES_OR_NO)
    couch.click("pause")
    assert couch.sees("This brick?") and not couch.sees("Once more")


def test_it_follows_the_hand_on_the_screen_and_explains_a_refused_drop(tmp_path):
    couch = with_a_computer(tmp_path, None)
    first = view(couch, 1).card.plan[0]
    couch.hover(Brick(first.brick, Colour.RED), shifted(first.cubes, (2, 0, 6)))
    for _ in range(3):
        couch.wait(0.5)
    assert "Put it " in last_said(couch).text
    couch.key("Esc")
    couch.release()
    couch.lay(Brick(Shape.TEE, Colour.RED), ((4, 1, 6), (5, 0, 6), (5, 1, 6), (6, 1, 6)))
    for _ in range(2):
        couch.wait(0.5)
    assert couch.sees("It fell, because there was a gap under it.")
    assert couch.tones == {(-3, 0)}
