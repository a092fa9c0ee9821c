// @ts-check
// Picks the column of the mat that is aimed at. scene/aim.py explains the numbers.

import { minus, plus, Ray } from "./camera.js";
import { bounds, clamp, GRID, has, isThin, same, sortedBy, topOf, tops } from "./grid.js";

/** @import { Point, Sight } from "./camera.js" */
/** @import { Column, Cubes } from "./grid.js" */
/** @import { Hand, Row } from "./hand.js" */
/** @import { Laid } from "./rules.js" */
/** @typedef {(column: Column) => boolean} Fits */
/**
 * @typedef {{at: number[], steps: number[][], height?: number}} Spot A place, where a brick may
 * snap to, and how high on a wall's face the pointer is.
 */

const STEADY = 3.5, NEAR_MAT = 1.2, SNAP = 0.45, CLIMB = 0.3, ROW_PULL = 0.55;
const HIDDEN = 0.15, HIDDEN_AND_APART = 0.4, REFUSED = 0.2, SEEN = 0.27;
const BESIDE_A_WALL = 4, BESIDE_ONE_BRICK = 1, SKY = 2 * GRID, AIR = 3, MOST_IN_A_BRICK = 4;
const FACING = 0.5, LEAP = 2, LEAPS_FROM = -0.2, STAYS_LOW_UNTIL = 0.3;
// A thumb hides what it aims at and is often put on the wall itself, so the row holds it harder.
const BESIDE_FOR_A_THUMB = GRID, THUMB_PULL = 1.4;
// A thumb starts a wall at most this far behind the mat's middle, where the picture has room for it.
const FURTHEST_START = 0.5;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z]));
const NEARBY = [[-STEADY, 0], [STEADY, 0], [0, -STEADY], [0, STEADY]];

/**
 * Returns the column for the hand, or null away from the mat. With `wall`, a structure that
 * stands in one row pulls the pointer towards that row, and a `thumb` more strongly. With
 * `settles`, a brick moves aside rather than land far above the pointer.
 * @param {Sight} sight @param {Point} pointer @param {Cubes} built
 * @param {Column | null} current @param {boolean} wall @param {Hand} hand
 */
