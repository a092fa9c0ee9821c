// @ts-check
// Computes animation as a function of time, as scene/motion.py does.

import { same } from "./grid.js";

export const FRAME = 1 / 60;

/** @type {(t: number) => number} */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @type {(t: number) => number} */
export const ease = (t) => t * t * (3 - 2 * t);
/** @type {(a: number, b: number, t: number) => number} */
export const mix = (a, b, t) => a + (b - a) * t;
/** @type {(a: number[], b: number[], t: number) => number[]} */
export const mixAll = (a, b, t) => a.map((n, i) => mix(n, b[i], t));
export const clock = () => performance.now() / 1000;

/** The time of one frame. Anything that is still moving asks it for another frame. */
export class Moment {
  moving = false;

  /** @param {number} now @param {boolean} calm Things are in their places at once. */
  constructor(now, calm = false) {
    this.now = now;
    this.calm = calm;
  }

  /** @param {number} start @param {number} seconds */
  progress(start, seconds) {
    if (this.calm || this.now >= start + seconds) return 1;
    this.moving = true;
    return Math.max(0, (this.now - start) / seconds);
  }
}

/** Some numbers that move smoothly to a goal. */
export class Glide {
  /** @type {number[]} */ #from = [];
  /** @type {number[]} */ #goal = [];
  #start = -Infinity;
  #pace = { seconds: 0, curve: easeOut };

  /** @param {number[]} values */
  jump(values) {
    this.#from = this.#goal = values;
    this.#start = -Infinity;
  }

  /** @param {Moment} moment @param {number[]} goal @param {number} seconds */
  towards(moment, goal, seconds, curve = easeOut) {
    if (!this.#goal.length) this.jump(goal);
    if (!same(goal, this.#goal)) {
      // Starting a frame ago lets a goal that changes in every frame still be followed.
      this.#from = this.#at(new Moment(moment.now - FRAME));
      [this.#goal, this.#start, this.#pace] = [goal, moment.now - FRAME, { seconds, curve }];
    }
    return this.#at(moment);
  }

  /** @param {Moment} moment */
  #at(moment) {
    const t = moment.progress(this.#start, this.#pace.seconds);
    return t === 1 ? this.#goal : mixAll(this.#from, this.#goal, this.#pace.curve(t));
  }
}
