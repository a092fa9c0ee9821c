// @ts-check
// The camera and its rays, as in scene/camera.py. Points on the page are in CSS pixels.

import { AXES, bounds, cornersOf, sortedBy, topOf } from "./grid.js";

/** @import { Column, Cubes } from "./grid.js" */
/** @typedef {number[]} Point */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

export const DISTANCE = 40;
const DEPTH = 30;

/** @type {(a: number[], b: number[]) => number} */
export const dot = (a, b) => a.reduce((sum, n, i) => sum + n * b[i], 0);
/** @type {(a: number[], b: number[]) => number[]} */
export const plus = (a, b) => a.map((n, i) => n + b[i]);
/** @type {(a: number[], b: number[]) => number[]} */
export const minus = (a, b) => a.map((n, i) => n - b[i]);
/** @type {(a: number[], b: number[]) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** @type {(rect: Rect) => Point} */
export const centre = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
/** @type {(rect: Rect, point: Point) => boolean} */
export const holds = ({ x, y, w, h }, [a, b]) => x <= a && a < x + w && y <= b && b < y + h;

export class Ray {
  /** @param {number[]} origin @param {number[]} way It may have any length. */
  constructor(origin, way) {
    this.origin = origin;
    this.direction = way.map((n) => n / Math.hypot(...way));
  }

  /**
   * Returns where the ray meets the plane on which this coordinate is `level`, if it does.
   * @param {number} axis @param {number} level
   */
  crossing(axis, level) {
    const slope = this.direction[axis], far = (level - this.origin[axis]) / slope;
    if (Math.abs(slope) < 1e-6 || far < 0) return null;
    return this.origin.map((n, i) => n + far * this.direction[i]);
  }

  /**
   * Returns the cubes that the ray passes through, nearest first.
   * @param {Cubes} cubes
   */
  through(cubes) {
    const steps = this.direction.map((n) => 1 / (Math.abs(n) >= 1e-9 ? n : 1e-9));
    const hits = cubes.map((cube) => {
      const near = steps.map((step, i) => (cube[i] + Number(step < 0) - this.origin[i]) * step);
      const leave = Math.min(...near.map((n, i) => n + Math.abs(steps[i])));
      return { cube, enter: Math.max(...near), leave };
    }).filter(({ enter, leave }) => enter <= leave && leave > 0);
    return sortedBy(hits, ({ enter }) => enter).map(({ cube }) => cube);
  }
}

/** A camera, and where on the page its target appears. A cube there is `zoom` pixels across. */
export class Sight {
  /** @param {number[]} target @param {number} yaw @param {number} pitch */
  constructor(target, yaw, pitch, zoom = 1, at = [0, 0]) {
    const [round, over] = [yaw, pitch].map((degrees) => degrees * Math.PI / 180);
    const sin = Math.sin(round), cos = Math.cos(round), rise = Math.sin(over), run = Math.cos(over);
    this.target = target;
    this.yaw = yaw;
    this.pitch = pitch;
    this.zoom = zoom;
    this.at = at;
    this.right = [cos, 0, -sin];
    this.up = [-rise * sin, run, -rise * cos];
    this.back = [run * sin, rise, run * cos];
    this.eye = target.map((n, i) => n + DISTANCE * this.back[i]);
  }

  /** @param {number[]} point */
  project(point) {
    const from = minus(point, this.eye), size = this.zoom * DISTANCE / dot(from, this.back);
    return [this.at[0] - dot(from, this.right) * size, this.at[1] + dot(from, this.up) * size];
  }

  /**
   * Returns the way from the eye through a point of the page, in pixels.
   * @param {Point} point
   */
  towards(point) {
    const [x, y] = minus(point, this.at), far = this.zoom * DISTANCE;
    return AXES.map((i) => x * this.right[i] - y * this.up[i] - far * this.back[i]);
  }

  /** @param {Point} point */
  ray(point) {
    return new Ray(this.eye, this.towards(point));
  }

  /**
   * Returns where the middle of whatever faces up in a column appears.
   * @param {Column} column @param {Cubes} built
   */
  topOf(column, built) {
    return this.project([column[0] + 0.5, topOf(built, column), column[1] + 0.5]);
  }

  /**
   * Returns the matrix from the table to clip space, for a picture of this size.
   * @param {number[]} size @param {Point} aside Moves the picture by some pixels.
   */
  lens([w, h], aside = [0, 0]) {
    const axes = [this.right, this.up, this.back];
    const [right, up, back] = axes.map((axis) => [...axis, -dot(axis, this.eye)]);
    const [x, y] = plus(this.at, aside), size = 2 * this.zoom * DISTANCE;
    return back.flatMap((behind, i) => [
      right[i] * size / w - behind * (2 * x / w - 1),
      up[i] * size / h - behind * (1 - 2 * y / h),
      (-behind * DISTANCE - (i === 3 ? DISTANCE ** 2 - DEPTH ** 2 : 0)) / DEPTH,
      -behind,
    ]);
  }
}

/**
 * Returns a sight that fits cubes into a picture, with a cube at most `most` pixels across.
 * @type {(cubes: Cubes, angles: number[], size: number[], most: number) => Sight}
 */
export function fitted(cubes, [yaw, pitch], [w, h], most) {
  const [low, last] = bounds(cubes), high = plus(last, [1, 1.2, 1]);
  const aimed = new Sight(plus(low, high).map((n) => n / 2), yaw, pitch);
  const [, far] = bounds(cornersOf(low, high).map((point) => aimed.project(point).map(Math.abs)));
  const zoom = Math.min(most, w / 2 / far[0], h / 2 / far[1]);
  return new Sight(aimed.target, yaw, pitch, zoom, [w / 2, h / 2]);
}
