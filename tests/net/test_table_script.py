"""Holds what the page works out again to the Python code, by seeded cases that Deno answers."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from random import Random
from types import SimpleNamespace

import deno
import msgspec
import numpy as np
import pytest

from brickparty3d.bricks.brick import ALL_BRICKS, Shape, orientations
from brickparty3d.bricks.cubes import Turn, at_origin, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.secrecy.phone_files import loose_files
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.render.batch import Batch, Part
from brickparty3d.render.light import light_around
from brickparty3d.rules.table import Kit, Table, build
from brickparty3d.scene.aim import Sight, aim, is_in_a_row
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.hand import Hand, Row
from brickparty3d.scene.held_brick import hiding
from brickparty3d.scene.items import Material, Stamp
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import SMALL_PICTURE, SMALL_ROOMS, OrbitCamera, View
from brickparty3d.scene.paints import cubes_of
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.turning import Twist, own_twist, turn_for

FRONT = Turn(1, 0)


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name, content in loose_files().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    script = shutil.copy(Path(__file__).with_name("answer_cases.js"), folder)

    def ask(name, cases):
        answered = subprocess.run(
            [deno.find_deno_bin(), "run", "--no-config", "--no-remote", script],
            input=msgspec.json.encode([name, cases]),
            capture_output=True,
            env=os.environ | {"DENO_DIR": str(folder / "cache"), "DENO_NO_UPDATE_CHECK": "1"},
        )
        assert not answered.returncode, answered.stderr.decode()
        return json.loads(answered.stdout)

    return ask


def plain(value):
    return json.loads(msgspec.json.encode(value))


def view_of(table, elsewhere=frozenset()):
    return table.view(table.bricks | elsewhere, is_open=True)


def heap(chance, wall):
    """Return a table with up to seven bricks close together, in one row if it is a `wall`."""
    table, most = Table(Kit(support=chance.choice(list(Support)))), chance.randint(0, 7)
    for shape in chance.sample(list(Shape), most):
        holding = build(table, actions.Take(next(b for b in ALL_BRICKS if b.shape is shape)))
        ways = [way for way in orientations(shape) if not (wall and any(z for *_, z in way))]
        for _ in range(8):
            place = chance.randint(3, 6), 0, 6 if wall else chance.randint(4, 6)
            after = build(holding, actions.Lay(shifted(chance.choice(ways), place)))
            if isinstance(after, Table):
                table = after
                break
    return table


def hand_over(table, chance):
    """Return a hand that holds a brick from the tray, turned at random."""
    brick = chance.choice([brick for brick in ALL_BRICKS if brick.shape not in table.barred])
    view = view_of(build(table, actions.Take(brick)))
    hand = Hand(lambda: view, lambda action: None)
    hand.take(brick, FRONT)
    for _ in range(chance.randint(0, 3)):
        hand.turn(turn_for(chance.choice(list(Twist)), 1, FRONT))
    return hand


def any_action(table, chance):
    near = chance.random() < 0.8
    place = [chance.randint(4, 5) if near else chance.randint(-1, 11) for _ in range(3)]
    shape = table.held.shape if table.held and chance.random() < 0.95 else Shape.TEE
    lay = actions.Lay(shifted(chance.choice(orientations(shape)), place))
    take = actions.Take(chance.choice(ALL_BRICKS))
    if chance.random() < 0.6:
        return lay if table.held else take
    laid = chance.choice([each.brick for each in table.settled] or ALL_BRICKS)
    slide = actions.Slide(chance.randint(-1, 1), chance.randint(-1, 1))
    others = actions.PutBack(), actions.Return(), actions.Undo(), actions.Redo(), slide, lay, take
    clear = [actions.Clear()] * (chance.random() < 0.1)
    return chance.choice([*others, *clear, actions.Unload(laid), *[actions.Lift(laid)] * 3])


def test_the_page_predicts_each_action_and_each_refusal(ask):
    chance, cases, reasons = Random(1), [], set()
    for game in range(12):
        table = Table(Kit(support=list(Support)[game % 2], any_bricks=game % 3 == 1))
        elsewhere = frozenset(chance.sample(ALL_BRICKS, 4))
        for _ in range(150):
            after = build(table, action := any_action(table, chance), elsewhere)
            cases.append((table, action, after, elsewhere))
            table = after if isinstance(after, Table) else table
    answers = ask("outcome", [(view_of(table, gone), action) for table, action, _, gone in cases])
    for (table, action, after, elsewhere), answer in zip(cases, answers, strict=True):
        if answer is None:
            assert action == actions.Redo() or (action == actions.Undo() and not table.held)
        elif isinstance(after, Refusal):
            # A view does not say why a brick has left the pool.
            code = Reason.NOT_IN_POOL if after.code is Reason.BRICK_TAKEN else after.code
            assert answer == plain({"code": code, "cubes": after.cubes})
            reasons.add(code)
        else:
            wanted = plain(view_of(after, elsewhere))
            if after.settled == table.settled and not after.held:
                # Nor does it hold the history, or a lifted brick's place in the order.
                for view in (answer, wanted):
                    view |= {"can_undo": None, "structure": sorted(view["structure"], key=str)}
            if table.kit.any_bricks and not table.bricks:
                wanted["barred"] = answer["barred"]
            assert answer == wanted, action
    rare = Reason.TOO_HIGH, Reason.TOO_MANY_BRICKS, Reason.CARRIES_A_BRICK, Reason.WRONG_SHAPE
    assert reasons >= {Reason.OVERHANG, Reason.OFF_GRID, *rare}


def test_the_page_has_the_same_orientations_and_turns_the_meshes_into_them(ask):
    assert ask("orientations", [[shape] for shape in Shape]) == plain([*map(orientations, Shape)])
    ways = [shifted(way, (3, 1, 2)) for shape in Shape for way in orientations(shape)]

    def corners(vertices):
        return set(map(tuple, np.rint(vertices * 1e3 + 0.0123).tolist()))

    for cubes, answer in zip(ways, ask("mesh", [(way, True) for way in ways]), strict=True):
        data, indices = Batch((Part(cubes, (1,) * 4, Stamp.NONE),), Material.PLASTIC).triangles()
        vertices = np.reshape(answer["vertices"], (-1, 6))
        assert corners(vertices) == corners(np.frombuffer(data, "f4").reshape(-1, 14)[:, :6])
        a, b, c = vertices[answer["triangles"]].reshape(-1, 3, 6).swapaxes(0, 1)
        outwards = np.cross((b - a)[:, :3], (c - a)[:, :3]) * (a + b + c)[:, 3:]
        assert len(a) * 12 == len(indices) and (outwards.sum(axis=1) > 0).all()


def test_the_page_casts_the_same_shadows(ask):
    chance = Random(2)
    shapes = [cubes for n in range(4) if (cubes := cubes_of(heap(chance, n % 2).structure))]
    for cubes, answer in zip(shapes, ask("light", [[cubes] for cubes in shapes]), strict=True):
        light = light_around(cubes)
        assert answer["placing"] == plain(light.placing)
        assert np.abs(answer["volume"] - light.volume().ravel()).max() <= 1
        assert np.abs(answer["floor"] - light.floor().ravel()).max() <= 1


def test_the_page_lands_turns_and_fits_a_held_brick_in_the_same_way(ask):
    chance, cases, wanted = Random(3), [], []
    for n in range(60):
        hand, view = hand_over(heap(chance, n % 2), chance), Turn(1, chance.randrange(4))
        hand.column = chance.choice([0, 4, 5, 6, 7]), chance.randint(5, 7)
        cases.append((hand.table(), hand.grip.cubes, hand.column, view.quarters))
        rest, flat = hand.landing, hand.flat_or_upright(view)
        fault = rest.fault and {"code": rest.fault, "cubes": rest.at_fault}
        wanted.append({
            "landing": {"cubes": rest.cubes, "fault": fault},
            "ways": [{"cubes": cubes, "fits": fits} for cubes, fits in hand.ways(view).items()],
            "twist": own_twist(hand.grip.cubes, view),
            "flat": flat and flat._asdict(),
            "fit": hand.fit(view) and hand.grip.cubes,
        })  # fmt: skip
    assert ask("hand", cases) == plain(wanted)


def wall_builder(table):
    """Return the desktop's controller for a card that is known to be a wall."""
    tables = [table]

    def act(action):
        if isinstance(after := build(tables[-1], action), Refusal):
            return after
        return tables.append(after)

    speaker = SimpleNamespace(play=lambda *_: None)
    builder = BuildController(lambda: view_of(tables[-1]), act, speaker, lambda: 0)
    builder.builds_a_wall = True
    builder.follow_structure()
    return builder


