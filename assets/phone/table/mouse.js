// @ts-check
// Building with the mouse, as in play/builder/mouse.py. Drag and release, or click and click again.

import { TAP } from "./aimer.js";
import { distance, holds, minus, plus } from "./camera.js";
import { clamp } from "./grid.js";
import { clock } from "./motion.js";
import { ZOOM_STEP } from "./orbit.js";

/** @import { Aimer } from "./aimer.js" */
/** @import { Point } from "./camera.js" */
/** @import { Column } from "./grid.js" */
/** @import { Ring } from "./ring.js" */

const LEFT = 0, MIDDLE = 1, RIGHT = 2;
const REST_SECONDS = 0.25, LINGER = 14, NUDGE = 1.5;
// A wheel's notch scrolls at least this far. Anything less, or sooner, is part of a swipe.
const NOTCH = 50, NOTCH_SECONDS = 0.03, SWIPE_SECONDS = 0.25;

export class MouseBuilder {
  /** @type {Point} */ at = [-1, -1];
  /** @type {{start: Point, button: number, orbits: boolean, dragged: boolean} | null} */
  stroke = null;
  /** @type {{grabbed: Point, down: Point} | null} The way down to what carried a lifted brick. */
  #lifted = null;
  /** @type {Column | null} */ #rested = null;
  /** @type {Point | null} */ #leftRingAt = null;
  #aimedAt = 0;
  #scrolled = { at: -Infinity, way: 0, turned: false };
  #aimer;
  #ring;

  /** @param {Aimer} aimer @param {Ring} ring */
  constructor(aimer, ring) {
    this.#aimer = aimer;
    this.#ring = ring;
  }

  /** @param {number} button @param {Point} at @param {string} [colour] That of a pip under it. */
  press(button, at, colour) {
    const aimer = this.#aimer, { builder } = aimer, held = builder.table.held;
    if (button === MIDDLE) return builder.layFlat();
    if (button === RIGHT && held) {
      this.stroke = null;
      return builder.hasRing ? this.#ring.open(at) : builder.turn("spin", 1);
    }
    const shape = aimer.tray.shapeAt(at);
    builder.withdrawOffer();
    if (held) aimer.letGo(at);
    // A click on another brick in the tray swaps the two.
    if (held && (!shape || shape === held.shape)) return;
    const found = aimer.laidAt(at), mayTake = button === LEFT && builder.table.open;
    this.#lifted = this.#leftRingAt = aimer.pointed = null;
    if (mayTake && shape) {
      if (colour) builder.favourites[shape] = colour;
      builder.take(builder.shown(shape));
    } else if (mayTake && found) builder.lift(found.laid, found.by);
    if (aimer.foot) this.#lifted = { grabbed: at, down: minus(aimer.foot, at) };
    [this.#rested, aimer.handAt] = [builder.hand.column, aimer.mirrored(at)];
    this.stroke = { start: at, button, orbits: !mayTake || !(shape || found), dragged: false };
  }

  /** @param {Point} to @param {boolean} overTools */
  move(to, overTools) {
    const aimer = this.#aimer, { builder } = aimer, { at, stroke } = this;
    const before = aimer.laidAt(at)?.laid;
    this.at = to;
    if (stroke) stroke.dragged ||= distance(stroke.start, to) > TAP;
    if (this.#ring.isOpen) return void (this.#leftRingAt = to);
    if (stroke?.orbits) return void (stroke.dragged && aimer.orbit(at, to));
    if (!builder.hand.grip) {
      if (aimer.laidAt(to)?.laid !== before) builder.changed();
      return aimer.feel(to);
    }
    // A brick stays where its ring was, and one that was only clicked stays over its own place.
    if (this.#leftRingAt && distance(to, this.#leftRingAt) > LINGER) this.#leftRingAt = null;
    if (this.#leftRingAt || stroke?.dragged === false) return;
    builder.device = "mouse";
    this.#aim(overTools);
  }

  /** @param {number} button @param {boolean} overTools */
  release(button, overTools) {
    const { stroke } = this;
    if (stroke?.button !== button) return;
    this.stroke = null;
    // Let go over the turning buttons, the brick stays in the hand so that they can be used.
    if (stroke.dragged && !stroke.orbits && !overTools) this.#aimer.letGo(this.at);
  }

  /**
   * One notch or one swipe is a quarter turn. With an empty hand the wheel zooms.
   * @param {number} down In pixels.
   */
  scroll(down) {
    const { builder } = this.#aimer, last = this.#scrolled, way = Math.sign(down);
    const gap = clock() - last.at, goesOn = gap < SWIPE_SECONDS && way === last.way;
    if (!way) return;
    // The momentum of a swipe that turned a brick must not zoom once it is laid.
    const turned = Boolean(builder.hand.grip) || (goesOn && last.turned);
    this.#scrolled = { at: clock(), way, turned };
    if (!turned && !builder.effects.blinds_builder) {
      builder.camera.zoom(ZOOM_STEP ** clamp(-down / NOTCH, -1, 1));
    } else if (!goesOn || (Math.abs(down) >= NOTCH && gap > NOTCH_SECONDS)) {
      builder.turnInPlane(way);
    }
    builder.changed();
  }

  /** @param {boolean} overTools */
  #aim(overTools) {
    const aimer = this.#aimer, { builder, stage } = aimer, before = builder.hand.column;
    if (before && clock() - this.#aimedAt > REST_SECONDS) this.#rested = before;
    aimer.handAt = aimer.mirrored(this.at);
    if (overTools) {
      // The brick waits where the hand last lingered, to be turned there.
      builder.aim(this.#rested ?? before);
      builder.hover();
      aimer.pointed = null;
    } else {
      const at = holds(stage.rect, this.at) ? this.#aimingPoint(aimer.handAt) : null;
      aimer.aimAt(at, at === aimer.handAt);
    }
    if (builder.hand.column !== before) this.#aimedAt = clock();
    aimer.tray.carry(aimer.handAt);
  }

  /**
   * Returns the point to aim at, so that a lifted brick does not jump to the mat behind it.
   * @param {Point} at
   */
  #aimingPoint(at) {
    const lifted = this.#lifted, zoom = this.#aimer.stage.sight?.zoom ?? 0;
    if (!lifted) return at;
    const movedOff = distance(lifted.grabbed, this.at) > NUDGE * zoom;
    return movedOff && this.#aimer.laidAt(at) ? at : plus(at, lifted.down);
  }
}
