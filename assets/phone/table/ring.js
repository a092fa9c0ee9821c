// @ts-check
// The ring from which any orientation of the held brick is picked, as in play/builder/ring.py.

import { button, make, press } from "../dom.js";
import { text } from "../text.js";
import { centre, distance, plus } from "./camera.js";
import { labelled, place } from "./elements.js";
import { VIEWS } from "./game.js";
import { atOrigin, clamp, same } from "./grid.js";
import { isBrick } from "./rules.js";
import { play } from "./sounds.js";

/** @import { Builder } from "./builder.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cubes } from "./grid.js" */
/** @import { Grip } from "./hand.js" */
/** @import { Stage } from "./stage.js" */

const DISC = 48, LONE_DISC = 64; // One ring has room for larger pictures than two.
const REACH = 205, MOST_IN_A_RING = 12, PITCH = 32, SAMPLES = 360;

/** Each orientation always has the same place. Those that do not fit here are faint. */
export class Ring {
  element = Object.assign(make("div", "ring"), { hidden: true });
  /** @type {Grip | null} */ #before = null;
  #builder;
  #stage;

  /** @param {Builder} builder @param {Stage} stage */
  constructor(builder, stage) {
    this.#builder = builder;
    this.#stage = stage;
    this.element.onclick = ({ target }) => target === this.element && this.close();
  }

  get isOpen() {
    return isBrick(this.#before?.brick, this.#builder.table.held);
  }

  /** @param {Point} at */
  open(at = centre(this.#stage.rect)) {
    const builder = this.#builder, { hand, camera: { facing } } = builder, { grip } = hand;
    if (!grip) return;
    if (!builder.hasRing) return builder.refuse(text("reason_turn-it-yourself"));
    const { root } = this.#stage, size = [root.clientWidth, root.clientHeight];
    const ways = hand.ways(facing), rings = Math.ceil(ways.length / MOST_IN_A_RING);
    const disc = rings > 1 ? DISC : LONE_DISC;
    const reach = size.map((n) => Math.min((n - disc) / 2 - 2, REACH - (2 - rings) * 70));
    const middle = at.map((n, i) => clamp(n, reach[i] + disc / 2, size[i] - reach[i] - disc / 2));
    this.#before = grip;
    this.element.hidden = false;
    this.element.style.setProperty("--disc", `${disc}px`);
    this.element.replaceChildren();
    ways.forEach(({ cubes, fits }, n) => {
      const canvas = make("canvas"), choose = () => this.#choose(cubes);
      const choice = button(`way-${n}`, canvas, fits ? "" : "faint", choose);
      const radii = reach.map((radius) => radius - (rings - 1 - n % rings) * disc);
      const spot = plus(middle, onEllipse(radii, n / ways.length));
      place(choice, spot);
      press(choice, same(atOrigin(cubes), atOrigin(grip.cubes)));
      // The mouse tries a choice out, and may choose by letting go of the button that opened it.
      choice.onpointerenter = ({ pointerType }) => pointerType === "mouse" && this.#try(cubes);
      choice.onpointerleave = () => this.#try(grip.cubes);
      choice.onpointerup = ({ button }) => button && distance(at, spot) > disc && choose();
      this.element.append(labelled(choice, text("way_to_hold", { number: n + 1 })));
      const angles = [VIEWS.solid.yaw + 90 * facing.quarters, PITCH];
      this.#stage.thumbnail(canvas, grip.brick, atOrigin(cubes), angles, disc / 3.4);
    });
  }

  /** Closes the ring, with the brick as it was before. */
  close() {
    if (this.#before) this.#try(this.#before.cubes);
    this.#before = null;
    this.element.hidden = true;
  }

  /** @param {Cubes} cubes */
  #try(cubes) {
    if (!this.isOpen) return;
    this.#builder.hand.holdAs(cubes);
    this.#builder.changed();
  }

  /** @param {Cubes} cubes */
  #choose(cubes) {
    this.#try(cubes);
    this.#before = null;
    this.close();
    play("turn");
  }
}

/**
 * Returns the point that is this share of the way round an ellipse, clockwise from the top.
 * @type {(radii: number[], share: number) => Point}
 */
function onEllipse([across, down], share) {
  const angles = Array.from({ length: SAMPLES + 1 }, (_, i) => 2 * Math.PI * i / SAMPLES);
  const points = angles.map((angle) => [across * Math.sin(angle), -down * Math.cos(angle)]);
  let length = 0;
  const lengths = points.map((point, i) => length += distance(point, points[Math.max(i - 1, 0)]));
  return points[lengths.findIndex((far) => far >= share * length)];
}
