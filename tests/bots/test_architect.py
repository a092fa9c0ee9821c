import re
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.bots.architect.advice import PlaceBrick
from brickparty3d.bots.architect.expression import describe_step, in_two_parts, whole_shape
from brickparty3d.bots.pace import WORD_S
from brickparty3d.bricks.brick import ALL_BRICKS, Brick, Colour, Shape, orientations
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import Turn, at_origin, bounds, ordered, shifted, turned
from brickparty3d.bricks.structure import Laid, landing
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.supply import load_supply
from brickparty3d.protocol.actions import (
    Answer,
    Ask,
    GiveUp,
    Lay,
    Lift,
    Mime,
    PickPartner,
    PickValue,
    Proceed,
    Question,
    Ready,
    Return,
    Say,
    Sign,
    Slide,
    Take,
)
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.speech import NudgeBrick
from brickparty3d.protocol.speech_wording import in_words
from brickparty3d.protocol.views import Phase, TableView
from brickparty3d.referee.replay import replay
from brickparty3d.text.catalogue import language
from tests.support.architect import MATE, ME, Pair, card_named, deck, wall
from tests.support.listener import Listener
from tests.support.players import Party
from tests.support.pseudo_language import PseudoLanguage


def lay(shape, cubes, colour=Colour.RED):
    return Take(Brick(shape, colour)), Lay(cubes)


@pytest.mark.parametrize("misplaces", [0, 0.2])
@pytest.mark.parametrize("name", ["walls", "solids"])
def test_the_words_alone_build_every_card(name, misplaces):
    listener = Listener(Random(name), misplaces)
    assert len(deck(name)) == 144
    for card in deck(name):
        pair = Pair(card).follow(listener)
        assert pair.is_right(), card.name
        for said in pair.heard:
            assert not re.search(r"\d|value|points|worth|bricks", said.text)
            assert all(len(s.split()) <= 15 for s in re.split(r"[.!]", said.text)), said.text
        dots = sum(step.brick is Shape.DOT for step in card.plan)
        assert misplaces or len(pair.heard) == 3 * card.value - dots + 2
    assert listener.misplaced > 150 or not misplaces


@pytest.mark.parametrize("misplaces", [0, 0.2])
def test_the_words_alone_build_every_figure(misplaces):
    listener, figures = Listener(Random(1), misplaces), load_supply("figures")
    for card in (card for value in (5, 6, 7, 8) for card in figures.draw(value, 21, Random(1))):
        assert Pair(card, support=Support.STUDS).follow(listener).is_right(), card.name


@pytest.mark.parametrize("rule", (Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS))
def test_the_words_keep_the_colour_rules(rule):
    listener = Listener(Random(1), 0.2)
    assert all(Pair(card, rule).follow(listener).is_right() for card in deck("solids")[::8])


def test_it_tells_the_whole_shape_and_one_brick_and_then_waits():
    pair = Pair(wall(4, 2, 2)).wait(600)
    assert [said.text for said in pair.heard] == [
        "Hello, human. Program loaded. "
        'We are building "Test". It is a flat wall, three wide and four high.',
        pair.words,
    ]
    assert [remark.said for remark in pair.view(0).teams[0].talk] == pair.heard
    assert pair.words == f"Take the {pair.team(0).pointer.in_words}."


@pytest.mark.parametrize("name", ["Worth 7", "a " * 30, " "])
def test_a_name_that_could_give_the_value_away_or_run_on_is_not_said(name):
    card = replace(wall(2, 2), name=name)
    assert in_words(whole_shape(card)) == "It is a flat wall, two wide and two high."


def test_it_corrects_a_brick_that_is_out_of_place_and_is_quiet_while_it_is_moved():
    pair = Pair(card_named("Amphitheatre")).lay_as_told(Listener(Random(1)))
    place, brick = pair.up_to_a_drop(Listener(Random(1))), pair.table.held
    (said,) = pair.reply_to(Lay(shifted(place.cubes, (0, 0, 4))))
    assert said.text == "Error found. Nearly! Four further back."
    assert said.meaning == NudgeBrick(0, -4)
    assert pair.reply_to(Lift(brick)) == []
    assert pair.reply_to(place)[0].text.startswith("Good. ")


def test_it_speaks_up_once_about_a_wrong_brick_in_the_hand():
    pair = Pair(wall(4, 2, 2))
    (said,) = pair.reply_to(Take(Brick(Shape.DOT, Colour.RED)))
    assert "Not that one. Take the " in said.text
    assert pair.wait(60).reply_to(Return()) == []


def test_it_accepts_another_start_facing_another_way():
    card = card_named("Staircase")
    step = [step for step in card.plan if bounds(step.cubes)[0][1] == 0][-1]
    pair = Pair(card)
    pair.reply_to(*lay(step.brick, shifted(at_origin(turned(step.cubes, Turn(1))), (5, 0, 5))))
    start = pair.table.structure[0]
    assert pair.follow(Listener(Random(1))).table.structure[0] == start
    assert pair.is_right()


