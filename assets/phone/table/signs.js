// @ts-check
// What is written or pointed at over the builder's table: refusals, hints, the grip and the card.

import { largeCard } from "../card.js";
import { button, make, picture } from "../dom.js";
import { secondsLeft } from "../sand.js";
import { text } from "../text.js";
import { plus } from "./camera.js";
import { icon, place, write } from "./elements.js";
import { HINTS } from "./game.js";
import { sortedBy } from "./grid.js";

/** @import { Builder } from "./builder.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Scene } from "./table.js" */
/** @import { Tray } from "./tray.js" */

const GRIP_MS = 80, WEAK = 0.35;

export class Signs {
  #reason = make("p", "reason");
  #support = make("p", "support", text("overhangs_allowed"));
  #grip = make("p", "grip", text("grip"), make("i"));
  #hints = make("p", "hints");
  #finger = Object.assign(make("div", "finger", icon("finger")), { hidden: true });
  #card = make("div", "open-card");
  #gripTimer = 0;
  #offer;
  #builder;
  #stage;
  #tray;

  /** @param {Builder} builder @param {Stage} stage @param {Tray} tray */
  constructor(builder, stage, tray) {
    this.#builder = builder;
    this.#stage = stage;
    this.#tray = tray;
    this.#offer = button("take-off", "", "offer", () => builder.acceptOffer());
    this.#reason.setAttribute("role", "status");
    this.#support.hidden = this.#grip.hidden = this.#offer.hidden = true;
    const dark = make("p", "in-the-dark", picture("rule-eyes-closed.svg"), text("in_the_dark"));
    stage.room.append(this.#grip, this.#support, this.#reason, dark, this.#offer, this.#hints);
    stage.layout.append(this.#card);
    stage.root.append(this.#finger);
  }

  /** @param {Scene} scene */
  show({ card, grip }) {
    const face = card && largeCard(card, false);
    if (this.#card.firstChild !== (face ?? null)) this.#card.replaceChildren(...face ? [face] : []);
    // A plan is sent only where the seams are shown, and there is no room for their button.
    face?.querySelector("#seams[aria-pressed=false]")?.dispatchEvent(new Event("click"));
    this.#stage.layout.classList.toggle("with-card", Boolean(card));
    this.close();
    this.#grip.hidden = !grip;
    if (!grip) return;
    const run = () => {
      const share = secondsLeft(grip) / grip.seconds;
      this.#grip.style.setProperty("--left", `${share}`);
      this.#grip.classList.toggle("weak", share <= WEAK);
    };
    this.#gripTimer = setInterval(run, GRIP_MS);
    run();
  }

  close() {
    clearInterval(this.#gripTimer);
  }

  /** @param {string | null | undefined} pointer @param {boolean} isTouched */
  update(pointer, isTouched) {
    const { table, hand, refusal, load, effects, device } = this.#builder;
    const fault = !effects.blinds_builder && hand.landing?.fault;
    write(this.#reason, refusal?.words ?? (fault ? text(`reason_${fault.code}`) : ""));
    this.#support.hidden = table.support !== "studs";
    this.#offer.hidden = !load.length;
    if (load.length) write(this.#offer, text(`take_off_${load.length}`));
    const isFirstUsed = table.barred.length === 1 && !refusal && !effects.blinds_builder;
    const advice = table.held ? "touch_hint" : isFirstUsed && "reason_shape-in-use";
    const forTouch = advice && !isTouched ? [["", text(advice)]] : [];
    const hints = table.open ? HINTS[device]?.[Number(Boolean(table.held))] ?? forTouch : [];
    if (this.#hints.textContent !== hints.flat().join("")) {
      this.#hints.replaceChildren(
        ...hints.map(([keys, words]) => make("span", "", keys && make("kbd", "", keys), words)),
      );
    }
    place(this.#finger, pointer && !effects.blinds_builder ? this.#pointedAt(pointer) : null);
  }

  /**
   * Returns the point over a shape, whether it is on the table or in the tray.
   * @param {string} shape
   */
  #pointedAt(shape) {
    const { structure, held } = this.#builder.table, { x, y, w, h } = this.#tray.slot(shape);
    const laid = structure.findLast(({ brick }) => brick.shape === shape);
    if (held?.shape === shape) return null;
    if (!laid) return [x + w * 0.72, y + Math.max(h / 2, 34)];
    const [highest] = sortedBy(laid.cubes, (cube) => -cube[1]);
    return this.#stage.sight?.project(plus(highest, [0.5, 1.2, 0.5]));
  }
}
