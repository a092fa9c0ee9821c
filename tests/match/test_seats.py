"""What a seat may do and see is decided below the screens."""

import msgspec
import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.match.party import PartyMatch
from brickparty3d.match.peeks import WARNING_SECONDS
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from tests.support.players import Pile

DOT = Brick(Shape.DOT, Colour.RED)


def party(count=4, secrecy=Secrecy.DIVIDER, rule=Rule.NO_TALKING, supply=None, **options):
    clock = HandClock()
    setup = PartySetup(tuple(Seat(f"P{n}") for n in range(count)), rules=(rule,), **options)
    match = PartyMatch.start(clock, setup, supply or Pile(), 1, secrecy)
    match.clock = clock
    return match


def choosing(match):
    """Seats 0 and 2 describe to 1 and 3."""
    for seat, action in (
        (0, actions.Proceed()), (0, actions.PickPartner(1)), (0, requests.GoOn()),
        (0, actions.NameArchitect(0)), (2, actions.NameArchitect(2)), (0, requests.GoOn()),
    ):  # fmt: skip
        assert match.seat(seat).act(action) is None
    return match


def peek(match, architect):
    """Ask to look, and sit out the countdown if there is one."""
    if not architect.act(requests.Peek(True)):
        match.clock.seconds += WARNING_SECONDS
        match.tick()


def building(match):
    for architect in map(choosing(match).seat, (0, 2)):
        peek(match, architect)
        assert architect.act(actions.PickCard(0)) is architect.act(actions.Ready()) is None
        architect.act(requests.Peek(False))
    assert match.public.view.phase is Phase.BUILD
    return match


def test_only_the_leader_or_the_shared_screen_starts_a_round():
    match = party(first_leader=2)
    assert [match.seat(n).act(actions.Proceed()).code for n in (0, 1, 3)] == [
        Reason.NOT_THE_HOST
    ] * 3
    assert match.public.act(actions.Proceed()) is None
    assert match.record().actions[-1].seat == 2


def test_a_shared_screen_cannot_play_for_a_seat():
    match = building(party())
    assert match.public.act(actions.GiveUp()) and match.public.act(actions.Point(Shape.DOT))


def test_a_shared_screen_cannot_peek_for_the_host():
    match = building(party(secrecy=Secrecy.PEEK))
    assert match.public.act(requests.Peek(True)) and match.public.act(requests.UseOwnScreen(True))
    assert match.seat(0).view.card is None


def test_the_public_view_does_not_depend_on_any_card():
    walls, solids = (building(party(supply=Pile((depth,)))) for depth in (1, 3))
    assert walls.seat(0).view.card != solids.seat(0).view.card
    assert msgspec.json.encode(walls.public.view) == msgspec.json.encode(solids.public.view)


def test_a_face_down_card_is_in_no_view_until_its_architect_peeks():
    match = choosing(party(secrecy=Secrecy.PEEK))
    architect = match.seat(0)
    assert (
        architect.view.hand == () and architect.act(actions.PickCard(0)).code is Reason.CARD_COVERED
    )
    assert match.seat(1).act(requests.Peek(True)) and architect.view.covered
    peek(match, architect)
    assert len(architect.view.hand) == 8 and match.seat(2).view.hand == ()
    match.pause("menu")
    match.resume("menu")
    assert architect.view.hand == ()


def test_a_peek_stops_the_clocks_and_every_hand():
    match = building(party(secrecy=Secrecy.PEEK))
    builder, now = match.seat(3), match.public.now
    assert builder.act(actions.Take(DOT)) is None
    peek(match, match.seat(0))
    match.clock.seconds += 60
    assert builder.act(actions.Lay(((4, 0, 4),))).code is Reason.CARDS_UNCOVERED
    assert (
        match.seat(1).act(actions.Take(Brick(Shape.TWO, Colour.RED))).code is Reason.CARDS_UNCOVERED
    )
    assert not builder.view.own_team.table.open and builder.now == now
    match.seat(0).act(requests.Peek(False))
    assert builder.act(actions.Lay(((4, 0, 4),))) is None


def test_an_architect_with_a_screen_of_their_own_needs_no_peek():
    match = building(party(secrecy=Secrecy.PHONE))
    match.seat(0).act(requests.UseOwnScreen(True))
    assert match.seat(0).view.card and not match.seat(2).view.card and not match.public.paused


def test_nothing_is_played_in_a_pause_or_while_people_change_places():
    match = building(party())
    match.pause("menu")
    assert match.seat(1).act(actions.Take(DOT)).code is Reason.PAUSED
    match.resume("menu")
    match.public.act(requests.ChangeDevices())
    assert (
        match.seat(1).act(actions.Take(DOT)).code is Reason.CLOCKS_STOPPED and match.public.paused
    )
    match.public.act(requests.GoOn())
    assert match.seat(1).act(actions.Take(DOT)) is None


def test_no_wait_is_skipped_while_a_person_has_something_to_do():
    match = choosing(party())
    assert match.seat(1).act(requests.SkipWait()).code is Reason.NOT_NOW
    assert match.public.now == 0


@pytest.mark.parametrize("secrecy", Secrecy)
@pytest.mark.parametrize("usual", [None, *Secrecy])
def test_a_continued_game_keeps_its_own_way_of_secrecy(secrecy, usual):
    match = party(secrecy=secrecy)
    again = PartyMatch.resumed(HandClock(), match.record(), match.notes, 1, usual)
    assert again.public.view.secrecy is (Secrecy.PHONE if secrecy is Secrecy.FRIEND else secrecy)
