"""How a computer architect paces, rewords and colours what it says."""

import re
from random import Random

import pytest

from brickparty3d.bots.architect.watching import TURNING_S, UNSEEN_TURNING_S
from brickparty3d.bricks.brick import Brick, Colour, Shape, orientations
from brickparty3d.bricks.cubes import at_origin, extent, ordered, shifted
from brickparty3d.protocol.actions import (
    Ask,
    Lay,
    Lift,
    Mime,
    PickValue,
    PutBack,
    Question,
    Ready,
    Say,
    ShowBrick,
    Sign,
    Take,
    Undo,
)
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.manners import MANNERS, Aside, AsideKind
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.speech import CardFinished, Lead, PutBrick, TakeBrick, TurnBrick
from brickparty3d.protocol.talk_wording import lone_words
from tests.support.architect import MATE, ME, Only, Pair, card_named, deck, wall
from tests.support.listener import BRICK, COUNTS, Listener
from tests.support.players import Party

AGAIN = Ask(Question.AGAIN)


def holding(shape, rule=None):
    """Return a pair whose builder has just taken this shape as told, and where it is to go."""
    card = next(c for c in deck("walls") if any(step.brick is shape for step in c.plan[1:-1]))
    pair, listener = Pair(card, rule), Listener(Random(1))
    while pair.team(0).pointer is not shape:
        pair.lay_as_told(listener)
    first, step = card.plan[0], next(step for step in card.plan if step.brick is shape)
    by = [a - b for a, b in zip(pair.table.structure[0].cubes[0], first.cubes[0], strict=True)]
    pair.reply_to(Take(brick := Brick(shape, Colour.RED)))
    return pair, brick, shifted(step.cubes, by)


def mirrored(cubes, x=-1, y=1):
    return at_origin(ordered((x * a, y * b, c) for a, b, c in cubes))


def refuse(pair, brick, cubes):
    assert pair.act(0, Lay(cubes))
    (said,) = pair.reply_to(PutBack(), ShowBrick(brick, cubes, dropped=True))
    return said


def test_a_step_follows_the_builder_from_taking_to_turning_to_dropping():
    pair, brick, cubes = holding(Shape.FOUR)
    assert [type(said.meaning) for said in pair.heard[-2:]] == [TakeBrick, TurnBrick]
    assert pair.reply_to(ShowBrick(brick, ((0, 0, 0), (0, 0, 1), (0, 0, 2), (0, 0, 3)))) == []
    (said,) = pair.reply_to(ShowBrick(brick, at_origin(cubes)))
    assert said.text.startswith("Yes, hold it like that. Put it ")
    assert pair.wait(60).heard[-1] is said


def test_a_brick_that_comes_up_rightly_turned_goes_straight_to_its_place():
    card = wall(4, 2, 2)
    pair, brick = Pair(card), Brick(card.plan[0].brick, Colour.RED)
    (said,) = pair.reply_to(Take(brick), ShowBrick(brick, card.plan[0].cubes))
    assert isinstance(said.meaning, PutBrick)


def test_a_brisk_builder_cuts_the_opening_short_by_taking_the_brick_pointed_at():
    party = Party((ME, MATE), None, supply=Only(wall(4, 2, 2)))
    party.to_roles().do(0, PickValue(5), Ready()).wait(0.5)
    party.do(0, Take(Brick(party.team(0).pointer, Colour.RED))).wait(0.5)
    assert isinstance(party.view(0).teams[0].talk[-1].said.meaning, TurnBrick)


@pytest.mark.parametrize("seen", [False, True])
def test_the_place_comes_in_the_end_however_the_brick_is_turned(seen):
    pair, brick, _ = holding(Shape.FOUR)
    if seen:
        pair.reply_to(PutBack())
        pair.reply_to(Take(brick), ShowBrick(brick, tuple((0, 0, z) for z in range(4))))
    assert isinstance(
        pair.wait((TURNING_S if seen else UNSEEN_TURNING_S) - 0.5).heard[-1].meaning, TurnBrick
    )
    assert isinstance(pair.wait(1).heard[-1].meaning, PutBrick)


