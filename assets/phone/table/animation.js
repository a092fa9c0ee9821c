// @ts-check
// Animates the bricks on a table and the one in the hand, as scene/table_animation.py and
// held_brick.py do. It only compares one frame with the last, so undo moves as a drop does.

import { hiding } from "./aim.js";
import { centre, minus, plus } from "./camera.js";
import { MATERIALS, PAINTS } from "./game.js";
import { bounds, clamp, cornersOf, extent, same, shifted, topOf, tops } from "./grid.js";
import { ease, easeOut, FRAME, Glide, mix } from "./motion.js";
import { crossed, plastic, pose } from "./pieces.js";
import { among, cubesOf, isBrick } from "./rules.js";

/** @import { Point, Rect, Sight } from "./camera.js" */
/** @import { Cube, Cubes } from "./grid.js" */
/** @import { Grip } from "./hand.js" */
/** @import { Moment } from "./motion.js" */
/** @import { Shot } from "./painter.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Laid, Landing, Table } from "./rules.js" */
/**
 * @typedef {object} Showing What is on a table.
 * @property {Table} table
 * @property {Grip | null} grip
 * @property {Landing | null} landing
 * @property {Laid[]} [lit] These bricks glow.
 * @property {Cubes} [atFault]
 * @property {Cubes} [guide] The outline of a brick that should be laid next.
 * @property {(shape: string) => Point} [home] Where a returned brick flies to.
 */

const HOVER = 1.7, LEAST_HOVER = 0.3, EDGE = 4, REASON = 42, GLOW = 0.3, FAINTEST = 0.45;
const FALL = 0.09, BOUNCE = 0.08, SLIDE = 0.12, LEAVE = 0.22, TURN = 0.13, FOLLOW = 0.11;
const SLIDES = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]];

export class TableAnimation {
  /** @type {Laid[] | null} */ #seen = null;
  /** @type {{laid: Laid, start: number}[]} */ #falling = [];
  /** @type {{laid: Laid, start: number}[]} */ #leaving = [];
  #slide = { by: [0, 0, 0], start: -Infinity };
  /** @type {{grip: Grip, turnedAt: number, place: Glide, aside: Glide} | null} */ #held = null;

  /**
   * Returns what to draw, and the plumb lines from a held brick down to its ghost.
   * @param {Moment} moment @param {Sight} sight @param {Rect} stage @param {Showing} showing
   * @returns {Shot & {lines: Point[][]}}
   */
  shot(moment, sight, stage, { table, grip, landing, lit = [], atFault = [], guide, home }) {
    this.#follow(moment, table);
    const clear = landing ? hiding(sight, table.structure, landing.cubes) : [];
    const standing = table.structure.filter((laid) => !clear.includes(laid));
    const behind = easeOut(moment.progress(this.#slide.start, SLIDE)) - 1;
    /** @type {Piece[]} */
    const pieces = standing.map((laid) => {
      const fall = this.#falling.find((each) => same(each.laid, laid));
      const [x, , z] = this.#slide.by.map((n) => n * behind);
      const piece = plastic(laid.brick, laid.cubes, lit.includes(laid) ? GLOW : 0);
      const y = fall ? fallHeight(moment.now - fall.start) : 0;
      return { ...piece, pose: pose([x, y, z]), shaded: true };
    });
    if (guide?.length) {
      pieces.push({
        cubes: guide,
        tint: PAINTS.tints.missing,
        finish: MATERIALS.ghost,
        opacity: 0.7,
        xRay: true,
      });
    }
    if (grip && landing) {
      const { cubes, fault } = landing, tint = PAINTS.tints[fault ? "refused" : grip.brick.colour];
      const finish = fault ? MATERIALS.striped : MATERIALS.ghost;
      const lying = pose(minus(cubes[0], grip.cubes[0]), guide ? 1.01 : 1);
      pieces.push({ cubes: grip.cubes, tint, finish, pose: lying, xRay: true });
    }
    pieces.push(...crossed(landing?.fault?.cubes ?? atFault));
    for (const { brick, cubes } of clear) {
      pieces.push({ cubes, tint: PAINTS.tints[brick.colour], finish: MATERIALS.glass });
    }
    const held = grip && landing && this.#hovering(moment, sight, stage, grip, landing, table);
    if (held) pieces.push(held.piece);
    else this.#held = null;
    for (const { laid: { brick, cubes }, start } of this.#leaving) {
      const t = moment.progress(start, LEAVE), from = sight.project(cubes[0]);
      const aside = minus(home?.(brick.shape) ?? from, from).map((n) => n * ease(t));
      pieces.push({ ...plastic(brick, cubes), aside, opacity: 1 - t * t });
    }
    const footprint = landing?.cubes.filter((cube) => !cube[1]) ?? [];
    return { pieces, shade: cubesOf(standing), footprint, lines: held?.lines ?? [] };
  }

  /** @param {Moment} moment @param {Table} table */
  #follow(moment, { structure, held }) {
    const before = this.#seen ?? structure, start = moment.now;
    this.#seen = structure;
    /** @param {Cube} by */
    const slid = (by) => before.map((laid) => ({ ...laid, cubes: shifted(laid.cubes, by) }));
    const by = before.length && SLIDES.find((by) => same(slid(by), structure));
    if (by) this.#slide = { by, start };
    else {
      const staying = structure.map((laid) => laid.brick).concat(held ?? []);
      for (const laid of structure) {
        if (!before.some((other) => same(other, laid))) this.#falling.push({ laid, start });
      }
      for (const laid of before) {
        if (!among(staying, laid.brick)) this.#leaving.push({ laid, start });
      }
    }
    this.#falling = this.#falling.filter(({ start }) => moment.progress(start, FALL + BOUNCE) < 1);
    this.#leaving = this.#leaving.filter(({ start }) => moment.progress(start, LEAVE) < 1);
  }

  /**
   * @param {Moment} moment @param {Sight} sight @param {Rect} stage
   * @param {Grip} grip @param {Landing} landing @param {Table} table
   */
  #hovering(moment, sight, stage, grip, landing, { lifted }) {
    const rest = minus(landing.cubes[0], grip.cubes[0]);
    if (!this.#held || !isBrick(this.#held.grip.brick, grip.brick)) {
      this.#held = { grip, turnedAt: -Infinity, place: new Glide(), aside: new Glide() };
      if (lifted) this.#held.place.jump(rest);
    }
    const held = this.#held;
    if (!same(grip, held.grip)) [held.grip, held.turnedAt] = [grip, moment.now - FRAME];
    const { hover, shift } = clearOfTheEdges(sight, stage, landing);
    const at = held.place.towards(moment, plus(rest, [0, hover, 0]), FOLLOW);
    const aside = held.aside.towards(moment, shift, FOLLOW);
    const toGo = 1 - easeOut(moment.progress(held.turnedAt, TURN)), { turn } = grip;
    const posed = turn
      ? pose(at, 1, turn.axis, -turn.quarters * toGo)
      : pose(at, mix(1, 0.8, toGo));
    const piece = { ...plastic(grip.brick, grip.cubes), pose: posed };
    if (aside.some(Boolean)) {
      // Beside its ghost it is faint, or it would look like a part of the structure.
      const opacity = Math.max(1 - Math.abs(aside[0]) / sight.zoom, FAINTEST);
      return { piece: { ...piece, aside, opacity }, lines: [] };
    }
    return { piece, lines: plumbLines(sight, landing.cubes, minus(at, rest)) };
  }
}

