// @ts-check
// The commands that a builder can give with any device, as in play/builder/controller.py.

import { text } from "../text.js";
import { isInARow } from "./aim.js";
import { plus } from "./camera.js";
import { extent, same, sortedBy, turned, turnedCube } from "./grid.js";
import { Hand, MIDDLE, ownTwist, rowOf, turnFor, TWISTS, wheelTurns } from "./hand.js";
import { among, bricksOf, carriedBy, COLOURS, cubesOf, isBrick, outcome, SHAPES } from "./rules.js";
import { play } from "./sounds.js";

/** @import { Column, Cube, Cubes } from "./grid.js" */
/** @import { Grip } from "./hand.js" */
/** @import { OrbitCamera } from "./orbit.js" */
/** @import { Brick, Laid, Table, TableAction } from "./rules.js" */
/** @typedef {{blinds_builder?: boolean, mirrors_hand?: boolean, shuffles_turns?: boolean}} Effects */

const REFUSAL_MS = 1800;
// A tapped brick waits at one of these steps along the row.
const BESIDE = [0, 1, -1, 2, -2, 3, -3];
// How many places each turning control moves on, and whether it then turns the other way.
const SHUFFLES = [[1, 1], [1, -1], [2, 1], [2, -1]];

/** @type {Table} */
export const BARE_TABLE = {
  structure: [],
  held: null,
  lifted: null,
  support: "brix",
  pool: [],
  barred: [],
  can_undo: false,
  can_redo: false,
  open: false,
};

export class Builder {
  table = BARE_TABLE;
  /** @type {Effects} */ effects = {};
  /** Everyone knows the card to be a wall, so the Wall view lets no brick leave its row. */
  buildsAWall = false;
  /** @type {(cubes: Cubes) => boolean} */ isInView = () => true;
  hand = new Hand(() => this.table);
  /** The device that was used last: "touch", "mouse" or "keyboard". */
  device = globalThis.matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** @type {{words: string, cubes: Cubes} | null} */ refusal = null;
  /** @type {Record<string, string>} The colour that lies on top in each shape's slot. */
  favourites = {};
  /** @type {Brick | null} */ #offer = null;
  #lastColumn = MIDDLE;
  #wasAWall = true;
  #shuffle = SHUFFLES[0];
  /** @type {[Grip | null, number]} The last step in a brick's plane, and its notch. */
  #stepped = [null, 0];
  #act;

  /** @param {OrbitCamera} camera @param {(action: TableAction) => void} act @param {() => void} changed */
  constructor(camera, act, changed) {
    this.camera = camera;
    this.#act = act;
    this.changed = () => {
      this.#keepToRow();
      changed();
    };
    this.paintTray(null);
  }

  get built() {
    return cubesOf(this.table.structure);
  }

  /** The bricks on top of one that the builder tried to lift, which it is offered to take off. */
  get load() {
    const { structure, open } = this.table, laid = open && this.#find(this.#offer);
    return laid ? carriedBy(structure, laid) : [];
  }

