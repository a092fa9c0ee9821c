// A move in the making. It only chooses among the moves that the game has sent.

/** @import { Grip, Wall } from "../types/wall.d.ts" */
import { clamp } from "../table/grid.js";
import { play } from "../table/sounds.js";

export const FACES = 4, WAYS = 2 * FACES;

export class Mover {
  /** The first four ways are flat, and the others upright. */
  way = 0;
  /** @type {number | null} */ column = null;
  /** @type {number | null} The brick of the wall that is pointed at. */ reached = null;
  /** @type {Grip | null} */ grip;
  /** The move that fells the wall, while the player is warned of it. */
  pull = "";
  refusal = "";

  /** @param {Wall} wall @param {(move: string) => void} send */
  constructor(wall, send) {
    this.wall = wall;
    this.send = send;
    this.grip = wall.grips.find((grip) => grip.taken === null) ?? null;
  }

  get isActive() {
    return this.wall.grips.length > 0 && !this.pull;
  }

  get face() {
    return this.way % FACES;
  }

  get spot() {
    return this.#spots.find((spot) => spot.column === this.column) ?? null;
  }

  get #spots() {
    return this.grip?.spots.filter((spot) => spot.upright === this.way >= FACES) ?? [];
  }

  /** @param {number} way */
  turn(way) {
    [this.way, this.refusal] = [(way + WAYS) % WAYS, ""];
    if (this.column === null) this.step(0);
    play("turn");
  }

  /** @param {number | null} column */
  aim(column) {
    const columns = this.#spots.map((spot) => spot.column);
    const next = column === null ? null : clamp(column, columns[0], columns[columns.length - 1]);
    if (next !== this.column) this.refusal = "";
    this.column = next;
  }

  /** Goes to the next place that is allowed, or with an empty hand to the next brick. */
  step(by = 1) {
    this.refusal = "";
    if (!this.grip) {
      const { bricks } = this.wall, at = (/** @type {number} */ n) => bricks[n].cubes[0];
      const order = [...bricks.keys()].sort((a, b) => at(a)[0] - at(b)[0] || at(b)[1] - at(a)[1]);
      const from = this.reached === null ? -Number(by > 0) : order.indexOf(this.reached);
      this.reached = order.at((from + by) % order.length) ?? null;
      return;
    }
    const open = this.#spots.filter((spot) => !spot.fault).map((spot) => spot.column);
    const { column } = this;
    if (column === null) this.column = open[open.length >> 1] ?? this.#spots[0].column;
    else if (by > 0) this.column = open.find((each) => each > column) ?? column;
    else this.column = open.findLast((each) => each < column) ?? column;
  }

  /** Lays the held brick, or takes the one that is pointed at. */
  confirm() {
    if (!this.grip) return this.#take();
    const { spot } = this;
    if (!spot) return this.step(0);
    if (spot.fault) return play("refuse");
    this.send(spot.moves[this.face]);
  }

  putBack() {
    this.pull = this.refusal = "";
    this.column = null;
    if (this.grip?.taken !== null) this.grip = null;
  }

  #take() {
    if (this.reached === null) return this.step();
    const { cubes: [first, second], face, refusal, pull } = this.wall.bricks[this.reached];
    [this.refusal, this.pull] = [refusal, pull];
    this.grip = this.wall.grips.find((grip) => grip.taken === this.reached) ?? null;
    if (this.grip) this.way = face + (first[0] === second[0] ? FACES : 0);
    play(this.grip ? "pick" : pull ? "touch" : "refuse");
  }
}