def test_a_brick_that_will_slip_has_its_pose_and_place_told_before_it_is_taken():
    pair = Pair(wall(4, 2, 2), Rule.NO_THUMBS, on_screen=True).wait(TURNING_S)
    assert [type(said.meaning) for said in pair.heard[1:]] == [TurnBrick, PutBrick]
    alone = lone_words(pair.view(0).teams[0].talk)
    assert alone == f"{pair.heard[1].text} {pair.words}"


def test_once_more_has_other_words_and_then_a_picture_for_the_part_that_is_stuck():
    pair, brick, cubes = holding(Shape.ELL)
    usual = pair.words
    simpler, picture, again = (pair.reply_to(AGAIN)[0] for _ in range(3))
    assert "The long end goes" in simpler.text and again.text == usual
    assert picture == Mime(Sign.LIKE_THIS, at_origin(cubes))
    pair.reply_to(ShowBrick(brick, cubes))
    assert pair.reply_to(AGAIN)[0].text.startswith("Find the ")
    assert pair.reply_to(AGAIN)[0].text == "Put it down anywhere. I will steer you."
    assert pair.reply_to(PutBack(), AGAIN)[0].text == "Find the big L. It looks like a boot."


def test_once_more_makes_a_move_of_two_ways_one_way_at_a_time():
    pair = Pair(card_named("Amphitheatre")).lay_as_told(Listener(Random(1)))
    pair.reply_to(Lay(shifted(pair.up_to_a_drop(Listener(Random(1))).cubes, (1, 0, 4))))
    assert pair.words.endswith("One further left and four further back.")
    assert pair.reply_to(AGAIN)[0].text == "Move that brick one to the left."


def test_with_its_back_turned_once_more_changes_the_words_and_stays_exact():
    pair = Pair(card_named("Amphitheatre"), Rule.BACKS_TURNED)
    usual = [pair.reply_to(Ask(Question.NEXT))[0] for _ in range(3)][-1]
    (simpler,) = pair.reply_to(AGAIN)
    assert simpler.text != usual.text and simpler.meaning.place == usual.meaning.place


def test_a_mirrored_brick_gets_flip_it_round_in_the_hand_and_on_the_table():
    pair, brick, cubes = holding(Shape.ELL)
    assert pair.reply_to(ShowBrick(brick, mirrored(cubes)))[0].text.startswith("Flip it round. ")
    assert pair.reply_to(ShowBrick(brick, mirrored(cubes))) == []
    card = next(c for c in deck("solids") if _starts_with_a_flat_ell(c))
    pair = Pair(card).lay_as_told(Listener(Random(1)))
    told, brick = pair.up_to_a_drop(Listener(Random(1))).cubes, pair.table.held
    assert "Flip it round. " in pair.reply_to(Lay(mirrored(told)))[0].text
    assert pair.follow(Listener(Random(1))).is_right()


def test_a_brick_that_is_turned_wrongly_twice_running_gets_the_simpler_words():
    pair, brick, _ = holding(Shape.FOUR)
    first, second = (tuple((x, 0, z) for z in range(4)) for x in (0, 1))
    assert not pair.reply_to(Lay(first))[0].meaning.simpler
    assert pair.reply_to(Lift(brick), Lay(second))[0].meaning.simpler


def _starts_with_a_flat_ell(card):
    return card.plan[1].brick is Shape.ELL and extent(card.plan[1].cubes)[1] == 1


def test_a_refused_drop_gets_its_cause_and_what_to_change_each_time():
    pair, brick, cubes = holding(Shape.ELL)
    far = shifted(cubes, (11 - cubes[0][0], 0, 0))
    for _ in range(2):
        said = refuse(pair, brick, far)
        assert "it went off the mat. Try the big L again, " in said.text
        assert shifted(far, (said.meaning.x, 0, said.meaning.z)) == cubes
        assert pair.reply_to(Take(brick), ShowBrick(brick, cubes)) == []
    on_one_toe = (0, 0, 0), (0, 1, 0), (1, 1, 0), (2, 1, 0)
    said = refuse(pair, brick, on_one_toe)
    assert "there was a gap under it" in said.text and isinstance(said.meaning, TurnBrick)
    assert pair.follow(Listener(Random(1))).is_right()