def any_step(builder, chance):
    """Return the page's name for a command, the desktop's own command, and their values."""
    if not builder.table.held:
        free = [brick for brick in builder.table.pool if brick.shape not in builder.table.barred]
        return "take", builder.take, [chance.choice(free or ALL_BRICKS)]
    way = chance.choice([1, 1, 1, -1])
    return chance.choice([
        *[("aim", builder.aim, [(chance.randint(2, 8), chance.randint(2, 8))])] * 3,
        ("step", builder.step, [chance.randint(-1, 1), chance.randint(-1, 1)]),
        ("turn", builder.turn, [chance.choice(list(Twist)), way]),
        ("turnInPlane", builder.wheel, [way]),
        ("layFlat", builder.lay_flat, []),
        ("fit", builder.fit, []),
        ("orbit", builder.camera.orbit, [chance.uniform(-90, 90), 0]),
        ("drop", builder.drop, []),
    ])  # fmt: skip


def test_the_page_keeps_a_known_wall_to_its_row_in_the_same_way(ask):
    chance, cases, wanted = Random(6), [], []
    for _ in range(12):
        builder, steps, seen = wall_builder(Table(Kit())), [], []
        cases.append((builder.table, steps))
        while len(steps) < 60:
            name, command, values = any_step(builder, chance)
            for _ in range(chance.choice([1, 5, 9]) if name == "turnInPlane" else 1):
                command(*values)
                builder.follow_structure()
                hand, facing = builder.hand, builder.camera.facing
                held = hand.grip and hand.grip.cubes
                steps.append((name, values))
                ways = len(hand.ways(facing))
                seen.append((hand.column, held, ways, facing._asdict(), builder.table.structure))
        assert is_in_a_row(builder.built)
        wanted.append(seen)
    assert ask("wall", cases) == plain(wanted)