def test_a_start_too_near_the_edge_is_slid_and_not_taken_down():
    pair = Pair(card_named("Taxi")).lay_as_told(Listener(Random(1)), 2)
    while not pair.act(0, Slide(1, 0)):
        pass
    assert "Slide everything" in pair.wait(0.5).words
    assert pair.follow(Listener(Random(1))).is_right()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.integers(0, 10_000),
    st.sampled_from([None, Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS]),
    st.booleans(),
)
@example(132, None, True)  # a brick is mended beside its twin
def test_it_talks_the_builder_out_of_any_heap(seed, rule, any_bricks):
    chance = Random(seed)
    pair = Pair(chance.choice(deck("solids")), rule, any_bricks=any_bricks)
    for brick in chance.sample(ALL_BRICKS, 14):
        at = (chance.randrange(4), 0, chance.randrange(3))
        cubes = shifted(chance.choice(orientations(brick.shape)), at)
        if not pair.act(0, Take(brick)) and pair.act(0, Lay(cubes)):
            pair.do(0, Return())
    assert pair.wait(0.5).follow(Listener(chance)).is_right()


def test_it_describes_an_arch_that_only_studs_can_hold():
    cubes = ordered((x, y, 0) for x in range(5) for y in range(4) if x in (0, 4) or y > 1)
    pair = Pair(solved_card("Arch", cubes, Support.STUDS), support=Support.STUDS)
    assert pair.follow(Listener(Random(2), 0.3)).is_right()


def test_it_names_another_colour_when_another_team_takes_the_one_it_named():
    pair = Pair(card_named("Staircase"), Rule.ALL_COLOURS, others=(Seat("C"), Seat("D")))
    take, *_ = Listener(Random(1)).follow(pair.words, pair.table)
    assert pair.do(3, take).wait(0.5).words.startswith("Change of plan. ")
    assert take.brick.colour not in pair.words
    assert pair.follow(Listener(Random(1))).is_right()


def test_it_waits_while_another_team_has_what_every_way_needs():
    pair = Pair(wall(1), others=(Seat("C"), Seat("D")), any_bricks=True)
    for x, colour in enumerate(Colour):
        pair.do(3, *lay(Shape.DOT, ((x, 0, 0),), colour))
    assert pair.wait(0.5).words.startswith("Hold on.")
    pair.do(3, Lift(Brick(Shape.DOT, Colour.RED)), Return()).wait(0.5)
    assert pair.follow(Listener(Random(1))).is_right()


def test_under_no_talking_pointer_and_gestures_are_enough():
    chance = Random(1)
    for card in deck("solids")[::12]:
        pair = Pair(card, Rule.NO_TALKING)
        for _ in range(60):
            if not pair.table.open:
                break
            mime, brick = pair.heard[-1], Brick(pair.team(0).pointer or Shape.DOT, Colour.RED)
            laid = next((laid for laid in pair.table.structure if laid.brick == brick), None)
            if mime.sign is Sign.LIKE_THIS:
                pair.do(0, Lift(brick) if laid else Take(brick))
                cells = [(x, 0, z) for x in range(12) for z in range(12)]
                chance.shuffle(cells)
                next(at for at in cells if not pair.act(0, Lay(shifted(mime.pose, at))))
            elif mime.sign is Sign.MOVE:
                pair.do(0, Lift(brick), Lay(shifted(laid.cubes, (mime.x, 0, mime.z))))
            elif mime.sign is Sign.SLIDE:
                x, z = ((n > 0) - (n < 0) for n in (mime.x, mime.z))
                pair.do(0, Slide(x, 0 if x else z))
            else:
                pair.do(0, Lift(brick), Return())
            pair.wait(0.5)
        assert pair.is_right()
        assert {type(said) for said in pair.heard} == {Mime}


@pytest.mark.parametrize("shared_screen", [False, True])
def test_with_its_back_turned_it_corrects_nothing_and_goes_on_when_asked(shared_screen):
    card = card_named("Amphitheatre")
    pair, listener = Pair(card, Rule.BACKS_TURNED, shared_screen=shared_screen), Listener(Random(1))
    first = pair.heard[-1]
    assert pair.reply_to(*lay(Shape.DOT, ((0, 0, 0),))) == []
    assert pair.reply_to(Lift(Brick(Shape.DOT, Colour.RED)), Return(), Ask(Question.NEXT))
    assert pair.reply_to(Ask(Question.BACK)) == [first]
    for _ in 2 * card.plan:
        pair.reply_to(*listener.follow(pair.words, pair.table), Ask(Question.NEXT))
    assert pair.is_right()


@pytest.mark.parametrize("rule", [None, Rule.BACKS_TURNED])
@pytest.mark.parametrize("card", ["Amphitheatre", "Taxi", None])
def test_the_opening_gets_a_moment_for_each_word_and_the_language_changes_no_record(card, rule):
    card = card_named(card) if card else replace(wall(2, 2), name="Worth 7")
    record = Pair(card, rule).referee.record()
    opening, step = (entry for entry in record.actions if isinstance(entry.action, Say))
    assert step.at - opening.at == pytest.approx(WORD_S * len(opening.action.text.split()))
    with language(PseudoLanguage()):
        assert Pair(card, rule).referee.record() == record