/** @type {(seconds: number) => number} */
const fallHeight = (seconds) =>
  seconds < FALL
    ? HOVER * (1 - (seconds / FALL) ** 1.5)
    : 0.07 * Math.sin(Math.PI * (seconds - FALL) / BOUNCE);

/**
 * Returns how high a brick hovers, and how far it must shift on the page to be seen whole.
 * @param {Sight} sight @param {Rect} stage @param {Landing} ghost
 */
function clearOfTheEdges(sight, stage, { cubes, fault }) {
  const corners = cubes.flatMap((cube) => cornersOf(cube, plus(cube, [1, 1.2, 1])));
  /** @param {number} up */
  const onPage = (up) => bounds(corners.map((corner) => sight.project(plus(corner, [0, up, 0]))));
  const ceiling = stage.y + (fault ? REASON : EDGE); // A refusal is written along the top.
  let hover = HOVER + Math.min(extent(cubes)[1] - 1, 1);
  while (hover > LEAST_HOVER && onPage(hover)[0][1] < ceiling) hover -= 0.2;
  const [[left, top], [right]] = onPage(hover), down = Math.max(ceiling - top, 0);
  // So low down it would cover its ghost, so it waits beside it.
  const covers = (fault && hover < extent(cubes)[1] - 0.5) || down > LEAST_HOVER * sight.zoom;
  const inwards = Math.sign(centre(stage)[0] - (left + right) / 2) || 1;
  const across = covers ? (right - left + EDGE) * inwards : 0;
  return { hover, shift: [clamp(across, stage.x - left, stage.x + stage.w - right), down] };
}

/** @type {(sight: Sight, cubes: Cubes, lag: number[]) => Point[][]} */
const plumbLines = (sight, cubes, lag) =>
  tops(cubes).flatMap(([x, top, z]) => {
    const bottom = cubes.filter((cube) => cube[0] === x && cube[2] === z)[0][1];
    const isOuter = (/** @type {number[]} */ [dx, dz]) =>
      !topOf(cubes, [x + 2 * dx - 1, z]) && !topOf(cubes, [x, z + 2 * dz - 1]);
    const outer = bottom + lag[1] > top ? [[0, 0], [0, 1], [1, 0], [1, 1]].filter(isOuter) : [];
    return outer.map(([dx, dz]) =>
      [[x + dx, top, z + dz], plus([x + dx, bottom, z + dz], lag)].map((at) => sight.project(at))
    );
  });
