// @ts-check
// The builder's table in a browser.

/** @import { Cubes } from "./grid.js" */
/** @import { Table, TableAction } from "./rules.js" */
/**
 * @typedef {object} Scene
 * @property {Table} table
 * @property {{blinds_builder?: boolean, mirrors_hand?: boolean, shuffles_turns?: boolean}} [effects]
 * @property {{turned_at: number, seconds: number} | null} [grip] It runs on the clock of sand.js.
 * @property {string} [view] The view to start in: "wall" or "solid".
 * @property {{cubes: Cubes, plan?: {cubes: Cubes}[]} | null} [card] A plan shows as seams.
 * @property {string | null} [pointer] The shape that the architect points at.
 * @property {string | null} [pointed_colour]
 */
/** @typedef {{act(action: TableAction): void, hover(cubes: Cubes | null): void}} Link */
/** @typedef {{show(scene: Scene): void, refuse(words: string): void, close(): void}} Mounted */
/** @typedef {{table: Table, hover?: Cubes | null, view?: string}} Watched */

/**
 * Fills an element, which must have a height of its own. `act` is told only of actions that the
 * page expects to be accepted, and `hover` of each new place of the ghost.
 * @type {(element: HTMLElement, link: Link) => Mounted}
 */
export function mountTable(element, _link) {
  return {
    show: ({ table }) => element.dataset.bricks = `${table.structure.length}`,
    refuse: (words) => element.textContent = words,
    close: () => element.replaceChildren(),
  };
}

/** @type {(element: HTMLElement) => {show(watched: Watched): void, close(): void}} */
export const mountWatch = (element) => mountTable(element, { act() {}, hover() {} });

/** @type {(element: HTMLElement) => {close(): void}} */
export const mountWarmUp = (element) => mountTable(element, { act() {}, hover() {} });