DROPS = st.tuples(
    st.sampled_from([(shape, cubes) for shape in Shape for cubes in orientations(shape)]),
    st.tuples(st.integers(0, 5), st.just(0), st.integers(0, 5)),
)
FLAT_ELL = Shape.ELL, ((0, 0, 0), (0, 0, 1), (1, 0, 0), (2, 0, 0))
FLAT_SQUARE = Shape.SQUARE, ((0, 0, 0), (0, 0, 1), (1, 0, 0), (1, 0, 1))


@settings(max_examples=400)
@given(DROPS, DROPS)
@example((FLAT_ELL, (0, 0, 1)), (FLAT_SQUARE, (0, 0, 0)))  # the longest wording
@example((FLAT_SQUARE, (0, 0, 0)), (FLAT_ELL, (3, 0, 2)))  # a gap on one axis alone
def test_any_place_by_any_brick_is_told_exactly_and_in_short_sentences(first, second):
    table = ()
    for colour, ((shape, turn), at) in ((Colour.YELLOW, first), (Colour.RED, second)):
        cubes = landing(table, shifted(turn, at), Support.STUDS).cubes
        table += (Laid(Brick(shape, colour), cubes),)
    by, new = table
    step = describe_step(PlaceBrick(Step(new.brick.shape, new.cubes), (by,), Colour.RED))
    how, where = map(in_words, in_two_parts(step))
    # One more word is kept free for the colour of a brick that has a twin.
    assert all(len(sentence.split()) < 15 for sentence in (how + where).split("."))
    listener, table = Listener(Random(0)), TableView((by,), new.brick)
    listener.follow(how, table)
    (told,) = listener.follow(where, table)
    assert landing((by,), told.cubes, Support.STUDS).cubes == new.cubes


def test_under_yes_or_no_the_three_questions_are_enough():
    pair = Pair(card_named("Staircase"), Rule.YES_OR_NO)
    assert pair.heard == []

    def yes(*actions):
        (answer,) = pair.reply_to(*actions)
        return answer.yes

    cells = sorted(((x, 0, z) for x in range(12) for z in (5, 4, 6)), key=lambda at: at[2] != 5)
    while pair.table.open:
        reds = (Brick(shape, Colour.RED) for shape in Shape)
        brick = next(brick for brick in reds if yes(Ask(Question.THIS_BRICK, brick)))
        pair.do(0, Take(brick))
        places = (shifted(cubes, at) for at in cells for cubes in orientations(brick.shape))
        pair.do(0, Lay(next(cubes for cubes in places if yes(Ask(Question.HERE, cubes=cubes)))))
        assert yes(Ask(Question.SO_FAR))
    assert pair.is_right()


def test_under_yes_or_no_a_stray_brick_gets_a_no():
    pair = Pair(wall(2, 2), Rule.YES_OR_NO)
    bar = lay(Shape.FOUR, orientations(Shape.FOUR)[0])
    assert pair.reply_to(*bar, Ask(Question.SO_FAR), Ask(Question.HERE)) == [Answer(False)] * 2


def play_for_the_people(party, listeners, person):
    """One move for each person. Those who have no computer to listen to give up."""
    if party.phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
        party.do(person, Proceed())
    for seat in set(range(len(party.setup.seats))) - set(party.view(0).computers):
        view = party.view(seat)
        team = None if view.team is None else view.teams[view.team]
        if view.picker == seat:
            next(n for n in range(9) if not party.act(seat, PickPartner(n)))
        elif view.values and team.playing:
            party.do(seat, PickValue(view.values[0]), Ready())
        elif team and team.table.open and team.architect not in view.computers:
            party.do(seat, GiveUp())
        elif team and team.table.open and team.talk:
            party.do(seat, *listeners[seat].follow(team.talk[-1].said.text, team.table))
        party.wait(0.5)


@pytest.mark.parametrize("devices", [None, 1])
@pytest.mark.parametrize("kinds", ["pc", "cpc", "pcpc", "pcpcc", "ppccpcpcc"])
def test_a_mixed_table_plays_to_the_end_and_replays(kinds, devices):
    seats = tuple(ME if kind == "p" else MATE for kind in kinds)
    party = Party(seats, None, supply=load_supply("mixed"), devices=devices, on_screen=True)
    listeners, person = [Listener(Random(n), 0.1) for n in range(9)], kinds.index("p")
    while party.phase is not Phase.OVER:
        play_for_the_people(party, listeners, person)
    result = party.referee.result()
    assert result == replay(party.referee.record()).result()
    mixed = [t for r in result.rounds for t in r.teams if kinds[t.architect] != kinds[t.builder]]
    assert all(kinds[team.architect] == "c" for team in mixed)
    assert any(team.points for team in mixed)
