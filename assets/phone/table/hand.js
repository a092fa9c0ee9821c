// @ts-check
// How a held brick is turned and where it hovers, as in scene/hand.py and turning.py.

import {
  around,
  atOrigin,
  bounds,
  clamp,
  everyTurnOf,
  extent,
  GRID,
  isThin,
  same,
  shifted,
  sortedBy,
  turned,
  turnedCube,
} from "./grid.js";
import { cubesOf, landing, ORIENTATIONS, UPRIGHT } from "./rules.js";

/** @import { Column, Cube, Cubes, Turn } from "./grid.js" */
/** @import { Brick, Table } from "./rules.js" */
/** @typedef {{brick: Brick, cubes: Cubes, turn?: Turn}} Grip The grabbed cube is at the origin. */
/** @typedef {{axis: number, at: number | null}} Row It is thin on the axis, and null is anywhere. */

export const MIDDLE = [GRID / 2 - 1, GRID / 2];
/** @type {Record<string, Cube>} */
const VIEW_AXES = { roll: [0, 0, 1], spin: [0, 1, 0], tip: [1, 0, 0] };
export const TWISTS = Object.keys(VIEW_AXES);

/**
 * Returns the table's turn for a twist. `view` turns the viewer's axes into the table's.
 * @type {(twist: string, way: number, view: Turn) => Turn}
 */
export function turnFor(twist, way, view) {
  const along = turnedCube(VIEW_AXES[twist], view), axis = along.findIndex(Boolean);
  return { axis, quarters: -way * along[axis] };
}

/**
 * Returns the twist that turns a brick within its own plane.
 * @type {(cubes: Cubes, view: Turn) => string}
 */
export const ownTwist = (cubes, view) =>
  TWISTS.filter((twist) => extent(cubes)[turnFor(twist, 1, view).axis] === 1)[0];

/** @type {(cubes: Cubes) => Cubes} */
export const middleFirst = (cubes) =>
  sortedBy(cubes, (cube) => around(cubes, cube).flat().reduce((sum, n) => sum + Math.abs(n), 0));

/**
 * Returns the turns for a step through a wall brick's poses, `notch` steps from where it began. One
 * that has come full circle is flipped, so that the steps reach its mirror image too.
 * @type {(cubes: Cubes, view: Turn, notch: number, way: number) => Turn[]}
 */
export function wheelTurns(cubes, view, notch, way) {
  const twist = ownTwist(cubes, view), turn = turnFor(twist, way, view);
  const flip = { axis: turnFor(twist === "spin" ? "roll" : "spin", 1, view).axis, quarters: 2 };
  const pose = (/** @type {Turn} */ by) => `${atOrigin(turned(cubes, by))}`;
  const poses = new Set([0, 1, 2, 3].map((quarters) => pose({ axis: turn.axis, quarters })));
  const [laps, after] = [notch, notch + way].map((n) => Math.floor(Math.abs(n) / poses.size));
  if (poses.has(pose(flip)) || laps === after) return [turn];
  return after > laps ? [turn, flip] : [flip, turn];
}

/**
 * Returns the row that holds what is built and what is held, preferring one that faces the viewer.
 * @type {(built: Cubes, held: Cubes, view: Turn) => Row | null}
 */
export function rowOf(built, held, view) {
  const ahead = turnFor("roll", 1, view).axis;
  const axis = [ahead, 2 - ahead].find((each) => isThin(built, each) && isThin(held, each));
  return axis === undefined ? null : { axis, at: built[0]?.[axis] ?? null };
}

/** @type {(cubes: Cubes) => Cubes} */
const grounded = (cubes) => shifted(cubes, [0, -bounds(cubes)[0][1], 0]);
/** @type {(cubes: Cubes) => boolean} */
const isFlat = (cubes) => extent(cubes)[1] === 1;

export class Hand {
  /** @type {Grip | null} */ grip = null;
  /** @type {Row | null} If set, no brick is moved or turned out of this row. */ row = null;
  /** @type {Map<string, Cubes>} Each shape waits in the tray as it was last turned. */
  keptTurns = new Map();
  /** @type {Column | null} */ #column = null;

  /** @param {() => Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The grabbed cube is over this column, or off the mat if it is null. */
  get column() {
    return this.#column;
  }

  set column(column) {
    this.#column = column && this.inRow(column);
  }

  /**
   * Returns the nearest column that the hand may be over.
   * @param {Column} column
   */
  inRow(column) {
    const { row } = this;
    return column.map((n, i) => row?.axis === 2 * i ? row.at ?? n : n);
  }

  get landing() {
    return this.grip && this.column && this.#landing(this.grip.cubes, this.column);
  }

