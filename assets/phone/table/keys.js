// @ts-check
// Building with keys, as in play/builder/keys.py. The buttons give the same commands.

import { KEYS } from "./game.js";
import { TWISTS } from "./hand.js";
import { ZOOM_STEP } from "./orbit.js";
import { isBrick, SHAPES } from "./rules.js";

/** @import { Builder } from "./builder.js" */
/** @import { Brick } from "./rules.js" */

/** @type {Record<string, string>} The game's names for the keys that a browser calls otherwise. */
const NAMES = { Escape: "Esc", Delete: "Del", " ": "Space" };

/**
 * Returns the id of the control that a key works, if there is one.
 * @type {(event: KeyboardEvent) => string | undefined}
 */
export function controlOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  // In another alphabet, a key stands for the Latin letter in its place.
  const letter = /^[^ -~]$/.test(key) ? code.replace("Key", "") : key.toUpperCase();
  const name = NAMES[key] ?? (key.length === 1 ? letter : key.replace("Arrow", ""));
  const held = ctrlKey || metaKey ? "Ctrl+" : "";
  // Zooming the whole page stays with the browser.
  return altKey ? undefined : (shiftKey && KEYS[`${held}Shift+${name}`]) || KEYS[held + name];
}

export class KeyBuilder {
  shape = SHAPES[0];
  /** @type {Brick | null} */ #singledOut = null;
  #builder;

  /** @param {Builder} builder */
  constructor(builder) {
    this.#builder = builder;
    const { camera } = builder;
    /** @type {(view: string, other: string) => void} */
    const toggle = (view, other) => camera.choose(camera.view === view ? other : view);
    /** @type {Record<string, () => void>} What each control does, by its id. */
    this.commands = {
      left: () => this.#arrow(-1, 0),
      right: () => this.#arrow(1, 0),
      up: () => this.#arrow(0, -1),
      down: () => this.#arrow(0, 1),
      grab: () => this.#grab(),
      back: () => builder.cancel(),
      flat: () => builder.layFlat(),
      fit: () => builder.fit(),
      undo: () => builder.command({ do: "undo" }, "return"),
      redo: () => builder.command({ do: "redo" }, "land"),
      clear: () => builder.command({ do: "clear" }, "return"),
      view: () => toggle("solid", "wall"),
      "next-laid": () => this.#nextLaid(),
      "to-tray": () => builder.toTray(),
      "slide-left": () => builder.slide(-1, 0),
      "slide-right": () => builder.slide(1, 0),
      "slide-away": () => builder.slide(0, -1),
      "slide-near": () => builder.slide(0, 1),
      "top-view": () => toggle("top", "solid"),
      "orbit-left": () => camera.orbit(-30, 0),
      "orbit-right": () => camera.orbit(30, 0),
      "orbit-up": () => camera.orbit(0, 15),
      "orbit-down": () => camera.orbit(0, -15),
      "zoom-in": () => camera.zoom(ZOOM_STEP),
      "zoom-out": () => camera.zoom(1 / ZOOM_STEP),
      "reset-view": () => camera.reset(),
    };
    for (const twist of TWISTS) {
      this.commands[twist] = () => builder.turn(twist, 1);
      this.commands[`${twist}-back`] = () => builder.turn(twist, -1);
    }
  }

  /** The brick on the table that the grab key would lift. */
  get overLaid() {
    const { structure, barred } = this.#builder.table;
    const ours = structure.findLast(({ brick }) => brick.shape === this.shape);
    const singled = structure.find(({ brick }) => isBrick(brick, this.#singledOut));
    return singled ?? (barred.includes(this.shape) ? ours : undefined);
  }

  #nextLaid() {
    const { structure, held } = this.#builder.table;
    const at = structure.findIndex(({ brick }) => isBrick(brick, this.#singledOut));
    const next = held ? undefined : structure.at(Math.max(at, 0) - 1);
    this.#builder.withdrawOffer();
    if (next) [this.#singledOut, this.shape] = [next.brick, next.brick.shape];
  }

  /** @param {number} right @param {number} near */
  #arrow(right, near) {
    const builder = this.#builder;
    this.#singledOut = null;
    builder.withdrawOffer();
    if (builder.hand.grip) return builder.step(right, near);
    this.shape = SHAPES[(SHAPES.indexOf(this.shape) + right + SHAPES.length) % SHAPES.length];
    const left = builder.table.pool.filter(({ shape }) => shape === this.shape);
    const at = left.findIndex((brick) => isBrick(brick, builder.shown(this.shape)));
    if (near && at >= 0) {
      builder.favourites[this.shape] = left[(at + near + left.length) % left.length].colour;
    }
  }

  #grab() {
    const builder = this.#builder, laid = this.overLaid;
    if (builder.hand.grip) builder.drop();
    else if (builder.load.length) builder.acceptOffer();
    else if (laid) builder.lift(laid);
    else if (builder.take(builder.shown(this.shape))) builder.hover();
  }
}
