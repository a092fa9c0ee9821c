// @ts-check
// Building with fingers. A drag carries a brick clear of the finger and lays it. A tap takes one,
// and then turns it. Two fingers orbit and zoom.

import { distance, holds, minus, plus } from "./camera.js";
import { TAP } from "./aimer.js";
import { mixAll } from "./motion.js";

/** @import { Aimer } from "./aimer.js" */
/** @import { Point } from "./camera.js" */
/**
 * @typedef {object} Stroke What the first finger does, from its press until the last one lifts.
 * @property {number} id
 * @property {Point} start
 * @property {"undecided" | "carries" | "looks" | "pinches"} does
 * @property {boolean} took Its press took a brick from the tray.
 * @property {Point} [offset] The way from the finger to the place that it aims at.
 */

// From the tray, a brick is carried above the finger, and beside it if the tray is at the side.
const CLEAR_ABOVE = [0, -64], CLEAR_BESIDE = [-40, -44];

export class TouchBuilder {
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** @type {Stroke | null} */ #stroke = null;
  /** @type {{middle: Point, span: number} | undefined} */ #pinched;
  #aimer;

  /** @param {Aimer} aimer */
  constructor(aimer) {
    this.#aimer = aimer;
  }

  get isDown() {
    return this.#fingers.size > 0;
  }

  /** @param {number} id @param {Point} at */
  press(id, at) {
    const { builder, tray } = this.#aimer, stroke = this.#stroke;
    this.#fingers.set(id, at);
    if (stroke?.does === "carries" || stroke?.took) return builder.turnInPlane();
    if (stroke) {
      [stroke.does, this.#pinched] = ["pinches", undefined];
      return this.#pinch();
    }
    builder.withdrawOffer();
    const shape = tray.shapeAt(at), isOther = shape && shape !== builder.table.held?.shape;
    const took = Boolean(isOther && builder.take(builder.shown(shape)));
    if (isOther && !took) return;
    this.#stroke = { id, start: at, does: "undecided", took };
    this.#aimer.feel(at);
  }

  /** @param {number} id @param {Point} to */
  move(id, to) {
    const aimer = this.#aimer, stroke = this.#stroke, from = this.#fingers.get(id);
    if (!stroke || !from) return;
    this.#fingers.set(id, to);
    if (stroke.does === "pinches") {
      // Each finger has an event of its own, and the first alone would look like a zoom.
      globalThis.requestAnimationFrame(() => this.#pinch());
      return aimer.builder.changed();
    }
    if (id !== stroke.id) return;
    if (stroke.does === "undecided" && distance(stroke.start, to) > TAP) this.#setOff(stroke);
    if (stroke.does === "looks") {
      aimer.orbit(from, to);
      aimer.feel(to);
    } else if (stroke.offset && aimer.builder.hand.grip) {
      const at = aimer.handAt = plus(aimer.mirrored(to), stroke.offset);
      aimer.finger = to;
      aimer.aimAt(holds(aimer.tray.rect, to) ? null : at);
      aimer.tray.carry(aimer.handAt);
      aimer.drawStalk();
    }
  }

  /** @param {number} id */
  release(id) {
    const aimer = this.#aimer, { builder } = aimer, stroke = this.#stroke;
    this.#pinch();
    this.#fingers.delete(id);
    this.#pinched = undefined;
    if (!stroke || (stroke.does === "pinches" ? this.isDown : id !== stroke.id)) return;
    if (stroke.does === "carries") aimer.letGo(aimer.finger);
    else if (stroke.does === "undecided" && !stroke.took) {
      if (builder.hand.grip) builder.turnInPlane();
      else this.#lift(stroke.start);
    }
    this.cancel();
  }

  /** Forgets the fingers. A held brick waits over the table. */
  cancel() {
    this.#fingers.clear();
    this.#stroke = this.#aimer.handAt = this.#aimer.finger = null;
    this.#aimer.builder.hover();
    this.#aimer.builder.changed();
  }

  /**
   * Decides what a finger does once it has moved. A brick over the mat moves as far as it does.
   * @param {Stroke} stroke
   */
  #setOff(stroke) {
    const aimer = this.#aimer, { builder, tray } = aimer, { start } = stroke;
    if (!builder.hand.grip && !tray.shapeAt(start)) this.#lift(start);
    stroke.does = builder.hand.grip ? "carries" : "looks";
    if (!builder.hand.grip) return;
    const foot = tray.shapeAt(start) ? null : aimer.foot;
    const clear = tray.rect.h > tray.rect.w ? CLEAR_BESIDE : CLEAR_ABOVE;
    stroke.offset = foot ? minus(foot, aimer.mirrored(start)) : clear;
    aimer.pointed = foot && builder.hand.column;
  }

  /** @param {Point} at */
  #lift(at) {
    const { builder } = this.#aimer, found = this.#aimer.laidAt(at);
    if (found && builder.table.open) builder.lift(found.laid, found.by);
  }

  /** Orbits and zooms by as much as two fingers have moved since this was last called. */
  #pinch() {
    if (this.#stroke?.does !== "pinches") return;
    const aimer = this.#aimer, before = this.#pinched, [a, b] = this.#fingers.values();
    const now = this.#pinched = b && { middle: mixAll(a, b, 0.5), span: distance(a, b) + TAP };
    if (!before || !now || aimer.builder.effects.blinds_builder) return;
    aimer.builder.camera.zoom(now.span / before.span, true);
    aimer.orbit(before.middle, now.middle);
  }
}
