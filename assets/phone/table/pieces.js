// @ts-check
// Turns the game's meshes into pieces that can be drawn, in the game's paints.

import { minus, plus } from "./camera.js";
import { MATERIALS, MESHES, PAINTS } from "./game.js";
import { atOrigin, AXES, bounds, has, ordered, same, turnedCube } from "./grid.js";
import { mixAll } from "./motion.js";
import { UPRIGHT } from "./rules.js";

/** @import { Point } from "./camera.js" */
/** @import { Cube, Cubes } from "./grid.js" */
/** @import { Brick } from "./rules.js" */
/**
 * @typedef {object} Piece
 * @property {Cubes} cubes They have the shape of a brick.
 * @property {number[]} tint
 * @property {number} finish
 * @property {number} [mark]
 * @property {number[]} [pose]
 * @property {number} [opacity]
 * @property {boolean} [shaded] The structure casts shadows on it.
 * @property {boolean} [xRay] It shows faintly through what hides it.
 * @property {Point} [aside] It is moved this far on the page, and drawn over everything.
 */

const HALF = [0.5, 0.5, 0.5];
/** @type {((point: number[]) => number[])[]} The 24 ways to turn a cube. */
const ROTATIONS = [[0, 0], [0, 1], [0, 2], [0, 3], [2, 1], [2, 3]].flatMap(([axis, quarters]) =>
  [0, 1, 2, 3].map((spins) => (/** @type {number[]} */ point) =>
    turnedCube(turnedCube(point, { axis, quarters }), { axis: 1, quarters: spins })
  )
);

/** @type {(brick: Brick, cubes: Cubes, glow?: number) => Piece} */
export const plastic = ({ shape, colour }, cubes, glow = 0) => ({
  cubes,
  tint: mixAll(PAINTS.shades[colour][shape], [1, 1, 1, 1], glow),
  finish: MATERIALS.plastic,
  mark: PAINTS.marks[colour],
});

/**
 * Returns pieces that mark these cubes as wrong, and show even where a brick fills them.
 * @type {(cubes: Cubes) => Piece[]}
 */
export const crossed = (cubes) =>
  cubes.map((cube) => ({
    cubes: [[0, 0, 0]],
    tint: PAINTS.tints.at_fault,
    finish: MATERIALS.crossed,
    pose: pose(cube, 1.03),
    xRay: true,
  }));

/**
 * Returns a matrix that scales and turns about the cube at the origin, and then shifts.
 * @type {(shift: number[], scale?: number, axis?: number, quarters?: number) => number[]}
 */
export function pose(shift, scale = 1, axis = 1, quarters = 0) {
  const rows = AXES.map((row) => AXES.map((i) => i === row ? scale : 0));
  const a = (axis + 1) % 3, b = (axis + 2) % 3, angle = quarters * Math.PI / 2;
  rows[a][a] = rows[b][b] = scale * Math.cos(angle);
  rows[b][a] = -(rows[a][b] = scale * Math.sin(angle));
  const moved = shift.map((n, i) => n + (1 - rows[0][i] - rows[1][i] - rows[2][i]) / 2);
  return [...rows.flatMap((row) => [...row, 0]), ...moved, 1];
}

/**
 * Returns the positions and normals of a brick, wherever and however it lies, and its triangles.
 * @param {Cubes} cubes @param {boolean} studded
 */
export function meshOf(cubes, studded) {
  const { shape, rotate, shift } = placing(cubes);
  /** @type {number[]} */ const vertices = [];
  /** @type {number[]} */ const triangles = [];
  /** @type {(name: string, rotate: (point: number[]) => number[], shift: Cube) => void} */
  function add(name, rotate, shift) {
    const [numbers, corners] = MESHES.parts[name].map(bytes), first = vertices.length / 6;
    for (let i = 0; i < numbers.length; i += 6) {
      const row = numbers.slice(i, i + 6).map((index) => MESHES.numbers[index]);
      const place = plus(rotate(minus(row.slice(0, 3), HALF)), plus(HALF, shift));
      vertices.push(...place, ...rotate(row.slice(3)));
    }
    triangles.push(...corners.map((corner) => first + corner));
  }
  const bare = cubes.filter((cube) => studded && !has(cubes, plus(cube, [0, 1, 0])));
  for (const cube of bare) add("stud", ROTATIONS[0], cube);
  add(shape, rotate, shift);
  return { vertices, triangles };
}

/** @type {(base64: string) => number[]} */
const bytes = (base64) => Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/**
 * Finds the upright shape that gives these cubes, and the turn and the shift that it needs.
 * @param {Cubes} cubes
 */
function placing(cubes) {
  const wanted = atOrigin(cubes);
  for (const [shape, upright] of Object.entries(UPRIGHT)) {
    for (const rotate of upright.length === cubes.length ? ROTATIONS : []) {
      const way = ordered(upright.map(rotate)), shift = minus(bounds(cubes)[0], bounds(way)[0]);
      if (same(atOrigin(way), wanted)) return { shape, rotate, shift };
    }
  }
  throw new RangeError(`${cubes}`);
}
