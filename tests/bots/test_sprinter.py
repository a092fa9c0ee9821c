from msgspec.structs import replace

from brickparty3d.protocol.actions import Lay
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.sprint import deal_sprint, resume_sprint, start_sprint


def played(begin, start, seed):
    clock = HandClock()
    referee = begin(start, seed, clock)
    play_out(referee, clock)
    return referee


def four_computers():
    seats = tuple(Seat(name, Strength.HARD) for name in "ABCD")
    return played(start_sprint, deal_sprint(SprintSetup(seats), "mixed", 1), 1)


def test_computers_build_one_card_in_different_ways_each_with_the_fewest_bricks():
    varied = 0
    for leg in four_computers().result().rounds:
        right = [team for team in leg.teams if team.points]
        assert all(len(team.bricks) == team.value for team in right)
        varied += len({frozenset(laid.cubes for laid in team.bricks) for team in right}) > 1
    assert varied >= 8


def test_a_continued_computer_keeps_to_its_way():
    whole = four_computers()
    record = whole.record()
    lays = [n for n, entry in enumerate(record.actions) if isinstance(entry.action, Lay)]
    resumed = played(resume_sprint, replace(record, actions=record.actions[: lays[8]]), 2)
    teams = zip(*(game.result().rounds[0].teams for game in (whole, resumed)), strict=True)
    right = [(before, after) for before, after in teams if before.points and after.points]
    assert right and all(before.bricks == after.bricks for before, after in right)