  /** The view in force. The camera follows it only once the hand is empty. */
  get view() {
    const { built, camera, hand: { grip } } = this;
    if (camera.view !== "wall" || !this.#wasAWall || !grip) return camera.view;
    const thin = [0, 2].filter((axis) => !built.length || extent(built)[axis] === 1);
    const rows = thin.length === 2 ? [turnFor("roll", 1, camera.facing).axis] : thin;
    return rows.every((axis) => extent(grip.cubes)[axis] > 1) ? "solid" : "wall";
  }

  /** A builder who cannot see, or whose turns are shuffled, turns step by step instead. */
  get hasRing() {
    return !this.effects.blinds_builder && !this.effects.shuffles_turns;
  }

  /**
   * Takes the game's word for the table, and makes the hand agree with it.
   * @param {Table} table
   */
  follow(table) {
    const { hand, camera } = this, { held, lifted } = this.table = table;
    this.#keepToRow();
    if (!held) {
      hand.grip = hand.column = null;
      const isAWall = isInARow(this.built);
      if (this.#wasAWall && !isAWall) camera.leaveWall();
      else if (isAWall && (!this.#wasAWall || !table.structure.length)) camera.returnToWall();
      this.#wasAWall = isAWall;
    } else if (hand.grip?.brick.shape === held.shape && !lifted) {
      hand.grip.brick = held; // The game may give another colour than the one that was taken.
    } else if (!isBrick(held, hand.grip?.brick)) {
      hand.grab(held, lifted?.cubes ?? hand.inTray(held.shape, camera.facing));
      this.hover();
    }
    this.changed();
  }

  /**
   * Returns the brick that lies on top in a shape's slot.
   * @param {string} shape
   */
  shown(shape) {
    const { table } = this, first = COLOURS.indexOf(this.favourites[shape]);
    const bricks = COLOURS.map((_, i) => ({ shape, colour: COLOURS[(first + i) % 4] }));
    const there = table.barred.includes(shape) ? bricksOf(table) : table.pool;
    return bricks.find((brick) => among(there, brick)) ?? bricks[0];
  }

  /**
   * Puts one colour on top in every slot. With none, neighbours differ, so that all four get used.
   * @param {string | null} colour
   */
  paintTray(colour) {
    SHAPES.forEach((shape, i) => this.favourites[shape] = colour ?? COLOURS[i % 4]);
  }

  /** @param {Brick} brick */
  take(brick) {
    if (this.hand.grip) this.cancel();
    const isTaken = this.command({ do: "take", brick }, "pick");
    if (isTaken) this.hand.column = null;
    return isTaken;
  }

  /**
   * Swaps a brick that is fresh from the tray for its like in another colour, if that is free.
   * @param {string} colour
   */
  swapFor(colour) {
    const { held, lifted, pool } = this.table, { column } = this.hand;
    const brick = held && !lifted && { ...held, colour };
    if (brick && among(pool, brick) && this.take(brick)) this.aim(column);
  }

  /** @param {Laid} laid @param {Cube} [by] */
  lift(laid, by) {
    if (carriedBy(this.table.structure, laid).length) {
      this.#answer("touch");
      this.#offer = laid.brick;
    } else if (this.command({ do: "lift", brick: laid.brick }, "pick")) {
      if (this.hand.grip) this.hand.grab(laid.brick, laid.cubes, by);
    }
  }

  acceptOffer() {
    const brick = this.#offer;
    const laid = brick && this.command({ do: "unload", brick }, "return") && this.#find(brick);
    if (laid) this.lift(laid);
  }

  withdrawOffer() {
    this.#offer = null;
    this.changed();
  }

  /** Brings a brick that is off the mat to where the last one was laid, or beside that. */
  hover() {
    const { hand } = this, [right, , near] = turnedCube([1, 0, 0], this.camera.facing);
    if (!hand.grip || hand.column) return;
    const beside = (this.device === "touch" ? BESIDE : [0]).map((n) =>
      hand.inRow(plus(this.#lastColumn, [n * right, n * near]))
    );
    this.aim(sortedBy(beside, (column) => this.#drawbacks(column))[0]);
  }

  /** @param {Column | null} column */
  aim(column) {
    if (same(column && this.hand.inRow(column), this.hand.column)) return;
    if (column && this.hand.column) play("step");
    this.hand.column = column;
    this.changed();
  }

  /** @param {number} right @param {number} near */
  step(right, near) {
    const across = this.effects.mirrors_hand ? -right : right;
    this.hand.step(turnedCube([across, 0, near], this.camera.facing));
    this.#answer("step");
  }

  /** @param {string} twist @param {number} way */
  turn(twist, way) {
    if (!this.hand.grip) return;
    const [places, sign] = this.effects.shuffles_turns ? this.#shuffle : [0, 1];
    const given = TWISTS[(TWISTS.indexOf(twist) + places) % TWISTS.length];
    this.hand.turn(turnFor(given, way * sign, this.camera.facing));
    this.#answer("turn");
  }

  /** Turns the held brick in its own plane. For a wall, that passes through its mirror image too. */
  turnInPlane(way = 1) {
    const { hand, camera: { facing, view } } = this, { grip } = hand;
    if (!grip || !this.hasRing) return this.turn("roll", way);
    if (view !== "wall") return this.turn(ownTwist(grip.cubes, facing), way);
    const notch = this.#stepped[0] === grip ? this.#stepped[1] : 0;
    const turns = wheelTurns(grip.cubes, facing, notch, way);
    hand.holdAs(turns.reduce(turned, grip.cubes), turns.length > 1 ? undefined : turns[0]);
    this.#stepped = [hand.grip, notch + way];
    this.#answer("turn");
  }

  layFlat() {
    const turn = this.#mayBeHelped() && this.hand.flatOrUpright(this.camera.facing);
    if (!turn) return;
    this.hand.turn(turn);
    this.#answer("turn");
  }

  fit() {
    if (!this.#mayBeHelped()) return;
    if (this.hand.fit(this.camera.facing)) this.#answer("turn");
    else this.refuse(text("reason_no-other-fit"));
  }

  /** Lays the brick on its ghost. Under a finger, a refused brick stays in hand to be turned. */
  drop() {
    const { hand, view } = this, { grip, column, landing } = hand;
    if (!grip) return;
    if (!landing || !column) return this.toTray();
    if (this.command({ do: "lay", cubes: landing.cubes }, "land")) {
      this.#lastColumn = column;
      hand.keptTurns.delete(grip.brick.shape);
      if (view === "solid") this.camera.leaveWall();
      play("note", Math.max(this.table.structure.length - 1, 0));
    } else if (this.device !== "touch") this.#send({ do: "put-back" });
  }

  /**
   * Drops the brick from a pointer, and says why if it goes from the table to the tray.
   * @param {boolean} isOverTable
   */
  letGo(isOverTable) {
    const misses = isOverTable && this.hand.grip && !this.hand.landing;
    this.drop();
    if (misses) this.refuse(text("reason_off-grid"));
  }

  toTray() {
    if (this.hand.grip) this.command({ do: "return" }, "return");
  }

  cancel() {
    if (this.hand.grip) this.command({ do: "put-back" }, "return");
    else this.withdrawOffer();
  }

  /** @param {number} right @param {number} near */
  slide(right, near) {
    const [x, , z] = turnedCube([right, 0, near], this.camera.facing);
    this.command({ do: "slide", x, z }, "step");
  }

  /**
   * Sends an action and sounds it, or says why it is refused.
   * @param {TableAction} action @param {string} sound
   */
  command(action, sound) {
    const refusal = this.#send(action);
    if (refusal) this.refuse(text(`reason_${refusal.code}`), refusal.cubes);
    else this.#answer(sound);
    return !refusal;
  }

  /** @param {string} words @param {Cubes} cubes */
  refuse(words, cubes = []) {
    this.#answer("refuse");
    const refusal = this.refusal = { words, cubes };
    setTimeout(() => {
      if (this.refusal === refusal) this.refusal = null;
      this.changed();
    }, REFUSAL_MS);
  }

  /** @param {TableAction} action */
  #send(action) {
    const result = outcome(this.table, action);
    if (result && "code" in result) return result;
    if (result) this.follow(result);
    this.#act(action);
  }

  /** @param {string} sound */
  #answer(sound) {
    this.#offer = this.refusal = null;
    if (sound === "pick") {
      const others = SHUFFLES.filter((shuffle) => shuffle !== this.#shuffle);
      this.#shuffle = others[Math.floor(Math.random() * others.length)];
    }
    play(sound);
    this.changed();
  }

  /**
   * Rates a place for a brick to wait. Out of the picture the camera would have to follow it, and
   * perched where it is refused, no turn of it would fit.
   * @param {Column} column
   */
  #drawbacks(column) {
    const { cubes, fault } = this.hand.landingAt(column);
    return [!this.isInView(cubes), fault?.code === "off-grid", fault ? 1 + cubes[0][1] : 0];
  }

  #keepToRow() {
    const { hand, camera } = this, isKept = this.buildsAWall && camera.view === "wall";
    camera.rowAxis = null; // The row is chosen by where the camera really is.
    hand.row = isKept ? rowOf(this.built, hand.grip?.cubes ?? [], camera.facing) : null;
    camera.rowAxis = hand.row?.axis ?? null;
  }

  #mayBeHelped() {
    if (this.hand.grip && this.effects.shuffles_turns) this.refuse(text("reason_turn-it-yourself"));
    return this.hand.grip && !this.effects.shuffles_turns;
  }

  /** @param {Brick | null} brick */
  #find(brick) {
    return this.table.structure.find((laid) => isBrick(laid.brick, brick));
  }
}
