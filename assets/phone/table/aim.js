// @ts-check
// Picks the column of the mat that is aimed at. scene/aim.py explains the numbers.

import { minus, plus, Ray } from "./camera.js";
import { bounds, clamp, GRID, isThin, same, sortedBy, topOf, tops } from "./grid.js";

/** @import { Point, Sight } from "./camera.js" */
/** @import { Column, Cubes } from "./grid.js" */
/** @import { Laid } from "./rules.js" */
/** @typedef {(column: Column) => boolean} Fits */
/** @typedef {{at: number[], steps: number[][]}} Spot A place, and where a brick may snap to. */

const STEADY = 3.5, NEAR_MAT = 1.2, SNAP = 0.45, CLIMB = 0.3, ROW_PULL = 0.55;
const HIDDEN = 0.15, HIDDEN_AND_APART = 0.4, REFUSED = 0.2, SEEN = 0.27;
const AIR_OF_A_WALL = [2.5, 4], AIR_OF_ONE_BRICK = [0.8, 0], MOST_IN_A_BRICK = 4;
// A thumb hides what it aims at and is often put on the wall itself, so the row holds it harder.
const AIR_FOR_A_THUMB = [GRID, GRID], THUMB_PULL = 1.4;
// A thumb starts a wall at most this far behind the mat's middle, where the picture has room for it.
const FURTHEST_START = 0.5;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z]));
const NEARBY = [[-STEADY, 0], [STEADY, 0], [0, -STEADY], [0, STEADY]];

/**
 * Returns the column that is pointed at, or null away from the mat. With `wall`, a structure that
 * stands in one row pulls the pointer towards that row, and a `thumb` more strongly.
 * @param {Sight} sight @param {Point} pointer @param {Cubes} built
 * @param {Column | null} current @param {boolean} wall @param {Fits} fits
 */
export function aim(sight, pointer, built, current, wall, fits, thumb = false) {
  /** @param {Point} point */
  function pointedAt(point) {
    const ray = sight.ray(point), across = wall && built.length ? rowAxis(ray, built) : undefined;
    const start = thumb && wall && !built.length ? overTheMiddle(ray) : null;
    const spot = start ??
      (across === undefined ? onATop(ray, built, fits) : inARow(ray, built, across, thumb));
    const isNear = spot?.at.every((n) => -NEAR_MAT <= n && n <= GRID + NEAR_MAT);
    return spot && isNear ? snapped(spot, built, fits) : null;
  }
  const column = pointedAt(pointer);
  const mayStay = current && !same(column, current) && (fits(current) || !column);
  const stays = mayStay && NEARBY.some((by) => same(pointedAt(plus(pointer, by)), current));
  return stays ? current : column;
}

/** @type {(cubes: Cubes) => boolean} */
export const isInARow = (cubes) => isThin(cubes, 0) || isThin(cubes, 2);

/**
 * Returns the bricks that hide the middle of a ghost's cube, or the place where it rests.
 * @type {(sight: Sight, structure: Laid[], ghost: Cubes) => Laid[]}
 */
export function hiding(sight, structure, ghost) {
  const floor = bounds(ghost)[0][1];
  const points = ghost.map((cube) => plus(cube, [0.5, cube[1] === floor ? 0.1 : 0.5, 0.5]));
  const rays = points.map((point) => new Ray(point, minus(sight.eye, point)));
  return structure.filter((laid) => rays.some((ray) => ray.through(laid.cubes).length));
}

/** @type {(at: number[]) => Column} */
const columnOf = (at) => at.map((n) => clamp(Math.floor(n), 0, GRID - 1));

/** @type {(built: Cubes) => number[]} */
const levels = (built) => [...new Set([0, ...tops(built).map((top) => top[1])])];

/** @type {(ray: Ray, built: Cubes) => Spot | null} */
function throughASide(ray, built) {
  const [cube] = ray.through(built);
  return cube ? { at: [cube[0] + 0.5, cube[2] + 0.5], steps: AROUND } : null;
}

/** @type {(spot: Spot, built: Cubes, fits: Fits) => Column} */
function snapped({ at, steps }, built, fits) {
  const own = columnOf(at);
  if (fits(own)) return own;
  /** @param {Column} column */
  function gap(column) {
    const climb = CLIMB * (topOf(built, column) - topOf(built, own));
    return Math.hypot(climb, ...column.map((n, i) => Math.max(0, Math.abs(n + 0.5 - at[i]) - 0.5)));
  }
  const near = steps.map((step) => plus(own, step));
  const reached = near.filter((column) => gap(column) <= SNAP && same(column, columnOf(column)));
  return sortedBy(reached, gap).find(fits) ?? own;
}