def test_the_page_aims_at_the_same_column_and_sees_through_the_same_bricks(ask):
    chance, cases, wanted = Random(4), [], []
    for n in range(36):
        hand, wall = hand_over(heap(chance, n % 2), chance), n % 6 != 5
        structure = hand.table().structure
        hand.row = Row(2, structure[0].cubes[0][2]) if structure and n % 4 == 1 else None
        camera = (6, 1.3, 6), chance.uniform(-180, 180), chance.uniform(16, 85), 30
        sight, path, seen = Sight(Camera(*camera), (180, 200)), [], []
        for step in range(40):
            x, y = path[-1] if step % 4 else (chance.gauss(180, 80), chance.gauss(200, 80))
            path.append((x + chance.uniform(-8, 8), y + chance.uniform(-8, 8)))
            hand.column = aim(sight, path[-1], cubes_of(structure), hand.column, wall, hand)
            rest = hand.landing
            seen.append(rest and (hand.column, hiding(sight.camera, structure, rest.cubes)))
        row = hand.row and hand.row._asdict()
        cases.append((hand.table(), hand.grip.cubes, (*camera, sight.at), wall, row, path))
        wanted.append(seen)
    assert ask("aim", cases) == plain(wanted)


def test_the_pages_camera_frames_a_growing_structure_in_the_same_way(ask):
    chance, cases, wanted = Random(5), [], []
    for n in range(40):
        stage = Rect(0, 0, chance.randint(340, 1200), chance.randint(280, 700))
        camera, structure = OrbitCamera(), heap(chance, n % 2).structure
        if is_small := n % 4 > 1:
            camera.room, camera.rooms = SMALL_PICTURE, SMALL_ROOMS
        steps, seen = [], []
        for now in range(3 * len(structure)):
            view = chance.choice(list(View))
            command, values = chance.choice([
                *[("", ())] * 6, ("reset", ()), ("choose", (view,)),
                ("orbit", (chance.uniform(-70, 70), chance.uniform(-20, 20))),
                ("zoom", (chance.randint(-4, 4),)),
            ])  # fmt: skip
            if not now and n % 3 == 0:
                command, values = "suit", (at_origin(cubes_of(structure)),)
            if command:
                getattr(camera, command)(*values)
            built, still = cubes_of(structure[: now // 3]), chance.random() < 0.3
            steps.append((command, [view.name.lower()] if view in values else values, built, still))
            shown = camera.sight(Moment(now, calm=True), stage, built, still).camera
            facts = shown.yaw, shown.pitch, shown.zoom, camera.facing.quarters, len(camera.site)
            seen.append((*shown.target, *facts))
        cases.append((stage._asdict(), is_small, steps))
        wanted += seen
    answers = [step for case in ask("camera", cases) for step in case]
    np.testing.assert_allclose(answers, wanted, atol=1e-6)
