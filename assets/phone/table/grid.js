// @ts-check
// Moves, turns and measures sets of cubes, as bricks/cubes.py does.

/** @typedef {number[]} Cube x is to the right, y up and z towards the viewer. */
/** @typedef {Cube[]} Cubes They are always sorted, so that equal sets are equal lists. */
/** @typedef {number[]} Column An x and a z. */
/** @typedef {{axis: number, quarters: number}} Turn Anticlockwise, from the axis's plus end. */

export const GRID = 12;
export const AXES = [0, 1, 2];

/**
 * Compares numbers, or lists of them at any depth, as Python compares tuples.
 * @type {(a: unknown, b: unknown) => number}
 */
export function compare(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return Number(a) - Number(b);
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compare(a[i], b[i]);
    if (order) return order;
  }
  return a.length - b.length;
}

/** @type {<T>(items: T[], key: (item: T) => unknown) => T[]} */
export function sortedBy(items, key) {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  return keyed.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item);
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(cubes: Cubes, cube: Cube) => boolean} */
export const has = (cubes, [x, y, z]) => cubes.some((c) => c[0] === x && c[1] === y && c[2] === z);

/** @type {(cubes: Cubes) => Cubes} */
export const ordered = (cubes) => [...cubes].sort(compare);

/** @type {(cubes: Cubes, by: Cube) => Cubes} */
export const shifted = (cubes, by) => ordered(cubes.map((c) => c.map((n, i) => n + by[i])));

/**
 * Shifts cubes so that this one is at the origin.
 * @type {(cubes: Cubes, cube: Cube) => Cubes}
 */
export const around = (cubes, cube) => shifted(cubes, cube.map((n) => -n));

/** @type {(cube: Cube, turn: Turn) => Cube} */
export function turnedCube(cube, { axis, quarters }) {
  const at = [...cube], a = (axis + 1) % 3, b = (axis + 2) % 3;
  for (let n = 0; n < (quarters & 3); n++) [at[a], at[b]] = [0 - at[b], at[a]];
  return at;
}

/** @type {(cubes: Cubes, turn: Turn) => Cubes} */
export const turned = (cubes, turn) => ordered(cubes.map((cube) => turnedCube(cube, turn)));

/**
 * Returns the least and the greatest coordinate on each axis.
 * @type {(points: number[][]) => number[][]}
 */
export const bounds = (points) =>
  [Math.min, Math.max].map((most) => points[0].map((_, i) => most(...points.map((p) => p[i]))));

/** @type {(cubes: Cubes) => Cube} */
export function extent(cubes) {
  const [low, high] = bounds(cubes);
  return high.map((n, i) => n - low[i] + 1);
}

/**
 * Says whether cubes are at most one cube thick on an axis.
 * @type {(cubes: Cubes, axis: number) => boolean}
 */
export const isThin = (cubes, axis) => cubes.every((cube) => cube[axis] === cubes[0][axis]);

/** @type {(cubes: Cubes) => Cubes} */
export const atOrigin = (cubes) => around(cubes, bounds(cubes)[0]);

/** @type {(cubes: Cubes, column: Column) => number} */
export const topOf = (cubes, [x, z]) =>
  cubes.reduce((top, c) => c[0] === x && c[2] === z ? Math.max(top, c[1] + 1) : top, 0);

/**
 * Returns the x, the height and the z of the top of each column.
 * @type {(cubes: Cubes) => Cubes}
 */
export const tops = (cubes) =>
  cubes.filter(([x, y, z]) => topOf(cubes, [x, z]) === y + 1).map(([x, y, z]) => [x, y + 1, z]);

/** @type {(cubes: Cubes) => Cubes} */
export const offGrid = (cubes) => cubes.filter((cube) => cube.some((n) => n < 0 || n >= GRID));

/**
 * Returns the eight corners of a box.
 * @type {(low: number[], high: number[]) => number[][]}
 */
export const cornersOf = (low, high) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((n) => AXES.map((i) => n & (4 >> i) ? high[i] : low[i]));

/**
 * Returns the orientations that quarter turns about the origin give, with these cubes first.
 * @type {(cubes: Cubes, placed?: (cubes: Cubes) => Cubes) => Cubes[]}
 */
export function everyTurnOf(cubes, placed = atOrigin) {
  const found = new Map([[`${cubes}`, cubes]]);
  for (const way of found.values()) {
    for (const axis of [2, 1, 0]) {
      const other = placed(turned(way, { axis, quarters: 1 }));
      found.set(`${other}`, other);
    }
  }
  return [...found.values()];
}
