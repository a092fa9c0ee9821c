// Helpers that make elements. Strings become text nodes, so a name can never be markup.

/** @typedef {Node | string | false | 0 | null | undefined} Part One that is false is left out. */

import { shownName } from "./text.js";

const { document, Element } = globalThis;

/** @param {Part[]} parts */
export const present = (parts) => /** @type {(Node | string)[]} */ (parts.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} classes @param {Part[]} children
 */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  const parts = present(children);
  element.append(...parts.map((part) => typeof part === "string" ? shownName(part) : part));
  return element;
}

/**
 * The id names a button in every language.
 * @param {string} id @param {Part} label @param {string} classes @param {() => void} [act]
 */
export function button(id, label, classes, act) {
  const element = make("button", classes, label);
  [element.id, element.onclick] = [id, act ?? null];
  return element;
}

/**
 * Says whether a key belongs to what has the focus: any key to a field, and its own to a button.
 * @param {KeyboardEvent} event
 */
export function isForTheFocus({ key, target }) {
  const takers = `input, textarea, select${["Enter", " ", "Tab"].includes(key) ? ", button" : ""}`;
  return target instanceof Element && target.matches(takers);
}

/**
 * Keeps the fingers that drag in an element from the browser. Chromium takes a quick drag for a
 * fling even under `touch-action: none`, and then spends the next tap on stopping it.
 * @param {HTMLElement} element @param {(event: Event) => boolean} isDrag
 */
export function keepDrags(element, isDrag = () => true) {
  element.addEventListener("touchmove", (event) => {
    if (event.cancelable && isDrag(event)) event.preventDefault();
  }, { passive: false });
}

/** @param {string} src */
export function picture(src, classes = "") {
  return Object.assign(make("img", classes), { src, alt: "" });
}

/** @template {HTMLElement} T @param {T} element @param {boolean} pressed */
export function press(element, pressed) {
  element.setAttribute("aria-pressed", `${pressed}`);
  return element;
}

/**
 * A browser may forbid storage. What it would keep then lasts until the page is reloaded.
 * @template T @param {(storage: Storage) => T} act
 */
export function stored(act) {
  try {
    return act(localStorage);
  } catch {
    return null;
  }
}