export function aim(sight, pointer, built, current, wall, hand, thumb = false, settles = true) {
  const fits = (/** @type {Column} */ column) => hand.fits(column);
  /** @param {Point} point */
  function pointedAt(point) {
    const ray = sight.ray(point), across = wall && built.length ? rowAxis(ray, built) : undefined;
    const start = thumb && wall && !built.length ? overTheMiddle(ray) : null;
    const found = start ??
      (across === undefined ? onATop(ray, built, fits) : inARow(ray, built, across, thumb));
    let spot = found?.at.every((n) => -NEAR_MAT <= n && n <= GRID + NEAR_MAT) ? found : null;
    if (across === undefined && !(spot && isAt(built, columnOf(spot.at)))) {
      const isOnMat = spot?.at.every((n) => 0 <= n && n <= GRID);
      const [cube] = ray.through(isOnMat ? built : withAir(built));
      const hook = cube && settles && hooked(cube, built, hand);
      if (hook) return hook;
      if (cube && !isOnMat) spot = { at: [cube[0] + 0.5, cube[2] + 0.5], steps: AROUND };
    }
    if (!spot) return null;
    const kept = hand.row ? keptTo(hand.row, ray, spot) : spot;
    return (settles ? settled(kept, built, hand, current) : null) ?? snapped(kept, built, fits);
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

/** @type {(built: Cubes, column: Column) => boolean} */
const isAt = (built, column) => AROUND.some((by) => topOf(built, plus(column, by)));

/** @type {(built: Cubes) => Cubes} */
const withAir = (built) =>
  tops(built).flatMap(([x, top, z]) => Array.from({ length: top + AIR }, (_, y) => [x, y, z]));

/**
 * Returns where the hand hangs its brick over the top above a cube, if the brick is a hook.
 * @type {(cube: number[], built: Cubes, hand: Hand) => Column | null}
 */
function hooked([x, , z], built, hand) {
  const top = topOf(built, [x, z]), held = hand.grip?.cubes.map(([dx, , dz]) => [dx, dz]) ?? [];
  const columns = sortedBy(held, (by) => [Math.hypot(...by), by]).map((by) => minus([x, z], by));
  return columns.find((column) => {
    const rest = hand.landingAt(column).cubes;
    return has(rest, [x, top, z]) && rest.some(([, y]) => y < top) && hand.fits(column);
  }) ?? null;
}

/** @type {(row: Row, ray: Ray, spot: Spot) => Spot} */
function keptTo({ axis, at }, ray, spot) {
  if (at === null || columnOf(spot.at)[axis / 2] === at) return spot;
  const hit = onTheFace(ray, axis, at);
  return inRow(axis, hit ? hit[2 - axis] : spot.at[1 - axis / 2], at + 0.5, hit?.[1]);
}

/**
 * Returns where the hand rests another cube of its brick on the spot, if it would leap here.
 * @type {(spot: Spot, built: Cubes, hand: Hand, current: Column | null) => Column | null}
 */
function settled({ at, height }, built, hand, current) {
  if (!hand.grip) return null;
  const own = columnOf(at), top = topOf(built, own), high = hand.landingAt(own).cubes;
  /** @param {Cubes} cubes */
  const underside = (cubes) =>
    Math.min(...cubes.filter(([x, , z]) => same([x, z], own)).map((cube) => cube[1]));
  if (underside(high) < top + LEAP) return null;
  const offsets = high.map(([x, , z]) => minus([x, z], own));
  for (const by of sortedBy(offsets, (each) => [Math.hypot(...each), each])) {
    const aside = minus(own, by), low = hand.landingAt(aside).cubes;
    if (!hand.fits(aside) || underside(low) !== top || high[0][1] - low[0][1] < LEAP) continue;
    const [x, z] = minus(at, own).map((n, i) => (n - 0.5) * by[i] / Math.hypot(...by));
    const isMeant = height === undefined
      ? x + z < (same(aside, current) ? STAYS_LOW_UNTIL : LEAPS_FROM)
      : height < (top + underside(high) + 1) / 2;
    return isMeant || !hand.fits(own) ? aside : null;
  }
  return null;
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
      rating += isAt(built, column) ? HIDDEN : HIDDEN_AND_APART;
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
  const row = built[0][across], along = 2 - across;
  for (const level of sortedBy(levels(built), (level) => -level)) {
    const hit = ray.crossing(1, level);
    if (!hit || Math.floor(hit[across]) !== row) continue;
    const onTop = inRow(across, hit[along], hit[across]);
    if (topOf(built, columnOf(onTop.at)) === level) return onTop;
  }
  const hit = onTheFace(ray, across, row), ground = ray.crossing(1, 0);
  const isBy = hit && isByTheWall(built, along, hit, thumb);
  if (isBy) return inRow(across, hit[along], row + 0.5, hit[1]);
  return throughASide(ray, built) ??
    (ground && inRow(across, ground[along], pulled(ground[across], row + 0.5, thumb)));
}

/** @type {(across: number, along: number, depth: number, height?: number) => Spot} */
function inRow(across, along, depth, height) {
  const steps = AROUND.filter((step) => !step[across / 2]);
  return { at: across ? [along, depth] : [depth, along], steps, height };
}

/** @type {(ray: Ray, across: number, row: number) => number[] | null} */
function onTheFace(ray, across, row) {
  const isFacing = Math.abs(ray.direction[across]) >= FACING;
  return isFacing ? ray.crossing(across, row + Number(ray.direction[across] < 0)) : null;
}

/** @type {(built: Cubes, along: number, hit: number[], thumb: boolean) => boolean} */
function isByTheWall(built, along, hit, thumb) {
  const [low, high] = bounds(built), isWall = built.length > MOST_IN_A_BRICK;
  const beside = thumb ? BESIDE_FOR_A_THUMB : isWall ? BESIDE_A_WALL : BESIDE_ONE_BRICK;
  const isNear = low[along] - beside <= hit[along] && hit[along] < high[along] + 1 + beside;
  return isNear && 0 <= hit[1] && hit[1] <= SKY;
}

/** @type {(place: number, row: number, thumb: boolean) => number} */
function pulled(place, row, thumb) {
  const away = Math.abs(place - row), edge = 0.5 + (thumb ? THUMB_PULL : ROW_PULL);
  if (away < edge) return row;
  const drawn = away < 2.5 ? 0.5 + 1e-9 + (away - edge) * 2 / (2.5 - edge) : away;
  return row + drawn * Math.sign(place - row);
}
