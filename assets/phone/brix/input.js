// Turns touches, the mouse and keys into the steps of a move.

/** @import { Mover } from "./mover.js" */
/** @import { WallPicture } from "./picture.js" */
import { isForTheFocus, keepDrags } from "../dom.js";
import { FACES, WAYS } from "./mover.js";

const { document } = globalThis;

const DRAG_PIXELS = 10, DEGREES_A_PIXEL = 0.3;

/**
 * A move cannot be recalled once it is answered, so a finger on the wall only aims.
 * @param {WallPicture} picture @param {HTMLElement[]} slots
 * @param {() => Mover} mover @param {() => void} changed
 */
export function listen(picture, slots, mover, changed) {
  /** @type {{x: number, y: number, orbits: boolean, dragged: boolean} | null} */
  let down = null;

  /** @param {PointerEvent} event */
  function point(event) {
    const now = mover(), { index, x } = picture.find([event.clientX, event.clientY]);
    picture.holdStill(x !== null);
    if (!now.isActive) return;
    // A flat brick is held by its middle.
    if (now.grip) now.aim(x === null ? null : Math.floor(now.way < FACES ? x - 0.5 : x));
    else now.reached = index;
  }

  /** @param {HTMLElement} element @param {number} [way] It is that of a slot in the tray. */
  function follow(element, way) {
    const isSlot = way !== undefined;
    keepDrags(element);
    element.onpointerdown = (event) => {
      const now = mover(), { clientX: x, clientY: y } = event;
      if (!event.isPrimary) return;
      element.setPointerCapture(event.pointerId);
      const orbits = !isSlot && (event.button > 0 || !now.grip || !now.isActive);
      down = { x, y, orbits, dragged: false };
      if (!isSlot) point(event);
      else if (now.isActive) now.turn(way);
      changed();
    };
    element.onpointermove = (event) => {
      if (!event.isPrimary) return;
      if (down) {
        down.dragged ||= Math.hypot(event.clientX - down.x, event.clientY - down.y) > DRAG_PIXELS;
        if (!down.dragged) return;
        if (down.orbits) picture.orbit((down.x - event.clientX) * DEGREES_A_PIXEL);
        else point(event);
        down.x = event.clientX;
      } else if (!isSlot) point(event);
      changed();
    };
    element.onpointerup = (event) => {
      if (!down || !event.isPrimary) return;
      const now = mover(), { dragged, orbits } = down;
      down = null;
      if (!now.isActive || event.button > 0) return;
      const drops = isSlot ? dragged : event.pointerType === "mouse";
      if (orbits ? !dragged && now.reached !== null : drops && now.spot) now.confirm();
      changed();
    };
    element.onpointercancel = () => down = null;
    element.onpointerleave = () => picture.holdStill(false);
  }

  follow(picture.root);
  slots.forEach(follow);
  picture.root.oncontextmenu = (event) => event.preventDefault();

  document.addEventListener("keydown", (event) => {
    const { key, target } = event, now = mover();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!picture.root.isConnected || isShortcut) return;
    if (isForTheFocus(event) && !slots.some((slot) => slot === target)) return;
    if (key === "Escape") now.putBack();
    else if (!now.isActive) return;
    else if (key === "ArrowLeft" || key === "ArrowRight") now.step(key === "ArrowLeft" ? -1 : 1);
    else if (key === "ArrowUp" || key === "ArrowDown") {
      now.turn(now.way + (key === "ArrowUp" ? -1 : 1));
    } else if (Number(key) >= 1 && Number(key) <= WAYS) now.turn(Number(key) - 1);
    else if ((key === "Enter" || key === " ") && !event.repeat) now.confirm();
    else return;
    event.preventDefault();
    picture.holdStill(false);
    changed();
  });
}
