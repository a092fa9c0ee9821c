// @ts-check
// The mat and the brick finish that the game has chosen. Every table on the page shows them.

/** @import { Values } from "./gl.js" */
/** @typedef {{finish: string, mat: Values | null}} Decor A printed mat is its shader's uniforms. */

/** @type {Decor} */
export const decor = { finish: "plastic", mat: null };
/** @type {Set<() => void>} Each is called when the decor has changed. */
export const decorListeners = new Set();

/** @param {Decor} next */
export function setDecor({ finish, mat }) {
  Object.assign(decor, { finish, mat });
  for (const listener of decorListeners) listener();
}