def test_a_drop_that_would_have_stayed_is_not_explained_and_a_false_showing_is_refused():
    pair, brick, cubes = holding(Shape.ELL)
    assert pair.reply_to(ShowBrick(brick, cubes, dropped=True)) == []
    assert pair.act(0, ShowBrick(brick, ())).code is Reason.WRONG_SHAPE
    assert pair.act(1, ShowBrick(brick, cubes)).code is Reason.ONLY_BUILDER_BUILDS
    assert pair.do(0, PutBack()).act(0, ShowBrick(brick, cubes)).code is Reason.ASKED_WITHOUT_BRICK


def test_with_its_back_turned_it_is_shown_nothing():
    pair, brick = Pair(wall(2, 2), Rule.BACKS_TURNED), Brick(Shape.DOT, Colour.RED)
    assert pair.reply_to(Take(brick), ShowBrick(brick, ((0, 0, 0),))) == []
    assert pair.view(1).teams[0].shown is None


def test_it_says_that_it_accepts_the_square_facing_front_and_after_an_undo_wants_it_edge_on():
    card = next(
        c
        for c in deck("solids")
        if c.plan[0].brick is Shape.SQUARE and extent(c.plan[0].cubes)[0] == 1
    )
    pair, square = Pair(card), Brick(Shape.SQUARE, Colour.RED)
    assert pair.reply_to(Take(square))[0].text == "Stand the square edge-on to you."
    facing = (5, 0, 5), (5, 1, 5), (6, 0, 5), (6, 1, 5)
    assert pair.reply_to(Lay(facing))[0].text.startswith("That works too. ")
    assert pair.reply_to(Undo())[0].text == "Back to my first idea. Take the square."
    assert pair.reply_to(Take(square))[0].text == "Stand the square edge-on to you."


def test_whatever_is_laid_and_undone_the_step_is_the_one_first_told():
    chance, accepted = Random(1), 0
    for card in deck("solids")[::12]:
        pair, listener = Pair(card), Listener(chance)
        pair.lay_as_told(listener, chance.randrange(2))
        told, brick = pair.up_to_a_drop(listener), pair.table.held
        for turn in orientations(brick.shape)[:4]:
            if not pair.act(0, Lay(shifted(turn, told.cubes[0]))):
                accepted += (
                    getattr(pair.wait(0.5).heard[-1].meaning, "lead", None) is Lead.WORKS_TOO
                )
                pair.reply_to(Undo())
                assert pair.up_to_a_drop(listener) == told, card.name
    assert accepted


def test_every_character_has_remarks_of_its_own_that_cannot_pass_for_an_instruction():
    assert set(MANNERS) == set(CAST)
    remarks = [Aside(who, kind).in_words for who in CAST for kind in AsideKind]
    assert len(set(remarks)) == 4 * len(CAST)
    assert len({(manner.pitch, manner.rate) for manner in MANNERS.values()}) == len(CAST)
    telling = f"{'|'.join([*COUNTS, *Colour])}|left|right|up|down|back|front|top|off|turn|flip"
    assert not [each for each in remarks if re.search(rf"{BRICK}|\b({telling})\b", each.lower())]
    assert Say.of(CardFinished(), Aside("unicorn", AsideKind.HABIT)).text == "That's it. Done!"


def test_the_architect_speaks_as_its_seats_character():
    frog = Seat("Mate", Strength.NORMAL, "frog")
    party = Party((Seat("Me", character="owl"), frog), None, supply=Only(wall(2, 2)))
    party.to_roles().do(0, PickValue(5), Ready()).wait(1)
    assert party.view(0).teams[0].talk[0].said.text.startswith("Hello! Let's hop to it. We are")
