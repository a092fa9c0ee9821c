// @ts-check
// Small helpers for the elements that lie over the table.

/** @import { Point, Rect } from "./camera.js" */

const { document } = globalThis;

/** @type {(tag: string, values: Record<string, unknown>, ...children: (Node | string)[]) => Element} */
export function svg(tag, values, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(name: string) => Element} */
export const icon = (name) =>
  svg(
    "svg",
    { viewBox: "-50 -50 100 100", class: "icon", "aria-hidden": true },
    svg("use", { href: `table/icons.svg#${name}` }),
  );

/** @type {<T extends HTMLElement>(element: T, label: string) => T} */
export function labelled(element, label) {
  element.setAttribute("aria-label", element.title = label);
  return element;
}

/**
 * Returns where an element is, counted from the corner of another.
 * @type {(element: Element, root: Element) => Rect}
 */
export function rectIn(element, root) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const corner = root.getBoundingClientRect();
  return { x: x - corner.x, y: y - corner.y, w: width, h: height };
}

/**
 * Moves an element to a point, or hides it if there is none.
 * @type {(element: HTMLElement, at: Point | null | undefined) => void}
 */
export function place(element, at) {
  element.hidden = !at;
  if (at) Object.assign(element.style, { left: `${at[0]}px`, top: `${at[1]}px` });
}

/**
 * Changes an element's text only if it differs, so that a screen reader says it once.
 * @type {(element: HTMLElement, words: string) => void}
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
