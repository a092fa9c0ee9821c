"""Every seat tries anything at any time. Whatever the referee accepts must keep the rules."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from brickparty3d.bricks.brick import ALL_BRICKS, Shape, orientations
from brickparty3d.bricks.cubes import shifted
from brickparty3d.protocol import actions
from brickparty3d.protocol.record import Record, SandOut
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from tests.support.players import Party


def any_action(chance, view):
    table = view.teams[view.team].table if view.team is not None else None
    if table and table.open and view.teams[view.team].builder == view.seat:
        return any_table_action(chance, table)
    number = chance.randint(-1, len(view.names))
    if chance.random() < 0.015:
        return chance.choice([actions.Done(), actions.Done(), actions.Done(), actions.GiveUp()])
    return chance.choice(
        [
            actions.Proceed(),
            actions.PickPartner(number),
            actions.NameArchitect(number),
            actions.PickCard(chance.randint(-1, 8)),
            actions.Ready(),
            actions.Point(chance.choice(list(Shape))),
            actions.CallFoul(number, chance.random() < 0.5),
            actions.Take(chance.choice(ALL_BRICKS)),
            actions.Undo(),
        ]
    )


def any_table_action(chance, table):
    if table.held and chance.random() < 0.8:
        corner = (chance.randint(-1, 3), chance.randint(-3, 14), chance.randint(0, 1))
        return actions.Lay(shifted(chance.choice(orientations(table.held.shape)), corner))
    if chance.random() < 0.55:
        # Mostly small bricks, so that they stack and the teams fight over them.
        return actions.Take(chance.choice(ALL_BRICKS[: chance.choice([12, 36])]))
    brick = chance.choice([laid.brick for laid in table.structure] or ALL_BRICKS)
    return chance.choice(
        [
            *[actions.Lift(brick), actions.Undo(), actions.Redo()] * 2,
            actions.Unload(brick),
            actions.Slide(chance.randint(-1, 1), chance.randint(-1, 1)),
            actions.PutBack(),
            actions.Return(),
            actions.Clear(),
        ]
    )


def check_the_tables(view, any_bricks):
    tables = [team.table for team in view.teams]
    everywhere = list(tables[0].pool)
    for table in tables:
        own = [laid.brick for laid in table.structure] + ([table.held] if table.held else [])
        assert len(own) <= (12 if any_bricks else len({brick.shape for brick in own}))
        assert table.open or not table.held
        everywhere += own
        cubes = [cube for laid in table.structure for cube in laid.cubes]
        assert len(set(cubes)) == len(cubes)
        assert all(0 <= n < 12 for cube in cubes for n in cube)
        assert all(y == 0 or (x, y - 1, z) in cubes for x, y, z in cubes)
    assert sorted(everywhere) == sorted(ALL_BRICKS)


@pytest.mark.parametrize("any_bricks", [False, True])
@pytest.mark.parametrize("count", range(2, 10))
def test_random_play_keeps_the_rules_and_replays_to_the_same_result(count, any_bricks):
    chance = Random(f"{count} {any_bricks}")
    party = Party(count, seed=count, rules=tuple(Rule), any_bricks=any_bricks, shared_screen=True)
    while party.phase is not Phase.OVER:
        before = party.view(chance.randrange(count))
        action = any_action(chance, replace(before, teams=party.referee.public_view().teams))
        party.clock.seconds += chance.choice([0, 0.25, 0.5])
        refusal = party.act(before.seat, action)
        late = before.sand and party.referee.now >= before.sand.ends_at
        if late and before.phase is Phase.LAST_SECONDS:
            assert refusal or isinstance(action, actions.Proceed | actions.CallFoul)
        elif late:
            assert refusal or isinstance(
                action, actions.TableAction | actions.Point | actions.GiveUp
            )
        elif refusal:
            assert party.view(before.seat) == before
        if party.referee.public_view().teams and not refusal:
            check_the_tables(party.referee.public_view(), any_bricks)

    record = party.referee.record()
    accepted = Counter(type(entry.action) for entry in record.actions)
    assert accepted[actions.Lay] > 2 * count
    assert count < 4 or (accepted[SandOut] and accepted[actions.Undo] and accepted[actions.Lift])
    replayed = replay(msgspec.json.decode(msgspec.json.encode(record), type=Record))
    assert replayed.result() == party.referee.result()
    assert [replayed.view(seat) for seat in range(count)] == list(map(party.view, range(count)))
