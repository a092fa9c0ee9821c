// @ts-check
// Predicts what rules/table.py will say to an action. The game has the last word.

import { BRICKS } from "../bricks.js";
import { atOrigin, everyTurnOf, has, offGrid, ordered, same, shifted, topOf } from "./grid.js";

/** @import { Cubes } from "./grid.js" */
/** @typedef {{shape: string, colour: string}} Brick */
/** @typedef {{brick: Brick, cubes: Cubes}} Laid */
/**
 * @typedef {object} Table The JSON of a TableView.
 * @property {Laid[]} structure
 * @property {Brick | null} held
 * @property {Laid | null} lifted
 * @property {string} support
 * @property {Brick[]} pool
 * @property {string[]} barred
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} open
 */
/**
 * @typedef {{do: "take" | "lift" | "unload", brick: Brick}
 *   | {do: "lay", cubes: Cubes}
 *   | {do: "slide", x: number, z: number}
 *   | {do: "put-back" | "return" | "undo" | "redo" | "clear"}} TableAction
 */
/** @typedef {{code: string, cubes: Cubes}} Refusal Its cubes are those at fault. */
/** @typedef {{cubes: Cubes, fault: Refusal | null}} Landing */

/** @type {Record<string, Cubes>} */
export const UPRIGHT = BRICKS;
export const SHAPES = Object.keys(UPRIGHT);
export const COLOURS = ["red", "yellow", "green", "blue"];
export const ALL_BRICKS = SHAPES.flatMap((shape) => COLOURS.map((colour) => ({ shape, colour })));
export const ORIENTATIONS = Object.fromEntries(SHAPES.map((s) => [s, everyTurnOf(UPRIGHT[s])]));
const MOST_BRICKS = 12;

/** @type {(a?: Brick | null, b?: Brick | null) => boolean} */
export const isBrick = (a, b) => Boolean(a && b && a.shape === b.shape && a.colour === b.colour);

/** @type {(bricks: Brick[], brick: Brick) => boolean} */
export const among = (bricks, brick) => bricks.some((other) => isBrick(other, brick));

/** @type {(structure: Laid[]) => Cubes} */
export const cubesOf = (structure) => ordered(structure.flatMap((laid) => laid.cubes));

/** @type {(table: Table) => Brick[]} */
export const bricksOf = ({ structure, held }) =>
  structure.map((laid) => laid.brick).concat(held ?? []);

/** @type {(code: string, cubes?: Cubes) => Refusal} */
export const refusal = (code, cubes = []) => ({ code, cubes });

/**
 * Lowers a brick over the columns of `cubes`.
 * @type {(built: Cubes, cubes: Cubes, support: string) => Landing}
 */
export function landing(built, cubes, support) {
  const rise = Math.max(...cubes.map(([x, y, z]) => topOf(built, [x, z]) - y));
  const rest = shifted(cubes, [0, rise, 0]);
  const outside = offGrid(rest);
  if (outside.length) {
    const isBeside = offGrid(outside.map(([x, _, z]) => [x, 0, z])).length;
    return { cubes: rest, fault: refusal(isBeside ? "off-grid" : "too-high", outside) };
  }
  const loose = rest.filter(([x, y, z]) => y && ![built, rest].some((c) => has(c, [x, y - 1, z])));
  const hovers = support !== "studs" && loose.length;
  return { cubes: rest, fault: hovers ? refusal("overhang", loose) : null };
}

/**
 * Returns the bricks that must go before this one can be lifted, in laying order.
 * @type {(structure: Laid[], laid: Laid) => Laid[]}
 */
export function carriedBy(structure, laid) {
  const load = new Set([laid]);
  for (const lower of load) {
    for (const other of structure) {
      const isAbove = other.cubes.some(([x, y, z]) => y >= (topOf(lower.cubes, [x, z]) || y + 1));
      if (isAbove) load.add(other);
    }
  }
  return structure.filter((other) => other !== laid && load.has(other));
}

/**
 * Returns the table after an action, or null if it is refused or cannot be predicted.
 * @type {(table: Table, action: TableAction) => Table | null}
 */
export function afterAction(table, action) {
  const result = outcome(table, action);
  return result && "structure" in result ? result : null;
}