/** @type {(ray: Ray, built: Cubes, fits: Fits) => Spot | null} */
function onATop(ray, built, fits) {
  const rated = levels(built).flatMap((level) => {
    const hit = ray.crossing(1, level);
    if (!hit) return [];
    const at = [hit[0], hit[2]], column = columnOf(at);
    let rating = Math.max(...at.map((n, i) => Math.abs(n - column[i] - 0.5)));
    if (topOf(built, column) !== level || (level && rating > 0.5)) return [];
    const middle = [column[0] + 0.5, level + 0.01, column[1] + 0.5];
    const higher = built.filter((cube) => cube[1] >= level);
    if (new Ray(ray.origin, minus(middle, ray.origin)).through(higher).length) {
      rating += AROUND.some((by) => topOf(built, plus(column, by))) ? HIDDEN : HIDDEN_AND_APART;
    }
    if (level && !ray.through(higher).length) rating = Math.min(rating, SEEN);
    return [{ at, rating: rating + (fits(column) ? 0 : REFUSED) }];
  });
  const [best] = sortedBy(rated, ({ rating }) => rating);
  return best ? { at: best.at, steps: AROUND } : throughASide(ray, built);
}

/** @type {(ray: Ray) => Spot | null} */
function overTheMiddle(ray) {
  const [x, , z] = ray.direction, across = Math.abs(x) > Math.abs(z) ? 0 : 2;
  const hit = ray.crossing(across, GRID / 2 + FURTHEST_START * Math.sign(ray.direction[across]));
  return hit && hit[1] > 0 ? { at: [hit[0], hit[2]], steps: [] } : null;
}

/** @type {(ray: Ray, built: Cubes) => number | undefined} */
function rowAxis(ray, built) {
  const [low, high] = bounds(built), flat = [0, 2].filter((axis) => low[axis] === high[axis]);
  return sortedBy(flat, (axis) => -Math.abs(ray.direction[axis]))[0];
}

/** @type {(ray: Ray, built: Cubes, across: number, thumb: boolean) => Spot | null} */
function inARow(ray, built, across, thumb) {
  const row = built[0][across], steps = AROUND.filter((step) => !step[across / 2]);
  /** @type {(along: number, depth: number) => Spot} */
  const spot = (along, depth) => ({ at: across ? [along, depth] : [depth, along], steps });
  for (const level of sortedBy(levels(built), (level) => -level)) {
    const hit = ray.crossing(1, level);
    if (!hit || Math.floor(hit[across]) !== row) continue;
    const onTop = spot(hit[2 - across], hit[across]);
    if (topOf(built, columnOf(onTop.at)) === level) return onTop;
  }
  const place = onTheFace(ray, built, across, thumb), ground = ray.crossing(1, 0);
  if (place !== null) return spot(place, row + 0.5);
  return throughASide(ray, built) ??
    (ground && spot(ground[2 - across], pulled(ground[across], row + 0.5, thumb)));
}

/** @type {(ray: Ray, built: Cubes, across: number, thumb: boolean) => number | null} */
function onTheFace(ray, built, across, thumb) {
  const [low, high] = bounds(built), along = 2 - across;
  const hit = ray.crossing(across, low[across] + Number(ray.direction[across] < 0));
  if (Math.abs(ray.direction[across]) < 0.5 || !hit) return null;
  const isWall = built.length > MOST_IN_A_BRICK && high[1] > 0;
  const [above, beside] = thumb ? AIR_FOR_A_THUMB : isWall ? AIR_OF_A_WALL : AIR_OF_ONE_BRICK;
  const isNear = low[along] - beside <= hit[along] && hit[along] < high[along] + 1 + beside;
  return isNear && 0 <= hit[1] && hit[1] <= high[1] + 1 + above ? hit[along] : null;
}

/** @type {(place: number, row: number, thumb: boolean) => number} */
function pulled(place, row, thumb) {
  const away = Math.abs(place - row), edge = 0.5 + (thumb ? THUMB_PULL : ROW_PULL);
  if (away < edge) return row;
  const drawn = away < 2.5 ? 0.5 + 1e-9 + (away - edge) * 2 / (2.5 - edge) : away;
  return row + drawn * Math.sign(place - row);
}
