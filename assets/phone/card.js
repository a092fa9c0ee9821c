// Shows a shape card, either large, to be turned with a finger, or small, as one of a hand.

/** @import { Card, Cube } from "./types/page.d.ts" */
import { cubesCanvas, drawCubes, extent } from "./cubes.js";
import { button, keepDrags, make, press } from "./dom.js";
import { text } from "./text.js";

// Seams are told apart by lightness and a line, never by a brick's colour.
const SEAM_TONES = [0, 0.42, -0.14, 0.22, -0.26, 0.58, -0.07, 0.32, -0.2];
const DEGREES_A_PIXEL = 0.6;

/** @param {Card} card */
const isWall = (card) => extent(card.cubes)[2] === 1;
/** @param {Card} card */
const usualView = (card) => isWall(card) ? { yaw: 7, pitch: 8 } : { yaw: 26, pitch: 32 };
/** @param {Card} card */
const whole = (card) => [{ cubes: card.cubes, tone: 0 }];
/** @param {Card} card */
const inBricks = (card) => card.plan.map(({ cubes }, i) => ({ cubes, tone: SEAM_TONES[i] }));

/** @param {string} id @param {Card} card @param {string} label @param {() => void} choose */
export function smallCard(id, card, label, choose) {
  const element = button(id, make("b", "value", `${card.value}`), "small card", choose);
  element.append(cubesCanvas((canvas) => drawCubes(canvas, whole(card), usualView(card))));
  element.setAttribute("aria-label", label);
  return element;
}

/** Sets a card beside what was built for it. @param {Card} card @param {Cube[][]} built */
export function comparison(card, built) {
  const low = [0, 1, 2].map((axis) => Math.min(...built.flat().map((cube) => cube[axis])));
  const bricks = built.map((cubes, i) => ({
    cubes: cubes.map((cube) => cube.map((n, axis) => n - low[axis])),
    tone: SEAM_TONES[i % SEAM_TONES.length],
  }));
  /** @type {(pieces: typeof bricks, caption: string) => HTMLElement} */
  const side = (pieces, caption) => {
    const drawn = cubesCanvas((canvas) =>
      pieces.length && drawCubes(canvas, pieces, usualView(card))
    );
    return make("figure", "", drawn, make("figcaption", "", caption));
  };
  return make(
    "div",
    "comparison",
    side(whole(card), card.name),
    side(bricks, text("what_was_built")),
  );
}

/** @type {{key: string, element: HTMLElement} | null} */
let held = null;

// Reuses the element while the card is the same, so that a new page does not turn it back.
/** @param {Card} card @param {boolean} upsideDown */
export function largeCard(card, upsideDown) {
  const key = JSON.stringify([card, upsideDown]);
  if (held?.key !== key) held = { key, element: newLargeCard(card, upsideDown) };
  return held.element;
}

/** @param {Card} card @param {boolean} upsideDown */
function newLargeCard(card, upsideDown) {
  const view = usualView(card);
  const plan = make("div", "plan");
  let seams = false;
  const canvas = cubesCanvas(draw);
  function draw() {
    drawCubes(canvas, seams ? inBricks(card) : whole(card), view, !isWall(card));
    const quarters = Math.round((view.yaw - usualView(card).yaw) / 90);
    if (!isWall(card)) plan.replaceChildren(...heights(card.cubes, quarters));
  }
  const toggle = press(
    button("seams", text("seams"), "chip", () => {
      press(toggle, seams = !seams);
      draw();
    }),
    seams,
  );
  const reset = button("reset-view", text("reset_view"), "chip", () => {
    Object.assign(view, usualView(card));
    draw();
  });
  const top = make("header", "", make("b", "value", `${card.value}`), plan);
  const foot = make("footer", "", reset, make("h2", "", card.name), card.plan.length && toggle);
  const element = make("article", `large card ${upsideDown ? "upside-down" : ""}`);
  element.append(top, canvas, foot);
  onDrag(canvas, (right, down) => {
    const step = upsideDown ? -DEGREES_A_PIXEL : DEGREES_A_PIXEL;
    view.yaw -= right * step;
    view.pitch = Math.max(0, Math.min(80, view.pitch + down * step));
    draw();
  });
  return element;
}

/** @param {HTMLElement} element @param {(right: number, down: number) => void} dragged */
function onDrag(element, dragged) {
  /** @type {PointerEvent | null} */
  let last = null;
  keepDrags(element);
  element.onpointerdown = (event) => last = event;
  element.onpointerup = element.onpointercancel = element.onpointerleave = () => last = null;
  element.onpointermove = (event) => {
    if (last?.pointerId !== event.pointerId) return;
    dragged(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
}

// Returns the cells of the solid seen from above, each with its height, turned as the card is.
/** @param {Cube[]} cubes @param {number} quarters */
function heights(cubes, quarters) {
  for (let n = 0; n < (quarters & 3); n++) {
    const deep = extent(cubes)[2];
    cubes = cubes.map(([x, y, z]) => [deep - 1 - z, y, x]);
  }
  const tops = new Map();
  for (const [x, y, z] of cubes) {
    const area = `${z + 1} / ${x + 1}`;
    tops.set(area, Math.max(tops.get(area) ?? 0, y + 1));
  }
  const high = extent(cubes)[1];
  return [...tops].map(([area, height]) => {
    const cell = make("i", "", `${height}`);
    cell.style.gridArea = area;
    cell.style.setProperty("--share", `${60 * height / high}%`);
    return cell;
  });
}