  /** @param {string} shape @param {Turn} view */
  inTray(shape, view) {
    const kept = this.keptTurns.get(shape);
    return kept && this.#mayBe(kept) ? kept : atOrigin(turned(UPRIGHT[shape], view));
  }

  /** @param {Brick} brick @param {Cubes} cubes @param {Cube} by */
  grab(brick, cubes, by = middleFirst(cubes)[0]) {
    this.grip = { brick, cubes: around(cubes, by) };
    this.column = this.table().lifted && [by[0], by[2]];
  }

  /** @param {Cubes} cubes @param {Turn} [turn] */
  holdAs(cubes, turn) {
    if (!this.grip || (!turn && same(cubes, this.grip.cubes))) return;
    this.grip = { brick: this.grip.brick, cubes, turn };
    this.keptTurns.set(this.grip.brick.shape, atOrigin(cubes));
  }

  /**
   * Turns the held brick. Where that would take it out of its row, it is flipped over.
   * @param {Turn} turn
   */
  turn(turn) {
    const cubes = this.grip && turned(this.grip.cubes, turn);
    if (cubes) this.holdAs(this.#mayBe(cubes) ? cubes : turned(cubes, turn), turn);
  }

  /** @param {Cube} by */
  step(by) {
    this.column = (this.column ?? MIDDLE).map((n, i) => clamp(n + by[2 * i], 0, GRID - 1));
  }

  /** @param {Column | null} column @param {Cubes | undefined} cubes */
  fits(column, cubes = this.grip?.cubes) {
    return Boolean(cubes && !this.#landing(cubes, column ?? MIDDLE).fault);
  }

  /**
   * Returns where the held brick would rest with the hand over a column.
   * @param {Column} column
   */
  landingAt(column) {
    return this.#landing(this.grip?.cubes ?? [], column);
  }

  /**
   * Steps to the next orientation that can rest here, and says whether there is one.
   * @param {Turn} view
   */
  fit(view) {
    const { grip, column } = this;
    if (!grip || !column) return false;
    const all = sortedBy(everyTurnOf(grip.cubes, (way) => way), (way) => way);
    const different = [...new Map(all.map((way) => [`${grounded(way)}`, way])).values()];
    const depth = view.quarters % 2 ? 0 : 2;
    const ways = sortedBy(
      different.filter(this.#mayBe),
      (way) => [extent(way)[depth], grounded(way)],
    );
    const now = ways.findIndex((way) => same(grounded(way), grounded(grip.cubes)));
    // If the brick is refused as it is, start at the front of the list, to keep a wall flat.
    const others = this.fits(column) ? [...ways.slice(now + 1), ...ways.slice(0, now)] : ways;
    const next = others.find((way) => this.fits(column, way));
    if (next) this.holdAs(next);
    return Boolean(next);
  }

  /**
   * Returns one grip for each orientation: facing the viewer, flat, then side on.
   * @param {Turn} view
   */
  ways(view) {
    const { grip } = this, back = { axis: 1, quarters: -view.quarters };
    if (!grip) return [];
    /** @param {Cubes} way */
    const order = (way) => [
      TWISTS.indexOf(ownTwist(way, view)),
      extent(way)[1],
      atOrigin(turned(way, back)),
    ];
    return sortedBy(ORIENTATIONS[grip.brick.shape].filter(this.#mayBe), order).map((way) => {
      const all = middleFirst(way).map((cube) => around(way, cube));
      const holds = sortedBy(all, (hold) => !same(hold, grip.cubes));
      const fitting = holds.find((hold) => this.fits(this.column, hold));
      return { cubes: fitting ?? holds[0], fits: Boolean(fitting) };
    });
  }

  /**
   * Returns the turn that lays the held brick flat or stands it up, best one that fits.
   * @param {Turn} view @returns {Turn | undefined}
   */
  flatOrUpright(view) {
    const cubes = this.grip?.cubes;
    if (!cubes) return;
    const turns = ["tip", "roll"].flatMap((twist) => [1, -1].map((n) => turnFor(twist, n, view)));
    const isUseful = (/** @type {Cubes} */ way) =>
      isFlat(way) !== isFlat(cubes) && this.#mayBe(way);
    const useful = turns.filter((turn) => isUseful(turned(cubes, turn)));
    return useful.find((turn) => this.fits(this.column, turned(cubes, turn))) ?? useful[0];
  }

  #mayBe = (/** @type {Cubes} */ cubes) => !this.row || isThin(cubes, this.row.axis);

  /** @param {Cubes} cubes @param {Column} column */
  #landing(cubes, [x, z]) {
    const { structure, support } = this.table();
    return landing(cubesOf(structure), shifted(cubes, [x, 0, z]), support);
  }
}
