"""The computer builder in a game. A scripted listener stands in where only the building matters."""

from random import Random
from threading import Event

import msgspec
import pytest
from msgspec.structs import replace

from brickparty3d.bots.follower import mind
from brickparty3d.bots.pace import TYPING_DRAG
from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import at_origin, ordered, shifted
from brickparty3d.bricks.structure import occupied
from brickparty3d.cards.supply import load_supply
from brickparty3d.listener import guarded
from brickparty3d.listener.meant import MeantShape, Reply, ReplyKind
from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import Describe, NameArchitect, PickCard, PickValue, Ready
from brickparty3d.protocol.chat import Thought, Tone, count_words
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import resume_party, start_party
from brickparty3d.referee.replay import replay
from tests.support.describing import finish_thinking

EASY = Strength.EASY
MIXED = Seat("Me"), Seat("Mate", EASY)
ALONE = Seat("Me"), Seat("A", EASY), Seat("Mate", EASY), Seat("B", EASY)


class Literal:
    """Takes a message for the cubes themselves, as three digits each."""

    def __init__(self, support):
        self.shape = MeantShape()

    def hear(self, message):
        colour, _, digits = message.rpartition(":")
        cubes = ordered(tuple(int(n, 12) for n in cube) for cube in digits.split())
        self.shape = MeantShape(cubes, dict.fromkeys(cubes if colour else (), colour))
        return Reply(ReplyKind.OK, "Right.")


@pytest.fixture
def literal(monkeypatch):
    monkeypatch.setattr(guarded, "Listener", Literal)


def spelt(cubes):
    return " ".join("".join(f"{n:x}" for n in cube) for cube in cubes)


def wall(*heights, left=2):
    return ordered((left + x, y, 5) for x, high in enumerate(heights) for y in range(high))


class Team:
    """A person in seat 0, who has picked a card to describe to a computer."""

    def __init__(self, rule=None, pick=0, deck="walls", seats=MIXED, **options):
        self.clock = HandClock()
        setup = PartySetup(seats, rules=(rule,) if rule else (), **options)
        self.referee = start_party(setup, load_supply(deck), 1, self.clock)
        self.do(actions.Proceed(), NameArchitect(0), PickCard(pick), Ready())

    def do(self, *steps):
        for step in steps:
            assert self.referee.act(0, step) is None

    @property
    def own(self):
        return self.referee.view(0).own_team

    @property
    def table(self):
        return self.referee.public_view().teams[0].table

    @property
    def built(self):
        return ordered(occupied(self.table.structure))

    def wait(self, seconds):
        finish_thinking()
        self.clock.seconds += seconds
        self.referee.advance()

    def tell(self, message):
        self.do(Describe(message))
        for _ in range(200):
            if self.own.chat.resting:
                return
            self.wait(0.25)
        raise AssertionError("The builder never came to rest")


def test_a_description_in_words_is_built_and_replays_with_no_listener(monkeypatch):
    team = Team()
    team.tell("Columns from the left: 1, 3, 2.")
    assert at_origin(team.built) == at_origin(wall(1, 3, 2))
    monkeypatch.delattr(guarded, "Listener")
    record = msgspec.json.decode(msgspec.json.encode(team.referee.record()), type=Record)
    assert replay(record).view(0).own_team == team.own


def test_the_card_changes_nothing_that_the_builder_sees_or_does(literal):
    one, other = Team(pick=0), Team(pick=7)
    assert one.referee.view(0).card != other.referee.view(0).card
    done = []
    for team in (one, other):
        team.tell(spelt(wall(2, 4, 1, 3)))
        done.append([entry.action for entry in team.referee.record().actions if entry.seat == 1])
    assert done[0] == done[1]
    assert one.referee.view(1) == other.referee.view(1)


@pytest.mark.parametrize("rule", [Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS, Rule.NO_THUMBS])
@pytest.mark.parametrize("deck", ["walls", "solids"])
def test_after_any_misreadings_it_reaches_the_card_and_keeps_the_rule(literal, rule, deck):
    team, chance = Team(rule, deck=deck, on_screen=True), Random(f"{rule}{deck}")
    for _ in range(3):
        heights = [chance.randint(1, 4) for _ in range(chance.randint(2, 6))]
        team.do(Describe("red:" + spelt(wall(*heights, left=chance.randrange(5)))))
        for _ in range(chance.randrange(12)):  # It is interrupted at any point.
            team.wait(0.25)
    team.tell("blue:" + spelt(shifted(at_origin(team.referee.view(0).card.cubes), (1, 0, 3))))
    team.do(actions.Done())
    assert team.referee.view(0).verdicts[0].card_points


def test_it_keeps_the_bricks_that_still_fit_and_slides_them(literal):
    team = Team()
    team.tell(spelt(wall(4, 1, 1, 1)))
    before = [laid.brick for laid in team.table.structure]
    team.tell(spelt(wall(4, 1, 1, 1, 2, left=4)))
    assert team.built == wall(4, 1, 1, 1, 2, left=4)
    later = [entry.action for entry in team.referee.record().actions]
    assert actions.Slide(1, 0) in later and actions.Clear() not in later
    assert set(before) & {laid.brick for laid in team.table.structure}


