import pytest

from brickparty3d.bricks.brick import ALL_BRICKS
from brickparty3d.protocol.actions import GiveUp, NameArchitect, PickCard, Proceed, Ready, Take
from brickparty3d.protocol.record import SandTurned
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from tests.support.players import RED_DOT, Party, against, seats


def start_run(party, team):
    architect = party.team(team).members[0]
    return party.do(architect, NameArchitect(architect), PickCard(0), Ready())


def run(party, team, seconds):
    return start_run(party, team).build(team).wait(seconds).done(team)


def playing(party):
    return [n for n, team in enumerate(party.view(0).teams) if team.playing]


@pytest.mark.parametrize(
    ("count", "devices", "in_turns"), [(4, 4, False), (4, 3, True), (5, 4, False), (3, 2, False)]
)
def test_people_build_at_once_only_when_each_who_plays_has_a_device(count, devices, in_turns):
    assert Party(count, devices=devices).to_roles().view(0).in_turns is in_turns


def test_each_team_has_its_own_roles_and_run_clockwise_from_the_leader():
    party = Party(against(None), duo=True, devices=2, first_leader=1).to_roles()
    assert playing(party) == [1]
    assert party.act(0, PickCard(0)).reason == "It is another team's turn"
    assert party.view(0).hand == ()
    party.wait(30)
    assert (party.phase, party.card(0)) == (Phase.BUILD, None)
    assert party.act(2, Take(RED_DOT))
    party.wait(7).do(1, GiveUp())
    assert (party.phase, playing(party), party.view(0).sand.ends_at) == (Phase.ROLES, [0], 67)


def test_every_run_starts_from_time_zero_with_the_full_supply():
    party = start_run(run(Party(4, devices=2).to_roles(), 0, 50).wait(9), 1)
    assert party.team(1).table.pool == ALL_BRICKS
    party.build(1, colours=[RED_DOT.colour]).wait(20).done(1)
    assert [verdict.done_at for verdict in party.view(0).verdicts] == [50, 20]


def test_the_sand_turns_at_the_earliest_done_so_far_and_ends_the_run():
    party = start_run(run(run(Party(6, devices=2).to_roles(), 0, 50), 1, 40), 2)
    assert (party.wait(39.999).phase, party.view(4).time_to_beat) == (Phase.BUILD, 40)
    assert party.wait(0.001).phase is Phase.LAST_SECONDS
    assert party.referee.record().actions[-1].action == SandTurned()
    assert party.build(2).wait(29.999).phase is Phase.LAST_SECONDS
    assert party.wait(0.001).points() == [5, 7, 5]


def test_a_faster_later_run_cuts_nobody_off_and_a_tie_goes_to_the_earlier_run():
    party = Party(6, devices=2).to_roles()
    for team, seconds in enumerate([200, 10, 10]):
        run(party, team, seconds)
    assert party.points() == [5, 7, 5]
    party.do(0, Proceed())
    assert party.referee.result().rounds[0].in_turns
    assert replay(party.referee.record()).view(0) == party.view(0)


def test_giving_up_sets_no_time_to_beat():
    party = start_run(Party(4, devices=2).to_roles(), 0).do(0, GiveUp())
    assert start_run(party, 1).wait(999).phase is Phase.BUILD


def test_computer_teams_run_first_and_unseen():
    party = Party((*seats(2), *[Seat("C", Strength.HARD)] * 2), devices=1).to_roles()
    assert playing(party) == [1]
    while playing(party) == [1]:
        assert party.wait(5).view(0).teams[1].table.structure == ()
    assert party.view(0).time_to_beat == party.team(1).done_at > 0
    assert start_run(party, 0).do(0, GiveUp()).view(0).teams[1].table.structure


def test_the_check_has_every_run_to_replay_side_by_side():
    party = start_run(Party(4, devices=2).to_roles(), 0).wait(3).botch(0).wait(2).done(0)
    assert party.view(0).runs == ()
    start_run(party.wait(11), 1).wait(4).do(3, Take(RED_DOT)).wait(60)
    first, second = party.view(0).runs
    assert (first.seconds, second.seconds) == (5, 35)
    assert [len(first.still_at(t).structure) for t in (-1, 2.9, 3, 99)] == [0, 0, 1, 1]
    assert [second.still_at(t).held for t in (3, 4, 35)] == [None, RED_DOT, None]
