// @ts-check
// Gives a browser's events to the fingers, the mouse and the keys that build.

import { isForTheFocus, keepDrags } from "../dom.js";
import { holds } from "./camera.js";
import { rectIn } from "./elements.js";
import { controlOf, KeyBuilder } from "./keys.js";
import { MouseBuilder } from "./mouse.js";
import { Ring } from "./ring.js";
import { Tools } from "./tools.js";
import { TouchBuilder } from "./touch.js";

/** @import { Aimer } from "./aimer.js" */

const { document, Element } = globalThis;
const LINE = 50; // pixels, for a wheel that counts in lines

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Listens until the signal says to stop, and returns what it gives the events to.
 * @param {Aimer} aimer @param {AbortSignal} signal
 */
export function listen(aimer, signal) {
  const { builder, stage, tray } = aimer, { root } = stage, options = { signal };
  const ring = new Ring(builder, stage), keys = new KeyBuilder(builder);
  const touch = new TouchBuilder(aimer), mouse = new MouseBuilder(aimer, ring);
  const tools = new Tools(builder, { ...keys.commands, ring: () => ring.open() });
  /** @param {MouseEvent} event */
  function at({ x, y }) {
    const corner = root.getBoundingClientRect();
    return [x - corner.x, y - corner.y];
  }
  /** @param {MouseEvent} event */
  const overTools = (event) => holds(rectIn(tools.element, root), at(event));
  /** @param {Event} event */
  const isOnTheTable = (event) => !within(event, "button:not(.slot), .tools, .open-card, .ring");
  function letGo() {
    ring.close();
    touch.cancel();
    mouse.stroke = null;
  }

  keepDrags(root, isOnTheTable);
  root.addEventListener("pointerdown", (event) => {
    builder.device = event.pointerType === "mouse" ? "mouse" : "touch";
    if (!within(event, "#palette, .paints")) tray.showPaints(false);
    if (builder.device === "mouse") return;
    if (event.isPrimary && touch.isDown) touch.cancel(); // A release was never reported.
    if (touch.isDown || isOnTheTable(event)) touch.press(event.pointerId, at(event));
  }, options);
  root.addEventListener("pointermove", (event) => touch.move(event.pointerId, at(event)), options);
  root.addEventListener("pointerup", (event) => touch.release(event.pointerId), options);
  root.addEventListener("pointercancel", () => touch.cancel(), options);

  // Unlike pointer events, these tell of a second button that is pressed during a drag.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault(); // A button that took the focus would take Enter too.
    if (builder.device !== "mouse") return;
    if (document.activeElement instanceof globalThis.HTMLElement) document.activeElement.blur();
    if (event.button && ring.isOpen && !within(event, "button")) return ring.close();
    const colour = within(event, ".pip:not(.gone)")?.dataset.colour;
    if (isOnTheTable(event)) mouse.press(event.button, at(event), colour);
  }, options);
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") mouse.move(at(event), overTools(event));
  }, options);
  document.addEventListener("mouseup", (e) => mouse.release(e.button, overTools(e)), options);
  root.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  root.addEventListener("wheel", (event) => {
    event.preventDefault();
    ring.close();
    mouse.scroll(event.deltaY * (event.deltaMode ? LINE : 1));
  }, { signal, passive: false });

  document.addEventListener("keydown", (event) => {
    const control = controlOf(event) ?? "", command = keys.commands[control];
    if (!command || isForTheFocus(event) || root.closest("[inert]") || !root.clientHeight) return;
    event.preventDefault();
    if (control === "back" && ring.isOpen) return ring.close();
    if (event.repeat && !/^(left|right|up|down|orbit|zoom)/.test(control)) return;
    // A key that nudges or turns a dragged brick leaves the mouse in charge.
    if (!mouse.stroke) builder.device = "keyboard";
    ring.close();
    command();
    builder.hover();
    builder.changed();
  }, options);
  // A phone that is turned puts everything elsewhere, under fingers that have not moved.
  globalThis.matchMedia("(orientation: portrait)").addEventListener("change", letGo, options);
  addEventListener("blur", letGo, options);
  return { keys, mouse, touch, ring, tools };
}
