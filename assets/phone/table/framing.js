// @ts-check
// Chooses where the camera looks, and how closely. scene/framing.py explains the numbers.

import { Sight } from "./camera.js";
import { bounds, clamp, cornersOf, GRID, has, shifted, sortedBy, tops } from "./grid.js";
import { mix, mixAll } from "./motion.js";

/** @import { Rect } from "./camera.js" */
/** @import { Cubes } from "./grid.js" */
/** @typedef {{target: number[], closeness: number}} Framing */
/** @typedef {Record<"beside" | "above" | "at_first" | "closest" | "height", number>} Room */
/** @typedef {{yaw: number, pitch: number, zoom: number, stage: Rect}} Usual For the whole mat. */

const GROWN = 16, FAR_TOO_SMALL = 1.25, SLACK = 0.5, NEXT_BRICK = 0.8, TALL = 4.5, STUD = 0.2;
export const WHOLE_MAT = { target: [GRID / 2, 1.3, GRID / 2], closeness: 1 };

/** @type {(room: Room) => Framing} */
export const opening = ({ height, at_first }) => ({
  target: [GRID / 2, height, GRID / 2],
  closeness: at_first,
});

/**
 * Returns the framing for a structure. That is `before` for as long as it will do.
 * @type {(built: Cubes, card: Cubes, room: Room, usual: Usual, before: Framing | null) => Framing}
 */
export function framed(built, card, room, usual, before) {
  const shape = [...built, ...card];
  if (!shape.length) return opening(room);
  const spare = card.length
    ? [room.beside, room.above, 0]
    : [room.beside + SLACK, room.above + NEXT_BRICK + SLACK, TALL];
  const closest = card.length || built.length >= GROWN ? room.closest : room.at_first;
  const wanted = withRoom(shape, spare), target = middle(shape, wanted, usual);
  const best = { target, closeness: Math.min(closest, closestThatShows(wanted, target, usual)) };
  if (!before || best.closeness >= before.closeness * FAR_TOO_SMALL) return best;
  /** @type {(framing: Framing, points: number[][]) => boolean} */
  const shows = ({ target, closeness }, points) =>
    closeness <= closestThatShows(points, target, usual);
  if (shows(before, withRoom(shape, spare.map((n) => n - SLACK)))) return before;
  // Go no further than it takes, and never move in on the way.
  best.closeness = Math.min(best.closeness, before.closeness);
  const onTheWay = [0.25, 0.5, 0.75].map((share) => ({
    target: mixAll(before.target, target, share),
    closeness: mix(before.closeness, best.closeness, share),
  }));
  return onTheWay.find((framing) => shows(framing, wanted)) ?? best;
}

/**
 * Slides a card on the mat to where it covers most of what is built, by the shortest way.
 * @type {(card: Cubes, built: Cubes) => Cubes}
 */
export function laidOver(card, built) {
  if (!card.length || built.every((cube) => has(card, cube))) return card;
  const [low, high] = bounds(card), slides = [];
  for (let x = -low[0]; x < GRID - high[0]; x++) {
    for (let z = -low[2]; z < GRID - high[2]; z++) slides.push([x, 0, z]);
  }
  const [best] = sortedBy(slides, ([dx, _, dz]) => [
    -built.filter(([x, y, z]) => has(card, [x - dx, y, z - dz])).length,
    dx * dx + dz * dz,
  ]);
  return shifted(card, best);
}

/** @type {(points: number[][], target: number[], usual: Usual) => number} */
export function closestThatShows(points, target, { yaw, pitch, zoom, stage }) {
  const sight = new Sight(target, yaw, pitch, zoom);
  const [, [x, y]] = bounds(points.map((point) => sight.project(point).map(Math.abs)));
  return 1 / Math.max(x * 2 / stage.w, y * 2 / stage.h);
}

/** @type {(shape: Cubes) => number[][]} */
export const corners = (shape) =>
  tops(shape).flatMap(([x, top, z]) => cornersOf([x, 0, z], [x + 1, top + STUD, z + 1]));

/** @type {(shape: Cubes, points: number[][], usual: Usual) => number[]} */
function middle(shape, points, usual) {
  const [low, high] = bounds(shape), [x, z] = [0, 2].map((i) => (low[i] + high[i] + 1) / 2);
  const sight = new Sight([x, 0, z], usual.yaw, usual.pitch);
  const [top, bottom] = bounds(points.map((point) => sight.project(point)));
  return [x, Math.max((top[1] + bottom[1]) / 2 / sight.project([x, 1, z])[1], 0), z];
}

/** @type {(shape: Cubes, spare: number[]) => number[][]} */
function withRoom(shape, [beside, above, tall]) {
  /** @type {(n: number) => number[]} */
  const sides = (n) => [n - beside, n + 1 + beside].map((side) => clamp(side, 0, GRID));
  const room = tops(shape).flatMap(([x, top, z]) => [
    [x + 0.5, Math.max(top + above, tall), z + 0.5],
    ...sides(x).flatMap((across) => sides(z).map((deep) => [across, 0, deep])),
  ]);
  return [...room, ...corners(shape)];
}