def test_a_colour_that_labels_a_part_is_the_colour_of_its_bricks(literal):
    team = Team()
    team.tell("green:" + spelt(wall(3, 3, 2)))
    assert {laid.brick.colour for laid in team.table.structure} == {Colour.GREEN}


def test_it_says_why_a_shape_cannot_be_built_and_goes_on_afterwards(literal):
    team = Team()
    team.tell(spelt(wall(12, 12, 12)))
    assert "36 cubes" in team.own.chat.trouble and not team.built
    team.tell(spelt(wall(2)))
    assert (team.own.chat.trouble, team.built) == ("", wall(2))


def test_a_listener_that_fails_costs_one_message(literal):
    team = Team()
    team.tell(spelt(wall(2)))
    team.tell("no digits")
    assert (team.own.chat.lines[-1].tone, team.built) == (Tone.LOST, wall(2))


def test_the_game_goes_on_while_it_is_still_hearing(literal):
    team, release = Team(), Event()
    mind.WORKER.start(lambda stop: release.wait(10))
    team.do(Describe(spelt(wall(1))))
    team.clock.seconds += 2
    team.referee.advance()
    assert team.own.chat.unanswered == 1
    release.set()
    team.tell(spelt(wall(1, 2)))
    assert len(team.own.chat.replies) == 2 and team.built == wall(1, 2)


def test_a_continued_game_finishes_the_recorded_thought_and_remembers_the_words():
    team = Team()
    team.do(Describe("Columns from the left: 4, 4, 3, 3."))
    while not team.table.structure:
        team.wait(0.1)
    team.referee = resume_party(team.referee.record(), 2, team.clock)
    team.tell("Thanks!")
    assert at_origin(team.built) == at_origin(wall(4, 4, 3, 3))


def test_a_message_is_refused_if_empty_too_long_or_not_the_architects():
    referee = Team().referee
    assert referee.act(0, Describe("x" * 301)).reason == "A message has at most 300 characters"
    assert referee.act(0, Describe(" \n")).code is Reason.MESSAGE_EMPTY
    assert referee.act(1, Describe("two")).code is Reason.ONLY_ARCHITECT_DESCRIBES
    assert referee.act(0, actions.Respond("Yes", Tone.OK, Thought()))
    assert referee.act(1, PickValue(5))


def test_a_turned_back_hides_the_thought_too_but_not_the_reply(literal):
    team = Team(Rule.BACKS_TURNED, shared_screen=True)
    team.tell(spelt(wall(2, 1)))
    assert team.built == wall(2, 1) and team.own.chat.lines[-1].text == "Right."
    assert (team.own.table, team.own.chat.thought) == (None, Thought())


@pytest.mark.parametrize("rule", [Rule.NO_TALKING, Rule.YES_OR_NO])
def test_under_a_card_that_allows_no_words_the_computer_describes(rule):
    referee = start_party(PartySetup(MIXED, rules=(rule,)), load_supply("walls"), 1, HandClock())
    referee.act(0, actions.Proceed())
    assert referee.act(0, NameArchitect(0)).code is Reason.COMPUTER_DESCRIBES


def test_one_who_plays_alone_gets_only_cards_that_suit_both_roles():
    setup = PartySetup(ALONE, duo=True, alone=True)
    left_out = {Rule.EYES_CLOSED, Rule.NO_TALKING, Rule.YES_OR_NO}
    assert set(BOX_RULES) - set(setup.dealt_rules) == left_out
    assert Rule.NO_TALKING in replace(setup, alone=False).dealt_rules


@pytest.mark.parametrize("strength", [Strength.HARD, Strength.MATCHED])
def test_rivals_allow_for_typing(strength):
    def rivals_time(*choices):
        seats = tuple(replace(seat, computer=seat.computer and strength) for seat in ALONE)
        clock, setup = HandClock(), PartySetup(seats, duo=True, alone=True, rules=())
        referee = start_party(setup, load_supply("walls"), 1, clock)
        for action in (actions.Proceed(), *choices, Ready()):
            assert referee.act(0, action) is None
        while referee.public_view().teams[1].done_at is None:
            clock.seconds += 10
            referee.advance()
        return referee.public_view().teams[1].done_at

    typed, heard = rivals_time(PickCard(0)), rivals_time(NameArchitect(2), PickValue(5))
    assert typed / heard == pytest.approx(TYPING_DRAG, rel=0.03)


def test_words_are_counted_however_they_are_run_together():
    assert [count_words(t) for t in ("a 3x4 wall", "it's tall", "", "Help!")] == [5, 2, 0, 0]
    lists = [("1,2,3",), ("123",), ("one two three",), ("1", "2", "3")]
    assert {count_words(*messages) for messages in lists} == {9}
