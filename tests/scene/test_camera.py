"""The camera and poses do their sums in plain floats. pyrr and NumPy say what they should give."""

import math
import random

import numpy as np
import pytest
from pyrr import matrix44

from brickparty3d.scene.camera import Camera, Ray
from brickparty3d.scene.items import Pose


def point(chance, reach=6):
    return tuple(chance.uniform(-reach, reach) for _ in range(3))


@pytest.mark.parametrize("seed", range(10))
def test_a_camera_sees_as_a_look_at_matrix_does(seed):
    chance = random.Random(seed)
    camera = Camera(point(chance), chance.uniform(-400, 400), chance.uniform(0, 89), 30)
    view = matrix44.create_look_at(camera.eye, camera.target, (0.0, 1.0, 0.0), dtype=float)
    assert camera.view == pytest.approx(view)
    place = point(chance)
    x, y, z, _ = (*place, 1) @ view
    [seen] = camera.project([place], (100, 50))
    assert seen == pytest.approx((100 - 1200 * x / z, 50 + 1200 * y / z))
    towards = Ray.between(camera.eye, place).direction
    assert camera.ray(seen, (100, 50)).direction == pytest.approx(towards)


@pytest.mark.parametrize("seed", range(10))
def test_a_pose_stretches_and_turns_about_its_pivot_and_then_shifts(seed):
    chance = random.Random(seed)
    shift, pivot, axis, after = (point(chance) for _ in range(4))
    degrees = chance.uniform(-360, 360)
    expected = (
        matrix44.create_from_translation(np.negative(pivot))
        @ matrix44.create_from_scale([1.0, 8.0, 1.0])
        @ matrix44.create_from_axis_rotation(np.array(axis), math.radians(degrees))
        @ matrix44.create_from_translation(np.sum([pivot, shift, after], axis=0))
    )
    assert Pose(shift, pivot, axis, degrees, 2, 4, Pose(after)).matrix == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_a_ray_meets_the_cubes_that_a_walk_along_it_does(seed):
    chance = random.Random(seed)
    ray = Ray.between(point(chance), point(chance, 1))
    cubes = [(x, y, z) for x in range(-2, 2) for y in range(-2, 2) for z in range(-2, 2)]
    walk = np.floor(ray.origin + np.outer(np.arange(0, 15, 0.001), ray.direction)).astype(int)
    passed = dict.fromkeys(map(tuple, walk.tolist()))
    assert ray.all_of(cubes) == [cube for cube in passed if cube in cubes] != []
