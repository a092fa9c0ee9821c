// @ts-check
// What a finger and the mouse have in common: finding what is under them, and aiming a brick.

import { aim } from "./aim.js";
import { centre, distance, holds, minus, plus } from "./camera.js";
import { svg } from "./elements.js";
import { atOrigin, has, same } from "./grid.js";
import { SHAPES } from "./rules.js";
import { play } from "./sounds.js";

/** @import { Builder } from "./builder.js" */
/** @import { Point } from "./camera.js" */
/** @import { Column, Cubes } from "./grid.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tray } from "./tray.js" */

export const TAP = 8; // A press that wanders no further than this is a tap or a click.
const DEGREES_A_PIXEL = 0.4;
const ATTRACTS = 1.3; // cubes, from the middle of any of an outline's own
const FINGERTIP = 26; // pixels

export class Aimer {
  /** @type {Point | null} Where a pointer holds the brick, which shows while it is off the mat. */
  handAt = null;
  /** @type {Point | null} Where a finger is, while it carries a brick. */
  finger = null;
  /** It joins that finger to the place that it aims at. */
  stalk = svg("svg", { class: "markers stalk", "aria-hidden": true });
  /** @type {Cubes} A brick that fits this outline snaps to it. */
  guide = [];
  /** @type {Column | null} A nudge from this column lasts until another is pointed at. */
  pointed = null;
  /** @type {unknown} */ #felt = null;

  /** @param {Builder} builder @param {Stage} stage @param {Tray} tray */
  constructor(builder, stage, tray) {
    this.builder = builder;
    this.stage = stage;
    this.tray = tray;
  }

  /**
   * Returns the laid brick at a point, and which of its cubes that is.
   * @param {Point} at
   */
  laidAt(at) {
    const { stage, builder } = this;
    const [by] = stage.sight && holds(stage.rect, at)
      ? stage.sight.ray(at).through(builder.built)
      : [];
    const laid = by && builder.table.structure.find(({ cubes }) => has(cubes, by));
    return laid && { laid, by };
  }

  /**
   * Returns where the hand is. The "Off hand" rule puts it across the table from the pointer.
   * @param {Point} at
   */
  mirrored([x, y]) {
    return [this.builder.effects.mirrors_hand ? 2 * centre(this.stage.rect)[0] - x : x, y];
  }

  /**
   * Returns where the place under the held brick appears.
   * @returns {Point | null}
   */
  get foot() {
    const { hand: { column }, built } = this.builder;
    return column && (this.stage.sight?.topOf(column, built) ?? null);
  }

  /**
   * Moves the held brick to what is seen at a point, or off the mat if there is none.
   * @param {Point | null} at
   */
  aimAt(at, settles = true) {
    const { builder, finger, pointed, stage: { sight } } = this, { hand, built, view } = builder;
    const column = at && sight &&
      (this.#marked(at) ??
        aim(sight, at, built, pointed, view === "wall", hand, Boolean(finger), settles));
    if (!column || !same(column, pointed)) builder.aim(column);
    this.pointed = column;
  }

  /** @param {Point | null} at */
  letGo(at) {
    this.builder.letGo(Boolean(at && holds(this.stage.rect, at)));
  }

  drawStalk() {
    const { finger, builder } = this, tip = this.foot ?? this.handAt;
    if (!finger || !tip || builder.effects.blinds_builder) return this.stalk.replaceChildren();
    this.stalk.replaceChildren(
      svg("path", { d: `M${finger} ${tip}` }),
      svg("circle", { class: "fingertip", cx: finger[0], cy: finger[1], r: FINGERTIP }),
      svg("circle", { class: "aimed", cx: tip[0], cy: tip[1], r: 6 }),
    );
  }

  /** @param {Point} from @param {Point} to */
  orbit(from, to) {
    // With eyes closed a slip of the hand would turn the table, and nobody could tell.
    if (this.builder.effects.blinds_builder) return;
    const [right, down] = minus(to, from).map((n) => n * DEGREES_A_PIXEL);
    this.builder.camera.orbit(-right, down, true);
    this.builder.changed();
  }

  /**
   * With eyes closed, sounds each brick that comes under the hand, with a note for each shape.
   * @param {Point} at
   */
  feel(at) {
    const { effects, table } = this.builder;
    const shape = this.tray.shapeAt(at) ?? this.laidAt(at)?.laid.brick.shape;
    const isNew = shape && shape !== this.#felt;
    if (isNew && effects.blinds_builder && !table.held) play("touch", SHAPES.indexOf(shape));
    this.#felt = shape;
  }

  /** @param {Point} at */
  #marked(at) {
    const { guide, finger, stage: { sight } } = this, held = this.builder.hand.grip?.cubes;
    const suits = held && guide.length && same(atOrigin(guide), atOrigin(held));
    if (!suits || !sight) return null;
    // A beginner puts the finger itself on the outline, so that counts too.
    const middles = guide.map((cube) => sight.project(plus(cube, [0.5, 0.5, 0.5])));
    const isNear = (/** @type {Point} */ point) =>
      middles.some((middle) => distance(middle, point) <= ATTRACTS * sight.zoom);
    if (!(finger ? [at, finger].some(isNear) : sight.ray(at).through(guide).length)) return null;
    const [x, , z] = minus(guide[0], held[0]);
    return [x, z];
  }
}