/**
 * Returns the table after an action, or its refusal. Only the game knows what undo and redo bring
 * back, so those give null.
 * @type {(table: Table, action: TableAction) => Table | Refusal | null}
 */
export function outcome(table, action) {
  const { structure, held, lifted } = table;
  if (!table.open) return refusal("not-now");
  if (held && ["take", "lift", "unload", "slide"].includes(action.do)) return refusal("hand-full");
  if (!held && ["lay", "put-back", "return"].includes(action.do)) return refusal("hand-empty");
  switch (action.do) {
    case "take":
      return take(table, action.brick);
    case "lift":
    case "unload":
      return liftOrUnload(table, action.brick, action.do === "unload");
    case "lay":
      return held && lay(table, held, action.cubes);
    case "undo":
    case "put-back":
      if (held) return withBricks(table, structure.concat(lifted ?? []));
      return table.can_undo ? null : refusal("nothing-to-undo");
    case "redo":
      return table.can_redo ? null : refusal("nothing-to-redo");
    case "return":
      return changed(table, structure);
    case "clear":
      return bricksOf(table).length ? changed(table, []) : refusal("table-empty");
    case "slide":
      return slide(table, action.x, action.z);
  }
}

/** @type {(table: Table, brick: Brick) => Table | Refusal} */
function take(table, brick) {
  if (table.barred.includes(brick.shape)) {
    return refusal(hasOneOfEach(table) ? "shape-in-use" : "too-many-bricks");
  }
  return among(table.pool, brick)
    ? withBricks(table, table.structure, brick)
    : refusal("not-in-pool");
}

/** @type {(table: Table, brick: Brick, unloads: boolean) => Table | Refusal} */
function liftOrUnload(table, brick, unloads) {
  const laid = table.structure.find((each) => isBrick(each.brick, brick));
  if (!laid) return refusal("not-laid");
  const load = carriedBy(table.structure, laid);
  if (unloads) {
    const left = table.structure.filter((other) => !load.includes(other));
    return load.length ? changed(table, left) : refusal("carries-nothing");
  }
  if (load.length) return refusal("carries-a-brick", cubesOf(load));
  const others = table.structure.filter((other) => other !== laid);
  return { ...withBricks(table, others, brick), lifted: laid };
}

/** @type {(table: Table, brick: Brick, cubes: Cubes) => Table | Refusal} */
function lay(table, brick, cubes) {
  const isShape = cubes.length && ORIENTATIONS[brick.shape].some((w) => same(w, atOrigin(cubes)));
  if (!isShape) return refusal("wrong-shape");
  const rest = landing(cubesOf(table.structure), cubes, table.support);
  return rest.fault ?? changed(table, [...table.structure, { brick, cubes: rest.cubes }]);
}

/** @type {(table: Table, x: number, z: number) => Table | Refusal} */
function slide(table, x, z) {
  if (Math.abs(x) + Math.abs(z) !== 1) return refusal("slide-too-far");
  if (!table.structure.length) return refusal("table-empty");
  const moved = table.structure.map((laid) => ({ ...laid, cubes: shifted(laid.cubes, [x, 0, z]) }));
  const outside = offGrid(cubesOf(moved));
  return outside.length ? refusal("off-grid", outside) : changed(table, moved);
}

/** @type {(table: Table, structure: Laid[]) => Table} */
function changed(table, structure) {
  const isAsItWas = same(structure, table.structure.concat(table.lifted ?? []));
  return { ...withBricks(table, structure), can_redo: table.can_redo && isAsItWas };
}

/** @type {(table: Table, structure: Laid[], held?: Brick | null) => Table} */
function withBricks(table, structure, held = null) {
  const next = { ...table, structure, held, lifted: null, can_undo: true };
  const ours = bricksOf(next), reachable = [...table.pool, ...bricksOf(table)];
  const pool = ALL_BRICKS.filter((brick) => among(reachable, brick) && !among(ours, brick));
  const barred = SHAPES.filter((shape) =>
    hasOneOfEach(table) ? ours.some((brick) => brick.shape === shape) : ours.length >= MOST_BRICKS
  );
  return { ...next, pool, barred };
}

/**
 * A view does not say whether any bricks may be used, but it shows once there is one on the table.
 * @type {(table: Table) => boolean}
 */
const hasOneOfEach = (table) => table.barred.length === bricksOf(table).length;
